"""Animation: the key poses in `clips/` become `clips.glb`. `poses.toml` explains the notation."""

from collections.abc import Callable
from pathlib import Path

from art.motion.export import write_clips


def jobs() -> dict[str, Callable[[Path], None]]:
    return {"clips": lambda assets: write_clips(assets / "models" / "clips.glb")}
