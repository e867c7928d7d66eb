"""The patrons, one for each sheet in `people/`, and the player's own arms."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.cast import patron, player

_SHEETS = Path(__file__).parent / "people"


def jobs() -> dict[str, Callable[[Path], None]]:
    patrons = {sheet.stem: partial(patron.write, sheet) for sheet in sorted(_SHEETS.glob("*.toml"))}
    return {**patrons, "arms": player.write}
