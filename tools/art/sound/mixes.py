"""Have the game's bots play each kind of fight, and weigh its music against all else in the mix."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from art.sound import measure
from art.sound.dsp import Signal

FIGHTS = {
    "brawl": "brawl",
    "brawl-64": "brawl --patrons 64",
    "battle": "battle --encounter debt_collectors",
    "skirmish": "skirmish --rings 4 --difficulty easy",
    "duel": "duel",
}
TICKS = 1800
DROWNED = 10
"""LU: music that is this far under the rest is hard to follow."""


def render(program: Path, fight: str, settings: str, path: Path) -> tuple[Signal, int]:
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.ron").write_text(f"(version: 1, settings: ({settings}))")
        flags = f"{fight} --headless --autoplay --seed 1 --ticks {TICKS}".split()
        subprocess.run([program, *flags, "--data-dir", data, "--mix", path], check=True)
    frames, rate = soundfile.read(path)
    return frames.T, rate


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.sound.mixes", description=__doc__)
    parser.add_argument("program", type=Path, help="the game")
    parser.add_argument("folder", type=Path, help="for the WAV files")
    arguments = parser.parse_args()

    print("fight      seconds    LUFS  true peak   music  the rest  its loudest  music drowned")
    for name, fight in FIGHTS.items():
        stems = {"": "", "-music": "effects_volume: 0", "-rest": "music_volume: 0"}
        mixes = [
            render(arguments.program, fight, settings, arguments.folder / f"{name}{stem}.wav")
            for stem, settings in stems.items()
        ]
        whole, music, rest = (measure.block_powers(*mix) for mix in mixes)
        is_playing = music > music.max() / 100
        drowned = np.mean(rest[is_playing] > music[is_playing] * 10 ** (DROWNED / 10))
        sound, rate = mixes[0]
        print(
            f"{name:10} {sound.shape[-1] / rate:7.0f} {measure.integrated_loudness(whole):7.1f}"
            f" {measure.true_peak(sound):10.1f} {measure.integrated_loudness(music):7.1f}"
            f" {measure.integrated_loudness(rest):9.1f} {measure.lufs(rest.max()):12.1f}"
            f" {drowned:14.0%}"
        )


if __name__ == "__main__":
    main()
