"""Solves every script and writes the results as glTF animations."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from art import glb
from art.motion.arms import pose_arms
from art.motion.legs import pose_leg
from art.motion.rig import BIND, Rig
from art.motion.script import FRAME_RATE, Floats, Script, load_scripts
from art.motion.torso import pose_torso
from art.skeleton import SIDES, joint_nodes

_STILL = 1e-6  # radians: a smaller turn is rounding error


def write_clips(path: Path) -> None:
    nodes = joint_nodes(BIND)
    animations = [_animation(script, nodes) for script in load_scripts()]
    glb.write(path, [nodes["root"]], list(nodes.values()), animations)


def _solve(script: Script) -> Rig:
    rig = pose_torso(script)
    pose_arms(rig, script)
    for side in SIDES:
        pose_leg(rig, script, side)
    return rig


def _animation(script: Script, nodes: Mapping[str, glb.Node]) -> glb.Animation:
    rig = _solve(script)
    times = script.frames / FRAME_RATE
    root = rig.position("root")
    channels = [
        glb.Channel(nodes["root"], "translation", times, root),
        glb.Channel(nodes["hips"], "translation", times, rig.position("hips") - root),
    ]
    for joint in rig.orientations:
        if joint != "root" and rig.local(joint).magnitude().max() > _STILL:
            quaternions = _quaternions(rig.local(joint))
            kept = _changing(quaternions)
            channels.append(glb.Channel(nodes[joint], "rotation", times[kept], quaternions[kept]))
    extras: glb.Json = {"loop": script.loop}
    if script.marks:
        extras["marks"] = {name: round(at / FRAME_RATE, 4) for name, at in script.marks.items()}
    return glb.Animation(script.name, channels, extras)


def _changing(keys: Floats) -> NDArray[np.bool_]:
    """All but the keys in the middle of a hold, which interpolation restores."""
    moves = np.abs(np.diff(keys, axis=0)).max(axis=1) > _STILL
    return np.concatenate([[True], moves[:-1] | moves[1:], [True]])


def _quaternions(rotations: Rotation) -> Floats:
    """Each has the sign that is nearer the one before, so interpolation takes the short way."""
    quaternions = rotations.as_quat(canonical=True)
    agreement = np.sum(quaternions[1:] * quaternions[:-1], axis=1)
    quaternions[1:] *= np.cumprod(np.sign(agreement))[:, None]
    return np.asarray(quaternions)
