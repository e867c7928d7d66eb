"""The workbench: furnishings add parts and markers to a `Kit`, each in its own coordinates.

A furnishing stands on its origin, or hangs from it, and faces +Z.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from art import glb
from art.mesh import Floats, Mesh, linear
from art.places.finishes import Finish

Point = tuple[float, float, float]

_HUE_VARIATION = 0.3  # as a share of a finish's variation in brightness


@dataclass(frozen=True)
class Part:
    """One plank, stone or bottle, coloured and in its final place."""

    mesh: Mesh
    finish: Finish


@dataclass(frozen=True)
class Kit:
    """A frame of reference. Those made from it by `at` fill the same lists."""

    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))
    parts: list[Part] = field(default_factory=list)
    markers: list[glb.Node] = field(default_factory=list)
    origin: Floats = field(default_factory=lambda: np.zeros(3))
    rotation: Rotation = field(default_factory=Rotation.identity)
    scale: float = 1.0

    def at(
        self,
        x: float = 0.0,
        y: float = 0.0,
        z: float = 0.0,
        turn: float = 0.0,
        *,
        pitch: float = 0.0,
        roll: float = 0.0,
        scale: float = 1.0,
    ) -> "Kit":
        """A frame within this one: rolled about Z, pitched about X, then turned about Y."""
        rotation = Rotation.from_euler("zxy", (roll, pitch, turn), degrees=True)
        return replace(
            self,
            origin=self._placed((x, y, z)),
            rotation=self.rotation * rotation,
            scale=self.scale * scale,
        )

    def facing_up(self, height: float = 0.0) -> "Kit":
        """A frame whose XY plane is level, for laying down what is drawn upright."""
        return self.at(y=height, pitch=-90)

    def seeded(self, seed: int) -> "Kit":
        """The same frame with its own randomness, so that changes elsewhere leave it alone."""
        return replace(self, rng=np.random.default_rng(seed))

    def jitter(self, amount: float) -> float:
        return self.rng.uniform(-amount, amount)

    def add(self, finish: Finish, *meshes: Mesh) -> None:
        """Add each mesh as a part, in its own shade. Its vertex colours multiply the finish's."""
        for mesh in meshes:
            warmth = _HUE_VARIATION * self.rng.normal() * np.array([0.5, 0.0, -1.0])
            shade = np.exp(finish.variation * (self.rng.uniform(-1.7, 1.7) + warmth))
            coloured = mesh.tinted(linear(finish.colour) * shade)
            self.parts.append(Part(coloured.warped(self._placed), finish))

    def collider(self, low: Point, high: Point, kind: Literal["wood", "stone"] = "wood") -> None:
        """A solid box between two corners."""
        half_extents = self.scale * np.subtract(high, low) / 2
        self._mark("collider", kind, np.add(low, high) / 2, half_extents)

    def round_collider(self, radius: float, height: float) -> None:
        """Three crossed boxes that make a hexagon, as much inside the circle as outside."""
        long = 0.93 * radius
        short = long * np.tan(np.radians(30))
        for turn in (0, 60, 120):
            self.at(turn=turn).collider((-long, 0, -short), (long, height, short))

    def disc_collider(self, radius: float, bottom: float, top: float) -> None:
        """Six crossed boxes that make a dodecagon, true enough for a table's edge."""
        long = 0.98 * radius
        short = long * np.tan(np.radians(15))
        for turn in range(0, 180, 30):
            self.at(turn=turn).collider((-long, bottom, -short), (long, top, short))

    def mark(self, role: Literal["light", "spot", "prop"], kind: str) -> None:
        """Tell the game of something at this frame's origin."""
        self._mark(role, kind, (0, 0, 0), (1, 1, 1))

    def _mark(self, role: str, kind: str, centre: ArrayLike, scale: ArrayLike) -> None:
        name = f"{role}.{kind}.{len(self.markers)}"
        place = self._placed(centre)
        self.markers.append(
            glb.Node(name, place, self.rotation.as_quat(), scale, extras={role: kind})
        )

    def _placed(self, points: ArrayLike) -> Floats:
        return np.asarray(self.origin + self.scale * self.rotation.apply(points))
