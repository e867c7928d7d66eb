"""Furniture light enough to throw. It comes apart at its joints."""

import itertools

import numpy as np

from art.mesh import lathe, loft, tube
from art.places.carpentry import beam, planked_disc, uneven
from art.places.finishes import IRON, PLAIN_WOOD, RED_PAINT
from art.places.furniture import TABLE_HEIGHT
from art.places.kit import Kit, Part
from art.places.shapes import stud
from art.things.fittings import heart
from art.things.thing import Thing

_DARK = PLAIN_WOOD.dyed("#7c5232")
_SPLINTER = PLAIN_WOOD.dyed("#e6c48c")
_SEAT_HEIGHT, _SEAT_THICKNESS = 0.48, 0.065
_UNDER_SEAT = _SEAT_HEIGHT - _SEAT_THICKNESS
_STOOL_LEG = ((0, 0), (0.027, 0), (0.033, 0.02), (0.041, 0.22), (0.029, _UNDER_SEAT + 0.01))
_CHAIR_HALF = 0.19
_TABLE_HALF_LENGTH, _TABLE_HALF_WIDTH, _TABLE_TOP = 0.55, 0.39, 0.07
_GRAIN = np.array([0.5, 0.6, 1.08, 0.84, 1.1, 0.9, 1.05, 0.6, 0.5])  # shades across a plank


def stool() -> Thing:
    kit = Kit()
    planked_disc(kit.facing_up(_UNDER_SEAT), PLAIN_WOOD, 0.21, 3, _SEAT_THICKNESS)
    planks = [[plank] for plank in kit.parts]
    for turn in (45, 135, 225, 315):
        corner = kit.at(turn=turn)
        leg = lathe([*_STOOL_LEG, (0, _STOOL_LEG[-1][1])], 7)
        corner.add(_DARK, leg.moved((0.2 - 0.2 * leg.positions[:, 1:2]) * (0, 0, 1)))
        y = 0.15 if turn % 180 == 45 else 0.21
        reach = 0.2 - 0.2 * y
        rung = np.linspace((0, y, reach), (reach, y, 0), 3)
        corner.add(PLAIN_WOOD, tube(rung, (0.014, 0.02, 0.014), 6))
    frame = kit.parts[len(planks) :]  # a leg, its rung, the next leg, and so on
    loose = [[part] for part in frame[:4]]
    return Thing(kit.parts, [*loose, frame[4:6], frame[6:], *planks])


def stool_leg() -> Thing:
    """Held by its foot, and drawn a little larger than the stool's own."""
    kit = Kit().at(y=-0.09, scale=1.2)
    profile = [(0, 0), (0.02, 0), (0.025, 0.02), (0.024, 0.13), (0.041, 0.27), (0.036, 0.4)]
    leg = lathe([*profile, (0, 0.41)], 9)
    kit.add(_DARK, leg.painted(kit.rng.uniform(0.8, 1.25, (len(leg.positions), 1))))
    kit.add(PLAIN_WOOD, tube([(0, 0.22, 0), (0, 0.225, 0.08)], (0.015, 0.019), 6))
    _splinters(kit.at(y=0.39), 0.024, 0.1, 7)
    _splinters(kit.at(0, 0.225, 0.075, pitch=90), 0.009, 0.04, 4)
    nail = tube(
        [(-0.045, 0.34, 0), (0.06, 0.35, 0), (0.085, 0.375, 0.01)], (0.005, 0.005, 0.001), 4
    )
    kit.add(IRON, nail, stud(0.014).turned(y=-90).moved((-0.035, 0.34, 0)))
    return Thing(kit.parts)


