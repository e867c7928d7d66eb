"""Assembles a patron from a sheet."""

import zlib
from pathlib import Path

import numpy as np

from art.cast import (
    battered,
    bones,
    clothes,
    drapery,
    dyes,
    export,
    eyes,
    hair,
    headwear,
    injuries,
    legs,
    mouth,
    ornaments,
    segments,
    skin,
    tables,
    waist,
    wear,
)
from art.cast.body import Body
from art.cast.head import Head
from art.cast.parts import Part
from art.cast.sheet import Sheet
from art.mesh import linear


def write(sheet_path: Path, assets: Path) -> None:
    sheet = tables.read(sheet_path, Sheet)
    head = Head(sheet.face, Body(sheet.build))
    parts = dyes.dyed(segments.divided(_parts(sheet, head), head.body), sheet)
    random = np.random.default_rng(zlib.crc32(sheet_path.stem.encode()))
    beaten = wear.worn([battered.batter(part, head) for part in parts], random)
    marks = injuries.injuries(beaten, linear(sheet.colouring.skin), random)
    parts += map(injuries.hidden, marks)
    beaten += marks
    bone = linear(sheet.colouring.skin)
    ends = bones.knobs(sheet.bones, bone, head.body) if sheet.bones else None
    path = assets / "models" / "people" / f"{sheet_path.stem}.glb"
    export.write(path, head.proportions, parts, beaten, ends)


def _parts(sheet: Sheet, head: Head) -> list[Part]:
    return [
        *(bones.bones(sheet, sheet.bones, head) if sheet.bones else _clothed_flesh(sheet, head)),
        *battered.lump(head, sheet.colouring),
        *headwear.headwear(head),
        *drapery.drapery(sheet, head.body),
        *ornaments.ornaments(sheet, head),
    ]


def _clothed_flesh(sheet: Sheet, head: Head) -> list[Part]:
    colouring = sheet.colouring
    return [
        skin.face(sheet, head),
        *eyes.eyes(head, colouring),
        *mouth.mouth(head, linear(colouring.skin)),
        *hair.hair(head, linear(colouring.hair)),
        *skin.arms(sheet, head.body),
        *clothes.garments(sheet, head),
        *waist.waist(sheet, head.body),
        *legs.legs(sheet, head.body),
    ]
