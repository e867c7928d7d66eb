"""The painted meshes that a creature is assembled from."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from art.cast.fields import MIRROR
from art.creatures.sheet import Substance
from art.creatures.skeleton import Weighting
from art.mesh import Floats, Mesh


@dataclass(frozen=True, eq=False)
class Piece:
    mesh: Mesh
    substance: Substance
    weighting: Weighting
    shadowed: float = 1.0  # how much occlusion it takes: little, if it moves out of hiding
    custom_normals: Floats | None = None
    soft: bool = False  # a fallen body crushes it, and is not propped up by it

    def normals(self) -> Floats:
        """Smooth, even where the mesh is split between two colours."""
        if self.custom_normals is not None:
            return self.custom_normals
        whole = self.mesh.welded()
        return np.asarray(whole.smooth_normals()[nearest(whole, self.mesh.positions)])

    def warped(self, warp: Callable[[Floats], Floats]) -> "Piece":
        """The warp must hardly turn the surface, since custom normals are kept."""
        return replace(self, mesh=self.mesh.warped(warp))

    def creased(self, angle: float) -> "Piece":
        mesh, normals, _ = self.mesh.creased(angle)
        return replace(self, mesh=mesh, custom_normals=normals)

    def mirrored(self) -> "Piece":
        return replace(self, mesh=self.mesh.scaled(MIRROR), custom_normals=self.normals() * MIRROR)


def paired(pieces: list[Piece]) -> list[Piece]:
    return pieces + [piece.mirrored() for piece in pieces]


def nearest(mesh: Mesh, points: Floats) -> list[int]:
    """The vertex nearest to each point."""
    return list(KDTree(mesh.positions).query(points)[1])


def painted_by_ring(mesh: Mesh, colours: Floats) -> Mesh:
    """For a loft or tube, given a colour for each ring."""
    return mesh.painted(np.repeat(colours, len(mesh.positions) // len(colours), axis=0))
