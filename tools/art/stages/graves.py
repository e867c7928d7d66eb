"""The furniture of a graveyard."""

import numpy as np

from art.mesh import ellipsoid, join, lathe, tube
from art.places import finishes, lettering
from art.places.carpentry import beam, block, uneven
from art.places.finishes import GLAZE, INK, IRON, MORTAR, ORGANIC, STONE
from art.places.kit import Kit
from art.places.masonry import course
from art.places.shapes import arc, oval, panel, patch, slab, spaced
from art.stages.palette import BONE, MUD, WEATHERED

_MARBLE = finishes.DRESSED_STONE.dyed("#b0b4bc")
_HAUNTING = tuple(  # from the edge of the crypt's door to its middle
    finishes.glowing(f"haunting {colour}", colour)
    for colour in ("#206454", "#309070", "#50c090", "#8cf0b8")
)
_GRAVE_DIRT = MUD.dyed("#6c6054")
_SLATE = STONE.dyed("#646c84")


def headstone(kit: Kit, epitaph: tuple[str, ...] = ()) -> None:
    """It leans over a mound, which lies towards +Z."""
    stone = kit.at(pitch=kit.jitter(9), roll=kit.jitter(8))
    outline = [(-0.38, -0.2), (0.38, -0.2), *arc(0.42, 0, 180, 7) + np.array([0, 0.72])]
    face = slab(outline, 0.18, 0.035)
    mossy = np.clip(face.positions[:, 1:2], 0, 0.7) * (0.6, 0.35, 0.8) + (0.58, 0.75, 0.44)
    stone.add(_MARBLE, face.painted(mossy))
    for line, text in enumerate(epitaph):
        lettering.write(stone.at(0, 0.8 - 0.22 * line, 0.186), INK, text, 0.13)
    if not epitaph:
        lettering.scribble(stone.at(0, 0.8, 0.186, scale=3.2), _SLATE, 0.15, 3)
    _mound(kit)


def cross(kit: Kit) -> None:
    block(kit, _MARBLE, (0, 0.08, 0), (0.6, 0.36, 0.45), 0.05)
    shaft = kit.at(pitch=kit.jitter(7), roll=kit.jitter(10))
    block(shaft, _MARBLE, (0, 0.85, 0), (0.21, 1.4, 0.17), 0.03)
    block(shaft, _MARBLE, (0, 1.12, 0), (0.8, 0.21, 0.16), 0.03)
    _mound(kit)


def open_grave(kit: Kit) -> None:
    """Its tenant has gone for a walk, and the sexton for a drink."""
    _mound(kit.at(-1.1, 0, -1.2, scale=1.5))
    shovel = kit.at(-1.1, 0.3, 0.1, roll=14)
    shovel.add(WEATHERED, tube([(0, 0.2, 0), (0, 1.3, 0)], 0.028, 5))
    shovel.add(WEATHERED, tube([(-0.11, 1.3, 0), (0.11, 1.3, 0)], 0.028, 5))
    spade = [(0, -0.15), (0.15, 0), (0.15, 0.3), (-0.15, 0.3), (-0.15, 0)]
    shovel.add(finishes.PEWTER, slab(spade, 0.03, 0.015))
    right = np.array([(0.22, -0.95), (0.42, 0.45), (0.26, 0.95)])
    outline = np.vstack([right, right[::-1] * (-1, 1)])
    coffin = kit.at(0, 0.62, 0, pitch=-38, roll=-6)
    coffin.add(finishes.MAHOGANY, slab(outline, 0.34, 0.02))
    coffin.at(z=0.345).add(finishes.PAINT.dyed("#4c2450"), patch(0.86 * outline))
    lid = kit.at(0.95, 0.12, 0.5, turn=-25, pitch=-82)
    lid.add(finishes.MAHOGANY, slab(outline, 0.07, 0.03))
    block(lid, finishes.BRASS, (0, 0.2, 0.07), (0.07, 0.7, 0.03), 0.01)
    block(lid, finishes.BRASS, (0, 0.35, 0.07), (0.36, 0.07, 0.03), 0.01)
    block(kit, _MARBLE, (0, 0.3, -0.6), (1.0, 0.9, 0.4), 0.06)


def crypt(kit: Kit) -> None:
    half, height = 1.9, 3.0
    for turn in (0, 90, 270):
        wall = kit.at(turn=turn).at(z=half)
        wall.add(MORTAR, panel((-half, half), (-1, height)))
        for ys in uneven(kit, -0.4, height, 0.5):
            course(wall, STONE.dyed("#9498a4"), (-half, half), ys, 0.95, 0.05)
    front = kit.at(z=half)
    for step in range(3):
        size = (4.4 - 0.2 * step, 0.6, 3.0 - 0.7 * step)
        block(front, _MARBLE, (0, 0.16 * step - 0.18, 0), size, 0.04)
    doorway = np.vstack([(-0.65, 0.4), (0.65, 0.4), arc(0.65, 0, 180, 8) + np.array([0, 1.85])])
    front.add(_MARBLE, slab((doorway - (0, 1.2)) * 1.28 + (0, 1.2), 0.14, 0.04))
    for depth, glow in enumerate(_HAUNTING):
        nested = (doorway - (0, 0.4)) * (1 - 0.17 * depth) + (0, 0.4)
        front.at(z=0.15 + 0.005 * depth).add(glow, patch(nested))
    railing(front.at(-0.6, 0.4, 0.2, turn=-28).at(x=0.55).at(scale=1.1), 1.0)
    column = [(0.3, 0.4), (0.3, 0.58), (0.21, 0.66), (0.17, 2.7), (0.3, 2.85), (0.3, height)]
    front.add(_MARBLE, *(lathe(column, 8).moved((x, 0, 0.55)) for x in (-1.55, 1.55)))
    block(kit, _MARBLE, (0, height + 0.15, 0.4), (4.3, 0.34, 5.0), 0.05)
    gable = [(-2.05, height + 0.3), (2.05, height + 0.3), (0, height + 1.4)]
    kit.at(z=-half).add(_MARBLE, slab(gable, 4.6, 0.05))
    for side in (-1, 1):
        for near, far in uneven(kit, -2.2, 3.0, 1.0):
            z = (near + far) / 2
            beam(
                kit, _SLATE, (2.4 * side, height + 0.25, z), (0, height + 1.52, z), 0.18, far - near
            )
    skull(front.at(0, height + 0.48, 0.85, scale=2.4))
    front.at(0, 1.6, 1.4).mark("light", "moon")


