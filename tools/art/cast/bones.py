"""The body of someone with no flesh left. Each bone is a closed solid, fixed to one joint."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from art.cast import clothes, eyes, legs, skull, waist
from art.cast.body import Body
from art.cast.fields import MIRROR, Field, X, Y, Z, around, limb, mix, ovoid, union
from art.cast.head import Head
from art.cast.parts import Part, Rig, both_sides, rigid, spline
from art.cast.sculpt import sculpt, surface_normals
from art.cast.segments import SEVERABLE
from art.cast.sheet import Bones, Sheet
from art.mesh import Floats, Mesh, ellipsoid, join, lathe, linear, tube, unit
from art.skeleton import BACK_OF_HAND, HAND_AXES, PARENTS

_CELL = 0.005
_SHAFT_TRIANGLES = 50
_ENDS_TRIANGLES = 110
_PELVIS_TRIANGLES = 400
_RIB_DROOP = 0.07  # from the spine to the flank, in trunk space
_VERTEBRA = ((0.0, -0.34), (1.0, -0.3), (1.0, 0.3), (0.0, 0.34))  # a profile of unit size
_VERTEBRA_PITCH = 0.05
# A small bone: fractions of its length, and of its radius there.
_KNUCKLED = np.array([(-0.08, 0.55), (0.12, 1.0), (0.5, 0.66), (0.88, 1.0), (1.08, 0.55)])

# A life-size left hand and foot. Fingers and toes are offsets across them.
_FINGERS = (0.034, 0.011, -0.012, -0.034)
_FINGER_END = np.array([0.0, 0.062, -0.036])
_THUMB = np.array([(0.014, 0.016, -0.008), (0.05, 0.054, -0.028), (0.026, 0.08, -0.052)])
_TOES = (-0.034, 0.0, 0.032)


def bones(sheet: Sheet, shape: Bones, head: Head) -> list[Part]:
    """A whole skeleton, in its rags. Only the left foot still has its boot."""
    body, colour = head.body, linear(sheet.colouring.skin)
    paired = [*_limbs(shape, body), *_hand(body), *_ribs(shape, body), _shoulder(shape, body)]
    bare = [
        *both_sides(paired),
        *(part.mirrored() for part in _foot(body)),
        *_spine(shape, head),
        _breastbone(shape, body),
        _pelvis(shape, body),
    ]
    rags = [*clothes.garments(sheet, head), *waist.waist(sheet, body), *legs.footwear(sheet, body)]
    in_shadow = replace(sheet.colouring, skin=skull.HOLLOW, flush=skull.HOLLOW)
    return [
        *skull.skull(head, colour),
        *eyes.eyes(head, in_shadow),
        *(replace(part, mesh=part.mesh.painted(colour)) for part in bare),
        *map(_lined, rags),
    ]


def knobs(shape: Bones, colour: Floats, body: Body) -> Iterator[tuple[str, Part]]:
    """A skeleton's stumps and caps. It comes apart at the joints, so each is only a ball."""
    ball = ellipsoid(1.15 * shape.radius, 7, 4).painted(0.8 * colour)
    for segment in SEVERABLE:
        placed = ball.moved(body.joints[segment])
        yield f"{segment}.stump", Part.of(placed, "bone", rigid(PARENTS[segment] or "root"))
        yield f"{segment}.cap", Part.of(placed, "bone", rigid(segment))


def _lined(part: Part) -> Part:
    """With a dark inside, which would otherwise show as a hole where no flesh fills it."""
    inside = part.mesh.moved(-0.003 * part.normals).flipped().tinted(0.4)
    return replace(
        part,
        mesh=join([part.mesh, inside]),
        normals=np.vstack([part.normals, -part.normals]),
        weights=np.vstack([part.weights, part.weights]),
    )


def _carved(solid: Field, extent: Floats, triangles: int, rig: Rig) -> Part:
    """`extent` is points that the solid stays near."""
    mesh = sculpt(solid, (extent.min(axis=0) - 0.1, extent.max(axis=0) + 0.1), _CELL, triangles)
    return Part.of(mesh, "bone", rig, surface_normals(mesh, solid, 1.5 * _CELL))


