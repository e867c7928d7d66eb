"""Assembles a creature from a sheet."""

from pathlib import Path

from art.cast import tables
from art.creatures import animation, export, face, hide, regalia, tail, trimmings
from art.creatures.figure import Figure
from art.creatures.pieces import Piece
from art.creatures.sheet import Sheet, Skull

_HEADS = Path(__file__).parent / "heads"


def write(sheet_path: Path, assets: Path) -> None:
    sheet = tables.read(sheet_path, Sheet)
    figure = Figure(sheet, tables.read(_HEADS / f"{sheet.head.skull}.toml", Skull))
    model = export.Model(_pieces(figure), figure.skeleton)
    joints = figure.skeleton.nodes(sheet.scale)
    path = assets / "models" / "creatures" / f"{sheet_path.stem}.glb"
    export.write(path, model, sheet.scale, joints, animation.clips(sheet, model, joints))


def _pieces(figure: Figure) -> list[Piece]:
    in_head_space = [
        *face.eyes(figure),
        *face.ears(figure),
        *trimmings.on_head(figure),
        *regalia.crown(figure),
    ]
    return [
        *hide.hide(figure),
        *hide.jaw(figure),
        *hide.paws(figure),
        *tail.tail(figure),
        *trimmings.on_body(figure),
        *regalia.collar(figure),
        *regalia.cape(figure),
        *(piece.warped(figure.from_head) for piece in in_head_space),
    ]
