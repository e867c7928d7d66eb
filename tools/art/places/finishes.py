"""The palette: what everything is made of. Colours are sRGB."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from art import glb
from art.mesh import linear
from art.places import textures


@dataclass(frozen=True)
class Surface:
    """One material in the file. Many finishes share it, and differ in vertex colour."""

    name: str
    roughness: float
    metalness: float = 0.0
    texture: Callable[[], bytes] | None = None
    repeat: float = 1.0  # metres that the texture covers
    glow: str = "#000000"
    glow_strength: float = 1.0

    def material(self) -> glb.Material:
        return glb.Material(
            self.name,
            texture_png=self.texture() if self.texture else None,
            roughness=self.roughness,
            metalness=self.metalness,
            emissive=linear(self.glow).tolist(),
            emissive_strength=self.glow_strength,
        )


@dataclass(frozen=True)
class Finish:
    surface: Surface
    colour: str
    variation: float = 0.05  # how much brightness differs from part to part
    crease: float = 60.0  # degrees; sharper edges are not smoothed
    wear: float = 0.0  # how much paler the chamfers are; below zero they are dark, like joints
    backing: bool = False  # it shows only through cracks, so it is kept even if it seems hidden

    def dyed(self, colour: str) -> "Finish":
        return replace(self, colour=colour)


def glowing(name: str, colour: str, strength: float = 1.0) -> Finish:
    """A finish that gives light and takes none."""
    return Finish(Surface(name, 1.0, glow=colour, glow_strength=strength), "#000000", crease=180)


def luminous(name: str, colour: str, strength: float) -> Finish:
    """A glossy, faceted finish that glows but still takes light, so that its form shows."""
    return Finish(Surface(name, 0.25, glow=colour, glow_strength=strength), colour, crease=35)


_WOOD = Surface("wood", 0.7, texture=textures.wood, repeat=1.3)
_PLASTER = Surface("plaster", 0.95, texture=textures.plaster, repeat=2.4)
_STONE = Surface("stone", 0.9, texture=textures.stone, repeat=1.2)
_CLOTH = Surface("cloth", 1.0, texture=textures.cloth, repeat=0.6)
_MATTE = Surface("matte", 0.8)
_GLOSS = Surface("gloss", 0.2)
_METAL = Surface("metal", 0.4, metalness=0.4)

FLOORBOARD = Finish(_WOOD, "#a07654", variation=0.15)
CEILING_BOARD = Finish(_WOOD, "#ab855c", variation=0.15)
WAINSCOT = Finish(_WOOD, "#4f8078", variation=0.12)
STAVE = Finish(_WOOD, "#a87646", variation=0.16)
PANELLING = Finish(_WOOD, "#8e6240", variation=0.15)
TIMBER = Finish(_WOOD, "#7a5438", variation=0.1, crease=30, wear=0.5)
OAK = Finish(_WOOD, "#b5854f", variation=0.11, crease=30, wear=0.35)
JOINTED_OAK = Finish(_WOOD, "#b5854f", variation=0.16, crease=30, wear=-0.45)
MAHOGANY = Finish(_WOOD, "#8a4a30", variation=0.08, crease=30, wear=0.5)
BARK = Finish(_WOOD, "#654632", variation=0.2)

PLASTER = Finish(_PLASTER, "#dfc9a2", variation=0.02)
STONE = Finish(_STONE, "#95918e", variation=0.2, crease=35, wear=0.15)
DRESSED_STONE = Finish(_STONE, "#b5a890", variation=0.12, crease=30, wear=0.2)
BRICK = Finish(_STONE, "#b0694a", variation=0.18, crease=35)
MORTAR = Finish(_STONE, "#6a5f55", backing=True)

RED_CLOTH = Finish(_CLOTH, "#a33a34")
BLUE_CLOTH = Finish(_CLOTH, "#35617f")
GOLD_CLOTH = Finish(_CLOTH, "#d6a349")
GREEN_CLOTH = Finish(_CLOTH, "#4d7d48")
LINEN = Finish(_CLOTH, "#e0d0ac")
BURLAP = Finish(_CLOTH, "#b89a68", variation=0.1, crease=80)

PAINT = Finish(_MATTE, "#f2e8d0", variation=0.0, crease=75)
RED_PAINT = PAINT.dyed("#b8352c")
GOLD_PAINT = PAINT.dyed("#f2bd4c")
INK = PAINT.dyed("#2b2024")
PAPER = Finish(_MATTE, "#e6d2a0", variation=0.08)
WAX = Finish(_MATTE, "#f5e6bd")
ROPE = Finish(_MATTE, "#b89860", crease=100)
CORK = Finish(_MATTE, "#c49a62")
PLAIN_WOOD = Finish(_MATTE, "#a8743f", variation=0.14, crease=40)
ORGANIC = Finish(_MATTE, "#808080", variation=0.1, crease=100)

GLASS = Finish(_GLOSS, "#2f9448", crease=70)
GLAZE = Finish(_GLOSS, "#c2794a", variation=0.1, crease=70)
IRON = Finish(_METAL, "#565a64", crease=50)
PEWTER = Finish(_METAL, "#b0b4bc", crease=50)
BRASS = Finish(_METAL, "#e0aa48", crease=65)

LANTERN_PANE = glowing("lantern pane", "#ffc450", 3.0)
CANDLE_FLAME = glowing("candle flame", "#ffcf70", 6.0)
BRIGHT_EMBER = glowing("bright ember", "#ffa018", 2.6)
DULL_EMBER = glowing("dull ember", "#e85608", 1.1)
MOONLIGHT = glowing("moon", "#e4eeff", 1.4)
SKY = tuple(  # from the horizon up
    glowing(f"sky {band}", colour)
    for band, colour in enumerate(("#4a74b8", "#3d63a8", "#315298", "#274384", "#1e346e"))
)
FAR_SILHOUETTE = glowing("far silhouette", "#22376a")
NEAR_SILHOUETTE = glowing("near silhouette", "#142248")
