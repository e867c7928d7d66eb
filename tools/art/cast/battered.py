"""The head after a beating: the same faces, moved and repainted."""

from dataclasses import replace

import numpy as np

from art.cast.fields import MIRROR, X, Y, Z, around, glow, mix, smoothstep
from art.cast.head import Head
from art.cast.parts import Part, rigid
from art.cast.sheet import Colouring, Substance
from art.mesh import Floats, Mesh, ellipsoid, join, linear, sheet, unit
from art.skeleton import JOINTS

SORE = linear("#d2504a")
BRUISE = linear("#4a2058")
_RAW = linear("#c8242c")
_SPLIT_LIP = linear("#a82848")
PLASTER = linear("#f4e8cc")
_LUMP_RADIUS = 0.038
_FACE_JOINTS = [JOINTS.index(joint) for joint in ("head", "jaw", "brow.L", "brow.R")]


def lump(head: Head, colouring: Colouring) -> list[Part]:
    """A goose egg with a cross of plaster. It waits inside the skull until a beating raises it."""
    azimuth, elevation, lift = head.face.lump
    egg = ellipsoid(_LUMP_RADIUS, 11, 7)
    egg = egg.keeping(egg.face_centres()[:, 1] > -0.55 * _LUMP_RADIUS)
    egg = egg.painted(mix(linear(colouring.flush), SORE, 0.7 + egg.positions[:, 1] / _LUMP_RADIUS))
    arch = 1.05 * _LUMP_RADIUS * around(0, np.linspace(135, 45, 5))
    strip = sheet(arch[:, None] + np.outer((-0.0065, 0.0065), X)).flipped().painted(PLASTER)
    cross = join([strip.turned(y=45), strip.scaled(1.04).turned(y=-45)]).turned(x=25)

    def hidden_until_beaten(mesh: Mesh, substance: Substance) -> Part:
        facing = mesh.turned(x=90 - elevation, y=azimuth)
        raised = facing.moved(head.on_scalp(azimuth, elevation, lift))
        waiting = facing.scaled(0.1).moved(head.face.cranium.at)
        fresh, beaten = (head.part(state, substance, rigid("head")) for state in (waiting, raised))
        return replace(fresh, battered=replace(beaten, shadowed=0.3))

    return [hidden_until_beaten(egg, "skin"), hidden_until_beaten(cross, "cloth")]


def batter(part: Part, head: Head) -> Part:
    if part.battered:
        return replace(part.battered, segments=part.segments)
    # Only what moves wholly with the face may change.
    free = smoothstep(0.9, 1.0, part.weights[:, _FACE_JOINTS].sum(axis=1))
    points = head.to_head(part.mesh.positions)
    moved = part.mesh.moved(free[:, None] * _swelling(points, head) * head.face.scale)
    if part.substance == "skin":
        moved = moved.painted(mix(moved.colours, _bruised(moved.colours, points, head), free))
    bent = unit(
        part.normals + free[:, None] * (moved.smooth_normals() - part.mesh.smooth_normals())
    )
    return replace(part, mesh=moved, normals=bent)


def _lip(head: Head, across: float, upward: float) -> Floats:
    """A point on the upper (1) or lower (-1) lip, at a fraction of the way to the left corner."""
    mouth = head.face.mouth
    x = across * mouth.half_width
    y = head.mouth_line(np.array([x]))[0] + upward * (mouth.gape + 0.6 * mouth.lips[upward < 0])
    return np.asarray(head.on_face([(x, y)], 0.005)[0])


def _nosiness(points: Floats, head: Head) -> Floats:
    """1 on the nose, falling to 0 where it meets the face."""
    return smoothstep(0.012, 0.003, head.nose(points)) * smoothstep(0.0, 0.04, head.skull(points))


def _swelling(points: Floats, head: Head) -> Floats:
    eye, tip = head.eye * MIRROR, np.array(head.face.nose.ridge[-1][:3])
    cheek = glow(points, head.on_face([(eye[0] - 0.016, eye[1] - 0.045)])[0], 0.032)
    brow = glow(points, head.on_face([(eye[0] - 0.008, eye[1] + 0.045)])[0], 0.034)
    nose = _nosiness(points, head)
    bend = nose * smoothstep(tip[1] + 0.055, tip[1], points[:, 1])
    above = smoothstep(-0.002, 0.002, points[:, 1] - head.mouth_line(points[:, 0]))
    lower, upper = _lip(head, 0.35, -1), _lip(head, 0.2, 1)
    fat = glow(points, lower, (0.03, 0.02, 0.022)) * (1 - above)
    sneer = glow(points, upper, (0.03, 0.018, 0.025)) * above
    return np.asarray(
        np.outer(cheek, (-0.011, 0.0, 0.015))
        + np.outer(brow, (-0.003, 0.008, 0.011))
        + np.outer(bend, 0.018 * X)
        + 0.1 * bend[:, None] * (points - tip)
        + fat[:, None] * (0.9 * (points - lower) * (0.3, 1, 1) + 0.014 * Z - 0.009 * Y)
        + np.outer(sneer, (0.011 - 0.8 * head.face.mouth.gape) * Y)
    )


def _bruised(colours: Floats, points: Floats, head: Head) -> Floats:
    eye = head.eye * MIRROR + (-0.003, -0.004, 0.012)
    reach = head.face.eyes.radius + 0.02
    azimuth, elevation, _ = head.face.lump
    for colour, amount in (
        (SORE, 1.1 * glow(points, eye - 0.012 * Y, 1.3 * reach)),
        (BRUISE, 2.1 * glow(points, eye, 0.92 * reach) - 0.15),
        (_RAW, 1.1 * _nosiness(points, head)),
        (_SPLIT_LIP, 1.3 * glow(points, _lip(head, 0.35, -1), (0.028, 0.013, 0.03))),
        (SORE, 1.2 * glow(points, head.on_scalp(azimuth, elevation, 0.0)[0], 0.04)),
    ):
        colours = mix(colours, colour, amount)
    return colours
