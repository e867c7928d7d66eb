"""Flames, and what holds them. Each marks its light."""

from art.mesh import lathe, tube
from art.places import finishes, lamps
from art.places.carpentry import beam, block
from art.places.finishes import IRON
from art.places.kit import Kit
from art.places.shapes import hoop
from art.stages import plants
from art.stages.palette import FLAME, FLAME_HEART, WEATHERED


def flame(kit: Kit) -> None:
    """A third of a metre high: a bright heart among darker tongues."""
    tongue = lathe([(0, 0), (0.05, 0.04), (0.055, 0.11), (0.022, 0.22), (0, 0.34)], 5)
    licking = tongue.moved((tongue.positions[:, 1:2] - 0.15) ** 2 * (0.9, 0, 0))
    kit.add(FLAME_HEART, tongue.scaled((1.6, 0.85, 1.6)))
    for turn, height in ((0, 1.15), (120, 0.8), (240, 0.95)):
        kit.add(FLAME, licking.scaled((1, height, 1)).moved((0, 0.04, 0.028)).turned(y=turn))


def wall_torch(kit: Kit) -> None:
    block(kit, IRON, (0, -0.1, 0.05), (0.12, 0.36, 0.08))
    kit.add(IRON, tube([(0, -0.05, 0.05), (0, 0, 0.22)], 0.02, 4))
    stick = kit.at(0, -0.28, 0.12, pitch=20)
    stick.add(finishes.BARK, lathe([(0, 0), (0.025, 0), (0.042, 0.45)], 6))
    stick.add(IRON, lathe([(0.04, 0.4), (0.085, 0.46), (0.09, 0.55), (0, 0.52)], 6))
    stick.facing_up(0.3).add(IRON, hoop(0.045, 0.03, 6))
    flame(kit.at(0, 0.21, 0.305))
    kit.at(0, 0.4, 0.55).mark("light", "torch")


def brazier(kit: Kit) -> None:
    bowl = [(0, 0.78), (0.2, 0.82), (0.33, 1.0), (0.36, 1.03), (0.3, 1.03)]
    kit.add(IRON, lathe(bowl, 8))
    kit.add(finishes.DULL_EMBER, lathe([(0.31, 1.0), (0, 1.07)], 8))
    leg = tube([(0, 0, 0.34), (0, 0.12, 0.22), (0, 0.5, 0.1), (0, 0.9, 0.24)], 0.028, 4)
    kit.add(IRON, *(leg.turned(y=turn) for turn in (60, 180, 300)))
    flame(kit.at(y=0.98, scale=1.7))
    kit.at(y=1.7).mark("light", "torch")


def campfire(kit: Kit) -> None:
    """With supper over it."""
    for turn in range(0, 360, 45):
        plants.boulder(kit.at(turn=turn).at(z=0.55), (0.2, 0.17, 0.15), 6)
    for turn in (10, 70, 130):
        plants.log(kit.at(turn=turn, roll=8), 0.8, 0.07)
    flame(kit.at(y=0.08, scale=2.2))
    for turn in (60, 180, 300):
        kit.at(turn=turn).add(WEATHERED, tube([(0, 0, 0.85), (0, 1.9, -0.12)], 0.03, 4))
    kit.add(IRON, lathe([(0.01, 1.0), (0.01, 1.65)], 3))
    pot = [(0, 0.8), (0.2, 0.84), (0.26, 0.98), (0.2, 1.12), (0.23, 1.15), (0, 1.1)]
    kit.add(IRON, lathe(pot, 8))
    kit.at(0, 0.7, 0.4).mark("light", "torch")


def lamp_post(kit: Kit) -> None:
    """Its arm reaches along +X."""
    beam(kit, WEATHERED, (0, -0.2, 0), (0.06, 3.3, 0), 0.18, 0.18, bow=(-0.08, 0, 0))
    beam(kit, WEATHERED, (-0.2, 3.05, 0), (1.0, 3.12, 0), 0.13, 0.12)
    beam(kit, WEATHERED, (0, 2.5, 0), (0.55, 3.06, 0), 0.09, 0.08)
    lamps.lantern(kit.at(0.82, 3.1, 0, scale=1.05))
