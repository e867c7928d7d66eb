"""The plans of the three roads. The party comes from the left, and the camera looks towards -Z."""

from functools import partial

from art.places import finishes, stores
from art.places.kit import Kit
from art.stages import fire, graves, plants, riverside, trees, wayside
from art.stages.land import WATER_LEVEL, Land
from art.stages.palette import FOLIAGE, GLOWCAP, NEEDLES
from art.stages.sky import Sky
from art.stages.stage import Blocking, Placed, Stage

_OCCLUSION_REACH = 1.6
_BLOCKING = Blocking(
    party=((-2.0, 0, 0.9), (-2.5, 0, -1.2), (-3.7, 0, 1.9), (-4.4, 0, -0.3)),
    enemies=(
        (2.0, 0, 0.3),
        (2.5, 0, -1.8),
        (2.7, 0, 2.1),
        (4.0, 0, -0.7),
        (4.4, 0, 1.3),
        (5.3, 0, -2.2),
    ),
    camera=(0, 2.9, 10),
    focus=(0, 1.3, 0),
)
_ROAMING = ((-7, 0.6, -3), (7, 7, 11))
_PUDDLE = partial(plants.puddle, finish=finishes.GLASS.dyed("#8c88a8"))
_AUTUMN, _GOLD = FOLIAGE.dyed("#d0803c"), FOLIAGE.dyed("#b8a840")


def _sun(kit: Kit) -> None:
    """Higher and further round than the one in the sky, so that faces are lit."""
    kit.at(-24, 17, 17).mark("light", "sun")


def _forest() -> Stage:
    land = Land(
        roads=[
            ((-34, 5), (-20, 1), (-9, 0.4), (0, 0.2), (8, -0.6), (14, -5), (17, -16), (22, -27))
        ],
        grass=("#5c8c48", "#94a850"),
    )
    sky = Sky(
        gradient=("#ffd080", "#f8a060", "#d87478", "#8c5c94", "#4c4880", "#2c3468"),
        hills=("#b06c80", "#7c5478", "#403c5c"),
        cloud=("#b0647c", "#ffbc84"),
        disc="#ffe8a8",
        disc_at=(6, 8.5),
        disc_size=5.5,
        stars=0,
    )
    scenery = [
        Placed(sky.build),
        Placed(land.build),
        Placed(_sun),
        *(tree for tree in land.strewn(trees.fir, 60, 7, 21, 1) if not -7 < tree.at[0] < 2),
        *(land.on(trees.fir, x, z, scale=0.7) for x, z in ((-7, -24), (-1, -27), (1.5, -22))),
        land.on(trees.oak, -8.2, -5.2, scale=1.25),
        land.on(partial(trees.oak, leaves=_AUTUMN), 6.6, -7.2, scale=1.15),
        land.on(partial(trees.oak, leaves=_GOLD), -7.5, -12.5),
        land.on(trees.fir, -9.5, 8),
        land.on(trees.fir, 10, 9.5),
        land.on(trees.oak, 11.5, 4.4, scale=1.2),
        land.on(partial(trees.oak, leaves=_AUTUMN), -14, -3.5, scale=1.1),
        land.on(wayside.tent, 3.0, -7.3, -28),
        land.on(fire.campfire, 0.4, -5.4),
        land.on(plants.log, -1.0, -6.6, 35),
        land.on(wayside.crate, 4.9, -5.0, 20),
        land.on(stores.barrel, 5.8, -4.7),
        land.on(wayside.wrecked_cart, -4.9, -5.6, 10),
        land.on(partial(wayside.signpost, ways=("ALE", "BANDITS")), 7.4, -4.1, -20),
        land.on(fire.lamp_post, -6.6, -3.2),
        land.on(wayside.fence, -10.5, -2.8, 4),
        land.on(plants.log, 5.0, 4.6, -20),
        land.on(plants.boulder, -4.6, 4.7),
        land.on(plants.toadstools, -3.6, 4.3),
        land.on(plants.toadstools, 3.4, 4.2),
        land.on(plants.toadstools, -2.4, -4.2, scale=1.5),
        land.on(plants.fern, -5.4, 4.1),
        land.on(plants.fern, 6.2, 3.8),
        *land.strewn(plants.bush, 14, 4, 11, 2),
        *land.strewn(plants.boulder, 12, 2, 10, 3),
        *land.strewn(plants.fern, 12, 1.5, 6, 4),
        *land.strewn(plants.flowers, 26, 0, 3, 5),
        *land.strewn(plants.tuft, 90, 0, 5, 6),
        *land.foreground(plants.tuft, 80, 1),
        *land.foreground(plants.fern, 7, 2),
        *land.foreground(plants.fallen_leaves, 8, 3),
        *(Placed(plants.fallen_leaves, (x, 0, x % 3.4 - 2)) for x in range(-8, 10, 2)),
    ]
    return Stage(scenery, _BLOCKING, _OCCLUSION_REACH, _ROAMING)


