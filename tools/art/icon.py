"""The program's icon: the emblem on the inn's sign, as `ui/emblems.rs` paints it."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

SIZE = 256
OVERSAMPLING = 4
DARK_WOOD, BRASS, SKIN, IRIS = "#22130b", "#deac4a", "#e2a470", "#5496d6"
BRUISE = ("#a86e6e", "#683674", "#3a1e4e")

Point = tuple[float, float]
"""From -1 to 1, with y down."""


def _at(point: Point) -> Point:
    half = SIZE * OVERSAMPLING / 2
    return (1 + point[0]) * half, (1 + point[1]) * half


def _box(centre: Point, across: float, down: float) -> list[Point]:
    x, y = centre
    return [_at((x - across, y - down)), _at((x + across, y + down))]


def draw(assets: Path) -> None:
    picture = Image.new("RGBA", (SIZE * OVERSAMPLING,) * 2)
    pen = ImageDraw.Draw(picture)
    for radius, colour in ((0.99, DARK_WOOD), (0.96, BRASS), (0.89, DARK_WOOD), (0.86, SKIN)):
        pen.ellipse(_box((0, 0), radius, radius), colour)
    for radius, colour in zip((0.76, 0.68, 0.57), BRUISE, strict=True):
        pen.ellipse(_box((0, 0.1), radius, 0.82 * radius), colour)
    pen.ellipse(_box((0, 0.08), 0.44, 0.3), "white")
    for radius, colour in ((0.21, IRIS), (0.11, DARK_WOOD)):
        pen.ellipse(_box((0.04, 0.12), radius, radius), colour)
    pen.ellipse(_box((0.12, 0.1), 0.045, 0.045), "white")
    # The swollen lid, and a scowl.
    pen.chord(_box((0, 0.08), 0.47, 0.34), 202, 356, BRUISE[1])
    pen.line([_at((-0.45, -0.05)), _at((0.48, 0.06))], DARK_WOOD, SIZE * OVERSAMPLING // 40)
    brow = ((-0.6, -0.5), (-0.36, -0.68), (0.56, -0.42), (0.6, -0.26))
    pen.polygon([_at(corner) for corner in brow], DARK_WOOD)
    picture.resize((SIZE, SIZE), Image.Resampling.LANCZOS).save(assets / "icon.png", optimize=True)


def jobs() -> dict[str, Callable[[Path], None]]:
    return {"icon": draw}
