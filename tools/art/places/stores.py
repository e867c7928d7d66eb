"""Barrels, sacks and the food that hangs from the beams."""

import numpy as np

from art.mesh import ellipsoid, lathe, tube
from art.places import finishes
from art.places.carpentry import block, planked_disc, staves
from art.places.finishes import BRASS, IRON, ORGANIC, ROPE
from art.places.kit import Kit
from art.places.shapes import curve

BARREL_HEIGHT, _BARREL_RADIUS = 0.95, 0.4
_STAVES = 12
_BULGE = np.array(
    [(0.32, 0), (0.385, 0.27), (_BARREL_RADIUS, 0.475), (0.385, 0.68), (0.32, BARREL_HEIGHT)]
)


def _cask(kit: Kit) -> None:
    """A barrel without a collider."""
    staves(
        kit, finishes.STAVE, [*_BULGE[[0, 1, 3, 4]], (0.285, BARREL_HEIGHT), (0.285, 0.9)], _STAVES
    )
    planked_disc(kit.facing_up(0.905), finishes.STAVE, 0.3, 3, 0.012)
    for low in (0.05, 0.25, 0.63, 0.83):
        heights = low + np.array([0, 0.065, 0.072])
        radii = np.interp(heights, *_BULGE.T[::-1]) + np.array([0.012, 0.012, -0.01])
        kit.add(IRON, lathe(np.column_stack([radii, heights]), _STAVES))


def barrel(kit: Kit) -> None:
    _cask(kit.at(turn=kit.jitter(180)))
    kit.round_collider(_BARREL_RADIUS, BARREL_HEIGHT)


def keg(kit: Kit) -> None:
    """A barrel on its side with a tap. The origin is the middle of its head."""
    _cask(kit.at(z=-BARREL_HEIGHT, pitch=90))
    spout = tube(
        [(0, -0.14, -0.04), (0, -0.14, 0.08), (0, -0.16, 0.12), (0, -0.22, 0.125)], 0.026, 6
    )
    kit.add(BRASS, spout)
    kit.add(BRASS, tube([(0, -0.13, 0.06), (0, -0.06, 0.06)], 0.012, 4))
    kit.add(BRASS, tube([(-0.05, -0.06, 0.06), (0.05, -0.06, 0.06)], 0.015, 4))


def weapon_barrel(kit: Kit) -> None:
    """Where patrons leave their arms at the door, and why the fight is with fists."""
    barrel(kit)
    for x, z, roll, pitch in ((-0.13, 0.05, 14, 6), (0.03, 0.13, -4, 12)):
        sword = kit.at(x, 0.9, z, turn=kit.jitter(30), roll=roll, pitch=pitch)
        blade = tube([(0, 0, 0), (0, 0.38, 0)], (0.04, 0.05), 4, flatness=0.2, up=(0, 0, 1))
        sword.add(finishes.PEWTER, blade)
        sword.add(BRASS, tube([(-0.13, 0.36, 0), (0, 0.39, 0), (0.13, 0.36, 0)], 0.02, 5))
        sword.add(finishes.RED_PAINT, tube([(0, 0.39, 0), (0, 0.55, 0)], 0.02, 5, up=(0, 0, 1)))
        sword.add(BRASS, ellipsoid(0.035, 6, 3).moved((0, 0.57, 0)))
    mallet = kit.at(0.13, 0.9, -0.06, roll=-15)
    mallet.add(finishes.OAK, tube([(0, 0, 0), (0, 0.72, 0)], 0.024, 5, up=(0, 0, 1)))
    block(mallet, IRON, (0, 0.6, 0), (0.3, 0.16, 0.15), 0.03)


def sack(kit: Kit) -> None:
    profile = [
        (0.18, 0),
        (0.27, 0.1),
        (0.26, 0.3),
        (0.17, 0.47),
        (0.055, 0.55),
        (0.12, 0.66),
        (0, 0.6),
    ]
    bag = lathe(profile, 9)
    slumped = bag.moved(kit.rng.uniform(-0.018, 0.018, bag.positions.shape))
    kit.add(finishes.BURLAP, slumped)
    kit.add(ROPE, lathe([(0.07, 0.52), (0.085, 0.55), (0.07, 0.58)], 7))
    kit.collider((-0.22, 0, -0.22), (0.22, 0.5, 0.22))


def sausages(kit: Kit) -> None:
    """A string of links, looped over a nail at the origin."""
    path = curve(
        [(-0.2, 0, 0), (-0.16, -0.36, 0), (0, -0.56, 0), (0.16, -0.36, 0), (0.2, 0, 0)], 22
    )
    for start in range(0, len(path) - 1, 3):
        link = path[start] + np.outer((0, 0.2, 0.8, 1), path[start + 3] - path[start])
        sausage = tube(link, (0.008, 0.036, 0.036, 0.008), 5, up=(0, 0, 1), capped=False)
        kit.add(ORGANIC.dyed("#a8452f"), sausage)


def ham(kit: Kit) -> None:
    _string(kit, 0.14)
    joint = [(0, -0.62), (0.1, -0.58), (0.135, -0.47), (0.09, -0.33), (0.028, -0.22)]
    kit.add(ORGANIC.dyed("#b0553a"), lathe(joint, 8))
    kit.add(finishes.PAINT, lathe([(0.02, -0.23), (0.018, -0.16), (0.036, -0.135), (0, -0.115)], 5))


def garlic(kit: Kit) -> None:
    _string(kit, 0.45)
    bulb = lathe([(0, -0.04), (0.042, -0.025), (0.04, 0.012), (0, 0.06)], 5)
    for index in range(6):
        kit.at(y=-0.18 - 0.06 * index, turn=140 * index).add(
            finishes.WAX, bulb.turned(z=25).moved((0.035, 0, 0))
        )


def herbs(kit: Kit) -> None:
    """A bunch hung upside down to dry."""
    drop = kit.rng.uniform(0.1, 0.2)
    _string(kit, drop + 0.04)
    leaves = ORGANIC.dyed(kit.rng.choice(["#5f8f42", "#7d9a50", "#8a74b0"]))
    for index in range(7):
        length = kit.rng.uniform(0.28, 0.4)
        sprig = lathe([(0, -length), (0.042, -0.68 * length), (0.006, 0)], 4)
        kit.at(y=-drop, turn=60 * index).add(leaves, sprig.turned(z=17 if index else 0))


def _string(kit: Kit, length: float) -> None:
    kit.add(ROPE, lathe([(0.007, -length), (0.007, 0.02)], 3))
