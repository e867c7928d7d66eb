"""Fixed tables, with the places where people stand at them and hide under them."""

import itertools

import numpy as np

from art.mesh import lathe, tube
from art.places import finishes, lamps, neglect, stores, tableware
from art.places.carpentry import beam, block, planked_disc, uneven
from art.places.finishes import INK, JOINTED_OAK, PAINT, PAPER, RED_PAINT, TIMBER
from art.places.kit import Kit
from art.places.shapes import curve, oval, patch, rectangle, ribbon, star
from art.places.signs import paint

TABLE_HEIGHT = 0.8
TALL_TABLE_HEIGHT = 0.92  # a patron on all fours fits beneath
_TOP = 0.08
_TALL_HALF_WIDTH, _TALL_HALF_LENGTH, _LEG = 0.55, 0.7, 0.11
_DICE_RADIUS, _CASK_TOP_RADIUS = 0.62, 0.5
_STANDING_OFF = 0.5  # from a table's edge


def tall_table(kit: Kit) -> None:
    """Its -Z end stands against something, and whoever hides beneath looks out of the other."""
    x, z, underside = _TALL_HALF_WIDTH, _TALL_HALF_LENGTH, TALL_TABLE_HEIGHT - _TOP
    for left, right in uneven(kit, -x, x, 0.28):
        middle, y = (left + right) / 2, underside + _TOP / 2
        near, far = ((middle, y, end + kit.jitter(0.015)) for end in (-z, z))
        beam(kit, JOINTED_OAK, near, far, _TOP, right - left + 0.004)
    kit.collider((-x, underside, -z), (x, TALL_TABLE_HEIGHT, z))
    inset = _LEG / 2 + 0.03
    for across, along in itertools.product((inset - x, x - inset), (inset - z, z - inset)):
        leg = kit.at(across, 0, along)
        beam(leg, TIMBER, (0, -0.02, 0), (0, underside + 0.02, 0), _LEG, _LEG)
        leg.collider((-_LEG / 2, 0, -_LEG / 2), (_LEG / 2, underside, _LEG / 2))
    for across in (inset - x, x - inset):
        y = underside - 0.04
        beam(kit, TIMBER, (across, y, inset - z), (across, y, z - inset), 0.1, 0.05)
    top = kit.at(y=TALL_TABLE_HEIGHT)
    lamps.candlestick(top.at(0.1, 0, -0.5))
    tableware.jug(top.at(-0.2, 0, -0.52, turn=kit.jitter(90)))
    neglect.mug_rings(top.at(0, 0, 0.1))
    kit.at(z=0.12).mark("spot", "under_table")


def drinkers_table(kit: Kit) -> None:
    """A tall table out in the room, with a drinker on each side."""
    tall_table(kit)
    _stand_round(kit, "table", _TALL_HALF_WIDTH, (90, 270))


def cask_table(kit: Kit) -> None:
    top = _board_on_cask(kit, _CASK_TOP_RADIUS, TALL_TABLE_HEIGHT)
    lamps.candlestick(top.at(0, 0, -0.25))
    neglect.mug_rings(top.at(0, 0, 0.05))
    _stand_round(kit, "table", _CASK_TOP_RADIUS, (70, 290))


def dice_table(kit: Kit) -> None:
    """The stakes lie between the players, clear of the baize."""
    top = _board_on_cask(kit, _DICE_RADIUS, TABLE_HEIGHT)
    top.facing_up(0.003).add(finishes.GOLD_CLOTH, patch(oval(0.88, 0.88, 16)))
    top.facing_up(0.005).add(finishes.GREEN_CLOTH, patch(oval(0.82, 0.82, 16)))
    for turn, coins in ((50, 5), (58, 2), (67, 1), (185, 3), (193, 6)):
        height = 0.009 * coins
        stack = lathe([(0.026, 0), (0.026, height), (0, height)], 7)
        top.at(turn=turn).at(z=0.52).add(finishes.BRASS, stack)
    lamps.candlestick(top.at(turn=168).at(z=0.52))
    _stand_round(kit, "dice", _DICE_RADIUS, (0, 120, 240))


