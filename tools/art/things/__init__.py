"""Props, which are thrown and broken, and gear, which is held."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.things import (
    blades,
    bottle,
    casting,
    crockery,
    food,
    furniture,
    hafted,
    ranged,
    shields,
    trinkets,
)
from art.things.thing import Thing

_PROPS: dict[str, Callable[[], Thing]] = {
    "bottle": bottle.bottle,
    "wine": bottle.wine,
    "spirits": bottle.spirits,
    "mug": crockery.mug,
    "plate": crockery.plate,
    "stool": furniture.stool,
    "chair": furniture.chair,
    "table": furniture.table,
    "loaf": food.loaf,
    "drumstick": food.drumstick,
    "die": trinkets.die,
    "dart": trinkets.dart,
    "potion": trinkets.potion,
    "crystal": trinkets.crystal,
}
_ARMOURY = blades.BLADES | hafted.HAFTED | ranged.RANGED | casting.CASTING | shields.SHIELDS
_GEAR: dict[str, Callable[[], Thing]] = {
    "bottle_neck": bottle.broken_neck,
    "stool_leg": furniture.stool_leg,
    **{name: partial(Thing.of, parts) for name, parts in _ARMOURY.items()},
}


def jobs() -> dict[str, Callable[[Path], None]]:
    return {
        name: partial(_write, build, f"models/{folder}/{name}.glb")
        for folder, builders in (("props", _PROPS), ("gear", _GEAR))
        for name, build in builders.items()
    }


def _write(build: Callable[[], Thing], file: str, assets: Path) -> None:
    build().write(assets / file)
