"""A creature's joints: a spine, a face, any number of legs, and perhaps ears and a tail."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art import glb
from art.cast.parts import spline
from art.creatures.sheet import Body, Head, Leg, Skull, Tail
from art.mesh import Floats
from art.skeleton import SIDES

# From the points of one piece to a row of weights for each, with a column for each joint.
Weighting = Callable[[Floats], Floats]

TAIL = ("tail", "tail.1", "tail.2", "tail.3", "tail.4")

_MOST_SEGMENTS = 15


@dataclass(frozen=True)
class Joint:
    parent: str | None
    bind: Floats
    segment: str


def leg_joints(leg: Leg, side: str) -> tuple[str, str, str]:
    return f"{leg.name}_leg.{side}", f"{leg.name}_shin.{side}", f"{leg.name}_foot.{side}"


def tail_knots(tail: Tail) -> Floats:
    """The place and radius at each of its joints, and at its tip."""
    return spline(tail.path, len(TAIL) + 1)


class Skeleton:
    """Parents come before their children, and this order is the skin's."""

    def __init__(
        self, body: Body, head: Head, skull: Skull, from_head: Callable[[ArrayLike], Floats]
    ) -> None:
        self.joints = {"root": Joint(None, np.zeros(3), "hips")}
        self._add("hips", "root", body.hips)
        self._add("chest", "hips", body.chest, starts_segment=True)
        self._add("head", "chest", body.neck, starts_segment=True)
        self._add("jaw", "head", from_head(skull.hinge))
        self._add("tongue", "jaw", from_head(skull.tongue))
        self._add("nose", "head", from_head(skull.nose))
        if body.tail:
            roots = tail_knots(body.tail)[:-1, :3]
            for name, parent, root in zip(TAIL, ("hips", *TAIL[:-1]), roots, strict=True):
                self._add(name, parent, root, starts_segment=parent == "hips")

        paired = dict.fromkeys(("eye", "lid", "brow"), skull.eye)
        if head.ears:
            paired["ear"] = head.ears.at
        room_for_shins = len(self.segments) + 4 * len(body.legs) <= _MOST_SEGMENTS
        for side, sign in SIDES.items():
            for name, place in paired.items():
                self._add(f"{name}.{side}", "head", from_head(place) * (sign, 1, 1))
            for leg in body.legs:
                thigh, shin, foot = leg_joints(leg, side)
                hip, knee, *_, ankle = np.array(leg.path)[:, :3] * (sign, 1, 1)
                self._add(thigh, leg.girdle, hip, starts_segment=True)
                self._add(shin, thigh, knee, starts_segment=room_for_shins)
                self._add(foot, shin, ankle)

    @property
    def segments(self) -> list[str]:
        return list(dict.fromkeys(joint.segment for joint in self.joints.values()))

    def column(self, name: str) -> Floats:
        """The row of weights that gives one joint everything."""
        return np.asarray(np.identity(len(self.joints))[list(self.joints).index(name)])

    def rigid(self, name: str) -> Weighting:
        """A paired joint is named without its side: a piece takes the one that it lies on."""

        def weights(points: Floats) -> Floats:
            side = "L" if points[:, 0].mean() > 0 else "R"
            joint = name if name in self.joints else f"{name}.{side}"
            return np.tile(self.column(joint), (len(points), 1))

        return weights

    def family(self, name: str) -> Iterator[str]:
        """A joint and all that hang from it."""
        yield name
        for child, joint in self.joints.items():
            if joint.parent == name:
                yield from self.family(child)

    def offset(self, name: str) -> Floats:
        joint = self.joints[name]
        return joint.bind - (self.joints[joint.parent].bind if joint.parent else 0.0)

    def nodes(self, scale: float) -> dict[str, glb.Node]:
        nodes = {name: glb.Node(name, scale * self.offset(name)) for name in self.joints}
        for name, joint in self.joints.items():
            if joint.parent:
                nodes[joint.parent].children.append(nodes[name])
        return nodes

    def _add(
        self, name: str, parent: str, bind: ArrayLike, *, starts_segment: bool = False
    ) -> None:
        segment = name if starts_segment else self.joints[parent].segment
        self.joints[name] = Joint(parent, np.asarray(bind, dtype=np.float64), segment)
