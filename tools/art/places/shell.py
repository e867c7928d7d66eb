"""The taproom's floor, timber-framed walls and ceiling. North is -Z and the door is south."""

import itertools

import numpy as np

from art.places import finishes
from art.places.carpentry import beam, block, board, boarding, uneven
from art.places.finishes import TIMBER, Finish
from art.places.kit import Kit
from art.places.shapes import panel, spaced

HALF_WIDTH, HALF_DEPTH, HEIGHT = 8.2, 6.2, 3.4
WALL_THICKNESS = 0.4
DOOR_HALF_WIDTH, DOOR_HEIGHT = 1.05, 2.45
GIRDER_Z, GIRDER_UNDERSIDE = 2.1, 2.98
STAIR_EDGE, STAIRWELL_END = 7.1, -2.6  # the well lies east and north of these

_DADO = 1.0
_PLATE = 3.24  # the middle of the beam along the top of each wall
_POST, _POST_RELIEF = 0.26, 0.07
_PILLAR = 0.3
_WALL_FACE = 0.003  # for the game: between the plaster and the wainscot
_JOIST_SPACING = 1.1
_FLOOR_LEVEL = -0.003  # leaves room for rugs below whatever the game draws on the floor


def floor(kit: Kit) -> None:
    decking(kit, finishes.FLOORBOARD, (-HALF_WIDTH, HALF_WIDTH), (-HALF_DEPTH, HALF_DEPTH))
    x, z = HALF_WIDTH + WALL_THICKNESS, HALF_DEPTH + WALL_THICKNESS
    kit.collider((-x, -0.5, -z), (x, 0, z))


def decking(kit: Kit, finish: Finish, xs: tuple[float, float], zs: tuple[float, float]) -> None:
    """Nailed planks that run along Z, with staggered joints."""
    level = kit.facing_up(_FLOOR_LEVEL)
    nail = panel((-0.009, 0.009), (-0.009, 0.009))
    for left, right in uneven(kit, *xs, 0.38):
        for start, end in uneven(kit, -zs[1], -zs[0], kit.rng.uniform(2.8, 4.4)):
            board(level, finish, left, right, spaced(start, end, 0.8), butted=True)
            for x, y in itertools.product((left + 0.07, right - 0.07), (start + 0.06, end - 0.06)):
                level.at(x + kit.jitter(0.015), y, 0.001, roll=kit.jitter(45)).add(
                    finishes.IRON, nail
                )


def ceiling(kit: Kit) -> None:
    underside = kit.at(y=HEIGHT, pitch=90, roll=-90)  # its X is the room's -Z, its Y the room's X
    joists = spaced(-HALF_WIDTH, HALF_WIDTH, _JOIST_SPACING)
    for west, east in itertools.pairwise(joists):
        north = STAIRWELL_END if west > STAIR_EDGE - 0.1 else -HALF_DEPTH
        for start, end in uneven(kit, -HALF_DEPTH, -north, 0.8):
            board(underside, finishes.CEILING_BOARD, start, end, np.array([west, east]))
    for x in joists[1:-1]:
        beam(
            kit, TIMBER, (x, HEIGHT - 0.07, -HALF_DEPTH), (x, HEIGHT - 0.07, HALF_DEPTH), 0.2, 0.16
        )
    for z, east in ((-GIRDER_Z, STAIR_EDGE), (GIRDER_Z, HALF_WIDTH)):
        y = GIRDER_UNDERSIDE + 0.15
        beam(kit, TIMBER, (-HALF_WIDTH, y, z), (east, y, z), 0.3, 0.28)
        _girder_post(kit.at(-HALF_WIDTH, 0, z, turn=90))
        _girder_post(kit.at(east, 0, z, turn=-90))
    x, z = HALF_WIDTH + WALL_THICKNESS, HALF_DEPTH + WALL_THICKNESS
    kit.collider((-x, HEIGHT, -z), (x, HEIGHT + 0.5, z))


def walls(kit: Kit) -> None:
    """Each is given the places of its posts, from left to right as seen from the room."""
    jamb = DOOR_HALF_WIDTH + _POST / 2
    south = kit.at(z=HALF_DEPTH, turn=180)
    wall(kit.at(z=-HALF_DEPTH), (-5.8, -2.1, 4.5, STAIR_EDGE, HALF_WIDTH))
    wall(kit.at(-HALF_WIDTH, turn=90), (-HALF_DEPTH, -3.3, -GIRDER_Z, GIRDER_Z, 3.8))
    wall(kit.at(HALF_WIDTH, turn=-90), (-HALF_DEPTH, STAIRWELL_END, GIRDER_Z, HALF_DEPTH))
    wall(south, (-HALF_WIDTH, -5.5, -3.1, -jamb))
    wall(south, (jamb, 3.1, 5.3, HALF_WIDTH))
    _doorway(south)


