"""What the country and the cellars are made of, beyond the taproom's finishes."""

from dataclasses import replace

from art.places import finishes, textures
from art.places.finishes import Finish, Surface, glowing, luminous

_TURF = Surface("turf", 1.0, texture=textures.turf, repeat=2.6)
_EARTH = Surface("earth", 1.0, texture=textures.earth, repeat=3.0)
_LEAVES = Surface("leaves", 0.9, texture=textures.leaves, repeat=2.0)

TURF = Finish(_TURF, "#7c9c4c", variation=0.0, crease=50)
EARTH = Finish(_EARTH, "#b8946a", variation=0.0, crease=50)
MUD = EARTH.dyed("#7c5f44")
FOLIAGE = Finish(_LEAVES, "#6c9c44", variation=0.14, crease=180)
NEEDLES = Finish(finishes.ORGANIC.surface, "#3c7458", variation=0.14, crease=75)
GRASS = Finish(finishes.ORGANIC.surface, "#8cac50", variation=0.14, crease=180)
TRUNK = replace(finishes.BARK, colour="#86624a", crease=100)
ROCK = replace(finishes.STONE, colour="#a09c9c", variation=0.1, crease=25, wear=0.0)
WEATHERED = finishes.TIMBER.dyed("#94785c")
BONE = replace(finishes.WAX, colour="#e8e0c8", crease=100)
CHEESE = finishes.WAX.dyed("#f4c440")
RUST = finishes.IRON.dyed("#5c4e4a")

FLAME = glowing("flame", "#ff9410", 1.25)
FLAME_HEART = glowing("flame's heart", "#ffdc50", 2.6)
GLOWCAP = luminous("glowcap", "#40c8a0", 0.55)
RAT_EYE = glowing("rat's eye", "#ff3820", 3.0)
SLIME = luminous("slime", "#3c7430", 0.4)
SCUM = luminous("scum", "#84b440", 0.35)
