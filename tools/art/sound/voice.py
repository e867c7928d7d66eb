"""Source-filter speech: pulses from the vocal folds and breath, shaped by a moving mouth."""

from dataclasses import dataclass

import numpy as np
from scipy import signal

from art.sound import dsp
from art.sound.dsp import Random, Signal

FORMANTS = {
    "a": (760, 1200, 2550),  # father
    "æ": (700, 1650, 2450),  # cat
    "e": (540, 1800, 2500),  # bed
    "i": (320, 2150, 2850),  # see
    "o": (520, 860, 2500),  # law
    "u": (340, 760, 2350),  # boot
    "ʌ": (620, 1180, 2450),  # cup
    "r": (440, 1200, 1650),  # her
    "g": (260, 1500, 2100),  # the tongue closing on the palate
    "m": (260, 1000, 2300),  # closed lips
}
"""The three lowest resonances of a man's mouth, in hertz."""
BANDWIDTHS = (95, 120, 170)
UPPER_FORMANTS = range(3450, 13_000, 1000)
"""The resonances of a plain 17 cm tube, without which the voice is muffled."""
OVERSAMPLING = 4
"""The folds snap shut, and that edge would alias at the output rate."""
JITTER = 0.012
DRIFT = 0.015
SHIMMER = 0.1
PRESENCE = 3.5
"""A raised voice is far stronger in its upper formants than a calm one."""
PRESENCE_HERTZ = 2300


@dataclass(frozen=True)
class Voice:
    pitch: float
    formant_scale: float
    open_share: float
    """The part of each cycle that the folds are open: less is more pressed and brassy."""
    breathiness: float
    roughness: float


@dataclass(frozen=True)
class Utterance:
    """Every sequence is a curve whose points are spread evenly over the utterance."""

    seconds: float
    mouth: str
    semitones: tuple[float, ...]
    voicing: tuple[float, ...]
    breath: tuple[float, ...] = (0.1,)
    rasp: tuple[float, ...] = (0.15,)
    hiss: tuple[float, ...] = (0,)
    """Air forced past the teeth, as in "f"."""
    tremble: float = 0
    """Semitones."""


def speak(voice: Voice, utterance: Utterance, random: Random) -> Signal:
    count = dsp.samples(utterance.seconds)
    rasp = dsp.curve(utterance.rasp, count) * voice.roughness
    turns = dsp.cycles(_pitch(voice, utterance, rasp, random))
    voicing = dsp.curve(utterance.voicing, count)

    # A strained throat weakens every other pulse and flutters, which is heard as a growl.
    growl = 1 + rasp * (0.55 * dsp.sine(turns / 2) + 0.4 * dsp.wander(random, count, 130))
    shimmer = 1 + SHIMMER * dsp.wander(random, count, 45)
    pulses = _glottal_pulses(turns, voice.open_share) * growl * shimmer
    # Air leaks mostly while the folds are open, which binds the noise to the tone.
    air = dsp.noise(random, count, 350, 5500) * (1 + 0.7 * voicing * dsp.sine(turns))
    breath = dsp.curve(utterance.breath, count) + voicing * (voice.breathiness + 0.2 * rasp)

    sound = _through_mouth(pulses * voicing + 0.45 * air * breath, voice, utterance.mouth)
    sound += PRESENCE * dsp.highpass(sound, PRESENCE_HERTZ)
    hiss = dsp.noise(random, count, 1400, 6500) * dsp.curve(utterance.hiss, count)
    return dsp.fade(dsp.unit_power(sound) + hiss, 0.008, 0.06)


def _pitch(voice: Voice, utterance: Utterance, rasp: Signal, random: Random) -> Signal:
    time = dsp.timeline(utterance.seconds)
    semitones = dsp.curve(utterance.semitones, len(time)) + utterance.tremble * dsp.sine(9 * time)
    jitter = JITTER * (1 + 3 * rasp) * dsp.wander(random, len(time), voice.pitch * 1.5)
    drift = DRIFT * dsp.wander(random, len(time), 18)
    return dsp.transpose(voice.pitch, semitones) * (1 + jitter + drift)


def _glottal_pulses(turns: Signal, open_share: float) -> Signal:
    """The slope of Rosenberg's polynomial airflow pulse, at unit power."""
    steps = np.arange(len(turns) * OVERSAMPLING) / OVERSAMPLING
    opening = np.interp(steps, np.arange(len(turns)), turns) % 1 / open_share
    slope = np.where(opening < 1, 2 * opening - 3 * opening**2, 0)
    return dsp.unit_power(dsp.lowpass(signal.resample_poly(slope, 1, OVERSAMPLING), 6000))


def _through_mouth(sound: Signal, voice: Voice, mouth: str) -> Signal:
    for index, bandwidth in enumerate(BANDWIDTHS):
        track = dsp.curve([FORMANTS[shape][index] for shape in mouth], len(sound))
        sound = dsp.resonate(sound, track * voice.formant_scale, bandwidth * voice.formant_scale**2)
    for formant in UPPER_FORMANTS:
        sound = dsp.resonate(
            sound, np.full(len(sound), formant * voice.formant_scale), formant / 12
        )
    return sound
