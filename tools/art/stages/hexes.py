"""The tiles of the skirmish map, and its flag. Each kind has a shape of its own, not just a hue."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from art import glb
from art.mesh import Floats, ellipsoid, lathe, loft, sheet, tube
from art.places import finishes
from art.places.bake import bake
from art.places.carpentry import block
from art.places.finishes import BRASS, DRESSED_STONE, GLAZE, Finish
from art.places.kit import Kit
from art.places.shapes import oval, patch
from art.stages import plants
from art.stages.palette import EARTH, GRASS, MUD, ROCK, TURF, WEATHERED

_OCCLUSION_REACH = 0.45
_DEPTH = 0.6
_HIGH, _LOW = 0.5, -0.35  # where a figure's feet are on those tiles
_PUDDLE = GLAZE.dyed("#4c7c94")
_RUIN = DRESSED_STONE.dyed("#c4bcac")

Ring = tuple[float, float, float, float]  # size, height, shade, and roundness from 0 to 1

_VERGE: tuple[Ring, ...] = ((1, -0.05, 0.3, 0), (0.955, 0, 0.95, 0))  # a groove marks the grid
_LEVEL: tuple[Ring, ...] = (*_VERGE, (0.55, 0, 1.08, 0.7), (0, 0, 1.12, 1))


def plain(kit: Kit) -> None:
    _tile(kit, TURF, _LEVEL)
    for spot in _round_about(kit, 3, 0.68):
        plants.tuft(spot, height=0.15, blades=4)
    plants.pebble(kit.at(0.55, 0, -0.3), 0.05)


def rough(kit: Kit) -> None:
    """Churned mud in a thicket of thorns."""
    _tile(kit, MUD, (*_VERGE, (0.7, 0.07, 1.2, 0.8), (0.45, 0, 0.7, 1), (0, 0, 0.9, 1)))
    for spot in _round_about(kit, 8, 0.63):
        plants.bramble(spot.at(turn=kit.jitter(35)))
    for spot in _round_about(kit.at(turn=25), 5, 0.7):
        plants.tuft(spot, GRASS.dyed("#c0ac5c"), 0.36, 4)
    for spot in _round_about(kit, 5, 0.36):
        plants.pebble(spot, 0.09)


def high(kit: Kit) -> None:
    """A grassy table on a drum of crags."""
    _tile(kit, EARTH, (*_VERGE, (0.72, 0, 0.5, 0.4), (0.74, _HIGH - 0.06, 0.4, 0.5)))
    cap = ((0.86, -0.1, 0.6, 0.5), (0.8, 0, 1.3, 0.5), (0, 0, 1.2, 1))
    _rings(kit.at(y=_HIGH), TURF.dyed("#98b058"), cap)
    for index in range(12):
        reach = 0.69 if index % 2 else 0.77
        crag = kit.at(turn=30 * index).at(0, 0.19, reach, pitch=-8, roll=kit.jitter(7))
        block(crag, ROCK.dyed("#b8a890"), (0, 0, 0), (0.38, 0.48 + kit.jitter(0.04), 0.24), 0.06)
    for spot in _round_about(kit.at(y=_HIGH), 2, 0.6):
        plants.tuft(spot, height=0.16, blades=2)


def low(kit: Kit) -> None:
    """A wet hollow, shored up with stakes."""
    _tile(kit, TURF, (*_VERGE, (0.86, 0, 0.9, 0.5), (0.8, -0.07, 0.45, 0.8)))
    pit = (
        (0.95, -0.06, 0.6, 0),
        (0.77, -0.08, 0.6, 0.8),
        (0.68, _LOW, 0.5, 1),
        (0.4, _LOW, 0.9, 1),
        (0, _LOW, 1, 1),
    )
    _rings(kit, MUD, pit)
    for spot in _round_about(kit.at(y=_LOW), 14, 0.62):
        top = kit.rng.uniform(0.28, 0.4)
        spot.at(pitch=16).add(WEATHERED, lathe([(0.06, -0.03), (0.06, top), (0, top + 0.02)], 5))
    shore = oval(0.95, 0.8, 12) * kit.rng.uniform(0.8, 1.1, (12, 1))
    kit.facing_up(_LOW + 0.006).add(_PUDDLE, patch(shore))
    for spot in itertools.islice(_round_about(kit.at(y=_LOW), 6, 0.5), 2):
        plants.reeds(spot.at(scale=0.55))


def partial_cover(kit: Kit) -> None:
    """Three waist-high walls that meet in the middle, so that it shelters from every side."""
    _tile(kit, TURF, _LEVEL)
    courses = (((0.26, 0.42), (0.66, 0.36)), ((0.19, 0.3), (0.52, 0.36)), ((0.26, 0.46),))
    for turn in (0, 120, 240):
        for row, stones in enumerate(courses[: 2 if turn else 3]):
            for z, length in stones:
                spot = kit.at(turn=turn).at(0, 0.12 + 0.25 * row, z, kit.jitter(7))
                block(spot, _RUIN, (0, 0, 0), (0.36 - 0.03 * row, 0.26, length), 0.045)


def full_cover(kit: Kit) -> None:
    """A crag taller than anyone."""
    _tile(kit, TURF.dyed("#6c8848"), _LEVEL)
    _spire(kit.at(-0.05, 0, -0.08, roll=3), 0.58, 2.05)
    for spot, height in zip(_round_about(kit, 4, 0.46), (1.35, 0.7, 1.05, 0.5), strict=True):
        _spire(spot.at(pitch=5), 0.34, height)
    for spot in _round_about(kit.at(turn=45), 4, 0.72):
        plants.tuft(spot)


def flag(kit: Kit) -> None:
    """A banner with the tavern's eye, on a pole in a cairn."""
    kit.add(WEATHERED, lathe([(0.045, 0), (0.032, 2.5)], 7))
    kit.add(BRASS, ellipsoid(0.06, 7, 4).moved((0, 2.5, 0)))
    kit.add(BRASS, lathe([(0, 2.52), (0.055, 2.62), (0, 2.82)], 4))
    for spot in _round_about(kit, 5, 0.15):
        plants.boulder(spot, (0.14, 0.2, 0.14), 8)
    along, up = np.meshgrid(np.linspace(0, 1, 10), (-1, -0.8, -0.76, 0, 0.76, 0.8, 1))
    x = along * (0.9 + 0.32 * np.abs(up))
    y = 2.03 + 0.38 * up - 0.1 * x**2
    cloth = sheet(np.stack([x, y, _ripple(x)], axis=-1))
    hem = np.abs(up).ravel()[cloth.faces].min(axis=1) > 0.78
    kit.add(finishes.RED_PAINT, plants.two_sided(cloth.keeping(~hem)))
    kit.add(finishes.GOLD_PAINT, plants.two_sided(cloth.keeping(hem)))
    for finish, radii in (
        (finishes.PAINT.dyed("#4a2a62"), (0.23, 0.22, 0.035)),
        (finishes.PAINT, (0.18, 0.1, 0.05)),
        (finishes.INK, (0.07, 0.07, 0.085)),
    ):
        emblem = ellipsoid(1, 10, 3).turned(x=90).scaled(radii).moved((0.42, 2.01, 0))
        kit.add(finish, emblem.moved(np.outer(_ripple(emblem.positions[:, 0]), (0, 0, 1))))
    for height in (1.7, 2.36):
        kit.add(finishes.ROPE, tube([(0, height - 0.03, 0), (0, height + 0.03, 0)], 0.05, 6))


