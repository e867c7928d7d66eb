"""The recipes for blows, footsteps and signals to the player."""

from art.sound.layers import Burst, Debris, Effect, Glide, Ring, Sweep, Thump
from art.sound.materials import BELL, BLOCK, GRISTLE, PLANK, STRUCK

PUNCH_LIGHT = Effect(
    (
        Burst(1400, 8000, 0.05, level=-2),
        Burst(900, 4500, 0.09, level=-4, start=0.009),
        Sweep((1700, 750, 450, 350), STRUCK, 0.16, level=2),
        Thump(330, 105, 0.22, level=-1),
    ),
    drive=3,
)
PUNCH_HEAVY = Effect(
    (
        Burst(1200, 8000, 0.06, level=-1),
        Burst(700, 4500, 0.24, level=-1, start=0.014),
        Sweep((1500, 600, 340, 240, 200), STRUCK, 0.28, level=4),
        Thump(270, 78, 0.32, level=-1),
        Thump(130, 52, 0.5, level=-5, start=0.012),
        Debris(GRISTLE, 14, 0.09, level=-6, start=0.015),
    ),
    drive=4.5,
)
KICK = Effect(
    (
        Burst(600, 4200, 0.05, level=-3),
        Sweep((900, 380, 230, 170), STRUCK, 0.26, level=3),
        Thump(200, 62, 0.36),
        Burst(180, 900, 0.22, level=-3, start=0.01),
        Burst(1500, 5000, 0.18, attack=0.02, level=-22),
    ),
    drive=3.5,
)
BLOCKED = Effect(
    (
        Burst(500, 2200, 0.04, level=-5),
        Burst(220, 950, 0.19),
        Thump(250, 135, 0.16, level=-3),
        Burst(1800, 5500, 0.16, attack=0.02, level=-24),
    ),
    drive=2,
)
# The bright ping tells the player that the timing was right.
PARRY = Effect(
    (
        Burst(1600, 9000, 0.06),
        Ring(640, BLOCK, 0.11, level=-2),
        Thump(340, 170, 0.1, level=-5),
        Sweep((900, 2400, 4600), (0.6, 1, 0.35, 0), 0.2, sharpness=5, level=-11, start=0.015),
        Ring(1760, BELL, 0.6, detune=0.002, level=-11, start=0.012),
    ),
    drive=2,
)
WHOOSH = Effect(
    (
        Sweep((320, 700, 1350, 650, 340), (0.05, 0.45, 1, 0.3, 0.06, 0), 0.25, sharpness=3),
        Sweep((130, 300, 150), (0, 0.4, 1, 0.4, 0.1, 0), 0.26, level=-6),
        Sweep((1800, 3800, 1800), (0, 0.25, 1, 0.1, 0), 0.2, sharpness=1, level=-15),
    )
)
# Flapping cloth, and a sole that scuffs the boards.
DODGE = Effect(
    (
        Sweep((500, 1100, 700, 380), (0.1, 1, 0.5, 0.15, 0), 0.3, sharpness=1.2),
        Debris(Burst(300, 1800, 0.04, attack=0.006), 7, 0.18, level=-5, start=0.02),
        Burst(1200, 5000, 0.16, attack=0.02, level=-11, start=0.2),
        Ring(190, PLANK, 0.1, level=-9, start=0.22),
    )
)
BODY_FALL = Effect(
    (
        Burst(400, 2800, 0.07, level=-7),
        Thump(150, 56, 0.36, level=-1),
        Burst(160, 850, 0.34, level=1),
        Ring(98, PLANK, 0.42, level=-3),
        Burst(130, 900, 0.2, level=-6, start=0.13),
        Ring(135, PLANK, 0.26, level=-7, start=0.13),
        Ring(210, PLANK, 0.14, level=-12, start=0.25),
        Debris(Ring(520, BLOCK, 0.05), 9, 0.35, level=-18, start=0.04),
        Burst(1500, 5000, 0.55, attack=0.06, level=-27),
    ),
    drive=2.2,
)
STEP = Effect(
    (
        Burst(600, 3500, 0.025, level=-7),
        Thump(150, 95, 0.1, level=-8),
        Ring(190, PLANK, 0.14, detune=0.09),
        Burst(150, 1100, 0.09, level=-4),
        Ring(250, PLANK, 0.07, detune=0.09, level=-10, start=0.065),
        Burst(900, 4500, 0.11, attack=0.012, level=-19, start=0.055),
    )
)
CRUNCH = Effect(
    (
        Burst(1200, 7000, 0.03, level=-2),
        Thump(240, 90, 0.17, level=-6),
        Debris(GRISTLE, 40, 0.2, octaves=0.9),
        Debris(Ring(750, BLOCK, 0.025), 12, 0.16, level=-2, start=0.04),
        Sweep((450, 1400, 800, 380), (0.3, 1, 0.4, 0), 0.2, sharpness=7, level=-9, start=0.04),
    ),
    drive=2.5,
)

TWEETS = (0.42, 0.58, 0.9, 1.08, 1.45, 1.63)
BELLS = ((0.3, 2349), (0.52, 1976), (0.76, 1568), (1.02, 1976), (1.3, 1568))
KNOCKOUT = Effect(
    (
        Burst(900, 6000, 0.03, level=-4),
        Ring(470, BLOCK, 0.3),
        Thump(760, 290, 0.36),
        Glide((170, 250, 290), STRUCK, 0.75, warble_hertz=15, warble_depth=0.2, level=-9),
        *(
            Glide((2500, 3900, 3600, 2700), (0, 1, 0.7, 0), 0.09, 55, 0.04, level=-15, start=start)
            for start in TWEETS
        ),
        *(Ring(pitch, BELL, 0.9, detune=0.001, level=-15, start=start) for start, pitch in BELLS),
    ),
    drive=1.5,
)
# A fist tightens like a rope: the creaks come ever faster and higher.
CHARGE = Effect(
    (
        Glide((95, 130, 200, 330), (0.1, 0.3, 0.5, 0.7, 0.9, 1, 0), 0.72, 24, 0.05, level=-4),
        Sweep((260, 480, 950, 2000), (0.05, 0.15, 0.3, 0.5, 0.75, 1, 0), 0.72, sharpness=6),
        *(
            Ring(380 + 30 * creak, BLOCK, 0.025, level=creak / 2 - 16, start=0.14 * creak**0.5)
            for creak in range(18)
        ),
    ),
    drive=1.5,
)
# The room drains away, and leaves a ringing ear and a slowing heart.
BLACKOUT = Effect(
    (
        Thump(170, 48, 0.8),
        Sweep((2400, 800, 300, 140, 90), (1, 0.8, 0.5, 0.2, 0), 1.6, level=-5),
        Glide((520, 330, 170, 80), (0.6, 1, 0.6, 0.3, 0), 1.7, 6, 0.05, level=-10),
        Glide((3100, 3050), (0, 1, 0.7, 0.3, 0), 2.4, level=-30),
        Thump(130, 58, 0.3, level=-4, start=1.1),
        Thump(120, 55, 0.35, level=-8, start=1.9),
    ),
    drive=2,
)
CLICK = Effect(
    (
        Burst(1500, 7000, 0.008, level=-6),
        Ring(820, BLOCK, 0.055),
        Ring(1150, BLOCK, 0.03, level=-12, start=0.04),
    )
)
