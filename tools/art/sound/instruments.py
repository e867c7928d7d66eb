"""The band: strings bowed, cranked and plucked, a whistle, a squeezebox, and things to hit."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np

from art.sound import dsp
from art.sound.dsp import Random, Signal
from art.sound.layers import Burst, Debris, Effect, Ring, Series, Thump
from art.sound.materials import BLOCK, COIN

Instrument: TypeAlias = Callable[[float, float, Random], Signal]
"""Plays a MIDI note for some seconds."""
Body: TypeAlias = tuple[tuple[float, float, float], ...]
"""Each resonance's centre, bandwidth and strength."""

HIGHEST_PARTIAL_HERTZ = 9000
FIDDLE_BODY = (
    (285, 50, 0.9),
    (470, 90, 1.0),
    (560, 90, 0.7),
    (1050, 350, 0.6),
    (1750, 350, 0.5),
    (2500, 700, 1.0),
    (3400, 900, 0.5),
)
GURDY_BODY = ((330, 120, 0.7), (900, 300, 1.0), (1500, 400, 1.0), (2900, 900, 0.6))
REED_CHAMBER = ((500, 900, 1.0), (1400, 900, 0.8), (2800, 1200, 0.3))
REED_SPREAD = 0.06
"""Semitones each way: the two reeds of a note beat against each other."""
TABLE_SIZE = 2048
WHISTLE_PARTIALS = (1, 0.12, 0.16, 0.03, 0.02)
GRACE_SECONDS = 0.035
ORNAMENTED_SECONDS = 0.3
"""Notes longer than this start with a flick from above, and gain vibrato."""
PLUCK_POINT = 0.17
"""As a share of the string's length."""

MEMBRANE = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5)
DRUM_LOW = Effect(
    (Thump(135, 74, 0.35), Ring(112, MEMBRANE, 0.2, level=-6), Burst(400, 3000, 0.03, level=-13))
)
DRUM_HIGH = Effect((Ring(190, MEMBRANE, 0.11), Burst(800, 5000, 0.045, level=-4)))
BONES = Effect((Ring(1500, BLOCK, 0.04), Burst(1500, 6000, 0.012, level=-5)))
BONES_ROLL = Series(((0, BONES, 0), (0.045, BONES, -4), (0.09, BONES, -2)))
JINGLES = Effect((Debris(Ring(4300, COIN, 0.13), 7, 0.03, octaves=0.2),))
RIB_MODES = (1, 3, 6.2)


def fiddle(note: float, seconds: float, random: Random) -> Signal:
    time = dsp.timeline(seconds + 0.03)
    pitch = _fingered_pitch(note, time, random)
    turns = dsp.cycles(pitch)
    # Weighing partials by their moving pitch makes the vibrato shimmer, as a wooden body does.
    partials = (
        dsp.sine(partial * turns) / partial * _resonance(FIDDLE_BODY, partial * pitch)
        for partial in range(1, int(HIGHEST_PARTIAL_HERTZ / dsp.hertz(note)))
    )
    scrape = dsp.noise(random, len(time), 1500, 5000) * (0.04 + 0.25 * dsp.dying(time, 0.12))
    bow = (0.75 + 0.4 * dsp.dying(time, 0.7)) * (1 + 0.05 * dsp.wander(random, len(time), 25))
    string = dsp.unit_power(dsp.stack(*partials))
    return dsp.fade(dsp.stack(string, scrape) * bow, 0.025, 0.05)


def viol(note: float, seconds: float, random: Random) -> Signal:
    """Sounds an octave below the written note."""
    return fiddle(note - 12, seconds, random)


def whistle(note: float, seconds: float, random: Random) -> Signal:
    """Sounds an octave above the written note."""
    time = dsp.timeline(seconds + 0.01)
    turns = dsp.cycles(2 * _fingered_pitch(note, time, random))
    partials = (
        strength * dsp.sine(partial * turns) for partial, strength in enumerate(WHISTLE_PARTIALS, 1)
    )
    flutter = 1 + 0.07 * dsp.noise(random, len(time), 10, 250)
    chiff = dsp.noise(random, len(time), 1800, 7000) * (0.025 + 0.25 * dsp.dying(time, 0.08))
    return dsp.fade(dsp.unit_power(dsp.stack(*partials)) * flutter + chiff, 0.015, 0.035)


def lute(note: float, seconds: float, random: Random) -> Signal:
    string = _lute_course(note)[: dsp.samples(seconds + 0.06)]
    return dsp.fade(string, 0.001, 0.06) * random.uniform(0.8, 1)


