"""What hangs on the walls: signs, notices, the dartboard and coats."""

import itertools

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import ellipsoid, lathe, sheet, tube
from art.places import finishes, lettering
from art.places.carpentry import beam, block, boarding, planked_disc
from art.places.finishes import GOLD_PAINT, INK, OAK, PAINT, PAPER, RED_PAINT, TIMBER, Finish
from art.places.kit import Kit
from art.places.shapes import (
    arc,
    curve,
    hoop,
    lifted,
    oval,
    patch,
    rectangle,
    ribbon,
    slab,
    star,
    stud,
)

_COAT = 0.0012  # the thickness of a layer of paint
_BULLSEYE, _THROW, _BOARD_THICKNESS = 1.73, 2.4, 0.07


def paint(
    kit: Kit, finish: Finish, outline: ArrayLike, layer: int, x: float = 0, y: float = 0
) -> None:
    kit.at(x, y, layer * _COAT).add(finish, patch(outline))


def house_sign(kit: Kit) -> None:
    """A swollen eye on a round board, over the name of the house."""
    disc = kit.at(y=0.14)
    planked_disc(disc, OAK.dyed("#e0b483"), 0.52, 4, 0.04)
    disc.add(finishes.BRASS, hoop(0.52, 0.07, 20).moved((0, 0, 0.035)))
    face = disc.at(z=0.041, roll=-6)
    bruise = oval(0.84, 0.68, 18) * kit.rng.uniform(0.94, 1.05, (18, 1))
    paint(face, PAINT.dyed("#8a5a8c"), bruise, 1, y=-0.03)
    paint(face, PAINT.dyed("#2c1c3e"), 0.85 * bruise, 2, y=-0.025)
    lower_lid = curve([(-0.29, -0.02), (0, -0.16), (0.29, 0.0)], 7)
    upper_lid = curve([(0.29, 0.0), (0, 0.03), (-0.29, -0.02)], 7)
    paint(face, PAINT, np.vstack([lower_lid, upper_lid[1:-1]]), 3)
    paint(face, PAINT.dyed("#2f9ac0"), oval(0.21, 0.21), 4, 0.02, -0.035)
    paint(face, INK, oval(0.11, 0.11, 10), 5, 0.02, -0.035)
    paint(face, PAINT, oval(0.05, 0.05, 6), 6, -0.02, -0.03)
    swelling = ellipsoid((0.32, 0.11, 0.07), 10, 5).turned(z=3).moved((0, 0.095, 0))
    face.add(finishes.GLAZE.dyed("#5c3378"), swelling)
    for roll in (35, -45):
        paint(face.at(0.3, -0.29, roll=roll), PAINT, rectangle(0.27, 0.075), 7)
    brow = ribbon(curve([(-0.33, 0.24), (0, 0.37), (0.3, 0.32)], 5), (0.1, 0.12, 0.11, 0.08, 0.02))
    face.at(z=7 * _COAT).add(INK, brow)
    for x, y, size in ((-0.7, 0.3, 0.11), (0.68, 0.38, 0.09), (0.74, 0.05, 0.065)):
        disc.at(x, y, -0.1, roll=kit.jitter(30)).add(GOLD_PAINT, patch(star(size, size / 2.2, 5)))
    banner = kit.at(0, -0.42, 0.08)
    block(banner, OAK.dyed("#9c2f28"), (0, 0, 0), (1.84, 0.27, 0.05), 0.018)
    lettering.write(banner.at(z=0.037), GOLD_PAINT, "THE BLACK EYE", 0.132)


def placard(kit: Kit, text: str, height: float) -> None:
    width = height * (len(text) + 1.2)
    kit.add(OAK.dyed("#dcb880"), slab(rectangle(width, 2.3 * height), 0.03, 0.01))
    lettering.write(kit.at(z=0.03 + _COAT), PAINT.dyed("#8f1f1a"), text, height)


def house_rule(kit: Kit) -> None:
    """It hangs by one nail."""
    placard(kit.at(roll=-9), "NO FIGHTING", 0.105)
    kit.add(finishes.IRON, stud(0.018).moved((-0.59, 0.17, 0.03)))


