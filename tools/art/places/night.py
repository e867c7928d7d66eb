"""The night outside: cut-out scenery that glows by itself, beyond the porch and in the windows."""

import itertools

import numpy as np

from art.mesh import Mesh, join, lathe, sheet
from art.places import finishes
from art.places.carpentry import beam, block
from art.places.finishes import FAR_SILHOUETTE, MOONLIGHT, NEAR_SILHOUETTE, SKY, TIMBER
from art.places.kit import Kit
from art.places.shapes import arc, lifted, oval, panel, patch, rectangle, ribbon, star

_SKY_RADIUS = 9.0
_GROUND = -0.6
_PANE_WIDTH, _PANE_HEIGHT = 1.0, 1.2


def landscape(kit: Kit) -> None:
    """Half a dome of sky over hills, firs and cottages, seen by looking towards -Z."""
    elevations = (-5, 15, 21, 28, 37, 90)
    for finish, (low, high) in zip(SKY, itertools.pairwise(elevations), strict=True):
        band = lathe(arc(_SKY_RADIUS, low, high, 3), 20).flipped()
        kit.add(finish, band.keeping(band.positions[band.faces, 2].min(axis=1) < 0))
    kit.facing_up(_GROUND).add(NEAR_SILHOUETTE, patch(arc(_SKY_RADIUS + 0.5, -20, 200, 9)))

    bearings = np.linspace(180, 0, 31)
    ridge = 1.75 + 0.4 * np.sin(bearings / 11) + 0.2 * np.sin(bearings / 4.3)
    x, y = arc(8, 180, 0, len(bearings)).T
    hills = [np.column_stack([x, np.full_like(x, _GROUND), -y]), np.column_stack([x, ridge, -y])]
    kit.add(FAR_SILHOUETTE, sheet(hills))

    for bearing in (-80, -66, -55, -43, -36, -29, 3, 9, 28, 36, 47, 58, 72, 83):
        tree = kit.at(turn=bearing).at(0, _GROUND, -kit.rng.uniform(5.8, 6.6))
        tree.add(NEAR_SILHOUETTE, _fir(kit.rng.uniform(2.4, 3.8)))
    for bearing in (-15, 18):
        _cottage(kit.at(turn=bearing).at(0, _GROUND, -7))
    kit.at(turn=-8, pitch=21).at(z=-8.5).add(MOONLIGHT, patch(oval(1.2, 1.2, 20)))
    for _ in range(40):
        direction = kit.at(turn=kit.jitter(75), pitch=kit.rng.uniform(17, 42))
        size = kit.rng.uniform(0.03, 0.07)
        direction.at(z=-8.6).add(MOONLIGHT, panel((-size / 2, size / 2), (0, size)).turned(z=45))


def window(kit: Kit) -> None:
    """A leaded window with curtains. The origin is the middle of its sill."""
    half = _PANE_WIDTH / 2
    bands = itertools.pairwise(np.array([0, 0.42, 0.58, 0.74, 0.88, 1]) * _PANE_HEIGHT)
    for finish, ys in zip(SKY, bands, strict=True):
        kit.at(z=0.004).add(finish, panel((-half, half), ys))
    for x in (-0.33, -0.1, 0.28):
        fir = _fir(kit.rng.uniform(0.35, 0.65))
        kit.at(x + kit.jitter(0.05), 0, 0.006).add(FAR_SILHOUETTE, fir)
    for x in np.linspace(-0.36, 0.36, 4):
        twinkle = kit.at(x, kit.rng.uniform(0.7, 1.1), 0.006)
        twinkle.add(MOONLIGHT, patch(star(kit.rng.uniform(0.014, 0.028), 0.006, 4)))
    for offset, slope in itertools.product(np.linspace(-0.6, 1.8, 7), (-1.2, 1.2)):
        ys = np.clip(offset + slope * np.array([-half, half]), 0, _PANE_HEIGHT)
        if np.ptp(ys) > 0.1:
            lead = ribbon(np.column_stack([(ys - offset) / slope, ys]), 0.014)
            kit.at(z=0.009).add(finishes.INK, lead)

    for x, width in ((-half - 0.04, 0.12), (0, 0.05), (half + 0.04, 0.12)):
        beam(kit, TIMBER, (x, 0, 0.02), (x, _PANE_HEIGHT, 0.02), width, width)
    top = _PANE_HEIGHT + 0.05
    beam(kit, TIMBER, (-0.76, top, 0.06), (0.76, top, 0.06), 0.17, 0.26, bow=(0, 0.04, 0))
    block(kit, finishes.OAK, (0, -0.03, 0.05), (1.36, 0.08, 0.26), 0.02)
    for side in (-1, 1):
        kit.add(finishes.RED_CLOTH, _curtain().scaled((side, 1, 1)))
        tie = lathe([(0.075, 0), (0.07, 0.04)], 6).moved((side * 0.62, 0.4, 0.11))
        kit.add(finishes.GOLD_CLOTH, tie)


def _curtain() -> Mesh:
    """The right-hand one, gathered by a tie."""
    across = np.linspace(0, 1, 7)
    folds = 0.125 + 0.028 * np.cos(6 * np.pi * across + np.pi)
    hang = (
        (0.02, 0.52, 0.72),
        (0.42, 0.57, 0.67),
        (0.62, 0.45, 0.7),
        (0.9, 0.34, 0.71),
        (1.22, 0.29, 0.7),
    )
    rows = [
        np.column_stack([left + across * (right - left), np.full_like(across, y), folds])
        for y, left, right in hang
    ]
    return sheet(rows)


def _fir(height: float) -> Mesh:
    tiers = ((0.0, 0.26, 0.55), (0.3, 0.2, 0.8), (0.58, 0.13, 1.0))
    return join(
        Mesh.of(lifted([(-half, foot), (half, foot), (0, tip)]), [(0, 1, 2)])
        for foot, half, tip in tiers
    ).scaled(height)


def _cottage(kit: Kit) -> None:
    kit.add(
        NEAR_SILHOUETTE,
        panel((-0.7, 0.7), (0, 1.8)),
        patch([(-0.95, 1.7), (0.95, 1.75), (0.08, 2.75)]),
        panel((0.4, 0.6), (2, 2.7)),
    )
    for x, y in ((-0.3, 1.5), (0.3, 1.5), (0.05, 2.1)):
        kit.at(x, y, 0.02).add(finishes.LANTERN_PANE, patch(rectangle(0.13, 0.18)))
