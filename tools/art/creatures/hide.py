"""The sculpted surfaces: the hide over trunk, head and legs, the lower jaw, and the paws."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from art.cast.fields import Field, Y, Z, around, clay, half_space, limb, ovoid, smoothstep
from art.cast.parts import strand
from art.cast.sculpt import cut, sculpt, surface_normals
from art.creatures.figure import Figure
from art.creatures.pieces import Piece, nearest, paired
from art.creatures.sheet import Leg, Marking, Paw, Substance
from art.creatures.skeleton import Weighting
from art.mesh import Floats, Mesh, join

_BOUNDS = (-0.75, -0.03, -0.8), (0.75, 1.15, 0.85)
_HIDE_CELL = 0.007
_FINE_CELL = 0.004
_TRIANGLES_A_TOE = 48
_TOE_PARTING = 0.006  # the blend between neighbouring toes


@dataclass(frozen=True)
class _Patch:
    mesh: Mesh
    substance: Substance
    within: tuple[bool, ...] = ()  # for each sharp marking so far

    def parted(self, marking: Marking, region: Field) -> Iterator["_Patch"]:
        """What lies inside a marking and what lies outside, if there is any."""
        for inside, keep, substance in (
            (True, region, marking.substance or self.substance),
            (False, region.inverted(), self.substance),
        ):
            kept = keep(self.mesh.positions) < 0
            if kept.any():
                mesh = self.mesh if kept.all() else cut(self.mesh, keep)
                yield _Patch(mesh, substance, (*self.within, inside))


def hide(figure: Figure) -> list[Piece]:
    def detail(points: Floats) -> Floats:
        """Triangles gather on the face, and where a marking will be cut."""
        edges = [np.abs(region(points)) for marking, region in figure.markings if not marking.fade]
        face = 0.7 * smoothstep(0.03, 0.0, figure.head(points))
        return np.maximum(face, smoothstep(0.02, 0.01, np.min(edges, axis=0, initial=np.inf)))

    mesh = sculpt(figure.solid, _BOUNDS, _HIDE_CELL, figure.sheet.body.triangles, detail=detail)
    return list(_marked(figure, mesh, figure.solid, figure.weights, "coat"))


def jaw(figure: Figure) -> list[Piece]:
    solid = figure.on_head(clay(figure.skull.jaw))
    bounds = figure.from_head((-0.25, -0.25, -0.15)), figure.from_head((0.25, 0.1, 0.35))
    mesh = sculpt(solid, bounds, _FINE_CELL, figure.skull.jaw_triangles)
    pieces = _marked(figure, mesh, solid, figure.skeleton.rigid("jaw"), figure.skull.jaw_colour)
    return [replace(piece, shadowed=0.6) for piece in pieces]


def paws(figure: Figure) -> list[Piece]:
    legs = figure.sheet.body.legs
    return paired([piece for leg in legs if leg.paw for piece in _paw(figure, leg, leg.paw)])


def _marked(
    figure: Figure, mesh: Mesh, solid: Field, weighting: Weighting, coat: str
) -> Iterator[Piece]:
    """The mesh, painted, and cut into a piece for each patch that has a sharp edge."""
    patches = [_Patch(mesh, figure.sheet.body.substance)]
    for marking, region in figure.markings:
        if not marking.fade:
            patches = [part for patch in patches for part in patch.parted(marking, region)]
    whole = join(patch.mesh for patch in patches).welded()
    normals = surface_normals(whole, solid, _HIDE_CELL)
    for patch in patches:
        points = patch.mesh.positions
        painted = patch.mesh.painted(figure.colours(points, coat, patch.within))
        shared_normals = normals[nearest(whole, points)]
        yield Piece(painted, patch.substance, weighting, custom_normals=shared_normals)


def _paw(figure: Figure, leg: Leg, paw: Paw) -> list[Piece]:
    """It is modelled about the ankle, with its sole on the floor if it bears weight."""
    *ankle, wrist = leg.path[-1]
    sole = -ankle[1] if leg.bears_weight else -1.2 * wrist
    level = (sole + 0.85 * paw.toe_radius) * Y
    headings = around(paw.spread * (np.arange(paw.toes) - (paw.toes - 1) / 2))

    pad = ovoid(level + 0.2 * paw.length * Z, (1.3 * wrist, 1.2 * wrist, 0.5 * paw.length))
    solid = ovoid((0, 0, 0), (1.15 * wrist,) * 3).blend(pad, wrist)
    for heading in headings:
        knuckle = level + 0.55 * paw.length * heading + 0.3 * paw.toe_radius * Y
        toe = limb([(0, sole / 3, 0), knuckle, level + paw.length * heading], paw.toe_radius)
        solid = solid.blend(toe, _TOE_PARTING)
    solid = solid.within(half_space(sole * Y, -Y), _FINE_CELL)
    reach = paw.length + 2 * wrist + paw.toe_radius
    bounds = (-reach, sole - wrist, -reach), (reach, 2 * wrist, reach)
    flesh = sculpt(solid, bounds, _FINE_CELL, _TRIANGLES_A_TOE * (paw.toes + 1))

    def piece(mesh: Mesh, colour: str) -> Piece:
        placed = mesh.turned(*paw.turn).moved(ankle).painted(figure.palette(colour))
        return Piece(placed, paw.substance, figure.skeleton.rigid(f"{leg.name}_foot"))

    pieces = [piece(flesh, paw.colour)]
    if paw.claw:
        claws = join(_claw(paw, heading).moved(level) for heading in headings)
        pieces.append(replace(piece(claws, paw.claw_colour), substance="tooth", shadowed=0.4))
    return pieces


def _claw(paw: Paw, heading: Floats) -> Mesh:
    distances = paw.length + 0.5 * paw.toe_radius + paw.claw * np.array([0.0, 0.6, 1.1])
    heights = paw.toe_radius * np.array([0.25, 0.15, -0.7])
    path = distances[:, None] * heading + heights[:, None] * Y
    return strand(path, paw.toe_radius * np.array([0.65, 0.48, 0.0]), Y, 1.0, 4)
