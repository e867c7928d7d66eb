"""Weapons that are a head on a haft."""

import itertools
from dataclasses import dataclass

import numpy as np

from art.mesh import hull
from art.places.finishes import BRASS, RED_PAINT, Finish
from art.places.kit import Part, Point
from art.places.shapes import arc, curve, hoop
from art.things.fittings import (
    ASH,
    DARK_IRON,
    GRIP_RADIUS,
    HALF_FIST,
    LEATHER,
    STEEL,
    WALNUT,
    Design,
    around,
    ball,
    blade,
    box,
    collar,
    grip,
    leaf,
    posed,
    rod,
    spikes,
    turned,
)


@dataclass(frozen=True)
class Hafted:
    butt: float  # the heights of the haft's ends, from the middle of the grip
    top: float
    head: Design  # about the top of the haft
    wood: Finish = ASH
    strap: Finish = LEATHER
    metal: Finish = DARK_IRON

    def design(self) -> Design:
        radius = GRIP_RADIUS - 0.002
        return (
            turned(self.wood, (radius, self.butt), (radius, HALF_FIST), (0.027, self.top)),
            grip(self.strap),
            turned(self.metal, *np.add(_BUTT_CAP, (0, self.butt)).tolist()),
            *posed(self.head, (0, self.top, 0)),
        )


_BUTT_CAP = ((0.018, -0.03), (0.034, -0.012), (0.032, 0.012), (0.022, 0.025))
_STAR = np.array(  # directions all over a ball
    [(0, 0), (180, 0), *((117 if step % 2 else 63, 36 * step) for step in range(10))]
)
_CLUB = (  # x, y, z, radius
    (0, -0.12, 0, 0.022),
    (0, -0.1, 0, 0.034),
    (0, -0.075, 0, 0.022),
    (0, 0.1, 0, 0.023),
    (0.008, 0.22, -0.008, 0.04),
    (-0.006, 0.35, 0.004, 0.06),
    (0, 0.46, 0.012, 0.078),
    (0, 0.53, 0.012, 0.066),
    (0, 0.56, 0.012, 0.03),
)


def _bit(reach: float, spread: tuple[float, float]) -> Design:
    """An axe's blade, which flares from a narrow neck to an arc between two angles."""
    edge = arc(0.72 * reach, *spread, 7) + np.array([0.28 * reach, 0])
    heel = 0.6 * (edge - (reach / 2, 0)) * (0.6, 0.62) + (0.44 * reach, 0)
    eye = [(0.02, -0.13 * reach), (0.02, 0.13 * reach)]
    neck = hull([(x, y, z) for x in (-0.0185, 0.0185) for z, y in (*eye, *heel)])
    return blade(heel, edge, 0.036), Part(neck, DARK_IRON.dyed("#8a909c"))


def _chain(*knots: Point, links: int) -> Design:
    """Hanging in the YZ plane."""
    joints = curve(knots, links + 1)
    parts = []
    for index, (start, end) in enumerate(itertools.pairwise(joints)):
        link = hoop(0.02, 0.016, 6).scaled((1, 1.5, 1)).turned(y=90 * (index % 2))
        _, rise, run = end - start
        pitched = link.turned(x=np.degrees(np.arctan2(run, rise)))
        parts.append(Part(pitched.moved((start + end) / 2), DARK_IRON))
    return tuple(parts)


def _socket(height: float) -> Design:
    return (
        collar(DARK_IRON, 0, 0.042, height),
        collar(BRASS, -0.03 - height / 2, 0.033, 0.02),
    )


_FLANGE = blade(
    [(0.02, y) for y in (-0.13, -0.04, 0.01, 0.07)],
    [(0.04, -0.13), (0.075, -0.05), (0.115, 0.02), (0.045, 0.08)],
    0.028,
)
_HAMMER_FACE = turned(STEEL, (0.07, 0.1), (0.1, 0.135), (0.1, 0.175), (0.08, 0.19))
_FLAIL_BALL = (0, -0.02, 0.25)
_TASSEL = rod(RED_PAINT, (0, -0.05, 0.03, 0.01), (0, -0.13, 0.05, 0.02), (0, -0.22, 0.05, 0.003))

