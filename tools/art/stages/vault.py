"""The shell of a cellar: a flagged floor, four stone walls and a ribbed barrel vault."""

import itertools
from dataclasses import dataclass, replace

import numpy as np

from art.mesh import Floats, linear, sheet
from art.places import finishes
from art.places.carpentry import block, uneven
from art.places.finishes import Finish
from art.places.kit import Kit, Part
from art.places.masonry import course, stone
from art.places.shapes import arc, lifted, panel, patch, spaced

HALF_WIDTH, HALF_DEPTH = 4.0, 3.5
SPRING, CROWN = 2.3, 3.9  # the heights at which the vault starts and peaks
RIBS = (-1.3, 1.3)  # along Z
_MORTAR = finishes.MORTAR.dyed("#4c4c54")
_COURSE = 0.38
_FLAG_RELIEF = 0.025
_ARCH_STONE = 0.3
_TUNNEL = ((0, 1.0), (-0.8, 0.75), (-1.6, 0.4), (-2.6, 0.1))  # z and shade
_VAULT_STRIPS = 20
_DAMP_HEIGHT = 1.3


@dataclass(frozen=True)
class Archway:
    """A round-headed opening in the far wall."""

    x: float
    radius: float
    spring: float
    beyond: Finish  # what closes the passage behind it

    def line(self, outset: float, points: int) -> Floats:
        """From the right jamb over to the left."""
        return np.asarray(
            arc(self.radius + outset, 0, 180, points) + np.array([self.x, self.spring])
        )

    def half_width(self, y: float) -> float:
        return float(np.sqrt(max(0, self.radius**2 - max(0, y - self.spring) ** 2)))


