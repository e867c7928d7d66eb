"""Rips, welts, plasters and dents: marks too crisp to paint on the body's own vertices.

Each is a little mesh laid over the body. Like the lump on the head, it waits out of sight until a
beating raises it, so that a segment has the same vertices whole and battered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from art.cast.battered import BRUISE, PLASTER, SORE
from art.cast.fields import MIRROR, Z, around, lengths, mix, smoothstep
from art.cast.parts import Dye, Part, merged
from art.cast.sheet import Substance
from art.mesh import Floats, Indices, Mesh, join, linear, loft, sheet, unit
from art.occlusion import Occluder
from art.skeleton import Point


@dataclass(frozen=True)
class _Blow:
    segment: str
    facing: Point  # the side that it lands on, if there is room there
    radius: float  # at most
    plastered: bool = False  # what bare skin gets instead of a welt


_BLOWS = (
    _Blow("chest", (-0.45, 0.1, 1.0), 0.125),
    _Blow("chest", (0.3, 0.2, -1.0), 0.15, plastered=True),
    _Blow("belly", (0.9, 0.2, 0.8), 0.11, plastered=True),
    _Blow("upper_arm.L", (0.4, 0.4, 1.0), 0.08),
    _Blow("upper_arm.R", (-0.5, 0.8, 0.6), 0.065, plastered=True),
    _Blow("forearm.L", (0.3, 1.0, 0.3), 0.06, plastered=True),
    _Blow("forearm.R", (-0.3, 1.0, 0.3), 0.06),
    _Blow("thigh.L", (0.4, 0.0, 1.0), 0.1),
    _Blow("thigh.R", (-1.0, 0.0, 0.8), 0.085),
    _Blow("shin.L", (0.1, 0.0, 1.0), 0.06, plastered=True),
    _Blow("shin.R", (-0.4, 0.0, 1.0), 0.06),
)
_SHRINKING = (1.0, 0.85, 0.7, 0.58, 0.48, 0.4)  # the sizes that are tried in turn
_TRIES = 40  # places, at each size
_STANDOFF = 0.22  # a mark is projected from this far out
_HIDING_DEPTH = 0.02
_HOSTS = ("skin", "bone", "cloth", "leather", "metal")

# The corners of a tear, counter-clockwise: a gash with teeth along both of its lips.
_TEAR = np.array(
    [
        (1.0, 0.1, 0.0),
        (0.52, 0.56, 0.0),
        (0.3, 0.3, 0.0),
        (-0.12, 0.62, 0.0),
        (-0.42, 0.3, 0.0),
        (-1.0, 0.05, 0.0),
        (-0.62, -0.42, 0.0),
        (-0.3, -0.28, 0.0),
        (0.08, -0.6, 0.0),
        (0.42, -0.26, 0.0),
    ]
)
_FRAYING = 0.09  # how far each corner may stray, so that no two tears are alike
_OVAL = np.array([1.0, 0.66, 1.0])
_DENT = linear("#26242a")


class _Target:
    """A whole person, for marks to be projected on."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self.person = merged(parts)
        self.owners = np.repeat(np.arange(len(parts)), [len(part.mesh.faces) for part in parts])
        self.occluder = Occluder(self.person.mesh)


class _Drawing(NamedTuple):
    """A mark before it is projected: within about 1 of the origin in XY, and Z metres proud."""

    mesh: Mesh
    substance: Substance
    dye: Dye = Dye.NONE


@dataclass(frozen=True)
class _Site:
    """A place for a mark."""

    target: _Target
    face: int
    axes: Floats  # rows: along the mark, across it, and out of the body
    radius: float

    @property
    def host(self) -> Part:
        return self.target.parts[int(self.target.owners[self.face])]

    @property
    def centre(self) -> Floats:
        mesh = self.target.person.mesh
        return np.asarray(mesh.positions[mesh.faces[self.face]].mean(axis=0))

    def project(self, drawn: Floats) -> tuple[Floats, Indices]:
        """The point of the body beneath each drawn one, and its face."""
        eye = self.centre + _STANDOFF * self.axes[2]
        rays = unit(self.centre + self.radius * drawn[:, :2] @ self.axes[:2] - eye)
        occluder = self.target.occluder
        points = eye + rays * occluder.distances(eye, rays, 2 * _STANDOFF)[:, None]
        return points, occluder.first_faces(eye, rays)

    def has_room_for(self, drawn: Mesh) -> bool:
        """Whether a mark here would lie in plain sight, on one part and in one segment."""
        points, faces = self.project(drawn.positions)
        owners, segments = self.target.owners, self.target.person.segments
        alike = (owners[faces] == owners[self.face]) & (segments[faces] == segments[self.face])
        near = lengths(points - self.centre) < 1.4 * self.radius
        return bool((alike & near & (faces >= 0)).all())

    def beneath(self, drawn: Floats, rows: Floats) -> Floats:
        """What the body has beneath each drawn point, given a row for each of its vertices."""
        points, faces = self.project(drawn)
        mesh = self.target.person.mesh
        corners = mesh.faces[np.where(faces < 0, self.face, faces)]
        spokes = mesh.positions[corners] - points[:, None]
        areas = lengths(np.cross(np.roll(spokes, 1, axis=1), np.roll(spokes, 2, axis=1)))
        return np.asarray(np.einsum("nc,nck->nk", areas / areas.sum(1)[:, None], rows[corners]))

    def part(self, drawing: _Drawing) -> Part:
        person, drawn = self.target.person, drawing.mesh.positions
        normals = unit(self.beneath(drawn, person.normals))
        surface = self.beneath(drawn, person.mesh.positions)
        mesh = replace(drawing.mesh, positions=surface + drawn[:, 2:] * normals)
        return Part(
            mesh,
            unit(mesh.smooth_normals() + 0.5 * normals),
            self.beneath(drawn, person.weights),
            drawing.substance,
            shadowed=0.25,
            dye=drawing.dye,
            segments=np.full(len(mesh.faces), person.segments[self.face]),
        )


