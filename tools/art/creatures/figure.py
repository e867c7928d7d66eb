"""A creature as a solid: its shape, the colour of its hide, and how the hide follows its joints."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from art.cast.fields import Field, clay, knotted, mix, ovoid, smoothstep, union
from art.creatures.sheet import Leg, Marking, Sheet, Skull
from art.creatures.skeleton import Skeleton, leg_joints
from art.mesh import Floats, unit
from art.skeleton import SIDES

_NECK_BLEND = 0.04
_SNOUT_START = 0.12  # in head space
_WAIST = 0.11  # half the length over which the hips hand over to the chest
_KNEE = 0.03
_PULL = 0.055  # how much further than the nearest member another may be, and still move the hide


class Figure:
    def __init__(self, sheet: Sheet, skull: Skull) -> None:
        self.sheet, self.skull = sheet, skull
        self.palette = sheet.palette
        self.skeleton = Skeleton(sheet.body, sheet.head, skull, self.from_head)
        self.trunk = clay(sheet.body.forms)
        self.head = self.on_head(clay(skull.forms))
        self.solid = self.trunk.blend(self.head, _NECK_BLEND)
        for leg in sheet.body.legs:
            self.solid = self.solid.blend(knotted(leg.path).mirrored(), leg.blend)
        self.markings = list(self._markings())

    def from_head(self, points: ArrayLike) -> Floats:
        """From head space to the body's."""
        head = self.sheet.head
        return np.asarray(_stretched(points, head.snout) * head.scale + head.at)

    def to_head(self, points: Floats) -> Floats:
        head = self.sheet.head
        return _stretched((points - head.at) / head.scale, 1 / head.snout)

    def on_head(self, solid: Field) -> Field:
        return Field(lambda points: solid(self.to_head(points)) * self.sheet.head.scale)

    def colours(self, points: Floats, coat: str = "coat", within: Iterable[bool] = ()) -> Floats:
        """The hide, with its markings.

        Points on a sharp edge could go either way, so `within` may settle each sharp marking.
        """
        settled = iter(within)
        colours = np.tile(self.palette(coat), (len(points), 1))
        for marking, region in self.markings:
            if marking.fade:
                share = smoothstep(marking.fade / 2, -marking.fade / 2, region(points))
            else:
                share = np.where(next(settled, region(points) < 0), 1.0, 0.0)
            colours = mix(colours, self.palette(marking.colour), share)
        return colours

    def trunk_weights(self, points: Floats) -> Floats:
        body, column = self.sheet.body, self.skeleton.column
        along = (points - body.chest) @ unit(np.subtract(body.neck, body.hips))
        return mix(column("hips"), column("chest"), smoothstep(-_WAIST, _WAIST, along))

    def weights(self, points: Floats) -> Floats:
        """The trunk, the head and the nearest leg pull on the hide that is near them."""
        members = [
            (self.trunk(points), self.trunk_weights(points)),
            (self.head(points), self.skeleton.rigid("head")(points)),
            *(self._leg(leg, side, points) for leg in self.sheet.body.legs for side in SIDES),
        ]
        distances, weights = (np.array(column) for column in zip(*members, strict=True))
        legs = distances[2:]
        legs[legs > legs.min(axis=0)] = np.inf  # or an elbow would be webbed to a knee
        pulls = (1 - (distances - distances.min(axis=0)) / _PULL).clip(min=0) ** 2
        return np.asarray(np.einsum("mp,mpj->pj", pulls / pulls.sum(axis=0), weights))

    def _leg(self, leg: Leg, side: str, points: Floats) -> tuple[Floats, Floats]:
        """The distance to one leg, and the weights that it would give."""
        left = points * (SIDES[side], 1, 1)
        upper, lower = knotted(leg.path[:2])(left), knotted(leg.path[1:])(left)
        thigh, shin, _ = map(self.skeleton.column, leg_joints(leg, side))
        return np.minimum(upper, lower), mix(thigh, shin, smoothstep(-_KNEE, _KNEE, upper - lower))

    def _markings(self) -> Iterator[tuple[Marking, Field]]:
        for marking in self.sheet.body.trimmings.markings:
            yield marking, _region(marking)
        for marking in self.skull.trimmings.markings + self.sheet.head.trimmings.markings:
            yield marking, self.on_head(_region(marking))


def _region(marking: Marking) -> Field:
    region = union(ovoid(form.at, form.radii, form.turn) for form in marking.forms)
    return region.mirrored() if marking.mirrored else region


def _stretched(points: ArrayLike, snout: float) -> Floats:
    result = np.array(points, dtype=np.float64)
    result[..., 2] += (snout - 1) * np.maximum(result[..., 2] - _SNOUT_START, 0.0)
    return result
