"""The Rat King's court: a throne on a heap of what the tavern has lost."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Floats, ellipsoid, join, lathe, sheet, tube
from art.places import finishes, lamps, stores, tableware
from art.places.carpentry import beam, block
from art.places.finishes import BRASS, GOLD_PAINT, MAHOGANY, PEWTER
from art.places.kit import Kit
from art.places.shapes import arc, oval, patch, slab
from art.stages import graves, storeroom, wayside
from art.stages.palette import MUD
from art.stages.plants import two_sided

DAIS_HEIGHT = 0.5
_DAIS_RADIUS = 0.95
_HEAP = np.array([3.3, 1.55, 1.6])  # its reach along each axis
_VELVET = finishes.ORGANIC.dyed("#8c2444")
_PURPLE = finishes.PAINT.dyed("#5c3080")


def heap(kit: Kit) -> None:
    """Half a mound, against a wall at z = 0."""
    radii = np.linspace(1, 0, 7)
    mound = lathe(np.column_stack([radii, _slope(radii)]), 20)
    lumpy = mound.scaled(_HEAP).moved(kit.rng.uniform(-0.06, 0.02, mound.positions.shape))
    kit.add(MUD.dyed("#a08440"), lumpy.keeping(lumpy.face_centres()[:, 2] > -0.3))
    junk = (
        *[(storeroom.cheese, 0.7), (_wedge, 1.0), (tableware.tankard, 1.7), (_bottle, 1.5)] * 8,
        *[(tableware.plate, 1.5), (tableware.jug, 1.4), (graves.skull, 1.2), (_plank, 1)] * 4,
        *[(_boot, 1), (storeroom.bucket, 1)] * 2,
        *[(coins, 1)] * 16,
    )
    for index, which in enumerate(kit.rng.permutation(len(junk))):
        build, scale = junk[which]
        # A half sunflower spiral covers the slope evenly.
        radius = np.sqrt(0.1 + 0.9 * (index + 0.5) / len(junk))
        x, z = arc(radius, 8 + index * 101.4 % 164, 0, 1)[0]
        place = _HEAP * (x, _slope(radius), z)
        tilted = kit.at(*place).at(
            turn=kit.jitter(70), pitch=20 + kit.jitter(25), roll=kit.jitter(35)
        )
        build(tilted.at(scale=scale))
    wayside.wheel(kit.at(-1.6, 1.2, 0.35, turn=20, pitch=-15))
    stores.weapon_barrel(kit.at(1.6, 0.55, 0.5, roll=-16))


def dais(kit: Kit) -> None:
    """One enormous cheese, for the king to stand on."""
    storeroom.cheese(
        kit.at(y=DAIS_HEIGHT - 0.8 * _DAIS_RADIUS, turn=50, scale=2 * _DAIS_RADIUS), 34
    )
    kit.round_collider(_DAIS_RADIUS, DAIS_HEIGHT)


def throne(kit: Kit) -> None:
    """An armchair, with a sunburst of stolen cutlery."""
    block(kit, MAHOGANY, (0, 0.4, 0), (1.15, 0.18, 0.85), 0.04)
    leg = lathe([(0.07, -0.8), (0.06, -0.1), (0.11, 0.12), (0.06, 0.2), (0.1, 0.32)], 6)
    kit.add(BRASS, *(leg.moved((x, 0, z)) for x in (-0.5, 0.5) for z in (-0.35, 0.35)))
    for x in np.linspace(-0.36, 0.36, 4):
        scallop = kit.at(x, 0.4, 0.44)
        scallop.add(GOLD_PAINT, patch(arc(1, 180, 360, 7) * (0.13, 0.22)))
        scallop.at(z=0.005).add(_VELVET, patch(arc(1, 180, 360, 7) * (0.105, 0.18)))
    kit.add(_VELVET, ellipsoid((0.5, 0.13, 0.42), 10, 5).moved((0, 0.53, 0.05)))
    outline = np.vstack([(-0.5, -0.85), (0.5, -0.85), arc(0.58, 0, 180, 8)])
    back = kit.at(0, 1.3, -0.42)
    back.add(BRASS, slab(outline, 0.1, 0.03))
    back.add(_VELVET, slab(0.84 * outline, 0.17, 0.06))
    for x, y in ((0, 0.25), (-0.22, 0), (0.22, 0), (0, -0.25), (-0.22, -0.5), (0.22, -0.5)):
        back.add(BRASS, ellipsoid(0.03, 5, 3).moved((x, y, 0.17)))
    for x in (-0.56, 0.56):
        beam(kit, MAHOGANY, (x, 0.82, -0.4), (x, 0.82, 0.42), 0.12, 0.16)
        beam(kit, MAHOGANY, (x, 0.4, 0.33), (x, 0.8, 0.33), 0.12, 0.12)
        graves.skull(kit.at(x, 0.87, 0.33))
    for index, roll in enumerate(range(-72, 73, 24)):
        _cutlery(back.at(z=0.03, roll=roll).at(y=0.5), fork=index % 2 == 1)


def banner(kit: Kit) -> None:
    """Gnawed, and charged with a crown over a cheese. It hangs from the origin."""
    xs = np.linspace(-0.42, 0.42, 9)
    hem = -1.35 - np.resize([0.22, 0], len(xs)) - kit.rng.uniform(0, 0.12, len(xs))
    folds = 0.02 * np.sin(15 * xs)
    cloth = sheet([np.column_stack([xs, share * hem, share * folds]) for share in (1, 0.5, 0)])
    kit.add(_PURPLE, two_sided(cloth.painted(1 + 14 * cloth.positions[:, 2:])))
    kit.add(BRASS, tube([(-0.55, 0, 0), (0.55, 0, 0)], 0.03, 5))
    charge = kit.at(0, -0.5, 0.025)
    for x in (-0.17, 0, 0.17):
        charge.add(GOLD_PAINT, patch([(x - 0.09, 0), (x + 0.09, 0), (1.45 * x, 0.28)]))
    charge.add(GOLD_PAINT, patch([(-0.25, -0.09), (0.25, -0.09), (0.26, 0), (-0.26, 0)]))
    charge.add(GOLD_PAINT, patch([(-0.27, -0.55), (0.27, -0.55), (0.27, -0.22), (-0.27, -0.42)]))
    for x, y in ((0.14, -0.36), (0, -0.46), (0.19, -0.49)):
        charge.at(x, y, 0.004).add(_PURPLE, patch(oval(0.08, 0.08, 7)))


def carpet(kit: Kit, length: float) -> None:
    """A stolen stair runner, from the origin towards +Z."""
    zs = np.linspace(0, length, 12)
    wander = 0.06 * np.sin(2 * zs)
    rucks = 0.016 + kit.rng.uniform(0, 0.015, len(zs))
    red, gold = "#84283c", "#c0943c"
    stripes = ((-0.7, -0.62, red), (-0.62, -0.53, gold), (-0.53, 0.53, red))
    for left, right, colour in (*stripes, (0.53, 0.62, gold), (0.62, 0.7, red)):
        cloth = replace(finishes.RED_CLOTH, colour=colour, variation=0)
        kit.add(cloth, sheet([np.column_stack([x + wander, rucks, zs]) for x in (left, right)]))


def coins(kit: Kit) -> None:
    coin = lathe([(0.055, 0), (0.055, 0.016), (0, 0.016)], 6)
    spill = (
        coin.turned(x=kit.jitter(14)).moved((kit.jitter(0.22), 0.01 + 0.004 * n, kit.jitter(0.18)))
        for n in range(6)
    )
    kit.add(BRASS.dyed("#ffd050"), join(spill))


def candles(kit: Kit) -> None:
    for turn, height in ((0, 0.22), (120, 0.12), (240, 0.07)):
        lamps.candle(kit.at(turn=turn).at(z=0.1, scale=1.5), height)


def _slope(radius: ArrayLike) -> Floats:
    """The heap's height at a share of its reach, as a share of its peak."""
    return np.asarray(0.5 + 0.5 * np.cos(np.pi * np.asarray(radius) ** 1.25))


