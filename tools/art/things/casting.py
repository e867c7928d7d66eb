"""What wizards and priests point at people."""

import numpy as np

from art.mesh import hull, join
from art.places import finishes
from art.places.finishes import BRASS, PAINT
from art.places.kit import Part
from art.places.shapes import star
from art.things.fittings import (
    CRYSTAL,
    LEATHER,
    RUBY,
    WALNUT,
    Design,
    around,
    ball,
    collar,
    grip,
    posed,
    prism,
    rod,
    turned,
)

_STARLIGHT = finishes.luminous("starlight", "#ffc83c", 0.8)
_VIOLET = LEATHER.dyed("#6a44a0")
_GNARLED = (  # x, y, z, radius
    (0, -0.9, 0, 0.016),
    (0.018, -0.55, -0.015, 0.022),
    (-0.008, -0.25, 0.008, 0.021),
    (0, 0, 0, 0.02),
    (0, 0.2, -0.005, 0.023),
    (-0.018, 0.4, 0.028, 0.028),
    (0, 0.62, 0, 0.042),
)
_CLAW = ((0, 0.58, 0.01, 0.026), (0.02, 0.68, 0.08, 0.022), (0.06, 0.8, 0.07, 0.015))


def _crook() -> Part:
    """It leaves the top of the shaft upright, and winds forwards and inwards."""
    angles = np.radians(np.linspace(215, -290, 20))
    radii = np.linspace(0.15, 0.035, len(angles))
    y, z = 0.85 + radii * np.sin(angles), 0.085 + radii * np.cos(angles)
    spiral = np.column_stack([0 * y, y, z, np.linspace(0.026, 0.016, len(angles))])
    return rod(BRASS, (0, 0.6, 0, 0.024), (0, 0.69, -0.005, 0.025), *map(tuple, spiral))


def _star(radius: float) -> Part:
    """Five points, plump in the middle, about the origin."""
    rim = [(0, y, z) for y, z in star(radius, 0.48 * radius, 5)]
    hubs = [(side * 0.35 * radius, 0, 0) for side in (-1, 1)]
    points = (hull([*hubs, rim[tip - 1], rim[tip], rim[tip + 1]]) for tip in range(0, 10, 2))
    return Part(join(points), _STARLIGHT)


CASTING: dict[str, Design] = {
    "staff": (
        rod(WALNUT, *_GNARLED, points=14, sides=7),
        grip(_VIOLET),
        collar(BRASS, 0.56, 0.047),
        *around(rod(WALNUT, *_CLAW, (0.04, 0.89, 0.01, 0.003), points=7, sides=5), 3),
        Part(prism(0.062, 0.33).moved((0, 0.63, 0)), CRYSTAL),
        rod(_VIOLET, (0, 0.55, -0.04, 0.006), (0, 0.46, -0.07, 0.014), (0, 0.34, -0.06, 0.002)),
    ),
    "crozier": (
        turned(PAINT, (0.018, -0.86), (0.021, 0), (0.022, 0.56)),
        turned(BRASS, (0.008, -0.92), (0.026, -0.84), (0.022, -0.8)),
        grip(LEATHER.dyed("#a33a34")),
        collar(BRASS, 0.3, 0.028),
        turned(BRASS, (0.024, 0.5), (0.052, 0.55), (0.052, 0.58), (0.026, 0.63)),
        *around(ball(RUBY, (0, 0.565, 0.048), 0.015, 4), 4),
        _crook(),
        ball(RUBY, (0, 0.875, 0.09), 0.033),
    ),
    "wand": (
        grip(_VIOLET),
        ball(BRASS, (0, -0.09, 0), 0.03),
        collar(BRASS, 0.088, 0.03, 0.018),
        rod(WALNUT, (0, 0.08, 0, 0.019), (0, 0.2, 0.01, 0.014), (0, 0.38, 0, 0.008), points=5),
        collar(BRASS, 0.35, 0.015, 0.014),
        *posed((_star(0.07),), (0, 0.41, 0)),
    ),
}
