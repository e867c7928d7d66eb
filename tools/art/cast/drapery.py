"""Cloth that hangs free of the body, and so has a lining: capes and bell sleeves."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.cast.body import Body
from art.cast.fields import X, Y, Z, around, mix, smoothstep
from art.cast.parts import Part, Rig, both_sides, hand_over, rigid
from art.cast.sheet import Bells, Cape, Sheet
from art.mesh import Floats, Mesh, join, linear, loft, sheet, unit
from art.skeleton import BACK_OF_HAND, FOREARM_DIRECTION, UPPER_ARM_DIRECTION

_CAPE_COLUMNS = np.linspace(-1.0, 1.0, 13)
_CAPE_FOLDS = 3  # on each side of the spine
_CAPE_TOP = 0.98  # in trunk space
_CAPE_THICKNESS = 0.008
_BELL_SIDES = 12


def drapery(outfit: Sheet, body: Body) -> list[Part]:
    parts = []
    if outfit.cape:
        cape = Part.of(_cape(outfit.cape, body), "cloth", cape_weights(body))
        parts.append(replace(cape, hangs_free=True))
    if outfit.bells:
        parts += both_sides([Part.of(_bell(outfit.bells, body), "cloth", _sleeve_weights(body))])
    return parts


def cape_surface(cape: Cape, body: Body, across: Floats, fall: Floats) -> tuple[Floats, Floats]:
    """Points on the outside of a cape, and its normals there, which ignore the folds."""
    points = _on_cape(cape, body, across, fall)
    fold = 1 / _CAPE_FOLDS
    left, right = (_on_cape(cape, body, across + way * fold / 2, fall) for way in (1, -1))
    return points, unit(np.cross(left - right, _on_cape(cape, body, across, fall + 0.05) - points))


def _on_cape(cape: Cape, body: Body, across: ArrayLike, fall: ArrayLike) -> Floats:
    """`across` runs from -1 at its right edge to 1 at its left, and `fall` from 0 down to 1."""
    side, drop = np.broadcast_arrays(across, fall)
    top, span = body.height(_CAPE_TOP), body.build.shoulder_offset
    nape = body.trunk.trace(top * Y - 0.5 * Z, Z)[0]
    width = 0.85 * span + (cape.spread[0] - 0.85 * span) * drop
    depth = -nape[2] + 0.012 + cape.spread[1] * drop**0.7
    folds = np.cos(2 * np.pi * _CAPE_FOLDS * side)
    arc = around(180 - 72 * side) * np.column_stack([width, 0 * drop, depth])
    heights = top + drop * (body.height(cape.hem) - top - 0.014 * folds)
    return np.asarray(arc * (1 + 0.05 * drop * folds)[:, None] + np.outer(heights, Y))


def cape_weights(body: Body) -> Rig:
    """It hangs from the chest, and its lower part keeps to the back when that bends."""

    def rig(points: Floats) -> Floats:
        weights = rigid("chest")(points)
        for joint, start, end in (("spine", 0.8, 0.4), ("hips", 0.45, -0.2)):
            share = smoothstep(body.height(start), body.height(end), points[:, 1])
            weights = hand_over(weights, joint, 0.8 * share)
        return weights

    return rig


def _cape(cape: Cape, body: Body) -> Mesh:
    cloth, trim, lining = linear(cape.colour), linear(cape.trim), linear(cape.lining)
    rows = [(1.0, trim), (0.94, trim), (0.935, cloth), (0.7, cloth), (0.45, cloth), (0.2, cloth)]
    falls, colours = zip(*rows, (0.0, 0.8 * cloth), strict=True)
    grid = np.array([_on_cape(cape, body, _CAPE_COLUMNS[::-1], fall) for fall in falls])
    outside = sheet(grid).painted(np.repeat(colours, len(_CAPE_COLUMNS), axis=0))
    inside = outside.moved(-_CAPE_THICKNESS * outside.smooth_normals() * (X + Z))
    return join([outside, inside.flipped().painted(lining)])


def _sleeve_weights(body: Body) -> Rig:
    """The left arm's, without the hand, which turns freely inside the sleeve."""
    arm = body.arm

    def rig(points: Floats) -> Floats:
        past_elbow = (points - arm.elbow) @ unit(UPPER_ARM_DIRECTION + FOREARM_DIRECTION)
        share = smoothstep(-0.55 * arm.radii[0], 0.55 * arm.radii[0], past_elbow)
        return hand_over(rigid("upper_arm.L")(points), "forearm.L", share)

    return rig


def _bell(bells: Bells, body: Body) -> Mesh:
    """It starts inside the cuff of a short sleeve, and its mouth sags below the forearm."""
    arm = body.arm
    snug = 1.12 * arm.radii[0] + 0.008
    circle = around(np.linspace(0, 360, _BELL_SIDES, endpoint=False))

    def ring(centre: Floats, direction: Floats, radius: float, sag: float = 0.0) -> Floats:
        axes = np.array([np.cross(direction, BACK_OF_HAND), direction, BACK_OF_HAND])
        hanging = sag * np.outer(smoothstep(0.8, -1.0, circle[:, 2]) ** 2, (0.0, 0.25, -1.0))
        return np.asarray(centre + (radius * circle + hanging) @ axes)

    def flared(along: float, lift: float = 0.0) -> Floats:
        centre = mix(arm.elbow, arm.wrist, along * bells.length)
        radius = snug + (bells.radius - snug) * along**1.5 + lift
        return ring(centre, FOREARM_DIRECTION, radius, bells.sag * along**2)

    cloth, trim, lining = linear(bells.colour), linear(bells.trim), linear(bells.lining)
    rows = [
        (ring(mix(arm.shoulder, arm.elbow, 0.4), UPPER_ARM_DIRECTION, snug), 0.9 * cloth),
        (ring(mix(arm.shoulder, arm.elbow, 0.8), UPPER_ARM_DIRECTION, snug), cloth),
        (ring(arm.elbow, unit(UPPER_ARM_DIRECTION + FOREARM_DIRECTION), snug), cloth),
        (flared(0.3), cloth),
        (flared(0.6), cloth),
        (flared(0.84), cloth),
        (flared(0.85, 0.004), trim),
        (flared(1.0, 0.004), trim),
        (flared(0.99, -0.008), lining),
        (flared(0.4, -0.6 * snug), 0.4 * lining),
    ]
    rings, colours = zip(*rows, strict=True)
    return loft(rings, capped=False).painted(np.repeat(colours, _BELL_SIDES, axis=0))
