"""What travellers have built or abandoned beside the road."""

import itertools

import numpy as np

from art.mesh import lathe, sheet, tube
from art.places import finishes, lettering, stores
from art.places.carpentry import beam, block, uneven
from art.places.finishes import IRON, OAK, PAINT, ROPE
from art.places.kit import Kit
from art.places.shapes import hoop, patch, rectangle, slab, spaced
from art.stages import plants
from art.stages.palette import WEATHERED

_BOARD = OAK.dyed("#c8a470")


def signpost(kit: Kit, ways: tuple[str, str]) -> None:
    """The first way is to the left, and the second to the right."""
    beam(kit, WEATHERED, (0, -0.2, 0), (0.04, 2.5, 0), 0.16, 0.16)
    for text, side, y in zip(ways, (-1, 1), (2.15, 1.68), strict=True):
        half = 0.095 * len(text) + 0.14
        arrow = [(-half, -0.17), (half, -0.17), (half + 0.22, 0), (half, 0.17), (-half, 0.17)]
        finger = kit.at(0.15 * side, y, 0.08, roll=kit.jitter(6))
        finger.add(_BOARD, slab(arrow, 0.05, 0.015).scaled((side, 1, 1)))
        lettering.write(finger.at(z=0.056), finishes.INK, text, 0.18)


def fence(kit: Kit, length: float = 5.0) -> None:
    """Split rails along X, one of them fallen."""
    posts = spaced(-length / 2, length / 2, 1.7)
    for x in posts:
        beam(kit, WEATHERED, (x, -0.4, 0), (x + kit.jitter(0.1), 1.0, kit.jitter(0.06)), 0.15, 0.14)
    rails = itertools.product(itertools.pairwise(posts), (0.4, 0.8))
    for index, ((left, right), y) in enumerate(rails):
        end = 0.05 if index == 3 else y + kit.jitter(0.06)
        beam(kit, WEATHERED, (left - 0.15, y, 0.09), (right + 0.15, end, 0.1), 0.13, 0.05)


def crate(kit: Kit) -> None:
    half, height = 0.36, 0.7
    block(kit, finishes.PANELLING, (0, height / 2, 0), (0.66, height - 0.04, 0.66))
    for turn in range(0, 360, 90):
        side = kit.at(turn=turn).at(z=half - 0.02)
        battens = [((0.0, y), 0.72, 0) for y in (0.055, height - 0.055)]
        battens += [((x, height / 2), height - 0.22, 90) for x in (-0.305, 0.305)]
        for (x, y), length, roll in (*battens, ((0, height / 2), 0.74, 44)):
            depth = 0.02 if roll == 44 else 0.035
            side.at(x, y, -0.012, roll=roll).add(OAK, slab(rectangle(length, 0.11), depth, 0.035))
    for left, right in uneven(kit, -half, half, 0.24):
        lid = slab(rectangle(right - left, 2 * half), 0.025, 0.025)
        kit.at((left + right) / 2).facing_up(height - 0.02).add(OAK, lid)


def wheel(kit: Kit) -> None:
    """Round the Z axis."""
    kit.add(OAK, hoop(0.5, 0.13, 12))
    kit.add(IRON, lathe([(0.565, -0.04), (0.565, 0.04)], 12).turned(x=90))
    kit.add(WEATHERED, tube([(0, 0, -0.1), (0, 0, 0.12)], 0.1, 6))
    spoke = tube([(-0.48, 0, 0), (0.48, 0, 0)], 0.032, 4, capped=False)
    kit.add(OAK, *(spoke.turned(z=roll) for roll in (0, 45, 90, 135)))


def wrecked_cart(kit: Kit) -> None:
    """It has lost a wheel, and some of its load."""
    bed = kit.at(y=0.5, pitch=17, roll=-6)
    for near, far in uneven(kit, -0.65, 0.65, 0.33):
        z = (near + far) / 2
        beam(bed, WEATHERED, (-1.1, 0, z), (1.1, 0, z), 0.07, far - near)
    for z in (-0.66, 0.66):
        for y in (0.2, 0.46):
            beam(bed, finishes.MAHOGANY, (-1.15, y, z), (1.15, y, z), 0.19, 0.05)
        for x in (-0.9, 0, 0.9):
            beam(bed, WEATHERED, (x, -0.05, 1.06 * z), (x, 0.66, 1.08 * z), 0.09, 0.07)
        beam(bed, WEATHERED, (0.8, -0.08, 0.6 * z), (2.6, -0.05, 0.5 * z), 0.09, 0.09)
    wheel(bed.at(-0.1, -0.1, -0.82))
    wheel(kit.at(-0.9, 0.5, 1.15, turn=-15, pitch=-28))
    stores.barrel(bed.at(-0.55, 0.03, -0.15))
    stores.sack(bed.at(0.35, 0.03, 0.1, scale=1.3))
    stores.sack(kit.at(0.9, 0.22, 1.2, roll=75, scale=1.2))


def tent(kit: Kit) -> None:
    """Striped, sagging, and open towards +Z."""
    across = np.linspace(-1, 1, 9)
    strips = itertools.pairwise(np.linspace(-1.3, 1.3, 8))
    for index, zs in enumerate(strips):
        rows = [
            np.column_stack(
                [1.5 * across, (1.85 + 0.1 * z**2) * (1 - np.abs(across)) ** 1.25, 0 * across + z]
            )
            for z in zs
        ]
        kit.add(PAINT.dyed("#d8c8a0" if index % 2 else "#a84438"), plants.two_sided(sheet(rows)))
    back = patch([(-1.3, 0), (1.3, 0), (0, 1.9)]).moved((0, 0, -1.2))
    kit.add(PAINT.dyed("#6c5c48"), plants.two_sided(back))
    for z in (-1.3, 1.3):
        kit.add(WEATHERED, lathe([(0.045, -0.2), (0.04, 2.3), (0, 2.32)], 5).moved((0, 0, z)))
        kit.add(ROPE, tube([(0, 2.1, z), (0.4, -0.1, 1.9 * z)], 0.015, 3))
