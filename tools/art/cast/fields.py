"""Signed distance fields, the clay that people are sculpted from. They are negative inside."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation
from skimage.measure import points_in_poly

from art.cast.face_sheet import Form
from art.mesh import Floats, unit

Rows = Floats | Sequence[Floats | Sequence[float]]

X, Y, Z = np.identity(3)
MIRROR = np.array([-1.0, 1.0, 1.0])

_TRACE_STEPS = 48
_LONGEST_STEP = 0.03


def smoothstep(start: ArrayLike, end: ArrayLike, values: ArrayLike) -> Floats:
    """0 at `start`, easing to 1 at `end`, which may be the smaller."""
    along = np.clip(np.subtract(values, start) / np.subtract(end, start), 0.0, 1.0)
    return np.asarray(along * along * (3 - 2 * along))


def mix(first: ArrayLike, second: ArrayLike, share: ArrayLike) -> Floats:
    """Rows that go from `first` to `second` as `share` goes from 0 to 1."""
    amount = np.clip(share, 0.0, 1.0)[..., None]
    return np.asarray(np.multiply(first, 1 - amount) + np.multiply(second, amount))


def glow(points: Floats, centre: ArrayLike, radii: ArrayLike) -> Floats:
    """1 at the centre, fading as a bell curve."""
    return np.asarray(np.exp(-(lengths(np.divide(np.subtract(points, centre), radii)) ** 2)))


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def folded(points: Floats) -> Floats:
    """With the right side folded onto the left."""
    return np.column_stack([np.abs(points[:, 0]), points[:, 1:]])


def around(azimuths: ArrayLike, elevations: ArrayLike = 0.0) -> Floats:
    """Unit vectors by degrees from +Z towards +X, and up."""
    turn, rise = np.broadcast_arrays(np.radians(azimuths), np.radians(elevations))
    return np.stack([np.sin(turn) * np.cos(rise), np.sin(rise), np.cos(turn) * np.cos(rise)], -1)


@dataclass(frozen=True)
class Field:
    """A solid, known by the distance to its surface from rows of points."""

    distance: Callable[[Floats], Floats]

    def __call__(self, points: Floats) -> Floats:
        return self.distance(points)

    def blend(self, other: "Field", radius: float) -> "Field":
        """The union, with the crease filled in."""
        return Field(lambda points: _smooth_minimum(self(points), other(points), radius))

    def within(self, other: "Field", radius: float = 1e-6) -> "Field":
        """The intersection, with the edge rounded off."""
        return Field(lambda points: -_smooth_minimum(-self(points), -other(points), radius))

    def without(self, other: "Field", radius: float = 1e-6) -> "Field":
        return self.within(other.inverted(), radius)

    def inverted(self) -> "Field":
        return Field(lambda points: -self(points))

    def grown(self, amount: float) -> "Field":
        return Field(lambda points: self(points) - amount)

    def embossed(self, relief: Callable[[Floats], Floats]) -> "Field":
        return Field(lambda points: self(points) - relief(points))

    def mirrored(self) -> "Field":
        return Field(lambda points: self(folded(points)))

    def placed(self, origin: ArrayLike, scale: float = 1.0, axes: Floats | None = None) -> "Field":
        """Moved to `origin`, with its X, Y and Z along the rows of `axes`."""
        to_local = (np.identity(3) if axes is None else axes.T) / scale
        return Field(lambda points: self(np.subtract(points, origin) @ to_local) * scale)

    def normals(self, points: Floats, step: float = 0.004) -> Floats:
        """A longer step smooths over finer detail."""
        slopes = [self(points + step * axis) - self(points - step * axis) for axis in (X, Y, Z)]
        return unit(np.column_stack(slopes))

    def trace(self, origins: ArrayLike, directions: ArrayLike) -> Floats:
        """Where rays from outside meet the surface."""
        points, aims = np.broadcast_arrays(np.atleast_2d(origins), unit(directions))
        for _ in range(_TRACE_STEPS):
            stride = np.clip(0.8 * self(points), -_LONGEST_STEP, _LONGEST_STEP)
            points = points + aims * stride[:, None]
        return np.asarray(points)


def union(fields: Iterable[Field]) -> Field:
    solids = list(fields)
    return Field(lambda points: np.min([solid(points) for solid in solids], axis=0))


def half_space(point: ArrayLike, outward: ArrayLike) -> Field:
    normal = unit(outward)
    return Field(lambda points: np.subtract(points, point) @ normal)


def ovoid(centre: ArrayLike, radii: ArrayLike, turn: ArrayLike = (0.0, 0.0, 0.0)) -> Field:
    """An ellipsoid. The distance is exact only near its surface."""

    semi_axes = np.asarray(radii, dtype=np.float64)

    def distance(points: Floats) -> Floats:
        scaled = points / semi_axes
        reach = lengths(scaled) + 1e-9
        return np.asarray(reach * (reach - 1) / (lengths(scaled / semi_axes) + 1e-9))

    return Field(distance).placed(centre, axes=_axes(turn))


def rounded_box(
    centre: ArrayLike, radii: ArrayLike, corner: float, turn: ArrayLike = (0.0, 0.0, 0.0)
) -> Field:
    def distance(points: Floats) -> Floats:
        beyond = np.subtract(np.abs(points), radii) + corner
        return np.asarray(lengths(beyond.clip(min=0)) + beyond.max(axis=1).clip(max=0) - corner)

    return Field(distance).placed(centre, axes=_axes(turn))


def limb(path: Rows, radii: ArrayLike) -> Field:
    """Round-ended cones from each point to the next."""
    joints = np.asarray(path, dtype=np.float64)
    sizes = np.broadcast_to(radii, len(joints))

    def cone(index: int) -> Field:
        axis = joints[index + 1] - joints[index]

        def distance(points: Floats) -> Floats:
            offsets = points - joints[index]
            along = np.clip(offsets @ axis / (axis @ axis), 0.0, 1.0)
            radius = sizes[index] + (sizes[index + 1] - sizes[index]) * along
            return np.asarray(lengths(offsets - along[:, None] * axis) - radius)

        return Field(distance)

    return union(cone(index) for index in range(len(joints) - 1))


def knotted(knots: Rows) -> Field:
    """A limb through rows of x, y, z and radius."""
    table = np.asarray(knots, dtype=np.float64)
    return limb(table[:, :3], table[:, 3])


def clay(forms: Iterable[Form]) -> Field:
    """Each form blended onto those before it, on both sides."""
    first, *rest = forms
    solid = _solid(first)
    for form in rest:
        solid = solid.blend(_solid(form), form.blend)
    return solid.mirrored()


def prism(outline: ArrayLike) -> Field:
    """A polygon in XY, endless along Z."""
    corners = np.asarray(outline, dtype=np.float64)
    edges = limb(np.pad(np.vstack([corners, corners[:1]]), ((0, 0), (0, 1))), 0.0)

    def distance(points: Floats) -> Floats:
        inside = points_in_poly(points[:, :2], corners)
        return np.asarray(np.where(inside, -1, 1) * edges(points * (1, 1, 0)))

    return Field(distance)


def _solid(form: Form) -> Field:
    if form.corner is None:
        return ovoid(form.at, form.radii, form.turn)
    return rounded_box(form.at, form.radii, form.corner, form.turn)


def _axes(turn: ArrayLike) -> Floats:
    return np.asarray(Rotation.from_euler("xyz", turn, degrees=True).as_matrix().T)


def _smooth_minimum(first: Floats, second: Floats, radius: float) -> Floats:
    overlap = np.maximum(radius - np.abs(first - second), 0.0)
    return np.asarray(np.minimum(first, second) - overlap * overlap / (4 * radius))