def chair() -> Thing:
    """It faces +Z."""
    rng = np.random.default_rng(0)
    pieces: list[list[Part]] = []

    def piece() -> Kit:
        pieces.append([])
        return Kit(rng, pieces[-1])

    for x in (-_CHAIR_HALF, _CHAIR_HALF):
        front = piece()
        profile = [(0, 0), (0.024, 0), (0.04, 0.26), (0.026, 0.3), (0.04, 0.34), (0.034, 0.44)]
        front.at(x, 0, _CHAIR_HALF).add(_DARK, lathe([*profile, (0, 0.44)], 6))
        rung = np.linspace((x, 0.18, _CHAIR_HALF), (x, 0.18, -_CHAIR_HALF), 3)
        front.add(PLAIN_WOOD, tube(rung, (0.014, 0.02, 0.014), 5))
        post = [(x, 0, -0.24), (x, _SEAT_HEIGHT, -0.19), (1.1 * x, 0.98, -0.27)]
        back = piece()
        back.add(_DARK, tube(post, (0.028, 0.04, 0.03), 6, up=(0, 0, 1)))
        finial = lathe([(0, -0.02), (0.042, 0.02), (0.036, 0.05), (0, 0.07)], 6)
        back.add(_DARK, finial.moved(post[-1]))
    for left, right in uneven(Kit(rng), -0.25, 0.25, 0.25):
        seat = piece().at((left + right) / 2, _SEAT_HEIGHT, 0.02, turn=90)
        _plank(seat, 0.48, right - left, _SEAT_THICKNESS)
    slat = piece()
    beam(slat, PLAIN_WOOD, (-0.2, 0.66, -0.21), (0.2, 0.66, -0.21), 0.09, 0.03, bow=(0, 0, -0.03))
    crest = piece().at(0, 0.87, -0.25, pitch=-9)
    beam(crest, PLAIN_WOOD, (-0.21, 0, 0), (0.21, 0, 0), 0.17, 0.04, bow=(0, 0.04, 0))
    crest.at(y=0.035).add(RED_PAINT, heart(0.096, 0.048))
    return Thing.joined(pieces)


def table() -> Thing:
    rng = np.random.default_rng(2)
    under = TABLE_HEIGHT - _TABLE_TOP
    legs = [Kit(rng) for _ in range(4)]
    for leg, (x, z) in zip(legs, itertools.product((-0.42, 0.42), (-0.28, 0.28)), strict=True):
        profile = [(0, 0), (0.04, 0), (0.068, 0.42), (0.042, 0.48), (0.066, 0.54), (0.06, under)]
        turned = lathe([*profile, (0, under)], 6)
        splay = (1.12 - 0.25 * turned.positions[:, 1:2]) * (x, 0, z)
        leg.add(_DARK, turned.moved(splay))
    battens = [Kit(rng), Kit(rng)]
    for batten, x in zip(battens, (-0.4, 0.4), strict=True):
        beam(batten, _DARK, (x, under - 0.04, -0.37), (x, under - 0.04, 0.37), 0.09, 0.15)
    planks = []
    for near, far in uneven(Kit(rng), -_TABLE_HALF_WIDTH, _TABLE_HALF_WIDTH, 0.26):
        plank = Kit(rng).at(rng.uniform(-0.02, 0.02), TABLE_HEIGHT, (near + far) / 2)
        _plank(plank, 2 * _TABLE_HALF_LENGTH, far - near, _TABLE_TOP)
        for along, across in itertools.product((-0.4, 0.4), (-0.05, 0.05)):
            nail = lathe([(0, -0.002), (0.014, 0), (0, 0.006)], 4)
            plank.add(IRON, nail.moved((along + plank.jitter(0.02), 0, across)))
        planks.append(plank)
    return Thing.joined([kit.parts for kit in (*legs, *planks, *battens)])


def _plank(kit: Kit, length: float, width: float, thickness: float) -> None:
    """A board along X with its top at y = 0, streaked with wandering grain."""
    half, chamfer = width / 2, 0.012
    rings = []
    for x in np.linspace(-length / 2, length / 2, 2 + round(2 * length)):
        streaks = half * (np.array([-0.35, 0, 0.35]) + kit.rng.uniform(-0.15, 0.15, 3))
        zs = [-half, -half, chamfer - half, *streaks, half - chamfer, half, half]
        ys = [-thickness, -chamfer, 0, 0, 0, 0, 0, -chamfer, -thickness]
        rings.append(np.column_stack([np.full(len(ys), x), ys, zs]))
    shades = np.tile(_GRAIN, len(rings)) * kit.rng.uniform(0.92, 1.08, len(_GRAIN) * len(rings))
    kit.add(PLAIN_WOOD, loft(rings).painted(shades[:, None]))


def _splinters(kit: Kit, radius: float, length: float, count: int) -> None:
    """A ring of them, standing on a broken end."""
    for turn in np.linspace(0, 360, count, endpoint=False):
        tip = length * kit.rng.uniform(0.4, 1)
        splinter = lathe([(0, -0.01), (0.62 * radius, 0.01), (0, tip)], 4)
        kit.at(turn=turn).at(z=0.85 * radius, pitch=kit.jitter(9)).add(_SPLINTER, splinter)
