"""Undergrowth, stones and puddles. Each stands on its origin."""

import numpy as np

from art.mesh import Mesh, ellipsoid, hull, join, lathe, linear, sheet, tube, unit
from art.places.finishes import CORK, ORGANIC, PAINT, RED_PAINT, Finish
from art.places.kit import Kit, Point
from art.places.shapes import curve, oval, patch
from art.stages.palette import FOLIAGE, GRASS, NEEDLES, ROCK, TRUNK

_SHADED, _SUNLIT = np.array([0.42, 0.52, 0.68]), np.array([1.35, 1.2, 0.85])
_MOSS = linear("#7c9848") / linear(ROCK.colour)
_AUTUMN = ("#d0803c", "#b8502c", "#d0ac40")
_PETALS = ("#f4ecd8", "#f0c440", "#c880d0", "#e86850")


def sunlit(mesh: Mesh) -> Mesh:
    """Cool and dark at the bottom, warm and pale at the top."""
    heights = mesh.positions[:, 1:2]
    return mesh.tinted(_SHADED + (_SUNLIT - _SHADED) * (heights - heights.min()) / np.ptp(heights))


def two_sided(mesh: Mesh) -> Mesh:
    return join([mesh, mesh.flipped()])


def clump(kit: Kit, finish: Finish, radius: float, sprigs: int = 12) -> None:
    """A mass of leaves about the origin, with sprigs that break its outline."""
    ball = ellipsoid(radius * np.array([1, 0.74, 1]), 8, 5).turned(y=kit.jitter(180))
    mass = ball.warped(lambda points: points * kit.rng.uniform(0.88, 1.12, (len(points), 1)))
    size = 0.1 + 0.1 * radius
    sprig = lathe([(1.3 * size, -0.7 * size), (0, 0.8 * size)], 3).scaled((1, 1, 0.4))
    roots = kit.rng.choice(mass.positions, sprigs, replace=False)
    tips = (
        sprig.turned(x=115 - 50 * y / radius, y=np.degrees(np.arctan2(x, z))).moved((x, y, z))
        for x, y, z in 0.97 * roots
    )
    kit.add(finish, sunlit(join([mass, *tips])))


def bush(kit: Kit, finish: Finish = FOLIAGE) -> None:
    for x, radius in ((-0.5, 0.45), (0.0, 0.66), (0.55, 0.4)):
        clump(kit.at(x, 0.45 * radius, kit.jitter(0.25)), finish, radius, 8)


def tuft(kit: Kit, finish: Finish = GRASS, height: float = 0.26, blades: int = 5) -> None:
    blade = lathe([(0.03, -0.02), (0, height)], 3)
    fan = (
        blade.scaled(kit.rng.uniform(0.6, 1.2))
        .turned(x=kit.rng.uniform(8, 36))
        .moved((0, 0, 0.03))
        .turned(y=137 * index)
        for index in range(blades)
    )
    kit.add(finish, sunlit(join(fan)))


def flowers(kit: Kit) -> None:
    petals = PAINT.dyed(kit.rng.choice(_PETALS))
    for turn in (0, 130, 250):
        height = kit.rng.uniform(0.18, 0.34)
        stem = kit.at(turn=turn).at(z=0.04, pitch=kit.rng.uniform(8, 25))
        stem.add(GRASS, lathe([(0.018, 0), (0, height)], 3))
        stem.at(y=height).add(petals, lathe([(0, -0.04), (0.052, 0.01), (0, 0)], 5))


def fern(kit: Kit) -> None:
    spine = curve([(0, 0, 0), (0, 0.42, 0.3), (0, 0.3, 0.75)], 7)
    widths = np.outer([0.01, 0.13, 0.06, 0.14, 0.05, 0.09, 0.002], (1, 0, 0))
    frond = two_sided(sheet([spine - widths, spine + widths]))
    fronds = (frond.scaled(kit.rng.uniform(0.7, 1.1)).turned(y=turn) for turn in range(0, 360, 72))
    kit.add(NEEDLES.dyed("#62a04c"), sunlit(join(fronds)))


def reeds(kit: Kit) -> None:
    tuft(kit, GRASS, 0.75, 4)
    for turn in (0, 150):
        stalk = kit.at(turn=turn).at(pitch=kit.rng.uniform(4, 14), scale=kit.rng.uniform(0.8, 1.1))
        stalk.add(GRASS, lathe([(0.018, 0), (0, 1.15)], 3))
        head = lathe([(0, 0.78), (0.04, 0.82), (0.036, 1.0), (0, 1.03)], 4)
        stalk.add(ORGANIC.dyed("#6c4028"), head)


