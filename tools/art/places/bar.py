"""The counter, and the shelves and kegs on the wall behind it."""

import numpy as np

from art.mesh import ellipsoid, lathe, sheet, tube
from art.places import finishes, lamps, neglect, signs, stores, tableware
from art.places.carpentry import beam, block, boarding
from art.places.finishes import BRASS, MAHOGANY, OAK, TIMBER
from art.places.kit import Kit
from art.places.shapes import curve, rectangle, slab, stud

COUNTER_HEIGHT = 1.05
_HALF_LENGTH, _HALF_DEPTH = 3.0, 0.33
_CUPBOARD_HEIGHT, _CUPBOARD_DEPTH = 0.92, 0.36
_SHELVES = (1.38, 1.86, 2.34)
_ALCOVE = 0.95  # half the width between the two sets of shelves
_SHELVES_END, _SHELVES_TOP, _KEGS_TOP = 2.22, 2.8, 1.6
_STANDING_OFF = _HALF_DEPTH + 0.5


def counter(kit: Kit) -> None:
    length, depth = _HALF_LENGTH - 0.1, _HALF_DEPTH - 0.09
    _panelled_side(kit.at(z=depth), length, 7)
    _panelled_side(kit.at(length, turn=90), depth, 1)
    _panelled_side(kit.at(-length, turn=-90), depth, 1)
    boarding(kit.at(z=-depth, turn=180), finishes.PANELLING, -length, length, COUNTER_HEIGHT - 0.05)
    y = COUNTER_HEIGHT - 0.05
    for z in (-_HALF_DEPTH / 2, _HALF_DEPTH / 2):
        beam(kit, OAK, (-_HALF_LENGTH, y, z), (_HALF_LENGTH, y, z), 0.1, _HALF_DEPTH + 0.012)
    rail = [
        (-length, 0.2, depth),
        (0.08 - length, 0.2, depth + 0.14),
        (0.3 - length, 0.2, depth + 0.15),
    ]
    kit.add(BRASS, tube([*rail, *np.array(rail[::-1]) * (-1, 1, 1)], 0.024, 6, capped=False))

    top = kit.at(y=COUNTER_HEIGHT)
    _taps(top.at(-0.35, 0, -0.17))
    tableware.cheese_and_bread(top.at(2.25, 0, -0.18))
    for x in (-2.78, 0.6):
        lamps.candlestick(top.at(x, 0, -0.2))
    _towel(top.at(0.75, 0, _HALF_DEPTH))
    for x in (-1.9, -0.3, 1.45):
        neglect.mug_rings(top.at(x, 0, 0.14))
    kit.collider((-length, 0, -depth), (length, y, depth + 0.015))
    corner = (_HALF_LENGTH, COUNTER_HEIGHT, _HALF_DEPTH)
    kit.collider((-_HALF_LENGTH, COUNTER_HEIGHT - 0.1, -_HALF_DEPTH), corner)
    for x in (-1.2, 1.2, -2.4, 2.4, 0):
        kit.at(x, 0, _STANDING_OFF, turn=180).mark("spot", "bar")
    for x in (-1.1, 1.1):
        kit.at(x, 0, -_STANDING_OFF - 0.1).mark("spot", "serve")
    for x in (0, -2.2, 2.2):
        kit.at(x, 0, -_STANDING_OFF, turn=90 if x < 1 else -90).mark("spot", "behind_bar")


def back_bar(kit: Kit) -> None:
    front = kit.at(z=_CUPBOARD_DEPTH - 0.01)
    boarding(front, finishes.PANELLING, -_HALF_LENGTH, _HALF_LENGTH, _CUPBOARD_HEIGHT - 0.04)
    y, z = _CUPBOARD_HEIGHT - 0.04, _CUPBOARD_DEPTH / 2
    beam(kit, OAK, (-_HALF_LENGTH, y, z), (_HALF_LENGTH, y, z), 0.08, _CUPBOARD_DEPTH + 0.04)
    for side in (-1, 1):
        end = kit.at(side * _HALF_LENGTH, 0, z, turn=side * 90)
        boarding(end, finishes.PANELLING, -z, z, y)
        shelves = kit.at(side * (_ALCOVE + _SHELVES_END) / 2)
        _shelves(shelves, (_SHELVES_END - _ALCOVE) / 2)
        stores.keg(kit.at(side * 0.44, _CUPBOARD_HEIGHT + 0.42, 0.36, scale=1.05))
        stores.keg(kit.at(side * 2.66, _CUPBOARD_HEIGHT + 0.32, 0.36, scale=0.8))
    signs.house_sign(kit.at(0, 2.42, 0.14))
    kit.collider((-_HALF_LENGTH, 0, 0), (_HALF_LENGTH, _KEGS_TOP, _CUPBOARD_DEPTH))


