"""The bridge, and the buildings by the river."""

import itertools

import numpy as np

from art.mesh import Floats, lathe, loft, sheet, tube
from art.places import finishes, shell, signs
from art.places.carpentry import beam, block, boarding, uneven
from art.places.finishes import DRESSED_STONE, MORTAR, STONE, TIMBER
from art.places.kit import Kit
from art.places.masonry import course, stone
from art.places.shapes import arc, lifted, panel, patch, rectangle, slab, spaced
from art.stages.land import WATER_LEVEL
from art.stages.palette import WEATHERED
from art.stages.plants import two_sided

_HALF_LENGTH, _HALF_WIDTH = 6.5, 1.5
_ARCH_RADIUS, _ARCH_STONE = 2.35, 0.5
_ARCH_SQUASH = 0.9
_BRIDGE_STONE = STONE.dyed("#b0a498")
_SHINGLE = finishes.OAK.dyed("#a85440")


def bridge(kit: Kit) -> None:
    """One humpbacked arch, which carries the road along X."""
    for turn in (0, 180):
        _spandrel(kit.at(turn=turn).at(z=_HALF_WIDTH), dressed=turn == 0)
    zs = (_HALF_WIDTH, 0, -_HALF_WIDTH)
    kit.add(_BRIDGE_STONE, sheet([lifted(_arch(0, 12), z) for z in zs]))
    xs = spaced(-_HALF_LENGTH, _HALF_LENGTH, 1)
    deck = np.column_stack([xs, _parapet(xs) - 0.7])
    kit.add(_BRIDGE_STONE, sheet([lifted(deck, z) for z in zs]))


def toll_house(kit: Kit) -> None:
    half, eaves, ridge = 1.5, 2.3, 3.9
    for turn in range(0, 360, 90):
        wall = kit.at(turn=turn).at(z=half)
        shell.plaster(wall, (-half, half), (-0.6, eaves))
        for ys in ((-0.3, 0.2), (0.2, 0.6)):
            course(wall, STONE, (-half, half), ys, 0.75, 0.06)
        beam(wall, TIMBER, (half, -0.3, 0), (half, eaves, 0), 0.2, 0.2)
        beam(wall, TIMBER, (-half, eaves, 0), (half, eaves, 0), 0.2, 0.14)
        _window(wall.at(0.65 if turn == 0 else 0, 1.45, 0.03))
        if turn % 180 == 0:
            wall.add(finishes.PLASTER, patch([(-half, eaves), (half, eaves), (0, ridge)]))
            beam(wall, TIMBER, (0, eaves, 0), (0, ridge, 0), 0.16, 0.1)
        else:
            _shingles(wall.at(0, eaves - 0.3, 0.35, pitch=-43), 3.8, 2.7)
    boarding(kit.at(-0.65, 0, half + 0.1), finishes.WAINSCOT, -0.42, 0.42, 1.9)
    signs.placard(kit.at(0, 2.7, half + 0.1, roll=4), "TOLL", 0.28)
    block(kit, finishes.BRICK, (0.8, 3.6, -0.5), (0.5, 1.5, 0.5), 0.06)


def windmill(kit: Kit) -> None:
    kit.add(finishes.PLASTER, lathe([(1.7, -1), (1.4, 2), (1.1, 4.6)], 10))
    kit.add(_SHINGLE, lathe([(0, 4.5), (1.45, 4.5), (0.9, 5.5), (0, 6.3)], 10))
    for y, z in ((1.2, 1.5), (3.0, 1.3)):
        _window(kit.at(0, y, z, scale=0.8))
    for roll in range(25, 385, 90):
        sail = kit.at(0, 4.8, 1.6, roll=roll)
        beam(sail, TIMBER, (0, 0, 0), (0, 3.7, 0), 0.16, 0.12)
        sail.add(finishes.PAINT.dyed("#e0d0ac"), two_sided(panel((0, 0.9), (0.9, 3.6))))
        for y in np.linspace(0.9, 3.6, 5):
            sail.add(TIMBER, tube([(0, y, 0.03), (0.95, y, 0.03)], 0.04, 3))


