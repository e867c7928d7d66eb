"""The mug and the plate."""

import numpy as np
from scipy.spatial import KDTree

from art.mesh import Mesh, ellipsoid, join, lathe, linear, tube, unit
from art.places import finishes
from art.places.carpentry import staves
from art.places.finishes import IRON, PLAIN_WOOD
from art.places.kit import Kit, Part
from art.places.shapes import curve
from art.things.thing import Thing, shard

_STAVES = 10
_MUG_WALL = ((0.072, 0), (0.063, 0.16), (0.054, 0.16))  # radius, height
_MUG_THICKNESS = 0.009
_MUG_BANDS = ((0.018, 0.071), (0.118, 0.0655))  # height, radius
_STAVE = PLAIN_WOOD.dyed("#c08d50")
_BAND = IRON.dyed("#7c8390")
_HANDLE = PLAIN_WOOD.dyed("#7c5230")
_SPLIT_WOOD = np.array([1.5, 1.7, 1.9])

_PLATE_SIDES = 16
_PLATE_THICKNESS = 0.012
_CREAM, _BLUE, _OCHRE = "#f0e4c8", "#3466a8", "#e0a030"
_DISH = (  # radius, height and colour of the upper side, from the rim in
    (0.18, 0.042, _BLUE),
    (0.166, 0.042, _BLUE),
    (0.163, 0.041, _CREAM),
    (0.128, 0.032, _CREAM),
    (0.124, 0.03, _BLUE),
    (0.113, 0.016, _BLUE),
    (0.109, 0.012, _CREAM),
    (0.058, 0.012, _CREAM),
    (0.054, 0.012, _OCHRE),
    (0, 0.012, _OCHRE),
)
_SUN_RADIUS = 0.06  # within this, every other vertex is drawn in to paint a sun
_PLATE_SHARDS = ((0.1, 0.02), (0.0, 0.13), (-0.09, 0.05), (-0.07, -0.11), (0.05, -0.08))  # x, z


def mug() -> Thing:
    kit = Kit()
    staves(kit, _STAVE, _MUG_WALL, _STAVES)
    kit.add(PLAIN_WOOD, lathe([(0, 0), (0.072, 0)], _STAVES))
    for y, radius in _MUG_BANDS:
        kit.add(_BAND, _band(y, radius))
    path = curve([(0.06, 0.128, 0), (0.112, 0.125, 0), (0.118, 0.06, 0), (0.066, 0.03, 0)], 7)
    kit.add(_HANDLE, tube(path, 0.014, 5))
    handle = kit.parts[-1:]
    _froth(kit)

    base = Kit()
    base.add(PLAIN_WOOD, lathe([(0, 0), (0.063, 0), (0.063, 0.014), (0, 0.014)], _STAVES))
    base.add(_BAND, _band(*_MUG_BANDS[0]))
    return Thing(kit.parts, [handle, base.parts, *_loose_staves()])


def plate() -> Thing:
    radii, heights, colours = zip(*_DISH, strict=True)
    dish = lathe(np.column_stack([radii, heights]), _PLATE_SIDES)
    x, _, z = dish.positions.T
    ring = np.abs(np.hypot(x, z)[:, None] - radii).argmin(axis=1)
    notch = (np.hypot(x, z) < _SUN_RADIUS) & (np.cos(_PLATE_SIDES / 2 * np.arctan2(x, z)) < 0)
    rays = np.where(notch[:, None], (0.6, 1, 0.6), (1.4, 1, 1.4))
    stretch = np.where(np.hypot(x, z)[:, None] < _SUN_RADIUS, rays, 1)
    dish = dish.warped(lambda points: points * stretch)
    dish = dish.painted([linear(colours[index]) for index in ring])

    def fired(surface: Mesh) -> list[Part]:
        solid = shard(surface, np.array([0, -_PLATE_THICKNESS, 0]), linear("#c89868"))
        return [Part(solid, finishes.GLAZE)]

    nearest = KDTree(_PLATE_SHARDS).query(dish.face_centres()[:, ::2])[1]
    shards = [fired(dish.keeping(nearest == index)) for index in range(len(_PLATE_SHARDS))]
    return Thing(fired(dish), shards)


def _band(y: float, radius: float) -> Mesh:
    section = np.array([(-0.003, 0), (0.004, 0.002), (0.003, 0.022), (-0.004, 0.024), (-0.003, 0)])
    return lathe(section + np.array([radius, y]), _STAVES)


def _froth(kit: Kit) -> None:
    bubbles = [ellipsoid(0.042, 9, 6).moved((0, 0.176, 0))]
    for turn in range(0, 360, 72):
        radius = kit.rng.uniform(0.028, 0.036)
        bubbles.append(ellipsoid(radius, 8, 4).moved((0, 0.168, 0.041)).turned(y=turn))
    bubbles.append(ellipsoid((0.015, 0.034, 0.011), 6, 4).moved((0, 0.138, 0.066)))
    surface = lathe([(0.056, 0.155), (0, 0.16)], _STAVES)
    kit.add(finishes.ORGANIC.dyed("#fff4dc"), join(bubbles), surface)


def _loose_staves() -> list[list[Part]]:
    """The wall of the mug, which comes apart two staves at a time."""
    wall = Kit()
    staves(wall, _STAVE, _MUG_WALL[:2], _STAVES)
    solids = []
    for stave in wall.parts:
        inwards = -_MUG_THICKNESS * unit(stave.mesh.positions * (1, 0, 1))
        split = _SPLIT_WOOD * linear(_STAVE.colour)
        solids.append(Part(shard(stave.mesh, inwards, split), _STAVE))
    return [solids[first : first + 2] for first in range(0, _STAVES, 2)]
