"""The porch: straight on from the door to a railing, then east round a corner."""

from art.places import finishes, night
from art.places.carpentry import beam, board, uneven
from art.places.finishes import TIMBER
from art.places.kit import Kit
from art.places.masonry import course
from art.places.shapes import hoop, panel, ribbon, spaced, stud
from art.places.shell import DOOR_HALF_WIDTH, HALF_DEPTH, HEIGHT, WALL_THICKNESS, decking, plaster

_WEST, _CORNER_X, _EAST = -1.55, 1.55, 4.8
_NORTH, _CORNER_Z, _SOUTH = HALF_DEPTH + WALL_THICKNESS, 7.9, 9.8
_ROOF = 3.0
_DOOR_CLEARANCE = 0.17  # the leaves stand open this far from the walls
_DOOR_PLANK = finishes.JOINTED_OAK.dyed("#8a4a30")
_WEATHERED = finishes.FLOORBOARD.dyed("#8f8274")


def porch(kit: Kit) -> None:
    decking(kit, _WEATHERED, (_WEST, _CORNER_X), (_NORTH, _SOUTH + 0.1))
    decking(kit, _WEATHERED, (_CORNER_X, _EAST), (_CORNER_Z, _SOUTH + 0.1))
    _roof(kit)
    _outside_wall(kit.at(_WEST, 0, _SOUTH, turn=90), _SOUTH - _NORTH)
    _outside_wall(kit.at(_CORNER_X, 0, _NORTH, turn=-90), _CORNER_Z - _NORTH)
    _outside_wall(kit.at(_CORNER_X, 0, _CORNER_Z), _EAST - _CORNER_X)
    _outside_wall(kit.at(_EAST, 0, _CORNER_Z, turn=-90), _SOUTH - _CORNER_Z)
    _railing(kit.at(z=_SOUTH))
    for side, edge in ((-1, _WEST), (1, _CORNER_X)):
        hinge = side * (DOOR_HALF_WIDTH + 0.2)
        plaster(
            kit.at(z=_NORTH),
            (min(hinge, edge) - 0.03, max(hinge, edge) + 0.03),
            (-0.03, _ROOF + 0.03),
        )
        _door_leaf(kit.at(side * 1.42, 0, _NORTH + 0.56, turn=-side * 86), DOOR_HALF_WIDTH)
    plaster(kit.at(z=_NORTH), (-1.3, 1.3), (2.6, _ROOF + 0.03))
    _gate(kit.at(_EAST - 0.06, 0, (_CORNER_Z + _SOUTH) / 2, turn=-90, scale=0.92))
    night.landscape(kit.at((_WEST + _EAST) / 2, 0, _SOUTH, turn=180))

    west, east, south = _WEST - WALL_THICKNESS, _EAST + WALL_THICKNESS, _SOUTH + WALL_THICKNESS
    kit.collider((west, -0.5, _NORTH), (east, 0, south))
    kit.collider((west, _ROOF, _NORTH), (east, HEIGHT + 0.5, south))
    kit.collider((west, 0, _NORTH), (_WEST + _DOOR_CLEARANCE, _ROOF, south), "stone")
    kit.collider((_CORNER_X - _DOOR_CLEARANCE, 0, _NORTH), (east, _ROOF, _CORNER_Z + 0.05), "stone")
    kit.collider((_EAST, 0, _CORNER_Z), (east, _ROOF, south), "stone")
    kit.collider((west, 0, _SOUTH - 0.05), (east, _ROOF, south))
    kit.at(0.2, 2.3, _SOUTH - 0.5, turn=180).mark("light", "moon")
    kit.at(_EAST - 0.8, 0, _CORNER_Z + 0.75, turn=90).mark("spot", "exit")


def _outside_wall(kit: Kit, length: float) -> None:
    """Plaster on a stone footing, running along +X from the origin."""
    kit.add(finishes.MORTAR, panel(spaced(0, length, 1.5), (-0.05, 0.95)))
    for ys in uneven(kit, 0, 0.9, 0.3):
        course(kit, finishes.STONE, (0, length), ys, 0.7)
    plaster(kit, (-0.03, length), (0.9, _ROOF))
    beam(kit, TIMBER, (0, 0.95, 0), (length, 0.95, 0), 0.14, 0.14)
    beam(kit, TIMBER, (length, 0, 0), (length, _ROOF, 0), 0.22, 0.22)
    beam(kit, TIMBER, (0, _ROOF - 0.05, 0), (length, _ROOF - 0.05, 0), 0.2, 0.14)
    if length > 2:
        beam(kit, TIMBER, (0.7, 0.95, 0), (length - 0.1, _ROOF, 0), 0.15, 0.1)


def _roof(kit: Kit) -> None:
    underside = kit.at(y=_ROOF, pitch=90)
    for left, right in uneven(kit, _WEST, _EAST, 0.45):
        board(underside, _WEATHERED, left, right, spaced(_NORTH, _SOUTH + 0.3, 1.0))
    beam(kit, TIMBER, (_WEST, _ROOF - 0.08, _CORNER_Z), (_EAST, _ROOF - 0.08, _CORNER_Z), 0.2, 0.18)


def _railing(kit: Kit) -> None:
    for y, width, depth in ((0.16, 0.1, 0.08), (0.95, 0.1, 0.16), (_ROOF - 0.1, 0.22, 0.2)):
        beam(kit, TIMBER, (_WEST, y, 0), (_EAST, y, 0), width, depth)
    for x in spaced(_WEST, _EAST, 0.32)[1:-1]:
        beam(kit, TIMBER, (x, 0.16, 0), (x + kit.jitter(0.04), 0.95, 0), 0.09, 0.04)
    beam(kit, TIMBER, (_CORNER_X, 0, 0), (_CORNER_X, _ROOF, 0), 0.2, 0.2)
    beam(kit, TIMBER, (_WEST, 0, 0), (_WEST, _ROOF, 0), 0.24, 0.24)
    for x, side in ((_WEST, 1), (_CORNER_X, -1), (_CORNER_X, 1), (_EAST, -1)):
        foot, head = (x, 2.3, 0), (x + 0.6 * side, _ROOF - 0.1, 0)
        beam(kit, TIMBER, foot, head, 0.12, 0.12, bow=(-0.05 * side, 0.05, 0))


def _gate(kit: Kit) -> None:
    """Where those who flee are supposed to have gone."""
    _door_leaf(kit, 0.84)
    for x in (-0.51, 0.51):
        beam(kit, TIMBER, (x, 0, 0), (x, 2.4, 0), 0.17, 0.16)
    beam(kit, TIMBER, (-0.7, 2.47, 0), (0.7, 2.47, 0), 0.2, 0.2, bow=(0, 0.04, 0))


def _door_leaf(kit: Kit, width: float) -> None:
    half = width / 2
    for left, right in uneven(kit, -half, half, 0.26):
        x = (left + right) / 2
        beam(kit, _DOOR_PLANK, (x, 0.04, 0), (x, 2.38, 0), right - left + 0.006, 0.07)
    for y in (0.45, 1.95):
        kit.at(y=y, z=0.042).add(finishes.IRON, ribbon([(0.02 - half, 0), (half - 0.02, 0)], 0.09))
        kit.add(finishes.PEWTER, *(stud(0.02).moved((x, y, 0.042)) for x in (-0.3, 0, 0.3)))
    kit.add(finishes.BRASS, hoop(0.07, 0.025).moved((0, 1.15, 0.05)))
