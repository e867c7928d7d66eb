"""The reference skeleton, posed at every frame of a clip at once, and two-bone IK on it."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from art.motion.script import Floats
from art.skeleton import PARENTS, Proportions, bind_positions

BIND = bind_positions(Proportions())
X, Y, Z = np.identity(3)

# A limb never locks straight or folds flat, so its hinge keeps a direction.
_STRAIGHTEST, _MOST_BENT = np.radians([6.0, 148.0])


class Rig:
    """Joint orientations and positions in the clip's space. Pose parents before children."""

    def __init__(self, root: Floats, hips: Floats, pelvis: Rotation) -> None:
        self.orientations = {"root": Rotation.identity(len(root)), "hips": pelvis}
        self._positions = {"root": root, "hips": hips}

    def position(self, joint: str) -> Floats:
        if joint in self._positions:
            return self._positions[joint]
        return self.carry(_parent(joint), BIND[joint])

    def carry(self, joint: str, point: Floats) -> Floats:
        """Where a joint takes a point that is given in the bind pose."""
        return np.asarray(
            self.position(joint) + self.orientations[joint].apply(point - BIND[joint])
        )

    def turn(self, joint: str, local: Rotation) -> None:
        self.orientations[joint] = self.orientations[_parent(joint)] * local

    def local(self, joint: str) -> Rotation:
        return self.orientations[_parent(joint)].inv() * self.orientations[joint]

    def reach(self, end: str, target: Floats, pole: Floats) -> None:
        """Bring a wrist or ankle to a target, the limb's middle joint pointing towards the pole.

        The middle joint turns only about the hinge that the bind pose implies.
        """
        middle = _parent(end)
        base = _parent(middle)
        upper, lower = BIND[middle] - BIND[base], BIND[end] - BIND[middle]
        hinge = unit(np.cross(upper, lower))
        upper_length, lower_length = length(upper), length(lower)

        span = target - self.position(base)
        cosine = (length(span) ** 2 - upper_length**2 - lower_length**2) / (
            2 * upper_length * lower_length
        )
        bend = np.arccos(np.clip(cosine, np.cos(_MOST_BENT), np.cos(_STRAIGHTEST)))
        flexion = about(hinge, bend - np.arccos(unit(upper) @ unit(lower)))

        bent_limb = _frame(upper + flexion.apply(lower), hinge)
        self.orientations[base] = _frame(span, np.cross(pole, span)) * bent_limb.inv()
        self.turn(middle, flexion)


def posture(degrees: Floats) -> Rotation:
    """From pitch, yaw and roll. Yaw is innermost, so it twists a body even when that is lying."""
    return Rotation.from_euler("XZY", degrees[:, [0, 2, 1]], degrees=True)


def about(axis: ArrayLike, radians: Floats) -> Rotation:
    return Rotation.from_rotvec(radians[:, None] * np.asarray(axis))


def length(vectors: Floats) -> Floats:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Floats) -> Floats:
    return vectors / length(vectors)[..., None]


def _frame(along: Floats, across: Floats) -> Rotation:
    """The rotation that takes X and Y to two perpendicular directions."""
    first, second = np.broadcast_arrays(unit(along), unit(across))
    return Rotation.from_matrix(np.stack([first, second, np.cross(first, second)], axis=-1))


def _parent(joint: str) -> str:
    parent = PARENTS[joint]
    if parent is None:
        raise ValueError(f"{joint} has no parent")
    return parent
