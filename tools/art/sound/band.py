"""The parts that players take in a strain, and their performance in stereo.

Each part is measured and set to its `level`, in decibels against a lead, so that the balance
holds whichever instrument takes it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from art.sound import dsp, instruments, mastering
from art.sound.dsp import Cue, Random, Signal
from art.sound.instruments import Instrument
from art.sound.layers import Effect, Series
from art.sound.notation import Chord, Strain

LOOSENESS_SECONDS = 0.007
STRING_GAP_SECONDS = 0.007
SWELL_PER_OCTAVE = 2.5
"""Decibels: a player leans into the high notes of a phrase."""

SEATS: dict[Instrument, float] = {
    instruments.fiddle: -0.3,
    instruments.viol: 0.25,
    instruments.whistle: 0.3,
    instruments.lute: 0.4,
    instruments.squeezebox: -0.4,
    instruments.hurdy_gurdy: -0.15,
    instruments.ribs: 0.35,
    instruments.bass: 0,
}
"""From -1 on the left to 1 on the right."""
STRUMS = {"V": ((0, 1, 2, 3), 1.0), "v": ((1, 2, 3), 0.85), "^": ((3, 2, 1), 0.65)}
"""The notes of the chord that each stroke crosses, and its gain."""
DRUM_STROKES: dict[str, tuple[Effect | Series, float]] = {
    "O": (instruments.DRUM_LOW, 1.0),
    "o": (instruments.DRUM_LOW, 0.65),
    "T": (instruments.DRUM_HIGH, 0.75),
    "t": (instruments.DRUM_HIGH, 0.38),
    "X": (instruments.BONES, 1.0),
    "x": (instruments.BONES, 0.5),
    "r": (instruments.BONES_ROLL, 0.6),
    "J": (instruments.JINGLES, 1.0),
    "j": (instruments.JINGLES, 0.45),
}


@dataclass(frozen=True)
class Passage:
    """One playing of a strain."""

    eighth_seconds: float
    strain: Strain
    parts: Sequence["Part"]

    @property
    def seconds(self) -> float:
        return self.eighth_seconds * self.strain.eighths

    def timing(self, eighth: int, length: int, random: Random) -> tuple[float, float]:
        """When a note starts and how long it lasts, as a player would place it."""
        lilt = self.strain.metre.lilt
        start, end = (
            (edge + lilt[edge % len(lilt)]) * self.eighth_seconds
            for edge in (eighth, eighth + length)
        )
        return start + random.uniform(0, LOOSENESS_SECONDS), end - start


class Part(ABC):
    level: float

    @property
    @abstractmethod
    def seat(self) -> float: ...

    @abstractmethod
    def play(self, passage: Passage, random: Random) -> Iterator[Cue]: ...


@dataclass(frozen=True)
class Tuned(Part):
    instrument: Instrument

    @property
    def seat(self) -> float:
        return SEATS[self.instrument]


@dataclass(frozen=True)
class Lead(Tuned):
    """The melody."""

    level: float = 0

    def play(self, passage: Passage, random: Random) -> Iterator[Cue]:
        accents = passage.strain.metre.accents
        for eighth, length, pitch in passage.strain.notes():
            start, seconds = passage.timing(eighth, length, random)
            gain = accents[eighth % len(accents)] * dsp.gain(SWELL_PER_OCTAVE * pitch / 12)
            yield start, gain * self.instrument(pitch, seconds, random)


@dataclass(frozen=True)
class Second(Tuned):
    """A slower line under the melody: on each beat, the chord's next note a third or more below."""

    level: float = -6

    def play(self, passage: Passage, random: Random) -> Iterator[Cue]:
        strain = passage.strain
        for eighth, _, pitch in strain.notes():
            if eighth % strain.metre.eighths == 0:
                below = next(filter(strain.chord_at(eighth).holds, range(pitch - 3, 0, -1)))
                start, seconds = passage.timing(eighth, strain.metre.eighths, random)
                yield start, self.instrument(below, seconds, random)


@dataclass(frozen=True)
class Backing(Tuned):
    """The chords: `V`, `v` and `^` strum, `a` to `d` pick, and `1`, `3`, `5` and `8` are bass."""

    pattern: str
    level: float = -7

    def play(self, passage: Passage, random: Random) -> Iterator[Cue]:
        for eighth, length, symbol in passage.strain.strokes(self.pattern):
            start, seconds = passage.timing(eighth, length, random)
            pitches, gain = _fingering(passage.strain.chord_at(eighth), symbol)
            for order, pitch in enumerate(pitches):
                sound = gain * self.instrument(pitch, seconds, random)
                yield start + order * STRING_GAP_SECONDS, sound


@dataclass(frozen=True)
class Drone(Part):
    """The hurdy-gurdy's open strings, which buzz at each jerk of the crank."""

    pitch: int
    jerks: str
    level: float = -10
    seat = -0.15

    def play(self, passage: Passage, random: Random) -> Iterator[Cue]:
        yield 0, instruments.drone(self.pitch, passage.seconds, random)
        for eighth, length, _ in passage.strain.strokes(self.jerks):
            start, seconds = passage.timing(eighth, length, random)
            yield start, instruments.buzz(self.pitch + 12, seconds, random)


@dataclass(frozen=True)
class Drums(Part):
    pattern: str
    level: float = -8
    seat: float = 0

    def play(self, passage: Passage, random: Random) -> Iterator[Cue]:
        for eighth, length, symbol in passage.strain.strokes(self.pattern):
            start, _ = passage.timing(eighth, length, random)
            drum, gain = DRUM_STROKES[symbol]
            yield start, gain * drum.render(random, random.uniform(0.96, 1.04))


def duration(score: Sequence[Passage]) -> float:
    return sum(passage.seconds for passage in score)


def perform(score: Sequence[Passage], random: Random) -> Signal:
    return dsp.mix(
        (duration(score[:index]), dsp.stack(*(_stem(part, it, random) for part in it.parts)))
        for index, it in enumerate(score)
    )


def _stem(part: Part, passage: Passage, random: Random) -> Signal:
    sound = dsp.mix(part.play(passage, random))
    return dsp.pan(sound * dsp.gain(part.level - mastering.usual_loudness(sound)), part.seat)


def _fingering(chord: Chord, symbol: str) -> tuple[list[int], float]:
    if symbol in STRUMS:
        strings, gain = STRUMS[symbol]
        return [chord.voicing()[string] for string in strings], gain
    if symbol.isdigit():
        return [chord.root + {"1": 0, "3": chord.third, "5": 7, "8": 12}[symbol]], 1
    return [chord.voicing()["abcd".index(symbol)]], 1
