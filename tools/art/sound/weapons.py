"""The recipes for blades, clubs, the bow and the pistol."""

from dataclasses import replace

from art.sound.layers import Burst, Debris, Effect, Glide, Ring, Series, Sweep, Thump
from art.sound.materials import BLADE, BLOCK, BUBBLE, GRISTLE, PLANK, SQUELCH, STRING, STRUCK

WHOOSH_BLADE = Effect(
    (
        Sweep((900, 1900, 3400, 1700, 900), (0.03, 0.35, 1, 0.25, 0.04, 0), 0.22, sharpness=9),
        Sweep((3500, 7000, 4000), (0, 0.3, 1, 0.15, 0), 0.2, level=-9),
        Sweep((300, 620, 320), (0, 0.4, 1, 0.3, 0), 0.22, level=-10),
    )
)
WHOOSH_HEAVY = Effect(
    (
        Sweep((150, 300, 620, 330, 160), (0.05, 0.45, 1, 0.45, 0.1, 0), 0.42, sharpness=4),
        Sweep((80, 170, 90), (0, 0.5, 1, 0.5, 0.1, 0), 0.45, level=-4),
        Sweep((700, 1700, 700), (0, 0.25, 1, 0.15, 0), 0.36, sharpness=1, level=-15),
    ),
    drive=1.4,
)
CUT = Effect(
    (
        Burst(2500, 11_000, 0.04, level=-3),
        Sweep((5600, 3600, 2100, 1400), (1, 0.9, 0.35, 0), 0.15, sharpness=4),
        Thump(300, 130, 0.11, level=-7),
        replace(SQUELCH, level=-6, start=0.035),
        Ring(2700, BLADE, 0.3, detune=0.004, level=-16, start=0.03),
    ),
    drive=2.2,
)
STAB = Effect(
    (
        Sweep((4500, 1800, 700), (1, 0.7, 0), 0.06, sharpness=3, level=-2),
        Thump(290, 90, 0.2, start=0.015),
        Debris(GRISTLE, 10, 0.07, level=-7, start=0.015),
        replace(SQUELCH, level=-2, start=0.05),
        Debris(BUBBLE, 3, 0.1, level=-14, start=0.13),
    ),
    drive=2.6,
)
# A chop and the pop of a cork, which keeps it comic.
SEVER = Effect(
    (
        Sweep((6000, 3000, 1400), (1, 0.8, 0), 0.09, sharpness=3),
        Thump(260, 80, 0.24, level=-2),
        Ring(560, BLOCK, 0.05, level=-4, start=0.02),
        replace(SQUELCH, seconds=0.22, level=-3, start=0.03),
        Glide((260, 620, 980), STRUCK, 0.1, level=1, start=0.13),
        Sweep((2200, 3400, 1900), (0, 1, 0.3, 0.6, 0.1, 0), 0.42, level=-16, start=0.18),
        Debris(BUBBLE, 10, 0.4, octaves=0.8, level=-10, start=0.22),
    ),
    drive=2.4,
)
CLUB = Effect(
    (
        Burst(900, 6000, 0.035, level=-2),
        Ring(470, BLOCK, 0.32, level=5),
        Sweep((1200, 520, 300, 230), STRUCK, 0.15, level=-2),
        Thump(240, 78, 0.26, level=-2),
    ),
    drive=3.2,
)
CLASH = Effect(
    (
        Burst(2000, 12_000, 0.035),
        Ring(1180, BLADE, 0.85, detune=0.004),
        Ring(1730, BLADE, 0.6, detune=0.004, level=-3),
        Thump(420, 230, 0.06, level=-8),
        Sweep((3200, 5200, 7000), (0.7, 1, 0.3, 0), 0.22, sharpness=9, level=-11, start=0.02),
    ),
    drive=1.8,
)
# The string slaps and twangs, and the arrow hisses away.
BOWSTRING = Effect(
    (
        Burst(900, 6000, 0.02, level=-3),
        Thump(340, 150, 0.12, level=-3),
        Ring(165, STRING, 0.42, detune=0.003),
        Sweep((4200, 3000, 1700), (0.2, 1, 0.4, 0.1, 0), 0.26, sharpness=7, level=-7, start=0.02),
    ),
    drive=1.8,
)

FLINT = Effect(
    (
        Ring(1900, BLOCK, 0.04),
        Burst(2500, 11_000, 0.03, level=-2),
        Ring(520, BLOCK, 0.05, level=-7),
        Ring(2900, BLADE, 0.1, level=-10, start=0.014),
    )
)
FIZZ = Effect(
    (
        Sweep((3000, 5500, 4200), (0.3, 1, 0.6, 0), 0.14, sharpness=1),
        Debris(Burst(3000, 10_000, 0.004), 14, 0.12),
    )
)
BOOM = Effect(
    (
        Burst(600, 12_000, 0.09, level=2),
        Sweep((2200, 600, 280, 170, 120), STRUCK, 0.5, sharpness=1, level=3),
        Thump(210, 48, 0.55),
        Burst(70, 700, 1.5, attack=0.03, level=-11),
        Burst(500, 2800, 1.1, attack=0.03, level=-19),
    ),
    drive=6,
)
# The boom follows within a tenth of a second, or it would seem late for the flash.
GUNSHOT = Series(((0, FLINT, -7), (0.012, FIZZ, -12), (0.075, BOOM, 0)))
DRY_FIRE = Series(((0, FLINT, 0), (0.02, FIZZ, -20)))
RICOCHET = Effect(
    (
        Burst(1800, 10_000, 0.025),
        Ring(900, BLOCK, 0.05, level=-5),
        Glide((4100, 2700, 1900, 1450), (1, 0.7, 0.35, 0.12, 0), 0.5, 70, 0.035, level=-6),
        Sweep((4100, 2700, 1900, 1450), (1, 0.7, 0.3, 0.1, 0), 0.5, sharpness=14, level=-7),
    ),
    drive=1.4,
)

STOPPER = Effect((Glide((420, 800, 1000), STRUCK, 0.05), Burst(900, 4000, 0.012, level=-8)))
POWDER = Effect(
    (
        Sweep((5200, 6500), (0, 1, 0.5, 0), 0.24, sharpness=1.5, level=-3),
        Debris(Burst(3500, 10_000, 0.003), 50, 0.22),
    )
)
RAMROD = Effect(
    (
        Sweep((2900, 2100, 1400), (0, 0.7, 1, 0.4), 0.13, sharpness=10, level=-8),
        Ring(340, PLANK, 0.09, start=0.125),
        Ring(1500, BLADE, 0.08, level=-9, start=0.125),
    )
)
RATCHET = Effect((Ring(1500, BLOCK, 0.04), Burst(2000, 9000, 0.01), Ring(620, BLOCK, 0.04)))
# In time with the clip `reload`.
RELOAD = Series(
    (
        (0.42, STOPPER, -6),
        (0.72, POWDER, -9),
        (0.98, POWDER, -11),
        (1.34, RAMROD, -4),
        (1.67, RAMROD, -3),
        (2.0, RAMROD, 0),
        (2.5, RATCHET, -4),
        (2.63, RATCHET, 1),
    )
)
