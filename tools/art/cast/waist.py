"""The belt, and what hangs from it."""

from dataclasses import replace

import numpy as np

from art.cast.body import Body
from art.cast.fields import X, Y, around, lengths, mix
from art.cast.parts import Part, rigid
from art.cast.sheet import Belt, Sheet, Skirt
from art.mesh import Floats, Mesh, bevelled_box, ellipsoid, join, linear, loft, sheet, tube, unit

_BELT_SIDES = 22
_SKIRT_STEP = 15.0  # degrees between columns, of which every other one is a fold
_POUCH = linear("#7c5030")
_BRASS = linear("#d8a640")


def waist(outfit: Sheet, body: Body) -> list[Part]:
    belt = outfit.belt
    parts = [Part.of(_strap(belt, body), belt.substance, body.weights)]
    if belt.buckle:
        parts.append(
            Part.of(_buckle(belt, body).painted(linear(belt.buckle)), "metal", body.weights)
        )
    if belt.pouch is not None:
        parts.append(Part.of(_pouch(belt, belt.pouch, body), "leather", rigid("hips")))
    for skirt in outfit.skirts:
        cloth = Part.of(_skirt(skirt, outfit, body), skirt.substance, body.skirt_weights)
        parts.append(replace(cloth, hangs_free=True))
    return parts


def _girdle(body: Body, azimuths: Floats, height: float, lift: float) -> Floats:
    """Points around the trunk at one height."""
    outward = around(azimuths)
    return body.trunk.grown(lift).trace(height * Y + 0.55 * outward, -outward)


def _strap(belt: Belt, body: Body) -> Mesh:
    azimuths = np.linspace(0, 360, _BELT_SIDES, endpoint=False)
    rows = [(-0.5, 0.0, 0.6), (-0.42, belt.lift, 1.0), (0.42, belt.lift, 1.1), (0.5, 0.0, 0.6)]
    middle = body.height(belt.height)
    rings = [_girdle(body, azimuths, middle + rise * belt.width, lift) for rise, lift, _ in rows]
    shades = np.repeat([shade for _, _, shade in rows], _BELT_SIDES)
    return loft(rings, capped=False).painted(np.outer(shades, linear(belt.colour)))


def _buckle(belt: Belt, body: Body) -> Mesh:
    centre = _girdle(body, np.zeros(1), body.height(belt.height), belt.lift)
    outward = body.trunk.normals(centre, 0.03)[0]
    corners = np.array([(1, -0.62), (1, 0.62), (0.7, 1), (-0.7, 1)]) * (0.7, 0.58) * belt.width
    outline = np.pad(np.vstack([corners, -corners]), ((0, 0), (0, 1)))
    rows = [(1.0, -0.006), (0.92, 0.011), (0.68, 0.011), (0.6, -0.006)]
    frame = loft([outline * size + (0, 0, lift) for size, lift in rows], capped=False)
    prong = tube([(0, 0, 0.006), (0.62 * belt.width, 0, 0.014)], 0.08 * belt.width, 4)
    axes = np.column_stack([X, unit(np.cross(outward, X)), outward])
    return join([frame, prong]).transformed(axes).moved(centre)


def _pouch(belt: Belt, azimuth: float, body: Body) -> Mesh:
    bag = bevelled_box((0.095, 0.1, 0.055), 0.018).painted(_POUCH)
    flap = bevelled_box((0.103, 0.052, 0.064), 0.012).moved((0, 0.03, 0.002)).painted(0.6 * _POUCH)
    stud = ellipsoid(0.01, 5, 2).moved((0, 0.012, 0.034)).painted(_BRASS)
    hook = _girdle(body, np.array([azimuth]), body.height(belt.height) - 0.02, belt.lift + 0.024)
    return join([bag, flap, stud]).turned(x=-8, y=azimuth).moved(hook - 0.02 * Y)


def _skirt(skirt: Skirt, outfit: Sheet, body: Body) -> Mesh:
    whole = skirt.half_arc >= 180
    columns = round(2 * skirt.half_arc / _SKIRT_STEP) + (not whole)
    azimuths = np.linspace(-skirt.half_arc, skirt.half_arc, columns, endpoint=not whole)
    azimuths += skirt.azimuth
    outward, fold = around(azimuths), np.arange(columns) % 2

    top, hip = body.height(outfit.belt.height), body.height(0.0)
    hem = hip - skirt.length * (hip - body.joints["shin.L"][1]) - skirt.ragged * fold
    # It falls from the belt to a rounded oblong that clears both thighs.
    thigh = body.build.leg_radii[0] + outfit.legwear.slack + 0.012
    oblong = np.array([body.build.hip_offset + thigh, 1.0, thigh + 0.035])
    clear_of_legs = (np.abs(outward / oblong) ** 2.6).sum(axis=1) ** (-1 / 2.6)
    at_belt = lengths(_girdle(body, azimuths, top, 0.0)[:, ::2])
    at_hip = np.maximum(
        lengths(_girdle(body, azimuths, (top + hip) / 2, 0.006)[:, ::2]), 0.97 * at_belt
    )
    at_hem = np.maximum(clear_of_legs, at_hip)

    def ring(fall: float, lift: float) -> Floats:
        radii = mix(at_belt[:, None], at_hem[:, None], min(1.6 * fall, 1.0) ** 0.7)[:, 0]
        radii += skirt.lift + lift + 0.012 * fall * fold
        return np.asarray(outward * radii[:, None] + np.outer(top + fall * (hem - top), Y))

    cloth = linear(skirt.colour)
    trim = linear(skirt.trim) if skirt.trim else 0.9 * cloth
    rows = [
        (ring(0.45, -0.03), 0.25 * cloth),  # the lining
        (ring(0.99, -0.008), 0.5 * trim),
        (ring(1.0, 0.003), trim),
        *([(ring(0.86, 0.004), trim), (ring(0.85, 0.0), 0.9 * cloth)] if skirt.trim else []),
        (ring(0.58, 0.0), 0.9 * cloth),
        (ring(0.3, 0.0), 0.85 * cloth),
        (ring(0.0, 0.0), 0.8 * cloth),
    ]
    colours = np.repeat([colour for _, colour in rows], columns, axis=0)
    return sheet([points for points, _ in rows], wrap=whole).painted(colours)
