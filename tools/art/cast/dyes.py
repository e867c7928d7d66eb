"""Decides which parts take which dye, by which copies of one person differ in a crowd."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from art.cast.parts import Dye, Part
from art.cast.sheet import Garment, Sheet
from art.mesh import Floats, linear

_SAME_BOLT = 0.02  # colours whose shares of red, green and blue differ by less are one cloth
_LEGS = ("thigh", "shin", "foot")


def dyed(parts: Sequence[Part], sheet: Sheet) -> list[Part]:
    """What is cut from the same cloth as the main garment, such as its tail, is dyed with it."""
    main = max(sheet.garments, key=_prominence)
    trimmings = [main.trim, main.sleeves.cuff if main.sleeves else None]
    bolts = np.array([_hue(linear(colour)) for colour in _colours(main) + trimmings if colour])

    def dye(part: Part) -> Dye:
        if part.substance == "hair":
            return Dye.HAIR
        hue = np.median(_hue(part.mesh.colours), axis=0)
        matches = np.abs(bolts - hue).max(axis=1).min() < _SAME_BOLT
        on_legs = any(segment.startswith(_LEGS) for segment in np.unique(part.segments))
        if part.substance == main.substance != "metal" and matches and not on_legs:
            return Dye.MAIN
        return Dye.OTHER if part.substance == "cloth" else Dye.NONE

    return [replace(part, dye=dye(part)) for part in parts]


def _colours(garment: Garment) -> list[str | None]:
    return [garment.colour, garment.stripes.colour if garment.stripes else None]


def _prominence(garment: Garment) -> tuple[bool, float]:
    """Cloth comes first, and then size and strong colour, since white has no hue to turn."""
    chroma = max(np.ptp(np.sqrt(linear(colour))) for colour in _colours(garment) if colour)
    return garment.substance == "cloth", garment.triangles * float(chroma) ** 3


def _hue(colours: Floats) -> Floats:
    """What is left of a colour whatever its shading."""
    return np.asarray(colours / np.maximum(colours.sum(axis=-1, keepdims=True), 1e-9))
