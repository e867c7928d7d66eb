"""What is kept in the cellar, and what has moved in."""

import itertools

import numpy as np

from art.mesh import Floats, Mesh, ellipsoid, join, lathe, sheet, tube
from art.places import finishes, lamps, stores, tableware
from art.places.carpentry import beam, block, boarding
from art.places.finishes import GLASS, INK, OAK, ORGANIC, PAINT, TIMBER
from art.places.kit import Kit
from art.places.shapes import arc, hoop, oval, patch, ribbon, spaced, stud
from art.stages.palette import CHEESE, RAT_EYE
from art.stages.plants import two_sided
from art.stages.vault import Archway

_RISER, _TREAD = 0.2, 0.3


def steps(kit: Kit, way: Archway) -> None:
    """Up through an archway, from in front of it."""
    for step in range(10):
        centre = (kit.jitter(0.02), _RISER * step - 0.1, 0.3 - _TREAD * step)
        size = (2 * way.radius + 0.3, 2 * _RISER + 0.2, _TREAD + 0.1)
        block(kit, finishes.DRESSED_STONE, centre, size, 0.035)


def door(kit: Kit) -> None:
    """Shut and strapped with iron, in a wall at z = 0."""
    leaf = kit.at(z=0.1)
    boarding(leaf, finishes.WAINSCOT, -0.6, 0.6, 2.2)
    for x in (-0.68, 0.68):
        beam(leaf, TIMBER, (x, 0, 0), (x, 2.25, 0), 0.2, 0.2)
    beam(leaf, TIMBER, (-0.92, 2.28, 0), (0.92, 2.28, 0), 0.24, 0.26, bow=(0, 0.05, 0))
    for y in (0.45, 1.75):
        leaf.at(y=y, z=0.01).add(finishes.IRON, ribbon([(-0.6, 0), (0.45, 0)], (0.14, 0.07)))
        leaf.add(finishes.PEWTER, *(stud(0.025).moved((x, y, 0.01)) for x in (-0.45, -0.1, 0.25)))
    leaf.add(finishes.BRASS, hoop(0.08, 0.03).moved((0.38, 1.05, 0.03)))


def tun(kit: Kit) -> None:
    """A huge cask on a cradle, with its tap towards +Z."""
    stores.keg(kit.at(0, 1.1, 0, scale=2.1))
    for z in (-0.35, -1.5):
        beam(kit, TIMBER, (-0.85, 0.13, z), (0.85, 0.13, z), 0.26, 0.24)
        for x in (-0.62, 0.62):
            block(kit.at(x, 0.36, z, roll=60 * x), TIMBER, (0, 0, 0), (0.4, 0.24, 0.22), 0.03)
    bucket(kit.at(0, 0, 0.3))


def keg_stack(kit: Kit) -> None:
    for x, y in ((-0.41, 0.4), (0.41, 0.4), (0, 1.09)):
        stores.keg(kit.at(x, y, kit.jitter(0.06), roll=kit.jitter(14)))
    for x in (-0.8, 0.8):
        block(kit, TIMBER, (x, 0.06, -0.4), (0.14, 0.14, 0.7))


def bucket(kit: Kit) -> None:
    kit.add(finishes.STAVE, lathe([(0.15, 0), (0.2, 0.32), (0.175, 0.32), (0.165, 0.24)], 9))
    kit.add(GLASS.dyed("#8c5c1c"), lathe([(0.17, 0.25), (0, 0.25)], 9))
    for y in (0.04, 0.23):
        kit.add(finishes.IRON, lathe([(0.16 + 0.16 * y, y), (0.167 + 0.16 * y, y + 0.04)], 9))


def shelves(kit: Kit) -> None:
    """Against a wall at z = 0."""
    for x in (-0.75, 0.75):
        beam(kit, TIMBER, (x, 0, 0.25), (x, 2.05, 0.25), 0.09, 0.4)
    for y in (0.35, 0.9, 1.45, 1.95):
        beam(kit, OAK, (-0.85, y, 0.25), (0.85, y + kit.jitter(0.02), 0.25), 0.06, 0.44)
    for y in (0.93, 1.48):
        tableware.bottle_row(kit.at(0, y, 0.32), -0.55, 0.55)
    for x in (-0.35, 0.3):
        cheese(kit.at(x, 0.38, 0.28, turn=40 * x, scale=0.45))
    lamps.candle(kit.at(0.5, 1.98, 0.35), 0.14)


