"""The boar over the hearth, who lost his last fight, and the cat, who sleeps through them all."""

import numpy as np

from art.mesh import Mesh, ellipsoid, lathe, tube
from art.places import finishes
from art.places.finishes import INK, ORGANIC, PAINT
from art.places.kit import Kit, Point
from art.places.shapes import curve, slab

_HIDE = ORGANIC.dyed("#775644")
_BRISTLE = ORGANIC.dyed("#3d2a22")
_SNOUT = ORGANIC.dyed("#d98b7c")
_GINGER = ORGANIC.dyed("#e08a38")


def boar_trophy(kit: Kit) -> None:
    right_half = np.array([(0, -0.48), (0.3, -0.32), (0.42, 0), (0.4, 0.34), (0, 0.44)])
    plaque = np.vstack([right_half, right_half[-2:0:-1] * (-1, 1)])
    kit.add(finishes.OAK, slab(plaque, 0.06, 0.03))
    head = kit.at(y=0.06, z=-0.02, pitch=30)  # he looks down at the room
    _boar_head(head)
    for side in (-1, 1):
        _boar_cheek(head, (side, 1, 1))
    _boar_eyes(head)


def sleeping_cat(kit: Kit) -> None:
    body = ellipsoid((0.11, 0.21, 0.15), 9, 9).turned(z=90)
    stripes = np.where(
        np.unique(body.positions[:, 0].round(4), return_inverse=True)[1] % 2, 1, 0.55
    )
    kit.add(_GINGER, body.painted(stripes[:, None]).moved((0, 0.09, 0)))
    tail = curve(
        [
            (0.17, 0.05, 0),
            (0.2, 0.04, 0.14),
            (0.1, 0.02, 0.21),
            (0.06, -0.13, 0.23),
            (0.11, -0.2, 0.23),
        ],
        8,
    )
    kit.add(_GINGER, tube(tail, np.linspace(0.035, 0.02, len(tail)), 5))
    head = kit.at(-0.14, 0.1, 0.11, turn=15, roll=14)
    head.add(_GINGER, ellipsoid((0.095, 0.078, 0.08), 9, 6))
    head.add(PAINT, ellipsoid((0.045, 0.028, 0.03), 6, 4).moved((0, -0.025, 0.062)))
    head.add(_SNOUT, ellipsoid(0.012, 4, 2).moved((0, -0.008, 0.09)))
    for side in (-1, 1):
        head.add(_GINGER, _cone(0.036, 0.075).turned(z=-22 * side).moved((side * 0.05, 0.05, 0)))
        lid = tube([(0.02, 0.02, 0.076), (0.04, 0.009, 0.073), (0.062, 0.02, 0.06)], 0.005, 3)
        head.add(INK, lid.scaled((side, 1, 1)))
        paw = ellipsoid((0.03, 0.024, 0.05), 6, 3).moved((-0.12 + 0.055 * side, 0.02, 0.17))
        kit.add(PAINT, paw)


def _boar_head(kit: Kit) -> None:
    ys, zs = (0.02, 0.01, 0, -0.05, -0.07, -0.06), (-0.1, 0.14, 0.27, 0.38, 0.48, 0.56)
    skull = [(0, y, z) for y, z in zip(ys, zs, strict=True)]
    jaw = [(0, -0.15, 0.2), (0, -0.21, 0.38), (0, -0.22, 0.5)]
    tongue = [(0.02, -0.17, 0.44), (0.04, -0.19, 0.54), (0.05, -0.27, 0.56)]
    kit.add(_HIDE, tube(skull, (0.27, 0.29, 0.245, 0.155, 0.115, 0.11), 12, flatness=0.92))
    kit.add(_HIDE, tube(jaw, (0.14, 0.1, 0.05), 8, flatness=0.55))
    kit.add(_SNOUT, ellipsoid((0.13, 0.105, 0.05), 10, 6).moved((0, -0.055, 0.565)))
    kit.add(_SNOUT, tube(tongue, (0.04, 0.045, 0.025), flatness=0.35))
    for z, height in ((0.05, 0.17), (0.14, 0.19), (0.23, 0.14)):
        kit.add(_BRISTLE, _cone(0.06, height).turned(x=22).moved((0, 0.26 - 0.2 * z, z)))


def _boar_cheek(kit: Kit, mirror: Point) -> None:
    """What he has two of."""
    tusk = curve([(0.07, -0.19, 0.42), (0.2, -0.15, 0.47), (0.27, 0.01, 0.5)], 5)
    ear = [(0.16, 0.16, 0.13), (0.29, 0.28, 0.17), (0.41, 0.3, 0.24)]
    nostril = ellipsoid((0.024, 0.036, 0.015), 6, 3).moved((0.048, -0.05, 0.605))
    brow = [(0.04, 0.135, 0.36), (0.12, 0.18, 0.335), (0.2, 0.175, 0.28)]
    kit.add(PAINT, tube(tusk, (0.04, 0.042, 0.035, 0.022, 0.003), up=(0, 0, 1)).scaled(mirror))
    kit.add(_HIDE, tube(ear, (0.05, 0.095, 0.005), flatness=0.35, up=(0, 0, 1)).scaled(mirror))
    kit.add(INK, nostril.scaled(mirror))
    kit.add(_BRISTLE, tube(brow, (0.018, 0.03, 0.012), 5).scaled(mirror))


def _boar_eyes(kit: Kit) -> None:
    """One open, and one swollen shut."""
    kit.add(PAINT, ellipsoid(0.066, 8, 5).moved((0.112, 0.095, 0.33)))
    kit.add(INK, ellipsoid(0.026, 6, 4).moved((0.108, 0.095, 0.382)))
    swelling = ellipsoid((0.085, 0.075, 0.06), 8, 5).moved((-0.115, 0.085, 0.32))
    slit = [(-0.18, 0.085, 0.36), (-0.12, 0.07, 0.382), (-0.055, 0.085, 0.365)]
    kit.add(ORGANIC.dyed("#70408c"), swelling)
    kit.add(INK, tube(slit, 0.008, 4))


def _cone(radius: float, height: float) -> Mesh:
    return lathe([(radius, 0), (0, height)], 5)
