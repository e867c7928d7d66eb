"""Where the feet of any number of legs go in one stride."""

import numpy as np

from art.cast.fields import Y, Z, smoothstep
from art.creatures.sheet import Motion
from art.mesh import Floats

_STANCE = 7 / 12  # of a stride that each foot spends planted


def travel(motion: Motion, progress: Floats) -> Floats:
    """Of the root, as `progress` goes from 0 to 1."""
    return np.outer(motion.stride * progress, Z)


def footfall(motion: Motion, progress: Floats, phase: float) -> Floats:
    """How far a foot is from where it binds. Halfway through its stance, it is under the body."""
    strides, within = np.divmod(progress + phase, 1.0)
    swing = np.clip((within - _STANCE) / (1 - _STANCE), 0.0, 1.0)
    ahead = strides + smoothstep(0.0, 1.0, swing) - phase + _STANCE / 2
    return travel(motion, ahead) + np.outer(motion.step_height * np.sin(np.pi * swing**0.85), Y)
