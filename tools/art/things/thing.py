"""A prop or piece of gear: the whole, and what it breaks into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from art import glb
from art.mesh import Floats, Mesh, join, sheet
from art.places.bake import bake
from art.places.kit import Kit, Part

_OCCLUSION_REACH = 0.06


@dataclass(frozen=True)
class Thing:
    whole: Sequence[Part]
    pieces: Sequence[Sequence[Part]] = ()

    @staticmethod
    def of(parts: Iterable[Part]) -> "Thing":
        """An unbreakable thing, from parts that have yet to take their finishes' colours."""
        kit = Kit()
        for part in parts:
            kit.add(part.finish, part.mesh)
        return Thing(kit.parts)

    @staticmethod
    def joined(pieces: Sequence[Sequence[Part]]) -> "Thing":
        """A thing that is no more than its pieces."""
        return Thing([part for piece in pieces for part in piece], pieces)

    def write(self, path: Path) -> None:
        pieces = {f"piece.{index}": piece for index, piece in enumerate(self.pieces)}
        nodes = [
            glb.Node(name, mesh=bake(name, parts, _OCCLUSION_REACH))
            for name, parts in ({"whole": self.whole} | pieces).items()
        ]
        glb.write(path, nodes)


def shard(outside: Mesh, depth: Floats, broken: Floats) -> Mesh:
    """A closed solid from part of a surface, whose inside is moved by `depth`.

    The edges that join the two sides have the colour `broken`.
    """
    inside = outside.moved(depth)
    edges = {
        (a, b)
        for face in outside.faces.tolist()
        for a, b in zip(face, face[1:] + face[:1], strict=True)
    }
    rim = join(
        sheet([inside.positions[[a, b]], outside.positions[[a, b]]])
        for a, b in sorted(edges)
        if (b, a) not in edges
    )
    return join([outside, inside.flipped(), rim.painted(broken)])
