"""Stones and bricks, laid on the plane z = 0."""

import numpy as np

from art.mesh import Floats
from art.places.carpentry import uneven
from art.places.finishes import Finish
from art.places.kit import Kit
from art.places.shapes import rectangle, slab

_JOINT = 0.012


def stone(kit: Kit, finish: Finish, corners: Floats, relief: float) -> None:
    """A stone that fills a quadrilateral but for its chipped corners, standing `relief` proud."""
    outline = []
    for index, corner in enumerate(corners):
        for neighbour in (corners[index - 1], corners[(index + 1) % len(corners)]):
            edge = neighbour - corner
            chip = min(0.25, kit.rng.uniform(0.015, 0.06) / float(np.linalg.norm(edge)))
            outline.append(corner + chip * edge)
    height = relief * kit.rng.uniform(0.75, 1.25)
    kit.add(finish, slab(outline, height, min(height, 0.035) if height > 0.07 else height))


def course(
    kit: Kit,
    finish: Finish,
    xs: tuple[float, float],
    ys: tuple[float, float],
    length: float,
    relief: float = 0.04,
) -> None:
    """One row of stones, each roughly `length` long."""
    height = ys[1] - ys[0]
    for left, right in uneven(kit, *xs, length * kit.rng.uniform(0.8, 1.25)):
        corners = rectangle(right - left - _JOINT, height - _JOINT)
        corners += height * kit.rng.uniform(-0.05, 0.05, corners.shape)
        stone(kit, finish, corners + np.array([left + right, sum(ys)]) / 2, relief)
