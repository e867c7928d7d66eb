"""A patron's sheet: everything that a file in `people/` may say.

Lengths are metres, angles degrees and colours "#rrggbb". Places on the trunk are in trunk space,
which fits any build: x is 1 at the left shoulder joint, and y runs from 0 at the hip joints to 1 at
the shoulder joints. An azimuth is 0 at the front and 90 on the left.
"""

from dataclasses import dataclass
from typing import Literal

from art.cast.face_sheet import Face, Form, Knot, Pair
from art.skeleton import Point

Substance = Literal[
    "skin", "bone", "cloth", "leather", "hair", "eye", "glint", "tooth", "throat", "metal", "meat"
]

# What an ornament is fixed to, and what its three coordinates then mean.
Mount = Literal[
    "head",  # head space
    "jaw",  # head space, fixed to the jaw
    "beard",  # head space, moving as a beard would there
    "scalp",  # azimuth, elevation, and lift off the skull in head space
    "face",  # x, y and lift in head space
    "front",  # x and y in trunk space, and lift off the bare trunk
    "back",  # the same, from behind
    "mantle",  # x and y in trunk space, and lift off the front of the outermost garment
    "cape",  # from -1 to 1 across it, from 0 to 1 down it, and lift
    "chest",  # metres from that joint, fixed to it
    "hips",  # likewise
    "shin",  # likewise, from the left knee
    "shoulder",  # metres from the left one, following the arm part of the way
    "forearm",  # degrees from its back towards the thumb, fraction of its length, and lift
]


@dataclass(frozen=True)
class Build:
    hip_height: float
    torso: float  # from the hip joints up to the shoulder joints
    neck: float  # from there up to the head joint
    hip_offset: float
    shoulder_offset: float
    upper_arm: float
    forearm: float
    trunk: tuple[Form, ...]  # metres, except that the y of each centre is in trunk space
    arm_radii: Point  # of the upper arm, the forearm and the wrist
    leg_radii: Point  # of the thigh, the calf and the ankle
    fist: float  # times life size
    foot: float
    muscle: float = 1.0  # how far the shoulders and biceps bulge


@dataclass(frozen=True)
class Bones:
    """Makes a skeleton, in the colour of the skin. The trunk gives its ribs their shape."""

    radius: float  # of the bone of the upper arm, which the others are scaled by
    ribs: tuple[float, ...]  # heights in trunk space


@dataclass(frozen=True)
class Sleeves:
    length: float  # as a fraction of the upper arm
    cuff: str
    slack: Pair = (0.014, 0.014)  # at the shoulder and at the cuff
    roll: float = 0.022  # the radius of the cuff's roll


@dataclass(frozen=True)
class Stripes:
    colour: str
    edges: tuple[float, ...]  # heights in trunk space


@dataclass(frozen=True)
class Garment:
    """A layer on the trunk, cut to a pattern in trunk space. A hole is always left for the neck."""

    colour: str
    lift: float
    triangles: int
    front: tuple[Pair, ...]
    back: tuple[Pair, ...] | None = None  # default: as the front
    mirrored: bool = True  # if so, a pattern is the left half, and overshoots the midline
    substance: Substance = "cloth"
    trim: str | None = None
    trim_width: float = 0.02
    sleeves: Sleeves | None = None
    stripes: Stripes | None = None
    draped: bool = False  # over the upper arms too, as a mantle is


@dataclass(frozen=True)
class Bells:
    """Wide sleeves that carry on from short ones."""

    length: float  # as a fraction of the forearm
    radius: float  # of the mouth
    sag: float
    colour: str
    trim: str
    lining: str


@dataclass(frozen=True)
class Cape:
    hem: float  # in trunk space
    spread: Pair  # half its width at the hem, and how far that stands off the back
    colour: str
    trim: str
    lining: str


@dataclass(frozen=True)
class Belt:
    height: float  # in trunk space
    width: float
    colour: str
    lift: float = 0.032
    substance: Substance = "leather"
    buckle: str | None = None
    pouch: float | None = None  # azimuth


@dataclass(frozen=True)
class Skirt:
    """What hangs from the belt: the tail of a tunic, or an apron."""

    colour: str
    length: float  # below the hip joints, as a fraction of the thigh
    trim: str | None = None
    half_arc: float = 180.0
    azimuth: float = 0.0  # of its middle
    lift: float = 0.012
    ragged: float = 0.0  # the depth of the tatters
    substance: Substance = "cloth"


@dataclass(frozen=True)
class Legwear:
    hem: float  # how far down the shin the trousers end, as a fraction
    cuff: str  # of the boots, or else of the trousers
    slack: float = 0.01
    trousers: str | None = None  # default: the colour of the skin
    boots: str | None = None
    sandals: str | None = None


@dataclass(frozen=True)
class Band:
    """A bracer, strap or turn of bandage around each forearm."""

    span: Pair  # fractions of the way from the elbow to the wrist
    colour: str
    lift: float = 0.01
    tilt: float = 0.0
    substance: Substance = "leather"


@dataclass(frozen=True)
class Strand:
    """A tapering tube: a lock of hair, a horn, a tusk, a lace or a scar."""

    on: Mount
    path: tuple[Knot, ...]
    colour: str | None = None  # default: the hair's
    tip: str | None = None
    substance: Substance = "hair"
    mirrored: bool = False
    flatness: float = 0.65
    sides: int = 6
    rings: int = 6
    twists: float = 0.0  # if any, it is a plait of two strands
    copies: tuple[Point, ...] = ((0.0, 0.0, 0.0),)  # offsets, in the mount's coordinates


@dataclass(frozen=True)
class Trinket:
    """Something turned on a lathe, standing upright on its mount: a helmet, a ring or a button."""

    on: Mount
    at: tuple[Point, ...]
    profile: tuple[Pair, ...]  # radius and height, from the bottom up
    colour: str
    substance: Substance = "metal"
    mirrored: bool = False
    sides: int = 8
    notch: float = 0.0  # how far every other side is drawn in, for a star; -0.41 squares an octagon
    faceted: bool = False
    stretch: Point = (1.0, 1.0, 1.0)
    turn: Point = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Colouring:
    skin: str
    flush: str  # of cheeks, nose, ears and knuckles
    hair: str


@dataclass(frozen=True)
class Sheet:
    colouring: Colouring
    build: Build
    face: Face
    garments: tuple[Garment, ...]  # from the innermost out
    belt: Belt
    legwear: Legwear
    skirts: tuple[Skirt, ...] = ()
    bands: tuple[Band, ...] = ()
    strands: tuple[Strand, ...] = ()
    trinkets: tuple[Trinket, ...] = ()
    bells: Bells | None = None
    cape: Cape | None = None
    bones: Bones | None = None
