"""What every stage has: scenery, places to stand, and a place to watch from."""

import itertools
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import qmc

from art import glb
from art.mesh import Floats
from art.places.bake import bake
from art.places.kit import Kit, Point

Build = Callable[[Kit], None]

_EYES = 32


class Placed(NamedTuple):
    build: Build
    at: Point = (0, 0, 0)
    turn: float = 0.0
    scale: float = 1.0


@dataclass(frozen=True)
class Blocking:
    """Who stands where. Each side is listed in the order in which its places should be filled."""

    party: Sequence[Point]
    enemies: Sequence[Point]
    camera: Point
    focus: Point

    def mark(self, kit: Kit) -> None:
        sides = (("party", self.party, self.enemies), ("enemy", self.enemies, self.party))
        for kind, places, opponents in sides:
            for place in places:
                x, _, z = np.mean(opponents, axis=0) - place
                kit.at(*place, np.degrees(np.arctan2(x, z))).mark("spot", kind)
        x, y, z = np.subtract(self.focus, self.camera)
        turn, pitch = np.degrees([np.arctan2(x, z), np.arctan2(-y, np.hypot(x, z))])
        kit.at(*self.camera, turn, pitch=pitch).mark("spot", "camera")


@dataclass(frozen=True)
class Stage:
    scenery: Sequence[Placed]  # from the largest to the smallest
    blocking: Blocking
    occlusion_reach: float
    roaming: tuple[Point, Point]  # corners of the box that a camera may move in

    def write(self, name: str, assets: Path) -> None:
        kit = Kit()
        arrange(kit, self.scenery)
        self.blocking.mark(kit)
        nearest_first = kit.parts[::-1]  # less is overdrawn
        mesh = bake(name, nearest_first, self.occlusion_reach, self._eyes(kit))
        glb.write(assets / f"models/places/{name}.glb", [glb.Node(name, mesh=mesh), *kit.markers])

    def _eyes(self, kit: Kit) -> Floats:
        """Everywhere that the stage is seen or lit from. What none of them sees is left out."""
        spread = qmc.Halton(3, scramble=False).random(_EYES)
        corners = list(itertools.product(*zip(*self.roaming, strict=True)))
        lights = [marker.translation for marker in kit.markers if "light" in marker.extras]
        return np.vstack([self.blocking.camera, *lights, corners, qmc.scale(spread, *self.roaming)])


def arrange(kit: Kit, scenery: Iterable[Placed]) -> None:
    """Each is seeded by its place, so that moving one leaves the others as they were."""
    for placed in scenery:
        seed = zlib.crc32(np.array(placed.at, dtype="<f4")[::2].tobytes())
        placed.build(kit.seeded(seed).at(*placed.at, placed.turn, scale=placed.scale))
