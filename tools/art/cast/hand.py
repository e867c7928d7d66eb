"""A left hand that binds as a fist and can open.

Everything here is in the space of a life-size fist: from the wrist, along `HAND_AXES`.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from art.cast.fields import (
    MIRROR,
    Field,
    X,
    Y,
    folded,
    glow,
    knotted,
    mix,
    ovoid,
    rounded_box,
    smoothstep,
    union,
)
from art.cast.parts import Part, hand_over, rigid
from art.cast.sheet import Colouring
from art.mesh import Floats, Mesh, linear, loft, unit
from art.skeleton import HAND_AXES, JOINTS, Proportions, bind_positions

PIVOTS = Proportions(thumb=(0.016, 0.018, 0.0))  # every hand is this one, scaled
_RELAXED = 0.7  # of the way from a fist to an open hand

# Knots are x, y, z and radius.
THUMB = np.array(
    [
        (0.016, 0.020, -0.008, 0.0230),
        (0.045, 0.045, -0.023, 0.0180),
        (0.045, 0.069, -0.042, 0.0154),
        (0.023, 0.082, -0.049, 0.0132),
    ]
)
PALM = (
    rounded_box((0.0, 0.049, -0.001), (0.044, 0.045, 0.021), 0.0205)
    .blend(rounded_box((0.0, 0.076, -0.012), (0.04, 0.016, 0.012), 0.012), 0.006)
    .blend(ovoid((-0.022, 0.036, -0.016), (0.023, 0.032, 0.021)), 0.01)
    .blend(ovoid((0.018, 0.024, -0.011), (0.028, 0.028, 0.025)), 0.008)
)
FLESH = PALM.blend(knotted(THUMB[:2]), 0.012).blend(knotted(THUMB[1:]), 0.003)


@dataclass(frozen=True)
class _Finger:
    across: float
    arch: float  # how far it stands out of the back of the open hand
    length: float  # beyond its middle joint, relative to the others
    girth: float


_FINGERS = (
    _Finger(0.0325, 0.0, 0.96, 1.0),
    _Finger(0.0103, 0.003, 1.06, 1.02),
    _Finger(-0.0121, 0.001, 0.97, 0.98),
    _Finger(-0.0330, -0.004, 0.72, 0.9),
)
# Rings along a straight finger: y and z from the knuckle, radius, the shares of `fingers` and of
# `fingertips`, and flush. Two rings at each joint chamfer its corner in the fist.
_RINGS = np.array(
    [
        (-0.022, -0.002, 0.0095, 0.0, 0.0, 0.25),
        (-0.001, 0.000, 0.0144, 0.14, 0.0, 0.62),
        (0.007, 0.000, 0.0142, 0.8, 0.0, 0.55),
        (0.033, 0.002, 0.0146, 1.0, 0.14, 0.4),
        (0.038, 0.002, 0.0142, 1.0, 0.88, 0.65),
        (0.069, 0.000, 0.0122, 1.0, 1.0, 0.3),
        (0.079, -0.003, 0.0066, 1.0, 1.0, 0.6),
    ]
)
_MIDDLE_JOINT = 0.034  # from the knuckle
_NARROWNESS = 0.93  # a finger's width over its depth
_SPLAY = 2.0  # how much further apart the fingers lie for each metre of their length
_CREASE = np.array([0.62, 0.48, 0.45])  # what is left of the skin's colour between two fingers


def fingers(colouring: Colouring, sides: int) -> list[Part]:
    """They are lofted straight, and then curled by undoing the pose that opens them."""
    return [_curled(_straight(finger, colouring, sides)) for finger in _FINGERS]


def knuckles() -> Field:
    """Balls that hide the fingers' roots from close by. Being on the hinge, they need not move."""
    return union(
        ovoid(
            np.add(PIVOTS.fingers, (finger.across, -0.002, finger.arch + 0.002)),
            finger.girth * np.array([0.0138, 0.0185, 0.018]),
        )
        for finger in _FINGERS
    )


def flush(points: Floats) -> Floats:
    """How red the palm and the thumb are, from 0 to 1."""
    ridge = glow(points, PIVOTS.fingers, (0.08, 0.018, 0.03))
    thumb = np.maximum(glow(points, THUMB[2, :3], 0.02), glow(points, THUMB[3, :3], 0.016))
    beyond_wrist = smoothstep(0.02, 0.08, points[:, 1])
    return np.asarray(0.55 * np.maximum(ridge, thumb) + 0.12 * beyond_wrist)


