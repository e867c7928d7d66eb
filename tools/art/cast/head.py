"""The anatomy of a head: its shapes in head space, its joints and its skin weights."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from art.cast.body import Body
from art.cast.face_sheet import Face
from art.cast.fields import (
    Field,
    X,
    Y,
    Z,
    around,
    clay,
    knotted,
    limb,
    mix,
    ovoid,
    smoothstep,
    union,
)
from art.cast.parts import Part, Rig, hand_over, rigid, spline
from art.cast.sheet import Substance
from art.mesh import Floats, Mesh
from art.skeleton import Point, Proportions

BOUNDS = ((-0.2, -0.48, -0.2), (0.2, 0.22, 0.28))  # around any hair, in head space

_PIVOT = np.array([0.0, -0.075, -0.025])  # the `head` joint
_JAW_HINGE = np.array([0.0, -0.035, 0.0])
_EAR_TILT = (0.0, 0.0, -14.0)


@dataclass(frozen=True, eq=False)
class Head:
    face: Face
    body: Body

    @cached_property
    def centre(self) -> Floats:
        """The origin of head space, in model space."""
        return np.asarray(self.body.joints["head"] - _PIVOT * self.face.scale)

    @cached_property
    def skull(self) -> Field:
        """The big forms, with no features."""
        return clay([self.face.cranium, *self.face.forms])

    @cached_property
    def eye(self) -> Floats:
        """The centre of the left eyeball."""
        eyes = self.face.eyes
        return np.asarray(self.on_face([eyes.at])[0] - eyes.depth * eyes.radius * Z)

    @cached_property
    def ear(self) -> Floats:
        """The root of the left ear."""
        return np.asarray(self.skull.trace((0.3, -0.004, -0.008), -X)[0])

    @cached_property
    def ear_shell(self) -> Field:
        lobe = ovoid((0.008, -0.027, 0.002), (0.013, 0.014, 0.009))
        shell = ovoid((0.016, 0.004, 0.0), (0.026, 0.034, 0.013), _EAR_TILT).blend(lobe, 0.008)
        if point := self.face.ears.point:
            cone = limb([(0.018, 0.006, 0.0), (*point, 0.0)], (0.029, 0.005))
            blade = Field(lambda points: cone(points * (1, 1, 2.2)) / 1.8)
            shell = shell.blend(blade, 0.008)
        return self._at_ear(shell)

    @cached_property
    def ear_hollow(self) -> Field:
        hollow = ovoid((0.018, 0.005, 0.011), (0.013, 0.021, 0.012), _EAR_TILT)
        if point := self.face.ears.point:
            end = (0.8 * point[0], 0.8 * point[1], 0.006)
            hollow = hollow.blend(limb([(0.02, 0.006, 0.019), end], (0.017, 0.003)), 0.006)
        return self._at_ear(hollow)

    @cached_property
    def nose(self) -> Field:
        nose = self.face.nose
        wings = ovoid(nose.wing[:3], np.multiply(nose.wing[3], (1.0, 0.85, 1.1)))
        nostril = np.add(nose.wing[:3], np.multiply(nose.wing[3], (-0.15, -0.8, 0.45)))
        ridge = spline(nose.ridge, 6)
        # Spokes from between the wings fill in behind a ridge that stands clear of the face.
        hub = (0.0, nose.wing[1] + 0.01, nose.wing[2] - 0.015, 0.01)
        spokes = union(knotted([hub, knot * (1, 1, 1, 0.8)]) for knot in ridge[:-1])
        solid = union([knotted(ridge), spokes]).blend(ovoid(ridge[-1, :3], nose.tip), 0.01)
        nostrils = ovoid(nostril, 0.45 * nose.wing[3])
        return solid.blend(wings, 0.006).without(nostrils, 0.004).mirrored()

    @cached_property
    def creases(self) -> Field:
        """Tubes that graze the face, to be carved from it."""
        grooves = [ovoid((0.0, 1.0, 0.0), 0.01)]  # out of the way, for a face that has none
        for crease in self.face.creases:
            path = spline(crease, 6)
            grooves.append(limb(self.on_face(path[:, :2], 0.006 - path[:, 2]), 0.006))
        return union(grooves).mirrored()

    @cached_property
    def neck(self) -> Field:
        """In model space."""
        base = (0.0, self.body.height(0.95), -0.012)
        radius = self.face.neck * self.face.scale
        return limb([self.body.joints["head"] + (0, 0.03, 0.005), base], (radius, 1.06 * radius))

    @cached_property
    def skin(self) -> Field:
        """The head, neck and trunk as one, in model space."""
        radius = self.face.eyes.radius
        # A socket that sits higher lets the cheek cover more of the lower lid.
        rise = 0.05 + 0.3 * (1 - self.face.eyes.bags)
        socket = ovoid(
            self.eye + radius * np.array([0.1, rise, 1.2]), radius * np.array([1.25, 1.0, 0.9])
        )
        features = (
            self.skull.without(socket.mirrored(), 0.016)
            .without(self.creases, 0.006)
            .blend(self.nose, 0.01)
            .blend(self.ear_shell.without(self.ear_hollow, 0.005).mirrored(), 0.008)
        )
        return self.in_model(features).blend(self.neck.blend(self.body.trunk, 0.03), 0.016)

    @cached_property
    def proportions(self) -> Proportions:
        def joint(point: Floats) -> Point:
            x, y, z = (point - _PIVOT) * self.face.scale
            return x, y, z

        brow = self.on_face(spline(self.face.brows.path, 3)[1:2, :2])[0]
        bite = self.face.mouth.height
        # A bare skull ends above its teeth, so the upper jaw is sounded too.
        lips = self.on_face([(0.0, bite), (0.0, bite + 0.025)], 0.005)[:, 2].max()
        return replace(
            self.body.proportions,
            jaw=joint(_JAW_HINGE),
            mouth=joint(bite * Y + lips * Z),
            eye=joint(self.eye),
            brow=joint(brow),
        )

    def in_model(self, field: Field) -> Field:
        return field.placed(self.centre, self.face.scale)

    def to_model(self, points: ArrayLike) -> Floats:
        return np.asarray(np.multiply(points, self.face.scale) + self.centre)

    def to_head(self, points: Floats) -> Floats:
        return (points - self.centre) / self.face.scale

    def part(
        self, mesh: Mesh, substance: Substance, rig: Rig, normals: Floats | None = None
    ) -> Part:
        """A part of the head's segment, from a mesh in head space."""
        return replace(Part.of(mesh.warped(self.to_model), substance, rig, normals), on_head=True)

    def on_face(self, pairs: ArrayLike, lift: ArrayLike = 0.0) -> Floats:
        """The points of the skull that are seen at each x and y from the front, brought forward."""
        origins = np.pad(np.asarray(pairs), ((0, 0), (0, 1)), constant_values=0.25)
        return np.asarray(self.skull.trace(origins, -Z) + np.reshape(lift, (-1, 1)) * Z)

    def on_scalp(self, azimuths: ArrayLike, elevations: ArrayLike, lift: ArrayLike) -> Floats:
        outward = np.atleast_2d(around(azimuths, elevations))
        surface = self.skull.trace(self.face.cranium.at + 0.3 * outward, -outward)
        return np.asarray(surface + np.reshape(lift, (-1, 1)) * outward)

    def mouth_line(self, x: Floats) -> Floats:
        """The height at which the lips part."""
        mouth = self.face.mouth
        across = np.clip(x / mouth.half_width, -1.3, 1.3)
        return np.asarray(mouth.height + mouth.smile * (across**2 - 0.4) + mouth.smirk * across)

    def face_weights(self, points: Floats) -> Floats:
        """Shared between the head and the jaw."""
        x, y, z = self.to_head(points).T
        # In elliptic coordinates with foci at the mouth's corners, the angle jumps across the
        # mouth and is smooth everywhere else. So the lips part in an oval and the cheeks stretch.
        below = self.mouth_line(x) - y
        angle = np.arccos((x + 1j * below) / self.face.mouth.half_width).real
        jaw = smoothstep(-0.7, 0.9, np.sin(angle) * np.sign(below)) * smoothstep(-0.04, 0.05, z)
        weights = hand_over(rigid("head")(points), "jaw", jaw)
        # The end of a long beard lies on the chest, and would otherwise be driven into it.
        return hand_over(weights, "chest", 0.7 * smoothstep(-0.18, -0.4, y))

    def skin_weights(self, points: Floats) -> Floats:
        """From the body's weights on the trunk, through the neck, to the face's."""
        off_trunk = np.maximum(self.body.trunk(points) - 0.004, 0.0)
        off_skull = np.maximum(self.in_model(self.skull)(points) - 0.004, 0.0)
        climb = off_trunk / (off_trunk + off_skull + 1e-9)
        climb = np.maximum(climb, smoothstep(-0.1, -0.06, self.to_head(points)[:, 1]))
        weights = hand_over(self.body.weights(points), "neck", smoothstep(0.0, 0.5, climb))
        return mix(weights, self.face_weights(points), smoothstep(0.35, 0.95, climb))

    def _at_ear(self, flat: Field) -> Field:
        """An ear is built in XY, facing +Z, and then swept back against the skull."""
        outward = around(180 - self.face.ears.flare)
        axes = np.array([outward, Y, np.cross(outward, Y)])
        return flat.placed(self.ear, self.face.ears.size, axes)
