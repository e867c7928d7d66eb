"""A tail, bare and ribbed or bushy, weighted along its chain of joints."""

import numpy as np
from scipy.spatial import KDTree

from art.cast.fields import X, mix, smoothstep
from art.cast.parts import spline, strand
from art.creatures.figure import Figure
from art.creatures.pieces import Piece, painted_by_ring
from art.creatures.skeleton import TAIL
from art.creatures.trimmings import lock
from art.mesh import Floats, join, unit

_SIDES = 7
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def tail(figure: Figure) -> list[Piece]:
    shape = figure.sheet.body.tail
    if not shape:
        return []
    knots = spline(shape.path, shape.rings)
    path, radii = knots[:, :3], knots[:, 3]
    along = np.linspace(0.0, 1.0, shape.rings)
    groove = np.arange(shape.rings) % 2 * shape.ribbed
    root, tip = figure.palette(shape.colour), figure.palette(shape.tip)
    colours = mix(root, tip, smoothstep(0.55, 0.8, along)) * mix(1.0, (0.66, 0.52, 0.52), groove)
    meshes = [painted_by_ring(strand(path, radii * (1 - 0.1 * groove), X, 1.0, _SIDES), colours)]

    tangents = unit(np.gradient(path, axis=0))
    for index, ring in enumerate(np.linspace(0.2, 0.75, shape.locks) * shape.rings):
        at, angle = int(ring), index * _GOLDEN_ANGLE
        normal = np.cos(angle) * X + np.sin(angle) * np.cross(tangents[at], X)
        place, girth = path[at] + 0.85 * radii[at] * normal, radii[at]
        tuft = lock(place, normal, 1.9 * girth * tangents[at], 0.6 * girth, 0.2)
        meshes.append(tuft.painted(colours[at + 1]))

    # Each joint has full sway over the middle of its link.
    links = np.array([figure.skeleton.column(joint) for joint in ("hips", *TAIL)])
    middles = np.r_[0.0, (np.arange(len(TAIL)) + 0.5) / len(TAIL)]
    shares = np.array([np.interp(along, middles, one) for one in np.identity(len(links))])

    def weights(points: Floats) -> Floats:
        return np.asarray((shares.T @ links)[KDTree(path).query(points)[1]])

    return [Piece(join(meshes), shape.substance, weights, 0.7)]
