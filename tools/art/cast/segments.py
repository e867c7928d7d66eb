"""Shares a person's faces out among the segments, slicing them where a limb may come off."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from art.cast.body import Body
from art.cast.fields import Field, X, Y, folded, half_space, mix
from art.cast.parts import Part
from art.mesh import Floats, Mesh, unit
from art.skeleton import (
    BACK_OF_HAND,
    FOREARM_DIRECTION,
    JOINTS,
    PARENTS,
    SIDES,
    UPPER_ARM_DIRECTION,
)

_LIMBS = (("chest", "upper_arm", "forearm", "hand"), ("belly", "thigh", "shin", "foot"))
# Each segment that can come off, and the one that it hangs from, from the trunk outwards.
SEVERABLE = {"head": "chest"} | {
    f"{segment}.{side}": parent if parent == limb[0] else f"{parent}.{side}"
    for limb in _LIMBS
    for parent, segment in pairwise(limb)
    for side in SIDES
}
_SEGMENT_AT = {"root": "belly", "chest": "chest"} | {segment: segment for segment in SEVERABLE}

_LONGEST_SLIDE = 0.016  # a vertex this near a cut is moved onto it, which saves two slivers
_BLEND_LENGTH = 0.1  # roughly how far it takes a weight to go from 0 to 1
_NARROWEST_SLICED = 0.11  # a cuff or a band that is narrower comes off whole
_GARMENT_ROOM = 0.018  # between the trunk and the cut at the shoulder


@dataclass(frozen=True)
class _Cut:
    segment: str
    beyond: Callable[[Part], Floats]  # for each vertex, about how far past the cut it lies


def divided(parts: Sequence[Part], body: Body) -> list[Part]:
    """The parts with their `segments` named, so that each border is a smooth ring."""
    cuts = list(_cuts(body))
    return [_divided(part, cuts) for part in parts]


def by_weight(part: Part) -> Part:
    """With each face in the segment that has most of its weight: enough, if nothing comes off."""
    owners = np.array([_lineage(joint)[0] for joint in JOINTS])
    names = np.unique(owners)
    claims = part.weights[part.mesh.faces].sum(axis=1) @ (owners[:, None] == names)
    return replace(part, segments=names[claims.argmax(axis=1)])


def border_vertices(person: Part) -> NDArray[np.bool_]:
    """Those at a place that two segments share. Stripes have a vertex there for each colour."""
    _, places = np.unique(person.mesh.positions.round(6), axis=0, return_inverse=True)
    uses = np.zeros(len(places))
    for segment in np.unique(person.segments):
        uses[np.unique(places[person.mesh.faces[person.segments == segment]])] += 1
    return np.asarray(uses[places] > 1)


def _lineage(joint: str | None) -> list[str]:
    """The segment that a joint moves, and then each that carries that one."""
    if joint is None:
        return []
    return ([_SEGMENT_AT[joint]] if joint in _SEGMENT_AT else []) + _lineage(PARENTS[joint])


def _share(part: Part, segment: str) -> Floats:
    """How much of each vertex moves with a segment, or with those that it carries."""
    return np.asarray(part.weights @ [segment in _lineage(joint) for joint in JOINTS])


def _cuts(body: Body) -> Iterator[_Cut]:
    def cut(segment: str, plane: Field | None = None) -> _Cut:
        """Where a segment has half of the weight, or at a plane further down the limb."""

        def beyond(part: Part) -> Floats:
            share, points = _share(part, segment), part.mesh.positions
            if plane is None:
                return (share - 0.5) * _BLEND_LENGTH
            # The plane runs on through the trunk and the other limbs.
            on_limb = (share > 0.1) & (points[:, 0] * SIDES[segment[-1]] > 0)
            depths = plane(folded(points))
            return np.where(on_limb, depths, np.minimum(depths, -0.5 * _BLEND_LENGTH))

        return _Cut(segment, beyond)

    arm, knee, ankle = body.arm, body.joints["shin.L"], body.joints["foot.L"]
    planes = {
        "upper_arm": half_space(_armpit(body), UPPER_ARM_DIRECTION + 1.3 * X),
        "forearm": half_space(arm.elbow, UPPER_ARM_DIRECTION + FOREARM_DIRECTION),
        "hand": half_space(arm.wrist - 0.005 * FOREARM_DIRECTION, FOREARM_DIRECTION),
        "thigh": half_space(_crotch(body), 0.4 * X - Y),
        "shin": half_space(knee, -Y),
        "foot": half_space(ankle + 0.02 * Y, (0.0, -1.0, 0.35)),
    }
    for segment in SEVERABLE:
        yield cut(segment, planes.get(segment.partition(".")[0]))


def _armpit(body: Body) -> Floats:
    """The first point down the underside of the arm that is clear of the trunk."""
    arm = body.arm
    bone = np.linspace(arm.shoulder, (arm.shoulder + 2 * arm.elbow) / 3, 40)
    underside = bone - 1.1 * arm.radii[0] * BACK_OF_HAND
    clear = body.trunk(underside) > _GARMENT_ROOM
    return np.asarray(underside[clear.argmax() if clear.any() else -1])


def _crotch(body: Body) -> Floats:
    """Just below where the legs part."""
    return np.asarray(body.trunk.grown(0.03).trace(body.joints["shin.L"] * Y, Y)[0])


def _divided(part: Part, cuts: Sequence[_Cut]) -> Part:
    if part.on_head:
        return replace(part, segments=np.full(len(part.mesh.faces), "head"))
    if np.ptp(part.weights, axis=0).max() < 1e-6:  # a rigid thing goes with what moves it
        return by_weight(part)
    cuts = [] if part.hangs_free else cuts
    for cut in cuts:
        if _is_sliced(part, cut):
            part = _sliced(part, cut.beyond(part))
    above_waist = _share(part, "chest")[part.mesh.faces].mean(axis=1) > 0.5
    names = np.where(above_waist, "chest", "belly")
    for cut in cuts:
        depths = cut.beyond(part)[part.mesh.faces].mean(axis=1)
        past = depths > 0 if _is_sliced(part, cut) else depths.mean() > 0
        names = np.where(past, cut.segment, names)
    return replace(part, segments=names)


def _is_sliced(part: Part, cut: _Cut) -> bool:
    """Otherwise it goes whole to one side."""
    if part.battered:  # its faces must stay as they are
        return False
    if cut.segment == "head":
        return part.substance == "skin"
    return bool(np.ptp(cut.beyond(part)) > _NARROWEST_SLICED)


def _sliced(part: Part, depths: Floats) -> Part:
    """The same shape, with a vertex wherever an edge crosses depth 0."""
    mesh = part.mesh
    rows = np.hstack([mesh.positions, mesh.colours, part.normals, part.weights])
    depths = depths.copy()

    def crossing(start: int, end: int) -> Floats:
        return mix(rows[start], rows[end], depths[start] / (depths[start] - depths[end]))

    def slide(edge: tuple[int, int]) -> float:
        return math.dist(rows[edge[0], :3], crossing(*edge)[:3])

    edges = {edge for face in mesh.faces.tolist() for edge in permutations(face, 2)}
    crossed = sorted((start, end) for start, end in edges if depths[start] * depths[end] < 0)
    for start, end in sorted(crossed, key=slide):
        if depths[start] * depths[end] < 0 and slide((start, end)) < _LONGEST_SLIDE:
            rows[start], depths[start] = crossing(start, end), 0.0

    split = [edge for edge in crossed if edge[0] < edge[1] and depths[edge[0]] * depths[edge[1]]]
    middles = {frozenset(edge): len(rows) + index for index, edge in enumerate(split)}
    faces = [piece for face in mesh.faces.tolist() for piece in _pieces(face, middles)]
    extended = np.vstack([rows, *(crossing(*edge) for edge in split)])
    positions, colours, normals, weights = np.hsplit(extended, (3, 6, 9))
    sliced = Mesh(positions, np.array(faces), colours)
    return replace(part, mesh=sliced, normals=unit(normals), weights=weights)


def _pieces(face: Sequence[int], middles: dict[frozenset[int], int]) -> list[Sequence[int]]:
    """A face, split at each of its edges that has been given a middle."""
    for corner in range(3):
        start, end, apex = (face[(corner + step) % 3] for step in range(3))
        if middle := middles.get(frozenset((start, end))):
            return _pieces((start, middle, apex), middles) + _pieces((middle, end, apex), middles)
    return [face]
