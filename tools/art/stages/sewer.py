"""The sewer's channel, grates and pipes."""

import numpy as np

from art.mesh import ellipsoid, join, lathe, tube
from art.places import finishes
from art.places.carpentry import beam, block, uneven
from art.places.finishes import INK, ORGANIC
from art.places.kit import Kit
from art.places.shapes import curve, hoop, oval, panel, patch, ribbon, spaced
from art.stages.palette import RUST, SCUM, SLIME, WEATHERED
from art.stages.plants import two_sided
from art.stages.vault import HALF_DEPTH, Archway

CHANNEL = 0.95  # its half width
SLIME_LEVEL = -0.2
_KERB = finishes.DRESSED_STONE.dyed("#909c88")
_GRATES = (-1.5, -0.5, 0.5)  # where each starts; they are a metre long, and can be stood on
_TUNNEL_END = -HALF_DEPTH - 2.6


def channel(kit: Kit) -> None:
    surface = panel(spaced(-1.4, 1.4, 0.5), spaced(-HALF_DEPTH, -_TUNNEL_END, 0.7))
    murk = kit.rng.uniform(0.3, 1.1, (len(surface.positions), 1))
    kit.facing_up(SLIME_LEVEL).add(SLIME, surface.painted(murk))
    for _ in range(46):
        spot = kit.at(kit.jitter(0.6), SLIME_LEVEL + 0.004, kit.rng.uniform(-5, HALF_DEPTH))
        streak = curve([(0, 0), (kit.jitter(0.08), 0.25), (0, 0.55)], 4)
        spot.facing_up().add(SCUM, ribbon(streak, (0.002, 0.05, 0.04, 0.002)))
        if kit.rng.random() < 0.3:
            spot.add(SCUM, ellipsoid(kit.rng.uniform(0.04, 0.09), 6, 4))
    for x in (0.1 - CHANNEL, CHANNEL - 0.1):
        for near, far in uneven(kit, -HALF_DEPTH, HALF_DEPTH, 0.7):
            block(kit, _KERB, (x, -0.19, (near + far) / 2), (0.3, 0.4, far - near), 0.035)
    for z in _GRATES:
        _grate(kit.at(0, -0.02, z + 0.5))
    for z in (2.0, 2.3):
        plank = kit.at(0, 0.03, z, turn=kit.jitter(6))
        beam(plank, WEATHERED, (-1.2, 0, 0), (1.2, 0, 0), 0.05, 0.27)


def portcullis(kit: Kit, way: Archway) -> None:
    """Something has bent its middle bars apart."""
    for x in spaced(-way.radius, way.radius, 0.27)[1:-1]:
        top = way.spring + np.sqrt(way.radius**2 - x**2)
        bent = x + 0.2 * np.sign(x + 0.01) * np.exp(-((x / 0.35) ** 2))
        path = [(x, -0.4, 0), (bent, 0.3, 0.05), (bent, 0.65, 0.05), (x, 1.2, 0), (x, top + 0.1, 0)]
        kit.add(RUST, tube(path, 0.035, 4, up=(0, 0, 1), capped=False))
    for y in (1.25, 1.85):
        beam(kit, RUST, (-way.radius, y, 0), (way.radius, y, 0), 0.1, 0.09)


def outfall(kit: Kit, drop: float) -> None:
    """A pipe in a wall at z = 0, which dribbles onto the floor `drop` below."""
    pipe = [
        (0.34, 0),
        (0.34, 0.12),
        (0.25, 0.14),
        (0.25, 0.42),
        (0.3, 0.43),
        (0.3, 0.52),
        (0.2, 0.52),
    ]
    kit.add(finishes.BRICK.dyed("#8c705c"), lathe([*pipe, (0.2, 0.3)], 10).turned(x=90))
    kit.at(z=0.31).add(INK, patch(oval(0.42, 0.42, 10)))
    path = curve([(0, -0.16, 0.3), (0, -0.22, 0.6), (0, -0.5 * drop, 0.78), (0, -drop, 0.84)], 8)
    kit.add(SCUM, tube(path, np.linspace(0.12, 0.05, len(path)), 6, flatness=0.5))
    for turn in range(0, 360, 60):
        splash = ellipsoid(kit.rng.uniform(0.04, 0.09), 5, 3).moved((0, 0, 0.12))
        kit.at(0, -drop, 0.84, turn).add(SCUM, splash)


def pipework(kit: Kit, length: float) -> None:
    """Along X, with a stopcock."""
    copper = finishes.BRASS.dyed("#64988c")
    xs = spaced(-length / 2, length / 2, 1.0)
    kit.add(copper, tube([(x, kit.jitter(0.03), 0) for x in xs], 0.09, 7))
    kit.add(RUST, *(tube([(x - 0.05, 0, 0), (x + 0.05, 0, 0)], 0.135, 7) for x in xs))
    cock = kit.at(0.4, 0, 0.22)
    spoke = tube([(-0.17, 0, 0), (0.17, 0, 0)], 0.018, 4)
    cock.add(finishes.RED_PAINT, join([hoop(0.17, 0.05), spoke, spoke.turned(z=90)]))
    cock.add(RUST, tube([(0, 0, -0.2), (0, 0, 0.03)], 0.035, 5))


def ladder(kit: Kit) -> None:
    """Leaning on a wall at z = 0, with a rung gone."""
    leaning = kit.at(z=0.75, pitch=-12)
    for x in (-0.27, 0.27):
        beam(leaning, WEATHERED, (x, 0, 0), (x, 2.9, 0), 0.07, 0.09)
    for y in (0.35, 0.7, 1.4, 1.75, 2.1, 2.45):
        beam(leaning, WEATHERED, (-0.34, y, 0.05), (0.34, y + kit.jitter(0.05), 0.05), 0.07, 0.04)


def hanging_weed(kit: Kit) -> None:
    strands = []
    for x in spaced(-0.35, 0.35, 0.1):
        drop = kit.rng.uniform(0.4, 0.9) * (1 - abs(x))
        path = curve([(x, 0.2), (x + kit.jitter(0.04), -drop / 2), (x, -drop)], 4)
        strands.append(ribbon(path, (0.12, 0.09, 0.06, 0.005)).moved((0, 0, kit.jitter(0.04))))
    kit.add(ORGANIC.dyed("#54803c"), two_sided(join(strands)))


def _grate(kit: Kit) -> None:
    half = CHANNEL - 0.24
    for z in (-0.45, 0, 0.45):
        beam(kit, RUST, (-half, 0, z), (half, 0, z), 0.05, 0.04 if z == 0 else 0.08)
    bar = tube([(0, 0, -0.45), (0, 0, 0.45)], 0.026, 4, capped=False)
    kit.add(RUST, join(bar.moved((x, 0, 0)) for x in spaced(-half, half, 0.15)))
