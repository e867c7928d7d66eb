"""The part of a patron's sheet that describes the head.

Lengths are in head space: life-size metres from the middle of the head, which `Face.scale` then
enlarges. Whatever is paired is given on the left, at +X. Angles are degrees, colours "#rrggbb".
"""

from dataclasses import dataclass

from art.skeleton import Point

Pair = tuple[float, float]
Knot = tuple[float, float, float, float]  # a point on a path, and the radius there


@dataclass(frozen=True)
class Form:
    """A lump of clay, and its mirror image: an ellipsoid, or a box if it has a corner radius."""

    at: Point
    radii: Point
    blend: float = 0.025
    turn: Point = (0.0, 0.0, 0.0)
    corner: float | None = None


@dataclass(frozen=True)
class Nose:
    ridge: tuple[Knot, ...]  # from between the eyes to the tip
    tip: Point  # radii
    wing: Knot


@dataclass(frozen=True)
class Ears:
    size: float = 1.0
    flare: float = 35.0  # away from the skull
    point: Pair | None = None  # the tip of a pointed ear, out and up from its root


@dataclass(frozen=True)
class Eyes:
    at: Pair
    radius: float
    iris: str
    white: str = "#f6f0e4"
    iris_angle: float = 33.0  # from the gaze to the rim of the iris
    pupil_angle: float = 18.0
    upper_lid: float = 26.0  # how far above the gaze the lid rests
    lower_lid: float = 32.0
    slant: float = 0.0  # raises the outer corners
    bags: float = 1.0  # how much of the lower lids shows above the cheeks
    depth: float = 0.72  # of their centres below the uncarved face, in radii
    lashes: bool = False
    shadow: str | None = None  # paint on the upper lids


@dataclass(frozen=True)
class Brows:
    path: tuple[Point, ...]  # x, y and radius, from the nose outwards
    colour: str | None = None  # default: the hair's
    cocked: float = 0.0  # lifts the left one


@dataclass(frozen=True)
class Mouth:
    height: float
    half_width: float
    gape: float  # half the gap between the lips
    lips: Pair  # the thickness of the upper and the lower
    colour: str
    smile: float = 0.0  # how far the corners rise
    smirk: float = 0.0  # how much further the left one does
    teeth: int = 6  # in each row
    tooth_colour: str = "#f4ecd6"
    bite: float = 0.3  # where the rows meet, from -1 at the upper lip to 1 at the lower
    gold_tooth: int | None = None  # in the upper row, from the right


@dataclass(frozen=True)
class Scalp:
    """Hair that lies on the skull."""

    hairline: tuple[Pair, ...]  # heights, by azimuth from 0 at the face to 180
    thickness: float = 0.014
    bald_above: float = 1.0


@dataclass(frozen=True)
class Beard:
    """Hair that lies on the jaw, fused with the locks that hang from it."""

    cheek_line: tuple[Pair, ...]  # heights, by azimuth
    thickness: float
    triangles: int
    locks: tuple[tuple[Knot, ...], ...] = ()


@dataclass(frozen=True)
class Hat:
    """A crown that may bend and a brim that may curl, built upright on the origin."""

    at: Point
    crown: tuple[Knot, ...]  # from the brim to the tip
    brim: tuple[Point, ...]  # azimuth from 0 to 180, and how far its edge reaches out and rises
    colour: str
    trim: str | None = None  # along the edge of the brim
    band: str | None = None
    oval: float = 1.08  # its length over its width
    turn: Point = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Mitre:
    at: Point
    radius: float
    height: float
    colour: str
    trim: str
    lining: str
    turn: Point = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Helm:
    """Plate that follows the skull."""

    edge: tuple[Pair, ...]  # heights, by azimuth
    lift: float
    colour: str
    trim: str


@dataclass(frozen=True)
class Face:
    scale: float
    neck: float  # radius
    cranium: Form
    forms: tuple[Form, ...]
    nose: Nose
    eyes: Eyes
    brows: Brows
    mouth: Mouth
    lump: Point  # where a beating raises one: azimuth, elevation and lift
    ears: Ears = Ears()
    creases: tuple[tuple[Point, ...], ...] = ()  # paths of x, y and depth
    stubble: float = 0.0
    red_nose: float = 0.9
    scalp: Scalp | None = None
    beard: Beard | None = None
    hat: Hat | None = None
    mitre: Mitre | None = None
    helm: Helm | None = None
    triangles: int = 2000  # of the skin
