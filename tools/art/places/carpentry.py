"""Hand-hewn beams, boards and staves. No two come out alike."""

import itertools

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Floats, bevelled_box, loft, sheet, unit
from art.places.finishes import Finish
from art.places.kit import Kit, Point
from art.places.shapes import panel, slab, spaced

_GROOVE = 0.012  # the width and depth of the chamfer along a board
_GROOVE_SHADE = 0.2
_BEAM_STEP = 0.95  # between the rings of vertices that carry a beam's wobble and shade
_OVERLAP = 0.002  # neighbouring boards cross in the groove, so no crack opens
_CORNER_SIGNS = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 2, axis=0)
_CORNER_CUTS = np.tile([(0, 1), (1, 0), (1, 0), (0, 1)], (2, 1))


def beam(
    kit: Kit,
    finish: Finish,
    start: Point,
    end: Point,
    width: float,
    depth: float,
    bow: Point = (0, 0, 0),
) -> None:
    """A chamfered timber, whose middle is displaced by `bow`.

    `depth` lies along Z, or along X if the timber itself runs along Z.
    """
    span = np.subtract(end, start)
    along = unit(span)
    across = unit(np.cross((1, 0, 0) if abs(along[2]) > 0.9 else (0, 0, 1), along))
    axes = np.array([across, np.cross(along, across)])
    length, thinnest = float(np.linalg.norm(span)), min(width, depth)
    rings = []
    for share in spaced(0, length, length / 3 if any(bow) else _BEAM_STEP) / length:
        chamfers = thinnest * np.repeat(kit.rng.uniform(0.08, 0.2, (4, 1)), 2, axis=0)
        section = _CORNER_SIGNS * (np.array([width, depth]) / 2 - _CORNER_CUTS * chamfers)
        wobble = thinnest * kit.rng.uniform(-0.05, 0.05, 2)
        centre = start + share * span + 4 * share * (1 - share) * np.array(bow)
        rings.append(centre + (section + wobble) @ axes)
    kit.add(finish, loft(rings))


def block(kit: Kit, finish: Finish, centre: Point, size: Point, bevel: float = 0.015) -> None:
    """A bevelled box, a little out of true."""
    skew = kit.rng.uniform(-0.5, 0.5, (3, 3)) * bevel / np.array(size)
    box = bevelled_box(size, bevel).transformed(np.identity(3) + skew * (1 - np.identity(3)))
    kit.add(finish, box.moved(centre))


def board(
    kit: Kit, finish: Finish, left: float, right: float, ys: Floats, *, butted: bool = False
) -> None:
    """The face of an upright board at z = 0, with a row of vertices at each of `ys`.

    Its sides fall away into a dark groove, and so do its ends if it is `butted` against others.
    """
    xs = [left - _OVERLAP, left + _GROOVE, right - _GROOVE, right + _OVERLAP]
    rows = list(ys)
    if butted:
        rows = [ys[0] - _OVERLAP, ys[0] + _GROOVE, *ys[1:-1], ys[-1] - _GROOVE, ys[-1] + _OVERLAP]
    rim = np.zeros((len(rows), len(xs)), dtype=bool)
    rim[:, [0, -1]] = True
    rim[[0, -1]] |= butted
    shade = np.where(rim, _GROOVE_SHADE, kit.rng.uniform(0.9, 1.1, rim.shape))
    face = panel(xs, rows).moved(rim.reshape(-1, 1) * (0, 0, -_GROOVE))
    kit.add(finish, face.painted(shade.reshape(-1, 1)))


def uneven(kit: Kit, start: float, end: float, step: float) -> list[tuple[float, float]]:
    """A length cut into spans of roughly `step`."""
    cuts = spaced(start, end, step)
    cuts[1:-1] += step * kit.rng.uniform(-0.2, 0.2, len(cuts) - 2)
    return list(itertools.pairwise(cuts.tolist()))


def boarding(kit: Kit, finish: Finish, left: float, right: float, height: float) -> None:
    """Upright boards from the floor."""
    for start, end in uneven(kit, left, right, 0.27):
        board(kit, finish, start, end, spaced(0, height, 0.55))


def planked_disc(kit: Kit, finish: Finish, radius: float, planks: int, thickness: float) -> None:
    """A round top or lid, raised from z = 0."""
    for left, right in uneven(kit, -radius, radius, 2 * radius / planks):
        limits = np.arccos(np.clip(np.array([right, left]) / radius, -0.995, 0.995))
        angles = spaced(limits[0], limits[1], 0.3)
        upper = radius * np.column_stack([np.cos(angles), np.sin(angles)])
        outline = np.vstack([upper, upper[::-1] * (1, -1)])
        kit.add(finish, slab(outline, thickness, min(thickness, _GROOVE)))


def staves(kit: Kit, finish: Finish, profile: ArrayLike, count: int) -> None:
    """Coopered sides: a profile as for `lathe`, with a dark joint beside each stave."""
    radii, heights = np.asarray(profile, dtype=np.float64).T[..., None]
    shade = np.tile([0.35, 1.05, 0.9], len(radii))[:, None]
    for stave in range(count):
        angles = 2 * np.pi * (stave + np.array([0.0, 0.1, 1.0])) / count
        coordinates = np.broadcast_arrays(radii * np.sin(angles), heights, radii * np.cos(angles))
        kit.add(finish, sheet(np.stack(coordinates, axis=-1)).painted(shade))
