"""Strands and trinkets: the locks, horns, hats, laces and buttons that a sheet lists."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from art.cast import clothes, drapery
from art.cast.fields import Field, Y, Z, around, mix, smoothstep
from art.cast.hair import sheen
from art.cast.head import Head
from art.cast.parts import Part, Rig, both_sides, rigid, spline, strand
from art.cast.sheet import Mount, Sheet, Strand, Substance, Trinket
from art.mesh import Floats, Mesh, join, lathe, linear, unit
from art.skeleton import HAND_AXES

_PAULDRON_LAG = 0.4  # the share of its weight that stays with the collarbone
_FACET_ANGLE = 35.0


@dataclass(frozen=True)
class _Site:
    """Where a mount's coordinates lead, in model space."""

    points: Floats
    upright: Floats  # a direction for each point
    scale: float
    rig: Rig
    on_head: bool
    hangs_free: bool = False

    def part(self, mesh: Mesh, substance: Substance) -> Part:
        part = Part.of(mesh, substance, self.rig)
        return replace(part, on_head=self.on_head, hangs_free=self.hangs_free)


def ornaments(sheet: Sheet, head: Head) -> list[Part]:
    parts = []
    for lock in sheet.strands:
        colour = linear(lock.colour or sheet.colouring.hair)
        made = [_strand(lock, index, colour, sheet, head) for index in range(len(lock.copies))]
        parts += both_sides(made) if lock.mirrored else made
    for trinket in sheet.trinkets:
        made = _trinkets(trinket, sheet, head)
        parts += both_sides(made) if trinket.mirrored else made
    return parts


def _site(mount: Mount, coordinates: Floats, sheet: Sheet, head: Head) -> _Site:
    body, scale = head.body, head.face.scale
    first, second, lift = coordinates.T
    upright = np.tile(Y, (len(lift), 1))

    def projected(solid: Field, side: Floats) -> _Site:
        flat = np.pad(body.from_trunk_space(coordinates[:, :2]), ((0, 0), (0, 1)))
        surface = solid.trace(flat + 0.6 * side, -side)
        normals = solid.normals(surface, 0.02)
        return _Site(surface + lift[:, None] * normals, normals, 1.0, body.weights, False)

    match mount:
        case "head" | "jaw" | "beard":
            rig = head.face_weights if mount == "beard" else rigid(mount)
            return _Site(head.to_model(coordinates), upright, scale, rig, True)
        case "scalp":
            points = head.to_model(head.on_scalp(first, second, lift))
            return _Site(points, around(first, second), scale, rigid("head"), True)
        case "face":
            surface = head.on_face(coordinates[:, :2])
            points = head.to_model(surface + np.outer(lift, Z))
            return _Site(points, head.skull.normals(surface), scale, head.face_weights, True)
        case "front":
            return projected(body.trunk, Z)
        case "back":
            return projected(body.trunk, -Z)
        case "mantle":
            return projected(clothes.surface_of(sheet.garments[-1], sheet, body), Z)
        case "cape":
            if sheet.cape is None:
                raise ValueError("an ornament is mounted on a cape, but the sheet has none")
            surface, normals = drapery.cape_surface(sheet.cape, body, first, second)
            points = surface + lift[:, None] * normals
            return _Site(points, normals, 1.0, drapery.cape_weights(body), False)
        case "chest" | "hips" | "shin":
            joint = "shin.L" if mount == "shin" else mount
            return _Site(body.joints[joint] + coordinates, upright, 1.0, rigid(joint), False)
        case "shoulder":
            points = body.arm.shoulder + coordinates
            return _Site(points, upright, 1.0, _shoulder_weights, on_head=False, hangs_free=True)
        case "forearm":
            normals = around(first) @ HAND_AXES
            points = body.arm.on_forearm(first, second, 0.0) + lift[:, None] * normals
            return _Site(points, normals, 1.0, body.weights, False)


def _shoulder_weights(points: Floats) -> Floats:
    return mix(rigid("upper_arm.L")(points), rigid("clavicle.L")(points), _PAULDRON_LAG)


def _strand(lock: Strand, copy: int, colour: Floats, sheet: Sheet, head: Head) -> Part:
    knots = spline(lock.path, lock.rings)
    site = _site(lock.on, knots[:, :3] + lock.copies[copy], sheet, head)
    radii, up = knots[:, 3] * site.scale, _flat_side(lock.on, site, head)
    plies = _plaited(site.points, radii, up, lock.twists) if lock.twists else [(site.points, radii)]
    mesh = join(strand(path, girth, up, lock.flatness, lock.sides) for path, girth in plies)

    along = np.tile(np.repeat(np.linspace(0, 1, lock.rings), lock.sides), len(plies))
    colours = mix(colour, linear(lock.tip) if lock.tip else colour, smoothstep(0.1, 0.8, along))
    if lock.substance == "hair":  # neighbouring locks differ a little, so that each one reads
        colours *= sheen(mesh.smooth_normals()) * (1.12, 0.9)[copy % 2]
    return site.part(mesh.painted(colours), lock.substance)


def _flat_side(mount: Mount, site: _Site, head: Head) -> Floats:
    """A strand lies flat on its surface or, if it is free of any, towards its wearer."""
    if mount in ("head", "jaw", "beard"):
        return np.asarray(site.points[0] - head.centre)
    return np.asarray(Z if mount in ("chest", "hips", "shin", "shoulder") else site.upright[0])


def _plaited(path: Floats, radii: Floats, up: Floats, twists: float) -> list[tuple[Floats, Floats]]:
    """The paths and radii of two strands that wind around each other."""
    tangents = unit(np.gradient(path, axis=0))
    across = unit(np.cross(tangents, up))
    angles = np.linspace(0, 2 * np.pi * twists, len(path))[:, None]
    swing = radii[:, None] * (np.cos(angles) * across + np.sin(angles) * np.cross(tangents, across))
    return [(path + way * 0.5 * swing, 0.72 * radii) for way in (1, -1)]


def _trinkets(trinket: Trinket, sheet: Sheet, head: Head) -> list[Part]:
    site = _site(trinket.on, np.array(trinket.at), sheet, head)
    shape = _turned(trinket).scaled(trinket.stretch).turned(*trinket.turn)
    shape = shape.scaled(site.scale).painted(linear(trinket.colour))
    tilts = (Rotation.align_vectors([upright], [Y])[0].as_matrix() for upright in site.upright)
    return [
        site.part(shape.transformed(tilt).moved(point), trinket.substance)
        for tilt, point in zip(tilts, site.points, strict=True)
    ]


def _turned(trinket: Trinket) -> Mesh:
    """A trinket as it comes off the lathe."""
    shape = lathe(trinket.profile, trinket.sides)
    x, _, z = shape.positions.T
    between_points = np.sin(np.arctan2(x, z) * trinket.sides / 4) ** 2
    shape = shape.moved(-trinket.notch * between_points[:, None] * shape.positions * (1, 0, 1))
    return shape.creased(_FACET_ANGLE).mesh if trinket.faceted else shape