@dataclass(frozen=True)
class Vault:
    walls: Finish
    ceiling: Finish
    floor: Finish
    dressing: Finish
    damp: str  # multiplies the colour of the walls' feet
    archway: Archway
    channel: float = 0.0  # the half width of a gap down the middle of the floor

    def build(self, kit: Kit) -> None:
        self._floor(kit.facing_up(-_FLAG_RELIEF))
        first = len(kit.parts)
        self._far_wall(kit.at(z=-HALF_DEPTH))
        self._wall(kit.at(z=HALF_DEPTH, turn=180), HALF_WIDTH, CROWN)
        for turn in (90, 270):
            self._wall(kit.at(turn=turn).at(z=-HALF_WIDTH), HALF_DEPTH, SPRING)
        self._ceiling(kit)
        for z in RIBS:
            self._rib(kit.at(z=z))
        kit.parts[first:] = [self._dampened(part) for part in kit.parts[first:]]
        _colliders(kit)

    def _floor(self, kit: Kit) -> None:
        sides = ((-HALF_WIDTH, -self.channel), (self.channel, HALF_WIDTH))
        for left, right in sides if self.channel else ((-HALF_WIDTH, HALF_WIDTH),):
            kit.add(_MORTAR, panel(spaced(left, right, 2), spaced(-HALF_DEPTH, HALF_DEPTH, 2)))
            for ys in uneven(kit, -HALF_DEPTH, HALF_DEPTH, 0.6):
                course(kit, self.floor, (left, right), ys, 0.8, _FLAG_RELIEF)

    def _wall(self, kit: Kit, half: float, height: float) -> None:
        kit.add(_MORTAR, panel(spaced(-half - 0.1, half + 0.1, 2), (-0.6, height + 0.1)))
        for ys in uneven(kit, 0, height, _COURSE):
            reach = min(half, _span(ys[0]))
            course(kit, self.walls, (-reach, reach), ys, 0.72, 0.05)
        if self.channel:
            course(kit, self.walls, (-self.channel, self.channel), (-_COURSE, 0), 0.72)

    def _far_wall(self, kit: Kit) -> None:
        way = self.archway
        left, right = way.x - way.radius, way.x + way.radius
        head = way.line(0, 9)[::-1]
        kit.add(_MORTAR, sheet([lifted(head), lifted(head * (1, 0) + (0, CROWN + 0.1))]))
        for xs in ((-HALF_WIDTH - 0.1, left), (right, HALF_WIDTH + 0.1)):
            kit.add(_MORTAR, panel(xs, (-0.6, way.spring, CROWN + 0.1)))
        for ys in uneven(kit, 0, CROWN, _COURSE):
            reach, gap = _span(ys[0]), way.half_width(ys[0])
            spans = ((-reach, way.x - gap), (way.x + gap, reach)) if gap else ((-reach, reach),)
            for xs in spans:
                course(kit, self.walls, xs, ys, 0.68, 0.05)

        self._voussoirs(kit, way.line(-0.02, 10), way.line(_ARCH_STONE, 10), 0.16)
        for side, (low, high) in itertools.product((-1, 1), uneven(kit, -0.4, way.spring, 0.45)):
            width = _ARCH_STONE + kit.rng.uniform(0, 0.16)
            centre = (way.x + side * (way.radius + width / 2 - 0.03), (low + high) / 2, 0)
            block(kit, self.dressing, centre, (width, high - low, 0.32), 0.035)
        mouth = np.vstack([(right, -0.6), head[::-1], (left, -0.6)])
        depths, shades = zip(*_TUNNEL, strict=True)
        lining = sheet([lifted(mouth, z) for z in depths])
        kit.add(self.walls, lining.painted(np.repeat(shades, len(mouth))[:, None]))
        kit.at(z=depths[-1]).add(way.beyond, patch(mouth))

    def _ceiling(self, kit: Kit) -> None:
        for start, end in itertools.pairwise(_soffit(0, _VAULT_STRIPS + 1)):
            x, y = end - start
            width = float(np.hypot(x, y))
            strip = kit.at(*start, roll=np.degrees(np.arctan2(y, x)) - 90).at(turn=-90)
            strip.add(
                _MORTAR, panel((-HALF_DEPTH - 0.1, 0, HALF_DEPTH + 0.1), (-0.03, width + 0.03))
            )
            course(strip, self.ceiling, (-HALF_DEPTH, HALF_DEPTH), (0, width), 0.95, 0.04)

    def _rib(self, kit: Kit) -> None:
        for start, end in itertools.pairwise(_soffit(-0.08, 15)):
            x, y = end - start
            spot = kit.at(*(start + end) / 2, roll=np.degrees(np.arctan2(y, x)))
            block(spot, self.dressing, (0, 0, 0), (np.hypot(x, y) + 0.02, 0.3, 0.4), 0.04)
        for x in (0.1 - HALF_WIDTH, HALF_WIDTH - 0.1):
            for low, high in uneven(kit, 0, SPRING, 0.55):
                block(kit, self.dressing, (x, (low + high) / 2, 0), (0.34, high - low, 0.44), 0.04)
            block(kit, self.dressing, (x, SPRING, 0), (0.55, 0.18, 0.58), 0.04)

    def _voussoirs(self, kit: Kit, inner: Floats, outer: Floats, relief: float) -> None:
        for index in range(len(inner) - 1):
            corners = np.array([inner[index], outer[index], outer[index + 1], inner[index + 1]])
            stone(kit, self.dressing, corners, relief)

    def _dampened(self, part: Part) -> Part:
        x, y, z = part.mesh.positions.T
        tide = _DAMP_HEIGHT * (1 + 0.5 * np.sin(1.7 * x + 2.3 * z))
        wet = np.clip(1 - y / tide, 0, 1)[:, None]
        return replace(part, mesh=part.mesh.tinted(1 + (linear(self.damp) - 1) * wet))


def _soffit(outset: float, points: int) -> Floats:
    """The line of the vault, from the right wall over to the left."""
    radii = np.array([HALF_WIDTH, CROWN - SPRING]) + outset
    return np.asarray(arc(1, 0, 180, points) * radii + (0, SPRING))


def _span(y: float) -> float:
    """The half width of the room at a height."""
    return float(HALF_WIDTH * np.sqrt(1 - (max(0, y - SPRING) / (CROWN - SPRING)) ** 2))


def _colliders(kit: Kit) -> None:
    kit.collider((-HALF_WIDTH, -1, -HALF_DEPTH), (HALF_WIDTH, 0, HALF_DEPTH), "stone")
    for turn in (0, 180):
        side = kit.at(turn=turn)
        side.collider((-HALF_WIDTH, 0, HALF_DEPTH), (HALF_WIDTH, CROWN, HALF_DEPTH + 1), "stone")
        side.collider((HALF_WIDTH, 0, -HALF_DEPTH), (HALF_WIDTH + 1, CROWN, HALF_DEPTH), "stone")
