"""High-backed benches, deep enough for the broadest patron."""

from collections.abc import Sequence

import numpy as np

from art.mesh import sheet
from art.places import finishes
from art.places.carpentry import beam, board, uneven
from art.places.finishes import JOINTED_OAK, MAHOGANY, Finish
from art.places.kit import Kit
from art.places.shapes import slab, spaced

_SEAT_HEIGHT = 0.45
_SITTER_WIDTH = 1.02
_DEPTH, _RUMP = 0.72, 0.54  # from the back of the back
_BACK_HEIGHT, _BOARD = 1.25, 0.06
_BACK = finishes.PANELLING.dyed("#96503a")
_CUSHIONS = (finishes.GOLD_CLOTH, finishes.BLUE_CLOTH, finishes.GREEN_CLOTH)
_CUSHION_GRID = (-1, -0.7, 0, 0.7, 1)
_WING = ((0, 0), (0.3, 0), (0.3, 0.95), (0.2, 1.24), (0, 1.36))  # (z, y) of each end's upper part
_ARM = ((0, 0), (_DEPTH, 0), (_DEPTH, 0.56), (_DEPTH - 0.1, 0.67), (0, 0.67))


def settle(kit: Kit, sitters: Sequence[str]) -> None:
    """It has a spot of each kind in `sitters`. The origin is on the floor behind its middle."""
    half = _SITTER_WIDTH * len(sitters) / 2
    _back(kit, half)
    _seat(kit, half)
    cloths = kit.rng.permutation(len(_CUSHIONS))
    for x in (-half, half):
        end = kit.at(x, turn=-90)
        for outline, thickness in ((_WING, _BOARD), (_ARM, _BOARD + 0.02)):
            end.at(z=-thickness / 2).add(MAHOGANY, slab(outline, thickness, 0.015))
    for index, spot in enumerate(sitters):
        place = kit.at((index + 0.5) * _SITTER_WIDTH - half, _SEAT_HEIGHT)
        _cushion(place.at(0, 0.15, 0.14, pitch=-20, roll=kit.jitter(7)), _CUSHIONS[cloths[index]])
        place.at(z=_RUMP).mark("spot", spot)


def _cushion(kit: Kit, cloth: Finish) -> None:
    """Plump, with pinched corners."""
    across, up = np.meshgrid(_CUSHION_GRID, _CUSHION_GRID)
    bulge = np.sqrt((1 - across**2) * (1 - up**2))
    x, y = 0.29 * across * (1 + 0.12 * up**2), 0.15 * up * (1 + 0.2 * across**2)
    face = sheet(np.stack([x, y, 0.1 * bulge], axis=-1))
    kit.add(cloth, face, face.turned(y=180))


def _back(kit: Kit, half: float) -> None:
    for face in (kit.at(z=_BOARD), kit.at(turn=180)):
        for left, right in uneven(kit, -half, half, 0.3):
            board(face, _BACK, left, right, spaced(0, _BACK_HEIGHT, 0.6))
    start, end = ((x, _BACK_HEIGHT - 0.04, _BOARD / 2) for x in (-half, half))
    beam(kit, MAHOGANY, start, end, 0.16, _BOARD + 0.04, bow=(0, 0.05, 0))
    kit.collider((-half, 0, 0), (half, _BACK_HEIGHT, _BOARD))


def _seat(kit: Kit, half: float) -> None:
    y = _SEAT_HEIGHT - _BOARD / 2
    for near, far in uneven(kit, _BOARD, _DEPTH, 0.33):
        z = (near + far) / 2
        beam(kit, JOINTED_OAK, (-half, y, z), (half, y, z), _BOARD, far - near + 0.004)
    for left, right in uneven(kit, -half, half, 0.3):
        board(kit.at(z=_DEPTH - 0.02), _BACK, left, right, np.array([0, y]))
    kit.collider((-half, 0, 0), (half, _SEAT_HEIGHT, _DEPTH))
