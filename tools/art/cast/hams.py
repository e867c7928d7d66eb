"""What closes the holes where a segment has come off: a slice of ham, with a bone in it.

A hole may be edged by several layers of cloth and skin. So a ham is not sewn to the edge: it is a
lid, whose rind overlaps the outermost layer and moves with it.
"""

from collections.abc import Iterator

import numpy as np
from scipy.spatial.distance import cdist

from art.cast.fields import mix
from art.cast.parts import Part
from art.cast.segments import SEVERABLE
from art.mesh import Floats, Mesh, join, linear, loft, unit

_SIDES = 12  # the bone has half as many
_OVERHANG = 0.003
_THICKNESS = 0.005  # on each side of the cut
_RIND = 0.86  # how far out the meat reaches
_BONE = 0.3  # its radius, relative to the meat's
_RIND_COLOURS = (linear("#e89a88"), linear("#f8dcc4"))  # at its outer and inner edges
_MEAT_COLOURS = (linear("#d8404a"), linear("#9c1624"))
_BONE_COLOURS = (linear("#c8b090"), linear("#fff8e8"))  # at its root and its end
_MARROW = linear("#e8c8a0")


def hams(person: Part) -> Iterator[tuple[str, Part]]:
    """Each segment's stump and cap, by the end of its node's name."""
    mesh = person.mesh
    for segment in SEVERABLE:
        own = person.segments == segment
        inwards = person.segments == SEVERABLE[segment]
        if segment.startswith(("upper_arm", "thigh")):  # the waist may be drawn close by
            inwards = np.isin(person.segments, ("chest", "belly"))
        border = np.intersect1d(mesh.faces[own], mesh.faces[inwards])
        edge, weights = mesh.positions[border], person.weights[border]

        normal = np.linalg.svd(edge - edge.mean(axis=0))[2][2]
        towards_segment = mesh.face_centres()[own].mean(axis=0) - edge.mean(axis=0)
        outward = normal * np.sign(normal @ towards_segment)
        yield f"{segment}.stump", _ham(edge, weights, outward)
        yield f"{segment}.cap", _ham(edge, weights, -outward)


def _ham(edge: Floats, edge_weights: Floats, facing: Floats) -> Part:
    outline, nearness = _outline(edge, facing)
    centre = outline.mean(axis=0)
    radius = float(np.linalg.norm(outline - centre, axis=1).mean())
    rind = outline - 0.5 * _THICKNESS * facing
    meat = mix(centre, outline, _RIND) + (_THICKNESS + 0.06 * radius) * facing
    root = centre + _BONE * _RIND * radius * unit(_flattened(outline[::2] - centre, facing))
    root += (_THICKNESS + 0.12 * radius) * facing
    end = root + 0.3 * radius * facing
    end += 0.2 * (end - end.mean(axis=0))

    mesh = join(
        [
            _band(rind, meat, _RIND_COLOURS),
            _band(meat, np.repeat(root, 2, axis=0), _MEAT_COLOURS),
            _band(root, end, _BONE_COLOURS),
            _band(end, np.tile(end.mean(axis=0), (len(end), 1)), (_BONE_COLOURS[1], _MARROW)),
        ]
    )
    rim_weights = nearness @ edge_weights
    nearest = cdist(mesh.positions, np.vstack([rind, meat])).argmin(axis=1) % _SIDES
    on_bone = cdist(mesh.positions, np.vstack([root, end, end.mean(axis=0)])).min(axis=1) < 1e-6
    weights = mix(rim_weights[nearest], rim_weights.mean(axis=0), on_bone.astype(np.float64))
    return Part(mesh, mesh.smooth_normals(), weights, "meat")


def _outline(edge: Floats, facing: Floats) -> tuple[Floats, Floats]:
    """A polygon drawn around the edge, and how much each of its corners follows each point."""
    centre = edge.mean(axis=0)
    flat = _flattened(edge - centre, facing)
    first = unit(flat[np.linalg.norm(flat, axis=1).argmax()])
    angles = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)[:, None]
    spokes = np.cos(angles) * first + np.sin(angles) * np.cross(facing, first)

    # Each side touches the edge from outside, and each corner is where two sides meet.
    reach = (flat @ spokes.T).max(axis=0) + _OVERHANG
    sides = np.stack([spokes, np.roll(spokes, -1, axis=0), np.tile(facing, (_SIDES, 1))], axis=1)
    offsets = np.column_stack([reach, np.roll(reach, -1), np.zeros(_SIDES)])
    corners = np.linalg.solve(sides, offsets[..., None])[..., 0]

    nearness = cdist(corners, flat) ** -4.0
    nearness /= nearness.sum(axis=1, keepdims=True)
    return centre + corners + np.outer(nearness @ (edge - centre) @ facing, facing), nearness


def _flattened(vectors: Floats, normal: Floats) -> Floats:
    return np.asarray(vectors - np.outer(vectors @ normal, normal))


def _band(outer: Floats, inner: Floats, colours: tuple[Floats, Floats]) -> Mesh:
    """Points may repeat in the inner ring, which then has fewer sides."""
    band = loft([outer, inner], capped=False)
    return band.painted(np.repeat(colours, len(outer), axis=0)).welded()
