"""Where the turn-based fights happen: roads, cellars, and the tiles of the skirmish map."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.stages import cellars, hexes, roads


def jobs() -> dict[str, Callable[[Path], None]]:
    stages = roads.ROADS | cellars.CELLARS
    return {
        **{name: partial(stage.write, name) for name, stage in stages.items()},
        **{build.__name__: partial(hexes.write, build) for build in hexes.MODELS},
    }
