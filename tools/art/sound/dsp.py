"""The signal operations that every sound is built from. Times are seconds, pitches hertz."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import interpolate, signal
from scipy.linalg import lapack

Signal: TypeAlias = NDArray[np.float64]
"""A row of samples, or for stereo two rows."""
Random: TypeAlias = np.random.Generator
Cue: TypeAlias = tuple[float, Signal]
"""A signal and the time at which it starts."""

RATE = 44_100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def unit_peak(sound: Signal) -> Signal:
    return sound / float(np.abs(sound).max())


def unit_power(sound: Signal) -> Signal:
    return sound / float(np.sqrt(np.mean(sound**2)))


def curve(points: Sequence[float], count: int) -> Signal:
    """Pass smoothly through evenly spaced points, without overshooting them."""
    if len(points) == 1:
        return np.full(count, float(points[0]))
    spline = interpolate.PchipInterpolator(np.linspace(0, 1, len(points)), points)
    return np.asarray(spline(np.linspace(0, 1, count)))


def wander(random: Random, count: int, turns_per_second: float) -> Signal:
    """A smooth random drift around zero, with a spread of about one."""
    return curve(random.standard_normal(2 + int(count / RATE * turns_per_second)).tolist(), count)


def cycles(pitch: Signal) -> Signal:
    """The phase, in turns, of an oscillator that follows a changing pitch."""
    return np.cumsum(pitch) / RATE


def sine(turns: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * turns))


def saturate(sound: Signal, drive: float) -> Signal:
    """Amplify, and round off the peaks so that they stay within one."""
    return np.asarray(np.tanh(sound * drive))


def transpose(pitch: float, semitones: Signal) -> Signal:
    return np.asarray(pitch * np.exp2(semitones / 12))


def hertz(note: float) -> float:
    """The pitch of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def dying(time: Signal, decay: float) -> Signal:
    """An envelope that falls by 60 dB in `decay` seconds."""
    return np.power(1000.0, -time / decay)


def fade(sound: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to zero."""
    time = np.arange(sound.shape[-1]) / RATE
    rise = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(sound * np.sin(rise * np.pi / 2) ** 2)


def lowpass(sound: Signal, cutoff: float) -> Signal:
    return _butterworth(sound, cutoff, "lowpass")


def highpass(sound: Signal, cutoff: float) -> Signal:
    return _butterworth(sound, cutoff, "highpass")


def _butterworth(sound: Signal, cutoff: float, kind: str) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, cutoff, kind, fs=RATE, output="sos"), sound))


def noise(random: Random, count: int, low: float, high: float) -> Signal:
    """Band-limited noise of unit power."""
    return unit_power(lowpass(highpass(random.standard_normal(count), low), high))


def resonate(sound: Signal, centre: Signal, bandwidth: Signal | float) -> Signal:
    """Filter through a moving two-pole resonance that leaves low frequencies unchanged."""
    radius = np.exp(-np.pi * bandwidth / RATE)
    # A recursive filter with changing coefficients is a banded triangular system,
    # which LAPACK solves far faster than a Python loop over samples.
    bands = np.ones((3, len(sound)))
    bands[1] = -2 * radius * np.cos(2 * np.pi * centre / RATE)
    bands[2] = radius**2
    filtered, _ = lapack.dtbtrs(bands, sound * bands.sum(axis=0), uplo="L")
    return np.asarray(filtered)


def convolve(sound: Signal, response: Signal) -> Signal:
    return np.asarray(signal.oaconvolve(sound, response))


def pan(sound: Signal, side: float) -> Signal:
    """Place a sound between -1, the left, and 1, at the same power."""
    return np.outer(np.sqrt([1 - side, 1 + side]), sound)


def mix(cues: Iterable[Cue]) -> Signal:
    placed = [(samples(start), sound) for start, sound in cues]
    channels = max(sound.shape[:-1] for _, sound in placed)
    total = np.zeros((*channels, max(start + sound.shape[-1] for start, sound in placed)))
    for start, sound in placed:
        total[..., start : start + sound.shape[-1]] += sound
    return total


def stack(*sounds: Signal) -> Signal:
    """Mix sounds that start together."""
    return mix((0.0, sound) for sound in sounds)
