"""What the recipes share: the modes of hard things, and the grains of soft ones."""

from art.sound.layers import Burst, Glide, Sweep

# Ratios of each material's modes to its lowest.
PLANK = (1, 1.58, 2.31, 2.76, 3.9, 5.4, 6.8, 8.9)
BLOCK = (1, 1.83, 2.76, 4.1, 5.4)
BOTTLE = (1, 1.007, 2.32, 2.34, 3.1, 4.25, 6.63)
SHARD = (1, 1.47, 2.09, 2.9)
BELL = (1, 1.003, 2.76, 5.4)
CROCK = (1, 1.72, 2.45, 3.3, 4.7)
TANKARD = (1, 1.02, 1.51, 2.14, 2.83, 3.62, 5.1)
BLADE = (1, 1.012, 1.62, 2.76, 2.79, 4.1, 5.4, 7.3)
CHIME = (1, 1.003, 2, 3, 4.2)
STRING = (1, 2, 3, 4, 5, 6, 7, 8, 9)
COIN = (1, 1.01, 1.73, 2.33)

STRUCK = (1, 0.75, 0.3, 0.12, 0.04, 0)
GRISTLE = Burst(1100, 4200, 0.012)
# A bubble's pitch rises as it nears the surface.
BUBBLE = Glide((620, 760, 1150), STRUCK, 0.04)
SQUELCH = Sweep((500, 1700, 1000, 420), (0.4, 1, 0.5, 0), 0.16, sharpness=8)