def _bridge() -> Stage:
    land = Land(
        roads=[
            ((34, 8), (14, 2), (0, 0.2), (-8.5, -0.6), (-12.2, -6), (-10, -11.7), (-4.5, -12.5)),
            ((5.5, -12.5), (12, -13.5), (20, -19), (26, -23)),
        ],
        grass=("#689450", "#a8b05c"),
        dirt="#c0a47c",
        river=((36, -3), (18, -5.5), (8, -7.2), (1.8, -8.2), (0, -13), (-1, -22), (-7, -36)),
    )
    sky = Sky(
        gradient=("#ffe0a0", "#ffb488", "#e48c9c", "#9478b4", "#5460a0", "#30407c"),
        hills=("#b488ac", "#80709c", "#485078"),
        cloud=("#c880a0", "#ffd0a0"),
        disc="#fff0c0",
        disc_at=(9, 9),
        disc_size=4.5,
        stars=14,
    )
    banks = (
        (-2.2, -6.3),
        (-0.6, -5.2),
        (2.6, -4.9),
        (3.4, -4.7),
        (8.5, -4.1),
        (4.3, -10.4),
        (9, -10),
    )
    scenery = [
        Placed(sky.build),
        Placed(land.build),
        Placed(_sun),
        Placed(riverside.bridge, (0.2, 0, -12.5)),
        Placed(riverside.rowing_boat, (5.2, WATER_LEVEL, -7.9), 15),
        land.on(riverside.toll_house, -6.9, -7.0, 28),
        land.on(riverside.windmill, 10.5, -23, -20),
        land.on(partial(trees.oak, leaves=_GOLD), 11.5, -2.1, scale=1.15),
        land.on(trees.oak, -16, -10, scale=1.2),
        land.on(trees.oak, -9, -18),
        land.on(partial(trees.oak, leaves=_AUTUMN), 15.5, -10.3),
        land.on(trees.oak, -13, 4.5, scale=1.2),
        land.on(partial(trees.oak, leaves=_AUTUMN), 14, 10.5),
        *(tree for tree in land.strewn(trees.fir, 26, 9, 22, 7) if abs(tree.at[0]) > 15),
        land.on(trees.fir, 4.6, -21),
        land.on(partial(wayside.fence, length=7), -8.5, 7, 70),
        land.on(fire.lamp_post, 6.9, -3.5, 180),
        land.on(fire.brazier, -4.0, -4.6),
        land.on(stores.barrel, -7.6, -4.4),
        land.on(wayside.crate, -4.3, -6.3, 15),
        land.on(wayside.fence, 6.6, 4.7, -8),
        land.on(plants.boulder, -4.8, 4.6),
        land.on(plants.bush, -6.4, 4.4),
        *(land.on(plants.reeds, x + step, z - step / 2) for x, z in banks for step in (0, 0.4)),
        *(land.on(plants.boulder, x - 0.7, z - 0.3, scale=0.7) for x, z in banks),
        *land.strewn(plants.bush, 9, 4, 14, 8),
        *land.strewn(plants.flowers, 34, 0, 3, 9),
        *land.strewn(plants.tuft, 70, 0, 5, 10),
        *land.foreground(plants.tuft, 80, 4),
        *land.foreground(plants.flowers, 22, 5),
        *land.foreground(plants.pebble, 14, 6),
        Placed(_PUDDLE, (-0.4, 0, 1.5), scale=1.3),
        Placed(_PUDDLE, (6.5, 0, -0.2)),
    ]
    return Stage(scenery, _BLOCKING, _OCCLUSION_REACH, _ROAMING)


