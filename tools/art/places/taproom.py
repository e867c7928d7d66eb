"""The plan of the taproom: where everything fixed stands."""

import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from art import glb
from art.places import (
    bar,
    finishes,
    furniture,
    hearth,
    lamps,
    minstrels,
    neglect,
    night,
    opening,
    porch,
    settles,
    shell,
    signs,
    stairs,
    stores,
    textiles,
)
from art.places.bake import bake
from art.places.kit import Kit, Point
from art.places.shell import GIRDER_UNDERSIDE, GIRDER_Z, HALF_DEPTH, HALF_WIDTH, HEIGHT, STAIR_EDGE
from art.places.visibility import viewpoints

_OCCLUSION_REACH = 0.9

# Turns, in degrees, that face each way. The player comes in facing north.
_SOUTH, _EAST, _NORTH, _WEST = 0, 90, 180, 270


class Furnishing(NamedTuple):
    build: Callable[[Kit], None]
    at: Point = (0, 0, 0)
    turn: float = _SOUTH


def _settle(*sitters: str) -> Callable[[Kit], None]:
    return partial(settles.settle, sitters=sitters)


def _bunting(span: float) -> Callable[[Kit], None]:
    return partial(textiles.bunting, span=span)


_great_lantern = partial(lamps.lantern, light="great_lantern")
_red_banner = partial(textiles.banner, cloth=finishes.RED_CLOTH)
_blue_banner = partial(textiles.banner, cloth=finishes.BLUE_CLOTH)

