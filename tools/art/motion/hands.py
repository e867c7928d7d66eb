"""Poses a wrist and its fingers."""

import numpy as np
from scipy.spatial.transform import Rotation

from art.motion.curves import sample
from art.motion.rig import Rig, about, unit
from art.motion.script import Floats, Script
from art.skeleton import HAND_AXES, SIDES

_MOST_TWIST = np.radians(70.0)  # that the skin of the wrist can bear
_TILTS = np.radians([-25.0, 55.0])  # the most towards the thumb, and away from it
_WRIST_WOBBLE = 5.0  # radians for each metre that the hand lags
# From a fist to a flat hand: degrees about each of the left hand's axes.
_OPENING = {"fingers": (75.0, 0.0, 0.0), "fingertips": (85.0, 0.0, 0.0), "thumb": (0.0, -45.0, 0.0)}


def pose_hand(rig: Rig, script: Script, side: str, trailing: Floats) -> None:
    """`trailing` is how far the hand lags, which bends the wrist."""
    sign = SIDES[side]
    thumb, along, back = _axes(side)
    into_forearm = rig.orientations[f"forearm.{side}"].inv()

    twist, curl = np.radians(sample(script, f"wrist.{side}")).T
    aim = into_forearm.apply(unit(sample(script, f"aim.{side}")))
    aimed = sample(script, f"aimed.{side}")
    twist += aimed * (np.arctan2(-aim @ back, aim @ thumb) - twist)
    tilt = aimed * np.clip(np.arcsin(aim @ along), *_TILTS)

    twisting = about(sign * along, np.clip(twist, -_MOST_TWIST, _MOST_TWIST))
    bending = about(sign * back, tilt) * about(-sign * thumb, curl)
    drag = Rotation.from_rotvec(_WRIST_WOBBLE * np.cross(along, into_forearm.apply(trailing)))
    rig.turn(f"hand.{side}", _swing(drag * twisting * bending, along) * twisting)

    opened = sample(script, f"open.{side}")
    for joint, degrees in _OPENING.items():
        rig.turn(f"{joint}.{side}", about(sign * np.radians(degrees) @ _axes(side), opened))


def thumb_direction(rig: Rig, side: str) -> Floats:
    """Where a held blade points."""
    return np.asarray(rig.orientations[f"hand.{side}"].apply(_axes(side)[0]))


def _axes(side: str) -> Floats:
    return HAND_AXES * (SIDES[side], 1.0, 1.0)


def _swing(turn: Rotation, axis: Floats) -> Rotation:
    """The shortest rotation that points an axis where a turn does, so it adds no twist."""
    turned = turn.apply(axis)
    return Rotation.from_quat(np.column_stack([np.cross(axis, turned), 1 + turned @ axis]))
