"""Ambient occlusion for baking into vertex colours, found by casting rays."""

import bpy  # noqa: F401  (Blender's module must load before `mathutils` exists)
import numpy as np
from mathutils.bvhtree import BVHTree

from art.mesh import Floats, Indices, Mesh, unit

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


class Occluder:
    """Geometry that blocks rays, from either side."""

    def __init__(self, mesh: Mesh) -> None:
        self._tree = BVHTree.FromPolygons(
            mesh.positions.tolist(), mesh.faces.tolist(), all_triangles=True
        )

    def distances(self, origins: Floats, directions: Floats, reach: float) -> Floats:
        """How far each ray travels, up to `reach`. Origins and unit directions broadcast."""
        starts, aims = np.broadcast_arrays(origins, directions)
        rays = zip(starts.reshape(-1, 3).tolist(), aims.reshape(-1, 3).tolist(), strict=True)
        hits = (self._tree.ray_cast(start, aim, reach)[3] for start, aim in rays)
        travelled = np.fromiter((reach if hit is None else hit for hit in hits), np.float64)
        return travelled.reshape(starts.shape[:-1])

    def first_faces(self, origin: Floats, directions: Floats) -> Indices:
        """The face that each ray from one point meets first, or -1."""
        start = origin.tolist()
        hits = (self._tree.ray_cast(start, aim)[2] for aim in directions.tolist())
        return np.fromiter((-1 if hit is None else hit for hit in hits), np.int64)

    def openness(
        self, points: Floats, normals: Floats, reach: float, rays: int = 32, lift: float = 0.002
    ) -> Floats:
        """For each point, from 0 when buried to 1 when nothing lies within `reach` metres.

        Nearer things block more. Rays start `lift` metres off the surface, to clear it.
        """
        origins = points + lift * normals
        travelled = self.distances(origins[:, None], _hemispheres(normals, rays), reach)
        return np.asarray(1 - ((1 - travelled / reach) ** 2).mean(axis=1))


def _hemispheres(normals: Floats, rays: int) -> Floats:
    """Cosine-weighted directions about each normal. One fixed spiral keeps a bake free of noise."""
    steps = np.arange(rays)
    radii, angles = np.sqrt((steps + 0.5) / rays), steps * _GOLDEN_ANGLE
    spiral = np.column_stack(
        [radii * np.cos(angles), radii * np.sin(angles), np.sqrt(1 - radii**2)]
    )
    not_parallel = np.where(np.abs(normals[:, 1:2]) < 0.9, (0.0, 1.0, 0.0), (1.0, 0.0, 0.0))
    tangents = unit(np.cross(not_parallel, normals))
    return np.asarray(spiral @ np.stack([tangents, np.cross(normals, tangents), normals], axis=1))
