"""Turns fields into lean meshes: march cubes, cut away what is not wanted, then decimate."""

from collections.abc import Callable

import bpy
import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from skimage.measure import marching_cubes

from art.cast.fields import Field, mix, smoothstep
from art.mesh import Floats, Indices, Mesh, unit

_BLOCK = 3  # cells along the side of a block, which is sampled finely only near the surface
_SMALLEST_PIECE = 80  # faces
_EVENNESS = 0.3  # the cost of a long edge, in cells: slivers shade and bend badly


def sculpt(
    solid: Field,
    bounds: tuple[ArrayLike, ArrayLike],
    cell: float,
    triangles: int,
    keep: Field | None = None,
    detail: Callable[[Floats], Floats] | None = None,
) -> Mesh:
    """The surface of `solid` inside `keep`. `detail`, from 0 to 1, draws triangles to a place."""
    dense = _march(solid, np.asarray(bounds), cell, keep)
    if keep:
        dense = _without_scraps(cut(dense, keep))
    wanted = detail(dense.positions) if detail else np.zeros(len(dense.positions))
    return _decimate(dense, triangles, wanted, _EVENNESS * cell)


def surface_normals(mesh: Mesh, solid: Field, step: float) -> Floats:
    """The field's normals, which hide the facets, except where the mesh has strayed from them."""
    faceted, ideal = mesh.smooth_normals(), solid.normals(mesh.positions, step)
    return unit(mix(faceted, ideal, 0.85 * smoothstep(0.3, 0.8, (faceted * ideal).sum(axis=1))))


def cut(mesh: Mesh, keep: Field) -> Mesh:
    """What lies inside `keep`, with the faces on its border split so that the edge is clean."""
    depths = keep(mesh.positions)
    inside = (depths < 0)[mesh.faces]
    crossing = inside.any(axis=1) & ~inside.all(axis=1)

    # Roll each crossing face so that the corner that is alone on its side comes first.
    tip_inside = inside[crossing].sum(axis=1) == 1
    lone = (inside[crossing] == tip_inside[:, None]).argmax(axis=1)
    tip, second, third = np.take_along_axis(
        mesh.faces[crossing], (lone[:, None] + np.arange(3)) % 3, axis=1
    ).T

    split = np.sort(np.column_stack([tip, second, tip, third]).reshape(-1, 2), axis=1)
    edges, edge_of = np.unique(split, axis=0, return_inverse=True)
    start, end = edges.T
    added = mix(
        mesh.positions[start], mesh.positions[end], depths[start] / (depths[start] - depths[end])
    )
    near, far = (len(mesh.positions) + edge_of.reshape(-1, 2)).T
    faces = [
        mesh.faces[inside.all(axis=1)],
        np.column_stack([tip, near, far])[tip_inside],
        np.column_stack([near, second, third])[~tip_inside],
        np.column_stack([near, third, far])[~tip_inside],
    ]
    return _compact(np.vstack([mesh.positions, added]), np.vstack(faces))


def border(mesh: Mesh) -> Indices:
    """The edges that have only one face, directed as that face winds."""
    edges = np.stack([mesh.faces, np.roll(mesh.faces, -1, axis=1)], axis=-1).reshape(-1, 2)
    _, first, uses = np.unique(np.sort(edges), axis=0, return_index=True, return_counts=True)
    return np.asarray(edges[first[uses == 1]])


def _march(solid: Field, bounds: Floats, cell: float, keep: Field | None) -> Mesh:
    origin = bounds[0] + 0.137 * cell  # off the round numbers that flat faces lie on
    blocks = np.ceil((bounds[1] - origin) / (cell * _BLOCK)).astype(int)
    centres = origin + (np.indices(blocks).reshape(3, -1).T + 0.5) * _BLOCK * cell
    coarse = solid(centres)
    near = np.abs(coarse) < 2 * _BLOCK * cell
    if keep:
        near[near] = keep(centres[near]) < 3 * _BLOCK * cell

    block = np.ones((_BLOCK,) * 3, dtype=np.bool_)
    volume = np.kron(coarse.reshape(blocks).astype(np.float32), block)
    mask = np.kron(near.reshape(blocks), block)
    volume[mask] = solid(origin + np.argwhere(mask) * cell)
    corners, faces, _, _ = marching_cubes(volume, 0.0, allow_degenerate=False, mask=mask)
    return Mesh.of(origin + corners * cell, faces)


def _without_scraps(mesh: Mesh) -> Mesh:
    """Cutting leaves crumbs, which would decimate to faces with no area."""
    starts, ends = mesh.faces.ravel(), np.roll(mesh.faces, 1, axis=1).ravel()
    _, pieces = connected_components(coo_matrix((np.ones(len(starts)), (starts, ends))))
    piece_of_face = pieces[mesh.faces[:, 0]]
    return mesh.keeping(np.bincount(piece_of_face)[piece_of_face] >= _SMALLEST_PIECE)


def _decimate(mesh: Mesh, triangles: int, detail: Floats, evenness: float) -> Mesh:
    data = bpy.data.meshes.new("dense")
    data.from_pydata(mesh.positions.tolist(), [], mesh.faces.tolist())
    holder = bpy.data.objects.new("dense", data)
    bpy.context.scene.collection.objects.link(holder)

    # Blender charges for an edge's length in proportion to how far its weights fall short of 1.
    group = holder.vertex_groups.new(name="expendable")
    weights = np.round(0.9 - 0.8 * detail, 2)
    for weight in np.unique(weights):
        group.add(np.flatnonzero(weights == weight).tolist(), weight, "REPLACE")
    modifier = holder.modifiers.new("decimate", "DECIMATE")
    modifier.ratio = min(triangles / len(mesh.faces), 1.0)
    modifier.use_collapse_triangulate = True
    modifier.vertex_group = group.name
    modifier.vertex_group_factor = evenness

    result = holder.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    result.validate()
    lean = _compact(
        np.array([vertex.co for vertex in result.vertices]),
        np.array([face.vertices for face in result.loop_triangles]),
    )
    bpy.data.objects.remove(holder)
    bpy.data.meshes.remove(data)
    return lean


def _compact(positions: Floats, faces: Indices) -> Mesh:
    return Mesh.of(positions, faces).keeping(np.arange(len(faces)))
