"""Swords, and the cutlery that stands in for them."""

from dataclasses import dataclass

import numpy as np

from art.mesh import lathe
from art.places.finishes import BRASS, INK, Finish
from art.places.kit import Part
from art.places.shapes import arc, oval, patch
from art.things.fittings import (
    DARK_IRON,
    HALF_FIST,
    LEATHER,
    RUBY,
    STEEL,
    WALNUT,
    Design,
    around,
    ball,
    blade,
    box,
    grip,
    leaf,
    paired,
    rod,
    turned,
)

_GUARD = HALF_FIST + 0.018
_TAPER = np.array([(0.8, 0), (1, 0.08), (0.88, 0.35), (1, 0.76), (0.7, 0.9), (0, 1)])  # in shares


@dataclass(frozen=True)
class Sword:
    length: float  # of the blade
    width: float
    quillon: float  # each arm of the guard
    sweep: float  # how far their tips curl towards the point
    metal: Finish
    strap: Finish
    hands: int = 1
    extras: Design = ()

    def design(self) -> Design:
        butt = HALF_FIST * (1 - 2 * self.hands)
        stout = 0.012 + 0.07 * self.width
        tip = (0, _GUARD + self.sweep, self.quillon)
        middle = (0, _GUARD, 0.6 * self.quillon, 0.8 * stout)
        arm = rod(self.metal, (0, _GUARD, 0, 1.2 * stout), middle, (*tip, 0.7 * stout), points=4)
        outline = _TAPER * (self.width / 2, self.length) + (0, _GUARD)
        return (
            grip(self.strap, butt),
            ball(self.metal, (0, butt - 0.02, 0), (0.028, 0.034, 0.038)),
            box(self.metal, (0, _GUARD + 0.005, 0), (0.05, 0.05, 0.03 + self.width / 2)),
            *paired(ball(RUBY, (0.024, _GUARD + 0.005, 0), (0.01, 0.016, 0.016), 5)),
            *around(arm, 2),
            *around(ball(self.metal, tip, 1.25 * stout, 6), 2),
            *leaf(outline, 0.012 + 0.12 * self.width),
            *self.extras,
        )


_CUP = lathe([(0.085, 0.1), (0.07, 0.145), (0, 0.175), (0.06, 0.135), (0.085, 0.1)], 10)
_KNUCKLE_BOW = rod(
    BRASS, (0, 0.1, 0.08, 0.008), (0, -0.03, 0.1, 0.011), (0, -0.1, 0.02, 0.008), points=6, sides=4
)
_SWORDS = {
    "dagger": Sword(0.3, 0.075, 0.07, 0.03, DARK_IRON, LEATHER.dyed("#3f6a48")),
    "sword": Sword(0.72, 0.105, 0.125, 0.025, BRASS, LEATHER),
    "greatsword": Sword(1.15, 0.17, 0.21, 0.08, DARK_IRON, LEATHER.dyed("#8c2f2a"), hands=2),
    "rapier": Sword(
        0.92,
        0.036,
        0.14,
        -0.03,
        BRASS,
        LEATHER.dyed("#34508c"),
        extras=(Part(_CUP, BRASS), _KNUCKLE_BOW),
    ),
}

_KITCHEN_HANDLE: Design = (
    rod(
        WALNUT,
        (0, -0.1, 0.012, 0.02),
        (0, -0.085, 0.008, 0.03),
        (0, -0.055, 0, 0.023),
        (0, 0.01, 0, 0.027),
        (0, HALF_FIST, 0, 0.022),
        sides=8,
    ),
    turned(BRASS, (0.025, 0.07), (0.028, 0.078), (0.028, 0.094), (0.02, 0.1)),
    *(part for y in (-0.04, 0.03) for part in paired(ball(STEEL, (0.023, y, 0), 0.008, 4))),
)
_CLEAVER_HOLE = patch(oval(0.03, 0.03, 8)).turned(y=90).moved((0.0095, 0.335, 0.005))
_CLEAVER_EDGE = np.array(  # with a nick in it
    [(0.125, 0.105), (0.14, 0.19), (0.143, 0.235), (0.122, 0.25), (0.146, 0.262), (0.14, 0.39)]
)

BLADES: dict[str, Design] = {
    **{name: sword.design() for name, sword in _SWORDS.items()},
    "knife": (
        *_KITCHEN_HANDLE,
        blade(
            [(-0.02, y) for y in (0.095, 0.2, 0.25, 0.29, 0.33)] + [(-0.024, 0.37)],
            [(0.05, 0.095), *arc(1, 0, 75, 4) * (0.07, 0.15) + (-0.018, 0.2), (-0.023, 0.37)],
            (0.014, 0.013, 0.012, 0.01, 0.006, 0.001),
        ),
    ),
    "cleaver": (
        *_KITCHEN_HANDLE,
        blade(_CLEAVER_EDGE * (0, 0.95) + (-0.026, -0.004), _CLEAVER_EDGE, 0.018),
        *paired(Part(_CLEAVER_HOLE, INK)),
    ),
}
