"""The player's own arms, which are seen from close by all game long."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from art.cast import export, segments
from art.cast.arm import UPPER_AXES, Arm
from art.cast.face_sheet import Pair
from art.cast.fields import Field, Y, around, half_space, knotted, mix, union
from art.cast.hand import PIVOTS, THUMB, knuckles
from art.cast.parts import Part, both_sides, rigid
from art.cast.sculpt import sculpt, surface_normals
from art.cast.sheet import Band, Colouring
from art.mesh import Floats, Mesh, ellipsoid, join, lathe, linear, loft
from art.skeleton import FOREARM_DIRECTION, HAND_AXES, UPPER_ARM_DIRECTION, bind_positions

_PROPORTIONS = replace(PIVOTS, upper_arm=0.32, forearm=0.30, fist=1.25)
_COLOURING = Colouring(skin="#dc9e74", flush="#d4745c", hair="#5a3520")
_RADII = (0.064, 0.063, 0.036)

_SKIN_TRIANGLES = 1000
_CELL = 0.002
_SIDES = 16
_FINGER_SIDES = 12

_SHIRT = linear("#d9cdb0")
# The sleeve, closed at the shoulder and rolled twice: distance down the arm, radius and shade.
_SLEEVE = (
    (-0.07, 0.0, 0.8),
    (-0.045, 0.055, 0.8),
    (0.07, 0.08, 0.85),
    (0.225, 0.068, 0.7),
    (0.238, 0.08, 1.0),
    (0.258, 0.079, 1.0),
    (0.266, 0.07, 0.55),
    (0.276, 0.079, 1.05),
    (0.3, 0.075, 1.05),
    (0.308, 0.045, 0.5),
)


@dataclass(frozen=True)
class _Turn:
    """One turn of bandage, in the space of a life-size fist."""

    along: float  # from the wrist to its middle
    width: float
    slope: Pair  # towards the thumb, and towards the back of the hand
    lift: float
    colour: str


# The first lies under all the others, and stands in for the skin.
_BANDAGE = (
    _Turn(0.004, 0.08, (-0.28, 0.18), 0.0024, "#c4b594"),
    _Turn(-0.017, 0.022, (0.25, -0.1), 0.0042, "#e2d7bc"),
    _Turn(0.036, 0.02, (-0.34, 0.2), 0.0042, "#e2d7bc"),
    _Turn(0.002, 0.02, (-0.3, -0.2), 0.0058, "#d8caa8"),
    _Turn(0.017, 0.021, (0.14, 0.5), 0.0074, "#eee6d0"),
)
_BANDAGE_SIDES = 24
_BANDAGE_STEP = 0.011  # between the rings of a turn
_STRAP = Band((0.70, 0.87), "#5c3620", lift=0.007)
_STUDS = (-100, -50, 0, 50, 100, 150)  # degrees around the strap
_BRASS = linear("#e0b04a")
_NAIL = linear("#eebca4")


def write(assets: Path) -> None:
    joints = bind_positions(_PROPORTIONS)
    shoulder, elbow, wrist = (joints[f"{joint}.L"] for joint in ("upper_arm", "forearm", "hand"))
    arm = Arm(shoulder, elbow, wrist, _RADII, _PROPORTIONS.fist, muscle=1.0)

    def rig(points: Floats) -> Floats:
        ones = np.ones(len(points))
        return arm.weigh(rigid("upper_arm.L")(points), points, left=ones, grip=ones)

    flesh = arm.skin.blend(arm.in_model(knuckles()), 0.007)
    skin = sculpt(flesh, arm.bounds, _CELL, _SKIN_TRIANGLES, _bare(arm), arm.handedness)
    skin = skin.painted(arm.complexion(skin.positions, _COLOURING))
    parts = [
        Part.of(skin, "skin", rig, surface_normals(skin, flesh, 1.5 * _CELL)),
        *arm.fingers(_COLOURING, _FINGER_SIDES),
        replace(Part.of(_thumbnail(arm), "skin", rig), shadowed=0.3),
        Part.of(_sleeve(arm), "cloth", rig),
        Part.of(_studs(arm), "metal", rig),
        Part.of(arm.band(_STRAP, _SIDES), _STRAP.substance, rig),
        *(replace(Part.of(_bandage(arm, turn), "cloth", rig), shadowed=0.6) for turn in _BANDAGE),
    ]
    arms = [segments.by_weight(part) for part in both_sides(parts)]
    export.write(assets / "models" / "arms.glb", _PROPORTIONS, arms)


def _bare(arm: Arm) -> Field:
    """Where the skin shows."""
    sleeved = half_space(arm.elbow - 0.035 * UPPER_ARM_DIRECTION, UPPER_ARM_DIRECTION)
    strap = mix(arm.elbow, arm.wrist, _STRAP.span[0] + 0.03)
    under = _BANDAGE[0]
    edge = (under.along + under.width / 2 - 0.008) * Y
    bandaged = arm.in_model(half_space(edge, (-under.slope[0], 1.0, -under.slope[1])))
    beyond_strap = half_space(strap, -FOREARM_DIRECTION)
    return union([sleeved, bandaged.within(beyond_strap)]).inverted()


def _bandage(arm: Arm, turn: _Turn) -> Mesh:
    """A band with a darker edge on each side, which sinks into whatever lies beneath."""
    spokes = around(np.linspace(0, 360, _BANDAGE_SIDES, endpoint=False))
    spokes[:, 1] = spokes[:, ::2] @ turn.slope
    wrapped = arm.lower.blend(arm.in_model(knotted(THUMB[:2])), 0.012)
    outward = spokes @ HAND_AXES
    offsets = turn.width * np.linspace(-0.5, 0.5, round(turn.width / _BANDAGE_STEP) + 1)

    def ring(offset: float, lift: float) -> Floats:
        centre = arm.wrist + arm.fist * (turn.along + offset) * FOREARM_DIRECTION
        return wrapped.grown(lift).trace(centre + 0.12 * outward, -outward)

    face = [ring(offset, turn.lift) for offset in offsets]
    edges = (
        [ring(offsets[0] - 0.001, -0.002), face[0]],
        [face[-1], ring(offsets[-1] + 0.001, -0.002)],
    )
    colour = linear(turn.colour)
    hems = (loft(edge, capped=False).painted(0.72 * colour) for edge in edges)
    return join([loft(face, capped=False).painted(colour), *hems])


def _sleeve(arm: Arm) -> Mesh:
    azimuths = np.linspace(0, 360, _SIDES, endpoint=False)
    rings = []
    for row, (along, radius, _) in enumerate(_SLEEVE):
        rumple = np.sin(np.radians(3 * azimuths) + 0.9 * row)
        ring = around(azimuths) * radius * (1 + 0.04 * rumple[:, None])
        ring[:, 1] = along + 0.06 * radius * np.sin(np.radians(2 * azimuths) + 0.4 * row)
        rings.append(ring)
    shades = np.repeat([shade for _, _, shade in _SLEEVE], _SIDES)
    sleeve = loft(rings, capped=False).painted(np.outer(shades, _SHIRT)).welded()
    return sleeve.transformed(UPPER_AXES.T).moved(arm.shoulder)


def _studs(arm: Arm) -> Mesh:
    stud = lathe([(0.0065, -0.002), (0.0045, 0.003), (0.0, 0.0045)], 6).turned(x=90).painted(_BRASS)
    points = arm.on_forearm(_STUDS, np.mean(_STRAP.span), _STRAP.lift)
    return join(
        stud.turned(y=angle).transformed(HAND_AXES.T).moved(point)
        for angle, point in zip(_STUDS, points, strict=True)
    )


def _thumbnail(arm: Arm) -> Mesh:
    centre = THUMB[-1, :3] + (0.003, 0.001, -0.0112)
    nail = ellipsoid((0.0095, 0.003, 0.0075), 8, 2).turned(x=-90, z=-26).moved(centre)
    return nail.scaled(arm.fist).transformed(HAND_AXES.T).moved(arm.wrist).painted(_NAIL)
