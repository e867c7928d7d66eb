"""What grows on a head or a body: teeth, whiskers, noses, locks of fur, brows, scars and boils."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from art.cast.fields import Field, Y, lengths, mix
from art.cast.parts import spline, strand
from art.creatures.figure import Figure
from art.creatures.pieces import Piece, painted_by_ring, paired
from art.creatures.sheet import Boils, Line, Lump, Strand, Trimmings, Tufts
from art.creatures.skeleton import Weighting
from art.mesh import Floats, Mesh, ellipsoid, join, lathe, linear, tube, unit

_SETTLING_STEPS = 8
_LOCK_SIDES = 4
_UNRULINESS = 0.13  # how far the tips of locks stray, in lengths
_THREAD = linear("#24140f")


@dataclass(frozen=True)
class _Ground:
    """What trimmings grow on, in its own space."""

    figure: Figure
    solid: Field
    colours: Callable[[Floats], Floats]
    default_weighting: Weighting

    def weighting(self, joint: str | None = None) -> Weighting:
        return self.figure.skeleton.rigid(joint) if joint else self.default_weighting

    def settled(self, points: Floats) -> tuple[Floats, Floats]:
        """The nearest places on the surface, and the normals there."""
        for _ in range(_SETTLING_STEPS):
            points = points - self.solid(points)[:, None] * self.solid.normals(points)
        return points, self.solid.normals(points)


def on_body(figure: Figure) -> list[Piece]:
    ground = _Ground(figure, figure.solid, figure.colours, figure.weights)
    return list(_grown(ground, figure.sheet.body.trimmings))


def on_head(figure: Figure) -> list[Piece]:
    """In head space."""
    ground = _Ground(
        figure,
        Field(lambda points: figure.head(figure.from_head(points)) / figure.sheet.head.scale),
        lambda points: figure.colours(figure.from_head(points)),
        figure.skeleton.rigid("head"),
    )
    return [*_grown(ground, figure.skull.trimmings), *_grown(ground, figure.sheet.head.trimmings)]


def lock(root: Floats, normal: Floats, sweep: Floats, width: float, lift: float) -> Mesh:
    """A pointed lock of fur that curls away from the hide. It has three rings."""
    rise = lift * lengths(sweep) * normal
    path = [
        root - 0.15 * sweep - 0.45 * width * normal,
        root + 0.4 * sweep + 0.3 * rise,
        root + sweep + rise,
    ]
    radii = width * np.array([1.0, 0.8, 0.02])
    return tube(path, radii, _LOCK_SIDES, flatness=0.6, up=normal + 0.05 * Y, capped=False)


def standing(mesh: Mesh, place: Floats, normal: Floats) -> Mesh:
    """Moved to a place, with its Y along a normal."""
    return mesh.transformed(Rotation.align_vectors([normal], [Y])[0].as_matrix()).moved(place)


def _grown(ground: _Ground, trimmings: Trimmings) -> Iterator[Piece]:
    made = [
        *((_strand(ground, one), one.mirrored) for one in trimmings.strands),
        *((_lump(ground, one), one.mirrored) for one in trimmings.lumps),
        *((_tufts(ground, one), one.mirrored) for one in trimmings.tufts),
        *((_line(ground, one), one.mirrored) for one in trimmings.lines),
        *((_boils(ground, one), one.mirrored) for one in trimmings.boils),
    ]
    for piece, mirrored in made:
        yield from paired([piece]) if mirrored else [piece]


def _strand(ground: _Ground, shape: Strand) -> Piece:
    knots = spline(shape.path, shape.rings)
    mesh = strand(knots[:, :3], knots[:, 3], shape.flat_side, shape.flatness, shape.sides)
    shades = np.outer(np.linspace(0.75, 1.0, shape.rings), ground.figure.palette(shape.colour))
    painted, weighting = painted_by_ring(mesh, shades), ground.weighting(shape.joint)
    return Piece(painted, shape.substance, weighting, 0.3, soft=shape.substance == "fur")


def _lump(ground: _Ground, shape: Lump) -> Piece:
    ball = ellipsoid(1.0, shape.sides, shape.sides // 2 + 1).turned(x=90)
    mesh = ball.scaled(shape.radii).turned(*shape.turn).moved(shape.at)
    painted = mesh.painted(ground.figure.palette(shape.colour))
    return Piece(painted, shape.substance, ground.weighting(shape.joint), 0.5)


def _tufts(ground: _Ground, row: Tufts) -> Piece:
    random = np.random.default_rng(row.count)
    roots, normals = ground.settled(spline(row.path, row.count))
    sizes = 0.75 + 0.35 * np.sin(np.linspace(0.3, 2.8, row.count))
    strays = random.normal(0.0, _UNRULINESS * np.linalg.norm(row.sweep), roots.shape)
    locks = []
    for root, normal, colour, size, stray in zip(
        roots, normals, ground.colours(roots), sizes, strays, strict=True
    ):
        tip = ground.figure.palette(row.colour) if row.colour else 1.25 * colour
        mesh = lock(root, normal, size * (row.sweep + stray), size * row.width, row.lift)
        locks.append(painted_by_ring(mesh, mix(colour, tip, (0.0, 0.6, 1.0))))

    def weights(points: Floats) -> Floats:
        """A lock moves with its root, whatever its tip is near."""
        rings = points.reshape(row.count, -1, _LOCK_SIDES, 3)
        at_roots = ground.weighting()(rings[:, 0].mean(axis=1))
        return np.repeat(at_roots, len(points) // row.count, axis=0)

    piece = Piece(join(locks), "fur", weights, 0.45, soft=True)
    # Lit partly as the hide beneath is, a lock grows out of it instead of lying on it.
    beneath = np.repeat(normals, len(locks[0].positions), axis=0)
    return replace(piece, custom_normals=unit(piece.normals() + 0.8 * beneath))


def _line(ground: _Ground, line: Line) -> Piece:
    knots = spline(line.path, 2 * len(line.path) + 1)
    path, normals = ground.settled(knots[:, :3])
    colour = ground.figure.palette(line.colour)
    meshes = [strand(path, knots[:, 3], normals[0], 0.8, 4).painted(colour)]
    thickness = knots[:, 3].max()
    across = 2.4 * thickness * unit(np.cross(np.gradient(path, axis=0), normals))
    for at in np.linspace(0, len(path) - 1, line.stitches + 2)[1:-1].round().astype(int):
        arch = path[at] + np.array([-across[at], thickness * normals[at], across[at]])
        meshes.append(tube(arch, 0.42 * thickness, 3, up=normals[at]).painted(_THREAD))
    return Piece(join(meshes), "skin", ground.weighting(line.joint), 0.4)


def _boils(ground: _Ground, boils: Boils) -> Piece:
    palette, knots = ground.figure.palette, np.array(boils.at)
    dome = lathe([(1.25, -0.25), (0.95, 0.3), (0.62, 0.8), (0.0, 1.02)], 9)
    dome = dome.painted(mix(palette(boils.rim), palette(boils.colour), 1.2 * dome.positions[:, 1]))
    places, normals = ground.settled(knots[:, :3])
    domes = map(standing, map(dome.scaled, knots[:, 3]), places, normals)
    return Piece(join(domes), "skin", ground.weighting(), 0.3)
