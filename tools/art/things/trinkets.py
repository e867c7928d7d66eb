"""Small things from pub games and pockets."""

import itertools

import numpy as np

from art.mesh import hull, lathe, tube
from art.places import finishes
from art.places.finishes import BRASS, GLASS, INK, PAINT, RED_PAINT
from art.places.kit import Kit
from art.places.shapes import arc, hoop, oval, patch
from art.things import fittings
from art.things.thing import Thing

_DIE_HALF = 0.035
_DIE_FACES = {
    1: (0, -90),
    6: (0, 90),
    2: (0, 0),
    5: (180, 0),
    3: (90, 0),
    4: (270, 0),
}  # turn, pitch
_PIP_PAIRS = ((1, 1), (1, -1), (1, 0))  # each with its opposite, in the order that they appear
_BREW = finishes.luminous("brew", "#d8203c", 0.45)
_SHARDS = (  # turn, lean, length
    (0, 5, 0.27),
    (20, 36, 0.18),
    (100, 44, 0.13),
    (170, 30, 0.2),
    (235, 52, 0.11),
    (300, 38, 0.16),
    (335, 66, 0.1),
)


def die() -> Thing:
    """The one is uppermost."""
    kit = Kit().at(y=_DIE_HALF)
    faces = {pips: kit.at(turn=turn, pitch=pitch) for pips, (turn, pitch) in _DIE_FACES.items()}
    corner = np.array([*itertools.permutations((1, 0.86, 0.6)), (0.86, 0.86, 0.86)])
    signs = np.array(list(itertools.product((-1, 1), repeat=3)))
    kit.add(PAINT, hull(_DIE_HALF * (signs[:, None] * corner).reshape(-1, 3)))
    for pips, face in faces.items():
        places = [side * np.array(pair) for pair in _PIP_PAIRS[: pips // 2] for side in (-1, 1)]
        finish, size = (RED_PAINT, 0.026) if pips == 1 else (INK, 0.014)
        for x, y in 0.017 * np.array(places + [np.zeros(2)] * (pips % 2)):
            face.at(x, y, _DIE_HALF + 0.0004).add(finish, patch(oval(size, size, 8)))
    return Thing(kit.parts)


def dart() -> Thing:
    """It lies with its point towards +Z."""
    kit = Kit().at(y=0.034, z=-0.13, pitch=90)
    kit.add(
        finishes.PLAIN_WOOD,
        lathe([(0, 0), (0.005, 0.004), (0.006, 0.04), (0.008, 0.09), (0.014, 0.13)], 8),
    )
    barrel = [(0.013, 0.125), (0.018, 0.135), (0.015, 0.146), (0.018, 0.157), (0.015, 0.168)]
    kit.add(BRASS, lathe([*barrel, (0.018, 0.179), (0.006, 0.2)], 8))
    kit.add(fittings.STEEL, lathe([(0.006, 0.195), (0.005, 0.225), (0, 0.27)], 8))
    for index in range(4):
        flight = fittings.vane(0.095, 0.048).turned(y=45 + 90 * index)
        kit.add(RED_PAINT if index % 2 else PAINT, flight)
    return Thing(kit.parts)


def potion() -> Thing:
    kit = Kit()
    bulb = arc(0.075, -62, 68, 7) + np.array([0, 0.066])
    kit.add(_BREW, lathe([(0, 0), *bulb[:5]], 12))
    neck = [(0.022, 0.15), (0.021, 0.185), (0.032, 0.192), (0.03, 0.204), (0, 0.204)]
    kit.add(GLASS.dyed("#b8dce0"), lathe([*bulb[4:], *neck], 12))
    kit.add(finishes.CORK, lathe([(0.017, 0.2), (0.023, 0.232), (0.018, 0.238), (0, 0.238)], 8))
    kit.facing_up(0.16).add(finishes.ROPE, hoop(0.025, 0.012))
    kit.add(finishes.ROPE, tube([(0, 0.16, 0.027), (0.012, 0.13, 0.055)], 0.003, 3))
    tag = kit.at(0.016, 0.108, 0.068, turn=14, pitch=-32, roll=12)
    tag.add(finishes.PAPER, fittings.tablet((0.044, 0.056, 0.004)))
    tag.add(RED_PAINT, fittings.heart(0.032, 0.006))
    return Thing(kit.parts)


def crystal() -> Thing:
    kit = Kit()
    rock = lathe([(0, 0), (0.085, 0), (0.09, 0.02), (0.055, 0.05), (0, 0.055)], 9)
    lumps = kit.rng.uniform(-0.01, 0.01, rock.positions.shape) * (rock.positions[:, 1:2] > 0)
    kit.add(finishes.PLAIN_WOOD.dyed("#605a70"), rock.moved(lumps))
    for turn, lean, length in _SHARDS:
        prism = fittings.prism(0.15 * length, length)
        kit.at(y=0.02, turn=turn).at(z=lean / 1800, pitch=lean).add(fittings.CRYSTAL, prism)
    return Thing(kit.parts)
