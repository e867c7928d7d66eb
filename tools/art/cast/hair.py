"""The sculpted masses of hair: on the scalp and on the jaw. Loose locks are ornaments."""

import numpy as np

from art.cast.face_sheet import Beard, Pair, Scalp
from art.cast.fields import (
    Field,
    Y,
    Z,
    half_space,
    knotted,
    lengths,
    ovoid,
    prism,
    smoothstep,
    union,
)
from art.cast.head import BOUNDS, Head
from art.cast.parts import Part, rigid, spline
from art.cast.sculpt import sculpt, surface_normals
from art.mesh import Floats

_CELL = 0.0045
_SCALP_TRIANGLES = 380
_DEGREE = 0.002  # the length of one degree around the skull
_COMB_MARKS = 22  # around the head


def hair(head: Head, colour: Floats) -> list[Part]:
    face, masses = head.face, []
    if face.scalp:
        masses.append((_scalp(head, face.scalp), _SCALP_TRIANGLES, rigid("head")))
    if face.beard:
        masses.append((_beard(head, face.beard), face.beard.triangles, head.face_weights))

    parts = []
    for solid, triangles, rig in masses:
        mesh = sculpt(solid, BOUNDS, _CELL, triangles, keep=head.skull.grown(-0.004).inverted())
        normals = surface_normals(mesh, solid, _CELL)
        parts.append(head.part(mesh.painted(sheen(normals) * colour), "hair", rig, normals))
    return parts


def covering(head: Head) -> list[Field]:
    """The solids, in model space, that hide the skin."""
    face = head.face
    scalp = [_scalp(head, face.scalp)] if face.scalp else []
    beard = [_beard(head, face.beard)] if face.beard else []
    helm = [above(face.helm.edge).grown(-0.015).within(head.skull.grown(0.02))] if face.helm else []
    return [head.in_model(solid.grown(-0.01)) for solid in scalp + beard + helm]


def sheen(normals: Floats) -> Floats:
    """Hair is painted lighter where it faces up and forward."""
    return 0.7 + 0.5 * smoothstep(-0.6, 0.9, normals @ (0.7 * Y + 0.4 * Z))[:, None]


def _azimuths(points: Floats) -> Floats:
    return np.asarray(np.degrees(np.abs(np.arctan2(points[:, 0], points[:, 2]))))


def above(line: tuple[Pair, ...]) -> Field:
    """What lies above a line around the head, which runs on level beyond its ends."""
    corners = np.multiply(line, (_DEGREE, 1))
    unrolled = prism([(-1, 1), (-1, corners[0, 1]), *corners, (1, corners[-1, 1]), (1, 1)])
    return Field(
        lambda points: unrolled(np.column_stack([_azimuths(points) * _DEGREE, points[:, 1:]]))
    )


def _scalp(head: Head, scalp: Scalp) -> Field:
    def combed(points: Floats) -> Floats:
        marks = np.abs(np.sin(np.radians(_azimuths(points)) * _COMB_MARKS / 2))
        return np.asarray(0.006 * marks * smoothstep(0.02, 0.09, lengths(points[:, ::2])))

    cap = head.skull.grown(scalp.thickness).embossed(combed).within(above(scalp.hairline), 0.018)
    return cap.within(half_space(scalp.bald_above * Y, Y), 0.026)


def _beard(head: Head, beard: Beard) -> Field:
    mass = head.skull.grown(beard.thickness).without(above(beard.cheek_line), 0.016)
    mass = mass.within(half_space(0.01 * Z, -Z), 0.016)
    if beard.locks:
        mass = mass.blend(union(knotted(spline(lock, 7)) for lock in beard.locks), 0.012)
    mouth = head.face.mouth
    lips = head.on_face([(0.0, mouth.height)])[0]
    clearing = ovoid(lips, (mouth.half_width + 0.012, mouth.gape + mouth.lips[1] + 0.008, 0.075))
    return mass.without(clearing, 0.012).mirrored()
