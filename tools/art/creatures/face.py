"""Eyes and ears, in head space. They are lofted rather than sculpted, to keep their edges crisp."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.spatial.transform import Rotation

from art.cast.eyes import eyeball_zone
from art.cast.fields import MIRROR, Z, around, mix
from art.creatures.figure import Figure
from art.creatures.pieces import Piece, painted_by_ring
from art.creatures.sheet import Ears, Eyes, Substance
from art.mesh import Floats, Mesh, join, lathe, linear, loft, sheet, tube

_INK = linear("#120a0a")
_EYEBALL_SIDES = 12
_LID_COLUMNS = np.linspace(-88.0, 88.0, 8)
_GAZE = 0.55  # how far the pupils splay, relative to the lids
_EAR_SIDES = 16
_TEAR = {9: 0.95, 10: 0.35, 11: 0.95, 12: 0.62}  # what is left of the ear at these sides

# A row of a lid: its elevation, its distance in radii, and its colour.
_Row = tuple[float, float, Floats]


def lid_frame(look: Eyes) -> Rotation:
    """Of the left eye: its lids hinge on X, and open towards Z."""
    return Rotation.from_euler("zy", (look.slant, look.splay), degrees=True)


def eyes(figure: Figure) -> list[Piece]:
    look = figure.sheet.head.eyes
    frame, gaze = lid_frame(look).as_matrix(), _GAZE * look.splay
    upper, lower = (lid.transformed(frame) for lid in _lids(figure))

    def pair(
        mesh: Mesh, substance: Substance, joint: str, right: Mesh | None = None
    ) -> list[Piece]:
        left = mesh.scaled(look.radius).moved(figure.skull.eye)
        other = (right or mesh).scaled(look.radius * look.odd).moved(figure.skull.eye)
        weighting = figure.skeleton.rigid(joint)
        return [Piece(one, substance, weighting, 0.15) for one in (left, other.scaled(MIRROR))]

    # Both glints lie on the same side of their pupils, as if from one lamp.
    glint = lathe([(0.13, 1.0), (0.0, 1.025)], 6).turned(x=84)
    return [
        *pair(_eyeball(look).turned(y=gaze), "eye", "eye"),
        *pair(_cross().turned(y=-look.splay), "throat", "eye"),
        *pair(glint.turned(y=gaze - 13), "glint", "eye", glint.turned(y=gaze + 13)),
        *pair(upper, "skin", "lid"),
        *pair(lower, "skin", "head"),
    ]


def ears(figure: Figure) -> list[Piece]:
    shape = figure.sheet.head.ears
    if not shape:
        return []
    whole = _ear(figure, shape, {})
    return [_ear(figure, shape, _TEAR) if shape.torn else whole, whole.mirrored()]


def _eyeball(look: Eyes) -> Mesh:
    iris, white = linear(look.iris), linear(look.white)
    rim, pupil = look.iris_angle, look.pupil_angle

    zone = partial(eyeball_zone, _EYEBALL_SIDES)
    return join(
        [
            zone((180, white), (140, white), (100, 0.8 * white), (64, 0.9 * white), (rim, white)),
            zone((rim, 0.25 * iris), (pupil, 1.2 * iris)),
            zone((pupil, _INK), (0, _INK)),
        ]
    )


def _cross() -> Mesh:
    """On the back of the eyeball, which rolls over to show it at death."""
    stroke = tube(around(np.linspace(138, 222, 4)), 0.14, 4, up=Z, flatness=0.5).painted(_INK)
    return join(stroke.turned(z=angle) for angle in (-45, 45))


def _lids(figure: Figure) -> tuple[Mesh, Mesh]:
    look = figure.sheet.head.eyes
    colour, (top, bottom) = figure.palette(look.lid_colour), look.lids
    upper = [
        (top + 1, 0.95, _INK),
        (top, 1.15, _INK),
        (top + 9, 1.18, _INK),
        (top + 11, 1.16, colour),
        (top + 50, 1.16, colour),
        (top + 95, 1.16, colour),
        (top + 140, 1.16, colour),
        (top + 185, 1.12, colour),
    ]
    lower = [
        (-bottom - 100, 1.1, colour),
        (-bottom - 48, 1.12, colour),
        (-bottom - 5, 1.1, colour),
        (-bottom, 0.95, _INK),
    ]
    return _lid(upper), _lid(lower)


def _lid(rows: Sequence[_Row]) -> Mesh:
    """A shell like a slice of melon. The rows run upwards."""
    meridian = around(_LID_COLUMNS)
    grid = [
        radius * Rotation.from_euler("x", -angle, degrees=True).apply(meridian)
        for angle, radius, _ in rows
    ]
    return painted_by_ring(sheet(grid), np.array([colour for _, _, colour in rows]))


def _ear(figure: Figure, shape: Ears, tear: dict[int, float]) -> Piece:
    """A dish with a rolled rim, standing on the origin and hollow towards +Z."""
    back, inside = figure.palette(shape.back), figure.palette(shape.inside)
    rings = [  # a share of the outline, a depth in widths, and a colour
        (0.05, -0.27, back),
        (0.7, -0.19, back),
        (1.0, -0.02, back),
        (0.93, 0.06, mix(back, inside, 0.25)),
        (0.76, 0.02, inside),
        (0.5, -0.1, inside * (0.85, 0.6, 0.6)),
        (0.05, -0.15, inside * (0.5, 0.25, 0.27)),
    ]
    angles = np.linspace(0, 2 * np.pi, _EAR_SIDES, endpoint=False)
    up = -np.cos(angles)
    across = np.sin(angles) * (1 - 0.75 * shape.point * ((1 + up) / 2) ** 1.5)
    left = np.array([tear.get(side, 1.0) for side in range(_EAR_SIDES)])
    outline = np.column_stack([across, up, np.zeros(_EAR_SIDES)]) * left[:, None] / 2
    dish = loft([share * outline + np.outer(left, depth * Z) for share, depth, _ in rings])
    width, height = shape.size
    painted = painted_by_ring(dish, np.array([colour for _, _, colour in rings]))
    placed = painted.moved((0, 0.4, 0.08)).scaled((width, height, width)).turned(*shape.turn)
    return Piece(placed.moved(shape.at), "skin", figure.skeleton.rigid("ear"), 0.6)