def _wedge(kit: Kit) -> None:
    storeroom.cheese(kit.at(turn=100), bite=300)


def _bottle(kit: Kit) -> None:
    tableware.bottle(kit, kit.rng.choice(["#38a850", "#3f7fd8", "#d23c3c"]))


def _plank(kit: Kit) -> None:
    beam(kit, finishes.OAK, (0, -0.1, 0), (0, 0.8, 0), 0.16, 0.04)


def _boot(kit: Kit) -> None:
    path = [(0, 0.45, 0), (0, 0.36, 0), (0, 0.1, -0.01), (0, 0.07, 0.18), (0, 0.08, 0.3)]
    kit.add(_VELVET.dyed("#6c4630"), tube(path, (0.12, 0.085, 0.1, 0.09, 0.05), 6, up=(1, 0, 0)))


def _cutlery(kit: Kit, *, fork: bool) -> None:
    kit.add(PEWTER, tube([(0, 0, 0), (0, 0.36, 0)], (0.035, 0.02), 4))
    if fork:
        for x in (-0.065, 0, 0.065):
            kit.add(PEWTER, tube([(0, 0.32, 0), (x, 0.4, 0), (x, 0.6, 0)], (0.02, 0.02, 0.006), 4))
    else:
        kit.add(PEWTER, ellipsoid((0.085, 0.13, 0.025), 6, 5).moved((0, 0.47, 0)))
