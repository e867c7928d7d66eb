"""What gear is assembled from. Grips and hafts run along Y, and edges face +Z."""

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Floats, Mesh, bevelled_box, ellipsoid, hull, join, lathe, loft, tube
from art.places import finishes
from art.places.finishes import Finish
from art.places.kit import Part, Point
from art.places.shapes import curve, spaced

Design = tuple[Part, ...]

STEEL = finishes.PEWTER.dyed("#d0d8e4")
DARK_IRON = finishes.IRON.dyed("#6c727f")
ASH = finishes.PLAIN_WOOD.dyed("#b4844c")
WALNUT = finishes.PLAIN_WOOD.dyed("#7a4a2a")
LEATHER = finishes.ROPE.dyed("#6a3c26")
RUBY = finishes.GLASS.dyed("#d8283c")
CRYSTAL = finishes.luminous("crystal", "#38b4f0", 0.55)

HALF_FIST = 0.078  # a fist's width along the grip, with a little play
GRIP_RADIUS = 0.023
_WRAP_PITCH = 0.04
# A blade's section, from its back round the edge and back again.
_SHARE_TO_EDGE = np.array([0, 0.6, 0.64, 1, 0.64, 0.6, 0])
_SHARE_OF_THICKNESS = np.array([-0.5, -0.42, -0.39, 0, 0.39, 0.42, 0.5])
_POLISH = np.array([0.42, 0.6, 1.15, 1.3, 1.15, 0.6, 0.42])


def turned(finish: Finish, *profile: tuple[float, float], sides: int = 8) -> Part:
    """A closed solid of revolution, from (radius, height) pairs."""
    return Part(lathe([(0, profile[0][1]), *profile, (0, profile[-1][1])], sides), finish)


def rod(finish: Finish, *knots: tuple[float, ...], points: int = 0, sides: int = 6) -> Part:
    """Through (x, y, z, radius) knots: straight between them, or smoothed to so many `points`."""
    path = curve(knots, points) if points else np.array(knots)
    return Part(tube(path[:, :3], path[:, 3], sides, up=(0.9, 0.1, 0.4)), finish)


def ball(finish: Finish, centre: Point, radii: ArrayLike, sides: int = 8) -> Part:
    return Part(ellipsoid(radii, sides, sides // 2 + 1).moved(centre), finish)


def box(finish: Finish, centre: Point, size: Point) -> Part:
    return Part(tablet(size).moved(centre), finish)


def collar(finish: Finish, y: float, radius: float, height: float = 0.03) -> Part:
    low, high, waist = y - height / 2, y + height / 2, 0.7 * radius
    profile = [(waist, low - 0.005), (radius, low), (radius, high), (waist, high + 0.005)]
    return Part(lathe(profile, 8), finish)


def grip(finish: Finish, low: float = -HALF_FIST, high: float = HALF_FIST) -> Part:
    """Wound with a strap, whose turns show as slanting ridges."""
    turns = len(spaced(low, high, _WRAP_PITCH)) - 1
    heights = np.linspace(low, high, 2 * turns + 1)
    radii = GRIP_RADIUS + np.resize([0, 0.005], len(heights))
    strap = lathe(np.column_stack([radii, heights]), 7)
    x, y, z = strap.positions.T
    slant = 0.35 * z * ((y > low + 1e-6) & (y < high - 1e-6))
    shade = np.interp(np.hypot(x, z), radii[:2], (0.5, 1.25))
    return Part(strap.moved(np.outer(slant, (0, 1, 0))).painted(shade[:, None]), finish)


def blade(back: ArrayLike, edge: ArrayLike, thickness: ArrayLike) -> Part:
    """Steel between two lines of (z, y) points that run upwards, ground bright along `edge`."""
    backs, edges = np.asarray(back, dtype=np.float64), np.asarray(edge, dtype=np.float64)
    flat = backs[:, None] + _SHARE_TO_EDGE[:, None] * (edges - backs)[:, None]
    x = np.outer(np.broadcast_to(thickness, len(backs)), _SHARE_OF_THICKNESS)
    steel = loft(np.stack([x, flat[..., 1], flat[..., 0]], axis=-1))
    return Part(steel.painted(np.tile(_POLISH, len(backs))[:, None]), STEEL)


def leaf(outline: ArrayLike, thickness: float) -> Design:
    """A two-edged blade, from (half width, y) pairs that end at its point."""
    edge = np.asarray(outline, dtype=np.float64)
    taper = thickness * np.clip(edge[:, 0] / edge[:, 0].max(), 0.05, 1)
    return around(blade(edge * (0, 1), edge, taper), 2)


def spikes(finish: Finish, centre: Point, directions: Floats, reach: float, width: float) -> Part:
    """Cones from a centre, each aimed by a (tilt from +Y, turn) pair."""
    cone = lathe([(width, 0.45 * reach), (0, reach)], 5)
    return Part(
        join(cone.turned(x=tilt, y=turn) for tilt, turn in directions).moved(centre), finish
    )


def around(part: Part, count: int) -> Design:
    """Copies spread evenly about Y."""
    turns = np.linspace(0, 360, count, endpoint=False)
    return tuple(Part(part.mesh.turned(y=turn), part.finish) for turn in turns)


def paired(part: Part) -> Design:
    """With its mirror image on the other flat of the weapon."""
    return part, Part(part.mesh.scaled((-1, 1, 1)), part.finish)


def posed(parts: Design, at: Point = (0, 0, 0), pitch: float = 0.0) -> Design:
    """Pitched about X, which at 90 lays +Y along +Z, and then moved."""
    return tuple(Part(part.mesh.turned(x=pitch).moved(at), part.finish) for part in parts)


def tablet(size: ArrayLike) -> Mesh:
    """A box with a chamfer to suit its size."""
    return bevelled_box(size, 0.18 * float(np.min(size)))


def vane(length: float, height: float) -> Mesh:
    """A feather on a shaft that runs up from the origin."""
    outline = np.array([(0.1, 0), (0, 0.9), (0.25, 1), (0.65, 0.7), (1, 0)]) * (length, height)
    return hull([*((0, y, z) for y, z in outline), *((x, length / 2, 0) for x in (-0.004, 0.004))])


def heart(width: float, thickness: float) -> Mesh:
    """An inlay, thick enough to show on both sides of a board."""
    outline = width * np.array([(0, -0.52), (0.5, 0.1), (0.42, 0.44), (0.17, 0.46), (0, 0.23)])
    half = hull([(x, y, z) for x, y in outline for z in (-thickness / 2, thickness / 2)])
    return join([half, half.scaled((-1, 1, 1))])


def prism(radius: float, length: float) -> Mesh:
    """A pointed crystal, paler towards its tip."""
    profile = [(0, 0), (0.7 * radius, 0.08 * length), (radius, 0.7 * length), (0, length)]
    solid = lathe(profile, 6)
    return solid.painted(0.1 + (solid.positions[:, 1:2] / length) ** 2 * (9, 1.6, 1.1))