def notice_board(kit: Kit) -> None:
    boarding(kit.at(0, -0.48, 0.03), finishes.PANELLING, -0.68, 0.68, 0.96)
    for side in (-1, 1):
        beam(kit, TIMBER, (-0.78, side * 0.5, 0.04), (0.78, side * 0.5, 0.04), 0.09, 0.08)
        beam(kit, TIMBER, (side * 0.69, -0.57, 0.03), (side * 0.69, 0.57, 0.03), 0.09, 0.07)
    _wanted_poster(_notice(kit.at(-0.33, 0.02), 0.46, 0.66))
    for x, y, width, height in (
        (0.12, 0.2, 0.27, 0.34),
        (0.45, 0.14, 0.25, 0.42),
        (0.2, -0.23, 0.36, 0.28),
    ):
        note = _notice(kit.at(x, y), width, height)
        lettering.scribble(
            note.at(0, height / 2 - 0.08, _COAT), INK, 0.75 * width, int(height / 0.05) - 1
        )
        paint(note, RED_PAINT, oval(0.05, 0.05, 7), 2, width / 3, 0.05 - height / 2)


def wanted(kit: Kit) -> None:
    """A smaller copy of the poster, for a pillar."""
    _wanted_poster(_notice(kit.at(z=0.012, scale=0.58), 0.46, 0.66))


def darts(kit: Kit) -> None:
    """The board on its wall, the score, and a line to throw from. The origin is on the floor."""
    _dartboard(kit.at(y=_BULLSEYE))
    slate = kit.at(0.85, 1.5, roll=-4)
    slate.add(OAK, slab(rectangle(0.46, 0.58), 0.025, 0.01))
    paint(slate.at(z=0.025), INK, rectangle(0.38, 0.5), 1)
    for row, count in enumerate((5, 3, 1)):
        lettering.write(slate.at(0, 0.15 - 0.15 * row, 0.028), PAINT, "I" * count, 0.065)
    paint(kit.at(z=_THROW - 0.3).facing_up(), PAINT, rectangle(0.8, 0.05), 1)
    kit.at(z=_THROW + _BOARD_THICKNESS, turn=180).mark("spot", "darts")


def _dartboard(kit: Kit) -> None:
    planked_disc(kit, TIMBER, 0.44, 4, 0.03)
    kit.add(INK, slab(oval(0.66, 0.66, 16), _BOARD_THICKNESS, 0.01))
    face = kit.at(z=_BOARD_THICKNESS)
    green = PAINT.dyed("#2f8a4c")
    rings = itertools.pairwise((0.03, 0.13, 0.16, 0.25, 0.285))
    for (ring, radii), sector in itertools.product(enumerate(rings), range(12)):
        finish = ((PAPER, INK), (green, RED_PAINT))[ring % 2][sector % 2]
        edges = [lifted(arc(radius, 30 * sector + 30, 30 * sector, 2), _COAT) for radius in radii]
        face.add(finish, sheet(edges))
    paint(face, RED_PAINT, oval(0.07, 0.07, 8), 2)
    for x, y, z in ((0.09, 0.12, 0.07), (-0.2, -0.08, 0.07), (0.62, 0.34, 0), (-0.55, 0.5, 0)):
        dart = kit.at(x, y, z, turn=kit.jitter(18), pitch=78)
        dart.add(finishes.BRASS, lathe([(0.002, -0.02), (0.012, 0.07), (0.003, 0.16)], 4))
        flight = lathe([(0, 0.12), (0.036, 0.2), (0, 0.19)], 4).scaled((1, 1, 0.15))
        dart.add(RED_PAINT, flight, flight.turned(y=90))
    face.mark("spot", "dartboard")
    kit.collider((-0.27, -0.27, -0.1), (0.27, 0.27, _BOARD_THICKNESS))


def coat_pegs(kit: Kit) -> None:
    beam(kit, OAK, (-0.7, 0, 0.02), (0.7, 0, 0.02), 0.14, 0.05)
    for x in (-0.5, -0.05, 0.45):
        kit.add(TIMBER, tube([(x, 0, 0), (x, 0.05, 0.16)], (0.016, 0.024), 5))
    for x, cloth in ((-0.5, finishes.GREEN_CLOTH), (-0.05, finishes.BLUE_CLOTH)):
        cloak = lathe([(0.24, -1.05), (0.2, -0.55), (0.16, -0.2), (0.03, 0.03), (0, 0.04)], 14)
        bearings = np.arctan2(cloak.positions[:, 0], cloak.positions[:, 2])[:, None]
        folded = cloak.moved(cloak.positions * (0.2, 0.03, 0.3) * np.cos(7 * bearings))
        kit.add(cloth, folded.scaled((1, kit.rng.uniform(0.85, 1), 0.42)).moved((x, 0, 0.09)))
        kit.add(cloth, ellipsoid((0.12, 0.16, 0.07), 7, 4).moved((x, -0.17, 0.15)))
    hat = kit.at(0.45, -0.02, 0.08, pitch=80)
    crown = lathe([(0.24, 0), (0.11, 0.03), (0.07, 0.17), (0.04, 0.28), (0, 0.38)], 10)
    drooping = crown.moved(crown.positions[:, 1:2] ** 2 * (0, 0, 1.2))
    hat.add(finishes.RED_CLOTH.dyed("#5a4696"), drooping)
    hat.add(finishes.GOLD_CLOTH, lathe([(0.116, 0.03), (0.103, 0.08)], 10))


