"""A small writer of binary glTF: describe a tree of `Node`s, then call `write`.

Nodes, meshes and materials compare by identity, so one that is used twice is stored once.
"""

import json
import struct
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Json = dict[str, Any]

_COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
_ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963
_EMISSIVE_STRENGTH = "KHR_materials_emissive_strength"


@dataclass(eq=False)
class Material:
    """An opaque, single-sided surface. Colours are linear RGB; the texture is sRGB and repeats."""

    name: str
    base_colour: Sequence[float] = (1.0, 1.0, 1.0)
    texture_png: bytes | None = None
    roughness: float = 0.8
    metalness: float = 0.0
    emissive: Sequence[float] = (0.0, 0.0, 0.0)
    emissive_strength: float = 1.0
    extras: Json = field(default_factory=dict)


@dataclass(eq=False)
class Primitive:
    """Counter-clockwise triangles of one material. The other arrays have a row for each vertex."""

    positions: NDArray[Any]
    normals: NDArray[Any]
    triangles: NDArray[Any]
    material: Material
    texcoords: NDArray[Any] | None = None  # from the top left of the image
    colours: NDArray[Any] | None = None  # linear RGB or RGBA, 0 to 1
    joints: NDArray[Any] | None = None  # four indices into the skin
    weights: NDArray[Any] | None = None  # four, normalised on writing


@dataclass(eq=False)
class Mesh:
    name: str
    primitives: list[Primitive]


@dataclass(eq=False)
class Node:
    """A place in the scene, relative to its parent. A mesh with joints uses the file's skin."""

    name: str
    translation: ArrayLike = (0.0, 0.0, 0.0)
    rotation: ArrayLike = (0.0, 0.0, 0.0, 1.0)  # quaternion, xyzw
    scale: ArrayLike = (1.0, 1.0, 1.0)
    mesh: Mesh | None = None
    children: list["Node"] = field(default_factory=list)
    extras: Json = field(default_factory=dict)


@dataclass(eq=False)
class Channel:
    """One property of one node over time (seconds), interpolated linearly."""

    node: Node
    path: Literal["translation", "rotation", "scale"]
    times: NDArray[Any]
    values: NDArray[Any]


@dataclass(eq=False)
class Animation:
    name: str
    channels: list[Channel]
    extras: Json = field(default_factory=dict)


def write(
    path: Path,
    roots: Sequence[Node],
    skin: Sequence[Node] = (),
    animations: Sequence[Animation] = (),
) -> None:
    """Write a scene, atomically. `skin` lists the joints, which bind where they stand in it."""
    encoder = _Encoder(roots)
    if skin:
        encoder.add_skin(skin)
    for animation in animations:
        encoder.add_animation(animation)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(encoder.finish())
    partial.replace(path)


