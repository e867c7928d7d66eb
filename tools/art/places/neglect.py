"""What the landlord has not got round to."""

import itertools

import numpy as np

from art.mesh import join, sheet
from art.places import finishes
from art.places.finishes import INK, PAINT
from art.places.kit import Kit
from art.places.masonry import course
from art.places.shapes import arc, lifted, oval, patch, ribbon


def bare_bricks(kit: Kit) -> None:
    """Where a head has knocked the plaster off."""
    hole = oval(0.66, 0.44, 14) * kit.rng.uniform(0.78, 1.08, (14, 1))
    kit.at(z=0.001).add(finishes.MORTAR, patch(hole))
    for row, xs in enumerate(((-0.22, 0.2), (-0.32, 0.3), (-0.2, 0.23))):
        ys = (0.115 * row - 0.17, 0.115 * row - 0.055)
        course(kit, finishes.BRICK, xs, ys, 0.21, relief=0.012)
    # The broken edge stands proud of the bricks, so that they seem to lie beneath it.
    rings = [lifted(hole * size, z) for size, z in ((0.9, 0.0), (0.93, 0.024), (1.5, -0.016))]
    lip = sheet(np.array(rings)[:, ::-1], wrap=True)
    kit.add(finishes.PLASTER, lip)
    for corner in hole[::4]:
        crack = corner * np.array([[1.2], [1.45], [1.7], [2.0]]) + kit.rng.uniform(
            -0.03, 0.03, (4, 2)
        )
        kit.at(z=0.003).add(PAINT.dyed("#7c6448"), ribbon(crack, (0.014, 0.01, 0.007, 0.001)))


def cobweb(kit: Kit) -> None:
    """It fills the corner below and to the right of the origin."""
    spokes = arc(0.6, -88, -2, 5)
    threads = [ribbon([(0, 0), tip], 0.005) for tip in spokes]
    for share, (left, right) in itertools.product((0.4, 0.65, 0.9), itertools.pairwise(spokes)):
        threads.append(ribbon(share * np.array([left, 0.45 * (left + right), right]), 0.005))
    kit.add(PAINT, join(threads))


def mug_rings(kit: Kit) -> None:
    """Stains on a table top."""
    for layer in (1, 2):
        stain = kit.at(kit.jitter(0.08), 0, kit.jitter(0.05), turn=kit.jitter(180))
        ring = ribbon(arc(0.062, 0, 320, 12), 0.012 * np.sin(np.linspace(0.2, 3.0, 12)))
        stain.facing_up(0.004 + 0.001 * layer).add(finishes.STAVE.dyed("#7c5430"), ring)


def mouse_hole(kit: Kit) -> None:
    kit.add(INK, patch([(-0.07, 0), (0.07, 0), *arc(0.07, 0, 180, 6) + np.array([0, 0.06])]))
    for x in (-0.018, 0.018):
        kit.at(x, 0.06, 0.001).add(finishes.CANDLE_FLAME, patch(oval(0.012, 0.016, 5)))
