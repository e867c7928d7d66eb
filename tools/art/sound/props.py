"""The recipes for things that are knocked, spilt and broken."""

from dataclasses import replace

from art.sound.layers import Burst, Debris, Effect, Glide, Ring, Sweep, Thump
from art.sound.materials import BLOCK, BOTTLE, BUBBLE, CROCK, PLANK, SHARD, SQUELCH, STRUCK, TANKARD

KNOCK_WOOD = Effect(
    (
        Burst(900, 6000, 0.025, level=-3),
        Ring(310, PLANK, 0.17, detune=0.07),
        Burst(250, 1800, 0.08, level=-5),
        Thump(210, 130, 0.1, level=-7),
        Ring(400, BLOCK, 0.07, level=-17, start=0.07),
    ),
    drive=1.8,
)
KNOCK_GLASS = Effect(
    (
        Burst(2500, 11_000, 0.01, level=-4),
        Ring(1650, BOTTLE, 0.38, detune=0.004),
        Ring(430, BLOCK, 0.06, level=-8),
    )
)
SHATTER = Effect(
    (
        Burst(1200, 12_000, 0.07),
        Thump(420, 190, 0.08, level=-6),
        Ring(1400, BOTTLE, 0.14, level=-4),
        Burst(3000, 11_000, 0.5, level=-9),
        Debris(Ring(3600, SHARD, 0.07, detune=0.15), 70, 0.28, octaves=1, level=-2),
        Debris(Ring(3900, SHARD, 0.16, detune=0.15), 24, 0.7, level=-8, start=0.17),
    ),
    drive=1.6,
)
PICK_UP = Effect(
    (
        Burst(500, 2800, 0.04, level=-3),
        Ring(380, BLOCK, 0.07),
        Sweep((600, 1100, 2400), (0.3, 1, 0.5, 0), 0.14, level=-7),
        Ring(570, BLOCK, 0.07, level=-4, start=0.075),
    )
)
KNOCK_METAL = Effect(
    (
        Burst(1500, 9000, 0.015, level=-3),
        Ring(610, TANKARD, 0.42, detune=0.012),
        Ring(280, PLANK, 0.09, level=-6),
        Ring(610, TANKARD, 0.25, detune=0.012, level=-13, start=0.085),
    ),
    drive=1.4,
)
KNOCK_CLAY = Effect(
    (
        Burst(1200, 6500, 0.012, level=-4),
        Ring(820, CROCK, 0.11),
        Thump(330, 290, 0.11, level=-6),
        Ring(860, CROCK, 0.06, level=-15, start=0.06),
    ),
    drive=1.4,
)
KNOCK_SOFT = Effect(
    (
        Burst(500, 2600, 0.04, attack=0.002, level=-7),
        Thump(230, 110, 0.14),
        Burst(160, 800, 0.12, attack=0.002, level=-2),
        Ring(160, PLANK, 0.13, level=-10),
        Thump(210, 120, 0.08, level=-14, start=0.11),
    ),
    drive=1.8,
)
SMASH_WOOD = Effect(
    (
        Burst(900, 9000, 0.06),
        Thump(200, 75, 0.24, level=-4),
        Ring(170, PLANK, 0.3, level=-2),
        Debris(Burst(1000, 6000, 0.014), 60, 0.2, octaves=0.9, level=1),
        Burst(600, 5000, 0.09, level=-3, start=0.055),
        Debris(Ring(430, PLANK, 0.1, detune=0.08), 15, 0.55, octaves=0.8, level=-5, start=0.18),
    ),
    drive=2.6,
)
SMASH_CLAY = Effect(
    (
        Burst(700, 7000, 0.07),
        Thump(380, 200, 0.11, level=-3),
        Ring(700, CROCK, 0.09, level=-2),
        Burst(1200, 5500, 0.32, level=-12),
        Debris(Ring(1500, CROCK, 0.04, detune=0.12), 45, 0.2, octaves=0.9, level=-2),
        Debris(Ring(1900, CROCK, 0.06, detune=0.12), 16, 0.5, level=-8, start=0.15),
    ),
    drive=2,
)
SPLAT = Effect(
    (
        Burst(700, 6500, 0.07),
        Thump(260, 110, 0.1, level=-5),
        Sweep((2600, 1200, 600, 400), STRUCK, 0.22, sharpness=4),
        replace(SQUELCH, level=-5, start=0.03),
        Debris(Burst(1800, 7000, 0.01), 26, 0.25, level=-8, start=0.03),
        Debris(BUBBLE, 7, 0.26, octaves=0.9, level=-11, start=0.06),
    ),
    drive=2,
)
DRIP = Effect((Burst(1800, 7000, 0.006, level=-10), Glide((780, 1050, 1750), STRUCK, 0.07)))
