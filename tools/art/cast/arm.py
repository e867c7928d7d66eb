"""The anatomy of a left arm and palm, and what is worn on it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from art.cast import hand
from art.cast.fields import Field, around, glow, half_space, limb, mix, ovoid, smoothstep, union
from art.cast.parts import Part, hand_over
from art.cast.sheet import Band, Colouring, Sleeves
from art.mesh import Floats, Mesh, lathe, linear, loft, unit
from art.skeleton import BACK_OF_HAND, FOREARM_DIRECTION, HAND_AXES, UPPER_ARM_DIRECTION, Point

# Rows of the upper arm's own axes, which are `HAND_AXES` with the elbow straightened.
UPPER_AXES = np.array(
    [np.cross(UPPER_ARM_DIRECTION, BACK_OF_HAND), UPPER_ARM_DIRECTION, BACK_OF_HAND]
)


@dataclass(frozen=True, eq=False)
class Arm:
    shoulder: Floats
    elbow: Floats
    wrist: Floats
    radii: Point  # of the upper arm, the forearm and the wrist
    fist: float
    muscle: float

    @cached_property
    def upper(self) -> Field:
        radius, length = self.radii[0], math.dist(self.shoulder, self.elbow)
        bulge = radius * (0.72 + 0.2 * self.muscle)
        bone = limb([(0, 0, 0), (0, length, 0)], (0.95 * radius, 0.76 * radius))
        deltoid = ovoid((0, 0.1 * length, 0.12 * radius), np.multiply(bulge, (1.2, 1.4, 1.15)))
        biceps = ovoid((0.32 * radius, 0.58 * length, 0), (bulge, 0.32 * length, 0.9 * bulge))
        triceps = ovoid((-0.3 * radius, 0.5 * length, 0), (0.9 * bulge, 0.35 * length, 0.9 * bulge))
        muscles = bone.blend(biceps, 0.012).blend(triceps, 0.012).blend(deltoid, 0.012)
        return muscles.placed(self.shoulder, axes=UPPER_AXES)

    @cached_property
    def lower(self) -> Field:
        """The forearm and the palm: what a band wraps around."""
        upper, radius, wrist = self.radii
        length = math.dist(self.elbow, self.wrist)
        bone = limb(
            [(0, 0, 0), (0, 0.3 * length, 0), (0, 0.86 * length, 0), (0, length, 0)],
            (0.74 * upper, 0.88 * radius, 1.03 * wrist, 0.95 * wrist),
        )
        extensors = ovoid(
            (0.36 * radius, 0.27 * length, 0.24 * radius),
            (0.7 * radius, 0.4 * length, 0.7 * radius),
        )
        flexors = ovoid(
            (-0.2 * radius, 0.33 * length, -0.25 * radius),
            (0.8 * radius, 0.4 * length, 0.8 * radius),
        )
        muscles = bone.blend(extensors, 0.008).blend(flexors, 0.012)
        forearm = muscles.placed(self.elbow, axes=HAND_AXES)
        return forearm.blend(self.in_model(hand.PALM), 0.015)

    @cached_property
    def skin(self) -> Field:
        """All but the four fingers."""
        return union([self.upper.blend(self.lower, 0.02), self.in_model(hand.FLESH)])

    def fingers(self, colouring: Colouring, sides: int) -> list[Part]:
        return [
            replace(
                finger,
                mesh=finger.mesh.transformed(self.fist * HAND_AXES.T).moved(self.wrist),
                normals=finger.normals @ HAND_AXES,
            )
            for finger in hand.fingers(colouring, sides)
        ]

    @property
    def bounds(self) -> tuple[Floats, Floats]:
        ends = np.array([self.shoulder, self.wrist + 0.07 * self.fist * FOREARM_DIRECTION])
        margin = max(1.9 * self.radii[0], 0.09 * self.fist)
        return ends.min(axis=0) - margin, ends.max(axis=0) + margin

    def in_model(self, field: Field) -> Field:
        """From the space of a life-size fist to model space."""
        return field.placed(self.wrist, self.fist, HAND_AXES)

    def on_hand(self, points: Floats) -> Floats:
        """From model space to that of a life-size fist."""
        return np.asarray((points - self.wrist) @ HAND_AXES.T / self.fist)

    def handedness(self, points: Floats) -> Floats:
        """1 at the knuckles, falling to 0 at the wrist."""
        return smoothstep(0.02, 0.08, self.on_hand(points)[:, 1])

    def complexion(self, points: Floats, colouring: Colouring) -> Floats:
        local = self.on_hand(points)
        flush = hand.flush(local)
        flush += 0.5 * glow(points, self.elbow - self.radii[0] * HAND_AXES[0], self.radii[0])
        skin = mix(linear(colouring.skin), linear(colouring.flush), flush)
        tan = smoothstep(-0.03, 0.05, local[:, 2]) * (1 - self.handedness(points))
        return mix(skin, skin * (0.86, 0.8, 0.74), tan)

    def weigh(self, weights: Floats, points: Floats, left: Floats, grip: Floats) -> Floats:
        """Hand folded points over to the arm's joints, as far as `grip` says they are on it."""
        radius = self.radii[0]
        past_shoulder = (points - self.shoulder) @ UPPER_ARM_DIRECTION
        past_elbow = (points - self.elbow) @ unit(UPPER_ARM_DIRECTION + FOREARM_DIRECTION)
        past_wrist = (points - self.wrist) @ FOREARM_DIRECTION
        for joint, share in (
            ("upper_arm", smoothstep(-1.3 * radius, 0.7 * radius, past_shoulder)),
            ("forearm", smoothstep(-0.55 * radius, 0.55 * radius, past_elbow)),
            # A long blend spreads the twist of a punch along the wrist.
            ("hand", smoothstep(-0.07, 0.02 * self.fist, past_wrist)),
            ("thumb", hand.thumb_share(self.on_hand(points))),
        ):
            weights = hand_over(weights, joint, share * grip, left)
        return weights

    def sleeve_end(self, sleeves: Sleeves) -> Floats:
        return self.shoulder + sleeves.length * (self.elbow - self.shoulder)

    def in_sleeve(self, sleeves: Sleeves) -> Field:
        """The part of the arm that a sleeve hides."""
        return half_space(
            self.sleeve_end(sleeves) - 0.01 * UPPER_ARM_DIRECTION, UPPER_ARM_DIRECTION
        )

    def sleeve(self, sleeves: Sleeves) -> Field:
        end = self.sleeve_end(sleeves)
        start = self.shoulder - (0.0, 0.014, 0.0)
        cloth = limb([start, end], np.multiply(self.radii[0], (1.02, 1.12)) + sleeves.slack)
        return cloth.within(half_space(end, UPPER_ARM_DIRECTION), 0.01)

    def cuff(self, sleeves: Sleeves, sides: int) -> Mesh:
        """A roll around the end of the sleeve, closed down to the arm."""
        radius, roll = 1.12 * self.radii[0] + sleeves.slack[1], sleeves.roll
        profile = [
            (radius - 0.3 * roll, -1.9 * roll),
            (radius + 0.55 * roll, -1.3 * roll),
            (radius + 0.6 * roll, 0.2 * roll),
            (radius - 0.2 * roll, 0.8 * roll),
            (0.55 * self.radii[0], 0.3 * roll),
        ]
        ring = lathe(profile, sides).transformed(UPPER_AXES.T).moved(self.sleeve_end(sleeves))
        return ring.painted(linear(sleeves.cuff))

    def on_forearm(self, angles: ArrayLike, along: ArrayLike, lift: float) -> Floats:
        """Points above the skin, by degrees from its back and fractions of its length."""
        outward = around(angles) @ HAND_AXES
        centres = self.elbow + np.reshape(along, (-1, 1)) * (self.wrist - self.elbow)
        return self.lower.grown(lift).trace(centres + 0.15 * outward, -outward)

    def band(self, band: Band, sides: int) -> Mesh:
        """It has bevelled edges that are darker than its face."""
        angles = np.linspace(0, 360, sides, endpoint=False)
        length = math.dist(self.elbow, self.wrist)
        skew = np.tan(np.radians(band.tilt)) * self.radii[2] / length * np.sin(np.radians(angles))
        (start, end), bevel = band.span, 0.5 * band.lift / length
        rows = [
            (start, -0.003, 0.55),
            (start + bevel, band.lift, 1.0),
            (end - bevel, band.lift, 1.0),
            (end, -0.003, 0.55),
        ]
        rings = [self.on_forearm(angles, along + skew, lift) for along, lift, _ in rows]
        shades = np.repeat([shade for _, _, shade in rows], sides)
        return loft(rings, capped=False).painted(np.outer(shades, linear(band.colour)))
