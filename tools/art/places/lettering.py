"""A sign painter's capitals."""

import numpy as np

from art.places.finishes import Finish
from art.places.kit import Kit
from art.places.shapes import ribbon, spaced

# Each word is a stroke and each pair of digits a point, on a grid 4 wide and 6 high.
_STROKES = {
    " ": "",
    "A": "002640 1232",
    "B": "0006 0636453313 3342413000",
    "C": "4536160501103041",
    "D": "0006 062644422000",
    "E": "46060040 0333",
    "F": "460600 0333",
    "G": "45361605011030414323",
    "H": "0006 4046 0343",
    "I": "2026 1636 1030",
    "K": "0006 4602 1340",
    "L": "060040",
    "M": "0006224640",
    "N": "00064046",
    "O": "20304145361605011020",
    "P": "0006 063645443303",
    "R": "0006 063645443303 2340",
    "S": "453616050413334241301001",
    "T": "2026 0646",
    "U": "060110304146",
    "V": "062046",
    "W": "0610243046",
    "Y": "062346 2320",
}
_GRID_HEIGHT = 6
_ADVANCE = 5.9
_WEIGHT = 1.15


def write(kit: Kit, finish: Finish, text: str, height: float) -> None:
    """One line of text, centred on the origin."""
    cell = height / _GRID_HEIGHT
    for index, letter in enumerate(text):
        x = (index - (len(text) - 1) / 2) * _ADVANCE * cell
        spot = kit.at(x, kit.jitter(0.25 * cell), roll=kit.jitter(4), scale=cell)
        for stroke in _STROKES[letter].split():
            points = np.array([int(digit) for digit in stroke]).reshape(-1, 2) - (2, 3)
            spot.add(finish, ribbon(points, _WEIGHT))


def scribble(kit: Kit, finish: Finish, width: float, lines: int) -> None:
    """Lines of handwriting too small to read, running down from the origin."""
    for line in range(lines):
        xs = spaced(-width / 2, width * kit.rng.uniform(0.15, 0.5), 0.04)
        ys = -0.035 * line + kit.rng.uniform(-0.005, 0.005, len(xs))
        kit.add(finish, ribbon(np.column_stack([xs, ys]), 0.007))
