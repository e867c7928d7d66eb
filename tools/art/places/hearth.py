"""The hearth: a stone wall across a corner of the room, with an arched fireplace."""

import itertools

import numpy as np

from art.mesh import Floats, ellipsoid, hull, lathe, sheet, tube, unit
from art.places import animals, finishes, lamps, tableware
from art.places.carpentry import beam, block, uneven
from art.places.finishes import DRESSED_STONE, IRON, MORTAR, STONE, Finish
from art.places.kit import Kit, Point
from art.places.masonry import course, stone
from art.places.shapes import arc, lifted, oval, panel, patch, spaced
from art.places.shell import HEIGHT, WALL_THICKNESS

_HALF_WIDTH = 1.7
_MOUTH_HALF_WIDTH, _SPRING, _RISE = 0.85, 0.8, 0.6  # the arch springs from jambs and rises further
_DEPTH = 0.75
_ARCH_STONE = 0.3
_MANTEL = 1.92
_CHARRED = finishes.BARK.dyed("#46322a")
_BURNING_LOGS = (  # start, end, radius
    ((-0.52, 0.19, 0.14), (0.5, 0.2, 0.1), 0.085),
    ((-0.45, 0.19, -0.16), (0.48, 0.18, -0.12), 0.09),
    ((-0.3, 0.3, 0.28), (0.1, 0.44, -0.22), 0.075),
    ((0.34, 0.31, 0.27), (-0.04, 0.52, -0.16), 0.07),
)
_SOOT = MORTAR.dyed("#302826")
_SOOTY_BRICKS = ("#80503a", "#784a36", "#684232", "#56382e", "#44302a", "#382a26")  # upwards


def hearth(kit: Kit) -> None:
    _breast(kit)
    _arch(kit)
    _firebox(kit)
    _fire(kit.at(z=-0.28))
    _mantel(kit)
    animals.boar_trophy(kit.at(0, 2.62, 0.06, scale=1.2))
    apron = kit.facing_up(-0.012)
    for ys, half in (((-0.6, -0.1), 1.45), ((-0.98, -0.6), 1.15)):
        course(apron, STONE, (-half, half), ys, 0.6, relief=0.02)
    solid = _HALF_WIDTH + 2 * WALL_THICKNESS  # it stands in for both walls, out to their corner
    kit.collider((-solid, 0, -solid), (solid, HEIGHT, 0.05), "stone")
    surround = _MOUTH_HALF_WIDTH + _ARCH_STONE
    kit.collider((-surround, 0, -0.1), (surround, _MANTEL, 0.16), "stone")
    kit.at(0, 0.7, 0.25).mark("light", "hearth")


def woodpile(kit: Kit) -> None:
    for row, count in enumerate((4, 3, 2)):
        for index in range(count):
            x, y = 0.19 * (index - (count - 1) / 2), 0.095 + 0.16 * row
            end = (x + kit.jitter(0.02), y, 0.44 + kit.jitter(0.04))
            _log(kit, (x, y, 0), end, 0.1 + kit.jitter(0.008), finishes.BARK, finishes.CORK)
            kit.at(*end).at(z=0.004).add(finishes.PLAIN_WOOD, patch(oval(0.09, 0.1, 6)))
    kit.collider((-0.38, 0, 0), (0.38, 0.48, 0.44))


def _arch_line(outset: float, points: int) -> Floats:
    """From the right jamb over to the left."""
    radii = np.array([_MOUTH_HALF_WIDTH, _RISE]) + outset
    return np.asarray(arc(1, 0, 180, points) * radii + (0, _SPRING))


def _breast(kit: Kit) -> None:
    soffit = _arch_line(0.1, 9)[::-1]
    rows = [soffit * (1, 1 - share) + (0, share * (HEIGHT + 0.05)) for share in (0, 0.5, 1)]
    kit.add(MORTAR, sheet([lifted(row) for row in rows]))
    for xs in ((-_HALF_WIDTH - 0.05, soffit[0, 0]), (soffit[-1, 0], _HALF_WIDTH + 0.05)):
        kit.add(MORTAR, panel(xs, spaced(-0.05, HEIGHT + 0.05, 1.2)))
    for ys in uneven(kit, 0, HEIGHT, 0.29):
        above_spring = max(0.0, ys[0] - _SPRING) / (_RISE + 0.04)
        if above_spring < 1:
            inner = (_MOUTH_HALF_WIDTH + 0.08) * np.sqrt(1 - above_spring**2)
            course(kit, STONE, (-_HALF_WIDTH, -inner), ys, 0.45, relief=0.05)
            course(kit, STONE, (inner, _HALF_WIDTH), ys, 0.45, relief=0.05)
        else:
            course(kit, STONE, (-_HALF_WIDTH, _HALF_WIDTH), ys, 0.5, relief=0.05)


