"""Poses a leg. Its toe is pinned to the floor, except during the script's steps and kicks."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from art.motion.curves import sample, smoothstep
from art.motion.rig import BIND, Rig, X, Y, about, length, unit
from art.motion.script import Floats, Script, Step
from art.skeleton import SIDES, TOE_HEIGHT

_CLEARANCE = 0.035  # m; the engine tells a swinging toe from a planted one by its height
_HEEL = np.array([0.0, -TOE_HEIGHT, -0.22])  # from the toe joint
_ANKLE = BIND["foot.L"] - BIND["toe.L"]
_LONGEST_LEG = length(BIND["foot.L"] - BIND["thigh.L"])
_HEEL_RAISES = np.radians(np.linspace(0.0, 45.0, 91))
_MOST_TOE_BEND = np.radians(70.0)
_TOE_RELAXES_BY = 0.1  # m above the floor
_MOST_SLIP = 1e-4  # m


def pose_leg(rig: Rig, script: Script, side: str) -> None:
    sign = SIDES[side]
    pitch, splay = np.radians(sample(script, f"foot.{side}")).T
    heading = about(sign * Y, splay)
    toe, planted = _toe_path(script, side)
    # With the toes up, the foot rocks on its heel.
    toe[:, 1] = np.maximum(toe[:, 1], -about(X, np.minimum(pitch, 0)).apply(_HEEL)[:, 1])

    hip = rig.position(f"thigh.{side}")
    pitch = pitch + _heel_raise(toe - hip, heading, pitch)
    foot = heading * about(X, pitch)
    ankle = toe + foot.apply(_ANKLE)

    # The knee points midway between where the pelvis and the foot do, unless keyed outwards.
    along = unit(ankle - hip)
    pole = np.cross(along, rig.orientations["hips"].apply(X) + heading.apply(X))
    swivel = about(-sign * along, np.radians(sample(script, f"knee.{side}")))
    rig.reach(f"foot.{side}", ankle, swivel.apply(pole))
    rig.orientations[f"foot.{side}"] = foot

    pressed = 1 - smoothstep((toe[:, 1] - TOE_HEIGHT) / _TOE_RELAXES_BY)
    rig.turn(f"toe.{side}", about(-X, pressed * np.clip(pitch, 0, _MOST_TOE_BEND)))

    slipping = planted & (length(rig.position(f"toe.{side}") - toe) > _MOST_SLIP)
    if slipping.any():
        raise ValueError(
            f"{script.name}: toe.{side} is out of reach at frames {np.flatnonzero(slipping)}"
        )


def _toe_path(script: Script, side: str) -> tuple[Floats, NDArray[np.bool_]]:
    """The toe's position at every frame, and whether it is planted."""
    steps = _unrolled_steps(script, side)
    place = script.tracks[f"toe.{side}"][0] * (SIDES[side], 1)
    ground = np.tile(place, (script.length + 1, 1))
    height = np.zeros(script.length + 1)
    for step in steps:
        progress = np.clip((script.frames - step.lift) / (step.land - step.lift), 0, 1)
        ground += np.outer(smoothstep(progress), step.to - place)
        place = np.array(step.to)
        arc = step.height * np.sin(np.pi * progress ** (np.log(0.5) / np.log(step.peak)))
        height += np.where((progress > 0) & (progress < 1), np.maximum(arc, _CLEARANCE), 0)
    kick = sample(script, f"kick.{side}") * (SIDES[side], 1, 1)
    planted = (height == 0) & np.isclose(length(kick), 0)
    return np.insert(ground, 1, TOE_HEIGHT + height, axis=1) + kick, planted


def _unrolled_steps(script: Script, side: str) -> list[Step]:
    """A loop's steps include those of earlier cycles, which decide where its feet start."""
    if not script.loop:
        return script.steps[side]
    x, _, z = np.zeros(3) if script.travel is None else script.travel
    return [
        replace(
            step,
            lift=step.lift + cycle * script.length,
            land=step.land + cycle * script.length,
            to=(step.to[0] + cycle * x, step.to[1] + cycle * z),
        )
        for cycle in (-2, -1, 0)
        for step in script.steps[side]
    ]


def _heel_raise(hip_to_toe: Floats, heading: Rotation, pitch: Floats) -> Floats:
    """The least extra pitch that brings the ankle within the leg's reach, or nearest to it."""
    ankles = [(heading * about(X, pitch + extra)).apply(_ANKLE) for extra in _HEEL_RAISES]
    stretch = np.maximum(length(hip_to_toe + np.array(ankles)), _LONGEST_LEG)
    return np.asarray(_HEEL_RAISES[stretch.argmin(axis=0)])
