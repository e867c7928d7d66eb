"""Outlines in the XY plane, and the flat or thick shapes made of them, which face +Z."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from art.mesh import Floats, Mesh, lathe, loft, sheet, unit


def oval(width: float, height: float, sides: int = 12) -> Floats:
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return np.column_stack([width / 2 * np.cos(angles), height / 2 * np.sin(angles)])


def rectangle(width: float, height: float) -> Floats:
    x, y = width / 2, height / 2
    return np.array([(-x, -y), (x, -y), (x, y), (-x, y)])


def star(radius: float, inner_radius: float, points: int) -> Floats:
    return np.asarray(oval(2, 2, 2 * points) * np.tile([radius, inner_radius], points)[:, None])


def arc(radius: float, start: float, end: float, points: int) -> Floats:
    """Angles are degrees, counter-clockwise from +X."""
    angles = np.radians(np.linspace(start, end, points))
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])


def curve(through: ArrayLike, points: int) -> Floats:
    """A smooth path through some points of any dimension."""
    knots = np.asarray(through, dtype=np.float64)
    return np.asarray(CubicSpline(np.linspace(0, 1, len(knots)), knots)(np.linspace(0, 1, points)))


def spaced(start: float, end: float, step: float) -> Floats:
    """Evenly spaced values that include both ends, about `step` apart."""
    return np.linspace(start, end, max(1, round(abs(end - start) / step)) + 1)


def lifted(outline: ArrayLike, z: float = 0.0) -> Floats:
    points = np.asarray(outline, dtype=np.float64)
    return np.column_stack([points, np.full(len(points), z)])


def patch(outline: ArrayLike) -> Mesh:
    """Fills a counter-clockwise outline, all of which can be seen from its middle."""
    rim = lifted(outline)
    count = len(rim)
    fan = [(count, corner, (corner + 1) % count) for corner in range(count)]
    return Mesh.of([*rim, rim.mean(axis=0)], fan)


def ribbon(path: ArrayLike, width: ArrayLike) -> Mesh:
    """A brush stroke, with one width or one for each point."""
    points = np.asarray(path, dtype=np.float64)
    steps = unit(np.diff(points, axis=0))
    before, after = np.vstack([steps[:1], steps]), np.vstack([steps, steps[-1:]])
    tangents = unit(before + after)
    mitre = 1 / np.maximum((tangents * after).sum(axis=1, keepdims=True), 0.6)
    left = tangents[:, ::-1] * (-1, 1) * mitre * np.reshape(width, (-1, 1)) / 2
    return sheet([lifted(points - left), lifted(points + left)])


def panel(xs: ArrayLike, ys: ArrayLike) -> Mesh:
    """A flat grid with vertices at these coordinates."""
    x, y = np.meshgrid(np.asarray(xs), np.asarray(ys))
    return sheet(np.stack([x, y, np.zeros_like(x)], axis=-1))


def slab(outline: ArrayLike, thickness: float, bevel: float) -> Mesh:
    """A convex outline raised from z = 0, with a chamfer round its face."""
    rim = np.asarray(outline, dtype=np.float64)
    middle = (rim.min(axis=0) + rim.max(axis=0)) / 2
    face = middle + (rim - middle) * (1 - 2 * bevel / np.ptp(rim, axis=0))
    sides = [lifted(rim)] if thickness > bevel else []
    return loft([*sides, lifted(rim, thickness - bevel), lifted(face, thickness)])


def stud(radius: float, sides: int = 5) -> Mesh:
    """The head of a nail or rivet."""
    return lathe([(radius, 0), (0, 0.7 * radius)], sides).turned(x=90)


def hoop(radius: float, thickness: float, sides: int = 10) -> Mesh:
    """A ring of square section round the Z axis."""
    section = oval(thickness, thickness, 4) + np.array([radius, 0])
    return lathe([*section, section[0]], sides).turned(x=90)