def _limbs(shape: Bones, body: Body) -> list[Part]:
    def bone(joint: str, child: str, across: Floats, radius: float, shafts: int) -> Part:
        """It has a pair of knobs at each end. A pair of shafts bows apart."""
        start, end = body.joints[joint], body.joints[child]
        inset = 0.9 * radius * unit(end - start)
        ends = np.array([start + inset, end - inset])
        knobs = union(
            ovoid(point + way * 0.75 * radius * across, 1.3 * radius)
            for point in ends
            for way in (1, -1)
        )
        solid = knobs
        for bow in np.linspace(1 - shafts, shafts - 1, shafts) * radius * 1.05:
            path = spline([ends[0], ends.mean(axis=0) + bow * across, ends[1]], 5)
            solid = solid.blend(limb(path, radius * shafts**-0.6), 0.5 * radius)
        return _carved(solid, ends, _ENDS_TRIANGLES + shafts * _SHAFT_TRIANGLES, rigid(joint))

    return [
        bone("upper_arm.L", "forearm.L", BACK_OF_HAND, shape.radius, 1),
        bone("forearm.L", "hand.L", BACK_OF_HAND, 0.92 * shape.radius, 2),
        bone("thigh.L", "shin.L", X, 1.2 * shape.radius, 1),
        bone("shin.L", "foot.L", X, 1.05 * shape.radius, 2),
    ]


def _knuckled(start: Floats, end: Floats, radius: float) -> Mesh:
    return tube(start + np.outer(_KNUCKLED[:, 0], end - start), radius * _KNUCKLED[:, 1], 4)


def _hand(body: Body) -> list[Part]:
    knuckle, middle = np.array([body.proportions.fingers, body.proportions.fingertips])
    offsets = np.outer(_FINGERS, X)
    palm = [_knuckled(0.4 * x + 0.016 * Y, knuckle + x, 0.0125) for x in offsets]
    groups = {
        "hand.L": [*palm, ellipsoid((0.03, 0.02, 0.018), 7, 4).moved(0.012 * Y)],
        "fingers.L": [_knuckled(knuckle + x, middle + x, 0.012) for x in offsets],
        "fingertips.L": [_knuckled(middle + x, _FINGER_END + x, 0.011) for x in offsets],
        "thumb.L": [_knuckled(start, end, 0.0135) for start, end in pairwise(_THUMB)],
    }
    to_model = body.build.fist * HAND_AXES.T
    return [
        Part.of(join(meshes).transformed(to_model).moved(body.arm.wrist), "bone", rigid(joint))
        for joint, meshes in groups.items()
    ]


def _foot(body: Body) -> list[Part]:
    size, ankle, ball = body.build.foot, body.joints["foot.L"], body.joints["toe.L"]
    heel = ellipsoid((0.032 * size, 0.5 * ankle[1], 0.045 * size), 7, 5).moved(ankle * (1, 0.5, 1))
    instep, offsets = ankle * (1, 0.7, 1), size * np.outer(_TOES, X)
    arch = [_knuckled(instep + 0.35 * x, ball + x, 0.017 * size) for x in offsets]
    toes = [_knuckled(ball + x, ball + 1.25 * x + 0.06 * size * Z, 0.016 * size) for x in offsets]
    return [
        Part.of(join([heel, *arch]), "bone", rigid("foot.L")),
        Part.of(join(toes), "bone", rigid("toe.L")),
    ]


def _on_trunk(body: Body, azimuths: Floats, heights: Floats, depth: float) -> Floats:
    """Points below the surface of the trunk. The heights are in trunk space."""
    outward = around(azimuths)
    axis = np.outer(body.build.hip_height + heights * body.build.torso, Y)
    return body.trunk.grown(-depth).trace(axis + 0.4 * outward, -outward)


def _ribs(shape: Bones, body: Body) -> list[Part]:
    """Hoops inside the trunk's shape. The lowest floats, and stops short of the breastbone."""
    parts = []
    for height in shape.ribs:
        azimuths = np.linspace(180, 32 if height == min(shape.ribs) else 0, 9)
        droop = _RIB_DROOP * np.sin(np.radians(azimuths)) ** 0.8 * (1.3 - azimuths / 180)
        path = _on_trunk(body, azimuths, height - droop, 0.5 * shape.radius)
        hoop = tube(path, 0.6 * shape.radius, 5, flatness=1.5, up=Y)
        parts.append(Part.of(hoop, "bone", rigid("chest")))
    return parts


