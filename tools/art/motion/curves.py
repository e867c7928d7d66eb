"""Turns keys into a value for every frame, and adds the lag of loose flesh."""

import numpy as np
from scipy import signal
from scipy.interpolate import PchipInterpolator

from art.motion.script import FRAME_RATE, Floats, Script

_SPRING_FREQUENCY = 2 * np.pi * 3.5  # rad/s
_SPRING_DAMPING = 0.45  # of critical: one visible overshoot
_LONGEST_LAG = 0.09  # m
_SETTLING_FRAMES = 6
_WARM_UP_CYCLES = 4


def sample(script: Script, control: str, travel: Floats | None = None) -> Floats:
    """A control at every frame. It eases into each extreme, and holds between equal keys.

    Given a loop's `travel`, the keys are places relative to its moving root.
    """
    keys = sorted(script.tracks[control].items())
    if script.loop:
        keys = [
            (at + cycle * script.length, value) for cycle in (-2, -1, 0, 1, 2) for at, value in keys
        ]
        if travel is not None:
            keys = [(at, value + travel * at / script.length) for at, value in keys]
    else:
        keys = [(-1, keys[0][1]), *keys, (script.length + 1, keys[-1][1])]
    frames, values = zip(*keys, strict=True)
    return np.asarray(PchipInterpolator(frames, values)(script.frames))


def lag(script: Script, path: Floats) -> Floats:
    """How far a mass on a spring trails a moving point: the source of overlap and overshoot."""
    velocity = np.diff(path, axis=0) * FRAME_RATE
    if script.loop:
        acceleration = (velocity - np.roll(velocity, 1, axis=0)) * FRAME_RATE
        cycles = _spring(np.tile(acceleration, (_WARM_UP_CYCLES, 1)))
        offset = cycles[np.arange(-script.length, 1) % script.length - script.length]
    else:
        acceleration = np.diff(velocity, axis=0, prepend=0, append=0) * FRAME_RATE
        # The clip must end exactly on its last pose.
        fade = smoothstep((script.length - script.frames) / _SETTLING_FRAMES)
        offset = _spring(acceleration) * fade[:, None]
    return np.asarray(_LONGEST_LAG * np.tanh(script.looseness * offset / _LONGEST_LAG))


def smoothstep(progress: Floats) -> Floats:
    clamped = np.clip(progress, 0.0, 1.0)
    return np.asarray(clamped**2 * (3 - 2 * clamped))


def _spring(acceleration: Floats) -> Floats:
    system = ([-1.0], [1.0, 2 * _SPRING_DAMPING * _SPRING_FREQUENCY, _SPRING_FREQUENCY**2])
    times = np.arange(len(acceleration)) / FRAME_RATE
    return np.stack([signal.lsim(system, axis, times)[1] for axis in acceleration.T], axis=1)
