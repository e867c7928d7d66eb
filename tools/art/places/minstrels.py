"""The musicians' stand across a corner, with their instruments, and the dance floor before it."""

import itertools

import numpy as np

from art.mesh import ellipsoid, lathe, sheet, tube
from art.places import finishes, lamps, signs
from art.places.carpentry import beam, board, boarding, uneven
from art.places.finishes import BRASS, GOLD_CLOTH, INK, MAHOGANY, OAK, PAINT, RED_CLOTH
from art.places.kit import Kit
from art.places.shapes import arc, curve, lifted, oval, patch, rectangle, ribbon, slab, spaced, star
from art.places.shell import HEIGHT

STAND_HEIGHT = 0.55  # too high for a walker to step on
_HALF_WIDTH = 2.0  # and as deep, to the corner
_CURTAIN_Z, _CURTAIN_HALF_WIDTH = -1.1, 0.95
_DANCERS_APART = 1.3
_SPRUCE = finishes.GLAZE.dyed("#d8964a")


def stand(kit: Kit) -> None:
    """The origin is on the floor, in the middle of its front."""
    half, top = _HALF_WIDTH, kit.at(y=STAND_HEIGHT)
    for left, right in uneven(kit, -half, half, 0.33):
        board(top.facing_up(), finishes.FLOORBOARD, left, right, spaced(0, -_CURTAIN_Z + 0.2, 0.6))
    boarding(kit, finishes.WAINSCOT, -half, half, STAND_HEIGHT - 0.05)
    for y in (0.05, STAND_HEIGHT - 0.045):
        beam(kit, MAHOGANY, (-half, y, -0.02), (half, y, -0.02), 0.1, 0.08)
    for x in spaced(-1.4, 1.4, 0.7):
        kit.at(x, 0.28, 0.004, roll=90).add(finishes.GOLD_PAINT, patch(star(0.11, 0.045, 5)))
    for x in (-1.55, -0.5, 0.5, 1.55):
        lamps.candle(top.at(x, 0, -0.1), 0.1)
    _curtain(top.at(z=_CURTAIN_Z))
    _valance(kit.at(y=HEIGHT - 0.16))
    _drum(top.at(-0.85, 0, -0.55))
    _bass(top.at(0.75, 0, -0.6, turn=-20, pitch=-14))
    _lute(top.at(-0.1, 0, -0.78, pitch=-18, roll=-8))
    kit.collider((-half, 0, -half), (half, STAND_HEIGHT, 0.01))
    kit.collider((-half, 0, -half), (half, HEIGHT, _CURTAIN_Z))


def dance_floor(kit: Kit) -> None:
    """Painted squares, much worn, with two couples on them."""
    side, level = 0.52, kit.facing_up(0.001)
    for column, row in itertools.product(range(-2, 3), repeat=2):
        colour = "#c4a878" if (column + row) % 2 else "#8a4638"
        square = patch(rectangle(side - 0.02, side - 0.02))
        level.at(column * side, row * side).add(finishes.FLOORBOARD.dyed(colour), square)
    half = _DANCERS_APART / 2
    for z, x in itertools.product((-half, half), repeat=2):
        kit.at(x, 0, z, turn=90 if x < 0 else -90).mark("spot", "dance")


def _curtain(kit: Kit) -> None:
    xs = np.linspace(-_CURTAIN_HALF_WIDTH, _CURTAIN_HALF_WIDTH, 21)
    folds = np.resize([-0.04, 0.04], len(xs))
    rows = [
        np.column_stack([xs, np.full_like(xs, y), folds])
        for y in spaced(0, HEIGHT - STAND_HEIGHT, 1.0)
    ]
    kit.add(RED_CLOTH, sheet(rows).painted(np.tile(0.8 + 6 * folds, len(rows))[:, None]))


def _valance(kit: Kit) -> None:
    """Scallops that hang from the ceiling, and the one thing the band asks."""
    for index, x in enumerate(spaced(0.2 - _HALF_WIDTH, _HALF_WIDTH - 0.2, 0.4)):
        scallop = [(0.2, 0.16), (-0.2, 0.16), *(arc(0.2, 180, 360, 6) - np.array([0, 0.3]))]
        kit.at(x).add(GOLD_CLOTH if index % 2 else RED_CLOTH, patch(scallop))
    signs.placard(kit.at(0, -0.85, _CURTAIN_Z + 0.06, roll=4), "SPARE THE BAND", 0.085)


def _drum(kit: Kit) -> None:
    radius, height = 0.27, 0.5
    kit.add(PAINT.dyed("#35617f"), lathe([(radius, 0), (radius, height)], 10))
    kit.add(finishes.PAPER, lathe([(radius, height), (0, height)], 10))
    for y in (0, height - 0.05):
        rim = [(radius + 0.015, y), (radius + 0.015, y + 0.06), (radius - 0.01, y + 0.06)]
        kit.add(finishes.RED_PAINT, lathe(rim, 10))
    x, z = oval(2 * radius + 0.02, 2 * radius + 0.02, 16).T
    lacing = np.column_stack([x, np.resize([0.06, height - 0.05], len(x)), z])
    for cord in zip(lacing, np.roll(lacing, 1, axis=0), strict=True):
        kit.add(finishes.LINEN, tube(cord, 0.008, 3, capped=False))
    kit.collider((-0.24, 0, -0.24), (0.24, height, 0.24))


def _bass(kit: Kit) -> None:
    for y, width, height, depth in ((0.42, 0.68, 0.66, 0.2), (0.88, 0.52, 0.5, 0.198)):
        kit.at(0, y, -0.1).add(_SPRUCE.dyed("#b4602e"), slab(oval(width, height), depth, 0.03))
    kit.add(BRASS, lathe([(0.008, 0), (0.02, 0.12)], 4))
    for side in (-1, 1):
        hole = curve([(0.17, 0.35), (0.12, 0.42), (0.13, 0.56), (0.09, 0.63)], 5) * (side, 1)
        kit.at(z=0.102).add(INK, ribbon(hole, 0.025))
    _strung_neck(kit.at(z=0.1), 0.3, 0.75, 1.6)
    kit.collider((-0.3, 0, -0.1), (0.3, 1.1, 0.1))


def _lute(kit: Kit) -> None:
    bowl = ellipsoid((0.2, 0.27, 0.14), 10, 6)
    kit.add(
        _SPRUCE, bowl.warped(lambda points: np.minimum(points, (1, 1, 0.02))).moved((0, 0.27, 0))
    )
    kit.at(0, 0.33, 0.022).add(INK, patch(oval(0.11, 0.11, 8)))
    _strung_neck(kit.at(z=0.02), 0.13, 0.46, 0.85)


def _strung_neck(kit: Kit, bridge: float, heel: float, nut: float) -> None:
    """Each is a height."""
    beam(kit, OAK.dyed("#4a3028"), (0, heel, -0.01), (0, nut, -0.01), 0.07, 0.05)
    kit.add(MAHOGANY, ellipsoid((0.045, 0.08, 0.05), 6, 4).moved((0, nut + 0.05, -0.02)))
    kit.add(BRASS, tube(lifted([(-0.09, nut + 0.04), (0.09, nut + 0.04)], -0.02), 0.012, 4))
    kit.at(z=0.005).add(INK, ribbon([(-0.06, bridge), (0.06, bridge)], 0.03))
    for x in (-0.02, 0, 0.02):
        kit.at(z=0.022).add(PAINT, ribbon([(2 * x, bridge), (x, nut)], 0.005))
