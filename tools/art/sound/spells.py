"""The recipes for magic. Each element has its own register and texture, to be told by ear."""

from dataclasses import replace

from art.sound import dsp
from art.sound.chimes import GLITTER, arpeggio
from art.sound.layers import Burst, Debris, Effect, Glide, Ring, Series, Sweep, Thump
from art.sound.materials import BELL, BOTTLE, SHARD, STRUCK

BLOOM = (0, 1, 0.8, 0.5, 0.25, 0.1, 0)
GATHER = (0.05, 0.15, 0.3, 0.45, 0.65, 0.85, 1, 0)


def _choir(notes: tuple[int, ...], envelope: tuple[float, ...], seconds: float) -> Effect:
    """A held chord. Every voice has its own vibrato, so that they do not fuse into one."""
    return Effect(
        tuple(
            Glide((dsp.hertz(note),), envelope, seconds, 5 + 0.4 * index, 0.006)
            for index, note in enumerate(notes)
        )
    )


# A whoomph, a roar and embers.
FIRE = Effect(
    (
        Thump(170, 55, 0.5, level=-4, start=0.03),
        Sweep((250, 1300, 800, 500, 320, 220), (0.3, 1, 0.8, 0.55, 0.3, 0.1, 0), 1, sharpness=1),
        Burst(70, 420, 1.3, attack=0.05, level=-3),
        Debris(Burst(200, 1300, 0.09, attack=0.012), 22, 0.7, level=-4, start=0.05),
        Debris(Burst(1500, 8000, 0.008), 60, 1, level=-5, start=0.08),
    ),
    drive=2.4,
)
# A crack, frost that creeps upwards, and falling icicles.
ICE = Effect(
    (
        Burst(2500, 12_000, 0.05),
        Thump(520, 240, 0.09, level=-7),
        Ring(2100, BOTTLE, 0.8, detune=0.004, level=-2),
        Sweep((2600, 4800, 7500), BLOOM, 0.6, sharpness=10, level=-11),
        Debris(Burst(2000, 8000, 0.006), 50, 0.3, level=-4),
        Burst(1800, 10_000, 0.07, level=-4, start=0.26),
        Debris(Ring(3300, SHARD, 0.3, detune=0.1), 26, 0.6, level=-3, start=0.26),
    ),
    drive=1.5,
)
# An arc that strikes three times, and its thunder.
LIGHTNING = Effect(
    (
        *(Burst(900, 13_000, 0.09, start=start) for start in (0, 0.08, 0.2)),
        Glide((5200, 1500, 600, 300), STRUCK, 0.16, level=-7),
        Glide((1700, 1100), (1, 0.3, 0.9, 0.2, 0.5, 0), 0.42, 95, 0.8, level=-10),
        Debris(Burst(2500, 11_000, 0.005), 70, 0.45, level=-4),
        Thump(190, 50, 0.5, level=-5, start=0.02),
        Debris(Burst(60, 380, 0.5, attack=0.02), 10, 0.8, level=-7, start=0.18),
    ),
    drive=4,
)
# Two gusts that howl round each other, and the leaves that they carry.
WIND = Effect(
    (
        Sweep((450, 1300, 750, 1600, 900, 500), (0.2, 1, 0.5, 0.9, 0.3, 0), 1, sharpness=16),
        Sweep((900, 2100, 1300, 2600, 1200), BLOOM, 0.9, sharpness=22, level=-6, start=0.05),
        Sweep((250, 700, 400, 800, 250), (0.2, 1, 0.5, 0.8, 0.2, 0), 1, level=-4),
        Debris(Burst(2500, 7000, 0.03, attack=0.008), 18, 0.7, level=-17, start=0.12),
    )
)
RAY = Effect(
    (
        Glide((1200, 3000, 4700), STRUCK, 0.14, level=-4),
        Burst(4000, 12_000, 0.7, attack=0.01, level=-7),
        Thump(420, 210, 0.16, level=-3),
        replace(GLITTER, level=-4, start=0.06),
    )
)
# The variants differ by chord, since a change of size would put them out of tune.
LIGHTS = tuple(
    Series(((0, RAY, 0), (0, _choir(chord, BLOOM, 1), -2), *arpeggio(chimes, 0.02, 1, level=-8)))
    for chord, chimes in (
        ((74, 78, 81, 86, 90), (86, 93, 98)),
        ((79, 83, 86, 91, 95), (91, 95, 98)),
    )
)
# A sucking breath, then a groan on a semitone and a tritone.
DARK = Effect(
    (
        Sweep((2600, 1500, 500), GATHER, 0.16, sharpness=5, level=-6),
        Thump(150, 42, 0.8, start=0.13),
        *(
            Glide((pitch, 0.9 * pitch, 0.62 * pitch), BLOOM, 1, 7, 0.03, level=-8, start=0.08)
            for pitch in (156, 165, 233, 330)
        ),
        Sweep((900, 420, 650, 240), BLOOM, 1, sharpness=9, level=-6, start=0.13),
    ),
    drive=3,
)

