"""Turns parts into a glTF mesh: one primitive for each surface, textured and shaded."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from art import glb
from art.mesh import Floats, Mesh, join, unit
from art.occlusion import Occluder
from art.places.finishes import Surface
from art.places.kit import Part
from art.places.visibility import seen_faces

_RAYS = 24
_DEEPEST_SHADE = np.array([0.33, 0.26, 0.26])  # warm, like light that has bounced off wood
_CONTRAST = 1.7  # coarse vertices blur the shade, and this deepens it again
_BURIED = 0.15  # samples less open than this are probably inside a neighbouring part
_TOWARDS_CORNERS = 0.7 * np.identity(3) + 0.1  # barycentric places to sample a face at
_CHAMFER_COSINE = 0.92  # a face that follows no axis of its part this closely is a chamfer

_material = cache(Surface.material)


def bake(name: str, parts: Sequence[Part], reach: float, eyes: Floats | None = None) -> glb.Mesh:
    """Occlusion reaches `reach` metres. Given `eyes`, faces that none of them sees are dropped."""
    whole = join(part.mesh for part in parts)
    occluder = Occluder(whole)
    counts = [len(part.mesh.faces) for part in parts]
    wanted = whole.face_areas() > 1e-9
    if eyes is not None:
        backing = np.repeat([part.finish.backing for part in parts], counts)
        wanted &= backing | seen_faces(whole, occluder, eyes)

    corners: defaultdict[Surface, list[Floats]] = defaultdict(list)
    for part, kept in zip(parts, np.split(wanted, np.cumsum(counts)[:-1]), strict=True):
        if not kept.any():
            continue
        mesh, normals, _ = part.mesh.creased(part.finish.crease)
        mesh = Mesh(mesh.positions, mesh.faces[kept], mesh.colours)
        axes = _axes(part.mesh)
        alignment = np.abs(mesh.face_normals() @ axes.T)
        worn = 1 + part.finish.wear * (alignment.max(axis=1) < _CHAMFER_COSINE)
        colours = mesh.colours * _shade(mesh, occluder, reach)
        attributes = (
            mesh.positions[mesh.faces],
            normals[mesh.faces],
            colours[mesh.faces] * worn[:, None, None],
            _texcoords(mesh, axes, part.finish.surface),
        )
        corners[part.finish.surface].append(np.concatenate(attributes, axis=-1))
    return glb.Mesh(name, [_primitive(surface, rows) for surface, rows in corners.items()])


def _axes(mesh: Mesh) -> Floats:
    """A part's own axes, as rows: along the grain, across it, and out of its broadest side."""
    spread = np.cov(mesh.positions.T)
    grain = np.linalg.eigh(spread).eigenvectors[:, -1]
    sideways = np.cross(mesh.face_normals(), grain) * mesh.face_areas()[:, None]
    across = unit(sideways[np.linalg.norm(sideways, axis=1).argmax()])
    return np.array([grain, across, np.cross(grain, across)])


def _texcoords(mesh: Mesh, axes: Floats, surface: Surface) -> Floats:
    """A box projection for each corner of each face, with the image's width along the grain."""
    if surface.texture is None:
        return np.zeros((len(mesh.faces), 3, 2))
    middle = mesh.positions.mean(axis=0)
    local = ((mesh.positions - middle) @ axes.T)[mesh.faces] / surface.repeat
    facing = np.abs(mesh.face_normals() @ axes.T).argmax(axis=1)
    planes = np.array([(1, 2), (0, 2), (0, 1)])[facing]
    offset = middle @ np.array([(3.7, 1.3), (5.1, 7.9), (2.3, 6.1)]) % 1  # so no two parts match
    return np.asarray(np.take_along_axis(local, planes[:, None], axis=2) + offset)


def _shade(mesh: Mesh, occluder: Occluder, reach: float) -> Floats:
    """A tint for each vertex.

    Parts run into each other, so many vertices are buried and would bleed black over what shows.
    Instead the faces are sampled near their corners, and buried samples count for little.
    """
    points = (_TOWARDS_CORNERS @ mesh.positions[mesh.faces]).reshape(-1, 3)
    normals = np.repeat(mesh.face_normals(), 3, axis=0)
    openness = occluder.openness(points, normals, reach, _RAYS, lift=0.006)
    trust = np.clip(openness / _BURIED - 0.5, 1e-3, 1) * np.repeat(np.sqrt(mesh.face_areas()), 3)
    vertices, count = mesh.faces.ravel(), len(mesh.positions)
    doubt = 0.03 * trust.mean()  # where every sample is buried, the part's average wins
    total = np.bincount(vertices, trust * openness, count) + doubt * np.average(
        openness, weights=trust
    )
    light = total / (np.bincount(vertices, trust, count) + doubt)
    return np.asarray(_DEEPEST_SHADE + (1 - _DEEPEST_SHADE) * light[:, None] ** _CONTRAST)


def _primitive(surface: Surface, corners: list[Floats]) -> glb.Primitive:
    """Merge the corners that agree in every attribute, in order of first use."""
    rows = np.concatenate(corners).reshape(-1, 11)
    _, first, merged = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    used, triangles = np.unique(first[merged.ravel()], return_inverse=True)
    positions, normals, colours, texcoords = np.split(rows[used], [3, 6, 9], axis=1)
    return glb.Primitive(
        positions,
        normals,
        triangles.reshape(-1, 3),
        _material(surface),
        texcoords if surface.texture else None,
        colours,
    )
