"""Reads a clip's script: its key poses and footsteps, as `poses.toml` describes them."""

import tomllib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.skeleton import SIDES

FRAME_RATE = 30

Floats = NDArray[np.float64]
Pose = dict[str, Floats]  # by control, such as "chest" or "hand.L"
Track = dict[float, Floats]  # by frame

_FOLDER = Path(__file__).parent
_SETTINGS = {"length", "start", "end", "loop", "symmetric", "travel", "looseness", "marks", "steps"}
_ARM_CONTROLS = {"hand", "elbow", "wrist", "open", "shrug", "pin", "pinned", "aim", "aimed"}
_LEG_CONTROLS = {"toe", "foot", "knee", "kick"}
_SWAP_SIDES = str.maketrans("LR", "RL")
# What reflection multiplies each control by. Those missing here already measure outwards.
_REFLECTIONS = {
    "hips": (-1, 1, 1),
    "pelvis": (1, -1, -1),
    "chest": (1, -1, -1),
    "head": (1, -1, -1),
    "pin": (-1, 1, 1),
    "aim": (-1, 1, 1),
}


@dataclass(frozen=True)
class Step:
    """A foot leaves the floor at one frame and lands elsewhere at another."""

    lift: int
    land: int
    to: tuple[float, float]  # the toe's X and Z
    height: float = 0.06
    peak: float = 0.4  # how far through the swing the toe is highest


@dataclass(frozen=True)
class Script:
    name: str
    length: int  # frames
    loop: bool
    travel: Floats | None  # from the first frame to the last; None keeps the root still
    looseness: float
    marks: dict[str, float]  # frames
    tracks: dict[str, Track]
    steps: dict[str, list[Step]]  # by side

    @property
    def frames(self) -> Floats:
        return np.arange(self.length + 1, dtype=np.float64)


def load_scripts() -> list[Script]:
    tables = tomllib.loads((_FOLDER / "poses.toml").read_text())
    poses = {name: _pose(tables["stand"]) | _pose(table) for name, table in tables.items()}
    return [_script(path, poses) for path in sorted(_FOLDER.glob("clips/*.toml"))]


def _script(path: Path, poses: Mapping[str, Pose]) -> Script:
    table = tomllib.loads(path.read_text())
    if table.keys() == {"mirror_of"}:
        return _mirrored(_script(path.with_stem(table["mirror_of"]), poses), path.stem)

    travel = np.insert(np.array(table["travel"], float), 1, 0.0) if "travel" in table else None
    tracks = _keyed_tracks(table)
    start = poses[table.get("start", "stand")]
    if unknown := (table.keys() - _SETTINGS - {"key"}) | (tracks.keys() - start.keys()):
        raise ValueError(f"{path.name}: no such setting or control: {', '.join(sorted(unknown))}")

    loop = table.get("loop", False)
    for control, value in start.items():
        # A loop's keys wrap round, and a pin means nothing before its first key.
        if control not in tracks or not (loop or control.startswith("pin.")):
            tracks[control].setdefault(0, value)
    if "end" in table:
        end = poses[table["end"]]
        if travel is not None:
            end = end | {"hips": end["hips"] + travel}
        for control, value in end.items():
            if not control.startswith("pin."):
                tracks[control][table["length"]] = value

    steps = table.get("steps", {})
    return Script(
        name=path.stem,
        length=table["length"],
        loop=loop,
        travel=travel,
        looseness=table.get("looseness", 0.5),
        marks=table.get("marks", {}),
        tracks=dict(tracks),
        steps={side: [Step(**step) for step in steps.get(side, ())] for side in SIDES},
    )


def _keyed_tracks(table: Mapping[str, Any]) -> defaultdict[str, Track]:
    tracks: defaultdict[str, Track] = defaultdict(dict)
    for key in table["key"]:
        frame = key["frame"]
        pose = _pose({control: value for control, value in key.items() if control != "frame"})
        for control, value in pose.items():
            tracks[control][frame] = value
        if table.get("symmetric", False):
            for control, value in _reflected(pose).items():
                tracks[control][(frame + table["length"] / 2) % table["length"]] = value
    return tracks


def _pose(table: Mapping[str, Any]) -> Pose:
    """Flatten `hand.L = …` to one control, and `hand = …` to one for each side."""
    flat: dict[str, Any] = {}
    for control, value in table.items():
        if control in _ARM_CONTROLS | _LEG_CONTROLS:
            by_side = value if isinstance(value, dict) else dict.fromkeys(SIDES, value)
            flat |= {f"{control}.{side}": each for side, each in by_side.items()}
        else:
            flat[control] = value
    return {control: np.array(value, float) for control, value in flat.items()}


def _mirrored(script: Script, name: str) -> Script:
    tracks: defaultdict[str, Track] = defaultdict(dict)
    for control, track in script.tracks.items():
        for frame, value in track.items():
            for opposite, reflection in _reflected({control: value}).items():
                tracks[opposite][frame] = reflection
    steps = {
        side.translate(_SWAP_SIDES): [replace(step, to=(-step.to[0], step.to[1])) for step in own]
        for side, own in script.steps.items()
    }
    travel = None if script.travel is None else script.travel * (-1, 1, 1)
    return replace(script, name=name, travel=travel, tracks=dict(tracks), steps=steps)


def _reflected(pose: Pose) -> Pose:
    return {
        control.translate(_SWAP_SIDES): value * _REFLECTIONS.get(control.partition(".")[0], 1)
        for control, value in pose.items()
    }
