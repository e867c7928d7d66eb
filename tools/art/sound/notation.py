"""How tunes are written down.

A melody is in a subset of ABC notation, with the eighth as its unit: `C` is middle C, `c` is an
octave higher, `^`, `=` and `_` make one note sharp, natural or flat, a number is a length, `z` is a
rest and `|` ends a bar. Chords come one to a beat. A pattern has one symbol to an eighth, and
repeats: `-` lets the last stroke ring, and `.` is a rest.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

NOTE = re.compile(r"([\^=_]?)([A-Ga-gz])(\d*)")
CHORD = re.compile(r"([A-G])([#b]?)(m?)")
NATURALS = {"C": 60, "D": 62, "E": 64, "F": 65, "G": 67, "A": 69, "B": 71}
ACCIDENTALS = {"^": 1, "#": 1, "=": 0, "": 0, "_": -1, "b": -1}
LOWEST_BASS = 38
LOWEST_CHORD_NOTE = 52


class Note(NamedTuple):
    eighth: int
    length: int
    pitch: int
    """A MIDI number."""


@dataclass(frozen=True)
class Metre:
    """How each eighth of a beat is played."""

    lilt: tuple[float, ...]
    """How late it falls, in eighths."""
    accents: tuple[float, ...]
    beats_to_a_bar: int = 2

    @property
    def eighths(self) -> int:
        return len(self.accents)


JIG_TIME = Metre(lilt=(0, 0.13, 0.06), accents=(1, 0.72, 0.82))
REEL_TIME = Metre(lilt=(0, 0.04, 0, 0.04), accents=(1, 0.74, 0.9, 0.8))
HORNPIPE_TIME = Metre(lilt=(0, 0.28, 0, 0.28), accents=(1, 0.7, 0.9, 0.74))
MARCH_TIME = Metre(lilt=(0, 0.3, 0, 0.4), accents=(1, 0.8, 0.9, 0.8))
WALTZ_TIME = Metre((0, 0.05, -0.05, 0.1, 0, 0.05), (1, 0.8, 0.88, 0.8, 0.85, 0.8), beats_to_a_bar=1)
LIMPING_TIME = Metre((0,) * 7, (1, 0.75, 0.9, 0.75, 0.95, 0.75, 0.8), beats_to_a_bar=1)


@dataclass(frozen=True)
class Chord:
    root: int
    """In the bass, as a MIDI number."""
    third: int
    """Semitones above the root."""

    @staticmethod
    def named(name: str) -> "Chord":
        match = CHORD.fullmatch(name)
        if match is None:
            raise ValueError(f"{name!r} is not a chord")
        root = NATURALS[match[1]] + ACCIDENTALS[match[2]]
        return Chord(LOWEST_BASS + (root - LOWEST_BASS) % 12, 3 if match[3] else 4)

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in (0, self.third, 7)

    def voicing(self) -> list[int]:
        """Four notes in one fixed range, so that each moves little from chord to chord."""
        return list(itertools.islice(filter(self.holds, itertools.count(LOWEST_CHORD_NOTE)), 4))


@dataclass(frozen=True)
class Strain:
    """A section of a tune, whoever plays it."""

    key: str
    """The key signature, such as `^F ^C`."""
    metre: Metre
    melody: str
    chords: str

    @property
    def eighths(self) -> int:
        return self.metre.eighths * len(self.chords.split())

    def ending(self, bars: str, chords: str = "") -> "Strain":
        """The same strain, with other last bars and other last chords."""
        kept_bars = self.melody.split("|")[: -len(bars.split("|"))]
        kept_chords = self.chords.split()[: -len(chords.split()) or None]
        return replace(
            self, melody="|".join([*kept_bars, bars]), chords=" ".join([*kept_chords, chords])
        )

    def chord_at(self, eighth: int) -> Chord:
        return Chord.named(self.chords.split()[eighth // self.metre.eighths])

    def notes(self) -> Iterator[Note]:
        key = {note[1]: ACCIDENTALS[note[0]] for note in self.key.split()}
        eighth = 0
        for count, bar in enumerate(self.melody.split("|"), 1):
            for sign, letter, digits in NOTE.findall(bar):
                length = int(digits or 1)
                if letter != "z":
                    shift = ACCIDENTALS[sign] if sign else key.get(letter.upper(), 0)
                    pitch = NATURALS[letter.upper()] + 12 * letter.islower() + shift
                    yield Note(eighth, length, pitch)
                eighth += length
            if eighth != count * self.metre.eighths * self.metre.beats_to_a_bar:
                raise ValueError(f"the bar {bar!r} is of the wrong length")
        if eighth != self.eighths:
            raise ValueError(f"the chords {self.chords!r} do not last as long as their melody")

    def strokes(self, pattern: str) -> Iterator[tuple[int, int, str]]:
        """Each stroke's first eighth, length in eighths and symbol."""
        repeated = "".join(itertools.islice(itertools.cycle(pattern), self.eighths))
        for stroke in re.finditer(r"[^-.]-*", repeated):
            yield stroke.start(), len(stroke[0]), stroke[0][0]
