"""The sounds between fights: the door, the ledger, the chores and the morning."""

from art.sound import ambience, band, cries, dsp, props
from art.sound.chimes import arpeggio
from art.sound.dsp import Random, Signal
from art.sound.layers import Burst, Creak, Debris, Effect, Ring, Series, Sweep, Thump
from art.sound.materials import BLOCK, BUBBLE, PLANK, SQUELCH, TANKARD
from art.sound.scores import stings
from art.sound.voice import speak

GASPERS = 12

RAP = Effect(
    (
        Burst(700, 4500, 0.02, level=-5),
        Ring(165, PLANK, 0.22, detune=0.01),
        Thump(170, 95, 0.15, level=-4),
        Ring(1250, TANKARD, 0.06, level=-22, start=0.02),
    ),
    drive=2,
)
DOOR_KNOCK = Series(((0, RAP, -2), (0.27, RAP, -3), (0.54, RAP, 0)))

LATCH = Effect(
    (
        Burst(1500, 8000, 0.012, level=-3),
        Ring(1150, TANKARD, 0.08),
        Ring(900, TANKARD, 0.11, level=-3, start=0.06),
    )
)
HINGE = Effect((Creak((35, 110, 260, 330, 190, 60), (0.3, 0.8, 1, 0.9, 0.6, 0), 0.75, 520),))
SLAM = Effect(
    (Burst(300, 3000, 0.05, level=-5), Thump(130, 62, 0.3), Ring(110, PLANK, 0.35)), drive=2
)
DOOR = Series(((0, LATCH, -7), (0.14, HINGE, -10), (1.0, SLAM, 0), (1.03, LATCH, -11)))

PAGE = Effect(
    (
        Sweep((1500, 3200, 2200), (0, 0.4, 1, 0.3, 0), 0.26, sharpness=0.9),
        Debris(Burst(2200, 9000, 0.008), 16, 0.2, level=-3, start=0.03),
        Burst(350, 2600, 0.07, attack=0.004, level=-3, start=0.24),
    )
)
CHALK_STROKE = Effect(
    (
        Ring(1350, BLOCK, 0.025, detune=0.08),
        Sweep((2600, 3900, 3300), (0.5, 1, 0.8, 0), 0.13, sharpness=3, level=-3, start=0.01),
        Debris(Burst(2500, 8000, 0.004), 18, 0.12, level=-8, start=0.01),
    )
)
CHALK = Series(
    tuple((start, CHALK_STROKE, level) for start, level in ((0, 0), (0.19, -3), (0.34, -1)))
)
SWAB = Effect(
    (
        SQUELCH,
        Sweep((700, 1700, 900), (0, 0.7, 1, 0.5, 0), 0.42, sharpness=1.3, level=-2),
        Debris(BUBBLE, 9, 0.35, octaves=0.9, level=-9, start=0.05),
    )
)
MOP = Series(((0, props.SPLAT, -3), (0.22, SWAB, 0), (0.68, SWAB, -2), (1.15, props.DRIP, -11)))
RIP = Effect(
    (
        Creak((140, 260, 420, 520), (0.5, 1, 1, 0.8, 0), 0.3, 1700, unevenness=0.5),
        Sweep((2000, 4200), (0.4, 1, 0.8, 0), 0.3, sharpness=1, level=-5),
    )
)
WRAP = Effect((Sweep((800, 1900, 1100), (0, 1, 0.5, 0), 0.2, sharpness=1),))
BANDAGE = Series(((0, RIP, 0), (0.42, WRAP, -7), (0.66, WRAP, -6), (0.9, props.KNOCK_SOFT, -12)))

# A ledger shut, and two notes that come to rest.
SAVED = Series(((0, props.KNOCK_SOFT, -3), *arpeggio((81, 74), 0.13, 0.8, start=0.1, level=-3)))
LESSON = Series(arpeggio((79, 86), 0.11, 1.1))


def dawn(random: Random) -> Signal:
    """A cockerel in the yard, and the whistle's answer."""
    crow = dsp.lowpass(speak(cries.COCKEREL, cries.CROW, random), 4500)
    return dsp.mix(((0, 1.2 * dsp.unit_power(crow)), (1.7, band.perform(stings.MORNING, random))))


def hush(random: Random) -> Signal:
    """The whole room gasps, and somebody puts down a mug."""
    gasps = dsp.mix(
        (random.uniform(0, 0.16), speak(ambience.patron(random), cries.GASP, random))
        for _ in range(GASPERS)
    )
    mug = 0.3 * props.KNOCK_CLAY.render(random)
    return dsp.mix(((0, dsp.unit_peak(dsp.lowpass(gasps, 3500))), (1.05, mug)))