MODELS = (plain, rough, high, low, partial_cover, full_cover, flag)


def write(build: Callable[[Kit], None], assets: Path) -> None:
    kit = Kit()
    build(kit)
    whole = glb.Node("whole", mesh=bake("whole", kit.parts, _OCCLUSION_REACH))
    glb.write(assets / f"models/hexes/{build.__name__}.glb", [whole])


def _tile(kit: Kit, finish: Finish, rings: Sequence[Ring]) -> None:
    """The top, from the edge inwards, on sides of layered soil."""
    _rings(kit, finish, rings)
    strata = [(1, -_DEPTH), (0.97, -0.36), (0.985, -0.3), (0.965, -0.13), (1, -0.05)]
    sides = lathe(strata, 6)
    shade = np.interp(sides.positions[:, 1:2], np.array(strata)[:, 1], (0.5, 0.6, 1.3, 0.9, 0.5))
    kit.add(MUD, sides.painted(shade))


def _rings(kit: Kit, finish: Finish, rings: Sequence[Ring]) -> None:
    angles = np.radians(np.arange(0, 360, 30))
    hexagon = np.resize([1, np.cos(np.radians(30))], len(angles))
    loops = []
    for size, height, _, roundness in rings:
        radii = size * (hexagon + roundness * (kit.rng.uniform(0.88, 0.96, len(angles)) - hexagon))
        loops.append(
            np.column_stack([radii * np.sin(angles), 0 * radii + height, radii * np.cos(angles)])
        )
    shades = np.repeat([ring[2] for ring in rings], len(angles))
    kit.add(finish, loft(loops, capped=False).painted(shades[:, None]).welded())


def _round_about(kit: Kit, count: int, radius: float) -> Iterator[Kit]:
    """Frames that face outwards, spread a little unevenly round a circle."""
    for index in range(count):
        yield kit.at(turn=(index + kit.jitter(0.15)) * 360 / count).at(z=radius)


def _spire(kit: Kit, radius: float, height: float) -> None:
    shares = [
        (1, -0.05),
        (0.98, 0.36),
        (0.82, 0.41),
        (0.78, 0.72),
        (0.6, 0.77),
        (0.46, 0.96),
        (0, 1),
    ]
    rock = lathe(np.multiply(shares, (radius, height)), 6)
    broken = rock.moved(radius * kit.rng.uniform(-0.11, 0.11, rock.positions.shape))
    kit.add(ROCK.dyed("#8c8c9c"), broken.painted(0.7 + 0.7 * rock.positions[:, 1:2] / height))


def _ripple(x: Floats) -> Floats:
    return np.asarray(0.13 * x * np.sin(7 * x))