def _panelled_side(kit: Kit, half_length: float, panels: int) -> None:
    height = COUNTER_HEIGHT - 0.08
    boarding(kit, finishes.PANELLING.dyed("#7a3f2c"), -half_length, half_length, height)
    for y, width in ((0.08, 0.18), (height - 0.05, 0.13)):
        beam(kit, MAHOGANY, (-half_length, y, 0.01), (half_length, y, 0.01), width, 0.07)
    if panels == 1:
        return
    stiles = np.linspace(-half_length, half_length, panels + 1)
    for x in stiles:
        beam(kit, MAHOGANY, (x, 0, 0), (x, height, 0), 0.15, 0.14)
        kit.add(BRASS, *(stud(0.028, 6).moved((x, y, 0.068)) for y in (0.38, 0.85)))
    for x in (stiles[1:] + stiles[:-1]) / 2:
        lozenge = rectangle(0.26, 0.26) @ np.array([(0.9, 0.8), (-0.9, 0.8)])
        kit.at(x, 0.52).add(OAK, slab(lozenge, 0.025, 0.025))


def _taps(kit: Kit) -> None:
    block(kit, MAHOGANY, (0, 0.025, 0), (0.7, 0.05, 0.17))
    for x, colour in ((-0.22, "#c23a30"), (0, "#f0e2c0"), (0.22, "#2f7a58")):
        tap = kit.at(x, 0.05)
        column = lathe([(0.05, 0), (0.026, 0.04), (0.026, 0.17), (0.042, 0.2), (0.015, 0.25)], 7)
        tap.add(BRASS, column)
        tap.add(BRASS, tube(curve([(0, 0.18, 0), (0, 0.19, -0.09), (0, 0.12, -0.13)], 4), 0.015, 5))
        handle = tap.at(y=0.24, pitch=kit.jitter(14))
        handle.add(finishes.GLAZE.dyed(colour), lathe([(0.012, 0), (0.032, 0.13), (0.02, 0.17)], 7))
        handle.add(BRASS, ellipsoid(0.024, 6, 3).moved((0, 0.18, 0)))


def _towel(kit: Kit) -> None:
    """Draped over the counter's front edge, which is at the origin."""
    drape = np.array([(-0.3, 0.025), (-0.03, 0.018), (0.007, 0), (0.007, -0.24)])
    stripes = (-0.14, -0.1, -0.07, 0.07, 0.1, 0.14)
    for index in range(len(stripes) - 1):
        rows = [
            [(x + 0.1 * z, y + 0.15 * x * (y < -0.1), z) for x in stripes[index : index + 2]]
            for y, z in drape
        ]
        kit.add(finishes.RED_CLOTH if index % 2 else finishes.LINEN, sheet(rows))


def _shelves(kit: Kit, half_width: float) -> None:
    depth = _CUPBOARD_DEPTH - 0.06
    backing = kit.at(0, _CUPBOARD_HEIGHT, 0.09)
    boarding(backing, finishes.WAINSCOT, -half_width, half_width, _SHELVES_TOP - _CUPBOARD_HEIGHT)
    for x in (-half_width, half_width):
        z = depth / 2 + 0.04
        beam(kit, TIMBER, (x, 0, z), (x, _SHELVES_TOP, z), 0.09, depth + 0.08)
    crown = half_width + 0.12
    beam(kit, TIMBER, (-crown, 2.82, 0.2), (crown, 2.82, 0.2), 0.13, 0.42, bow=(0, 0.05, 0))
    for y in _SHELVES:
        shelf = kit.at(0, y, 0.22, roll=kit.jitter(1))
        beam(shelf, OAK, (-half_width, -0.03, 0), (half_width, -0.03, 0), 0.06, 0.26)
        tableware.bottle_row(shelf.at(z=0.02), 0.15 - half_width, half_width - 0.15)
    for x in (-0.42, -0.22, 0.05, 0.4):
        tableware.tankard(kit.at(x, _CUPBOARD_HEIGHT, 0.26, turn=kit.jitter(50), scale=1.15))
    kit.collider((-half_width, _KEGS_TOP, 0), (half_width, _SHELVES_TOP, _CUPBOARD_DEPTH))