# Furniture either touches its neighbour or leaves an aisle of 1.3 m, so that nobody gets wedged.
_FURNISHINGS = (
    Furnishing(shell.floor),
    Furnishing(shell.walls),
    Furnishing(shell.ceiling),
    Furnishing(porch.porch),
    Furnishing(stairs.staircase, (STAIR_EDGE, 0, -1.7), _WEST),
    # The middle of the room.
    *(Furnishing(shell.pillar, (x, 0, z)) for x in (-3, 3) for z in (-GIRDER_Z, GIRDER_Z)),
    Furnishing(textiles.rug, (0, 0, 0.6), 10),
    Furnishing(furniture.drinkers_table, (-3, 0, 1.25), _NORTH),
    Furnishing(furniture.drinkers_table, (3, 0, -1.25)),
    Furnishing(furniture.cask_table, (-3, 0, -1.45)),
    Furnishing(lamps.chandelier, (0, HEIGHT, 0)),
    *(Furnishing(lamps.sconce, (x, 1.72, 0.15 - GIRDER_Z)) for x in (-3, 3)),
    Furnishing(signs.wanted, (3, 1.6, GIRDER_Z + 0.125)),
    Furnishing(lamps.sconce, (-3, 1.72, GIRDER_Z + 0.15)),
    Furnishing(_bunting(4.1), (-3, 3.05, GIRDER_Z - 0.05), _EAST),
    Furnishing(_bunting(4.1), (3, 3.05, GIRDER_Z - 0.05), _EAST),
    # The bar, and the way to the cellar.
    Furnishing(bar.counter, (1.2, 0, -4.07)),
    Furnishing(bar.back_bar, (1.2, 0, -HALF_DEPTH)),
    Furnishing(furniture.map_table, (6.66, 0, -3.05), _WEST),
    Furnishing(stores.sack, (-2.2, 0, -5.9)),
    Furnishing(stores.sack, (4.6, 0, -5.9)),
    Furnishing(stores.barrel, (5.3, 0, -5.76)),
    Furnishing(stores.barrel, (6.1, 0, -5.76)),
    Furnishing(night.window, (5.8, 1.3, -HALF_DEPTH)),
    Furnishing(_red_banner, (-1.45, 2.85, 0.1 - HALF_DEPTH)),
    Furnishing(_red_banner, (3.85, 2.85, 0.1 - HALF_DEPTH)),
    Furnishing(lamps.sconce, (STAIR_EDGE, 1.6, -3.9), _WEST),
    Furnishing(partial(textiles.mat, length=2.4, width=1.3), (5.5, 0, -0.4), 84),
    Furnishing(neglect.bare_bricks, (HALF_WIDTH, 2.25, -0.95), _WEST),
    Furnishing(_great_lantern, (-1.3, HEIGHT, -3.9)),
    Furnishing(_great_lantern, (4.8, HEIGHT, -3.4)),
    Furnishing(stores.sausages, (4.9, GIRDER_UNDERSIDE, -GIRDER_Z)),
    Furnishing(stores.ham, (4.3, GIRDER_UNDERSIDE, -GIRDER_Z)),
    Furnishing(stores.ham, (1.85, GIRDER_UNDERSIDE, -GIRDER_Z)),
    Furnishing(stores.garlic, (-1.75, GIRDER_UNDERSIDE, -GIRDER_Z)),
    Furnishing(stores.herbs, (-1.4, GIRDER_UNDERSIDE, -GIRDER_Z)),
    Furnishing(stores.herbs, (5.5, GIRDER_UNDERSIDE, -GIRDER_Z)),
    # The hearth nook.
    Furnishing(hearth.hearth, (1.2 - HALF_WIDTH, 0, 1.2 - HALF_DEPTH), 45),
    Furnishing(hearth.woodpile, (-5.27, 0, 0.02 - HALF_DEPTH)),
    Furnishing(_settle("seat", "doze"), (-3.8, 0, 0.02 - HALF_DEPTH)),
    Furnishing(_settle("seat", "doze"), (-6.95, 0, -1.3), _NORTH),
    Furnishing(partial(textiles.mat, length=2.6, width=1.5), (-5.55, 0, -3.6), 45),
    Furnishing(night.window, (-3.8, 1.42, -HALF_DEPTH)),
    Furnishing(signs.house_rule, (-HALF_WIDTH, 2.02, -3.0), _EAST),
    Furnishing(neglect.bare_bricks, (-HALF_WIDTH, 1.42, -2.95), _EAST),
    Furnishing(stores.herbs, (-4.3, GIRDER_UNDERSIDE, -GIRDER_Z)),
    Furnishing(stores.herbs, (-6.6, GIRDER_UNDERSIDE, -GIRDER_Z)),
    # The west wall and the dance floor.
    Furnishing(furniture.tall_table, (0.72 - HALF_WIDTH, 0, -0.74), _EAST),
    Furnishing(_settle("seat", "seat"), (0.02 - HALF_WIDTH, 0, 0.88), _EAST),
    Furnishing(night.window, (-HALF_WIDTH, 1.35, -0.65), _EAST),
    Furnishing(signs.shield, (-HALF_WIDTH, 2.0, 0.9), _EAST),
    Furnishing(lamps.sconce, (-HALF_WIDTH, 1.85, 2.75), _EAST),
    Furnishing(minstrels.stand, (1.41 - HALF_WIDTH, 0, HALF_DEPTH - 1.41), 135),
    Furnishing(minstrels.dance_floor, (-5.4, 0, 3.4), 135),
    Furnishing(_great_lantern, (-5.47, HEIGHT, 2.9)),
    Furnishing(_bunting(3.9), (-7.9, 3.05, GIRDER_Z + 0.12)),
    Furnishing(_bunting(3.9), (-3, 3.05, HALF_DEPTH - 0.1), _EAST),
    Furnishing(_blue_banner, (-5.47, HEIGHT - 0.15, 0), _EAST),
    # By the door.
    Furnishing(partial(textiles.mat, length=1.9, width=0.9), (0, 0, 5.55)),
    Furnishing(stores.weapon_barrel, (1.75, 0, 5.76), _NORTH),
    Furnishing(signs.notice_board, (-2.14, 1.75, HALF_DEPTH), _NORTH),
    Furnishing(signs.coat_pegs, (2.25, 2.0, HALF_DEPTH), _NORTH),
    Furnishing(night.window, (-4.2, 1.25, HALF_DEPTH), _NORTH),
    Furnishing(night.window, (4.3, 1.25, HALF_DEPTH), _NORTH),
    Furnishing(neglect.mouse_hole, (-2.5, 0, HALF_DEPTH - 0.05), _NORTH),
    Furnishing(_great_lantern, (-0.55, HEIGHT, 4.7)),
    # The gaming corner.
    Furnishing(furniture.dice_table, (4.75, 0, 3.3), 150),
    Furnishing(signs.darts, (6.5, 0, HALF_DEPTH), _NORTH),
    Furnishing(furniture.tall_table, (HALF_WIDTH - 0.72, 0, 1.38), _WEST),
    Furnishing(_settle("seat", "seat", "doze"), (HALF_WIDTH - 0.02, 0, 3.84), _WEST),
    Furnishing(stores.barrel, (7.8, 0, 5.8)),
    Furnishing(night.window, (HALF_WIDTH, 1.35, 0.7), _WEST),
    Furnishing(signs.seascape, (HALF_WIDTH, 2.1, 3.9), _WEST),
    *(Furnishing(lamps.sconce, (HALF_WIDTH, 1.85, z), _WEST) for z in (2.9, 4.9)),
    Furnishing(neglect.cobweb, (HALF_WIDTH - 0.07, 3.04, HALF_DEPTH - 0.1), _NORTH),
    Furnishing(_great_lantern, (5.47, HEIGHT, 3.4)),
    Furnishing(_bunting(3.9), (3, 3.05, HALF_DEPTH - 0.1), _EAST),
    Furnishing(_blue_banner, (5.47, HEIGHT - 0.15, 0), _EAST),
)


def furnish() -> Kit:
    room = Kit()
    for furnishing in _FURNISHINGS:
        seed = zlib.crc32(repr(furnishing.at).encode())
        furnishing.build(room.seeded(seed).at(*furnishing.at, furnishing.turn))
    opening.place(room)
    return room


def write(assets: Path) -> None:
    room = furnish()
    nearest_first = room.parts[::-1]  # clutter, then furniture, then walls: less is overdrawn
    mesh = bake("taproom", nearest_first, _OCCLUSION_REACH, viewpoints(room.markers))
    glb.write(assets / "models/taproom.glb", [glb.Node("taproom", mesh=mesh), *room.markers])