def seascape(kit: Kit) -> None:
    """A painting of a ship, knocked askew."""
    canvas = kit.at(z=0.03, roll=6)
    paint(canvas, PAINT.dyed("#e8a860"), rectangle(0.9, 0.62), 0)
    paint(canvas, PAINT, oval(0.17, 0.17, 10), 1, 0.27, 0.03)
    hull = [(-0.24, -0.16), (0.04, -0.16), (0.14, -0.04), (-0.3, -0.05)]
    paint(canvas, PAINT.dyed("#4a2c20"), hull, 2)
    for x, height in ((-0.19, 0.22), (-0.02, 0.29)):
        sail = [(-0.06, 0), (0.07, 0.01), (0.09, height / 2), (0.04, height), (-0.05, height)]
        paint(canvas, RED_PAINT, sail, 2, x, -0.03)
    xs = np.linspace(-0.45, 0.45, 13)
    for layer, (colour, level) in enumerate((("#3d7f9c", -0.13), ("#2a5a7c", -0.22)), start=3):
        crests = level + 0.018 * np.cos(np.pi * (np.arange(len(xs)) + layer))
        rows = [lifted(np.column_stack([xs, ys]), layer * _COAT) for ys in (0 * xs - 0.31, crests)]
        canvas.add(PAINT.dyed(colour), sheet(rows))
    gilt = OAK.dyed("#d8a848")
    for side in (-1, 1):
        beam(canvas, gilt, (-0.52, side * 0.33, 0), (0.52, side * 0.33, 0), 0.085, 0.07)
        beam(canvas, gilt, (side * 0.47, -0.33, 0), (side * 0.47, 0.33, 0), 0.085, 0.06)


def shield(kit: Kit) -> None:
    """A painted round shield over crossed axes."""
    for side in (-1, 1):
        axe = kit.at(z=0.03, roll=-42 * side)
        axe.add(OAK, tube([(0, -0.6, 0), (0, 0.66, 0)], 0.022, 5, up=(0, 0, 1)))
        blade = [(-0.04, 0.48), (0.17, 0.36), (0.22, 0.52), (0.18, 0.68), (-0.04, 0.58)]
        axe.add(finishes.PEWTER, slab(blade, 0.028, 0.02).scaled((side, 1, 1)))
    for sector in range(6):
        wedge = np.vstack([arc(0.32, 60 * sector, 60 * sector + 60, 3), (0, 0)])
        kit.at(z=0.075).add(
            finishes.STAVE.dyed("#3b6ea8" if sector % 2 else "#e8d8b0"), patch(wedge)
        )
    kit.add(finishes.IRON, hoop(0.32, 0.06, 12).moved((0, 0, 0.07)))
    kit.add(finishes.BRASS, ellipsoid((0.09, 0.06, 0.09), 8, 4).turned(x=90).moved((0, 0, 0.075)))


def _notice(kit: Kit, width: float, height: float) -> Kit:
    """Pin up a sheet of paper, and return the frame to write on it in."""
    paper = kit.at(z=0.036, roll=kit.jitter(7))
    paint(paper, PAPER, rectangle(width, height) + kit.rng.uniform(-0.01, 0.01, (4, 2)), 0)
    paper.add(finishes.BRASS, stud(0.014).moved((0, height / 2 - 0.025, 0)))
    return paper


def _wanted_poster(kit: Kit) -> None:
    lettering.write(kit.at(0, 0.235, _COAT), INK, "WANTED", 0.062)
    skin = PAINT.dyed("#7f9c4c")
    paint(kit, skin, [(-0.18, 0.08), (0, -0.05), (0.18, 0.08), (0, 0.05)], 1)
    paint(kit, skin, oval(0.23, 0.27), 2)
    kit.at(z=3 * _COAT).add(
        INK,
        ribbon([(-0.08, 0.075), (0, 0.04), (0.08, 0.075)], 0.02),
        ribbon([(-0.06, -0.08), (0, -0.065), (0.06, -0.08)], 0.012),
    )
    for side in (-1, 1):
        paint(kit, INK, oval(0.028, 0.028, 6), 3, 0.045 * side, 0.02)
        paint(kit, PAINT, [(-0.013, 0), (0.013, 0), (0, 0.05)], 4, 0.05 * side, -0.078)
    lettering.scribble(kit.at(0, -0.2, _COAT), INK, 0.32, 3)