def wall(kit: Kit, posts: tuple[float, ...]) -> None:
    """Wainscot and plaster in a braced frame, with a collider behind."""
    for left, right in itertools.pairwise(posts):
        boarding(kit.at(z=0.015), finishes.WAINSCOT, left, right, _DADO)
        plaster(kit, (left - 0.03, right + 0.03), (_DADO, _PLATE - 0.1))
        beam(kit, TIMBER, (left, _DADO, -0.01), (right, _DADO, -0.01), 0.13, 0.12)
        beam(kit, TIMBER, (left, 0.06, -0.01), (right, 0.06, -0.01), 0.18, 0.1)
        if right - left > 2:
            for post, inwards in ((left, 1), (right, -1)):
                foot, head = (post, 2.45, 0), (post + 0.66 * inwards, _PLATE - 0.12, 0)
                beam(kit, TIMBER, foot, head, 0.15, 0.13, bow=(-0.04 * inwards, 0.04, 0))
    for x in posts:
        lean = kit.jitter(0.02)
        beam(kit, TIMBER, (x, -0.02, 0), (x + lean, _PLATE, 0), _POST, 2 * _POST_RELIEF)
        kit.collider((x - _POST / 2, 0, -_POST), (x + _POST / 2, HEIGHT, _POST_RELIEF))
    beam(kit, TIMBER, (posts[0], _PLATE, 0), (posts[-1], _PLATE, 0), 0.42, 0.24)
    left, right = posts[0] - _POST / 2, posts[-1] + _POST / 2
    kit.collider((left, 0, -WALL_THICKNESS), (right, HEIGHT, _WALL_FACE))


def plaster(kit: Kit, xs: tuple[float, float], ys: tuple[float, float]) -> None:
    """Lumpy and blotched, and yellowed by smoke towards the ceiling."""
    face = panel(spaced(*xs, 0.29), spaced(*ys, 0.29))
    count = len(face.positions)
    smoke = np.clip((face.positions[:, 1:2] - 2) / 1.4, 0, 1) * np.array([0.1, 0.17, 0.27])
    lumps = kit.rng.uniform(-0.014, 0, (count, 1)) * (0, 0, 1)
    blotches = kit.rng.uniform(0.94, 1.04, (count, 1))
    kit.add(finishes.PLASTER, face.moved(lumps).painted(blotches - smoke))


def pillar(kit: Kit) -> None:
    """Stands free under a girder."""
    half = _PILLAR / 2
    beam(kit, TIMBER, (0, 0, 0), (0, GIRDER_UNDERSIDE + 0.05, 0), _PILLAR, _PILLAR)
    block(kit, finishes.DRESSED_STONE, (0, 0.11, 0), (0.36, 0.26, 0.36), 0.035)
    block(kit, TIMBER, (0, 2.16, 0), (0.42, 0.16, 0.36), 0.035)
    for side in (-1, 1):
        foot, head = (side * 0.1, 2.2, 0), (side * 0.95, GIRDER_UNDERSIDE + 0.08, 0)
        beam(kit, TIMBER, foot, head, 0.18, 0.18, bow=(-0.07 * side, 0.07, 0))
    kit.collider((-half, 0, -half), (half, HEIGHT, half))


def _girder_post(kit: Kit) -> None:
    beam(kit, TIMBER, (0, 0, 0.04), (0, GIRDER_UNDERSIDE + 0.05, 0.04), 0.32, 0.26)
    block(kit, finishes.DRESSED_STONE, (0, 0.13, 0.04), (0.4, 0.3, 0.33), 0.035)
    foot, head = (0.1, 2.2, 0), (0.95, GIRDER_UNDERSIDE + 0.08, 0)
    beam(kit.at(turn=-90), TIMBER, foot, head, 0.18, 0.18, bow=(-0.07, 0.07, 0))
    block(kit, TIMBER, (0, 2.16, 0.16), (0.26, 0.18, 0.2), 0.035)
    kit.collider((-0.16, 0, -0.1), (0.16, HEIGHT, 0.17))


def _doorway(kit: Kit) -> None:
    half, middle = DOOR_HALF_WIDTH, -WALL_THICKNESS / 2
    plaster(kit, (-half - 0.2, half + 0.2), (DOOR_HEIGHT + 0.15, _PLATE))
    beam(kit, TIMBER, (-half - 0.2, _PLATE, 0), (half + 0.2, _PLATE, 0), 0.42, 0.2)
    lintel, end = DOOR_HEIGHT + 0.12, half + 0.45
    beam(kit, TIMBER, (-end, lintel, middle), (end, lintel, middle), 0.3, 0.7, bow=(0, 0.04, 0))
    for side in (-1, 1):
        x = side * (half + 0.13)
        beam(kit, TIMBER, (x, 0, middle - 0.06), (x, lintel, middle - 0.06), 0.25, 0.4)
        foot, head = (side * (half + 0.04), 2.05, -0.05), (side * (half - 0.37), lintel, -0.05)
        beam(kit, TIMBER, foot, head, 0.13, 0.16, bow=(0.04 * side, 0.03, 0))
    block(kit, finishes.DRESSED_STONE, (0, -0.05, middle), (2 * half + 0.2, 0.12, 0.52), 0.015)
    kit.collider((-half, DOOR_HEIGHT, -WALL_THICKNESS), (half, HEIGHT, _WALL_FACE))
