"""Finishes a creature: bakes occlusion, unwraps, splits into segments and writes the file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art import glb
from art.cast.atlas import unwrap
from art.cast.fields import mix
from art.creatures.pieces import Piece
from art.creatures.sheet import Substance
from art.creatures.skeleton import Skeleton
from art.mesh import Floats, Mesh, join
from art.occlusion import Occluder


@dataclass(frozen=True)
class _Finish:
    roughness: float
    bruising: float = 0.0
    metalness: float = 0.0
    emission: float = 0.0


_FINISHES: dict[Substance, _Finish] = {
    "fur": _Finish(roughness=0.8, bruising=0.7),
    "skin": _Finish(roughness=0.5, bruising=1.0),
    "cloth": _Finish(roughness=0.9, bruising=0.45),
    "leather": _Finish(roughness=0.6, bruising=0.45),
    "eye": _Finish(roughness=0.2),
    "glint": _Finish(roughness=0.2, emission=0.8),
    "tooth": _Finish(roughness=0.35),
    "throat": _Finish(roughness=1.0),
    "metal": _Finish(roughness=0.38, metalness=0.6),
}

_SHADE = np.array([0.2, 0.13, 0.15])  # what is left of a colour in a crevice: warm, never black
_DARKEST = 0.7  # a buried vertex would smear its darkness over the visible end of its faces
_OCCLUSION_REACH = 0.16


class Model:
    """All the pieces as one mesh, with occlusion in its colours."""

    def __init__(self, pieces: Sequence[Piece], skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.normals = np.concatenate([piece.normals() for piece in pieces])
        self.weights = np.concatenate([piece.weighting(piece.mesh.positions) for piece in pieces])
        self.substances = np.concatenate([[one.substance] * len(one.mesh.faces) for one in pieces])
        self.soft = np.concatenate([[one.soft] * len(one.mesh.positions) for one in pieces])
        shadowed = np.concatenate([[one.shadowed] * len(one.mesh.positions) for one in pieces])
        self.mesh = _shaded(join(piece.mesh for piece in pieces), self.normals, shadowed)

    def segments(self) -> NDArray[np.str_]:
        """For each face, the segment whose joints have most of its weight."""
        names = np.array(self.skeleton.segments)
        members = np.array([joint.segment == names for joint in self.skeleton.joints.values()])
        claims = self.weights[self.mesh.faces].sum(axis=1) @ members
        return np.asarray(names[claims.argmax(axis=1)])


def write(
    path: Path,
    model: Model,
    scale: float,
    joints: dict[str, glb.Node],
    animations: Sequence[glb.Animation],
) -> None:
    unwrapped = unwrap(model.mesh)
    segments = model.segments()
    materials = {substance: _material(substance) for substance in _FINISHES}

    def primitives(segment: str) -> Iterator[glb.Primitive]:
        for substance, material in materials.items():
            faces = unwrapped.faces[(segments == segment) & (model.substances == substance)]
            if len(faces):
                used, triangles = np.unique(faces, return_inverse=True)
                sources = unwrapped.sources[used]
                strongest = np.argsort(-model.weights[sources], axis=1, kind="stable")[:, :4]
                yield glb.Primitive(
                    positions=scale * model.mesh.positions[sources],
                    normals=model.normals[sources],
                    triangles=triangles.reshape(-1, 3),
                    material=material,
                    texcoords=unwrapped.texcoords[used],
                    colours=model.mesh.colours[sources],
                    joints=strongest,
                    weights=np.take_along_axis(model.weights[sources], strongest, axis=1),
                )

    meshes = [glb.Mesh(f"segment.{one}", list(primitives(one))) for one in model.skeleton.segments]
    nodes = [glb.Node(mesh.name, mesh=mesh) for mesh in meshes]
    glb.write(path, [joints["root"], *nodes], list(joints.values()), animations)


def _shaded(mesh: Mesh, normals: Floats, shadowed: Floats) -> Mesh:
    openness = Occluder(mesh).openness(mesh.positions, normals, _OCCLUSION_REACH, lift=0.005)
    return mesh.tinted(mix(1.0, _SHADE, np.minimum(1 - openness, _DARKEST) * shadowed))


def _material(substance: Substance) -> glb.Material:
    finish = _FINISHES[substance]
    return glb.Material(
        substance,
        roughness=finish.roughness,
        metalness=finish.metalness,
        emissive=(finish.emission,) * 3,
        extras={"bruising": finish.bruising},
    )