GATHERING = Effect(
    (
        Sweep((900, 1900, 3600, 6500), GATHER, 0.8, sharpness=9, level=-3),
        *(Glide((pitch, 1.3 * pitch, 2 * pitch), GATHER, 0.8, 17, 0.02) for pitch in (587, 880)),
    )
)
MOTES = (81, 86, 83, 88, 86, 90, 88, 93, 90, 95, 93, 98)
CASTING = Series(((0, GATHERING, 0), *arpeggio(MOTES, 0.055, 0.2, start=0.05, level=-10)))
HEAL = Series(
    (
        (0, _choir((62, 69, 78), BLOOM, 1.1), -5),
        *arpeggio((74, 78, 81, 86, 90), 0.085, 0.9, level=-3),
        (0.3, Effect((GLITTER,)), -16),
    )
)
HEARTBEAT = Effect((Thump(140, 62, 0.2), Thump(160, 70, 0.22, level=-2, start=0.15)), drive=2.5)
REVIVE = Series(
    (
        (0, HEARTBEAT, -2),
        (0.1, _choir((62, 69, 74, 78, 81), (0, 0.4, 0.8, 1, 0.6, 0.2, 0), 1.7), -1),
        *arpeggio((62, 66, 69, 74, 78, 81), 0.08, 0.7, start=0.3, level=-7),
        *arpeggio((86, 90, 93), 0.012, 1.4, start=0.82, level=-6),
        (0.82, Effect((GLITTER,)), -11),
    )
)
LIFT = Effect(
    (
        Glide((294, 400, 620, 1175), (0.3, 0.7, 1, 0.9, 0), 0.45, 18, 0.03),
        Sweep((700, 1800, 5000), GATHER, 0.42, sharpness=5, level=-7),
    )
)
BOON = Series(((0, LIFT, 0), *arpeggio((74, 81, 86, 93), 0.12, 0.5, start=0.04, level=-3)))
BANE = Effect(
    (
        *(
            Glide((pitch, 0.75 * pitch, 0.48 * pitch, 0.3 * pitch), BLOOM, 0.8, 9, 0.06)
            for pitch in (700, 742)
        ),
        Sweep((3200, 1200, 450, 220), BLOOM, 0.7, sharpness=6, level=-5),
        Thump(170, 70, 0.3, level=-4, start=0.52),
    ),
    drive=1.8,
)
# A gem clicks into its setting, and sings.
CRYSTAL = Effect(
    (
        Burst(3000, 11_000, 0.01, level=-5),
        Ring(1760, BOTTLE, 0.14, detune=0.002, level=-5),
        Sweep((2500, 6500), BLOOM, 0.25, sharpness=12, level=-15),
        Ring(2349, BELL, 0.9, detune=0.001, start=0.09),
        Ring(3520, BELL, 0.7, detune=0.001, level=-7, start=0.12),
    )
)
