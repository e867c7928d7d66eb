"""Lips, and the throat, teeth and tongue that show when the jaw drops."""

from dataclasses import replace

import numpy as np

from art.cast.fields import Field, Y, Z, half_space, mix, prism
from art.cast.head import Head
from art.cast.parts import Part, rigid
from art.mesh import Floats, Mesh, ellipsoid, join, linear, loft, sheet

_AROUND = np.radians(np.arange(9, 360, 18))  # no vertex lies on the line where the lips part
_THROAT = linear("#2a080c")
_TONGUE = linear("#c04c56")
_GOLD = linear("#f0b830")
_TOOTH_DEPTH = 0.006  # of a tooth's front, behind the skin


def mouth(head: Head, skin_colour: Floats) -> list[Part]:
    return [_lips(head, skin_colour), _throat(head), _tongue(head), *_teeth(head)]


def opening(head: Head) -> Field:
    """The hole in the face that the lips line, in head space."""
    return prism(_outline(head, 0.55)).within(half_space(0.03 * Z, -Z))


def _outline(head: Head, spread: float) -> Floats:
    """x and y around the mouth, from the lips' inner edge at 0 to their outer edge at 1."""
    shape = head.face.mouth
    across, up = np.cos(_AROUND), np.sin(_AROUND)
    thickness = np.where(up > 0, *shape.lips)
    bow = 1 - 0.25 * (up > 0.98)
    x = across * (shape.half_width + spread * 0.006)
    rise = np.sign(up) * np.abs(up) ** 0.7 * shape.gape + spread * up * thickness * bow
    return np.column_stack([x, head.mouth_line(x) + rise + spread * 0.002 * np.sign(up)])


def _lips(head: Head, skin_colour: Floats) -> Part:
    shape = head.face.mouth
    up = np.sin(_AROUND)
    pout = np.where(up > 0, *shape.lips) * (0.3 + 0.7 * np.abs(up))
    colour = linear(shape.colour)
    rows = [
        (1.25, np.full_like(pout, -0.003), mix(skin_colour, colour, 0.5)),
        (0.9, 0.001 + 0.38 * pout, colour),
        (0.4, 0.001 + 0.55 * pout, 1.1 * colour),
        (0.03, 0.2 * pout, 0.75 * colour),
        (0.0, np.full_like(pout, -0.005), 0.25 * colour),
    ]
    rings = [head.on_face(_outline(head, spread), lift) for spread, lift, _ in rows]
    colours = np.repeat([colour for _, _, colour in rows], len(_AROUND), axis=0)
    lips = loft(rings, capped=False).painted(colours)
    return replace(head.part(lips, "skin", head.face_weights), shadowed=0.45)


def _throat(head: Head) -> Part:
    """A dark bag behind the lips."""
    lips = head.on_face(_outline(head, 0.0), -0.005)
    middle = lips.mean(axis=0)
    roomy = head.on_face(_outline(head, 0.8), -0.026)
    back = middle + (lips - middle) * (0.4, 0.6, 0.0) - 0.06 * Z
    bag = loft([lips, roomy, back])
    behind_lips = (bag.faces >= len(lips)).any(axis=1)
    painted = bag.keeping(behind_lips).painted(_THROAT)
    return replace(head.part(painted, "throat", head.face_weights), shadowed=0.0)


def _tongue(head: Head) -> Part:
    shape = head.face.mouth
    centre = head.on_face([(0.0, shape.height - shape.gape - 0.004)], -0.038)[0]
    tongue = ellipsoid((0.6 * shape.half_width, 0.011, 0.026), 7, 4)
    painted = tongue.painted(mix(_THROAT, _TONGUE, 0.45 + tongue.positions[:, 2] / 0.05))
    return replace(head.part(painted.moved(centre), "tooth", rigid("jaw")), shadowed=0.0)


def _teeth(head: Head) -> list[Part]:
    """A beating knocks a front tooth from each row. A black one is left, to make the gap plain."""
    shape = head.face.mouth
    enamel = linear(shape.tooth_colour)
    upper = [_tooth(head, index, 1.0).tinted(enamel) for index in range(shape.teeth)]
    lower = [_tooth(head, index, -1.0).tinted(0.85 * enamel) for index in range(shape.teeth)]
    if shape.gold_tooth is not None:
        upper[shape.gold_tooth] = upper[shape.gold_tooth].tinted(_GOLD)

    def row(teeth: list[Mesh], joint: str) -> Part:
        return replace(head.part(join(teeth), "tooth", rigid(joint)), shadowed=0.15)

    def gapped(teeth: list[Mesh], joint: str) -> Part:
        lost = shape.teeth // 2
        gone = teeth[lost].moved(-0.004 * Z).painted(0.3 * _THROAT)
        return replace(
            row(teeth, joint), battered=row([*teeth[:lost], gone, *teeth[lost + 1 :]], joint)
        )

    return [gapped(upper, "head"), gapped(lower, "jaw")]


def _tooth(head: Head, index: int, upward: float) -> Mesh:
    """A chisel that stands on the line of the bite: only its front and its edge are ever seen."""
    shape = head.face.mouth
    pitch = 1.84 * shape.half_width / shape.teeth
    middle = (index + 0.5 - shape.teeth / 2) * pitch
    x = middle + pitch * np.array([-0.49, -0.3, 0.3, 0.49])
    bite = head.mouth_line(x) - shape.bite * shape.gape * (1 - (x / shape.half_width) ** 2)
    depth = _TOOTH_DEPTH + np.array([0.0014, 0.0, 0.0, 0.0014]) + (0.002 if upward < 0 else 0.0)
    edge = head.on_face(np.column_stack([x, bite]), -depth)
    edge[[0, -1]] += 0.0014 * upward * Y
    length = shape.gape * (1 + upward * shape.bite) + 0.009
    root = head.on_face(edge[:, :2] + (0.0, upward * length), -depth)
    rows = np.array([edge - 0.005 * Z, edge, root])
    tooth = sheet(rows).painted(np.tile([[0.72], [1.0], [1.0], [0.72]], (3, 1)))
    return tooth if upward > 0 else tooth.flipped()
