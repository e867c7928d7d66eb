"""Poses the root, the spine and the head."""

import numpy as np
from scipy.spatial.transform import Rotation

from art.motion.curves import lag, sample
from art.motion.rig import Rig, X, Y, posture
from art.motion.script import Script

_SPINE_SHARE = 0.5  # of the turn from pelvis to chest
_NECK_SHARE = 0.4  # of the turn from chest to head
_HEAD_WOBBLE = 3.0  # radians for each metre that the head lags


def pose_torso(script: Script) -> Rig:
    hips = sample(script, "hips")
    if script.travel is None:
        root = np.zeros_like(hips)
    elif script.loop:
        root = np.outer(script.frames / script.length, script.travel)
        hips = hips + root
    else:
        root = hips * (1, 0, 1)
    rig = Rig(root, hips, posture(sample(script, "pelvis")))

    chest = posture(sample(script, "chest"))
    rig.turn("spine", _part_of(rig.orientations["hips"].inv() * chest, _SPINE_SHARE))
    rig.orientations["chest"] = chest

    # The head tips towards where it lags, and nods when the body lands.
    trailing = lag(script, rig.position("neck"))
    wobble = np.cross(chest.apply(Y), trailing) - trailing[:, [1]] * chest.apply(X)
    head = Rotation.from_rotvec(_HEAD_WOBBLE * wobble) * posture(sample(script, "head"))
    rig.turn("neck", _part_of(chest.inv() * head, _NECK_SHARE))
    rig.orientations["head"] = head
    return rig


def _part_of(turn: Rotation, share: float) -> Rotation:
    return Rotation.from_rotvec(share * turn.as_rotvec())