def thumb_share(points: Floats) -> Floats:
    """How much of each point follows the thumb's joint. Its ball stretches from the palm."""
    thumb = knotted(THUMB)
    clear_of_palm = smoothstep(-0.012, 0.012, PALM(points) - thumb(points))
    along = smoothstep(0.0, 0.04, points[:, 1])
    return clear_of_palm * along * smoothstep(0.03, 0.012, thumb(points))


def relaxed(person: Part, proportions: Proportions) -> Part:
    """A person in model space, with both hands half open."""
    wrist, axes = bind_positions(proportions)["hand.L"], proportions.fist * HAND_AXES
    positions = person.mesh.positions
    side = np.where(positions[:, :1] < 0, MIRROR, 1.0)
    motion = _skinning(person.weights, _RELAXED)
    points = _carried(motion, (folded(positions) - wrist) @ np.linalg.inv(axes)) @ axes + wrist
    normals = _turned(motion, (person.normals * side) @ HAND_AXES.T) @ HAND_AXES
    return replace(
        person, mesh=replace(person.mesh, positions=points * side), normals=normals * side
    )


def _straight(finger: _Finger, colouring: Colouring, sides: int) -> Part:
    along, rise, radii, knuckle, middle, redness = _RINGS.T
    along = along + (finger.length - 1) * np.maximum(along - _MIDDLE_JOINT, 0.0)
    arch = finger.arch * smoothstep(along[0], 0.0, along)
    centres = np.column_stack([finger.across * (1 + _SPLAY * along), along, rise + arch])
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides  # a flat back makes a blunt knuckle
    section = finger.girth * np.column_stack(
        [_NARROWNESS * np.sin(angles), 0 * angles, np.cos(angles)]
    )
    mesh = loft((centres + PIVOTS.fingers)[:, None] + radii[:, None, None] * section)
    mesh = mesh.keeping((mesh.faces >= sides).any(axis=1))  # the root is buried in the palm

    skin = mix(linear(colouring.skin), linear(colouring.flush), np.repeat(redness, sides))
    weights = rigid("hand.L")(mesh.positions)
    for joint, shares in (("fingers.L", knuckle), ("fingertips.L", middle)):
        weights = hand_over(weights, joint, np.repeat(shares, sides))
    painted = mesh.painted(mix(skin, skin * _CREASE, _between_fingers(mesh, finger)))
    # Shading its root like the palm hides the line where the two meet.
    rooted = smoothstep(0.005, 0.0, PALM(mesh.positions)) * np.repeat(1 - knuckle, sides)
    normals = unit(mix(mesh.smooth_normals(), PALM.normals(mesh.positions), rooted))
    return Part(painted, normals, weights, "skin", shadowed=0.6)


def _between_fingers(mesh: Mesh, finger: _Finger) -> Floats:
    """1 where a finger faces its neighbour."""
    sideways = mesh.smooth_normals()[:, 0]
    outermost = (finger is _FINGERS[0]) * (sideways > 0) + (finger is _FINGERS[-1]) * (sideways < 0)
    past_knuckle = smoothstep(-0.002, 0.02, mesh.positions[:, 1] - PIVOTS.fingers[1])
    return np.asarray(0.7 * sideways**4 * past_knuckle * ~outermost)


def _curled(finger: Part) -> Part:
    closing = np.linalg.inv(_skinning(finger.weights, 1.0))
    mesh = finger.mesh.warped(lambda points: _carried(closing, points))
    return replace(finger, mesh=mesh, normals=_turned(closing, finger.normals))


def _skinning(weights: Floats, openness: float) -> Floats:
    """The matrix that carries each vertex of either hand, as that opens from 0 to 1."""
    raised = _hinge(PIVOTS.fingers, 75 * openness * X)
    motions = {
        "thumb": _hinge(PIVOTS.thumb, -45 * openness * Y),
        "fingers": raised,
        "fingertips": raised @ _hinge(PIVOTS.fingertips, 85 * openness * X),
    }
    matrices = [motions.get(joint.partition(".")[0], np.identity(4)) for joint in JOINTS]
    return np.asarray(np.tensordot(weights, matrices, axes=1))


def _hinge(pivot: tuple[float, float, float], degrees: Floats) -> Floats:
    matrix = np.identity(4)
    matrix[:3, :3] = Rotation.from_rotvec(degrees, degrees=True).as_matrix()
    matrix[:3, 3] = pivot - matrix[:3, :3] @ pivot
    return matrix


def _carried(matrices: Floats, points: Floats) -> Floats:
    return np.asarray(np.einsum("nij,nj->ni", matrices[:, :3, :3], points) + matrices[:, :3, 3])


def _turned(matrices: Floats, normals: Floats) -> Floats:
    return unit(np.einsum("nij,nj->ni", matrices[:, :3, :3], normals))
