"""Cloth that lies on a body: a patch of a surface, cut to a pattern and hemmed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.cast.face_sheet import Pair
from art.cast.fields import Field
from art.cast.sculpt import border, sculpt
from art.mesh import Mesh, unit


@dataclass(frozen=True)
class Patch:
    surface: Field
    pattern: Field  # the patch is the part of the surface inside this
    hidden: Field  # except for what other things cover
    cell: float

    def cloth(self, bounds: tuple[ArrayLike, ArrayLike], triangles: int) -> Mesh:
        return sculpt(self.surface, bounds, self.cell, triangles, self.pattern.without(self.hidden))

    def hem(self, cloth: Mesh, profile: Sequence[Pair]) -> Mesh:
        """A profile of outward and upward offsets, swept along the edges that can be seen."""
        edges = border(cloth)
        middles = cloth.positions[edges].mean(axis=1)
        corners, edges = np.unique(
            edges[-self.pattern(middles) < self.hidden(middles)], return_inverse=True
        )
        start, end = edges.reshape(-1, 2).T
        points = cloth.positions[corners]

        normals = self.surface.normals(points, 1.5 * self.cell)
        tangents = np.zeros_like(points)
        for ends in (start, end):
            np.add.at(tangents, ends, unit(points[end] - points[start]))
        outward = unit(np.cross(tangents, normals))

        rings = [points + out * outward + up * normals for out, up in profile]
        quads = np.column_stack([end, start, start + len(points), end + len(points)])
        strip = quads[:, (0, 1, 2, 0, 2, 3)]
        return Mesh.of(rings, [strip + ring * len(points) for ring in range(len(rings) - 1)])
