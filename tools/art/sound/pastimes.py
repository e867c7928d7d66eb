"""The recipes for the tavern's trade: food, drink, games and money."""

from art.sound.layers import Burst, Debris, Effect, Glide, Ring, Series, Sweep, Thump
from art.sound.materials import BLOCK, BUBBLE, COIN, GRISTLE, PLANK, SQUELCH, STRUCK

SWALLOW = Effect(
    (
        Burst(900, 3200, 0.012, level=-14),
        Thump(330, 140, 0.1, level=-2),
        Glide((190, 330, 560), (0.4, 1, 0.5, 0), 0.09, start=0.07),
        Sweep((380, 900, 1300), (0.3, 1, 0), 0.1, sharpness=8, level=-10, start=0.07),
    ),
    drive=1.8,
)
GULP = Series(((0, SWALLOW, -2), (0.32, SWALLOW, 0)))

BITE = Effect((Debris(Burst(1400, 7000, 0.012), 36, 0.13), Thump(260, 140, 0.07, level=-7)), 1.6)
CHEW = Effect((SQUELCH, Debris(GRISTLE, 12, 0.1, level=-3), Thump(190, 120, 0.08, level=-4)))
EAT = Series(((0, BITE, 0), (0.28, CHEW, -6), (0.51, CHEW, -8), (0.8, SWALLOW, -9)))

# The hollow of the mug rises in pitch as it fills.
POUR = Effect(
    (
        Sweep((420, 520, 720, 1150), (0.5, 1, 0.9, 0.9, 0.7, 0), 1.4, sharpness=9, level=-3),
        Sweep((2400, 3200), (0.4, 1, 0.7, 0.8, 0.5, 0), 1.4, sharpness=1, level=-15),
        *(Debris(BUBBLE, 12, 0.3, octaves=1, start=0.12 * splash) for splash in range(10)),
        Burst(4000, 10_000, 0.9, attack=0.2, level=-24, start=1.0),
    )
)

DIE = Effect(
    (Ring(2100, BLOCK, 0.025, detune=0.1), Ring(480, PLANK, 0.06, detune=0.1, level=-4)), 1.3
)
# Two dice, each bouncing lower and sooner.
BOUNCES = (0, 0.035, 0.15, 0.205, 0.27, 0.33, 0.36, 0.42, 0.44, 0.485, 0.51, 0.54, 0.565)
DICE = Series(tuple((start, DIE, -26 * start) for start in BOUNCES))
# A thud, and the quiver of the shaft.
DART = Effect(
    (
        Burst(1200, 7000, 0.015, level=-2),
        Ring(440, PLANK, 0.08),
        Thump(280, 160, 0.07, level=-4),
        Glide((250, 240), STRUCK, 0.38, warble_hertz=32, warble_depth=0.35, level=-10),
    ),
    drive=1.8,
)
COINS = Effect(
    (
        Ring(360, PLANK, 0.07, level=-8),
        Ring(3300, COIN, 0.3, detune=0.01, level=-3),
        Debris(Ring(3900, COIN, 0.28, detune=0.01), 14, 0.34, octaves=0.35, start=0.03),
        Debris(Burst(3500, 11_000, 0.006), 12, 0.3, level=-8),
    )
)

# Hum, prime, minor third, fifth and octave, with twins that beat.
FOUNDED_BELL = (0.5, 1, 1.004, 1.2, 1.5, 2, 2.006, 2.66, 3.01, 4.1, 5.4)
CLANG = Effect((Ring(830, FOUNDED_BELL, 2.2, detune=0.0005), Burst(1800, 9000, 0.015, level=-5)))
BAR_BELL = Series(((0, CLANG, -2), (0.24, CLANG, -3), (0.48, CLANG, 0)))
