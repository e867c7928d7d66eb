"""The taproom, and the workbench that every other place and thing is built on."""

from collections.abc import Callable
from pathlib import Path

from art.places import taproom


def jobs() -> dict[str, Callable[[Path], None]]:
    return {"taproom": taproom.write}
