"""What describes a creature: its sheet in `sheets/`, and the head that it takes from `heads/`.

Every creature is drawn at about the size of a dog, in metres, so that all can share clips; then
`Sheet.scale` enlarges it. It faces +Z, and whatever is paired is given on the left, at +X. A head
has its own space, from the middle of the skull. Angles are degrees. A colour is "#rrggbb" or the
name of one in the `Palette`.
"""

from dataclasses import dataclass
from typing import Literal

from art.cast.face_sheet import Form, Knot, Pair
from art.mesh import Floats, linear
from art.skeleton import Point

Substance = Literal["fur", "skin", "cloth", "leather", "eye", "glint", "tooth", "throat", "metal"]


@dataclass(frozen=True)
class Palette:
    coat: str
    dark: str  # along the back
    pale: str  # belly and muzzle
    skin: str
    nose: str
    ivory: str = "#f6ecc8"

    def __call__(self, colour: str) -> Floats:
        return linear(colour if colour.startswith("#") else getattr(self, colour))


@dataclass(frozen=True)
class Marking:
    """Colours the hide inside some forms."""

    forms: tuple[Form, ...]
    colour: str
    fade: float = 0.0  # the width of its edge; at 0 the mesh is cut along it
    substance: Substance | None = None  # if it is cut, and differs from the hide's
    mirrored: bool = True


@dataclass(frozen=True)
class Strand:
    """A tooth, tusk, whisker or tongue."""

    path: tuple[Knot, ...]
    colour: str = "ivory"
    substance: Substance = "tooth"
    joint: str | None = None  # by default it moves with what it grows on
    sides: int = 5
    rings: int = 4
    flatness: float = 1.0
    flat_side: Point = (0.0, 0.1, 1.0)
    mirrored: bool = True


@dataclass(frozen=True)
class Lump:
    """A nose, a nostril or a bead of an eye."""

    at: Point
    radii: Point
    colour: str
    substance: Substance = "skin"
    joint: str | None = None
    turn: Point = (0.0, 0.0, 0.0)
    sides: int = 8
    mirrored: bool = False


@dataclass(frozen=True)
class Tufts:
    """A row of pointed locks, rooted on the hide nearest to a path."""

    path: tuple[Point, ...]
    count: int
    sweep: Point  # from root to tip
    width: float
    lift: float = 0.4  # of its length that each stands off the hide
    colour: str | None = None  # of the tips; the roots match the hide
    mirrored: bool = True


@dataclass(frozen=True)
class Line:
    """A brow, lip or scar, laid on the hide nearest to a path."""

    path: tuple[Knot, ...]
    colour: str
    joint: str | None = None
    stitches: int = 0
    mirrored: bool = False


@dataclass(frozen=True)
class Boils:
    """Domes on the hide nearest to each knot."""

    at: tuple[Knot, ...]
    colour: str
    rim: str
    mirrored: bool = False


@dataclass(frozen=True)
class Trimmings:
    markings: tuple[Marking, ...] = ()
    strands: tuple[Strand, ...] = ()
    lumps: tuple[Lump, ...] = ()
    tufts: tuple[Tufts, ...] = ()
    lines: tuple[Line, ...] = ()
    boils: tuple[Boils, ...] = ()


@dataclass(frozen=True)
class Skull:
    """A file in `heads/`."""

    forms: tuple[Form, ...]
    jaw: tuple[Form, ...]
    hinge: Point
    tongue: Point  # its root
    nose: Point
    eye: Point
    trimmings: Trimmings
    jaw_colour: str = "pale"
    jaw_triangles: int = 230


@dataclass(frozen=True)
class Eyes:
    radius: float
    iris: str
    white: str = "#fff6dc"
    iris_angle: float = 32.0
    pupil_angle: float = 17.0
    lids: Pair = (24.0, 36.0)  # how far the upper and lower stand from the pupil
    slant: float = 16.0
    splay: float = 26.0
    lid_colour: str = "dark"
    odd: float = 1.0  # the size of the right eye, relative to the left


@dataclass(frozen=True)
class Ears:
    at: Point
    size: Pair  # width and height
    turn: Point
    point: float = 0.0  # from round at 0 to a leaf at 1
    back: str = "coat"
    inside: str = "skin"
    torn: bool = False  # the left one


@dataclass(frozen=True)
class Crown:
    at: Point
    turn: Point
    radius: float
    height: float
    points: int
    gold: str
    jewels: str


@dataclass(frozen=True)
class Head:
    skull: str
    at: Point
    eyes: Eyes
    scale: float = 1.0
    snout: float = 1.0  # stretches whatever is ahead of the eyes
    ears: Ears | None = None
    crown: Crown | None = None
    trimmings: Trimmings = Trimmings()


@dataclass(frozen=True)
class Paw:
    length: float
    toe_radius: float
    toes: int = 3
    spread: float = 26.0  # between neighbouring toes
    claw: float = 0.03
    colour: str = "skin"
    claw_colour: str = "ivory"
    substance: Substance = "skin"
    turn: Point = (0.0, 10.0, 0.0)


@dataclass(frozen=True)
class Leg:
    name: str
    girdle: Literal["chest", "hips"]
    path: tuple[Knot, ...]  # the hip, the knee, any further bends, and the ankle
    phase: float  # of the left one, as a share of the stride
    paw: Paw | None = None
    blend: float = 0.035
    bears_weight: bool = True


@dataclass(frozen=True)
class Tail:
    path: tuple[Knot, ...]
    colour: str = "skin"
    tip: str = "skin"
    substance: Substance = "skin"
    ribbed: bool = False
    locks: int = 0
    rings: int = 26


@dataclass(frozen=True)
class Collar:
    at: Point
    pitch: float  # of the neck, from upright
    width: float
    colour: str
    spikes: int
    spike_length: float


@dataclass(frozen=True)
class Cape:
    neck: Point
    length: float
    colour: str


@dataclass(frozen=True)
class Body:
    hips: Point
    chest: Point
    neck: Point  # where the head turns
    forms: tuple[Form, ...]
    legs: tuple[Leg, ...]
    triangles: int = 2600  # of the hide, with the head's
    substance: Substance = "fur"
    tail: Tail | None = None
    collar: Collar | None = None
    cape: Cape | None = None
    trimmings: Trimmings = Trimmings()


@dataclass(frozen=True)
class Motion:
    stride: float
    step_height: float = 0.06
    pace: float = 1.0  # of every clip, relative to its script
    gape: float = 1.0  # how wide the jaw opens, relative to the scripts
    # The script in `clips/` that each clip is made from.
    idle: str = "idle"
    walk: str = "trot"
    attack: str = "pounce"
    flinch: str = "flinch"
    die: str = "keel_over"


@dataclass(frozen=True)
class Sheet:
    scale: float
    palette: Palette
    motion: Motion
    body: Body
    head: Head
