"""What is worn on the trunk. Each garment is a patch of a swollen copy of it, cut to a pattern."""

from itertools import pairwise

import numpy as np

from art.cast.body import Body
from art.cast.fields import Field, Y, half_space, limb, prism, smoothstep, union
from art.cast.head import Head
from art.cast.parts import Part, both_sides
from art.cast.patches import Patch
from art.cast.sculpt import cut
from art.cast.sheet import Garment, Sheet, Stripes
from art.mesh import Floats, Mesh, join, linear

_CELL = 0.008
_OVERLAP = 0.025  # how far a layer runs on beneath the one that covers it
_CUFF_SIDES = 12
_PLEATS = 13  # around the waist


def garments(sheet: Sheet, head: Head) -> list[Part]:
    body, parts = head.body, []
    for index, garment in enumerate(sheet.garments):
        surface = surface_of(garment, sheet, body)
        hidden = _beneath(sheet.garments[index + 1 :], sheet, head)
        patch = Patch(surface, _pattern(garment, head), hidden, _CELL)
        cloth = patch.cloth(body.bounds, garment.triangles).painted(linear(garment.colour))
        hem = _hem(patch, cloth, garment)
        if garment.stripes:
            cloth = _striped(cloth, garment.stripes, linear(garment.colour), body)
        fading = 0.78 + 0.26 * smoothstep(
            body.height(0.1), body.height(1.0), cloth.positions[:, 1:2]
        )
        normals = surface.normals(cloth.positions, 1.5 * _CELL)
        parts.append(Part.of(cloth.tinted(fading), garment.substance, body.weights, normals))
        parts.append(Part.of(hem, garment.substance, body.weights))
        if garment.sleeves:
            cuff = body.arm.cuff(garment.sleeves, _CUFF_SIDES)
            parts += both_sides([Part.of(cuff, garment.substance, body.weights)])
    return parts


def covering(sheet: Sheet, head: Head) -> Field:
    """Where the skin of the trunk cannot be seen."""
    return _beneath(sheet.garments, sheet, head)


def _beneath(layers: tuple[Garment, ...], sheet: Sheet, head: Head) -> Field:
    """What lies well inside any of the layers, or below the belt."""
    body = head.body
    # The chin and the sleeves may lie within a pattern too, but they stand clear of the trunk.
    close = body.trunk.grown(0.03).without(head.in_model(head.skull.grown(0.01)))
    covered = [_pattern(layer, head).grown(-_OVERLAP).within(close) for layer in layers]
    tucked_in = half_space(body.height(sheet.belt.height) * Y, Y).within(body.trunk.grown(0.05))
    return union([tucked_in, *covered])


def surface_of(garment: Garment, sheet: Sheet, body: Body) -> Field:
    """The solid that a garment is cut from."""
    surface = body.trunk.grown(garment.lift)
    if garment.draped:
        arm = body.arm
        over_arm = limb([arm.shoulder - 0.014 * Y, arm.elbow], 1.08 * arm.radii[0] + garment.lift)
        return surface.blend(over_arm.mirrored(), 0.06)
    if not garment.sleeves:
        return surface

    def pleats(points: Floats) -> Floats:
        """Cloth gathers above the belt."""
        x, y, z = points.T
        azimuth = np.arctan2(x, z)
        above_belt = y - body.height(sheet.belt.height) - sheet.belt.width / 2
        ripple = np.cos(_PLEATS * azimuth + 2 * np.sin(3 * azimuth))
        return np.asarray(0.0045 * ripple * np.exp(-(((above_belt - 0.03) / 0.06) ** 2)))

    if garment is sheet.garments[-1]:
        surface = surface.embossed(pleats)
    return surface.blend(body.arm.sleeve(garment.sleeves).mirrored(), 0.02)


def _pattern(garment: Garment, head: Head) -> Field:
    body = head.body
    front = prism(body.from_trunk_space(garment.front))
    back = prism(body.from_trunk_space(garment.back or garment.front))

    def distance(points: Floats) -> Floats:
        ahead = smoothstep(-0.05, 0.03, points[:, 2])
        return np.asarray(ahead * front(points) + (1 - ahead) * back(points))

    pattern = Field(distance).mirrored() if garment.mirrored else Field(distance)
    base = np.array([0.0, body.height(1.0) + 0.03, 0.0])
    radius = head.face.neck * head.face.scale + garment.lift + 0.018
    return pattern.without(limb([base, base + np.array([0.0, 0.3, 0.06])], radius), 0.02)


def _hem(patch: Patch, cloth: Mesh, garment: Garment) -> Mesh:
    """Gives the edges their thickness, and their piping if they have any."""
    width, depth = garment.trim_width, min(garment.lift + 0.004, 0.024)
    if garment.trim is None:
        edge = patch.hem(cloth, [(-0.001, -0.0005), (0.004, -depth)])
        return edge.painted(0.6 * linear(garment.colour))
    piping = [
        (-width, -0.003),
        (-0.65 * width, 0.3 * width),
        (0.003, 0.25 * width),
        (0.005, -depth),
    ]
    return patch.hem(cloth, piping).painted(linear(garment.trim))


def _striped(cloth: Mesh, stripes: Stripes, ground: Floats, body: Body) -> Mesh:
    """Sliced at each edge, so that the colours meet crisply."""
    heights = [0.0, *map(body.height, stripes.edges), 3.0]
    colours = (ground, linear(stripes.colour))
    return join(
        cut(cut(cloth, half_space(low * Y, -Y)), half_space(high * Y, Y)).painted(
            colours[index % 2]
        )
        for index, (low, high) in enumerate(pairwise(heights))
    )