_WEAPONS = {
    "axe": Hafted(
        -0.12,
        0.47,
        (
            *_bit(0.25, (-62, 42)),
            *_socket(0.12),
            box(DARK_IRON, (0, 0, -0.055), (0.055, 0.075, 0.06)),
            turned(ASH, (0.026, 0.06), (0.028, 0.1)),
        ),
    ),
    "greataxe": Hafted(
        -0.36,
        0.78,
        (
            *(side for part in _bit(0.35, (-62, 62)) for side in around(part, 2)),
            *_socket(0.19),
            turned(STEEL, (0.024, 0.09), (0.034, 0.14), (0.001, 0.29), sides=4),
        ),
        wood=WALNUT,
        strap=LEATHER.dyed("#8c2f2a"),
    ),
    "mace": Hafted(
        -0.1,
        0.48,
        (
            *around(_FLANGE, 6),
            turned(DARK_IRON, (0.036, -0.14), (0.04, 0.07)),
            collar(BRASS, -0.15, 0.042),
            ball(BRASS, (0, 0.09, 0), 0.036),
        ),
        wood=WALNUT,
        metal=BRASS,
    ),
    "warhammer": Hafted(
        -0.26,
        0.62,
        (
            box(DARK_IRON, (0, 0, 0), (0.15, 0.15, 0.24)),
            box(BRASS, (0, 0, 0), (0.165, 0.165, 0.06)),
            *posed((_HAMMER_FACE,), pitch=90),
            rod(STEEL, (0, 0, -0.11, 0.065), (0, -0.01, -0.2, 0.042), (0, -0.07, -0.3, 0.002)),
            collar(DARK_IRON, -0.12, 0.038, 0.1),
            turned(STEEL, (0.034, 0.08), (0.001, 0.16), sides=4),
        ),
        strap=LEATHER.dyed("#34508c"),
    ),
    "spear": Hafted(
        -0.65,
        0.9,
        (
            *leaf([(0.016, 0.05), (0.062, 0.13), (0.06, 0.2), (0.034, 0.31), (0, 0.42)], 0.03),
            turned(DARK_IRON, (0.033, -0.04), (0.02, 0.08)),
            collar(RED_PAINT, -0.05, 0.038),
            *around(_TASSEL, 3),
        ),
    ),
    "flail": Hafted(
        -0.1,
        0.36,
        (
            collar(DARK_IRON, -0.02, 0.034, 0.06),
            turned(DARK_IRON, (0.03, 0), (0.012, 0.03)),
            *_chain((0, 0.02, 0), (0, 0.12, 0.1), (0, 0.05, 0.21), links=6),
            ball(DARK_IRON, _FLAIL_BALL, 0.082, 10),
            spikes(STEEL, _FLAIL_BALL, _STAR, 0.145, 0.03),
        ),
        wood=WALNUT,
    ),
}

HAFTED: dict[str, Design] = {
    **{name: weapon.design() for name, weapon in _WEAPONS.items()},
    "cudgel": (
        rod(WALNUT.dyed("#8a5c34"), *_CLUB, sides=9),
        grip(LEATHER.dyed("#c8b088")),
        rod(ASH, (0, 0.24, 0, 0.024), (0.03, 0.29, -0.065, 0.018)),
        rod(ASH, (0, 0.3, 0, 0.026), (-0.062, 0.33, 0.025, 0.02)),
        *posed((collar(DARK_IRON, 0.45, 0.084, 0.05),), (0, 0, 0.011)),
        spikes(STEEL, (0, 0.45, 0.011), np.array([(90, 45 * n) for n in range(8)]), 0.118, 0.03),
    ),
}