def toadstools(kit: Kit, cap: Finish = RED_PAINT) -> None:
    for turn, size in ((0, 1.0), (120, 0.65), (230, 0.45)):
        one = kit.at(turn=turn).at(z=0.12, pitch=12, scale=size)
        one.add(PAINT, lathe([(0.05, 0), (0.03, 0.2)], 5))
        one.add(cap, lathe([(0, 0.19), (0.16, 0.17), (0.11, 0.26), (0, 0.3)], 7))
        for spot in (26, 129, 283):
            one.at(turn=spot).at(0, 0.284, 0.05, pitch=-68).add(PAINT, patch(oval(0.05, 0.05, 5)))


def boulder(kit: Kit, size: Point = (0.7, 0.55, 0.6), corners: int = 22) -> None:
    """Half sunk, and mossy on top. `size` is its reach along each axis."""
    directions = unit(kit.rng.normal(size=(corners, 3)))
    directions[:, 1] = np.abs(directions[:, 1])
    foot = oval(2, 2, 5)
    points = np.vstack([directions, np.insert(foot, 1, -0.25, axis=1)])
    rock = hull(np.sign(points) * np.abs(points) ** 0.75)
    mossy = np.clip(3 * rock.positions[:, 1:2] + rock.positions[:, :1] - 2.3, 0, 0.8)
    kit.add(ROCK, rock.painted(1 + (_MOSS - 1) * mossy).scaled(size))


def pebble(kit: Kit, radius: float = 0.1) -> None:
    stone = lathe([(radius, -0.02), (0.7 * radius, 0.35 * radius), (0, 0.45 * radius)], 5)
    kit.add(ORGANIC.dyed(ROCK.colour), stone.scaled((1.3, 1, 0.9)).turned(y=kit.jitter(180)))


def log(kit: Kit, length: float = 2.4, radius: float = 0.27) -> None:
    """It lies along X."""
    path = np.linspace((-length / 2, 0.8 * radius, 0), (length / 2, 0.8 * radius, 0), 3)
    kit.add(TRUNK, tube(path, radius * np.array([1.05, 0.92, 0.95]), 7, capped=False))
    kit.add(TRUNK, tube([path[1], path[1] + radius * np.array([0.7, 1.7, 0.4])], 0.3 * radius, 4))
    for end, turn in zip(path[::2], (-90, 90), strict=True):
        face = lathe([(1.06 * radius, -0.03), (0.7 * radius, 0.01), (0, 0.01)], 7)
        rings = np.interp(np.hypot(*face.positions.T[::2]) / radius, (0, 0.7, 1), (0.7, 1.2, 0.4))
        kit.at(*end).at(turn=turn).add(CORK, face.painted(rings[:, None]).turned(x=90))


def fallen_leaves(kit: Kit) -> None:
    for _ in range(9):
        leaf = kit.at(kit.jitter(0.9), 0.03, kit.jitter(0.6), kit.jitter(180), roll=kit.jitter(10))
        leaf.facing_up().add(ORGANIC.dyed(kit.rng.choice(_AUTUMN)), patch(oval(0.2, 0.11, 4)))


def bramble(kit: Kit) -> None:
    """A thorny arch along X."""
    height = kit.rng.uniform(0.3, 0.45)
    path = curve([(-0.3, -0.03, 0), (-0.12, height, 0.05), (0.2, height, -0.05), (0.3, 0, 0)], 6)
    thorn = lathe([(0.03, 0), (0, 0.14)], 3)
    thorns = (
        thorn.turned(x=kit.jitter(60), z=-240 * point[0]).moved(point) for point in path[1:-1]
    )
    stem = tube(path, np.linspace(0.042, 0.018, len(path)), 3, capped=False)
    kit.add(ORGANIC.dyed("#54343c"), join([stem, *thorns]))


def puddle(kit: Kit, finish: Finish) -> None:
    angles = np.linspace(0, 2 * np.pi, 20, endpoint=False)[:, None]
    lobes = 1 + 0.2 * np.sin(3 * angles + kit.jitter(3)) + 0.12 * np.sin(5 * angles + kit.jitter(3))
    pool = patch(oval(1.1, 0.7, len(angles)) * lobes)
    shallows = np.where(np.arange(len(pool.positions)) < len(angles), 0.35, 1.5)
    kit.facing_up(0.008).add(finish, pool.painted(shallows[:, None]))