class _Encoder:
    """Flattens a scene into glTF's tables and its one buffer."""

    def __init__(self, roots: Sequence[Node]) -> None:
        self._tables: defaultdict[str, list[Json]] = defaultdict(list)
        self._buffer = bytearray()
        self._views: dict[tuple[bytes, str, int | None], int] = {}
        self._indices: dict[Mesh | Material, int] = {}
        self._world = dict(_world_matrices(roots, np.identity(4)))
        self._nodes = {node: index for index, node in enumerate(self._world)}
        for node in self._nodes:
            self._add_node(node)
        self._add("scenes", nodes=[self._nodes[root] for root in roots])

    def add_skin(self, joints: Sequence[Node]) -> None:
        column_major = [np.linalg.inv(self._world[joint]).T.ravel() for joint in joints]
        self._add(
            "skins",
            joints=[self._nodes[joint] for joint in joints],
            inverseBindMatrices=self._accessor(_floats(column_major)),
        )

    def add_animation(self, animation: Animation) -> None:
        samplers = [
            {
                "input": self._accessor(_floats(channel.times).reshape(-1, 1), bounds=True),
                "output": self._accessor(_floats(channel.values)),
                "interpolation": "LINEAR",
            }
            for channel in animation.channels
        ]
        channels = [
            {"sampler": index, "target": {"node": self._nodes[channel.node], "path": channel.path}}
            for index, channel in enumerate(animation.channels)
        ]
        self._add(
            "animations",
            name=animation.name,
            samplers=samplers,
            channels=channels,
            extras=animation.extras or None,
        )

    def finish(self) -> bytes:
        document: Json = {"asset": {"version": "2.0"}, "scene": 0, **self._tables}
        if any("extensions" in material for material in document.get("materials", ())):
            document["extensionsUsed"] = [_EMISSIVE_STRENGTH]
        if self._buffer:
            document["buffers"] = [{"byteLength": len(self._buffer)}]
        text = json.dumps(document, separators=(",", ":"), allow_nan=False).encode()
        chunks = _chunk(b"JSON", _padded(text, b" "))
        if self._buffer:
            chunks += _chunk(b"BIN\0", bytes(self._buffer))
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def _add(self, table: str, **fields: object) -> int:
        """Append the fields that are not None to a table, and return the new index."""
        entries = self._tables[table]
        entries.append({key: value for key, value in fields.items() if value is not None})
        return len(entries) - 1

    def _add_node(self, node: Node) -> None:
        skinned = node.mesh and any(part.joints is not None for part in node.mesh.primitives)
        self._add(
            "nodes",
            name=node.name,
            translation=_unless_default(node.translation, (0, 0, 0)),
            rotation=_unless_default(node.rotation, (0, 0, 0, 1)),
            scale=_unless_default(node.scale, (1, 1, 1)),
            mesh=self._mesh(node.mesh) if node.mesh else None,
            skin=0 if skinned else None,
            children=[self._nodes[child] for child in node.children] or None,
            extras=node.extras or None,
        )

    def _mesh(self, mesh: Mesh) -> int:
        if mesh not in self._indices:
            primitives = [self._primitive(part) for part in mesh.primitives]
            self._indices[mesh] = self._add("meshes", name=mesh.name, primitives=primitives)
        return self._indices[mesh]

    def _primitive(self, part: Primitive) -> Json:
        index_type = np.uint16 if len(part.positions) <= 0xFFFF else np.uint32
        indices = part.triangles.astype(index_type).reshape(-1, 1)
        return {
            "attributes": {
                name: self._accessor(
                    values,
                    _VERTEX_BUFFER,
                    bounds=name == "POSITION",
                    normalised=values.dtype.kind == "u" and name != "JOINTS_0",
                )
                for name, values in _attributes(part)
            },
            "indices": self._accessor(indices, _INDEX_BUFFER),
            "material": self._material(part.material),
        }

    def _material(self, material: Material) -> int:
        if material not in self._indices:
            surface: Json = {
                "baseColorFactor": _numbers([*material.base_colour, 1.0]),
                "roughnessFactor": float(material.roughness),
                "metallicFactor": float(material.metalness),
            }
            if material.texture_png:
                view = self._view(material.texture_png, "png")
                image = self._add("images", bufferView=view, mimeType="image/png")
                surface["baseColorTexture"] = {"index": self._add("textures", source=image)}
            strength = {_EMISSIVE_STRENGTH: {"emissiveStrength": float(material.emissive_strength)}}
            self._indices[material] = self._add(
                "materials",
                name=material.name,
                pbrMetallicRoughness=surface,
                emissiveFactor=_unless_default(material.emissive, (0, 0, 0)),
                extensions=strength if material.emissive_strength != 1.0 else None,
                extras=material.extras or None,
            )
        return self._indices[material]

    def _accessor(
        self,
        rows: NDArray[Any],
        target: int | None = None,
        *,
        bounds: bool = False,
        normalised: bool = False,
    ) -> int:
        element_type = _ELEMENT_TYPES[rows.shape[1]]
        return self._add(
            "accessors",
            bufferView=self._view(rows.tobytes(), f"{element_type} {rows.dtype}", target),
            componentType=_COMPONENT_TYPES[rows.dtype.name],
            type=element_type,
            count=len(rows),
            normalized=normalised or None,
            min=rows.min(axis=0).tolist() if bounds else None,
            max=rows.max(axis=0).tolist() if bounds else None,
        )

    def _view(self, data: bytes, layout: str, target: int | None = None) -> int:
        """Store data once, however often it recurs with the same layout."""
        key = (data, layout, target)
        if key not in self._views:
            self._views[key] = self._add(
                "bufferViews",
                buffer=0,
                byteOffset=len(self._buffer),
                byteLength=len(data),
                target=target,
            )
            self._buffer += _padded(data, b"\0")
        return self._views[key]


def _world_matrices(
    nodes: Sequence[Node], parent: NDArray[np.float64]
) -> Iterator[tuple[Node, NDArray[np.float64]]]:
    for node in nodes:
        local = np.identity(4)
        local[:3, :3] = Rotation.from_quat(node.rotation).as_matrix() * np.asarray(node.scale)
        local[:3, 3] = node.translation
        world = parent @ local
        yield node, world
        yield from _world_matrices(node.children, world)


def _attributes(part: Primitive) -> Iterator[tuple[str, NDArray[Any]]]:
    """Each vertex attribute, in the smallest core type that shows no loss."""
    yield "POSITION", _floats(part.positions)
    yield "NORMAL", _floats(part.normals)
    if part.texcoords is not None:
        repeats = part.texcoords.min() < 0.0 or part.texcoords.max() > 1.0
        yield "TEXCOORD_0", _floats(part.texcoords) if repeats else _fractions(part.texcoords)
    if part.colours is not None:
        rgba = np.ones((len(part.colours), 4))
        rgba[:, : part.colours.shape[1]] = part.colours
        yield "COLOR_0", _fractions(rgba)
    if part.joints is not None and part.weights is not None:
        # Rounding the running total makes each row sum to exactly 255, as glTF requires.
        running = np.cumsum(part.weights, axis=1)
        weights = np.diff(np.rint(255 * running / running[:, -1:]), axis=1, prepend=0)
        yield "JOINTS_0", np.where(weights > 0, part.joints, 0).astype(np.uint8)
        yield "WEIGHTS_0", weights.astype(np.uint8)


def _floats(values: ArrayLike) -> NDArray[np.float32]:
    return np.asarray(values, dtype=np.float32)


def _fractions(values: NDArray[Any]) -> NDArray[np.uint16]:
    return np.asarray(np.rint(np.clip(values, 0.0, 1.0) * 0xFFFF), dtype=np.uint16)


def _numbers(values: ArrayLike) -> list[float]:
    return [round(float(value), 7) for value in np.asarray(values)]


def _unless_default(values: ArrayLike, default: tuple[float, ...]) -> list[float] | None:
    numbers = _numbers(values)
    return None if tuple(numbers) == default else numbers


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data
