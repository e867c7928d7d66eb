"""Finds the faces that no player or light can see, so that they need not be drawn."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from art import glb
from art.mesh import Floats, Mesh, unit
from art.occlusion import Occluder

_EYE_HEIGHTS = (0.25, 1.1, 1.6, 2.0)  # from lying on the floor to jumping
_EYE_SPACING = 0.85
_EYE_CLEARANCE = 0.15
_LIFT = 0.005  # a face counts as seen through paint or paper this thin
_REACH = 100.0
_GLANCES = 6000  # rays from each viewpoint
_SAMPLES = ((1, 1, 1), (20, 1, 1), (1, 20, 1), (1, 1, 20))  # barycentric: the middle and corners
_SMALL_FACE = 2e-4  # m²; only its middle is sampled


def viewpoints(markers: Sequence[glb.Node]) -> Floats:
    """The lights, and places above the floor and outside every collider, in a shuffled order."""
    colliders = [marker for marker in markers if "collider" in marker.extras]
    centres = np.array([collider.translation for collider in colliders])
    low, high = centres.min(axis=0), centres.max(axis=0)
    xs, zs = (np.arange(low[axis], high[axis], _EYE_SPACING) for axis in (0, 2))
    eyes = np.stack(np.meshgrid(xs, _EYE_HEIGHTS, zs), axis=-1).reshape(-1, 3)
    rng = np.random.default_rng(0)
    eyes += rng.uniform(-0.5, 0.5, eyes.shape) * (_EYE_SPACING, 0, _EYE_SPACING)
    free = np.all([~_inside(box, eyes, _EYE_CLEARANCE) for box in colliders], axis=0)
    underfoot = eyes * (1, 0, 1) - (0, 0.1, 0)
    floored = np.any([_inside(box, underfoot, 0.0) for box in colliders], axis=0)
    lights = [marker.translation for marker in markers if "light" in marker.extras]
    return np.vstack([np.array(lights), rng.permutation(eyes[free & floored])])


def seen_faces(mesh: Mesh, occluder: Occluder, eyes: Floats) -> NDArray[np.bool_]:
    """Whether some of the front of each face can be seen from any of `eyes`.

    Looking about finds large faces of which only a sliver shows. Looking back finds small ones.
    """
    seen = _seen_looking_about(mesh, occluder, eyes)
    normals, areas = mesh.face_normals(), mesh.face_areas()
    for index, weights in enumerate(_SAMPLES):
        points = np.average(mesh.positions[mesh.faces], axis=1, weights=weights) + _LIFT * normals
        doubtful = np.flatnonzero(~seen & (areas > (_SMALL_FACE if index else 0)))
        # The corners share the viewpoints out between them, to save time.
        for eye in eyes[index % 3 :: 3] if index else eyes:
            facing = doubtful[((eye - points[doubtful]) * normals[doubtful]).sum(axis=1) > 0]
            sight = eye - points[facing]
            travelled = occluder.distances(points[facing], unit(sight), _REACH)
            seen[facing] = travelled >= np.linalg.norm(sight, axis=1)
            doubtful = doubtful[~seen[doubtful]]
    return seen


def _seen_looking_about(mesh: Mesh, occluder: Occluder, eyes: Floats) -> NDArray[np.bool_]:
    rng = np.random.default_rng(0)
    normals = mesh.face_normals()
    seen = np.zeros(len(mesh.faces), dtype=bool)
    for eye in eyes:
        directions = unit(rng.normal(size=(_GLANCES, 3)))
        faces = occluder.first_faces(eye, directions)
        seen[faces[(faces >= 0) & ((normals[faces] * directions).sum(axis=1) < 0)]] = True
    return seen


def _inside(box: glb.Node, points: Floats, margin: float) -> NDArray[np.bool_]:
    local = Rotation.from_quat(box.rotation).inv().apply(points - np.asarray(box.translation))
    return np.asarray((np.abs(local) < np.asarray(box.scale) + margin).all(axis=1))