def injuries(beaten: Sequence[Part], skin: Floats, random: np.random.Generator) -> list[Part]:
    """A segment with no room for a mark, such as a thigh under a robe, goes without."""
    target = _Target(beaten)
    marks: list[Part] = []
    for blow in _BLOWS:
        tear = _TEAR + random.uniform(-_FRAYING, _FRAYING, _TEAR.shape) * (1, 1, 0)
        for site in _sites(blow, target, random):
            drawings = _drawings(site, blow, skin, tear)
            if all(site.has_room_for(drawing.mesh) for drawing in drawings):
                marks += map(site.part, drawings)
                break
    return marks


def hidden(mark: Part) -> Part:
    """A mark as it waits: a speck beneath the surface."""
    centre = mark.mesh.positions.mean(axis=0)
    beneath = centre - _HIDING_DEPTH * unit(mark.normals.sum(axis=0))
    return replace(mark, mesh=mark.mesh.moved(-centre).scaled(0.02).moved(beneath))


def _sites(blow: _Blow, target: _Target, random: np.random.Generator) -> Iterator[_Site]:
    """Places for a blow to land, from the most fitting to the least."""
    person = target.person
    hosts = np.array([part.substance in _HOSTS for part in target.parts])[target.owners]
    faces = np.flatnonzero((person.segments == blow.segment) & hosts)
    normals = unit(person.normals[person.mesh.faces[faces]].sum(axis=1))
    facing = np.multiply(blow.facing, random.choice([MIRROR, np.ones(3)]))
    aim = unit(blow.facing if "." in blow.segment else facing)
    areas = person.mesh.face_areas()[faces]
    fitness = normals @ aim + 0.3 * np.sqrt(areas / areas.max())
    slant = around(90, random.choice([-1, 1]) * random.uniform(15, 70))
    for shrinking in _SHRINKING:
        for index in np.argsort(-fitness, kind="stable")[:_TRIES]:
            across = unit(np.cross(normals[index], slant))
            axes = np.array([np.cross(across, normals[index]), across, normals[index]])
            yield _Site(target, faces[index], axes, shrinking * blow.radius)


def _drawings(site: _Site, blow: _Blow, skin: Floats, tear: Floats) -> list[_Drawing]:
    match site.host.substance, blow.plastered:
        case ("bone", _) | ("skin", True):
            return [_Drawing(_plaster(), "cloth")]
        case "skin", False:
            return [_Drawing(_welt(skin, site.radius), "skin")]
        case "metal", _:
            return [_Drawing(_dent(site, tear), "metal")]
        case _:
            flaps = _Drawing(_flaps(site, tear), site.host.substance, site.host.dye)
            return [flaps, _Drawing(_bared(skin, tear), "skin")]


def _rings(*rings: tuple[Floats, float, ArrayLike]) -> Mesh:
    """A surface over outlines, each with a lift and a colour, from the outermost inwards."""
    surface = loft([outline + lift * Z for outline, lift, _ in rings], capped=False)
    colours = [np.broadcast_to(colour, outline.shape) for outline, _, colour in rings]
    return surface.painted(np.concatenate(colours)).welded()


def _bared(skin: Floats, tear: Floats) -> Mesh:
    """What shows through a rip: skin, with a bruise that runs on under one end of it."""
    middle = np.repeat(0.2 * (tear[::2] + tear[1::2]), 2, axis=0)
    patch = _rings((0.95 * tear, 0.005, skin), (middle, 0.009, skin), (0 * tear, 0.009, skin))
    towards_bruise = patch.positions @ (1.0, -0.7, 0.0)
    sore = mix(0.85 * skin, SORE, 0.5 * smoothstep(-0.4, 0.3, towards_bruise))
    return patch.painted(mix(sore, BRUISE, 0.9 * smoothstep(0.0, 0.6, towards_bruise)))


def _flaps(site: _Site, tear: Floats) -> Mesh:
    """The cloth around a rip curls up, and its edge is in shadow."""
    outer = 0.5 * tear + 0.6 * unit(tear / _OVAL) * _OVAL
    cloth = site.beneath(outer, site.target.person.mesh.colours)
    return _rings((outer, 0.002, 0.7 * cloth), (0.88 * tear, 0.012, 0.12 * cloth))


def _welt(skin: Floats, radius: float) -> Mesh:
    oval = around(90, np.arange(0, 360, 45)) * _OVAL
    return _rings(
        (oval, -0.002, mix(skin, SORE, 0.45)),
        (0.68 * oval, 0.26 * radius, mix(SORE, BRUISE, 0.92)),
        (0.0 * oval, 0.36 * radius, mix(SORE, BRUISE, 0.8)),
    )


def _plaster() -> Mesh:
    """Two strips, crossed."""
    along = np.linspace(-0.85, 0.85, 5)
    strip = sheet([np.c_[along, np.full(5, edge), np.zeros(5)] for edge in (-0.2, 0.2)])
    under = strip.turned(z=-35).moved(0.005 * Z).painted(0.8 * PLASTER)
    return join([under, strip.turned(z=35).moved(0.008 * Z).painted(PLASTER)])


def _dent(site: _Site, tear: Floats) -> Mesh:
    """A dark gouge with a bright lip."""
    plate = site.beneath(tear, site.target.person.mesh.colours)
    return _rings(
        (tear, 0.002, mix(plate, np.ones(3), 0.4)),
        (0.72 * tear, 0.009, 2 * _DENT),
        (0.0 * tear, 0.01, _DENT),
    )
