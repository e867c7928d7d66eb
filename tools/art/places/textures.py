"""Tiling detail textures. They are nearly white, because vertex colours give the hue."""

import io
import itertools

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.mesh import Floats

SIZE = 512
_ROWS, _COLUMNS = np.indices((SIZE, SIZE), dtype=np.float64) / SIZE
_SHADOW_TINT = np.array([0.85, 1.0, 1.15])  # exponents: the darker a texel, the warmer


def wood() -> bytes:
    """Grain that runs along the image's width and flows round a few knots."""
    rng = np.random.default_rng(1)
    rings = 15 * _ROWS + 0.42 * _noise(rng, (17, 80))
    knots = np.zeros_like(rings)
    for row, column in ((0.2, 0.3), (0.55, 0.8), (0.85, 0.1)):
        across, along = (_ROWS - row + 0.5) % 1 - 0.5, (_COLUMNS - column + 0.5) % 1 - 0.5
        distance = np.hypot(across / 0.016, along / 0.03)
        rings -= 17 * across * np.exp(-((distance / 3.5) ** 2))
        knots += _ramp(distance, 1.1, 0.7) * (0.8 + 0.2 * np.cos(9 * distance))
    lines = _ramp(np.abs(rings % 1 - 0.5), 0.11, 0.02) * _ramp(_noise(rng, (8, 45)), -0.9, 0.8)
    bands = (rings + 0.5) % 1
    fibres = _noise(rng, (1.0, 22))
    return _png(0.95 - 0.17 * lines - 0.06 * bands + 0.016 * fibres - 0.27 * knots)


def plaster() -> bytes:
    """Overlapping trowel marks and hairline cracks."""
    rng = np.random.default_rng(2)
    coats = sum(_ramp(_noise(rng, blur), 0.2, 0.4) for blur in ((14, 26), (24, 12), (8, 11)))
    seams = np.abs(_noise(rng, (34, 34)) + 0.07 * _noise(rng, (3, 3)))
    cracks = _ramp(seams, 0.028, 0.004) * _ramp(_noise(rng, (30, 30)), 0.9, 1.5)
    return _png(0.96 - 0.022 * coats + 0.007 * _noise(rng, (1.2, 1.2)) - 0.2 * cracks)


def stone() -> bytes:
    """Flaked layers, lit from one side, with a few pits."""
    rng = np.random.default_rng(3)
    height = 1.3 * _noise(rng, (18, 26)) + 0.2 * _noise(rng, (4, 5))
    layers = np.floor(height) + _ramp(np.mod(height, 1.0), 0.8, 1.0)
    relief = layers - np.roll(layers, 2, axis=0)
    pits = _ramp(_noise(rng, (2.2, 2.6)), 2.1, 2.7)
    return _png(0.9 + 0.022 * layers + 0.05 * relief - 0.13 * pits + 0.01 * _noise(rng, (1, 1)))


def cloth() -> bytes:
    """A coarse plain weave."""
    rng = np.random.default_rng(4)
    weave = np.sin(2 * np.pi * 32 * _ROWS) * np.sin(2 * np.pi * 32 * _COLUMNS)
    threads = _noise(rng, (3, 40)) + _noise(rng, (40, 3))
    return _png(0.9 + 0.06 * weave + 0.017 * threads)


def turf() -> bytes:
    """Short blades that lie every way, over mottled ground."""
    rng = np.random.default_rng(5)
    return _png(_strewn(rng, 0.84, 1300, (9, 20), 0.2, (0.72, 1.0)))


def earth() -> bytes:
    """Trodden patches and scattered grit."""
    rng = np.random.default_rng(6)
    trodden = _ramp(_noise(rng, (14, 30)) + 0.2 * _noise(rng, (3, 4)), 0.3, 0.4)
    return _png(_strewn(rng, 0.9, 170, (2, 8), 0.75, (0.74, 1.0)) - 0.06 * trodden)


def leaves() -> bytes:
    """Overlapping leaves, with shade between them."""
    rng = np.random.default_rng(7)
    return _png(_strewn(rng, 0.66, 420, (24, 38), 0.5, (0.76, 1.0)))


def _strewn(
    rng: np.random.Generator,
    ground: float,
    count: int,
    radii: tuple[float, float],
    plumpness: float,
    shades: tuple[float, float],
) -> Floats:
    """Pointed ovals dropped at random, the palest on top. Radii are in texels."""
    canvas = Image.new("F", (SIZE, SIZE), ground)
    pen = ImageDraw.Draw(canvas)
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    outline = np.cos(angles) + 1j * plumpness * np.sin(angles) * np.abs(np.sin(angles)) ** 0.5
    for shade in np.linspace(*shades, count):
        pose = rng.uniform(*radii) * np.exp(2j * np.pi * rng.random())
        points = pose * outline + complex(*rng.uniform(0, SIZE, 2))
        for x, y in itertools.product((-SIZE, 0, SIZE), repeat=2):
            pen.polygon([(point.real + x, point.imag + y) for point in points], fill=float(shade))
    return np.asarray(canvas, dtype=np.float64)


def _noise(rng: np.random.Generator, blur: tuple[float, float]) -> Floats:
    """Tiling noise of unit variance, blurred by so many texels down and across."""
    field = ndimage.gaussian_filter(rng.standard_normal((SIZE, SIZE)), blur, mode="wrap")
    return np.asarray((field - field.mean()) / field.std())


def _ramp(values: Floats, zero: float, one: float) -> Floats:
    return np.clip((values - zero) / (one - zero), 0, 1)


def _png(brightness: Floats) -> bytes:
    texels = np.clip(brightness, 0, 1)[..., None] ** _SHADOW_TINT
    file = io.BytesIO()
    Image.fromarray(np.rint(255 * texels).astype(np.uint8)).save(file, "PNG", optimize=True)
    return file.getvalue()
