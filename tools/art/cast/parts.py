"""The finished pieces that a person is assembled from, and their skin weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline

from art.cast.fields import MIRROR
from art.cast.sheet import Substance
from art.mesh import Floats, Mesh, join, tube
from art.skeleton import JOINTS

# From points in model space to a row of weights for each, with a column for each of `JOINTS`.
Rig = Callable[[Floats], Floats]

_OTHER_SIDE = [JOINTS.index(joint.translate(str.maketrans("LR", "RL"))) for joint in JOINTS]


class Dye(IntEnum):
    """As a material's extras number them."""

    NONE = 0
    MAIN = 1
    OTHER = 2
    HAIR = 3


@dataclass(frozen=True, eq=False)
class Part:
    """A painted and weighted mesh of one substance, in model space."""

    mesh: Mesh
    normals: Floats
    weights: Floats
    substance: Substance
    on_head: bool = False  # all of it is in the head's segment, whatever its weights
    shadowed: float = 1.0  # how much occlusion it takes: little, if it moves out of hiding
    battered: "Part | None" = None  # the same faces after a beating, if it is a special case
    hangs_free: bool = False  # it stays on the trunk, whichever limbs come off
    dye: Dye = Dye.NONE
    # The segment of each face, once the person has been divided.
    segments: NDArray[np.str_] = field(default_factory=lambda: np.array([], dtype=np.str_))

    @staticmethod
    def of(mesh: Mesh, substance: Substance, rig: Rig, normals: Floats | None = None) -> "Part":
        smooth = mesh.smooth_normals() if normals is None else normals
        return Part(mesh, smooth, rig(mesh.positions), substance)

    def mirrored(self) -> "Part":
        return replace(
            self,
            mesh=self.mesh.scaled(MIRROR),
            normals=self.normals * MIRROR,
            weights=self.weights[:, _OTHER_SIDE],
        )


def merged(parts: Sequence[Part]) -> Part:
    """The geometry of many parts as one, with their vertices and faces in order."""
    return replace(
        parts[0],
        mesh=join(part.mesh for part in parts),
        normals=np.concatenate([part.normals for part in parts]),
        weights=np.concatenate([part.weights for part in parts]),
        segments=np.concatenate([part.segments for part in parts]),
    )


def both_sides(parts: list[Part]) -> list[Part]:
    return parts + [part.mirrored() for part in parts]


def rigid(joint: str) -> Rig:
    return lambda points: np.tile(np.equal(JOINTS, joint).astype(np.float64), (len(points), 1))


def hand_over(weights: Floats, joint: str, share: Floats, left: Floats | None = None) -> Floats:
    """Give a joint a share of each row. A pair of joints divides it, by the fraction `left`."""
    result = weights * (1 - share)[:, None]
    if left is None:
        result[:, JOINTS.index(joint)] += share
    else:
        result[:, JOINTS.index(f"{joint}.L")] += share * left
        result[:, JOINTS.index(f"{joint}.R")] += share * (1 - left)
    return result


def spline(knots: ArrayLike, count: int) -> Floats:
    """`count` rows along a smooth curve through the given ones."""
    rows = np.asarray(knots, dtype=np.float64)
    curve = CubicSpline(np.linspace(0, 1, len(rows)), rows, bc_type="natural")
    return np.asarray(curve(np.linspace(0, 1, count)))


def strand(path: Floats, radii: Floats, up: ArrayLike, flatness: float, sides: int) -> Mesh:
    """A tube that may taper to a point. Its vertices run ring by ring from the root."""
    return tube(path, np.maximum(radii, 0.0006), sides, flatness=flatness, up=up)
