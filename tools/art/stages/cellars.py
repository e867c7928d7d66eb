"""The plans of the three cellars. The camera looks over the hero's shoulder, towards -Z."""

from dataclasses import replace
from functools import partial

from art.places import finishes, lamps, signs, stores, tableware
from art.places.finishes import BRICK, DRESSED_STONE, STONE, glowing
from art.places.kit import Kit
from art.stages import fire, graves, hoard, plants, sewer, storeroom, wayside
from art.stages.palette import GLOWCAP, SLIME
from art.stages.stage import Blocking, Placed, Stage
from art.stages.vault import CROWN, HALF_DEPTH, HALF_WIDTH, RIBS, Archway, Vault

_OCCLUSION_REACH = 1.0
_ROAMING = ((-3.0, 0.4, -2.2), (3.0, 2.8, 3.2))
_EAST, _NORTH, _WEST = 90, 180, 270  # turns that face away from the left, near and right walls
_PIER = HALF_WIDTH - 0.28  # the face of the piers under the ribs

_BLOCKING = Blocking(
    party=((-0.9, 0, 0.9),),
    enemies=((0.5, 0, -0.6), (1.45, 0, -0.55), (-0.55, 0, -1.1), (2.1, 0, 0.15), (2.2, 0, -1.3)),
    camera=(0.6, 1.95, 3.1),
    focus=(0.3, 1.1, -1.0),
)


def _cold_light(kit: Kit) -> None:
    kit.mark("light", "moon")


_STAIRWAY = Archway(-1.9, 0.7, 1.7, glowing("taproom", "#c87830"))
_STORE = (
    Placed(
        Vault(
            walls=STONE.dyed("#8c94a4"),
            ceiling=BRICK.dyed("#847478"),
            floor=STONE.dyed("#848c9c"),
            dressing=DRESSED_STONE.dyed("#a8acb0"),
            damp="#b0c0bc",
            archway=_STAIRWAY,
        ).build
    ),
    Placed(partial(storeroom.steps, way=_STAIRWAY), (_STAIRWAY.x, 0, -HALF_DEPTH)),
    Placed(storeroom.tun, (0.45, 0, -2.5)),
    Placed(storeroom.keg_stack, (2.45, 0, -2.35), -14),
    Placed(storeroom.door, (-1.3, 0, HALF_DEPTH), _NORTH),
    Placed(storeroom.shelves, (2.0, 0, HALF_DEPTH), _NORTH),
    Placed(storeroom.shelves, (HALF_WIDTH, 0, 0), _WEST),
    Placed(storeroom.keg_stack, (-3.0, 0, 0), _EAST),
    Placed(wayside.crate, (-3.3, 0, -2.8), 8),
    Placed(wayside.crate, (-3.32, 0.7, -2.85), -15, 0.8),
    Placed(stores.sack, (-3.2, 0, -2.0), scale=1.3),
    Placed(stores.sack, (-0.75, 0, -2.9), scale=1.1),
    Placed(stores.barrel, (3.3, 0, 2.2)),
    Placed(tableware.jug, (3.28, 0.92, 2.2)),
    Placed(wayside.crate, (-3.3, 0, 2.4), 25),
    Placed(hoard.candles, (-3.3, 1.26, -2.8)),
    Placed(partial(signs.placard, text="NO RATS", height=0.14), (0.5, 2.4, 0.09 - HALF_DEPTH)),
    Placed(storeroom.rat_hole, (-HALF_WIDTH, 0, 1.85), _EAST),
    Placed(storeroom.web, (-3.8, 2.9, -2.4), 25),
    Placed(storeroom.web, (3.5, 3.05, -2.6), 205, 1.1),
    Placed(storeroom.web, (-3.65, 2.75, 1.1), 40, 0.8),
    Placed(stores.ham, (1.7, 3.5, RIBS[0]), scale=1.3),
    Placed(stores.sausages, (2.4, 3.35, RIBS[0]), scale=1.2),
    Placed(stores.garlic, (-1.5, 3.52, RIBS[0]), scale=1.3),
    Placed(storeroom.straw, (-2.3, 0, -1.6)),
    Placed(storeroom.straw, (2.6, 0, -1.3)),
    Placed(storeroom.straw, (-1.9, 0, 0.6)),
    Placed(partial(plants.puddle, finish=finishes.GLASS.dyed("#46586c")), (2.0, 0, -1.85)),
    Placed(fire.wall_torch, (-_PIER, 1.75, RIBS[0]), _EAST),
    Placed(fire.wall_torch, (_PIER, 1.75, RIBS[0]), _WEST),
    Placed(lamps.lantern, (-0.3, CROWN, -0.4)),
    Placed(_cold_light, (0.5, 2.8, 2.4)),
)