def _breastbone(shape: Bones, body: Body) -> Part:
    heights = np.linspace(max(shape.ribs) + 0.06, sorted(shape.ribs)[1] - 0.1, 5)
    path = _on_trunk(body, np.zeros(5), heights, 0.25 * shape.radius)
    plate = tube(path, shape.radius * np.array([1.0, 1.5, 1.25, 1.2, 0.3]), 6, flatness=0.5, up=Z)
    return Part.of(plate, "bone", rigid("chest"))


def _shoulder(shape: Bones, body: Body) -> Part:
    """The collarbone and the shoulder blade."""
    notch, blade = _on_trunk(body, np.array([6.0, 140.0]), np.array([max(shape.ribs), 0.84]), 0.0)
    shoulder = body.arm.shoulder + shape.radius * Y
    collarbone = _knuckled(notch + shape.radius * Y, shoulder, 0.8 * shape.radius)
    radii = shape.radius * np.array([0.7, 2.2, 0.5])
    plate = tube([shoulder, blade + 0.03 * Y, blade - 0.07 * Y], radii, 6, flatness=0.3, up=Z)
    return Part.of(join([collarbone, plate]), "bone", rigid("clavicle.L"))


def _spine(shape: Bones, head: Head) -> list[Part]:
    """Vertebrae threaded on a cord, which keeps the column whole when it bends."""
    body = head.body
    back = _on_trunk(body, np.full(2, 180.0), np.array([0.62, 0.88]), 0.8 * shape.radius)
    knots = [body.joints["hips"] - 0.04 * Z, body.joints["spine"] - 0.03 * Z, *back]
    curve = spline([*knots, body.joints["neck"] - 0.02 * Z, head.to_model(-0.04 * Y)], 60)
    heights = np.arange(curve[0, 1], curve[-1, 1], _VERTEBRA_PITCH)
    path = np.column_stack([0 * heights, heights, np.interp(heights, curve[:, 1], curve[:, 2])])
    disc = lathe(_VERTEBRA, 6).scaled((1.55 * shape.radius, _VERTEBRA_PITCH, 1.45 * shape.radius))
    leans = np.degrees(np.arctan(np.gradient(path[:, 2], heights)))
    discs = [disc.turned(x=lean).moved(point) for lean, point in zip(leans, path, strict=True)]

    def rig(points: Floats) -> Floats:
        joints = ("hips", "spine", "chest", "neck", "head")
        weights = rigid("hips")(points)
        for below, joint in pairwise(joints):
            reach = min(0.04, 0.5 * (body.joints[joint] - body.joints[below])[1])
            share = 0.5 + (points[:, 1] - body.joints[joint][1]) / (2 * reach)
            weights = mix(weights, rigid(joint)(points), share)
        return weights

    return [Part.of(join([*discs, tube(path, 0.8 * shape.radius, 4, up=Z)]), "bone", rig)]


def _pelvis(shape: Bones, body: Body) -> Part:
    """Two dished wings on the sacrum, and a loop below each."""
    hip, radius = body.joints["thigh.L"], shape.radius
    span = hip[0]
    crest = hip * (0.82, 1, 1) + (0.0, 0.72 * span, -0.016)
    wing = ovoid(crest, span * np.array([0.7, 0.62, 0.36]), (0.0, -32.0, 20.0))
    dish = ovoid(crest + span * np.array([-0.17, 0.08, 0.32]), span * np.array([0.5, 0.46, 0.34]))
    sacrum = limb([body.joints["hips"] - 0.04 * Z, hip * Y - 0.05 * Z], (1.9 * radius, radius))
    ring = [(0.8, 0.15, 0.0), (0.06, -0.12, 0.38), (0.2, -0.55, 0.25), (0.55, -0.5, 0.0)]
    loop = limb(hip * Y + span * spline([*ring, ring[0]], 13), 0.72 * radius)
    solid = wing.without(dish, 0.012).blend(sacrum, 0.02).blend(loop, 0.015).mirrored()
    extent = np.array([hip * MIRROR, crest + span * X])
    return _carved(solid, extent, _PELVIS_TRIANGLES, rigid("hips"))
