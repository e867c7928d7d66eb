"""The sky and the far hills, which glow by themselves. Bearings are degrees to the left of -Z.

A material has one emission, so a gradient is many narrow bands with a material each.
"""

import itertools
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Floats, Mesh, join, sheet
from art.places.finishes import Finish, glowing
from art.places.kit import Kit
from art.places.shapes import oval, patch, star

_RADIUS = 58.0  # with the camera's offset, within the engine's far plane of 80 m
_BANDS = 40
_GRADIENT_HEIGHT = 29.0  # degrees; the sky above is all one colour
_GLOW_LIFT = 0.3  # how much higher the bands stand over the sunset
_RANGES = ((50.0, 6.5, 2.6), (43.0, 4.2, 1.5))  # distance, mean height and swell, far to near
_PEAKS = np.array([7, 12, 19, 31])  # round the horizon, in each of the waves that make a range
_TREES = 210
_TREELINE = 33.0
_FOOT = -3.0
_CRATERS = ((-0.2, 0.2, 0.22), (0.17, 0.27, 0.12), (0.22, -0.05, 0.26), (-0.12, -0.22, 0.14))
_CLOUDS = ((-62, 13), (-38, 17), (-21, 11), (-3, 14.5), (20, 8.5), (30, 12), (47, 18), (68, 11))


@dataclass(frozen=True)
class Sky:
    gradient: tuple[str, ...]  # from the horizon up
    hills: tuple[str, str, str]  # from the furthest range to the treeline
    cloud: tuple[str, str]  # its body, and its lit underside
    disc: str  # the sun or the moon
    disc_at: tuple[float, float]  # bearing and elevation
    disc_size: float
    stars: int
    craters: bool = False

    def build(self, kit: Kit) -> None:
        self._dome(kit)
        self._skyline(kit)
        disc = _hung(kit, *self.disc_at, 0.97)
        disc.add(glowing("disc", self.disc, 1.6), patch(oval(self.disc_size, self.disc_size, 28)))
        for x, y, size in self.disc_size * np.array(_CRATERS) if self.craters else ():
            disc.at(x, y, 0.4).add(glowing("crater", self.disc, 0.8), patch(oval(size, size, 10)))
        starlight = glowing("star", "#e4eeff", 1.2)
        for _ in range(self.stars):
            twinkle = patch(star(kit.rng.uniform(0.1, 0.24), 0.06, 4))
            _hung(kit, kit.jitter(100), kit.rng.uniform(12, 40), 0.96).add(starlight, twinkle)
        for bearing, elevation in _CLOUDS:
            self._cloud(_hung(kit, bearing + kit.jitter(5), elevation, 0.93))

    def _skyline(self, kit: Kit) -> None:
        *far, near = (glowing(f"hills {index}", tone) for index, tone in enumerate(self.hills))
        for finish, (distance, height, swell) in zip(far, _RANGES, strict=True):
            angles = np.linspace(0, 2 * np.pi, 120, endpoint=False)
            phases = kit.rng.uniform(-3, 3, len(_PEAKS))
            waves = np.sin(np.outer(angles, _PEAKS) + phases) @ (4 / _PEAKS)
            kit.add(finish, _ridge(distance, height + swell * waves))
        tops = 2.6 + 0.6 * np.sin(np.linspace(0, 18 * np.pi, 2 * _TREES))
        tops[1::2] += kit.rng.uniform(0.6, 2, _TREES)
        kit.add(near, _ridge(_TREELINE, tops))

    def _dome(self, kit: Kit) -> None:
        bearings = np.linspace(360, 0, 20, endpoint=False)
        lift = 1 + _GLOW_LIFT * np.cos(np.radians(bearings - self.disc_at[0]) / 2) ** 4
        levels = _GRADIENT_HEIGHT * np.linspace(0.08, 1, _BANDS)[:, None] * lift / (1 + _GLOW_LIFT)
        elevations = [0 * lift - 20, *levels, 0 * lift + 55, 0 * lift + 90]
        rings = [_on_sphere(bearings, ring) for ring in elevations]
        for index, pair in enumerate(itertools.pairwise(rings)):
            kit.add(self._band(index), sheet(pair, wrap=True))

    def _band(self, index: int) -> Finish:
        stops = np.array([list(bytes.fromhex(colour[1:])) for colour in self.gradient])
        places = np.linspace(0, _BANDS, len(stops))
        colour = bytes(round(float(np.interp(index, places, channel))) for channel in stops.T)
        return replace(glowing(f"sky {index}", f"#{colour.hex()}"), backing=True)

    def _cloud(self, kit: Kit) -> None:
        width = kit.rng.uniform(9, 15)
        wisps = (
            (0, 0, 1, 0.8),
            (-0.1, 0.42, 0.45, 1.0),
            (0.14, 0.3, 0.35, 0.8),
            (0.4, -0.5, 0.6, 0.4),
        )
        body = join(
            patch(oval(share * width, height, 12)).moved((x * width, y, 0))
            for x, y, share, height in wisps
        )
        kit.at(z=0.4).add(glowing("cloud", self.cloud[0]), body)
        kit.at(-0.2, -0.2).add(glowing("cloud's lining", self.cloud[1]), body)


def _hung(kit: Kit, bearing: float, elevation: float, share: float) -> Kit:
    """A frame that faces the middle from this share of the way out to the dome."""
    return kit.at(turn=bearing, pitch=elevation).at(z=-share * _RADIUS)


def _on_sphere(bearings: Floats, elevations: ArrayLike) -> Floats:
    around, up = np.radians(bearings), np.radians(elevations)
    directions = [-np.sin(around) * np.cos(up), np.sin(up), -np.cos(around) * np.cos(up)]
    return np.asarray(_RADIUS * np.column_stack(directions))


def _ridge(distance: float, heights: Floats) -> Mesh:
    """A ring of cut-out scenery that faces inwards."""
    x, z = oval(2 * distance, 2 * distance, len(heights)).T
    rows = [np.column_stack([x, y, z]) for y in (np.full_like(x, _FOOT), heights)]
    return sheet(rows, wrap=True)
