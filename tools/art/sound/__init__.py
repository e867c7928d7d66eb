"""Synthesises the game's sounds and music as `sounds/NAME.N.ogg`, N counting variants from 1."""

import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from art.sound import mastering, ogg
from art.sound.catalogue import SOUNDS, Sound


def jobs() -> dict[str, Callable[[Path], None]]:
    return {name: partial(_write, name, sound) for name, sound in SOUNDS.items()}


def _write(name: str, sound: Sound, assets: Path) -> None:
    folder = assets / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for number, take in enumerate(sound.variants, 1):
        file_name = f"{name}.{number}.ogg"
        # Seeding by name keeps a change to one sound from disturbing the others.
        random = np.random.default_rng(zlib.crc32(file_name.encode()))
        heard = mastering.in_room(take(random), sound.room)
        if sound.loop_seconds is None:
            finished = mastering.one_shot(heard, sound.loudness)
        else:
            finished = mastering.loop(heard, sound.loop_seconds, sound.loudness)
        (folder / file_name).write_bytes(ogg.encode(finished, sound.quality))
