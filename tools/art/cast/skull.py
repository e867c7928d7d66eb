"""A bare skull. The face's forms are its upper part, and the nose is carved out of it."""

from dataclasses import replace

import numpy as np

from art.cast.fields import (
    MIRROR,
    Field,
    Y,
    Z,
    around,
    glow,
    limb,
    mix,
    ovoid,
    smoothstep,
    union,
)
from art.cast.head import BOUNDS, Head
from art.cast.parts import Part, rigid, spline
from art.cast.sculpt import sculpt, surface_normals
from art.mesh import Floats, Mesh, join, lathe, linear

HOLLOW = "#1c1218"  # the colour deep in a socket

_CELL = 0.003
_HOLLOW_TRIANGLES = 160
_JAW_TRIANGLES = 340
_SOCKET = np.array([1.62, 1.72, 2.0])  # its radii, in those of the eyeball
_GRIN = 72.0  # degrees around the arch of the teeth, to each side
_ARCH_DEPTH = 0.06
_TOOTH_LENGTH = 0.024
_TOOTH = ((0.0, 0.0), (0.9, 0.04), (1.0, 0.45), (0.75, 1.25))  # a profile of unit size
_GOLD = linear("#f0b830")
_BRUISE = linear("#6a4078")


def skull(head: Head, colour: Floats) -> list[Part]:
    return [
        *_cranium(head, colour),
        _jaw(head, colour),
        _teeth(head, "head", upward=1.0),
        _teeth(head, "jaw", upward=-1.0),
    ]


def _hollows(head: Head) -> Field:
    eyes = head.face.eyes
    socket = ovoid(head.eye + eyes.radius * Z, eyes.radius * _SOCKET, (0.0, 0.0, -25.0))
    return union([socket.mirrored(), head.nose])


def _cranium(head: Head, colour: Floats) -> list[Part]:
    """The dark of the hollows is a second shell just behind the bone, so that its edge is crisp."""
    hollows = _hollows(head)
    solid = head.skull.without(hollows, 0.01)
    deep = hollows.grown(0.005).within(head.skull.grown(-0.008))

    def front(points: Floats) -> Floats:
        return smoothstep(0.02, 0.08, points[:, 2])

    bone = sculpt(solid, BOUNDS, _CELL, head.face.triangles, deep.inverted(), front)
    stained = 0.5 * smoothstep(0.012, 0.0, hollows(bone.positions))
    bone = bone.painted(mix(colour, colour * (0.42, 0.32, 0.26), stained))
    bruise = 1.5 * glow(bone.positions, head.eye * MIRROR + 0.02 * Z, 0.052)
    normals = surface_normals(bone, solid, 0.005)
    fresh, beaten = (
        head.part(state, "bone", rigid("head"), normals)
        for state in (bone, bone.painted(mix(bone.colours, _BRUISE, bruise)))
    )
    backing = sculpt(solid.grown(-0.002), BOUNDS, _CELL, _HOLLOW_TRIANGLES, deep.grown(0.006))
    dark = head.part(backing.painted(linear(HOLLOW)), "throat", rigid("head"))
    return [replace(fresh, battered=beaten), replace(dark, battered=dark)]


def _arch(head: Head, azimuths: Floats) -> Floats:
    """Points on the line where the teeth meet."""
    mouth = head.face.mouth
    front = head.on_face([(0.0, mouth.height + _TOOTH_LENGTH)])[0, 2] - 0.004
    x, _, z = (around(azimuths) * (mouth.half_width, 0.0, _ARCH_DEPTH)).T
    return np.column_stack([x, head.mouth_line(x), z + front - _ARCH_DEPTH])


def _jaw(head: Head, colour: Floats) -> Part:
    """A horseshoe below the teeth, with a branch up to each hinge."""
    gums = _arch(head, np.linspace(0, _GRIN, 5)) - (_TOOTH_LENGTH + 0.012) * Y - 0.004 * Z
    hinge = np.array([head.ear[0] - 0.024, -0.025, 0.0])
    corner = np.array([hinge[0] - 0.002, gums[-1, 1] - 0.002, 0.012])
    branch = limb(spline([gums[-1], corner, hinge], 6), np.linspace(0.017, 0.014, 6))
    chin = ovoid(gums[0] + (0.014, -0.013, 0.002), (0.024, 0.019, 0.019))
    solid = limb(gums, 0.0165).blend(branch, 0.004).blend(chin, 0.014).mirrored()
    mesh = sculpt(solid, BOUNDS, _CELL, _JAW_TRIANGLES).painted(colour)
    part = head.part(mesh, "bone", rigid("jaw"), surface_normals(mesh, solid, 0.005))
    return replace(part, battered=part)


def _teeth(head: Head, joint: str, upward: float) -> Part:
    """A row of pegs, of which a beating knocks out every third."""
    mouth = head.face.mouth
    azimuths = np.linspace(-_GRIN, _GRIN, mouth.teeth)
    bites = _arch(head, azimuths) + upward * mouth.gape * Y
    width = 0.54 * np.linalg.norm(np.diff(bites, axis=0), axis=1).mean()
    peg = lathe(_TOOTH, 6).turned(y=30).scaled((width, upward * _TOOTH_LENGTH, 0.75 * width))

    def tooth(index: int, *, lost: bool) -> Mesh:
        gold = upward > 0 and index == mouth.gold_tooth
        shape = peg.scaled(0.1).moved(1.3 * upward * _TOOTH_LENGTH * Y) if lost else peg
        placed = shape.turned(y=azimuths[index]).moved(bites[index])
        return placed.painted(_GOLD if gold else linear(mouth.tooth_colour))

    def row(*, beaten: bool) -> Part:
        teeth = (tooth(i, lost=beaten and (i + upward) % 3 == 0) for i in range(mouth.teeth))
        return replace(head.part(join(teeth), "tooth", rigid(joint)), shadowed=0.7)

    return replace(row(beaten=False), battered=row(beaten=True))
