"""Finishes a person: bakes occlusion, unwraps, and writes the file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art import glb, skeleton
from art.cast import hand
from art.cast.atlas import GAP, Unwrapped, unwrap
from art.cast.fields import mix
from art.cast.hams import hams
from art.cast.parts import Dye, Part, merged
from art.cast.segments import border_vertices
from art.cast.sheet import Substance
from art.mesh import Floats, Mesh, join
from art.occlusion import Occluder


@dataclass(frozen=True)
class _Finish:
    roughness: float
    bruising: float
    texel_density: float  # in the wound atlas, relative to cloth
    metalness: float = 0.0
    emission: float = 0.0


_FINISHES: dict[Substance, _Finish] = {
    "skin": _Finish(roughness=0.55, bruising=1.0, texel_density=2.0),
    "bone": _Finish(roughness=0.6, bruising=0.6, texel_density=1.4),
    "cloth": _Finish(roughness=0.9, bruising=0.45, texel_density=1.0),
    "leather": _Finish(roughness=0.6, bruising=0.45, texel_density=0.8),
    "hair": _Finish(roughness=0.6, bruising=0.25, texel_density=0.7),
    "eye": _Finish(roughness=0.2, bruising=0.0, texel_density=0.5),
    "glint": _Finish(roughness=0.2, bruising=0.0, texel_density=0.5, emission=0.8),
    "tooth": _Finish(roughness=0.35, bruising=0.0, texel_density=0.5),
    "throat": _Finish(roughness=1.0, bruising=0.0, texel_density=0.4),
    "metal": _Finish(roughness=0.38, bruising=0.0, texel_density=0.4, metalness=0.6),
    "meat": _Finish(roughness=0.45, bruising=0.0, texel_density=0.0),
}

_UNBATTERED = ("hand", "foot")
_FACE_TEXEL_DENSITY = 3.0
_SHADE = np.array([0.2, 0.13, 0.15])  # what is left of a colour in a crevice: warm, never black
_OCCLUSION_REACH = 0.2


def write(
    path: Path,
    proportions: skeleton.Proportions,
    parts: Sequence[Part],
    battered: Sequence[Part] = (),
    ends: Iterable[tuple[str, Part]] | None = None,
) -> None:
    """The parts' segments must be named. `battered` has the same faces as `parts`.

    Whoever can be battered can also lose limbs, and so gets stumps and caps: `ends`, or hams.
    """
    unwrapped = unwrap(join(map(_in_atlas, parts, battered or parts)))
    fresh = _shaded(parts, proportions)
    materials = [_material(part.substance, part.dye) for part in parts]
    material_of_face = np.repeat(np.array(materials), [len(part.mesh.faces) for part in parts])

    def primitives(person: Part, segment: str) -> list[glb.Primitive]:
        own = fresh.segments == segment
        return [
            _primitive(person, unwrapped, own & (material_of_face == material), material)
            for material in dict.fromkeys(material_of_face[own])
        ]

    names = np.unique(fresh.segments)
    meshes = {name: primitives(fresh, name) for name in names}
    if battered:
        beaten = _with_borders_of(fresh, _shaded(battered, proportions))
        for name in ("head", *(name for name in names if not name.startswith(_UNBATTERED))):
            meshes[f"{name}.battered"] = primitives(beaten, name)
        meshes |= {name: [_unmapped(end)] for name, end in ends or hams(fresh)}
    nodes = [
        glb.Node(f"segment.{name}", mesh=glb.Mesh(f"segment.{name}", mesh))
        for name, mesh in meshes.items()
    ]
    joints = skeleton.joint_nodes(skeleton.bind_positions(proportions))
    glb.write(path, [joints["root"], *nodes], skin=list(joints.values()))


def _with_borders_of(fresh: Part, beaten: Part) -> Part:
    """No seam may open between a battered segment and a whole one."""
    border = border_vertices(fresh)[:, None]

    def locked(before: Floats, after: Floats) -> Floats:
        return np.where(border, before, after)

    positions = locked(fresh.mesh.positions, beaten.mesh.positions)
    return replace(
        beaten,
        mesh=Mesh(positions, fresh.mesh.faces, locked(fresh.mesh.colours, beaten.mesh.colours)),
        normals=locked(fresh.normals, beaten.normals),
        weights=locked(fresh.weights, beaten.weights),
    )


def _in_atlas(part: Part, battered: Part) -> Mesh:
    """A part at its largest, fresh or battered, scaled by its claim to texels."""
    largest = max(part.mesh, battered.mesh, key=lambda mesh: mesh.face_areas().sum())
    face = part.weights[:, skeleton.JOINTS.index("head")].max() > 0 and part.substance == "skin"
    return largest.scaled(_FACE_TEXEL_DENSITY if face else _FINISHES[part.substance].texel_density)


def _shaded(parts: Sequence[Part], proportions: skeleton.Proportions) -> Part:
    """All the parts as one, with occlusion in their colours."""
    person = merged(parts)
    posed = hand.relaxed(person, proportions)  # or an open hand would keep the fist's shadows
    shadowed = np.concatenate([np.full(len(part.normals), part.shadowed) for part in parts])
    openness = Occluder(posed.mesh).openness(
        posed.mesh.positions, posed.normals, _OCCLUSION_REACH, lift=0.004
    )
    # A buried vertex would smear its darkness over the visible end of its faces.
    darkness = np.minimum(1 - _smoothed(openness, person.mesh), 0.75) * shadowed
    return replace(person, mesh=person.mesh.tinted(mix(1.0, _SHADE, darkness)))


def _smoothed(values: Floats, mesh: Mesh) -> Floats:
    """Each value, halfway to the mean of the faces around its vertex."""
    corners = mesh.faces.ravel()
    totals = np.bincount(corners, np.repeat(values[mesh.faces].mean(axis=1), 3), len(values))
    return np.asarray((values + totals / np.bincount(corners, minlength=len(values)).clip(1)) / 2)


@cache
def _material(substance: Substance, dye: Dye) -> glb.Material:
    finish = _FINISHES[substance]
    return glb.Material(
        f"{substance}.{dye.name.lower()}" if dye else substance,
        roughness=finish.roughness,
        metalness=finish.metalness,
        emissive=(finish.emission,) * 3,
        extras={"bruising": finish.bruising} | ({"dye": dye.value} if dye else {}),
    )


def _unmapped(part: Part) -> glb.Primitive:
    """A part that takes no wounds."""
    count, faces = len(part.normals), part.mesh.faces
    nowhere = Unwrapped(np.arange(count), faces, np.tile(GAP, (count, 1)))
    everything = np.ones(len(faces), dtype=np.bool_)
    return _primitive(part, nowhere, everything, _material(part.substance, part.dye))


def _primitive(
    whole: Part, unwrapped: Unwrapped, faces: NDArray[np.bool_], material: glb.Material
) -> glb.Primitive:
    used, triangles = np.unique(unwrapped.faces[faces], return_inverse=True)
    sources = unwrapped.sources[used]
    joints = np.argsort(-whole.weights[sources], axis=1, kind="stable")[:, :4]
    return glb.Primitive(
        positions=whole.mesh.positions[sources],
        normals=whole.normals[sources],
        triangles=triangles.reshape(-1, 3),
        material=material,
        texcoords=unwrapped.texcoords[used],
        colours=whole.mesh.colours[sources],
        joints=joints,
        weights=np.take_along_axis(whole.weights[sources], joints, axis=1),
    )