def _arch(kit: Kit) -> None:
    inner, outer = _arch_line(0, 10), _arch_line(_ARCH_STONE, 10)
    for index in range(len(inner) - 1):
        corners = np.array([inner[index], outer[index], outer[index + 1], inner[index + 1]])
        keystone = index == len(inner) // 2 - 1
        grown = corners.mean(axis=0) + (corners - corners.mean(axis=0)) * (1.2 if keystone else 1)
        stone(kit.at(z=-0.08), DRESSED_STONE, grown, 0.3 if keystone else 0.22)
    for side, (low, high) in itertools.product((-1, 1), ((0, 0.42), (0.42, _SPRING))):
        width = _ARCH_STONE + (0.14 if low == 0 else 0.04)
        centre = (side * (_MOUTH_HALF_WIDTH + width / 2), (low + high) / 2, 0.02)
        block(kit, DRESSED_STONE, centre, (width, high - low, 0.3), 0.035)


def _firebox(kit: Kit) -> None:
    top = _SPRING + _RISE + 0.15
    walls = (
        (kit.at(z=-_DEPTH), 0.64),
        (kit.at(-0.78, 0, -_DEPTH / 2, turn=65), 0.43),
        (kit.at(0.78, 0, -_DEPTH / 2, turn=-65), 0.43),
    )
    courses = list(itertools.pairwise(np.linspace(0, top, len(_SOOTY_BRICKS) + 1)))
    for wall, half in walls:
        wall.add(_SOOT, panel((-half - 0.03, half), (-0.05, top)))
        for colour, ys in zip(_SOOTY_BRICKS, courses, strict=True):
            course(wall, finishes.BRICK.dyed(colour), (-half, half), ys, 0.42, relief=0.02)
    kit.at(y=top, pitch=90).add(_SOOT, panel((-1, 1), (-_DEPTH, 0)))
    kit.facing_up(0.004).add(MORTAR, panel(spaced(-1, 1, 0.5), (-0.12, 0.3, _DEPTH)))


def _fire(kit: Kit) -> None:
    kit.add(finishes.DULL_EMBER, lathe([(0.44, 0), (0.3, 0.06), (0, 0.08)], 9).scaled((1, 1, 0.6)))
    for index in range(44):
        x, z = arc(np.sqrt(kit.rng.uniform(0.05, 1)), index * 137.5, 0, 1)[0] * (0.5, 0.32)
        coal = hull(0.06 * unit(kit.rng.normal(size=(7, 3)))).moved(
            (x, 0.085 - 0.1 * np.hypot(x, z), z)
        )
        kit.add(finishes.BRIGHT_EMBER if index % 3 == 0 else _CHARRED, coal)
    for start, end, radius in _BURNING_LOGS:
        _log(kit, start, end, radius, _CHARRED, finishes.DULL_EMBER)
    for x in (-0.56, 0.56):
        firedog = tube(
            [(x, 0.09, -0.2), (x, 0.09, 0.26), (x, 0.16, 0.32), (x, 0.4, 0.32)], 0.022, 5
        )
        kit.add(IRON, firedog)
        kit.add(IRON, tube([(x - 0.09, 0, 0.32), (x, 0.13, 0.32), (x + 0.09, 0, 0.32)], 0.02, 5))
        kit.add(finishes.BRASS, ellipsoid(0.045, 7, 4).moved((x, 0.43, 0.32)))
    kit.at(y=0.28).mark("light", "flames")


def _log(kit: Kit, start: Point, end: Point, radius: float, bark: Finish, ends: Finish) -> None:
    log = tube(np.linspace(start, end, 3), radius * kit.rng.uniform(0.88, 1.08, 3), 7)
    cut = np.abs(log.face_normals() @ np.subtract(end, start)) > 0.3
    kit.add(bark, log.keeping(~cut))
    kit.add(ends, log.keeping(cut))


def _mantel(kit: Kit) -> None:
    y = _MANTEL - 0.1
    beam(kit, finishes.TIMBER, (-1.5, y, 0.16), (1.5, y, 0.16), 0.2, 0.4)
    for x in (-1.25, 1.25):
        block(kit, DRESSED_STONE, (x, y - 0.19, 0.12), (0.22, 0.2, 0.32), 0.035)
        block(kit, DRESSED_STONE, (x, y - 0.35, 0.06), (0.19, 0.16, 0.2), 0.035)
    shelf = kit.at(0, _MANTEL, 0.2)
    for x, height in ((-1.3, 0.2), (-1.17, 0.12), (1.28, 0.17)):
        lamps.candle(shelf.at(x), height)
    tableware.jug(shelf.at(0.98, turn=-20))
    tableware.plate(shelf.at(-0.85, 0.16, -0.08, pitch=76))
