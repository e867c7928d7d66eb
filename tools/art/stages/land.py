"""The ground round a road: level where the fight is, and rolling beyond."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from art.mesh import Floats, lathe, linear, sheet, unit
from art.places.finishes import Finish, luminous
from art.places.kit import Kit
from art.places.shapes import curve, oval, patch
from art.stages import plants
from art.stages.palette import EARTH, GRASS, TURF
from art.stages.stage import Build, Placed

Route = Sequence[tuple[float, float]]  # x, z

WATER_LEVEL = -0.55
_WATER = luminous("river", "#545c8c", 0.55)
_GLINT = luminous("glint", "#d8a498", 0.6)
_RADIUS = 35.0
_ARENA = np.array([6.0, 3.5])  # half extents of the fighting ground
_TURF_LEVEL = -0.02  # just under the road
_ROAD_HALF_WIDTH, _RIVER_HALF_WIDTH = 2.5, 2.7
_ACROSS_ROAD = (  # share of the half width, and shade: two ruts between dark verges
    (-1, 0.55),
    (-0.88, 0.95),
    (-0.52, 1.1),
    (-0.42, 0.62),
    (-0.3, 1.0),
    (0.3, 1.08),
    (0.42, 0.62),
    (0.52, 1.1),
    (0.88, 0.95),
    (1, 0.55),
)


@dataclass(frozen=True)
class Land:
    roads: Sequence[Route]
    grass: tuple[str, str]  # lush and dry
    dirt: str = EARTH.colour
    river: Route = ()

    def build(self, kit: Kit) -> None:
        self._turf(kit)
        for road in self.roads:
            self._road(kit, curve(road, 14 * len(road)))
        if self.river:
            self._water(kit)
        kit.collider((-9, -1, -4), (9, 0, 9), "stone")

    def on(self, build: Build, x: float, z: float, turn: float = 0, scale: float = 1) -> Placed:
        return Placed(build, (x, float(self._height(np.array([(x, z)]))[0]), z), turn, scale)

    def strewn(self, build: Build, count: int, near: float, far: float, seed: int) -> list[Placed]:
        """On dry land off the road, between two distances outside the fighting ground.

        Only what may grow on that ground, with `near` at zero, is put between it and the camera.
        """
        rng = np.random.default_rng(seed)
        points = rng.uniform(-1, 1, (200 * count, 2)) * (_ARENA + far)
        outside = _outside_arena(points)
        blocks_view = (
            (near > 0) & (points[:, 1] > 0) & (np.abs(points[:, 0]) < _ARENA[0] + near / 2)
        )
        free = (
            (near <= outside)
            & (outside < far)
            & (points[:, 1] < 13)
            & ~blocks_view
            & (self._from_road(points) > _ROAD_HALF_WIDTH + min(near, 1))
            & (self._from_river(points) > _RIVER_HALF_WIDTH + 0.8)
        )
        return [
            self.on(build, x, z, rng.uniform(0, 360), rng.uniform(0.8, 1.3))
            for x, z in points[free][:count]
        ]

    def foreground(self, build: Build, count: int, seed: int) -> list[Placed]:
        """On the near verge, which fills the bottom of the view."""
        rng = np.random.default_rng(seed)
        rows = rng.uniform((-7, 3.1, 0, 0.6), (7, 6.5, 360, 1.1), (count, 4))  # x, z, turn, scale
        return [self.on(build, *row) for row in rows]

    @cached_property
    def _road_points(self) -> KDTree:
        return KDTree(np.vstack([curve(road, 400) for road in self.roads]))

    def _from_road(self, points: Floats) -> Floats:
        return np.asarray(self._road_points.query(points)[0])

    def _from_river(self, points: Floats) -> Floats:
        if not self.river:
            return np.full(len(points), np.inf)
        return np.asarray(KDTree(curve(self.river, 300)).query(points)[0])

    def _height(self, points: Floats) -> Floats:
        x, z = points.T
        hills = (
            0.9 + 0.5 * np.sin(0.31 * x + 1) * np.cos(0.27 * z) + 0.2 * np.sin(0.7 * x + 0.5 * z)
        )
        wild = _ramp(_outside_arena(points), 1.5, 10) * _ramp(self._from_road(points), 4.2, 8)
        river = self._from_river(points) - _RIVER_HALF_WIDTH
        bed = 1 - _ramp(river, -1.0, 1.0)
        return np.asarray(_TURF_LEVEL + hills * wild * _ramp(river, 1, 6) - 1.2 * bed)

    def _turf(self, kit: Kit) -> None:
        radii = np.concatenate([np.geomspace(_RADIUS, 14, 9)[:-1], np.linspace(14, 0, 18)])
        disc = lathe(np.column_stack([radii, 0 * radii]), 64)
        x, z = disc.positions.T[::2]
        heights = self._height(disc.positions[:, ::2])
        dryness = _ramp(np.sin(0.8 * x + 2 * np.sin(0.5 * z)) * np.cos(0.7 * z + 0.3 * x), -0.5, 1)
        lush, dry = (linear(colour) for colour in self.grass)
        colours = lush + (dry - lush) * dryness[:, None]
        colours += (0.5 * linear(self.dirt) - colours) * _ramp(-heights, 0.1, 0.5)[:, None]
        ground = disc.moved(np.outer(heights, (0, 1, 0))).painted(colours)
        kit.add(TURF.dyed("#ffffff"), ground)

    def _road(self, kit: Kit, middle: Floats) -> None:
        shares, shades = np.array(_ACROSS_ROAD).T
        left = unit(np.gradient(middle, axis=0))[:, ::-1] * (1, -1)
        ragged = kit.rng.normal(size=(len(middle), len(shares))) * (0.012 + 0.03 * shares**4)
        across = _ROAD_HALF_WIDTH * (shares + ragged)
        points = middle[:, None] + across[..., None] * left[:, None]
        worn = shades * kit.rng.uniform(0.88, 1.1, across.shape)
        surface = sheet(np.insert(points, 1, 0, axis=-1)).flipped()
        kit.add(EARTH.dyed(self.dirt), surface.painted(worn.reshape(-1, 1)))
        for row in points[np.linalg.norm(middle, axis=1) < 13]:
            x, z = row[kit.rng.integers(len(row))] + kit.rng.uniform(-0.3, 0.3, 2)
            plants.pebble(kit.at(x, 0, z), kit.rng.uniform(0.04, 0.12))
            for x, z in row[[0, -1]]:
                plants.tuft(kit.at(x + kit.jitter(0.3), 0, z), self.blades, 0.2, 4)

    @property
    def blades(self) -> Finish:
        """For tufts that belong on this land."""
        return GRASS.dyed(self.grass[1])

    def _water(self, kit: Kit) -> None:
        kit.facing_up(WATER_LEVEL).add(_WATER, patch(oval(2 * _RADIUS, 2 * _RADIUS, 12)))
        for x, z in curve(self.river, 130):
            ripple = kit.at(x + kit.jitter(2), WATER_LEVEL + 0.01, z + kit.jitter(2)).facing_up()
            ripple.add(_GLINT, patch(oval(kit.rng.uniform(0.5, 2), kit.rng.uniform(0.08, 0.25), 4)))


def _outside_arena(points: Floats) -> Floats:
    return np.asarray(np.linalg.norm(np.maximum(np.abs(points) - _ARENA, 0), axis=1))


def _ramp(values: Floats, zero: float, one: float) -> Floats:
    share = np.clip((values - zero) / (one - zero), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))