def _graveyard() -> Stage:
    land = Land(
        roads=[((-34, -6), (-20, -1), (-9, 0.4), (0, 0.2), (9, 0.4), (20, 2), (34, 1))],
        grass=("#4c7460", "#849068"),
        dirt="#9c9080",
    )
    sky = Sky(
        gradient=("#e89878", "#a46888", "#605088", "#383c74", "#242c58", "#182044"),
        hills=("#6c5484", "#484470", "#282c4c"),
        cloud=("#40406c", "#9490bc"),
        disc="#d0dcd8",
        disc_at=(13, 11),
        disc_size=7.5,
        stars=60,
        craters=True,
    )
    epitaphs = {
        (-5.2, -4.6): ("TOLD", "YOU"),
        (-3.3, -5.0): ("RIP",),
        (3.9, -4.9): ("BACK", "SOON"),
        (7.4, -4.2): ("OWED", "ME"),
    }
    plots = [
        (x + z % 1.3, z) for x in (-11, -8.6, -6.2, -3.8, 6.4, 8.8, 11.2) for z in (-7.6, -10.4)
    ]
    dark_fir = partial(trees.fir, needles=NEEDLES.dyed("#345458"))
    scenery = [
        Placed(sky.build),
        Placed(land.build),
        Placed(_sun),
        land.on(graves.crypt, 2.2, -11.5, -12),
        *(tree for tree in land.strewn(dark_fir, 30, 11, 22, 11) if not -12 < tree.at[0] < 0),
        land.on(trees.dead_tree, -7.6, -5.6, scale=1.3),
        land.on(trees.dead_tree, 9.3, -5.8, scale=1.2),
        land.on(trees.dead_tree, -4.5, -16, scale=1.2),
        land.on(trees.dead_tree, 12.5, 6),
        land.on(trees.dead_tree, -14, -4.6),
        *(land.on(graves.railing, x, -13.2) for x in (-11.6, -7.1, -2.6, 7.2, 11.7)),
        *(land.on(graves.gatepost, x, -13.2) for x in (-9.35, -4.85, 9.45)),
        *(land.on(graves.railing, x, -3.1) for x in (-11.2, 11.2)),
        *(land.on(graves.gatepost, x, -3.1) for x in (-8.8, 8.8)),
        *(land.on(partial(graves.headstone, epitaph=text), *at) for at, text in epitaphs.items()),
        *(
            land.on(graves.headstone if index % 3 else graves.cross, x, z, 17 * (index % 3 - 1))
            for index, (x, z) in enumerate(plots)
        ),
        land.on(graves.cross, 5.7, -5.4, -10, 1.2),
        land.on(graves.open_grave, -0.7, -5.6, 12),
        land.on(graves.cross, -6.0, 4.2, 160),
        *(
            land.on(graves.headstone, x, z, -8 * x)
            for x, z in ((7.4, 4.2), (8.2, 6.8), (6.8, 9), (-8.4, 5.6), (-7.2, 8.4))
        ),
        land.on(trees.dead_tree, -11, 8),
        land.on(fire.lamp_post, -6.9, -3.0),
        land.on(fire.brazier, 4.6, -8.0),
        land.on(graves.pumpkin, 2.4, -4.3, -12),
        land.on(graves.pumpkin, -4.2, -4.0, 20, 0.75),
        land.on(graves.pumpkin, 4.6, 4.0, -30),
        land.on(graves.bones, -3.4, 3.9, 20, 1.2),
        land.on(graves.bones, 1.0, -3.9, 0, 1.3),
        *land.strewn(partial(plants.toadstools, cap=GLOWCAP), 7, 0.6, 5, 12),
        *land.strewn(plants.boulder, 8, 3, 12, 13),
        *land.strewn(plants.bramble, 18, 0.6, 6, 14),
        *land.strewn(partial(plants.tuft, finish=land.blades, height=0.36), 120, 0, 6, 15),
        *land.foreground(partial(plants.tuft, finish=land.blades), 90, 7),
        *land.foreground(plants.bramble, 7, 8),
        *land.foreground(plants.pebble, 20, 9),
        *land.foreground(partial(plants.toadstools, cap=GLOWCAP), 3, 10),
        Placed(_PUDDLE, (0.3, 0, 1.4), scale=1.3),
    ]
    return Stage(scenery, _BLOCKING, _OCCLUSION_REACH, _ROAMING)


ROADS = {"road_forest": _forest(), "road_bridge": _bridge(), "road_graveyard": _graveyard()}
