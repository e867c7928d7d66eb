"""Bottles of ale, wine and spirits, and a bottle's neck as a weapon."""

import itertools
from dataclasses import replace

import numpy as np

from art.mesh import tube
from art.places import finishes
from art.places.finishes import GLASS, INK, PAINT, PAPER, ROPE
from art.places.kit import Kit
from art.places.shapes import curve, oval, patch, rectangle, ribbon
from art.things.glassware import Vessel
from art.things.thing import Thing

_ALE = Vessel(
    GLASS,
    profile=(
        *((0.04, 0), (0.049, 0.01), (0.053, 0.15), (0.046, 0.178), (0.026, 0.203)),
        *((0.018, 0.225), (0.017, 0.262), (0.023, 0.266), (0.023, 0.28)),
    ),
    cracks=(0.035, 0.1, 0.17),
    shoulder=(0.15, 0.2),
    broken_edge=(4.0, 2.2, 3.5),
)
_WINE = Vessel(
    GLASS.dyed("#b01c34"),
    profile=(
        *((0.048, 0), (0.062, 0.012), (0.086, 0.05), (0.09, 0.09), (0.076, 0.132)),
        *((0.044, 0.168), (0.021, 0.2), (0.017, 0.272), (0.023, 0.276), (0.023, 0.29)),
    ),
    cracks=(0.04, 0.09, 0.142),
    shoulder=(0.14, 0.22),
    broken_edge=(1.8, 9.0, 6.0),
)
_SPIRITS = Vessel(
    replace(GLASS.dyed("#2f78e0"), crease=35),
    profile=(
        *((0.044, 0), (0.05, 0.008), (0.05, 0.135), (0.042, 0.148)),
        *((0.019, 0.158), (0.017, 0.2), (0.024, 0.204), (0.024, 0.218)),
    ),
    cracks=(0.032, 0.072, 0.112),
    shoulder=(0.12, 0.16),
    broken_edge=(6.0, 2.8, 1.3),
    square_below=0.15,
)
_LABEL = (0.045, 0.055, 0.12, 0.13)  # the edges of its three stripes
_STRAW = (ROPE.dyed("#dcb862"), ROPE.dyed("#b48c44"))
_STRAW_TOP = 0.1
_NECK_GRIP, _NECK_SCALE = 0.243, 1.4


def bottle() -> Thing:
    whole = _ALE.whole()
    stripes = (finishes.RED_PAINT, PAPER, finishes.RED_PAINT)
    for finish, edges in zip(stripes, itertools.pairwise(_LABEL), strict=True):
        whole.add(finish, _ALE.band(*edges))
    for turn in (15, 195):
        emblem = whole.at(turn=turn).at(0, (_LABEL[0] + _LABEL[-1]) / 2, 0.0515)
        emblem.add(PAINT.dyed("#4a2a62"), patch(oval(0.036, 0.04, 8)))
        emblem.at(z=0.0005).add(PAINT, patch(oval(0.028, 0.014, 6)))
        emblem.at(z=0.001).add(INK, patch(oval(0.011, 0.011, 6)))
    return Thing(whole.parts, _ALE.shards())


def wine() -> Thing:
    """A round flask in a basket of straw."""
    whole = _WINE.whole()
    for coil, edges in enumerate(itertools.pairwise(np.linspace(0, _STRAW_TOP, 8))):
        whole.add(_STRAW[coil % 2], _WINE.band(*edges))
    whole.add(_STRAW[0], _WINE.band(0.19, 0.21))
    strap = curve([(0.089, 0.09, 0), (0.072, 0.142, 0), (0.021, 0.2, 0)], 5)
    for turn in range(0, 360, 120):
        whole.at(turn=turn + 30).add(_STRAW[0], tube(strap, 0.005, 4, capped=False))
    return Thing(whole.parts, _WINE.shards())


def spirits() -> Thing:
    """A squat, square bottle, marked with three crosses."""
    whole = _SPIRITS.whole()
    whole.add(finishes.GOLD_PAINT, _SPIRITS.band(0.165, 0.19))
    for turn in range(0, 360, 90):
        label = whole.at(turn=turn).at(0, 0.075, 0.051)
        label.add(PAINT, patch(rectangle(0.074, 0.06)))
        for x, slope in itertools.product((-0.022, 0, 0.022), (-1, 1)):
            stroke = ribbon([(-0.007, -0.015 * slope), (0.007, 0.015 * slope)], 0.005)
            label.at(x, 0, 0.0005).add(INK, stroke)
    return Thing(whole.parts, _SPIRITS.shards())


def broken_neck() -> Thing:
    """What is left in the fist. It is a larger bottle's, so that its teeth clear the knuckles."""
    kit = Kit()
    held = kit.at(y=_NECK_GRIP * _NECK_SCALE, pitch=180, scale=_NECK_SCALE)
    teeth = np.array([0.06, 0.16, 0.115, 0.165, 0.09, 0.15, 0.125, 0.17, 0.075, 0.16, 0.12, 0.15])
    _ALE.neck(held, teeth)
    return Thing(kit.parts)