_CULVERT = Archway(0, 1.3, 1.0, glowing("far slime", "#1c4424"))
_SEWER = (
    Placed(
        Vault(
            walls=STONE.dyed("#7c9494"),
            ceiling=BRICK.dyed("#6c7c78"),
            floor=STONE.dyed("#808c88"),
            dressing=DRESSED_STONE.dyed("#9cac9c"),
            damp="#90b868",
            archway=_CULVERT,
            channel=sewer.CHANNEL,
        ).build
    ),
    Placed(sewer.channel),
    Placed(partial(sewer.portcullis, way=_CULVERT), (0, 0, -HALF_DEPTH - 0.1)),
    Placed(partial(sewer.outfall, drop=1.45), (-2.65, 1.45, -HALF_DEPTH)),
    Placed(partial(plants.puddle, finish=SLIME), (-2.6, 0, -2.6), scale=1.2),
    Placed(partial(plants.puddle, finish=SLIME), (-1.55, 0.002, -2.45), 10),
    Placed(partial(sewer.outfall, drop=1.0), (HALF_WIDTH, 1.0, 0), _WEST),
    Placed(partial(plants.puddle, finish=SLIME), (3.15, 0, 0), 80),
    Placed(partial(sewer.pipework, length=7), (-3.5, 2.55, 0), _EAST),
    Placed(partial(sewer.pipework, length=7), (-3.72, 0.7, 0.01), _EAST),
    Placed(partial(sewer.pipework, length=2.3), (2.85, 1.5, 0.18 - HALF_DEPTH)),
    Placed(storeroom.door, (2.2, 0, HALF_DEPTH), _NORTH),
    Placed(partial(sewer.outfall, drop=1.0), (0, 1.0 + sewer.SLIME_LEVEL, HALF_DEPTH), _NORTH),
    Placed(sewer.ladder, (HALF_WIDTH - 0.1, 0, -2.3), _WEST),
    Placed(wayside.crate, (2.45, 0, -2.85), 20),
    Placed(storeroom.bucket, (1.7, 0, -2.6)),
    Placed(stores.barrel, (-3.1, 0, 2.2)),
    Placed(graves.bones, (-2.9, 0, -0.7), 60, 1.3),
    Placed(graves.skull, (0.3, sewer.SLIME_LEVEL - 0.06, -2.6), -15, 1.4),
    Placed(partial(signs.placard, text="NO SWIMMING", height=0.13), (0, 2.85, 0.08 - HALF_DEPTH)),
    Placed(storeroom.rat_hole, (3.3, 0, -HALF_DEPTH)),
    *(
        Placed(sewer.hanging_weed, (x, y, RIBS[0] + 0.2))
        for x, y in ((-2.4, 3.3), (1.6, 3.5), (3, 3))
    ),
    Placed(sewer.hanging_weed, (-0.6, 2.05, 0.05 - HALF_DEPTH)),
    *(
        Placed(partial(plants.toadstools, cap=GLOWCAP), (x, 0, z), 40 * x, 1.2)
        for x, z in ((-3.45, -1.8), (-1.8, -3.15), (3.35, -0.95), (3.5, 1.9))
    ),
    *(
        Placed(plants.boulder, (x, 0, z), scale=0.4)
        for x, z in ((-3.5, -3.1), (3.4, 2.6), (-3.2, 0.6))
    ),
    Placed(fire.wall_torch, (-_PIER, 1.65, RIBS[0]), _EAST),
    Placed(fire.wall_torch, (_PIER, 1.75, RIBS[0]), _WEST),
    Placed(fire.wall_torch, (_PIER, 1.75, RIBS[1]), _WEST),
    Placed(_cold_light, (0, 1.2, -2.8)),
    Placed(_cold_light, (-0.5, 2.8, 2.0)),
)

