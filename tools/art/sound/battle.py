"""The recipes for the party battle: its verdicts on a blow, its team attack and its menus."""

from dataclasses import replace

from art.sound import effects, props, weapons
from art.sound.chimes import GLITTER, arpeggio
from art.sound.layers import Burst, Debris, Effect, Glide, Ring, Series, Sweep, Thump
from art.sound.materials import BLADE, BLOCK, PLANK, STRUCK, TANKARD

FLASH = Effect((Burst(2500, 12_000, 0.06), replace(GLITTER, seconds=0.35, level=-5, start=0.08)))
WEAK = Series(
    (
        (0, FLASH, -2),
        *arpeggio((81, 86), 0.004, 0.2, level=-3),
        *arpeggio((86, 90, 93, 98), 0.008, 0.8, start=0.09, level=-4),
    )
)
CRITICAL = Effect(
    (
        Burst(1500, 12_000, 0.08),
        Sweep((7000, 2600, 700, 300), STRUCK, 0.24, level=1),
        Thump(300, 55, 0.5),
        Ring(1480, BLADE, 1.1, detune=0.003, level=2, start=0.02),
        Burst(700, 6000, 0.2, level=-4, start=0.07),
    ),
    drive=3.5,
)
RESIST = Effect(
    (
        Burst(700, 3000, 0.012, level=-8),
        Ring(1050, TANKARD[:3], 0.13, detune=0.005),
        Thump(280, 200, 0.08, level=-7),
    )
)
EXTRA_TURN = Series(
    (
        (0, Effect((Sweep((900, 2200, 5200), (0.2, 0.6, 1, 0), 0.22, sharpness=5),)), -10),
        *arpeggio((74, 76, 78, 81), 0.05, 0.2),
        *arpeggio((81, 86), 0.004, 0.6, start=0.26),
    )
)

DUST = Effect(
    (
        Sweep((300, 700, 400, 900, 500, 1100), (0.4, 1, 0.7, 1, 0.8, 1, 0), 1.45, sharpness=1),
        *(Ring(190, PLANK, 0.08, detune=0.2, start=0.07 * step) for step in range(19)),
    )
)
BOING = Effect((Glide((210, 380, 470), STRUCK, 0.35, warble_hertz=19, warble_depth=0.22),))
SLIDE_WHISTLE = Effect((Glide((650, 1000, 2100), (0.4, 1, 1, 0), 0.27),))
GREAT_THUMP = Effect(
    (
        Burst(900, 9000, 0.08),
        Sweep((1800, 550, 280, 180, 130), STRUCK, 0.4, level=4),
        Thump(230, 48, 0.65, level=2),
        Burst(70, 600, 0.6, attack=0.01, level=-6),
        Debris(Ring(480, BLOCK, 0.05), 10, 0.25, level=-17, start=0.1),
    ),
    drive=5.5,
)
# The scuffle holds its breath before the last blow, which makes that one seem the greater.
TEAM_ATTACK = Series(
    (
        (0, DUST, -16),
        (0, effects.WHOOSH, -11),
        (0.12, effects.PUNCH_LIGHT, -9),
        (0.25, effects.KICK, -10),
        (0.35, props.KNOCK_METAL, -9),
        (0.47, effects.PUNCH_LIGHT, -9),
        (0.55, BOING, -13),
        (0.66, weapons.CLUB, -10),
        (0.78, props.SMASH_CLAY, -11),
        (0.9, effects.PUNCH_LIGHT, -9),
        (0.99, weapons.CLASH, -12),
        (1.09, effects.KICK, -10),
        (1.19, effects.PUNCH_LIGHT, -9),
        (1.28, weapons.CLUB, -9),
        (1.38, SLIDE_WHISTLE, -19),
        (1.7, GREAT_THUMP, 0),
    )
)

CURSOR = Effect((Burst(2000, 7000, 0.005, level=-7), Ring(1500, BLOCK, 0.03)))
# Two low notes, like a shake of the head.
REFUSE = Effect(
    (
        Glide((233, 226), (1, 1, 0.8, 0), 0.09),
        Glide((175, 160), (1, 1, 0.6, 0), 0.17, start=0.12),
    ),
    drive=4,
)
