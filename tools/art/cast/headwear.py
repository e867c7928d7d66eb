"""Hats, mitres and helms. Their feathers, crests and badges are ornaments."""

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.cast.face_sheet import Hat, Helm, Mitre
from art.cast.fields import Y, Z, around, smoothstep
from art.cast.hair import above
from art.cast.head import BOUNDS, Head
from art.cast.parts import Part, rigid, spline, strand
from art.cast.patches import Patch
from art.mesh import Floats, Mesh, join, linear, sheet, unit

_CROWN_SIDES = 12
_CROWN_RINGS = 10
_BRIM_AZIMUTHS = np.arange(-180.0, 180.0, 15.0)
_BRIM_THICKNESS = 0.004  # on each side of its middle
_MITRE_AZIMUTHS = np.arange(-180.0, 180.0, 22.5)
_HELM_CELL = 0.005
_HELM_TRIANGLES = 300
_HELM_RIM = ((-0.017, -0.002), (-0.013, 0.005), (0.002, 0.005), (0.003, -0.024))


def headwear(head: Head) -> list[Part]:
    face, parts = head.face, []
    if hat := face.hat:
        felt = join([_crown(hat), _brim(hat)]).scaled((1, 1, hat.oval))
        parts.append(head.part(felt.turned(*hat.turn).moved(hat.at), "cloth", rigid("head")))
    if mitre := face.mitre:
        placed = _mitre(mitre).turned(*mitre.turn).moved(mitre.at)
        parts.append(head.part(placed, "cloth", rigid("head")))
    if face.helm:
        parts += _helm(face.helm, head)
    return parts


def _banded(rows: list[tuple[Floats, Floats]]) -> Mesh:
    """A skin over rings of points, each with its colour."""
    rings, colours = zip(*rows, strict=True)
    return sheet(rings, wrap=True).painted(np.repeat(colours, len(rings[0]), axis=0))


def _crown(hat: Hat) -> Mesh:
    knots = spline(hat.crown, _CROWN_RINGS)
    crown = strand(knots[:, :3], knots[:, 3], Z, 1.0, _CROWN_SIDES)
    light = 0.8 + 0.35 * smoothstep(0.0, knots[:, 1].max(), crown.positions[:, 1:2])
    crown = crown.painted(light * linear(hat.colour))
    if hat.band is None:
        return crown
    outward, colour = around(np.linspace(0, 360, _CROWN_SIDES, endpoint=False)), linear(hat.band)
    radius, height = hat.crown[0][3], 0.36 * hat.crown[0][3]
    rows = [(1.07, 0.0, 0.8), (0.98, height, 1.1), (0.8, 1.05 * height, 0.6)]
    band = _banded([(outward * radius * size + y * Y, shade * colour) for size, y, shade in rows])
    return join([crown, band])


def _brim(hat: Hat) -> Mesh:
    azimuths, *edge = np.transpose(hat.brim)
    reach, rise = PchipInterpolator(azimuths, edge, axis=1)(np.abs(_BRIM_AZIMUTHS))[..., None]
    outward, radius = around(_BRIM_AZIMUTHS), hat.crown[0][3]

    def ring(along: float, side: float) -> Floats:
        """It leaves the crown level and curls towards its edge. `side` is 1 on top, -1 below."""
        middle = outward * (radius + reach * along * (2 - along)) + rise * along**2 * Y
        upward = unit(reach * (1.2 - along) * Y - rise * along * outward)
        return np.asarray(middle + side * _BRIM_THICKNESS * upward)

    felt = linear(hat.colour)
    trim = linear(hat.trim) if hat.trim else felt
    return _banded(
        [
            (0.7 * ring(0.0, -1), 0.5 * felt),
            (ring(0.1, -1), 0.8 * felt),
            (ring(0.5, -1), felt),
            (ring(0.88, -1), felt),
            (ring(0.89, -1.6), trim),
            (ring(1.0, -1.2), trim),
            (ring(1.0, 1.2), trim),
            (ring(0.8, 1), felt),
            (ring(0.35, 1), felt),
            (0.9 * ring(0.0, 1), 0.8 * felt),
        ]
    )


def _mitre(mitre: Mitre) -> Mesh:
    """A tube cut to a peak in front and behind, and pinched so that the peaks lean together."""
    outward = around(_MITRE_AZIMUTHS)
    edge = mitre.height * (1 - 0.52 * np.abs(outward[:, :1]) ** 1.3)

    def ring(heights: Floats | float, lift: float) -> Floats:
        up = np.broadcast_to(heights, edge.shape) / mitre.height
        taper = np.column_stack([1 + 0.5 * up, up, 1.08 - 0.62 * up**2])
        return np.asarray(outward * (mitre.radius + lift) * taper + up * mitre.height * Y)

    cloth, trim, lining = linear(mitre.colour), linear(mitre.trim), linear(mitre.lining)
    band, piping = 0.14 * mitre.height, 0.07 * mitre.height
    return _banded(
        [
            (ring(0.0, -0.03), 0.5 * trim),
            (ring(0.0, 0.005), trim),
            (ring(band, 0.005), trim),
            (ring(band + 0.001, 0.0), 0.9 * cloth),
            (ring(0.6 * edge, 0.0), cloth),
            (ring(edge - piping - 0.001, 0.0), cloth),
            (ring(edge - piping, 0.004), trim),
            (ring(edge, 0.003), trim),
            (ring(edge - 0.003, -0.008), lining),
            (ring(0.45 * mitre.height, 0.002 - mitre.radius), 0.6 * lining),
        ]
    )


def _helm(helm: Helm, head: Head) -> list[Part]:
    shell = head.skull.grown(helm.lift)
    patch = Patch(shell, above(helm.edge), head.skull, _HELM_CELL)
    steel = patch.cloth(BOUNDS, _HELM_TRIANGLES).painted(linear(helm.colour))
    rim = patch.hem(steel, _HELM_RIM).painted(linear(helm.trim))
    return [
        head.part(steel, "metal", rigid("head"), shell.normals(steel.positions, 0.012)),
        head.part(rim, "metal", rigid("head")),
    ]
