"""Tuned chimes. Notes are MIDI numbers, chosen to agree with the band's two sharps."""

from collections.abc import Sequence

from art.sound import dsp
from art.sound.layers import Debris, Effect, Event, Ring
from art.sound.materials import BELL, CHIME

GLITTER = Debris(Ring(5200, BELL, 0.16), 28, 0.6)


def arpeggio(
    notes: Sequence[int], gap: float, decay: float, *, start: float = 0, level: float = 0
) -> tuple[Event, ...]:
    """The notes struck `gap` seconds apart, each left to ring."""
    return tuple(
        (start + index * gap, Effect((Ring(dsp.hertz(note), CHIME, decay, detune=0.0005),)), level)
        for index, note in enumerate(notes)
    )
