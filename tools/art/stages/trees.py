"""Trees. Each stands on its origin."""

import numpy as np

from art.mesh import Floats, join, lathe, tube, unit
from art.places.finishes import Finish
from art.places.kit import Kit
from art.places.shapes import curve
from art.stages.palette import FOLIAGE, NEEDLES, TRUNK
from art.stages.plants import clump, sunlit

_DEAD_WOOD = TRUNK.dyed("#6c5c5c")


def oak(kit: Kit, leaves: Finish = FOLIAGE) -> None:
    fork = _bole(kit, TRUNK, 2.5, 0.36)
    clump(kit.at(*fork).at(y=2.1), leaves, 1.6, 16)
    for turn in (0, 90, 180, 270):
        bough = kit.at(*fork).at(turn=turn + kit.jitter(25))
        end = (0, kit.rng.uniform(0.7, 1.5), kit.rng.uniform(1.3, 1.8))
        path = [(0, -0.45, 0), (0, 0.25, 0.75), end]
        bough.add(TRUNK, tube(path, (0.22, 0.15, 0.09), 5, capped=False))
        clump(bough.at(*end), leaves, kit.rng.uniform(1.0, 1.3), 14)


def fir(kit: Kit, needles: Finish = NEEDLES) -> None:
    kit.add(TRUNK, lathe([(0.3, -0.3), (0.17, 0.4), (0.14, 1.4)], 5))
    tiers = []
    for y, radius, rise in ((0.9, 1.6, 2.2), (2.0, 1.3, 2.0), (3.1, 0.95, 1.7), (4.1, 0.6, 1.6)):
        tier = lathe([(0, 0.35), (radius, 0), (0, rise)], 14)
        x, height, z = tier.positions.T
        notched = ((np.cos(7 * np.arctan2(x, z)) < 0) & (height == 0))[:, None]
        ragged = np.where(notched, tier.positions * 0.7 + (0, 0.28, 0), tier.positions)
        shade = np.where(notched | (height[:, None] > 0), 0.7, 1.35)
        tier = tier.moved(ragged - tier.positions).painted(shade)
        tiers.append(tier.turned(x=kit.jitter(5), y=kit.jitter(180)).moved((0, y, 0)))
    kit.add(needles, sunlit(join(tiers)).tinted(1.25))


def dead_tree(kit: Kit) -> None:
    fork = _bole(kit, _DEAD_WOOD, 2.0, 0.32)
    for turn in (0, 125, 235):
        aim = np.array([0, kit.rng.uniform(0.6, 1.8), 1])
        _branch(kit.at(*fork).at(y=-0.2, turn=turn), np.zeros(3), unit(aim), 1.6, 0.19, forks=2)


def _bole(kit: Kit, bark: Finish, height: float, radius: float) -> Floats:
    """A crooked trunk with roots. Returns where it forks."""
    knots = [(kit.jitter(0.25) * share, height * share, 0) for share in (-0.1, 0.4, 0.7, 1)]
    path = curve(knots, 6)
    kit.add(bark, tube(path, radius * np.array([1.6, 1.15, 0.95, 0.9, 0.95, 0.8]), 8, up=(0, 0, 1)))
    root = radius * np.array([(0, 1.9, 0.4), (0, 0.5, 1.4), (0.3, -0.3, 3.0)])
    for turn in range(0, 360, 72):
        toe = tube(root, radius * np.array([0.5, 0.48, 0.15]), 4, capped=False)
        kit.add(bark, toe.turned(y=turn + kit.jitter(20)))
    return np.asarray(path[-1])


def _branch(kit: Kit, start: Floats, aim: Floats, length: float, radius: float, forks: int) -> None:
    end = start + length * aim
    elbow = (start + end) / 2 + length * kit.rng.uniform(-0.16, 0.16, 3)
    radii = radius * np.array([1, 0.75, 0.55 if forks else 0.05])
    kit.add(_DEAD_WOOD, tube([start, elbow, end], radii, 3 + forks, capped=False))
    if forks:
        for origin, stray in zip(np.array([end - 0.04 * aim, elbow]), (0.45, 1.1), strict=True):
            onward = unit(aim + stray * unit(kit.rng.normal(size=3)) + (0, 0.2, 0))
            _branch(kit, origin, onward, 0.7 * length, 0.56 * radius, forks - 1)