_APSE = Archway(0, 1.35, 1.85, finishes.INK)
_DAIS = (0, 0, -1.5)
_THRONE = (
    Placed(
        Vault(
            walls=STONE.dyed("#88849c"),
            ceiling=BRICK.dyed("#706c84"),
            floor=STONE.dyed("#84848c"),
            dressing=DRESSED_STONE.dyed("#aca4ac"),
            damp="#b8b8c0",
            archway=_APSE,
        ).build
    ),
    Placed(hoard.heap, (0, 0, -HALF_DEPTH)),
    Placed(hoard.throne, (0, 1.15, -2.9)),
    Placed(hoard.dais, _DAIS),
    Placed(storeroom.door, (0, 0, HALF_DEPTH), _NORTH),
    *(Placed(hoard.banner, (x, 2.7, HALF_DEPTH - 0.14), _NORTH) for x in (-2.0, 2.0)),
    Placed(partial(hoard.carpet, length=4.2), (0, 0, -0.9)),
    *(Placed(hoard.banner, (x, 3.05, 0.14 - HALF_DEPTH)) for x in (-2.3, 2.3)),
    Placed(hoard.banner, (0.14 - HALF_WIDTH, 2.3, 0), _EAST),
    Placed(hoard.banner, (HALF_WIDTH - 0.14, 2.3, 0), _WEST),
    Placed(storeroom.cheese, (-3.25, 0, -0.5), 70),
    Placed(storeroom.cheese, (-3.3, 0.4, -0.45), 40, 0.7),
    Placed(hoard.candles, (-3.4, 0.68, -0.55)),
    Placed(wayside.crate, (3.35, 0, -0.6), 15),
    Placed(hoard.candles, (3.3, 0.7, -0.6)),
    Placed(stores.sack, (3.5, 0, -2.8), scale=1.4),
    Placed(stores.barrel, (-3.5, 0, -2.9)),
    Placed(storeroom.cheese, (3.3, 0, 2.1), -80, 0.9),
    Placed(graves.bones, (-2.7, 0, 0.8), 50, 1.2),
    Placed(storeroom.rat_hole, (-HALF_WIDTH, 0, 0.6), _EAST),
    Placed(storeroom.rat_hole, (HALF_WIDTH, 0, 0.5), _WEST),
    Placed(storeroom.web, (3.5, 3.0, -2.0), 215, 0.8),
    *(
        Placed(hoard.coins, (x, 0, z))
        for x, z in ((-1.3, -1.5), (1.1, -0.7), (-2.3, -0.8), (2.7, -1))
    ),
    Placed(storeroom.straw, (2.4, 0, 1.2)),
    *(Placed(fire.brazier, (x, 0, -1.75)) for x in (-2.75, 2.75)),
    Placed(fire.wall_torch, (-_PIER, 1.75, RIBS[1]), _EAST),
    Placed(_cold_light, (0.4, 2.9, 1.6)),
)
_COURT = replace(
    _BLOCKING,
    enemies=(
        (_DAIS[0], hoard.DAIS_HEIGHT, _DAIS[2]),
        (1.4, 0, -0.4),
        (-1.2, 0, -0.6),
        (1.8, 0, -1.25),
        (2.1, 0, 0.2),
    ),
    focus=(0.1, 1.35, -1.0),
)

CELLARS = {
    "cellar_store": Stage(_STORE, _BLOCKING, _OCCLUSION_REACH, _ROAMING),
    "cellar_sewer": Stage(_SEWER, _BLOCKING, _OCCLUSION_REACH, _ROAMING),
    "cellar_throne": Stage(_THRONE, _COURT, _OCCLUSION_REACH, _ROAMING),
}