def rowing_boat(kit: Kit) -> None:
    """Afloat along X."""
    xs = np.linspace(-1.4, 1.4, 8)
    beams = 0.6 * np.sqrt(1.001 - (xs / 1.4) ** 2)
    sheer = 0.4 + 0.1 * xs**2

    def strake(width: float, height: float) -> Floats:
        side = np.column_stack([xs * (0.8 + 0.2 * width), height * sheer, width * beams])
        return np.vstack([side, side[::-1] * (1, 1, -1)])

    rings = [strake(*shares) for shares in ((0.6, -0.2), (0.9, 0.5), (1, 1), (0.86, 1), (0, 0.1))]
    woods = (WEATHERED, finishes.WAINSCOT, finishes.OAK, WEATHERED)
    for finish, pair in zip(woods, itertools.pairwise(rings), strict=True):
        kit.add(finish, loft(pair, capped=False))
    for x in (-0.5, 0.4):
        block(kit, finishes.OAK, (x, 0.33, 0), (0.25, 0.05, 0.95))
    oar = tube([(-0.6, 0.4, -0.2), (0.6, 0.5, 0.6), (1.2, 0.5, 1.0)], (0.03, 0.03, 0.1), 4)
    kit.add(finishes.OAK, oar)


def _parapet(xs: Floats) -> Floats:
    return np.asarray(0.6 + 2.1 * np.abs(np.cos(np.pi / 2 * xs / _HALF_LENGTH)) ** 1.5)


def _arch(outset: float, points: int) -> Floats:
    return np.asarray(
        arc(_ARCH_RADIUS + outset, 0, 180, points) * (1, _ARCH_SQUASH) + (0, WATER_LEVEL)
    )


def _spandrel(kit: Kit, *, dressed: bool) -> None:
    """One side of the bridge. The far side is never seen closely, so it is not `dressed`."""
    soffit = np.vstack([(-_HALF_LENGTH, -1), _arch(0, 12)[::-1], (_HALF_LENGTH, -1)])
    xs = spaced(-_HALF_LENGTH, _HALF_LENGTH, 2 * _HALF_LENGTH / (len(soffit) - 1))
    coping = np.column_stack([xs, _parapet(xs)])
    kit.add(MORTAR, two_sided(sheet([lifted(soffit), lifted(coping)])))
    for (left, low), (right, high) in itertools.pairwise(coping):
        beam(kit, DRESSED_STONE, (left, low, 0), (right, high, 0), 0.26, 0.5)
    for x in (-_HALF_LENGTH, _HALF_LENGTH):
        block(kit, DRESSED_STONE, (x, 0.4, 0), (0.65, 1.5, 0.65), 0.06)
        kit.add(DRESSED_STONE, lathe([(0.55, 1.1), (0, 1.55)], 4).turned(y=45).moved((x, 0, 0)))
    if not dressed:
        return
    inner, outer = _arch(-0.03, 14), _arch(_ARCH_STONE, 14)
    for index in range(len(inner) - 1):
        corners = np.array([inner[index], outer[index], outer[index + 1], inner[index + 1]])
        stone(kit, DRESSED_STONE.dyed("#d0c4ac"), corners, 0.18)
    ramp = coping[: len(coping) // 2]  # each course runs out to where it meets this
    for low, high in uneven(kit, -0.8, 2.7, 0.39):
        reach = float(np.interp((low + high) / 2 + 0.08, ramp[:, 1], -ramp[:, 0]))
        above = max(0.0, low - WATER_LEVEL) / _ARCH_SQUASH
        gap = np.sqrt(max(0.0, (_ARCH_RADIUS + 0.1) ** 2 - above**2))
        for span in ((-reach, -gap), (gap, reach)):
            if reach > gap + 0.2:
                course(kit, _BRIDGE_STONE, span, (low, high), 0.75, 0.05)


def _window(kit: Kit) -> None:
    kit.add(finishes.LANTERN_PANE, patch(rectangle(0.6, 0.7)))
    for offset in (-0.33, 0, 0.33):
        kit.add(TIMBER, slab(rectangle(0.08, 0.8), 0.04, 0.04).moved((offset, 0, 0)))
        kit.add(TIMBER, slab(rectangle(0.75, 0.08), 0.04, 0.04).moved((0, 1.1 * offset, 0)))


def _shingles(kit: Kit, width: float, slope: float) -> None:
    """Overlapping rows, up from the eaves at the origin."""
    kit.add(TIMBER, two_sided(panel((-width / 2, width / 2), (0, slope))))
    for low, high in uneven(kit, 0, slope, 0.45):
        row = kit.at(0, low, 0.07, pitch=-7)
        for left, right in uneven(kit, -width / 2, width / 2, 0.48):
            shingle = slab(rectangle(right - left, high - low + 0.1), 0.04, 0.04)
            row.add(_SHINGLE, shingle.moved(((left + right) / 2, 0.2 + kit.jitter(0.04), 0)))
