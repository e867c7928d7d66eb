"""Shields. The fist holds a bar behind the boss, and the face is towards +Z."""

import itertools
from dataclasses import dataclass

import numpy as np

from art.mesh import Floats, Mesh, ellipsoid, join, loft, tube
from art.places.finishes import PAINT, Finish
from art.places.kit import Part
from art.places.shapes import curve, lifted, oval, stud
from art.things.fittings import DARK_IRON, LEATHER, STEEL, WALNUT, Design, rod

_FACE = 0.11  # in front of the grip, with room for the knuckles
_THICKNESS = 0.025
_DOME = 0.55  # how far the face falls back, per square metre from its middle
_RINGS = (1, 0.55, 0)  # shares of the outline


@dataclass(frozen=True)
class Shield:
    outline: Floats  # counter-clockwise
    paints: tuple[Finish, ...]  # for equal runs of the outline, in turn
    metal: Finish
    boss: float  # its radius

    def design(self) -> Design:
        board = loft([lifted(share * self.outline) for share in _RINGS], capped=False)
        wedge = np.arange(len(board.faces)) // 2 % len(self.outline)
        field = wedge * len(self.paints) // len(self.outline)
        rim = lifted([*self.outline, self.outline[0]], -_THICKNESS / 2)
        rivets = (stud(0.016).moved(point) for point in lifted(0.8 * self.outline[::2], 0.002))
        boss = ellipsoid((self.boss, 0.7 * self.boss, self.boss), 10, 6).turned(x=90)
        faced = (
            *((board.keeping(field == index), paint) for index, paint in enumerate(self.paints)),
            (board.flipped().moved((0, 0, -_THICKNESS)), WALNUT),
            (tube(rim, 0.024, 6, up=(0, 0, 1)), self.metal),
            (join(rivets), self.metal),
            (boss.keeping(boss.face_centres()[:, 2] > 0), self.metal),
        )
        bar = [(0, -0.1, 0.085), (0, -0.075, 0.005), (0, 0.075, 0.005), (0, 0.1, 0.085)]
        return (
            *(Part(_domed(mesh), finish) for mesh, finish in faced),
            rod(LEATHER, *((*point, 0.02) for point in bar)),
        )


def _domed(mesh: Mesh) -> Mesh:
    fall = _DOME * (mesh.positions[:, :2] ** 2 * (1, 0.4)).sum(axis=1)
    return mesh.moved(np.outer(_FACE - fall, (0, 0, 1)))


def _heater() -> Floats:
    """From its point, with a quarter of its corners between each pair of half axes."""
    lower = curve([(0, -0.44), (0.2, -0.27), (0.3, 0)], 6)[:-1]
    upper = [(0.3, 0), (0.31, 0.15), (0.305, 0.27), (0.26, 0.305), (0.13, 0.31)]
    right = np.array(list(itertools.chain(lower, upper)))
    return np.vstack([right, (0, 0.36), right[:0:-1] * (-1, 1)])


_AZURE, _GOLD, _GULES = PAINT.dyed("#33609c"), PAINT.dyed("#e8c060"), PAINT.dyed("#b0382e")

SHIELDS: dict[str, Design] = {
    "buckler": Shield(oval(0.42, 0.42, 16), (_GULES, PAINT) * 4, DARK_IRON, 0.08).design(),
    "shield": Shield(_heater(), (_AZURE, _GOLD) * 2, STEEL, 0.085).design(),
}
