"""The last steps of every sound: the room, clean ends and its level in the mix."""

from functools import cache

import numpy as np
from scipy import ndimage, optimize

from art.sound import dsp
from art.sound.dsp import Signal

CEILING = dsp.gain(-2.5)
"""Leaves room under -1 dBFS for the encoder's overshoot."""
SILENCE = dsp.gain(-54)
"""A tail this far under the peak is cut."""
LEAD_IN_SECONDS = 0.003
"""The encoder smears an attack backwards, which would lift the first sample off zero."""
RUMBLE_HERTZ = 35
LOUDNESS_WINDOW_SECONDS = 0.2
"""About the time over which the ear sums a short sound."""

WALL_ECHOES = ((0.007, 0.30), (0.013, -0.24), (0.019, 0.2), (0.029, -0.15), (0.037, 0.1))
"""Seconds and strength."""
ROOM_DECAYS = ((120, 700, 0.5, 1.0), (700, 2500, 0.42, 0.8), (2500, 7000, 0.25, 0.5))
"""Band edges, seconds to die away and strength: timber swallows the highs first."""


def in_room(sound: Signal, level: float) -> Signal:
    """Add a small wooden room, `level` decibels under the direct sound."""
    # Each ear hears its own echoes.
    echoes = [
        dsp.convolve(row, _room_response(ear)) for ear, row in enumerate(np.atleast_2d(sound))
    ]
    return dsp.stack(sound, np.squeeze(echoes) * dsp.gain(level))


def one_shot(sound: Signal, loudness: float) -> Signal:
    sound = dsp.highpass(sound, RUMBLE_HERTZ)
    end = np.nonzero(np.abs(dsp.unit_peak(sound)) > SILENCE)[-1].max()
    levelled = _at_loudness(dsp.fade(sound[..., :end], 0.0003, 0.02), loudness)
    return dsp.mix([(LEAD_IN_SECONDS, levelled)])


def loop(sound: Signal, seconds: float, loudness: float) -> Signal:
    """Fold whatever rings past the end back onto the start, so that there is no seam."""
    count = dsp.samples(seconds)
    padded = dsp.stack(sound, np.zeros(count * (sound.shape[-1] // count + 1)))
    laps = dsp.highpass(padded, RUMBLE_HERTZ).reshape(*sound.shape[:-1], -1, count)
    return _at_loudness(laps.sum(axis=-2), loudness)


def measure_loudness(sound: Signal) -> float:
    """The loudest moment in dBFS, weighted for the ear much as ITU-R BS.1770 does."""
    return float(10 * np.log10(_moments(sound).max()))


def usual_loudness(sound: Signal) -> float:
    """What the loudest tenth of the moments reach, which neither rests nor one accent can sway."""
    return float(10 * np.log10(np.quantile(_moments(sound), 0.9)))


def _moments(sound: Signal) -> Signal:
    window = dsp.samples(LOUDNESS_WINDOW_SECONDS)
    padded = np.pad(np.atleast_2d(dsp.highpass(sound, 60)), ((0, 0), (window, window)))
    power = padded**2 + 1.5 * dsp.highpass(padded, 1700) ** 2
    return np.asarray(ndimage.uniform_filter1d(power.mean(axis=0), window))


def _at_loudness(sound: Signal, loudness: float) -> Signal:
    """Find the gain that gives this loudness once peaks are rounded off under the ceiling."""
    sound = dsp.unit_peak(sound)

    def driven(decibels: float) -> Signal:
        return CEILING * dsp.saturate(sound, dsp.gain(decibels))

    drive = optimize.brentq(
        lambda decibels: measure_loudness(driven(decibels)) - loudness, -50, 20, xtol=0.01
    )
    return driven(drive)


@cache
def _room_response(ear: int) -> Signal:
    random = np.random.default_rng(ear)
    time = dsp.timeline(max(decay for _, _, decay, _ in ROOM_DECAYS))
    bands = (
        strength * dsp.noise(random, len(time), low, high) * dsp.dying(time, decay)
        for low, high, decay, strength in ROOM_DECAYS
    )
    diffuse = dsp.fade(dsp.stack(*bands), 0.02, 0.05)
    # Even in power over the middle of the spectrum, where `level` is meant to hold.
    diffuse /= np.abs(np.fft.rfft(diffuse, dsp.RATE)[200:2000]).mean()
    echoes = dsp.mix((delay, np.pad([strength], (0, 64))) for delay, strength in WALL_ECHOES)
    return dsp.stack(diffuse, dsp.lowpass(echoes, 4000))
