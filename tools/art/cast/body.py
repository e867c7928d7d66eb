"""The anatomy of a patron below the neck: joints, bare shapes and skin weights."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from art.cast.arm import Arm
from art.cast.fields import Field, clay, folded, limb, mix, smoothstep
from art.cast.hand import PIVOTS
from art.cast.parts import hand_over, rigid
from art.cast.sheet import Build
from art.mesh import Floats
from art.skeleton import Proportions, bind_positions

_ANKLE_HEIGHT = 0.085  # of a life-size foot
_ANKLE_TO_BALL = 0.125
_LAP_CLEARANCE = 0.025  # between a raised thigh and the skirt on it


@dataclass(frozen=True, eq=False)
class Body:
    build: Build

    @cached_property
    def proportions(self) -> Proportions:
        """The joints of the face are left for the head to place."""
        build = self.build
        return Proportions(
            ankle_height=_ANKLE_HEIGHT * build.foot**0.5,
            hip_height=build.hip_height,
            pelvis_height=self.height(0.1),
            spine_height=self.height(0.33),
            chest_height=self.height(0.64),
            shoulder_height=self.height(1.0),
            neck_height=self.height(1.0) + 0.45 * build.neck,
            head_height=self.height(1.0) + build.neck,
            hip_offset=build.hip_offset,
            shoulder_offset=build.shoulder_offset,
            upper_arm=build.upper_arm,
            forearm=build.forearm,
            foot=_ANKLE_TO_BALL * build.foot,
            fist=build.fist,
            thumb=PIVOTS.thumb,
        )

    @cached_property
    def joints(self) -> dict[str, Floats]:
        return bind_positions(self.proportions)

    @cached_property
    def arm(self) -> Arm:
        shoulder, elbow, wrist = (self.joints[f"{j}.L"] for j in ("upper_arm", "forearm", "hand"))
        return Arm(shoulder, elbow, wrist, self.build.arm_radii, self.build.fist, self.build.muscle)

    @cached_property
    def trunk(self) -> Field:
        radius = self.build.arm_radii[0]
        forms = clay(
            replace(form, at=(form.at[0], self.height(form.at[1]), form.at[2]))
            for form in self.build.trunk
        )
        nape = (0.0, self.height(1.0) + 0.36 * self.build.neck, -0.03)
        yoke = limb([nape, self.arm.shoulder * (0.88, 1, 1)], (0.8 * radius, 0.92 * radius))
        return forms.blend(yoke.mirrored(), 0.05)

    @cached_property
    def leg(self) -> Field:
        """The left one, down to the ankle."""
        hip, knee, ankle = (self.joints[f"{joint}.L"] for joint in ("thigh", "shin", "foot"))
        thigh, calf, shin = self.build.leg_radii
        path = [hip, mix(hip, knee, 0.35), knee, mix(knee, ankle, 0.3) - (0, 0, 0.01), ankle]
        return limb(path, (0.95 * thigh, thigh, 0.97 * calf, calf, shin))

    @property
    def bounds(self) -> tuple[ArrayLike, ArrayLike]:
        """Around the trunk and the upper arms."""
        reach = self.arm.elbow[0] + 0.16
        return (-reach, self.height(0.0) - 0.1, -0.32), (reach, self.height(1.0) + 0.25, 0.45)

    def height(self, fraction: float) -> float:
        """From a y in trunk space to one in model space."""
        return self.build.hip_height + fraction * self.build.torso

    def from_trunk_space(self, pairs: ArrayLike) -> Floats:
        scale = (self.build.shoulder_offset, self.build.torso)
        return np.asarray(np.multiply(pairs, scale) + np.array([0.0, self.build.hip_height]))

    def weights(self, points: Floats) -> Floats:
        """One field for everything worn, so that the layers move together."""
        return self._weights(points, crotch=0.05)

    def skirt_weights(self, points: Floats) -> Floats:
        """Cloth passes gently between the legs. Behind, it follows less the freer it hangs."""
        x, y, z = points.T
        following = self._weights(points, crotch=0.7 * self.build.hip_offset)
        below_belt = smoothstep(self.height(0.15), self.height(0.0), y)
        hanging = smoothstep(0.03, 0.15, self.leg(folded(points))) * below_belt
        behind = mix(following, rigid("hips")(points), 0.65 * hanging)
        left = smoothstep(-0.75, 0.75, x / self.build.hip_offset)
        return mix(behind, self._lap_weights(points, left), below_belt * smoothstep(-0.03, 0.07, z))

    def _lap_weights(self, points: Floats, left: Floats) -> Floats:
        """Those that land the front of a skirt on top of a thigh that is raised to kneel."""
        knee = self.joints["shin.L"][1]
        drop = np.maximum(self.height(0.0) - points[:, 1], 0.0)
        ahead, radius = np.maximum(points[:, 2], 0.01), self.build.leg_radii[0]
        # An outer layer aims higher, and so stays outside.
        lap = radius + _LAP_CLEARANCE + 0.4 * np.maximum(ahead - radius, 0.0)
        # A quarter turn would raise a point by `ahead + drop`, and it must rise by `lap + drop`.
        thigh = np.minimum((lap + drop) / (ahead + drop), 1.0)
        weights = hand_over(rigid("hips")(points), "thigh", thigh, left)
        return hand_over(weights, "shin", smoothstep(knee + 0.03, knee - 0.15, points[:, 1]), left)

    def leg_weights(self, points: Floats) -> Floats:
        """For the left leg, even where a broad foot nears the midline."""
        return self._weigh_legs(rigid("hips")(points), points, np.ones(len(points)))

    def _weights(self, points: Floats, crotch: float) -> Floats:
        """`crotch` is the reach of the blend between the legs."""
        x, y, _ = points.T
        on_left, span = folded(points), self.build.shoulder_offset
        weights = rigid("hips")(points)
        weights = hand_over(weights, "spine", smoothstep(self.height(0.2), self.height(0.5), y))
        weights = hand_over(weights, "chest", smoothstep(self.height(0.45), self.height(0.8), y))

        left = (x > 0).astype(np.float64)
        collarbone = smoothstep(0.3 * span, span, np.abs(x))
        collarbone *= smoothstep(self.height(0.6), self.height(0.95), y)
        weights = hand_over(weights, "clavicle", 0.8 * collarbone, left)
        bones = limb([self.arm.shoulder, self.arm.elbow, self.arm.wrist], self.build.arm_radii[0])
        grip = smoothstep(-0.045, 0.035, self.trunk(points) - bones(on_left))
        grip *= smoothstep(0.2, 0.15, bones(on_left))
        weights = self.arm.weigh(weights, on_left, left, grip)

        knee = self.joints["shin.L"][1]
        parting = 0.002 + crotch * smoothstep(knee, (knee + self.height(0.0)) / 2, y)
        legs = self._weigh_legs(weights, points, smoothstep(-parting, parting, x))
        return mix(legs, weights, grip)

    def _weigh_legs(self, weights: Floats, points: Floats, left: Floats) -> Floats:
        _, y, z = points.T
        hip, knee, ankle, toe = (self.joints[f"{j}.L"] for j in ("thigh", "shin", "foot", "toe"))
        thigh, calf, _ = self.build.leg_radii
        seat = 0.4 * np.maximum(-z, 0.0)  # the buttocks stay with the pelvis
        for joint, share in (
            ("thigh", smoothstep(hip[1] + 0.6 * thigh, hip[1] - 0.9 * thigh, y + seat)),
            ("shin", smoothstep(knee[1] + 0.6 * calf, knee[1] - 0.6 * calf, y)),
            (
                "foot",
                smoothstep(ankle[1] + 0.05, ankle[1] - 0.02, y - 0.6 * (z - 0.05).clip(0, 0.1)),
            ),
            ("toe", smoothstep(toe[2] - 0.03, toe[2] + 0.03, z) * (y < ankle[1] + 0.05)),
        ):
            weights = hand_over(weights, joint, share, left)
        return weights
