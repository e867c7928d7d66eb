"""Eyeballs, lids and brows. They are lofted rather than sculpted, to keep their edges crisp."""

from dataclasses import replace
from functools import partial

import numpy as np

from art.cast.fields import MIRROR, Y, Z, around, mix, smoothstep
from art.cast.head import Head
from art.cast.parts import Part, both_sides, rigid, spline, strand
from art.cast.sheet import Colouring
from art.mesh import Floats, Mesh, join, lathe, linear, sheet, unit

_EYEBALL_SIDES = 14
_LID_COLUMNS = np.array([-86.0, -58.0, -36.0, -17.0, 0.0, 17.0, 36.0, 58.0, 86.0])
_PUPIL = linear("#0a0708")
_LASH = linear("#1e100e")
_SWELLING = 0.016  # at its fullest, in head space
_BRUISE = linear("#5a2868")
_BRUISE_HIGHLIGHT = linear("#9a4a8c")

# A row of a lid: its elevation in degrees, its distance from the centre in radii, and its colour.
LidRow = tuple[float, float, Floats]


def eyes(head: Head, colouring: Colouring) -> list[Part]:
    """The right eye is the one that a beating shuts."""
    ball, lids = _eyeball(head), _lids(head, colouring)
    shut = [
        replace(lid.mirrored(), battered=swollen.mirrored())
        for lid, swollen in zip(lids, _swollen_lids(head), strict=True)
    ]
    lashes = [_lashes(head)] if head.face.eyes.lashes else []
    brows = [_brow(head, colouring, head.face.brows.cocked), _brow(head, colouring, 0.0).mirrored()]
    hidden = [_tucked_in(part.mirrored(), head) for part in lashes]
    glints = [_glint(head, "L"), _tucked_in(_glint(head, "R"), head)]
    return [*both_sides([ball]), *glints, *lids, *shut, *lashes, *hidden, *brows]


def eyeball_zone(sides: int, *rings: tuple[float, Floats]) -> Mesh:
    """A band of a unit ball that looks along +Z. A ring is its degrees from there, and a colour."""
    angles = np.radians([angle for angle, _ in rings])
    mesh = lathe(np.column_stack([np.sin(angles), np.cos(angles)]), sides)
    ring_of = np.abs(mesh.positions[:, 1:2] - np.cos(angles)).argmin(axis=1)
    return mesh.painted(np.array([colour for _, colour in rings])[ring_of]).turned(x=90)


def _eyeball(head: Head) -> Part:
    look = head.face.eyes
    iris, white = linear(look.iris), linear(look.white)
    rim, pupil = look.iris_angle, look.pupil_angle

    zone = partial(eyeball_zone, _EYEBALL_SIDES)
    coloured = zone((rim, 0.08 * iris), (rim - 4.5, 0.8 * iris), (pupil, 1.25 * iris))
    # Light gathers at the bottom of an iris.
    coloured = coloured.tinted(1 - 1.1 * coloured.positions[:, 1:2])
    sclera = zone((105, white * (0.7, 0.5, 0.48)), (62, 0.9 * white), (rim, white))
    ball = join([sclera, coloured, zone((pupil, _PUPIL), (0, _PUPIL))])
    placed = ball.scaled(look.radius).moved(head.eye)
    return replace(head.part(placed, "eye", rigid("eye.L"), unit(ball.positions)), shadowed=0.25)


def _glint(head: Head, side: str) -> Part:
    """Both glints lie on the same side of their pupils, as if from one lamp."""
    radius = head.face.eyes.radius
    spot = lathe([(0.15, 0.995), (0.0, 1.02)], 7).turned(x=82, y=-16).scaled(radius * 1.01)
    centre = head.eye if side == "L" else head.eye * MIRROR
    return replace(head.part(spot.moved(centre), "glint", rigid(f"eye.{side}")), shadowed=0.0)


def _lid(head: Head, rows: list[LidRow], joint: str, slant: float) -> Part:
    """A shell like a slice of melon, hinged on X. The rows run upwards."""
    elevations, radii, colours = (np.array(column) for column in zip(*rows, strict=True))
    across, up = np.radians(_LID_COLUMNS), np.radians(elevations)[:, None]
    coordinates = np.sin(across), np.cos(across) * np.sin(up), np.cos(across) * np.cos(up)
    grid = np.stack(np.broadcast_arrays(*coordinates), axis=-1) * radii[:, None, None]
    shell = sheet(grid).painted(np.repeat(colours, len(across), axis=0)).turned(z=slant)
    placed = shell.scaled(head.face.eyes.radius).moved(head.eye)
    return replace(head.part(placed, "skin", rigid(joint)), shadowed=0.2)


