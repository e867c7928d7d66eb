"""A creature posed at every frame of a clip at once, with IK and a floor to keep it above."""

from collections.abc import Iterable

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from art.cast.fields import Y, lengths, mix
from art.creatures.export import Model
from art.mesh import Floats, unit

_STRAIGHTEST = 0.995  # of a leg's length: it never locks, so its knee keeps a direction
_MOST_FOLDED = 0.3
_DROOP = 1.0  # the slope at which a limp chain falls to the floor
_EASING = 0.9  # frames: the least raise can jump from one frame to the next
_RAISES = np.radians(np.arange(0.0, 130.0, 0.5))


class Pose:
    """Each joint's turn and shift from its bind pose, relative to its parent."""

    def __init__(self, model: Model, frames: int) -> None:
        self._joints = model.skeleton.joints
        self._firm = model.mesh.positions[~model.soft]
        self._owners = np.array(list(self._joints))[model.weights[~model.soft].argmax(axis=1)]
        self.turns = {name: Rotation.identity(frames) for name in self._joints}
        self.shifts = {name: np.zeros((frames, 3)) for name in self._joints}

    def orientation(self, name: str | None) -> Rotation:
        if name is None:
            return Rotation.identity()
        return self.orientation(self._joints[name].parent) * self.turns[name]

    def position(self, name: str) -> Floats:
        joint = self._joints[name]
        place = joint.bind + self.shifts[name]
        return self.carry(joint.parent, place) if joint.parent else place

    def carry(self, name: str, point: Floats) -> Floats:
        """Where a joint takes a point that is given in the bind pose."""
        offset = self.orientation(name).apply(point - self._joints[name].bind)
        return np.asarray(self.position(name) + offset)

    def orient(self, name: str, orientation: Rotation) -> None:
        self.turns[name] = self.orientation(self._joints[name].parent).inv() * orientation

    def flesh(self, names: Iterable[str]) -> Floats:
        """By frame, the firm vertices that follow these joints most, carried by them alone."""

        def carried(name: str) -> Floats:
            offsets = self._firm[self._owners == name] - self._joints[name].bind
            turned = np.einsum("fij,vj->fvi", self.orientation(name).as_matrix(), offsets)
            return np.asarray(self.position(name)[:, None] + turned)

        return np.concatenate([carried(name) for name in names], axis=1)

    def reach(self, leg: tuple[str, str, str], target: Floats) -> None:
        """Bring an ankle to a target. The knee bends only about the hinge that it binds with."""
        thigh, shin, _ = leg
        hip, knee, ankle = (self._joints[name].bind for name in leg)
        upper, lower = knee - hip, ankle - knee
        first, second = lengths(upper), lengths(lower)
        span = target - self.position(thigh)
        distance = lengths(span).clip(*(first + second) * np.array([_MOST_FOLDED, _STRAIGHTEST]))
        cosine = (distance**2 - first**2 - second**2) / (2 * first * second)
        bend = np.arccos(cosine.clip(-1, 1)) - np.arccos(unit(upper) @ unit(lower))
        self.turns[shin] = Rotation.from_rotvec(np.outer(bend, unit(np.cross(upper, lower))))

        girdle = self.orientation(self._joints[thigh].parent)
        hanging = girdle.apply(upper + self.turns[shin].apply(lower))
        self.orient(thigh, _arc(hanging, span) * girdle)

    def drape(self, name: str, end: Floats, radius: float, sprawl: Floats) -> None:
        """Draw a link of a chain towards `sprawl`, and keep its end a radius above the floor."""
        pivot = self.position(name)
        link = self.carry(name, end) - pivot
        aim = mix(unit(link), unit(unit(sprawl) - _DROOP * Y), lengths(sprawl))
        rise = np.maximum(unit(aim)[:, 1], (radius - pivot[:, 1]) / lengths(link)).clip(max=1.0)
        level = unit(aim * (1, 0, 1)) * np.sqrt(1 - rise**2)[:, None]
        self.orient(name, _arc(link, level + np.outer(rise, Y)) * self.orientation(name))

    def keep_off_floor(self, name: str, flesh: Iterable[str], sag: Floats) -> None:
        """Let a joint sag by some radians, then raise it until some joints' flesh is clear."""
        pivot = self.position(name)
        offsets = self.flesh(flesh) - pivot[:, None]
        outward = unit(offsets.mean(axis=1) * (1, 0, 1))
        ahead = np.einsum("fvi,fi->fv", offsets, outward)
        angles = _RAISES[:, None] - sag
        lowest = np.array(
            [
                (offsets[..., 1] * np.cos(angle) + ahead * np.sin(angle)).min(axis=1)
                for angle in angles[..., None]
            ]
        )
        least = np.minimum(pivot[:, 1] + lowest, 0.0).argmax(axis=0)
        raises = angles[least, np.arange(len(pivot)), None] * np.cross(outward, Y)
        raises = gaussian_filter1d(raises, _EASING, axis=0, mode="nearest")
        self.orient(name, Rotation.from_rotvec(raises) * self.orientation(name))


def _arc(start: Floats, end: Floats) -> Rotation:
    """The least turn from one direction to another, for each row."""
    start, end = unit(start), unit(end)
    return Rotation.from_quat(np.column_stack([np.cross(start, end), 1 + (start * end).sum(1)]))
