"""A clip's script, in `clips/`: a track of keys for each control that it moves.

A key is a frame and then its values; those left out are zero, as is every control at rest. Turns
are pitch, yaw and roll in degrees: nose down, nose to its left, and left side up. Whatever is
paired is given for the left, and mirrored.
"""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.mesh import Floats

Track = tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Marks:
    strike: float
    contact: float
    recover: float


@dataclass(frozen=True)
class Script:
    length: int  # frames
    frame_rate: float = 30.0
    loop: bool = False
    walks: bool = False  # one stride, with the feet placed by the gait
    hops: bool = False  # it walks with left and right together
    marks: Marks | None = None

    shift: Track = ()  # moves the hips
    hips: Track = ()
    chest: Track = ()
    breath: Track = ()  # moves the chest
    head: Track = ()
    tail: Track = ()  # turns every link, each later than the last

    jaw: Track = ()
    tongue: Track = ()
    nose: Track = ()  # moves it
    eyes: Track = ()  # turns both the same way
    lids: Track = ()
    brows: Track = ()
    ears: Track = ()
    flick: Track = ()  # turns the left ear further

    fore: Track = ()  # moves the feet
    hind: Track = ()
    arms: Track = ()  # moves those that bear no weight, instead
    kick: Track = ()  # moves the left hind foot further
    carried: Track = ()  # from 0 to 1, fore and hind: the feet go with the body, not the floor
    fallen: Track = ()  # from 0 to 1: the body and head sink until they touch the floor
    sprawl: Track = ()  # the way that the tail lies on the floor; at length 1 it is wholly limp

    @property
    def frames(self) -> Floats:
        return np.arange(self.length + 1, dtype=np.float64)

    def sample(self, track: Track, delay: float = 0.0) -> Floats:
        """Three values a frame. A control eases into each extreme, and holds between equal keys."""
        keys = np.array([np.pad(key, (0, 4 - len(key))) for key in track or [(0.0,)]])
        frames, period = self.frames - delay, np.array([self.length, 0, 0, 0])
        if self.loop:
            keys = np.vstack([keys + cycle * period for cycle in range(-2, 3)])
        else:
            # The delay fades out, so that the clip still ends on its last keys.
            frames += delay * (self.frames / self.length) ** 4
            rest = [] if keys[0, 0] == 0 else [np.zeros(4)]
            keys = np.vstack([*rest, keys])
            keys = np.vstack([keys[0] - period, keys, keys[-1] + period])
        return np.asarray(PchipInterpolator(keys[:, 0], keys[:, 1:])(frames))