def _lids(head: Head, colouring: Colouring) -> list[Part]:
    look = head.face.eyes
    skin = 0.8 * mix(linear(colouring.skin), linear(colouring.flush), 0.25)
    paint = linear(look.shadow) if look.shadow else skin
    top, bottom, liner = look.upper_lid, -look.lower_lid, 11 if look.lashes else 7
    upper = [
        (top + 1, 0.97, _LASH),
        (top, 1.17, _LASH),
        (top + liner, 1.2, _LASH),
        (top + liner + 2, 1.18, paint),
        (top + 38, 1.18, 0.9 * paint),
        (top + 70, 1.17, 0.85 * paint),
        (top + 120, 1.14, 0.7 * skin),
    ]
    lower = [
        (bottom - 55, 1.1, skin),
        (bottom - 20, 1.13, skin),
        (bottom - 3, 1.08, 1.1 * skin),
        (bottom, 0.97, skin * (0.5, 0.3, 0.3)),
    ]
    return [_lid(head, upper, "lid.L", look.slant), _lid(head, lower, "head", look.slant)]


def _swollen_lids(head: Head) -> list[Part]:
    """Two plums that meet in a slit. They no longer blink. Rows give a share of the swelling."""
    upper = [
        (-9, 0.15, _LASH),
        (-8, 0.45, _LASH),
        (-1, 0.75, 0.6 * _BRUISE),
        (13, 1.0, _BRUISE_HIGHLIGHT),
        (38, 1.0, mix(_BRUISE, _BRUISE_HIGHLIGHT, 0.5)),
        (70, 0.75, _BRUISE),
        (120, 0.3, _BRUISE),
    ]
    lower = [
        (-95, 0.45, _BRUISE),
        (-52, 0.95, _BRUISE),
        (-22, 0.9, _BRUISE_HIGHLIGHT),
        (-7, 0.33, _LASH),
    ]
    swelling = _SWELLING / head.face.eyes.radius
    return [
        _lid(
            head, [(angle, 1 + swelling * puff, colour) for angle, puff, colour in rows], "head", -8
        )
        for rows in (upper, lower)
    ]


def _lashes(head: Head) -> Part:
    """A flick at the outer corner of the upper lid."""
    look = head.face.eyes
    edge = around([20, 45, 68, 78], look.upper_lid * np.array([1.1, 0.9, 0.62, 0.85]))
    path = spline(edge * np.array([[1.16], [1.2], [1.36], [1.75]]), 5)
    flick = strand(path * look.radius, look.radius * spline([0.05, 0.13, 0.12, 0.0], 5), Z, 0.7, 4)
    placed = flick.turned(z=look.slant).moved(head.eye).painted(_LASH)
    return head.part(placed, "hair", rigid("lid.L"))


def _tucked_in(part: Part, head: Head) -> Part:
    """The part, made to vanish inside the right eye when that swells."""
    centre = head.to_model(head.eye * MIRROR)
    shrunk = part.mesh.moved(-centre).scaled(0.2).moved(centre)
    return replace(part, battered=replace(part, mesh=shrunk))


def _brow(head: Head, colouring: Colouring, cocked: float) -> Part:
    brows = head.face.brows
    knots = spline(brows.path, 7)
    arch = cocked * np.sin(np.linspace(0.3, 2.4, len(knots)))
    path = head.on_face(knots[:, :2] + np.outer(arch, Y[:2]), 0.004)
    path[:, 2] = np.maximum(path[:, 2], path[0, 2] - 0.045)  # a tip may stand clear of the temple
    # A small extra ring rounds off the blunt end.
    path = np.vstack([path[0] - 0.5 * knots[0, 2] * unit(path[1] - path[0]), path])
    mesh = strand(path, np.r_[0.5 * knots[0, 2], knots[:, 2]], Z, 0.8, 5)
    light = 0.7 + 0.4 * smoothstep(-0.5, 1.0, mesh.smooth_normals()[:, 1:2])
    painted = mesh.painted(light * linear(brows.colour or colouring.hair))
    return replace(head.part(painted, "hair", rigid("brow.L")), shadowed=0.5)