def railing(kit: Kit, length: float = 4.0) -> None:
    """Spiked iron bars along X, none of them upright."""
    bar = lathe([(0.022, -0.3), (0.022, 1.3), (0.06, 1.34), (0, 1.56)], 3)
    xs = spaced(-length / 2, length / 2, 0.3)
    kit.add(IRON, join(bar.turned(z=kit.jitter(4)).moved((x, 0, 0)) for x in xs))
    for y in (0.3, 1.1):
        kit.add(IRON, tube([(xs[0], y, 0), (xs[-1], y + kit.jitter(0.05), 0)], 0.03, 4))


def gatepost(kit: Kit) -> None:
    for row in range(4):
        block(kit.at(turn=kit.jitter(6)), STONE, (0, 0.48 * row, 0), (0.58, 0.48, 0.58), 0.05)
    block(kit, _MARBLE, (0, 1.76, 0), (0.76, 0.18, 0.76), 0.04)
    crow(kit.at(y=1.85, turn=kit.jitter(90)))


def crow(kit: Kit) -> None:
    feathers = ORGANIC.dyed("#2c2c44")
    body = [(0, 0.08, -0.36), (0, 0.16, -0.14), (0, 0.22, 0.02), (0, 0.34, 0.1)]
    kit.add(feathers, tube(body, (0.03, 0.09, 0.13, 0.06), 6))
    kit.add(feathers, ellipsoid(0.09, 6, 4).moved((0, 0.4, 0.12)))
    kit.add(finishes.GOLD_PAINT, tube([(0, 0.4, 0.18), (0, 0.36, 0.35)], (0.04, 0.002), 4))
    for x in (-0.05, 0.05):
        kit.add(finishes.GOLD_PAINT, tube([(x, 0, 0), (x, 0.14, 0)], 0.012, 3))
        kit.add(finishes.PAINT, ellipsoid(0.024, 4, 2).moved((1.3 * x, 0.43, 0.17)))


def skull(kit: Kit) -> None:
    kit.add(BONE, ellipsoid((0.115, 0.1, 0.115), 8, 5).moved((0, 0.125, 0)))
    for x in (-0.04, 0, 0.04):
        kit.add(BONE, tube([(x, 0, 0.07), (x, 0.08, 0.075)], 0.024, 4))
    for x in (-0.048, 0.048):
        kit.at(x, 0.125, 0.106, turn=480 * x).add(INK, patch(oval(0.06, 0.066, 6)))
    kit.at(0, 0.08, 0.108, roll=90).add(INK, patch(oval(0.036, 0.03, 3)))


def bones(kit: Kit) -> None:
    skull(kit.at(pitch=-12, roll=10))
    bone = lathe(
        [(0, -0.22), (0.042, -0.2), (0.018, -0.14), (0.018, 0.14), (0.042, 0.2), (0, 0.22)], 5
    )
    for turn in (25, 140):
        kit.at(0.25, 0.03, 0.1, turn, roll=88).add(BONE, bone)


def pumpkin(kit: Kit) -> None:
    gourd = ellipsoid((0.32, 0.25, 0.32), 14, 5)
    x, _, z = gourd.positions.T
    ribs = np.cos(7 * np.arctan2(x, z))[:, None]
    ribbed = gourd.moved(0.06 * ribs * gourd.positions * (1, 0, 1)).painted(0.8 + 0.25 * ribs)
    kit.add(GLAZE.dyed("#e07820"), ribbed.moved((0, 0.22, 0)))
    kit.add(ORGANIC.dyed("#587038"), tube([(0, 0.42, 0), (0.04, 0.58, 0)], (0.05, 0.03), 4))
    for side in (-1, 1):
        eye = kit.at(turn=22 * side).at(0, 0.29, 0.335, pitch=-14, roll=90)
        eye.add(finishes.LANTERN_PANE, patch(oval(0.12, 0.12, 3)))
    kit.at(0, 0.19, 0.345).add(finishes.LANTERN_PANE, patch(arc(1, 180, 360, 5) * (0.15, 0.08)))


def _mound(kit: Kit) -> None:
    heap = lathe([(0.55, -0.15), (0.38, 0.12), (0, 0.2)], 8).scaled((1, 1, 1.7))
    kit.at(z=0.95).add(_GRAVE_DIRT, heap.moved(kit.rng.uniform(-0.03, 0.03, heap.positions.shape)))
