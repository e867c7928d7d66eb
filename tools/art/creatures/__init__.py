"""The beasts of the road and the cellar, one for each sheet in `sheets/`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from art.creatures import creature

_SHEETS = Path(__file__).parent / "sheets"


def jobs() -> dict[str, Callable[[Path], None]]:
    return {sheet.stem: partial(creature.write, sheet) for sheet in sorted(_SHEETS.glob("*.toml"))}
