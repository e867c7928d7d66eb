"""The parts of a struck sound: transient, body, ring and debris.

Each layer renders at a `size`: a larger one is lower and longer, as a larger object is.
Decays are the seconds to fall by 60 dB, and levels are peak decibels within the effect.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from art.sound import dsp
from art.sound.dsp import Random, Signal

HIGHEST_HERTZ = 17_000
CREAK_MODES = (1, 1.6, 2.3, 3.4, 4.9)


@dataclass(frozen=True, kw_only=True)
class Layer(ABC):
    level: float = 0
    start: float = 0

    @abstractmethod
    def shape(self, random: Random, size: float) -> Signal:
        """The waveform, at any level."""

    def render(self, random: Random, size: float = 1) -> Signal:
        return dsp.unit_peak(self.shape(random, size)) * dsp.gain(self.level)


@dataclass(frozen=True)
class Burst(Layer):
    """Dying noise: a slap, a scuff or a crack."""

    low: float
    high: float
    decay: float
    attack: float = 0.0004

    def shape(self, random: Random, size: float) -> Signal:
        time = dsp.timeline(self.decay * size)
        band = dsp.noise(random, len(time), self.low / size, min(self.high / size, HIGHEST_HERTZ))
        return dsp.fade(band * dsp.dying(time, self.decay * size), self.attack, 0.002)


@dataclass(frozen=True)
class Thump(Layer):
    """A tone that falls as the struck thing relaxes: flesh, or a drum skin."""

    first_pitch: float
    last_pitch: float
    decay: float

    def shape(self, random: Random, size: float) -> Signal:
        time = dsp.timeline(self.decay * size)
        tension = dsp.dying(time, self.decay * size / 2.5)
        pitch = (self.last_pitch + (self.first_pitch - self.last_pitch) * tension) / size
        return dsp.sine(dsp.cycles(pitch)) * dsp.dying(time, self.decay * size)


@dataclass(frozen=True)
class Ring(Layer):
    """The modes of a hard object. Higher ones are weaker and die sooner."""

    pitch: float
    ratios: tuple[float, ...]
    decay: float
    detune: float = 0.03

    def shape(self, random: Random, size: float) -> Signal:
        time = dsp.timeline(self.decay * size)
        total = np.zeros(len(time))
        for ratio in self.ratios:
            pitch = self.pitch * ratio / size * (1 + self.detune * random.uniform(-1, 1))
            if pitch < HIGHEST_HERTZ:
                envelope = dsp.dying(time, self.decay * size / ratio**0.6)
                total += dsp.sine(pitch * time) * envelope * random.uniform(0.6, 1) / ratio**0.4
        return total


@dataclass(frozen=True)
class Sweep(Layer):
    """Noise through a moving resonance: rushing air, or the "pow" of a blow."""

    pitches: tuple[float, ...]
    envelope: tuple[float, ...]
    seconds: float
    sharpness: float = 2

    def shape(self, random: Random, size: float) -> Signal:
        count = dsp.samples(self.seconds * size)
        centre = dsp.curve(self.pitches, count) / size
        air = dsp.noise(random, count, min(self.pitches) / size, HIGHEST_HERTZ)
        rush = dsp.resonate(air, centre, centre / self.sharpness) / np.sqrt(centre)
        return dsp.fade(rush * dsp.curve(self.envelope, count), 0.001, 0.005)


@dataclass(frozen=True)
class Glide(Layer):
    """A sliding whistle, with an optional warble: birds and springs."""

    pitches: tuple[float, ...]
    envelope: tuple[float, ...]
    seconds: float
    warble_hertz: float = 0
    warble_depth: float = 0

    def shape(self, random: Random, size: float) -> Signal:
        time = dsp.timeline(self.seconds * size)
        warble = 1 + self.warble_depth * dsp.sine(self.warble_hertz * time)
        turns = dsp.cycles(dsp.curve(self.pitches, len(time)) * warble / size)
        tone = dsp.sine(turns) + 0.2 * dsp.sine(2 * turns) + 0.08 * dsp.sine(3 * turns)
        return dsp.fade(tone * dsp.curve(self.envelope, len(time)), 0.003, 0.005)


@dataclass(frozen=True)
class Creak(Layer):
    """Something that sticks and slips, so many times a second: a hinge, or tearing cloth."""

    rates: tuple[float, ...]
    envelope: tuple[float, ...]
    seconds: float
    pitch: float
    unevenness: float = 0.06

    def shape(self, random: Random, size: float) -> Signal:
        count = dsp.samples(self.seconds * size)
        rate = dsp.curve(self.rates, count) * np.exp(
            self.unevenness * dsp.wander(random, count, 90)
        )
        slips = np.diff(np.floor(dsp.cycles(rate / size)), prepend=0)
        body = Ring(self.pitch, CREAK_MODES, 0.03).render(random, size)
        return dsp.convolve(slips * dsp.curve(self.envelope, count), body)


@dataclass(frozen=True)
class Debris(Layer):
    """Many copies of one grain, thinning out and fading: shards, splinters, gristle."""

    grain: Layer
    count: int
    seconds: float
    octaves: float = 0.6
    """How far a grain's size may stray each way."""

    def shape(self, random: Random, size: float) -> Signal:
        def piece(progress: float) -> dsp.Cue:
            grain = self.grain.render(random, size * 2 ** (self.octaves * random.uniform(-1, 1)))
            return progress * self.seconds, grain * dsp.gain(-16 * progress - random.uniform(0, 9))

        return dsp.mix(piece(progress) for progress in random.random(self.count) ** 1.8)


@dataclass(frozen=True)
class Effect:
    layers: tuple[Layer, ...]
    drive: float = 1
    """Saturation, which fuses the layers and gives a low thump harmonics for small speakers."""

    def render(self, random: Random, size: float = 1) -> Signal:
        total = dsp.mix(
            (layer.start * random.uniform(0.9, 1.1), layer.render(random, size))
            for layer in self.layers
        )
        return dsp.saturate(dsp.unit_peak(total), self.drive)


Event: TypeAlias = tuple[float, Effect, float]
"""A start, a recipe and its level."""


@dataclass(frozen=True)
class Series:
    """Effects that come one after another, exactly on time, so that they can follow a clip."""

    events: tuple[Event, ...]

    def render(self, random: Random, size: float = 1) -> Signal:
        return dsp.mix(
            (start, effect.render(random, size) * dsp.gain(level))
            for start, effect, level in self.events
        )
