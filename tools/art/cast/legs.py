"""Trousers, and the boots, sandals or bare feet below them."""

import numpy as np

from art.cast.body import Body
from art.cast.fields import (
    Field,
    X,
    Y,
    Z,
    around,
    glow,
    half_space,
    limb,
    mix,
    ovoid,
    smoothstep,
    union,
)
from art.cast.parts import Part, both_sides
from art.cast.sculpt import sculpt, surface_normals
from art.cast.sheet import Colouring, Legwear, Sheet
from art.mesh import Floats, Mesh, join, lathe, linear, loft, sheet

_TROUSER_TRIANGLES = 520
_BOOT_TRIANGLES = 190
_BARE_FOOT_TRIANGLES = 270
_SOLE = linear("#2c1e18")
_SOLE_THICKNESS = 0.022

# Life-size feet, from the floor below the ankle. Toes are x, z and radius.
_TOES = ((-0.03, 0.172, 0.021), (0.003, 0.172, 0.015), (0.027, 0.162, 0.014), (0.047, 0.146, 0.013))
_BOOT = ovoid((0, 0.04, 0.115), (0.066, 0.056, 0.09)).blend(
    ovoid((0, 0.04, 0), (0.056, 0.07, 0.07)), 0.05
)
_FOOT = ovoid((0.004, 0.018, 0.1), (0.056, 0.03, 0.07)).blend(
    ovoid((0, 0.03, 0.005), (0.042, 0.05, 0.065)), 0.045
)


def legs(outfit: Sheet, body: Body) -> list[Part]:
    colour = outfit.legwear.trousers or outfit.colouring.skin
    return [_trousers(outfit, colour, body), *both_sides(footwear(outfit, body))]


def footwear(outfit: Sheet, body: Body) -> list[Part]:
    """The left leg, from the hem of the trousers down."""
    wear = outfit.legwear
    hem = _hem(wear, body)
    below = _boot(wear.boots, hem, body) if wear.boots else _bare_foot(outfit.colouring, hem, body)
    left = [
        below,
        Part.of(_cuff(wear, hem, body), "leather" if wear.boots else "cloth", body.leg_weights),
    ]
    if wear.boots:
        left.append(Part.of(_sole(_BOOT, body).painted(_SOLE), "leather", body.leg_weights))
    if wear.sandals:
        left.append(
            Part.of(_sandal(body).painted(linear(wear.sandals)), "leather", body.leg_weights)
        )
    return left


def _hem(wear: Legwear, body: Body) -> Floats:
    return mix(body.joints["shin.L"], body.joints["foot.L"], wear.hem)


def _at_foot(shape: Field, body: Body) -> Field:
    return shape.placed(body.joints["foot.L"] * (1, 0, 1), body.build.foot)


def _trousers(outfit: Sheet, colour: str, body: Body) -> Part:
    wear, knee = outfit.legwear, body.joints["shin.L"]
    top, hem = body.height(outfit.belt.height), _hem(wear, body)

    def rumples(points: Floats) -> Floats:
        x, y, z = points.T
        return np.asarray(
            0.004 * np.sin(70 * y + 35 * x + 25 * z) * smoothstep(0.1, 0.0, y - knee[1])
        )

    leg = body.leg.grown(wear.slack).embossed(rumples).without(half_space(0.012 * X, X), 0.02)
    solid = body.trunk.blend(leg.mirrored(), 0.03).within(
        half_space(top * Y, Y).blend(body.trunk, 1e-6), 0.04
    )
    keep = half_space(top * Y, Y).within(half_space(hem, -Y))
    bounds = (-0.42, hem[1] - 0.04, -0.3), (0.42, top + 0.04, 0.42)

    def knees(points: Floats) -> Floats:
        return 0.5 * glow(points[:, 1:2], knee[1], 0.07)

    mesh = sculpt(solid, bounds, 0.009, _TROUSER_TRIANGLES, keep, knees)
    worn = 1 + knees(mesh.positions) * smoothstep(0.03, 0.12, mesh.positions[:, 2])
    painted = mesh.painted(np.outer(worn, linear(colour)))
    return Part.of(painted, "cloth", body.weights, surface_normals(mesh, solid, 0.012))


