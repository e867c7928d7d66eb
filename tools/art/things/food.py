"""Supper, and ammunition."""

import numpy as np

from art.mesh import ellipsoid, join, lathe, linear
from art.places.finishes import GLAZE, ORGANIC, PAINT
from art.places.kit import Kit
from art.things.thing import Thing

_LOAF = np.array([0.18, 0.085, 0.095])  # half extents
_SLASHES = (-0.085, 0.0, 0.085)
_CRUST, _CRUMB, _FLOUR = linear("#a85c22"), linear("#f6dca0"), linear("#dcae68")


def loaf() -> Thing:
    dough = ellipsoid(1, 12, 30).turned(z=90)
    along = np.arcsin(dough.positions[:, 0].clip(-1, 1)) / (np.pi / 2)  # rings evenly spaced
    girth = (1 - np.abs(along) ** 3) ** 0.5 / np.hypot(*dough.positions[:, 1:].T).clip(1e-6)
    x, y, z = (np.column_stack([along, dough.positions[:, 1:] * girth[:, None]]) * _LOAF).T
    nearest = np.abs(x[:, None] - _SLASHES).min(axis=1)
    slash = (np.exp(-((nearest / 0.016) ** 2)) * np.clip(y / 0.04 - 0.3, 0, 1))[:, None]
    baked = _FLOUR + (_CRUST - _FLOUR) * np.clip(0.5 + y / 0.06, 0, 1)[:, None]
    flat_bottom = np.maximum(y, -0.045) + 0.045
    shaped = np.column_stack([x + 0.4 * z * (1 - along**2), flat_bottom - 0.018 * slash[:, 0], z])
    kit = Kit()
    bread = dough.warped(lambda _: shaped).painted(baked + (_CRUMB - baked) * slash)
    kit.add(ORGANIC.dyed("#ffffff"), bread)
    return Thing(kit.parts)


def drumstick() -> Thing:
    """It lies with its bone towards -Z."""
    kit = Kit().at(0, 0.074, 0.15, pitch=-97)
    profile = [(0, 0), (0.036, 0.008), (0.06, 0.035), (0.068, 0.07), (0.058, 0.11), (0.034, 0.155)]
    meat = lathe([*profile, (0.025, 0.18), (0.03, 0.195), (0, 0.185)], 11)
    lumpy = meat.moved(kit.rng.uniform(-0.003, 0.003, meat.positions.shape))
    browning = (
        1.1 - 4.5 * meat.positions[:, 2:] + kit.rng.uniform(-0.2, 0.2, (len(meat.colours), 1))
    )
    kit.add(GLAZE.dyed("#a8541e"), lumpy.painted(browning ** np.array([1, 1.6, 1.6])))
    knuckles = [ellipsoid(0.023, 7, 5).moved((x, 0.285, 0)) for x in (-0.016, 0.016)]
    kit.add(PAINT, join([lathe([(0.018, 0.18), (0.014, 0.23), (0.019, 0.28)], 7), *knuckles]))
    return Thing(kit.parts)