def map_table(kit: Kit) -> None:
    top = _trestle_table(kit, 1.5, 0.85)
    lamps.candlestick(top.at(-0.6, 0, -0.26))
    chart = top.at(0.02, 0.002, -0.03, turn=5)
    for x in (-0.49, 0.49):
        chart.add(PAPER, tube([(x, 0.028, -0.31), (x, 0.028, 0.31)], 0.028, 7))
    _chart(chart.facing_up())
    dagger = chart.at(0.22, 0, -0.08, roll=-12, pitch=8)
    blade = lathe([(0, -0.02), (0.024, 0.07), (0.024, 0.17)], 4).scaled((1, 1, 0.25))
    dagger.add(finishes.PEWTER, blade)
    dagger.add(finishes.BRASS, tube([(-0.055, 0.17, 0), (0.055, 0.17, 0)], 0.012, 4))
    dagger.add(RED_PAINT, lathe([(0.013, 0.17), (0.015, 0.26), (0.024, 0.275), (0, 0.295)], 5))


def _stand_round(kit: Kit, spot: str, edge: float, bearings: tuple[float, ...]) -> None:
    for bearing in bearings:
        kit.at(turn=bearing).at(z=edge + _STANDING_OFF, turn=180).mark("spot", spot)


def _board_on_cask(kit: Kit, radius: float, height: float) -> Kit:
    """Returns the frame of its top."""
    underside = height - _TOP
    stores.barrel(kit.at(scale=underside / stores.BARREL_HEIGHT))
    planked_disc(kit.at(turn=kit.jitter(90)).facing_up(underside), JOINTED_OAK, radius, 5, _TOP)
    kit.disc_collider(radius, underside, height)
    return kit.at(y=height)


def _trestle_table(kit: Kit, length: float, width: float) -> Kit:
    """Returns the frame of its top."""
    half, y = length / 2, TABLE_HEIGHT - _TOP / 2
    for near, far in uneven(kit, -width / 2, width / 2, 0.28):
        z = (near + far) / 2
        left, right = ((end + kit.jitter(0.02), y, z) for end in (-half, half))
        beam(kit, JOINTED_OAK, left, right, _TOP, far - near + 0.004)
    for x in (0.25 - half, half - 0.25):
        trestle = kit.at(x, turn=90)
        block(trestle, TIMBER, (0, TABLE_HEIGHT - _TOP - 0.04, 0), (width - 0.08, 0.09, 0.12))
        for side in (-1, 1):
            foot, head = (side * 0.34, -0.03, 0), (-side * 0.28, 0.7, 0)
            beam(trestle.at(z=0.02 * side), TIMBER, foot, head, 0.12, 0.08)
    beam(kit, TIMBER, (0.12 - half, 0.37, 0), (half - 0.12, 0.37, 0), 0.08, 0.07)
    kit.collider((-half, 0, -width / 2), (half, TABLE_HEIGHT, width / 2))
    return kit.at(y=TABLE_HEIGHT)


def _chart(kit: Kit) -> None:
    paint(kit, PAPER, rectangle(0.98, 0.6), 0)
    paint(kit, PAINT.dyed("#86b0ac"), rectangle(0.86, 0.52), 1)
    for x, y, width, height in ((-0.17, 0.0, 0.42, 0.38), (0.23, 0.09, 0.26, 0.22)):
        coast = oval(width, height, 14) * kit.rng.uniform(0.7, 1.1, (14, 1))
        paint(kit, PAPER, coast, 2, x, y)
        paint(kit, PAINT.dyed("#93a858"), 0.75 * coast, 3, x, y)
    for x, y in ((-0.22, 0.04), (-0.16, 0.06), (-0.11, 0.02)):
        paint(kit, PAINT.dyed("#7a5a40"), [(-0.03, 0), (0.03, 0), (0, 0.055)], 4, x, y)
    paint(kit, INK, star(0.07, 0.018, 4), 2, 0.31, -0.16)
    route = curve([(-0.25, -0.08), (-0.05, -0.12), (0.06, -0.02), (0.17, 0.06)], 14)
    cross = [np.array([(-1, -slope), (1, slope)]) * 0.03 + (0.22, 0.08) for slope in (-1, 1)]
    kit.at(z=0.006).add(
        RED_PAINT, *(ribbon(dash, 0.012) for dash in (*route.reshape(-1, 2, 2), *cross))
    )
