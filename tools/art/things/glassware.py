"""A corked glass vessel of any profile, and the shards that it breaks into."""

from dataclasses import dataclass

import numpy as np

from art.mesh import Floats, Mesh, lathe, sheet, unit
from art.places import finishes
from art.places.finishes import Finish
from art.places.kit import Kit, Part
from art.things.thing import shard

_THICKNESS = 0.006
_SHARDS_PER_RING = 3
_GLINTS = (0.55, 0.9, 1.4)  # paler where it is empty, which passes for transparency
_CORK = np.array([(0, -0.002), (0.014, -0.002), (0.017, 0.022), (0.013, 0.026), (0, 0.026)])
_SIDES = 12


@dataclass(frozen=True)
class Vessel:
    glass: Finish
    profile: tuple[tuple[float, float], ...]  # radius and height, from the base to the lip
    cracks: tuple[float, ...]  # the heights at which it breaks, from the lowest
    shoulder: tuple[float, float]  # the heights between which it turns from full to empty
    broken_edge: tuple[float, float, float]  # times the colour of the glass
    square_below: float = 0.0  # up to this height, its radius is half the side of a square

    def whole(self) -> Kit:
        kit = Kit()
        kit.add(self.glass, self._turned([(0, 0), *self.profile, (0, self.profile[-1][1])]))
        self._cork(kit)
        return kit

    def band(self, low: float, high: float) -> Mesh:
        """A label or wrapping, just clear of the glass."""
        between = (y for _, y in self.profile if low < y < high)
        profile = [(self._radius(y) + 0.001, y) for y in (low, *between, high)]
        return lathe(profile, _SIDES).warped(self._squared)

    def shards(self) -> list[list[Part]]:
        """The neck, the base and rings of shards, which part along zigzag cracks."""
        rng = np.random.default_rng(5)
        zigzag = np.resize([-1, 1], _SIDES)
        cracks = [height + zigzag * rng.uniform(0.004, 0.022, _SIDES) for height in self.cracks]

        base, neck = Kit(), Kit()
        (foot, _), (_, heel) = self.profile[:2]
        levels = (np.zeros(_SIDES), np.full(_SIDES, heel), cracks[0])
        cup = sheet([self._girth(heights) for heights in levels], wrap=True)
        bottom = [(0, 0), (foot, 0), (foot, _THICKNESS), (0, _THICKNESS)]
        base.add(self.glass, self._thick(cup), self._turned(bottom))
        self.neck(neck, cracks[-1])

        shards = []
        width = _SIDES // _SHARDS_PER_RING
        for ring in range(len(cracks) - 1):
            for first in range(0, _SIDES, width):
                columns = first + 2 * ring + np.arange(width + 1)
                # The upper edge is a column further round, so that the shard's ends are points.
                lower = self._girth(cracks[ring])[columns % _SIDES]
                upper = self._girth(cracks[ring + 1])[(columns + 1) % _SIDES]
                shards.append(Kit())
                shards[-1].add(self.glass, self._thick(sheet([lower, upper])))
        return [kit.parts for kit in (neck, base, *shards)]

    def neck(self, kit: Kit, crack: Floats) -> None:
        """All that is above a crack, which has a height for each side."""
        levels = (np.full(_SIDES, y) for _, y in self.profile if y > crack.max())
        outside = sheet([self._girth(heights) for heights in (crack, *levels)], wrap=True)
        kit.add(self.glass, self._thick(outside))
        self._cork(kit)

    def _cork(self, kit: Kit) -> None:
        kit.add(finishes.CORK, lathe(_CORK + np.array([0, self.profile[-1][1]]), 8))

    def _radius(self, height: float) -> float:
        radii, heights = np.transpose(self.profile)
        return float(np.interp(height, heights, radii))

    def _turned(self, profile: list[tuple[float, float]]) -> Mesh:
        return self._glinting(lathe(profile, _SIDES).warped(self._squared))

    def _girth(self, heights: Floats) -> Floats:
        """Points round the vessel, one at each of these heights."""
        angles = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)
        radii = np.array([self._radius(height) for height in heights])
        ring = np.column_stack([radii * np.sin(angles), heights, radii * np.cos(angles)])
        return self._squared(ring)

    def _squared(self, points: Floats) -> Floats:
        """Pushes round sections out to squares with cut corners."""
        radii = np.hypot(points[:, :1], points[:, 2:])
        square = np.clip(points * (1.6, 0, 1.6), -radii, radii) + points * (0, 1, 0)
        return np.where(points[:, 1:2] < self.square_below, square, points)

    def _glinting(self, glass: Mesh) -> Mesh:
        return glass.painted(np.interp(glass.positions[:, 1:2], (0, *self.shoulder), _GLINTS))

    def _thick(self, outside: Mesh) -> Mesh:
        inwards = -_THICKNESS * unit(outside.positions * (1, 0, 1))
        return shard(self._glinting(outside), inwards, np.array(self.broken_edge))
