"""What shoots, and what is shot. Everything flies along +Z."""

from art.places.finishes import BRASS, INK, PAINT, RED_PAINT, ROPE
from art.places.kit import Part
from art.things.fittings import (
    ASH,
    DARK_IRON,
    LEATHER,
    STEEL,
    WALNUT,
    Design,
    around,
    ball,
    box,
    collar,
    grip,
    leaf,
    paired,
    posed,
    rod,
    turned,
    vane,
)

_BARREL_HEIGHT = 0.125  # clear of the top of the fist
_LIMB = (  # x, y, z, radius
    (0, 0.06, 0, 0.022),
    (0, 0.22, -0.012, 0.026),
    (0, 0.4, -0.09, 0.02),
    (0, 0.55, -0.17, 0.014),
    (0, 0.66, -0.14, 0.01),
)


def _arrow(length: float) -> Design:
    """From its nock at the origin, along +Z."""
    head = [(0.008, length - 0.12), (0.038, length - 0.115), (0.024, length - 0.055), (0, length)]
    upright = (
        turned(ASH, (0.009, 0), (0.009, length - 0.1), sides=5),
        *leaf(head, 0.016),
        *around(Part(vane(0.15, 0.045).moved((0, 0.025, 0)), RED_PAINT), 3),
    )
    return posed(upright, pitch=90)


def _limb(side: int) -> Design:
    """The bow's upper half, or with a `side` of -1 its lower."""
    parts = (
        rod(ASH.dyed("#b87434"), *_LIMB, points=10),
        collar(BRASS, 0.088, 0.03, 0.018),
        ball(PAINT, _LIMB[-1][:3], 0.018, 6),
        rod(RED_PAINT, (0, 0.37, -0.074, 0.025), (0, 0.42, -0.102, 0.024)),
        rod(PAINT, (0, 0, -0.185, 0.004), (0, 0.58, -0.185, 0.004), sides=4),
    )
    return tuple(Part(part.mesh.scaled((1, side, 1)), part.finish) for part in parts)


_BUTT: Design = (
    rod(
        WALNUT,
        (0, -0.085, -0.022, 0.032),
        (0, 0, -0.005, 0.025),
        (0, 0.08, 0.025, 0.028),
        (0, 0.105, 0.11, 0.03),
        points=7,
        sides=7,
    ),
    ball(BRASS, (0, -0.095, -0.024), (0.038, 0.03, 0.042)),
    rod(
        DARK_IRON, (0, 0.085, 0.085, 0.007), (0, 0.05, 0.085, 0.006), (0, 0.03, 0.1, 0.004), sides=4
    ),
)
_BARREL: Design = (
    turned(DARK_IRON, (0.028, 0.04), (0.022, 0.28), (0.026, 0.33)),
    turned(BRASS, (0.027, 0.32), (0.046, 0.385), (0.044, 0.395)),
    turned(INK, (0.034, 0.39), (0.034, 0.397)),
    collar(BRASS, 0.22, 0.03, 0.016),
)
_FLINTLOCK: Design = (
    box(BRASS, (-0.028, 0.105, 0.07), (0.012, 0.04, 0.11)),
    rod(
        STEEL,
        (-0.03, 0.11, 0.04, 0.011),
        (-0.025, 0.16, 0.005, 0.009),
        (-0.02, 0.195, 0.02, 0.012),
        (-0.02, 0.19, 0.055, 0.014),
        sides=5,
    ),
    rod(STEEL, (-0.022, 0.135, 0.1, 0.013), (-0.022, 0.19, 0.09, 0.008), sides=4),
)
_TRIGGER_GUARD = ((0, 0.085, 0.15, 0.006), (0, 0.015, 0.115, 0.007), (0, 0.01, 0.02, 0.006))
_PROD = ((0, 0.12, 0.44, 0.022), (0.17, 0.12, 0.41, 0.018), (0.33, 0.13, 0.3, 0.01))

RANGED: dict[str, Design] = {
    "bow": (grip(LEATHER), *_limb(1), *_limb(-1)),
    "arrow": (
        *_arrow(0.8),
        *posed(tuple(collar(PAINT, y, 0.012, 0.014) for y in (0.015, 0.19, 0.67)), pitch=90),
    ),
    "pistol": (
        *_BUTT,
        rod(WALNUT, (0, 0.105, 0.1, 0.03), (0, 0.108, 0.27, 0.022), sides=7),
        rod(BRASS, *_TRIGGER_GUARD, points=6, sides=4),
        *posed(_BARREL, (0, _BARREL_HEIGHT, 0), pitch=90),
        *_FLINTLOCK,
    ),
    "crossbow": (
        *_BUTT,
        box(WALNUT, (0, 0.11, 0.22), (0.06, 0.06, 0.52)),
        box(BRASS, (0, 0.11, 0.43), (0.075, 0.075, 0.06)),
        box(DARK_IRON, (0, 0.14, 0.075), (0.04, 0.04, 0.04)),
        *paired(rod(DARK_IRON, *_PROD, points=6, sides=5)),
        *paired(ball(BRASS, _PROD[-1][:3], 0.018, 5)),
        *paired(rod(ROPE, (0, 0.148, 0.1, 0.005), (*_PROD[-1][:3], 0.005), sides=4)),
        *posed(_arrow(0.5), (0, 0.15, 0.1)),
    ),
}
