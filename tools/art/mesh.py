"""Triangle meshes with vertex colours, and the simple solids that models are built from.

Lengths are metres, angles are degrees, +Y is up and faces are counter-clockwise from outside.
"""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]

_SAME_POINT_DECIMALS = 6


def unit(vectors: ArrayLike) -> Floats:
    """Vectors along the last axis, scaled to length one. Zero stays zero."""
    array = np.asarray(vectors, dtype=np.float64)
    return np.asarray(array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-20))


def linear(srgb: str) -> Floats:
    """The linear RGB of a colour written as "#rrggbb"."""
    encoded = np.array(list(bytes.fromhex(srgb.removeprefix("#")))) / 255
    return np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


class Creased(NamedTuple):
    """A mesh split along its sharp edges. `sources` gives the original of each new vertex."""

    mesh: "Mesh"
    normals: Floats
    sources: Indices


@dataclass(frozen=True, eq=False)
class Mesh:
    """An immutable mesh: each method returns a new one."""

    positions: Floats
    faces: Indices
    colours: Floats  # linear RGB for each vertex

    @staticmethod
    def of(positions: ArrayLike, faces: ArrayLike) -> "Mesh":
        """A white mesh."""
        points = np.asarray(positions, dtype=np.float64).reshape(-1, 3)
        return Mesh(points, np.asarray(faces, dtype=np.int64).reshape(-1, 3), np.ones_like(points))

    def moved(self, offset: ArrayLike) -> "Mesh":
        return replace(self, positions=self.positions + np.asarray(offset))

    def transformed(self, matrix: Floats) -> "Mesh":
        """Multiplied by a 3 by 3 matrix. A mirror image still faces outwards."""
        result = replace(self, positions=self.positions @ matrix.T)
        return result.flipped() if np.linalg.det(matrix) < 0 else result

    def scaled(self, factors: ArrayLike) -> "Mesh":
        return self.transformed(np.identity(3) * np.asarray(factors))

    def turned(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Mesh":
        """Turned about the fixed X, then Y, then Z axis."""
        return self.transformed(Rotation.from_euler("xyz", (x, y, z), degrees=True).as_matrix())

    def warped(self, warp: Callable[[Floats], Floats]) -> "Mesh":
        return replace(self, positions=warp(self.positions))

    def flipped(self) -> "Mesh":
        return replace(self, faces=self.faces[:, ::-1])

    def painted(self, colours: ArrayLike) -> "Mesh":
        """With one colour, or one for each vertex."""
        return replace(self, colours=np.ones_like(self.positions) * np.asarray(colours))

    def tinted(self, factors: ArrayLike) -> "Mesh":
        return self.painted(self.colours * np.asarray(factors))

    def keeping(self, faces: NDArray[np.bool_] | Indices) -> "Mesh":
        """Only the chosen faces, and the vertices that they use."""
        used, renumbered = np.unique(self.faces[faces], return_inverse=True)
        return Mesh(self.positions[used], renumbered.reshape(-1, 3), self.colours[used])

    def welded(self) -> "Mesh":
        """With coincident vertices merged, and without the faces that this collapses."""
        rounded = self.positions.round(_SAME_POINT_DECIMALS) + 0.0  # the sum turns -0 into 0
        _, first, merged = np.unique(rounded, axis=0, return_index=True, return_inverse=True)
        faces = merged.ravel()[self.faces]
        distinct = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
        return Mesh(self.positions[first], faces[distinct], self.colours[first])

    def face_centres(self) -> Floats:
        return np.asarray(self.positions[self.faces].mean(axis=1))

    def face_areas(self) -> Floats:
        return np.asarray(np.linalg.norm(self._area_vectors(), axis=1))

    def face_normals(self) -> Floats:
        return unit(self._area_vectors())

    def smooth_normals(self) -> Floats:
        """A normal for each vertex. Weighting by area keeps a flat face flat up to its bevel."""
        sums = np.zeros_like(self.positions)
        np.add.at(sums, self.faces, self._area_vectors()[:, None])
        return unit(sums)

    def creased(self, angle: float) -> Creased:
        """Smooth between faces that meet at less than `angle`, and sharp elsewhere."""
        vertices = self.faces.ravel()
        corners = np.arange(len(vertices))
        incidence = sparse.csr_matrix((np.ones(len(corners)), (corners, vertices)))
        corner, neighbour = (incidence @ incidence.T).nonzero()
        facing = self.face_normals()
        alike = (facing[corner // 3] * facing[neighbour // 3]).sum(1) >= np.cos(np.radians(angle))
        sums = np.zeros((len(corners), 3))
        np.add.at(sums, corner[alike], self._area_vectors()[neighbour[alike] // 3])
        normals = unit(sums)
        keys = np.column_stack([vertices, np.rint(normals * 1000)]).astype(np.int64)
        _, first, faces = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        sources = vertices[first]
        split = Mesh(self.positions[sources], faces.reshape(-1, 3), self.colours[sources])
        return Creased(split, normals[first], sources)

    def _area_vectors(self) -> Floats:
        first, second, third = self.positions[self.faces].transpose(1, 0, 2)
        return np.asarray(np.cross(second - first, third - first) / 2)


def join(meshes: Iterable[Mesh]) -> Mesh:
    """One mesh of many, with their vertices and faces in order."""
    parts = list(meshes)
    starts = np.cumsum([0] + [len(part.positions) for part in parts[:-1]])
    return Mesh(
        np.concatenate([part.positions for part in parts]),
        np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.colours for part in parts]),
    )


def sheet(grid: ArrayLike, *, wrap: bool = False) -> Mesh:
    """A surface over rows of points. From the front, rows run rightwards and stack upwards.

    `wrap` joins the end of each row to its start. The vertices keep the order of the grid.
    """
    points = np.asarray(grid, dtype=np.float64)
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    if wrap:
        index = np.column_stack([index, index[:, 0]])
    low_left, low_right = index[:-1, :-1], index[:-1, 1:]
    high_left, high_right = index[1:, :-1], index[1:, 1:]
    corners = [low_left, low_right, high_right, low_left, high_right, high_left]
    return Mesh.of(points, np.stack(corners, axis=-1))


def loft(rings: ArrayLike, *, capped: bool = True) -> Mesh:
    """A skin over rings of points, each counter-clockwise as seen from the next.

    The vertices keep their order. Caps add none, so the end rings must be convex.
    """
    points = np.asarray(rings, dtype=np.float64)
    skin = sheet(points, wrap=True)
    if not capped:
        return skin
    sides = points.shape[1]
    fan = np.array([(0, corner, corner + 1) for corner in range(1, sides - 1)])
    last_ring = len(skin.positions) - sides
    return Mesh.of(points, np.concatenate([skin.faces, fan[:, ::-1], fan + last_ring]))


def lathe(profile: ArrayLike, sides: int) -> Mesh:
    """(radius, height) pairs, listed from the bottom up, swept about Y. Radius 0 closes an end."""
    radii, heights = np.asarray(profile, dtype=np.float64).T[..., None]
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    coordinates = np.broadcast_arrays(radii * np.sin(angles), heights, radii * np.cos(angles))
    return loft(np.stack(coordinates, axis=-1), capped=False).welded()


def ellipsoid(radii: ArrayLike, sides: int = 10, bands: int = 6) -> Mesh:
    """Centred on the origin, with its poles on Y."""
    latitudes = np.linspace(0, np.pi, bands + 1)
    return lathe(np.column_stack([np.sin(latitudes), -np.cos(latitudes)]), sides).scaled(radii)


def tube(
    path: ArrayLike,
    radii: ArrayLike,
    sides: int = 6,
    *,
    flatness: float = 1.0,
    up: ArrayLike = (0.13, 0.98, 0.17),
    capped: bool = True,
) -> Mesh:
    """A tube along a path, with one radius or one for each point, which does not twist.

    Its section is scaled by `flatness` along the direction that starts nearest to `up`.
    """
    points = np.asarray(path, dtype=np.float64)
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    normal = unit(up)
    sections = []
    for tangent in unit(np.gradient(points, axis=0)):
        normal = unit(normal - tangent * (normal @ tangent))
        across = np.cross(tangent, normal)
        sections.append(flatness * np.cos(angles) * normal + np.sin(angles) * across)
    offsets = np.array(sections) * np.reshape(radii, (-1, 1, 1))
    return loft(points[:, None] + offsets, capped=capped)


def hull(points: ArrayLike) -> Mesh:
    """The convex hull of some points."""
    convex = ConvexHull(np.asarray(points, dtype=np.float64))
    loose = Mesh.of(convex.points, convex.simplices)
    outward = (loose.face_normals() * convex.equations[:, :3]).sum(axis=1) > 0
    faces = np.where(outward[:, None], loose.faces, loose.faces[:, ::-1])
    return Mesh.of(loose.positions, faces).keeping(np.arange(len(faces)))


def bevelled_box(size: ArrayLike, bevel: float) -> Mesh:
    """A box of the given full size, centred on the origin, with every edge chamfered."""
    signs = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
    one_corner = np.asarray(size) / 2 - bevel * (1 - np.identity(3))
    return hull((signs[:, None] * one_corner).reshape(-1, 3))
