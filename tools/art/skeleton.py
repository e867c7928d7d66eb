"""The skeleton that all people share, as docs/models.md lays it out."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from art import glb

Point = tuple[float, float, float]
Vector = NDArray[np.float64]

SIDES = {"L": 1.0, "R": -1.0}  # the sign of X on each side

_MIDLINE_PARENTS = {
    "root": None,
    "hips": "root",
    "spine": "hips",
    "chest": "spine",
    "neck": "chest",
    "head": "neck",
    "jaw": "head",
    "mouth": "head",
}
_PAIRED_PARENTS = {
    "eye": "head",
    "lid": "head",
    "brow": "head",
    "clavicle": "chest",
    "upper_arm": "clavicle",
    "forearm": "upper_arm",
    "hand": "forearm",
    "grip": "hand",
    "thumb": "hand",
    "fingers": "hand",
    "fingertips": "fingers",
    "thigh": "hips",
    "shin": "thigh",
    "foot": "shin",
    "toe": "foot",
}

# Parents come before their children, and this order is the skin's.
PARENTS: dict[str, str | None] = _MIDLINE_PARENTS | {
    f"{joint}.{side}": f"{parent}.{side}" if parent in _PAIRED_PARENTS else parent
    for side in SIDES
    for joint, parent in _PAIRED_PARENTS.items()
}
JOINTS = tuple(PARENTS)

ELBOW_BEND = np.radians(40.0)
LEG_SWING = np.radians(6.0)
TOE_HEIGHT = 0.02

# Bind directions on the left side.
UPPER_ARM_DIRECTION: Vector = np.array([0.8, -0.6, 0.0])
FOREARM_DIRECTION: Vector = np.cos(ELBOW_BEND) * UPPER_ARM_DIRECTION + (0, 0, np.sin(ELBOW_BEND))
BACK_OF_HAND: Vector = np.array([0.6, 0.8, 0.0])
# Rows: along the knuckle line towards the thumb, along the hand, and out of its back.
HAND_AXES: Vector = np.array(
    [np.cross(FOREARM_DIRECTION, BACK_OF_HAND), FOREARM_DIRECTION, BACK_OF_HAND]
)
THIGH_DIRECTION: Vector = np.array([0.0, -np.cos(LEG_SWING), np.sin(LEG_SWING)])
SHIN_DIRECTION: Vector = THIGH_DIRECTION * (1, 1, -1)


@dataclass(frozen=True)
class Proportions:
    """A build, in metres, measured to the joints. The defaults are the clips' reference person."""

    ankle_height: float = 0.09
    hip_height: float = 0.82  # of the thigh joints; thigh and shin are equally long
    pelvis_height: float = 0.87  # of the `hips` joint
    spine_height: float = 0.99
    chest_height: float = 1.15
    shoulder_height: float = 1.33
    neck_height: float = 1.39
    head_height: float = 1.46
    hip_offset: float = 0.11  # offsets are from the midline
    clavicle_offset: float = 0.05
    shoulder_offset: float = 0.23
    upper_arm: float = 0.29
    forearm: float = 0.26
    foot: float = 0.15  # along the floor, from the ankle to the ball
    # The face's joints are relative to the `head` joint, on the left side.
    jaw: Point = (0.0, 0.04, 0.03)
    mouth: Point = (0.0, 0.04, 0.135)
    eye: Point = (0.045, 0.12, 0.1)
    brow: Point = (0.05, 0.155, 0.125)
    # The hand's joints are relative to the wrist, along `HAND_AXES`, and multiplied by `fist`.
    fist: float = 1.4  # times life size
    grip: Point = (0.0, 0.072, -0.014)
    thumb: Point = (0.014, 0.02, -0.008)
    fingers: Point = (0.0, 0.084, 0.008)
    fingertips: Point = (0.0, 0.095, -0.024)


def bind_positions(build: Proportions) -> dict[str, Vector]:
    """Where each joint binds in model space, in the order of `JOINTS`."""
    head = np.array([0.0, build.head_height, 0.0])
    shoulder = np.array([build.shoulder_offset, build.shoulder_height, 0.0])
    elbow = shoulder + build.upper_arm * UPPER_ARM_DIRECTION
    wrist = elbow + build.forearm * FOREARM_DIRECTION
    hand_axes = build.fist * HAND_AXES
    hip = np.array([build.hip_offset, build.hip_height, 0.0])
    leg_bone = (build.hip_height - build.ankle_height) / (2 * np.cos(LEG_SWING))
    knee = hip + leg_bone * THIGH_DIRECTION
    midline = {
        "root": np.zeros(3),
        "hips": np.array([0.0, build.pelvis_height, 0.0]),
        "spine": np.array([0.0, build.spine_height, 0.0]),
        "chest": np.array([0.0, build.chest_height, 0.0]),
        "neck": np.array([0.0, build.neck_height, 0.0]),
        "head": head,
        "jaw": head + build.jaw,
        "mouth": head + build.mouth,
    }
    left = {
        "eye": head + build.eye,
        "lid": head + build.eye,
        "brow": head + build.brow,
        "clavicle": np.array([build.clavicle_offset, build.shoulder_height, 0.0]),
        "upper_arm": shoulder,
        "forearm": elbow,
        "hand": wrist,
        "grip": wrist + build.grip @ hand_axes,
        "thumb": wrist + build.thumb @ hand_axes,
        "fingers": wrist + build.fingers @ hand_axes,
        "fingertips": wrist + build.fingertips @ hand_axes,
        "thigh": hip,
        "shin": knee,
        "foot": knee + leg_bone * SHIN_DIRECTION,
        "toe": np.array([build.hip_offset, TOE_HEIGHT, build.foot]),
    }
    return midline | {
        f"{joint}.{side}": position * (sign, 1.0, 1.0)
        for side, sign in SIDES.items()
        for joint, position in left.items()
    }


def joint_nodes(positions: Mapping[str, Vector]) -> dict[str, glb.Node]:
    """The joints as a tree under `root`, from model-space positions. The values are the skin."""
    nodes: dict[str, glb.Node] = {}
    for joint, parent in PARENTS.items():
        nodes[joint] = glb.Node(joint, positions[joint] - (positions[parent] if parent else 0.0))
        if parent:
            nodes[parent].children.append(nodes[joint])
    return nodes
