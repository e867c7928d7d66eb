"""The body after a beating: bruised, grimy and crumpled, its hems torn and its buckle crooked."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from art.cast.battered import BRUISE, SORE
from art.cast.fields import Y, Z, mix, smoothstep
from art.cast.parts import Part, merged
from art.cast.segments import border_vertices
from art.mesh import Floats, linear, unit
from art.skeleton import JOINTS

_FADE = 0.035  # wear dies away over this distance from a segment's border
_BLOTCH = 0.26  # the wavelength of grime and bruises
_CRUMPLE = 0.006  # how far everything is pushed out of shape
_TATTER = 0.09  # the deepest tear in a hem
_ASKEW = Rotation.from_euler("z", 27, degrees=True).as_matrix()
_TRINKET_SIZES = (0.05, 0.2)  # of what may be knocked askew
_GRIME = linear("#3a3028")
_SCUFF = linear("#b8a488")


class _Noise:
    """Three smooth, unrelated values from about -1 to 1 at each point."""

    _WAVES = 7

    def __init__(self, wavelength: float, random: np.random.Generator) -> None:
        self._waves = unit(random.normal(size=(3, self._WAVES, 3))) * 2 * np.pi / wavelength
        self._phases = random.uniform(0, 2 * np.pi, (3, self._WAVES))

    def __call__(self, points: Floats) -> Floats:
        angles = np.einsum("nk,cwk->ncw", points, self._waves) + self._phases
        return np.asarray(np.sin(angles).sum(axis=2) / np.sqrt(self._WAVES))


def worn(parts: Sequence[Part], random: np.random.Generator) -> list[Part]:
    """Wear depends only on place, so that layers move together."""
    person = merged(parts)
    borders = KDTree(person.mesh.positions[border_vertices(person)])
    blotches, crumples = _Noise(_BLOTCH, random), _Noise(_BLOTCH / 2, random)

    def wear(part: Part) -> Part:
        if _is_trinket(part):
            return _knocked_askew(part)
        points = part.mesh.positions
        free = smoothstep(0.0, _FADE, borders.query(points)[0])
        free[part.mesh.faces[part.segments == "head"]] = 0.0
        shift = _CRUMPLE * crumples(points) + (_tatters(points) if _is_skirt(part) else 0.0)
        mesh = part.mesh.moved(free[:, None] * shift)
        mesh = mesh.painted(mix(mesh.colours, _stained(part, blotches(points)), free))
        bending = mesh.smooth_normals() - part.mesh.smooth_normals()
        return replace(part, mesh=mesh, normals=unit(part.normals + bending))

    return [wear(part) for part in parts]


def _stained(part: Part, blotches: Floats) -> Floats:
    first, second, _ = blotches.T
    colours = part.mesh.colours
    if part.substance == "skin":
        colours = mix(colours, SORE, 0.6 * smoothstep(0.0, 0.6, first))
        colours = mix(colours, BRUISE, 0.85 * smoothstep(0.4, 1.0, first))
        return mix(colours, _GRIME, 0.45 * smoothstep(0.4, 1.0, second))
    colours = mix(colours, _SCUFF, 0.16 * smoothstep(0.5, 1.0, first))
    return mix(0.9 * colours, _GRIME, 0.8 * smoothstep(0.0, 1.0, second))


def _is_skirt(part: Part) -> bool:
    return part.hangs_free and bool(part.weights[:, JOINTS.index("thigh.L")].any())


def _tatters(points: Floats) -> Floats:
    """Uneven bites out of the hem of a skirt."""
    x, y, z = points.T
    azimuths = np.arctan2(x, z)
    bites = smoothstep(-0.3, 1.2, np.sin(11 * azimuths + 1) + 0.5 * np.sin(4 * azimuths))
    reach = min(np.ptp(y), 3 * _TATTER)
    return np.outer(reach / 3 * bites * np.clip(1 - (y - y.min()) / reach, 0.0, 1.0), Y)


def _is_trinket(part: Part) -> bool:
    """A buckle, a pouch or the like, worn at the waist."""
    smallest, largest = _TRINKET_SIZES
    small = smallest < np.ptp(part.mesh.positions, axis=0).max() < largest
    hard = part.substance in ("metal", "leather") and not part.hangs_free
    return bool(small and hard and (part.segments == "belly").all())


def _knocked_askew(part: Part) -> Part:
    centre = part.mesh.positions.mean(axis=0)
    mesh = part.mesh.moved(-centre).transformed(_ASKEW).moved(centre + 0.008 * (Z - Y))
    return replace(part, mesh=mesh, normals=part.normals @ _ASKEW.T)
