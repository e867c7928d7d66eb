"""Candles, lanterns and the chandelier."""

import numpy as np

from art.mesh import lathe, tube
from art.places import finishes
from art.places.finishes import IRON
from art.places.kit import Kit, Point
from art.places.shapes import hoop, oval, slab, spaced

_LANTERN_DROP = 1.0  # from the ceiling to the flame
_WHEEL_DROP, _WHEEL_RADIUS = 0.62, 0.68
_CHANDELIER_LIGHT_DROP = 0.75


def candle(kit: Kit, height: float) -> None:
    wax = [(0.052, 0), (0.032, 0.018), (0.031, height), (0, height - 0.008)]
    kit.add(finishes.WAX, lathe(wax, 6).turned(z=kit.jitter(3)))
    flame = lathe([(0, 0), (0.017, 0.022), (0, 0.08)], 5)
    kit.add(finishes.CANDLE_FLAME, flame.moved((0, height, 0)))


def candlestick(kit: Kit) -> None:
    kit.add(finishes.BRASS, lathe([(0.06, 0), (0.085, 0.025), (0, 0.012)], 8))
    candle(kit.at(y=0.015), 0.14)


def sconce(kit: Kit) -> None:
    """A candle on a wall bracket. It only seems to give light."""
    kit.add(finishes.BRASS, slab(oval(0.15, 0.3, 8), 0.012, 0.012).moved((0, 0.14, 0)))
    kit.add(IRON, tube([(0, 0.02, 0), (0, -0.07, 0.07), (0, 0, 0.13)], 0.012, 4, capped=False))
    kit.add(IRON, lathe([(0, -0.02), (0.07, 0.01), (0, 0.005)], 6).moved((0, 0, 0.13)))
    candle(kit.at(z=0.13), 0.15)


def lantern(kit: Kit, light: str = "lantern") -> None:
    """Hangs from the ceiling at the origin."""
    _chain(kit, (0, 0, 0), (0, 0.33 - _LANTERN_DROP, 0))
    body = kit.at(y=-_LANTERN_DROP)
    body.add(finishes.LANTERN_PANE, lathe([(0.085, -0.13), (0.125, 0.12)], 6))
    cap = lathe(
        [(0, 0.115), (0.17, 0.11), (0.165, 0.135), (0.06, 0.21), (0.04, 0.27), (0, 0.28)], 6
    )
    body.add(IRON, cap)
    base = lathe([(0, -0.21), (0.03, -0.17), (0.105, -0.15), (0.105, -0.125), (0, -0.125)], 6)
    body.add(IRON, base)
    bar = tube([(0, -0.13, 0.088), (0, 0.12, 0.128)], 0.011, 4, capped=False)
    body.add(IRON, *(bar.turned(y=60 * corner) for corner in range(6)))
    body.add(IRON, hoop(0.04, 0.018, 6).moved((0, 0.3, 0)))
    body.mark("light", light)


def chandelier(kit: Kit) -> None:
    """A wagon wheel, hung from the ceiling at the origin."""
    wheel = kit.at(y=-_WHEEL_DROP)
    outer, inner = _WHEEL_RADIUS, _WHEEL_RADIUS - 0.11
    rim = [(inner + 0.015, -0.04), (outer, -0.04), (outer, 0.04), (inner, 0.04), (inner, -0.025)]
    wheel.add(finishes.OAK, lathe([*rim, rim[0]], 16))
    wheel.add(IRON, lathe([(outer, -0.046), (outer + 0.012, -0.046), (outer + 0.012, 0.046)], 16))
    hub = lathe([(0, -0.07), (0.07, -0.07), (0.12, -0.03), (0.12, 0.05), (0, 0.09)], 8)
    wheel.add(finishes.OAK, hub)
    for index in range(8):
        spoke = wheel.at(turn=45 * index)
        hub_to_rim = [(0, 0, 0.1), (0, 0, 0.25), (0, 0, inner + 0.01)]
        spoke.add(finishes.OAK, tube(hub_to_rim, (0.024, 0.036, 0.022), 5, capped=False))
        candle(spoke.at(0, 0.04, outer - 0.055), kit.rng.uniform(0.1, 0.2))
        drip = lathe([(0, -kit.rng.uniform(0.08, 0.15)), (0.018, -0.04), (0.024, 0.05)], 4)
        spoke.add(finishes.WAX, drip.moved((0.01, 0, outer + 0.004)))
    for turn in (22, 142, 262):
        _chain(kit.at(turn=turn), (0, -0.14, 0), (0, 0.04 - _WHEEL_DROP, outer - 0.055))
    kit.at(y=-_CHANDELIER_LIGHT_DROP).mark("light", "chandelier")


def _chain(kit: Kit, start: Point, end: Point) -> None:
    """Links are solid lozenges, each turned a quarter from the last: holes would not show."""
    span = np.subtract(end, start)
    length = float(np.linalg.norm(span))
    joints = start + span * spaced(0, length, 0.085)[:, None] / length
    step = joints[1] - joints[0]
    for index, joint in enumerate(joints[:-1]):
        path = joint + np.array([[-0.15], [0.5], [1.15]]) * step
        flat = (1, 0, 0) if index % 2 else np.cross(span, (1, 0, 0))
        kit.add(IRON, tube(path, (0.008, 0.025, 0.008), 4, flatness=0.35, up=flat, capped=False))
