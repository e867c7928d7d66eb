"""Unwraps a person into the wound atlas, in which no two triangles may overlap."""

from typing import NamedTuple

import numpy as np
import xatlas
from skimage.draw import polygon

from art.mesh import Floats, Indices, Mesh

_SIZE = 512  # texels along a side
_PACKED_SIZE = 508  # the last rows and columns are left empty
GAP = (1 - 1 / _SIZE,) * 2  # texture coordinates that no wound reaches
_MILLIMETRES = 1000  # to the metre: xatlas drops faces that are tiny in its own units
_FIRST_GUESS = 0.64  # of the atlas that the islands might fill
_SHRINK = 0.98
_ATTEMPTS = 20
_CHECK_SIZE = 2048


class Unwrapped(NamedTuple):
    """A mesh split along its seams. The faces keep their order."""

    sources: Indices  # the original of each vertex
    faces: Indices
    texcoords: Floats


def unwrap(mesh: Mesh) -> Unwrapped:
    """Texels are shared out by area, so enlarge part of a mesh to give it more."""
    texels_per_metre = _PACKED_SIZE * np.sqrt(_FIRST_GUESS / mesh.face_areas().sum())
    loose = np.zeros(0, dtype=np.int64)
    for _ in range(_ATTEMPTS):
        unwrapped = _pack(mesh, loose, texels_per_metre)
        if unwrapped is None:
            texels_per_metre *= _SHRINK
        elif len(folded := _overlapping_faces(unwrapped)):
            loose = np.union1d(loose, folded)
        else:
            return unwrapped
    raise RuntimeError("the wound atlas still overflows or overlaps")


def _pack(mesh: Mesh, loose: Indices, texels_per_metre: float) -> Unwrapped | None:
    """Each of the `loose` faces is an island to itself. None, if the islands do not fit."""
    origins = np.concatenate([np.arange(len(mesh.positions)), mesh.faces[loose].ravel()])
    positions, faces = mesh.positions[origins], mesh.faces.copy()
    faces[loose] = np.arange(len(mesh.positions), len(origins)).reshape(-1, 3)
    # xatlas would weld them back on if they stayed where they were.
    positions[faces[loose]] += 0.01 * (1 + np.arange(len(loose)))[:, None, None]

    charting = xatlas.ChartOptions()
    charting.max_cost = 6.0  # a few large islands waste less on padding than many flat ones
    charting.normal_deviation_weight = 1.0
    packing = xatlas.PackOptions()
    packing.resolution = _PACKED_SIZE
    packing.padding = 1  # texels around each island
    packing.bilinear = False
    packing.bruteForce = True
    packing.texels_per_unit = texels_per_metre / _MILLIMETRES
    atlas = xatlas.Atlas()
    atlas.add_mesh((positions * _MILLIMETRES).astype(np.float32), faces.astype(np.uint32))
    atlas.generate(charting, packing)
    if atlas.atlas_count > 1:
        return None
    sources, split, texcoords = atlas.get_mesh(0)
    inset = texcoords.astype(np.float64) * _PACKED_SIZE / _SIZE
    return Unwrapped(origins[sources], split.astype(np.int64), inset)


def _overlapping_faces(unwrapped: Unwrapped) -> Indices:
    """Those that land on a texel that an earlier face has taken."""
    taken = np.zeros((_CHECK_SIZE, _CHECK_SIZE), dtype=np.bool_)
    overlapping = []
    for face, corners in enumerate(unwrapped.texcoords[unwrapped.faces] * _CHECK_SIZE):
        if not corners.any():  # xatlas leaves a face with no area at the origin
            continue
        middle = corners.mean(axis=0)
        inset = middle + 0.98 * (corners - middle)  # a texel on a shared edge is no overlap
        texels = polygon(inset[:, 0], inset[:, 1], taken.shape)
        if taken[texels].any():
            overlapping.append(face)
        taken[texels] = True
    return np.array(overlapping, dtype=np.int64)