def _cuff(wear: Legwear, hem: Floats, body: Body) -> Mesh:
    """The turned-down top of a boot, or the turned-up end of a trouser leg."""
    bare = -float(body.leg(hem[None])[0])
    radius = bare + wear.slack + 0.008
    drop = 0.055 if wear.boots else 0.025
    profile = [
        (0.8 * bare, -0.8 * drop),
        (radius + 0.004, -drop),
        (radius + 0.016, 0.014),
        (radius + 0.008, 0.026),
        (0.85 * radius, 0.018),
    ]
    return lathe(profile, 11).turned(x=6).moved(hem - 0.008 * Z).painted(linear(wear.cuff))


def _shin(
    foot: Field, hem: Floats, body: Body, triangles: int, floor: float
) -> tuple[Mesh, Floats]:
    """The leg from the hem down, joined to a foot, and its normals."""
    solid = foot.within(half_space(floor * Y, -Y), 0.008)
    bounds = (hem[0] - 0.16, -0.02, -0.16), (hem[0] + 0.16, hem[1] + 0.03, 0.36)
    mesh = sculpt(solid, bounds, 0.005, triangles, half_space(hem, Y))
    return mesh, surface_normals(mesh, solid, 0.007)


def _boot(colour: str, hem: Floats, body: Body) -> Part:
    solid = _at_foot(_BOOT, body).blend(body.leg.grown(0.008), 0.03)
    mesh, normals = _shin(solid, hem, body, _BOOT_TRIANGLES, 0.012)
    scuffed = 0.85 + 0.55 * smoothstep(0.05, 0.22, mesh.positions[:, 2])
    return Part.of(
        mesh.painted(np.outer(scuffed, linear(colour))), "leather", body.leg_weights, normals
    )


def _bare_foot(colouring: Colouring, hem: Floats, body: Body) -> Part:
    toes = union(
        limb([(x, 0.024, z - 0.04), (x, radius + 0.002, z)], radius) for x, z, radius in _TOES
    )
    solid = _at_foot(_FOOT.blend(toes, 0.006), body).blend(body.leg, 0.025)
    mesh, normals = _shin(solid, hem, body, _BARE_FOOT_TRIANGLES, 0.002)
    flush = 0.6 * smoothstep(0.1, 0.18, mesh.positions[:, 2] / body.build.foot)
    painted = mesh.painted(mix(linear(colouring.skin), linear(colouring.flush), flush))
    return Part.of(painted, "skin", body.leg_weights, normals)


def _sole(foot: Field, body: Body, thickness: float = _SOLE_THICKNESS) -> Mesh:
    outward = around(np.linspace(0, 360, 14, endpoint=False)) * (0.55, 1, 1)
    middle = body.joints["foot.L"] * (1, 0, 1) + np.array([0, 0.03, 0.065]) * body.build.foot
    welt = _at_foot(foot, body).grown(0.007).trace(middle + 0.3 * outward, -outward) * (1, 0, 1)
    return loft([welt, welt + thickness * Y])


def _sandal(body: Body) -> Mesh:
    """A thin sole, and a strap over the instep."""
    arch = around(90, np.linspace(0, 180, 7))
    foot, size = _at_foot(_FOOT, body), body.build.foot
    below = body.joints["foot.L"] * (1, 0, 1) + 0.008 * Y
    rows = [(0.085, -0.002), (0.09, 0.007), (0.12, 0.007), (0.125, -0.002)]
    strap = [foot.grown(lift).trace(below + z * size * Z + 0.12 * arch, -arch) for z, lift in rows]
    return join([_sole(_BOOT, body, 0.012), sheet(strap)])
