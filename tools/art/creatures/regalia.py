"""What a creature wears: a spiked collar, an ermine cape, a crown."""

import numpy as np
from scipy.spatial.transform import Rotation

from art.cast.fields import Y, around
from art.creatures.figure import Figure
from art.creatures.pieces import Piece
from art.creatures.trimmings import standing
from art.mesh import Floats, Mesh, ellipsoid, join, lathe, linear, loft, sheet, tube, unit
from art.skeleton import Point

_STEEL = linear("#c4c8d0")
_ERMINE = linear("#fbf6ea")
_ERMINE_SPOT = linear("#181214")
_GIRTH_STEPS = 24
_COLLAR_SIDES = 18
_CAPE_ROWS, _CAPE_COLUMNS = 7, 17
_CAPE_SPAN = 112.0, 82.0  # degrees each way from the spine, at the neck and at the hem


def collar(figure: Figure) -> list[Piece]:
    shape = figure.sheet.body.collar
    if not shape:
        return []
    tilt = Rotation.from_euler("x", shape.pitch, degrees=True)
    edge = tilt.apply(Y) * shape.width / 2

    def ring(shift: Floats, count: int, lift: float) -> tuple[Floats, Floats]:
        outward = tilt.apply(around(np.linspace(0, 360, count, endpoint=False)))
        reach = _girth(figure, shape.at + shift, outward) + lift
        return shape.at + shift + reach[:, None] * outward, outward

    profile = ((-1, -0.015), (-1, 0.02), (1, 0.02), (1, -0.015))
    band = loft([ring(end * edge, _COLLAR_SIDES, lift)[0] for end, lift in profile], capped=False)
    base = 0.36 * shape.width
    spike = lathe([(base, 0.0), (0.65 * base, 0.012), (0.0, shape.spike_length)], 6)
    places, normals = ring(0 * edge, shape.spikes, 0.018)
    spikes = join(standing(spike, *pair) for pair in zip(places, normals, strict=True))
    return [
        Piece(band.painted(figure.palette(shape.colour)), "leather", figure.weights).creased(50),
        Piece(spikes.painted(_STEEL), "metal", figure.weights, 0.3),
    ]


def cape(figure: Figure) -> list[Piece]:
    shape = figure.sheet.body.cape
    if not shape:
        return []
    drop = np.linspace(0.0, 1.0, _CAPE_ROWS)[:, None]
    span = np.interp(drop, (0.0, 0.45), _CAPE_SPAN)
    outward = around(180 + span * np.linspace(-1, 1, _CAPE_COLUMNS))
    spine = np.broadcast_to(shape.neck - shape.length * drop[..., None] * Y, outward.shape)
    girth = _girth(figure, spine.reshape(-1, 3), outward.reshape(-1, 3)).reshape(_CAPE_ROWS, -1)
    fold = np.cos(np.pi * np.arange(_CAPE_COLUMNS) / 2) * drop
    reach = np.maximum.accumulate(girth) + 0.02 + 0.03 * drop + 0.016 * fold
    grid = (spine + reach[..., None] * outward)[::-1]
    shades = (1 + 0.25 * fold[::-1]).reshape(-1, 1)
    cloth = sheet(grid).painted(shades * figure.palette(shape.colour))
    lining = cloth.flipped().moved(-0.004 * outward[::-1].reshape(-1, 3)).tinted(0.6)

    hem = np.vstack([grid[:0:-1, 0], grid[0, ::2], grid[1:, -1]])
    about_neck = around(np.linspace(16, 344, 17))
    neck = shape.neck - 0.035 * about_neck[:, 2:].clip(min=0) * Y
    ruff = neck + (_girth(figure, neck, about_neck) + 0.015)[:, None] * about_neck
    trim = join([_ermine(hem, 0.026, shape.neck), _ermine(ruff, 0.045, shape.neck)])
    return [
        Piece(join([cloth, lining]), "cloth", figure.trunk_weights, 0.6),
        Piece(trim, "fur", figure.trunk_weights, 0.5, soft=True),
    ]


def crown(figure: Figure) -> list[Piece]:
    """In head space."""
    shape = figure.sheet.head.crown
    if not shape:
        return []
    outward = around(np.linspace(0, 360, 2 * shape.points, endpoint=False))
    peaks = np.where(np.arange(len(outward)) % 2, 0.5, 1.0)[:, None]

    def ring(radius: float | Floats, height: float | Floats) -> Floats:
        return np.asarray(shape.radius * radius * outward + shape.height * height * Y)

    flare = 1 + 0.35 * peaks
    rim = ring(flare, peaks)
    profile = [ring(1.1, -0.1), ring(1.14, 0.14), ring(1.02, 0.16), rim]
    band = loft([*profile, ring(flare - 0.14, peaks), ring(0.8, -0.1)], capped=False)
    bead = ellipsoid(0.17 * shape.radius, 6, 3)
    gold = join([band, *(bead.moved(tip) for tip in rim[::2])])
    cushion = ellipsoid((0.95 * shape.radius, 0.6 * shape.height, 0.95 * shape.radius), 8, 4)
    gems = join(bead.scaled((1, 1.3, 1)).moved(place) for place in ring(1.12, 0.4)[::2])

    def worn(mesh: Mesh, colour: str) -> Mesh:
        return mesh.turned(*shape.turn).moved(shape.at).painted(figure.palette(colour))

    on_head = figure.skeleton.rigid("head")
    return [
        Piece(worn(gold, shape.gold), "metal", on_head, 0.4).creased(65),
        Piece(worn(gems, shape.jewels), "eye", on_head, 0.0),
        Piece(worn(cushion, shape.jewels), "cloth", on_head),
    ]


def _girth(figure: Figure, centres: Floats, outward: Floats) -> Floats:
    """How far the hide lies from points inside it."""
    reach = np.zeros(len(outward))
    for _ in range(_GIRTH_STEPS):
        reach -= 0.7 * figure.solid(centres + reach[:, None] * outward)
    return reach


def _ermine(path: Floats, radius: float, neck: Point) -> Mesh:
    """A roll of white fur, with black tails on the side away from the body."""
    roll = tube(path, radius, 6).painted(_ERMINE)
    places = path[1::2]
    outward = unit((places - neck) * (1, 0, 1))
    spot = ellipsoid(radius * np.array([0.27, 0.55, 0.27]), 4, 3).painted(_ERMINE_SPOT)
    return join([roll, *map(spot.moved, places + 0.85 * radius * outward)])
