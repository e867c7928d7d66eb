"""Bottles, crockery and food that stay where they are put."""

import numpy as np

from art.mesh import ellipsoid, lathe, tube
from art.places import finishes
from art.places.finishes import GLAZE, ORGANIC, PEWTER
from art.places.kit import Kit
from art.places.shapes import arc, curve, lifted, slab

_GLASS_COLOURS = ("#d23c3c", "#38a850", "#3f7fd8", "#e8962c", "#9450c0", "#2cb0a4", "#e0c848")
_BOTTLE_PROFILES = (
    ((0.048, 0), (0.054, 0.17), (0.02, 0.235), (0.021, 0.32)),
    ((0.04, 0), (0.082, 0.055), (0.075, 0.125), (0.022, 0.18), (0.025, 0.26)),
    ((0.078, 0), (0.07, 0.06), (0.02, 0.2), (0.025, 0.27)),
    ((0.052, 0), (0.068, 0.16), (0.024, 0.19), (0.026, 0.235)),
)


def bottle_row(kit: Kit, left: float, right: float) -> None:
    """Assorted bottles along X, and one jug."""
    count = round((right - left) / 0.175) + 1
    colours = kit.rng.permutation(_GLASS_COLOURS)
    odd_one = kit.rng.integers(count)
    for index, x in enumerate(np.linspace(left, right, count)):
        spot = kit.at(x + kit.jitter(0.012), 0, kit.jitter(0.03), scale=kit.rng.uniform(0.92, 1.12))
        if index == odd_one:
            jug(spot.at(turn=-50, scale=0.8))
        else:
            bottle(spot, colours[index % len(colours)])


def bottle(kit: Kit, colour: str) -> None:
    profile = np.array(_BOTTLE_PROFILES[kit.rng.integers(len(_BOTTLE_PROFILES))])
    top = profile[-1, 1]
    glass = lathe(profile, 7)
    kit.add(finishes.GLASS.dyed(colour), glass.painted(0.7 + 0.5 * glass.positions[:, 1:2] / top))
    kit.add(finishes.CORK, lathe([(0.026, top - 0.005), (0.017, top + 0.03), (0, top + 0.03)], 4))
    if profile[1, 1] > 0.1:
        heights = np.array([0.05, 0.125])
        label = lathe(np.column_stack([np.interp(heights, *profile.T[::-1]) + 0.002, heights]), 7)
        kit.add(finishes.PAPER, label.keeping(label.face_normals()[:, 2] > 0.1))


def jug(kit: Kit) -> None:
    profile = [(0.06, 0), (0.1, 0.08), (0.09, 0.16), (0.05, 0.22), (0.065, 0.27), (0, 0.23)]
    kit.add(GLAZE, lathe(profile, 8))
    handle = curve([(0.05, 0.23, 0), (0.14, 0.2, 0), (0.09, 0.09, 0)], 4)
    kit.add(GLAZE, tube(handle, 0.014, 4, capped=False))


def tankard(kit: Kit) -> None:
    kit.add(PEWTER, lathe([(0, 0), (0.062, 0), (0.05, 0.14), (0.04, 0.14), (0, 0.06)], 7))
    handle = tube(lifted(arc(0.045, -90, 90, 4)), 0.01, 4, capped=False).moved((0.053, 0.07, 0))
    kit.add(PEWTER, handle)


def plate(kit: Kit) -> None:
    dish = lathe([(0.11, 0), (0.17, 0.025), (0.125, 0.022), (0.11, 0.008), (0, 0.008)], 12)
    kit.add(PEWTER, dish)


def cheese_and_bread(kit: Kit) -> None:
    for start in (-20, 125):
        half = np.vstack([arc(0.13, start, start + 150, 6), (0, 0)])
        kit.facing_up().add(finishes.WAX.dyed("#f0bf42"), slab(half, 0.09, 0.008))
    loaf = kit.at(0.3, 0.035, 0, turn=30)
    loaf.add(ORGANIC.dyed("#c4853e"), ellipsoid((0.15, 0.065, 0.075), 8, 5))
    for x in (-0.06, 0, 0.06):
        slash = ellipsoid((0.012, 0.015, 0.045), 4, 2).moved((x, 0.055 - abs(x) / 9, 0))
        loaf.add(finishes.WAX, slash)
