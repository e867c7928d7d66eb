"""The bare skin of the head, trunk and arms, wherever nothing covers it."""

import numpy as np

from art.cast import clothes, hair, mouth
from art.cast.body import Body
from art.cast.fields import folded, glow, mix, smoothstep, union
from art.cast.head import Head
from art.cast.parts import Part, both_sides
from art.cast.sculpt import sculpt, surface_normals
from art.cast.sheet import Colouring, Sheet
from art.mesh import Floats, linear

_FACE_CELL = 0.004
_ARM_CELL = 0.003  # for a life-size fist
_ARM_TRIANGLES = 410
_BARE_SHOULDER_TRIANGLES = 100
_BAND_SIDES = 10
_FINGER_SIDES = 6


def face(sheet: Sheet, head: Head) -> Part:
    """The head and neck, with as much of the trunk as shows."""
    body = head.body
    # The neck stays whole under a beard, or losing the head would leave a hole in it.
    neck = union([head.neck.grown(0.025), body.trunk.grown(0.02)])
    hidden = union(
        [
            clothes.covering(sheet, head),
            *(solid.without(neck) for solid in hair.covering(head)),
            head.in_model(mouth.opening(head)),
            body.arm.upper.grown(-0.012).mirrored(),
        ]
    )
    reach = max(body.build.shoulder_offset + 0.12, 0.42)
    bounds = (-reach, body.height(0.0), -0.28), (reach, head.centre[1] + 0.28, 0.4)

    def detail(points: Floats) -> Floats:
        _, y, z = head.to_head(points).T
        front = smoothstep(0.0, 0.08, z) * smoothstep(-0.17, -0.12, y) * smoothstep(0.12, 0.07, y)
        return np.maximum(front, glow(folded(head.to_head(points)), head.ear, 0.05))

    mesh = sculpt(head.skin, bounds, _FACE_CELL, head.face.triangles, hidden.inverted(), detail)
    painted = mesh.painted(_complexion(head, head.to_head(mesh.positions), sheet.colouring))
    return Part.of(painted, "skin", head.skin_weights, surface_normals(mesh, head.skin, 0.006))


def arms(sheet: Sheet, body: Body) -> list[Part]:
    arm = body.arm
    sleeves = [arm.in_sleeve(layer.sleeves) for layer in sheet.garments if layer.sleeves]
    hidden = union([body.trunk.grown(-0.02), *sleeves])
    cell = _ARM_CELL * arm.fist
    triangles = _ARM_TRIANGLES + (0 if sleeves else _BARE_SHOULDER_TRIANGLES)
    mesh = sculpt(arm.skin, arm.bounds, cell, triangles, hidden.inverted(), arm.handedness)
    painted = mesh.painted(arm.complexion(mesh.positions, sheet.colouring))
    bare = Part.of(painted, "skin", body.weights, surface_normals(mesh, arm.skin, cell))
    bands = [
        Part.of(arm.band(band, _BAND_SIDES), band.substance, body.weights) for band in sheet.bands
    ]
    return both_sides([bare, *arm.fingers(sheet.colouring, _FINGER_SIDES), *bands])


def _complexion(head: Head, points: Floats, colouring: Colouring) -> Floats:
    face, left = head.face, folded(points)
    x, y, z = left.T
    skin = linear(colouring.skin)

    cheek = head.on_face([(head.eye[0] + 0.018, head.eye[1] - 0.048)])[0]
    flush = (
        face.red_nose
        * glow(points, np.add(face.nose.ridge[-1][:3], (0, 0, face.nose.tip[2])), 0.036)
        + 0.7 * glow(left, cheek, (0.032, 0.026, 0.04))
        + 0.65 * smoothstep(0.004, 0.025, x - head.ear[0]) * smoothstep(-0.07, -0.04, y)
    )
    colour = mix(skin, linear(colouring.flush), flush)
    colour = mix(colour, colour * (0.6, 0.42, 0.4), smoothstep(0.005, 0.001, head.ear_hollow(left)))
    colour *= 1 + 0.1 * glow(points, (0.0, 0.1, 0.11), (0.08, 0.05, 0.08))[:, None]

    shaven = face.mouth.height + 0.034 - 0.02 * glow(x[:, None], 0.06, 0.025)
    shaven += 0.04 * smoothstep(0.08, 0.12, x)
    stubble = smoothstep(0.008, -0.014, y - shaven) * smoothstep(-0.02, 0.03, z)
    stubble *= smoothstep(0.02, 0.004, head.skull(points))
    colour = mix(colour, skin * (0.36, 0.42, 0.52), face.stubble * stubble)

    socket = glow(left, head.eye, face.eyes.radius * np.array([1.45, 1.25, 2.0]))
    crease = smoothstep(0.005, 0.001, head.creases(points))
    return mix(colour, colour * (0.55, 0.4, 0.42), 0.45 * socket + 0.4 * crease)
