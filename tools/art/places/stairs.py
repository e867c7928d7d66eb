"""The staircase, roped off, with the cellar door beneath. It climbs towards -X behind z = 0."""

import numpy as np

from art.mesh import ellipsoid, lathe, tube
from art.places import animals, finishes, lettering, signs
from art.places.carpentry import beam, block, board, uneven
from art.places.finishes import IRON, OAK, TIMBER
from art.places.kit import Kit
from art.places.masonry import stone
from art.places.shapes import arc, curve, hoop, panel, ribbon, slab, spaced, stud
from art.places.shell import HALF_DEPTH, HALF_WIDTH, HEIGHT, STAIR_EDGE, STAIRWELL_END

_FOOT, _END = 1.0, -4.5  # it ends at the north wall
_WELL_START = _END + HALF_DEPTH + STAIRWELL_END
_STEPS, _GOING, _RISE = 15, 0.29, 0.23
_WIDTH = HALF_WIDTH - STAIR_EDGE
_WELL_TOP = 5.4
_HANDRAIL = 0.9


def staircase(kit: Kit) -> None:
    for step in range(_STEPS):
        x, y = _FOOT - step * _GOING, (step + 1) * _RISE
        tread = x - _GOING / 2 + 0.02
        beam(kit, OAK, (tread, y - 0.03, -_WIDTH), (tread, y - 0.03, 0.05), 0.065, _GOING + 0.05)
        riser = panel(spaced(0, _WIDTH, 0.55), (y - _RISE - 0.02, y - 0.03))
        kit.at(x, turn=90).add(finishes.PANELLING, riser)
    for left, right in uneven(kit, _END, _FOOT, 0.27):
        _spandrel_board(kit, left, right)
    head = _FOOT - _STEPS * _GOING
    beam(kit, TIMBER, (_FOOT, -0.05, 0.02), (head, _pitch_line(head) - 0.05, 0.02), 0.26, 0.1)
    beam(kit, TIMBER, (_END, 0.06, 0.01), (_FOOT, 0.06, 0.01), 0.18, 0.08)
    _balustrade(kit)
    _well(kit)
    _rope(kit.at(_FOOT - 0.08, 0, -_WIDTH / 2, turn=90))
    _cellar_door(kit.at(-3.2, 0, 0.01))
    animals.sleeping_cat(kit.at(_FOOT - 3.5 * _GOING, 4 * _RISE, -0.42, turn=75, scale=1.05))
    kit.collider((_END, 0, -_WIDTH), (_FOOT + 0.04, HEIGHT, 0.01))


def _pitch_line(x: float) -> float:
    """The height of the back of the treads."""
    return (_FOOT - x) * _RISE / _GOING


def _spandrel_board(kit: Kit, left: float, right: float) -> None:
    top = min(HEIGHT + 0.05, _pitch_line((left + right) / 2))
    board(kit, finishes.PANELLING, left, right, spaced(0, top, 0.7))


def _balustrade(kit: Kit) -> None:
    newel = _FOOT - 0.08
    beam(kit, TIMBER, (newel, 0, 0), (newel, 1.22, 0), 0.18, 0.18)
    kit.add(OAK, ellipsoid(0.1, 8, 5).moved((newel, 1.3, 0)))
    start, end = ((x, _pitch_line(x) + _HANDRAIL + 0.1, 0) for x in (newel, -1.9))
    beam(kit, OAK, start, end, 0.09, 0.11)
    spindle = lathe([(0.04, 0), (0.026, 0.14), (0.058, 0.3), (0.026, 0.55), (0.028, _HANDRAIL)], 6)
    for step in range(1, 11):
        x = _FOOT - (step + 0.5) * _GOING
        placed = spindle.turned(z=kit.jitter(2)).moved((x, (step + 1) * _RISE - 0.01, -0.01))
        kit.add(finishes.MAHOGANY, placed)


def _well(kit: Kit) -> None:
    """The shaft above the ceiling, which fades into darkness."""
    length = _WELL_START - _END
    middle = kit.at(_WELL_START - length / 2, 0, -_WIDTH / 2)
    for turn, half, away in ((0, length / 2, _WIDTH / 2), (90, _WIDTH / 2, length / 2)):
        for side in (middle.at(turn=turn), middle.at(turn=turn + 180)):
            shaft = panel(spaced(-half, half, 1.2), (HEIGHT - 0.02, HEIGHT + 0.8, _WELL_TOP))
            dusk = np.interp(shaft.positions[:, 1:2], (HEIGHT, _WELL_TOP), (0.6, 0.02))
            side.at(z=-away).add(finishes.PLASTER, shaft.painted(dusk))
    lid = panel((-length / 2, length / 2), (-_WIDTH / 2, _WIDTH / 2))
    middle.at(y=_WELL_TOP, pitch=90).add(finishes.INK, lid)
    y = HEIGHT - 0.05
    beam(kit, TIMBER, (_WELL_START, y, -_WIDTH), (_WELL_START, y, 0), 0.22, 0.16)


def _rope(kit: Kit) -> None:
    half = _WIDTH / 2
    rope = tube(curve([(-half, 1.1, 0), (0, 0.93, 0.03), (half, 1.12, 0)], 7), 0.02, 5)
    kit.add(finishes.ROPE, rope)
    kit.add(IRON, hoop(0.045, 0.022, 6).moved((half - 0.03, 1.13, 0)))
    signs.placard(kit.at(0, 0.82, 0.05, roll=-5), "NO ENTRY", 0.07)


def _cellar_door(kit: Kit) -> None:
    half, spring = 0.46, 1.35
    for left, right in uneven(kit, -half, half, 0.19):
        xs = np.linspace(right, left, 3)
        crown = np.column_stack([xs, spring + np.sqrt(np.maximum(half**2 - xs**2, 0))])
        kit.add(finishes.WAINSCOT, slab([(left, 0), (right, 0), *crown], 0.06, 0.012))
    inner, outer = (
        arc(radius, 0, 180, 6) + np.array([0, spring]) for radius in (half - 0.02, half + 0.2)
    )
    for index in range(len(inner) - 1):
        corners = np.array([inner[index], outer[index], outer[index + 1], inner[index + 1]])
        stone(kit, finishes.DRESSED_STONE, corners, 0.11)
    for side in (-1, 1):
        for low, high in uneven(kit, 0, spring, 0.45):
            centre = (side * (half + 0.1), (low + high) / 2, 0.02)
            block(
                kit,
                finishes.DRESSED_STONE,
                centre,
                (0.24 + kit.jitter(0.03), high - low, 0.17),
                0.028,
            )
    for y in (0.35, 1.25):
        strap = ribbon([(-half, y), (0.12, y), (0.18, y), (0.28, y)], (0.08, 0.05, 0.12, 0.0))
        kit.at(z=0.063).add(IRON, strap)
        kit.add(finishes.PEWTER, *(stud(0.018).moved((x, y, 0.063)) for x in (-0.35, -0.1, 0.17)))
    kit.add(finishes.BRASS, hoop(0.065, 0.024).moved((0.28, 0.82, 0.075)))
    lettering.write(kit.at(0, 1.52, 0.063), finishes.PAINT, "CELLAR", 0.085)
