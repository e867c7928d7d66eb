"""Rugs, banners and bunting."""

import itertools

import numpy as np

from art.mesh import Mesh, join, sheet, tube
from art.places.finishes import BLUE_CLOTH, GOLD_CLOTH, GREEN_CLOTH, LINEN, RED_CLOTH, ROPE, Finish
from art.places.kit import Kit
from art.places.shapes import curve, lifted, oval, panel, patch, rectangle, spaced, star

_SECTORS = 32
# Faded, so that the people who stand on it, and what they spill, stand out.
_RED = RED_CLOTH.dyed("#8c4c42")
_BLUE = BLUE_CLOTH.dyed("#48666e")
_GOLD = GOLD_CLOTH.dyed("#b48e58")
_CREAM = LINEN.dyed("#b8a582")
# From the middle outwards: a band's outer radius, its cloth, and the cloth of its teeth, if any.
_BANDS = (
    (0.62, _BLUE, None),
    (0.68, _GOLD, None),
    (1.2, _RED, None),
    (1.25, _CREAM, None),
    (1.48, _BLUE, _GOLD),
    (1.53, _CREAM, None),
    (1.66, _RED, None),
)


def rug(kit: Kit) -> None:
    """Round, like a prize ring."""
    level = kit.facing_up(0.003)
    circle = oval(2, 2, _SECTORS)[::-1] * kit.rng.uniform(0.994, 1.006, (_SECTORS, 1))
    inner = 0.0
    for outer, cloth, teeth in _BANDS:
        band = sheet([lifted(circle * inner), lifted(circle * outer)], wrap=True)
        if teeth:
            pointing_out = np.arange(len(band.faces)) % 2 == 0
            level.add(teeth, band.keeping(pointing_out))
            band = band.keeping(~pointing_out)
        level.add(cloth, band)
        inner = outer
    stitching = level.at(z=0.001)
    stitching.add(_GOLD, patch(star(0.52, 0.22, 8)))
    stitching.at(z=0.001).add(_RED, patch(oval(0.26, 0.26, 8)))
    lozenge = patch(oval(0.3, 0.16, 4)).moved((0.94, 0, 0))
    stitching.add(_GOLD, join(lozenge.turned(z=30 * index) for index in range(12)))
    tassel = Mesh.of(lifted([(1.64, -0.016), (1.77, 0), (1.64, 0.016)]), [(0, 1, 2)])
    fringe = join(tassel.turned(z=turn + kit.jitter(0.5)) for turn in range(0, 360, 2))
    stitching.add(_CREAM, fringe)


def mat(kit: Kit, length: float, width: float) -> None:
    """A striped rug, long in X."""
    level = kit.facing_up(0.002)
    stripes = itertools.cycle((_RED, _CREAM, _BLUE, _GOLD, _BLUE, _CREAM))
    edges = spaced(-length / 2, length / 2, length / 19)
    for xs, cloth in zip(itertools.pairwise(edges), stripes, strict=False):
        level.add(cloth, panel(xs, spaced(-width / 2, width / 2, 0.8)))
    for end, y in itertools.product((-1, 1), spaced(0.04 - width / 2, width / 2 - 0.04, 0.09)):
        tassel = rectangle(0.11, 0.02) + np.array([end * (length / 2 + 0.05), y])
        level.add(_CREAM, Mesh.of(lifted(tassel), [(0, 1, 2), (0, 2, 3)]))


def banner(kit: Kit, cloth: Finish) -> None:
    """Swallow-tailed, with a star on both sides. It hangs from the origin."""
    for side in (kit, kit.at(turn=180)):
        outline = [(-0.3, 0), (-0.3, -0.88), (0, -0.68), (0.3, -0.88), (0.3, 0)]
        side.add(cloth, patch(outline))
        trim = side.at(z=0.003)
        trim.add(GOLD_CLOTH, panel((-0.3, 0.3), (-0.12, -0.06)))
        trim.at(y=-0.39, roll=90).add(GOLD_CLOTH, patch(star(0.19, 0.08, 5)))


def bunting(kit: Kit, span: float) -> None:
    """Pennants on a cord that sags from the origin along +X."""
    cord = curve([(0, 0, 0), (span / 2, -0.09 * span, 0), (span, 0, 0)], round(span / 0.26) + 1)
    kit.add(ROPE, tube(cord, 0.007, 3, capped=False))
    cloths = itertools.cycle((RED_CLOTH, GOLD_CLOTH, BLUE_CLOTH, LINEN, GREEN_CLOTH))
    for (left, right), cloth in zip(itertools.pairwise(cord), cloths, strict=False):
        gap = 0.1 * (right - left)
        tip = (left + right) / 2 + (kit.jitter(0.02), -0.24, kit.jitter(0.04))
        pennant = Mesh.of([left + gap, tip, right - gap], [(0, 1, 2)])
        kit.add(cloth, join([pennant, pennant.flipped()]))