def bass(note: float, seconds: float, random: Random) -> Signal:
    """A plucked bass viol, with enough upper partials to be heard on a small speaker."""
    time = dsp.timeline(min(seconds + 0.05, 2))
    partials = (
        dsp.sine(partial * dsp.hertz(note) * time) * dsp.dying(time, 3 / partial**0.8) / partial
        for partial in range(1, 10)
    )
    return dsp.fade(dsp.stack(*partials), 0.004, 0.06) * random.uniform(0.85, 1)


def squeezebox(note: float, seconds: float, random: Random) -> Signal:
    time = dsp.timeline(seconds + 0.015)
    reeds = (
        _voiced(REED_CHAMBER, note, dsp.hertz(note + off) * time + random.random()) * strength
        for off, strength in ((-REED_SPREAD, 1), (REED_SPREAD, 0.6))
    )
    bellows = 1 + 0.05 * dsp.wander(random, len(time), 8)
    return dsp.fade(dsp.stack(*reeds) * bellows, 0.02, 0.035)


def hurdy_gurdy(note: float, seconds: float, random: Random) -> Signal:
    """The wheel never stops, so only the tap of a key parts one note from the next."""
    string = dsp.fade(_wheeled(note, seconds + 0.008, random), 0.008, 0.016)
    return dsp.stack(string, 0.8 * Burst(500, 2500, 0.02).render(random))


def drone(note: float, seconds: float, random: Random) -> Signal:
    strings = _wheeled(note, seconds + 0.15, random) + _wheeled(note + 7, seconds + 0.15, random)
    return dsp.fade(dsp.lowpass(strings, 1500), 0.1, 0.2)


def buzz(note: float, seconds: float, random: Random) -> Signal:
    """The hurdy-gurdy's loose bridge, rattling on the soundboard."""
    rattle = dsp.highpass(_wheeled(note, 0.7 * seconds, random), 1200)
    return 1.5 * dsp.fade(rattle, 0.006, 0.05)


def ribs(note: float, seconds: float, random: Random) -> Signal:
    """A xylophone, which sounds an octave above the written note and cannot be held."""
    bar = Ring(dsp.hertz(note + 12), RIB_MODES, 0.3, detune=0.001)
    return Effect((bar, Burst(1000, 5000, 0.01, level=-9)), drive=0.5).render(random)


def _wheeled(note: float, seconds: float, random: Random) -> Signal:
    """A string on a wheel that is not quite round."""
    time = dsp.timeline(seconds)
    wobble = dsp.wander(random, len(time), 7)
    turns = dsp.cycles(dsp.transpose(dsp.hertz(note), 0.035 * wobble))
    rosin = 0.05 * dsp.noise(random, len(time), 1500, 5000)
    return _voiced(GURDY_BODY, note, turns) * (1 + 0.07 * wobble) + rosin


def _voiced(body: Body, note: float, turns: Signal) -> Signal:
    """A sawtooth as a body colours it, at unit power."""
    partials = np.arange(1.0, int(HIGHEST_PARTIAL_HERTZ / dsp.hertz(note)))
    strengths = _resonance(body, partials * dsp.hertz(note)) / partials
    table = dsp.unit_power(np.fft.irfft(np.append(0, 1j * strengths), TABLE_SIZE))
    return np.interp(turns % 1 * TABLE_SIZE, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


@cache
def _lute_course(note: float) -> Signal:
    """A pair of strings, slightly out of tune with each other, left to ring."""
    time = dsp.timeline(2)
    total = np.zeros(len(time))
    for pitch in (dsp.hertz(note - 0.025), dsp.hertz(note + 0.025)):
        for partial in range(1, int(HIGHEST_PARTIAL_HERTZ / pitch)):
            strength = np.sin(np.pi * partial * PLUCK_POINT) / partial**1.15
            decay = 2.6 / (1 + (partial * pitch / 900) ** 1.2)
            total += strength * dsp.sine(partial * pitch * time) * dsp.dying(time, decay)
    return dsp.unit_peak(total)


def _fingered_pitch(note: float, time: Signal, random: Random) -> Signal:
    semitones = -0.3 * dsp.dying(time, 0.12) + 0.03 * dsp.wander(random, len(time), 20)
    if time[-1] > ORNAMENTED_SECONDS:
        semitones += np.interp(time, (GRACE_SECONDS, GRACE_SECONDS + 0.008), (2, 0))
        semitones += np.interp(time, (0.1, 0.5), (0, 0.3)) * dsp.sine(6 * time)
    return dsp.transpose(dsp.hertz(note), semitones)


def _resonance(body: Body, pitch: Signal) -> Signal:
    peaks = (
        strength / np.hypot(1, 2 * (pitch - centre) / bandwidth)
        for centre, bandwidth, strength in body
    )
    return dsp.stack(*peaks)