def cheese(kit: Kit, bite: float = 55.0) -> None:
    """A wheel a metre across and 0.4 m high, less a wedge of `bite` degrees on its +Z side."""
    profile = np.array([(0, 0), (0.45, 0), (0.5, 0.07), (0.5, 0.33), (0.45, 0.4), (0, 0.4)])
    sides = max(3, round((360 - bite) / 26))
    kit.add(
        CHEESE.dyed("#e8a030"),
        _swept(profile, spaced(bite / 2, 360 - bite / 2, (360 - bite) / sides)),
    )
    for side in (-1, 1):
        cut = kit.at(turn=side * bite / 2).at(turn=-90 * side)
        cut.add(CHEESE.dyed("#ffe078"), patch(profile).scaled((side, 1, 1)))
        for x, y, size in ((0.14, 0.27, 0.08), (0.3, 0.13, 0.11), (0.39, 0.29, 0.07)):
            cut.at(side * x, y, 0.004).add(CHEESE.dyed("#c07c20"), patch(oval(size, size, 7)))
    for turn in np.linspace(bite / 2 + 20, 340 - bite / 2, sides // 2):
        size = kit.rng.uniform(0.06, 0.11)
        hole = kit.at(turn=turn).facing_up(0.403).at(y=-kit.rng.uniform(0.2, 0.36))
        hole.add(CHEESE.dyed("#b87018"), patch(oval(size, size, 7)))


def _swept(profile: Floats, turns: Floats) -> Mesh:
    """Part of a lathe's turn, through these angles from +Z."""
    radii, heights = profile.T[..., None]
    angles = np.radians(turns)
    coordinates = np.broadcast_arrays(radii * np.sin(angles), heights, radii * np.cos(angles))
    return sheet(np.stack(coordinates, axis=-1)).welded()


def web(kit: Kit) -> None:
    """It hangs in the quarter below and to the right of the origin, with its spider."""
    spokes = arc(1.1, -100, 28, 7) * kit.rng.uniform(0.85, 1.1, (7, 1))
    threads = [ribbon([(0, 0), tip], 0.01) for tip in spokes]
    for share, (left, right) in itertools.product((0.3, 0.5, 0.7, 0.9), itertools.pairwise(spokes)):
        threads.append(ribbon(share * np.array([left, 0.45 * (left + right), right]), 0.009))
    threads.append(ribbon([(0.55, -0.55), (0.55, -1.15)], 0.006))
    kit.add(PAINT.dyed("#e0e8f0"), two_sided(join(threads)))
    spider = kit.at(0.55, -1.2)
    spider.add(INK, ellipsoid((0.05, 0.065, 0.045), 6, 4))
    for side, y in itertools.product((-1, 1), (-0.06, -0.02, 0.02, 0.06)):
        leg = [(0, 0, 0), (0.1 * side, y + 0.03, 0.02), (0.15 * side, 2 * y - 0.04, 0)]
        spider.add(INK, tube(leg, 0.008, 3, capped=False))


def rat_hole(kit: Kit) -> None:
    """Somebody is watching from it."""
    mouth = np.vstack([(-0.2, 0), (0.2, 0), arc(0.2, 0, 180, 7) + np.array([0, 0.14])])
    kit.at(z=0.075).add(PAINT.dyed("#08080c"), patch(mouth))
    for side in (-1, 1):
        kit.at(0.05 * side, 0.16, 0.08, roll=20 * side).add(RAT_EYE, patch(oval(0.055, 0.028, 6)))


def straw(kit: Kit) -> None:
    stalk = ribbon([(-0.13, 0), (0, 0.012), (0.13, 0)], 0.014)
    stalks = (
        stalk.turned(y=kit.jitter(6), z=kit.jitter(90)).moved((*kit.rng.normal(0, 0.3, 2), 0))
        for _ in range(45)
    )
    kit.facing_up(0.014).add(ORGANIC.dyed("#d0b060"), join(stalks))
