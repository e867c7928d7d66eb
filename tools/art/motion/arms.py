"""Poses an arm, from the collarbone to the wrist."""

import numpy as np

from art.motion.curves import lag, sample
from art.motion.hands import pose_hand, thumb_direction
from art.motion.rig import BIND, Rig, Y, Z, about, length, unit
from art.motion.script import Floats, Script
from art.skeleton import SIDES, Proportions

_ARM_LENGTH = Proportions.upper_arm + Proportions.forearm
_SOFT_REACH = 0.04  # m over which an arm slows as it straightens, so the elbow never snaps
_SHOULDER_LIFT = np.radians(22.0)  # with the arm straight up
_SHOULDER_THRUST = np.radians(14.0)  # with the arm straight ahead
_CLASP_SPACING = 0.14  # m between two fists on one haft


def pose_arms(rig: Rig, script: Script) -> None:
    """The right comes first, because the left may clasp what it holds."""
    _pose_arm(rig, script, "R", *_wrist_path(rig, script, "R"))
    target, trailing = _wrist_path(rig, script, "L")
    haft = rig.position("hand.R") - _CLASP_SPACING * thumb_direction(rig, "R")
    clasp = sample(script, "clasp")[:, None]
    _pose_arm(rig, script, "L", target + clasp * (haft - target), (1 - clasp) * trailing)


def _wrist_path(rig: Rig, script: Script, side: str) -> tuple[Floats, Floats]:
    """Where the wrist goes, and how much of that is lag."""
    keyed = sample(script, f"hand.{side}") * (SIDES[side], 1, 1)
    free = rig.carry("chest", BIND[f"upper_arm.{side}"] + keyed)
    pinned = sample(script, f"pinned.{side}")[:, None]
    target = free + pinned * (sample(script, f"pin.{side}", script.travel) - free)
    trailing = (1 - pinned) * lag(script, target)
    return target + trailing, trailing


def _pose_arm(rig: Rig, script: Script, side: str, target: Floats, trailing: Floats) -> None:
    _pose_shoulder(rig, script, side, target)
    shoulder = rig.position(f"upper_arm.{side}")
    pole = rig.orientations["chest"].apply(sample(script, f"elbow.{side}") * (SIDES[side], 1, 1))
    rig.reach(f"hand.{side}", shoulder + _softened(target - shoulder), pole)
    pose_hand(rig, script, side, trailing)


def _pose_shoulder(rig: Rig, script: Script, side: str, target: Floats) -> None:
    """The collarbone follows the hand up and forward."""
    span = target - rig.carry("chest", BIND[f"upper_arm.{side}"])
    _, up, ahead = np.clip(rig.orientations["chest"].inv().apply(span) / _ARM_LENGTH, -1, 1).T
    lift = _SHOULDER_LIFT * np.maximum(up, 0) + np.radians(sample(script, f"shrug.{side}"))
    sign = SIDES[side]
    rig.turn(f"clavicle.{side}", about(-sign * Y, _SHOULDER_THRUST * ahead) * about(sign * Z, lift))


def _softened(span: Floats) -> Floats:
    distance = length(span)
    excess = np.maximum(distance - (_ARM_LENGTH - _SOFT_REACH), 0)
    eased = distance - excess + _SOFT_REACH * np.tanh(excess / _SOFT_REACH)
    return np.asarray(unit(span) * eased[:, None])
