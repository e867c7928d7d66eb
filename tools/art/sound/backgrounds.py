"""What is heard on the road, the hills and in the cellar. Each overruns, to be looped."""

from collections.abc import Sequence
from typing import NamedTuple

from art.sound import dsp
from art.sound.ambience import SWELL, scattered
from art.sound.dsp import Random, Signal
from art.sound.layers import Creak, Debris, Effect, Glide, Ring, Series, Sweep
from art.sound.materials import STRUCK, TANKARD

SECONDS = 20.0


class Noise(NamedTuple):
    source: Effect | Series
    times: int
    """In one loop."""
    level: float
    octaves: float = 0.3
    """How far its size may stray each way."""


BREEZE = Effect((Sweep((220, 420, 260), SWELL, 5, sharpness=1.2),))
GUST = Effect((Sweep((330, 760, 560, 350), SWELL, 4.5, sharpness=5),))
LEAVES = Effect((Sweep((2200, 3600, 2500), SWELL, 3.5, sharpness=0.7),))

CHIRP = Effect(
    tuple(Glide((4300, 4200), SWELL, 0.022, start=0.033 * pulse) for pulse in range(3)), drive=0.5
)
CRICKET = Series(tuple((0.31 * chirp, CHIRP, -abs(chirp - 4)) for chirp in range(9)))
HOOT = Effect((Glide((390, 430, 400), (0, 1, 0.8, 0), 0.3),), drive=0.5)
QUAVER = Effect((Glide((420, 430, 370), (0, 1, 0.8, 0.5, 0), 0.8, 13, 0.02),), drive=0.5)
OWL = Series(((0, HOOT, 0), (0.85, HOOT, -5), (1.2, QUAVER, -1)))
ROAD = (
    Noise(BREEZE, 14, -8),
    Noise(LEAVES, 6, -24),
    Noise(CRICKET, 11, -14, 0.12),
    Noise(OWL, 1, 0, 0),
)

LARK = Effect((Debris(Glide((3000, 4300, 3400), SWELL, 0.07, 45, 0.05), 22, 1.8, octaves=0.3),))
CURLEW = Effect((Glide((1350, 1500, 2150, 2250), (0, 0.6, 1, 0), 0.55),), drive=0.5)
SHEEP_BELL = Effect((Debris(Ring(780, TANKARD, 0.4, detune=0.002), 3, 0.9, octaves=0),))
HILLS = (
    Noise(BREEZE, 14, -6),
    Noise(GUST, 7, -5),
    Noise(LEAVES, 5, -22),
    Noise(LARK, 4, -12, 0.1),
    Noise(Series(((0, CURLEW, -2), (0.75, CURLEW, 0))), 1, -8, 0),
    Noise(SHEEP_BELL, 2, -8, 0.1),
)

DRAUGHT = Effect((Sweep((95, 150, 105), SWELL, 5, sharpness=3),))
PLINK = Effect((Glide((850, 1150, 1800), STRUCK, 0.06),))
# The vault gives each drip back.
DRIP = Series(tuple((0.17 * echo, PLINK, -10 * echo) for echo in range(4)))
JOIST = Effect((Creak((18, 45, 70, 30), SWELL, 0.9, 210),))
SQUEAKS = Effect((Debris(Glide((3800, 5000, 4300), SWELL, 0.05), 4, 0.4, octaves=0.15),))
CELLAR = (
    Noise(DRAUGHT, 14, -5),
    Noise(GUST, 3, -20),
    Noise(DRIP, 13, -3, 0.5),
    Noise(JOIST, 2, -6),
    Noise(SQUEAKS, 2, -18),
)


def background(noises: Sequence[Noise], random: Random) -> Signal:
    return dsp.mix(
        (
            start,
            noise.source.render(random, 2 ** (noise.octaves * random.uniform(-1, 1)))
            * dsp.gain(noise.level - random.uniform(0, 6)),
        )
        for noise in noises
        for start in scattered(random, noise.times, SECONDS)
    )
