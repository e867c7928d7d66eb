"""The tavern's background: the fire and the talk. Both run past their length, to be looped."""

from collections.abc import Iterator
from dataclasses import replace

from art.sound import cries, dsp, materials, props
from art.sound.dsp import Cue, Random, Signal
from art.sound.layers import Burst, Debris, Layer, Ring, Sweep
from art.sound.voice import Utterance, Voice, speak

HEARTH_SECONDS = 10.0
MURMUR_SECONDS = 14.0

SWELL = (0, 0.6, 1, 0.6, 0)
FIRE: tuple[tuple[Layer, int], ...] = (
    (Sweep((90, 190, 110), SWELL, 2.2, sharpness=0.8, level=-22), 26),  # flames
    (Sweep((2500, 4500, 3500), SWELL, 1.8, sharpness=0.7, level=-33), 20),  # steaming sap
    (Burst(2000, 9000, 0.004, level=-13), 260),  # ticks
    (Debris(Burst(1300, 7000, 0.007), 8, 0.14, level=-6), 24),  # crackles
    (Burst(600, 5000, 0.022, level=1), 11),  # snaps
    (Ring(620, materials.BLOCK, 0.03, level=-7), 6),  # pops
)
"""Each noise of the fire, and how many times it comes in a loop."""

TALKERS = 10
LAUGHS = 3
TABLEWARE = ((props.KNOCK_GLASS, 4, 4.0), (props.KNOCK_WOOD, 5, 4.5))
"""An effect, how many times it comes in a loop, and its gain."""
SYLLABLE_SECONDS = 0.19
DISTANT_HERTZ = 2400


def hearth(random: Random) -> Signal:
    return dsp.mix(
        (start, layer.render(random, random.uniform(0.7, 1.4)) * random.uniform(0.35, 1))
        for layer, count in FIRE
        for start in scattered(random, count, HEARTH_SECONDS)
    )


def murmur(random: Random) -> Signal:
    cues = [cue for _ in range(TALKERS) for cue in _talk(patron(random), random)]
    for start in scattered(random, LAUGHS, MURMUR_SECONDS):
        cues.append((start, 1.1 * speak(patron(random), _laugh(random), random)))
    for effect, count, gain in TABLEWARE:
        for start in scattered(random, count, MURMUR_SECONDS):
            cues.append((start, gain * effect.render(random, random.uniform(0.8, 1.2))))
    return dsp.lowpass(dsp.mix(cues), DISTANT_HERTZ)


def scattered(random: Random, count: int, seconds: float) -> list[float]:
    """Random times with no long gap, which would give the loop away."""
    return [(slot + random.uniform(0, 1.5)) * seconds / count for slot in range(count)]


def patron(random: Random) -> Voice:
    voice = cries.MAN if random.random() < 0.65 else cries.WOMAN
    return replace(
        voice,
        pitch=voice.pitch * random.uniform(0.75, 1.1),
        formant_scale=voice.formant_scale * random.uniform(0.92, 1.06),
        open_share=0.7,
    )


def _talk(voice: Voice, random: Random) -> Iterator[Cue]:
    """One loop's worth of phrases and pauses, from a random point in the loop."""
    nearness = random.uniform(0.3, 1)
    time = random.uniform(0, MURMUR_SECONDS)
    end = time + MURMUR_SECONDS - 1
    while time < end:
        phrase = _phrase(random)
        yield time, nearness * speak(voice, phrase, random)
        time += phrase.seconds + random.uniform(0.2, 1)


def _phrase(random: Random) -> Utterance:
    """Nonsense syllables, each a closure and a vowel, on a pitch that sinks as speech does."""
    stresses = random.uniform(0.3, 1, random.integers(4, 12)).tolist()
    return Utterance(
        seconds=len(stresses) * SYLLABLE_SECONDS * random.uniform(0.85, 1.25),
        mouth="".join(
            random.choice(list("mgru")) + 2 * random.choice(list("aæeioʌʌ")) for _ in stresses
        )
        + "m",
        semitones=tuple(
            6 * stress - 1 - 5 * index / len(stresses) for index, stress in enumerate(stresses)
        ),
        voicing=(*(stress * part for stress in stresses for part in (0.1, 1, 0.8)), 0),
        breath=(0.05,),
    )


def _laugh(random: Random) -> Utterance:
    fading = [0.85**beat for beat in range(random.integers(4, 7))]
    return Utterance(
        seconds=0.18 * len(fading),
        mouth="aaʌ",
        semitones=tuple(11 * strength + lift for strength in fading for lift in (0, 1, -2)),
        voicing=(*(strength * part for strength in fading for part in (0, 1, 0.15)), 0),
        breath=(0.3, 0.2, 0.05),
    )
