"""Measure sound files after ITU-R BS.1770, and draw their spectrograms."""

import argparse
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageDraw
from scipy import ndimage, signal

from art.sound.dsp import Signal

METER_RATE = 48_000
"""The rate for which the standard gives its filter."""
K_WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1, -2, 1, 1, -1.99004745483398, 0.99007225036621),
)
BLOCK, HOP = 19_200, 4_800
"""Samples at the meter's rate: 400 ms, every 100 ms."""

PANEL = (900, 220)
LOWEST_HERTZ, HIGHEST_HERTZ = 50, 16_000
MARKED_HERTZ = (100, 1000, 10_000)
SHOWN_DECIBELS = 65
HEAT = ((0, 0, 0), (50, 10, 100), (180, 50, 90), (250, 150, 20), (255, 255, 200))


def block_powers(sound: Signal, rate: int) -> Signal:
    """Weighted for the ear. A mono file counts twice, as the game plays it on both sides."""
    stereo = np.broadcast_to(sound, (2, sound.shape[-1]))
    resampled = signal.resample_poly(stereo, METER_RATE, rate, axis=-1)
    power = (signal.sosfilt(K_WEIGHTING, resampled) ** 2).sum(axis=0)
    sums = np.cumsum(np.pad(power, (1, max(0, BLOCK - len(power)))))
    return np.asarray((sums[BLOCK::HOP] - sums[:-BLOCK:HOP]) / BLOCK)


def lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(max(power, 1e-12)))


def integrated_loudness(powers: Signal) -> float:
    """Leaves out silence, and then whatever is 10 LU under the rest."""
    heard = powers[powers > 10 ** ((-70 + 0.691) / 10)]
    return lufs(heard[heard > heard.mean() / 10].mean() if heard.size else 0)


def true_peak(sound: Signal) -> float:
    """In dBFS, counting the peaks between samples."""
    return float(20 * np.log10(max(np.abs(signal.resample_poly(sound, 4, 1, axis=-1)).max(), 1e-6)))


def spectrogram(sound: Signal, rate: int, title: str) -> Image.Image:
    """Time runs to the right, and octaves are evenly spaced upwards."""
    width, height = PANEL
    mono = sound.mean(axis=0)
    window = 4096 if len(mono) > 5 * rate else 1024
    hop = min(window // 2, max(1, len(mono) // width))
    padded = np.pad(mono, window)
    power = signal.spectrogram(padded, window="hann", nperseg=window, noverlap=window - hop)[2]
    rows = np.geomspace(HIGHEST_HERTZ, LOWEST_HERTZ, height) * window / rate
    columns = np.linspace(0, power.shape[1] - 1, width)
    # Tilted by 3 dB an octave, so that pink noise looks even.
    shown = ndimage.map_coordinates(power, np.meshgrid(rows, columns, indexing="ij"), order=1)
    decibels = 10 * np.log10(shown * rows[:, None] + 1e-20)
    heat = (1 + (decibels - decibels.max()) / SHOWN_DECIBELS) * (len(HEAT) - 1)
    colours = [np.interp(heat, range(len(HEAT)), channel) for channel in np.transpose(HEAT)]
    picture = Image.fromarray(np.dstack(colours).astype(np.uint8))
    pen = ImageDraw.Draw(picture)
    pen.text((60, 2), f"{title}, {len(mono) / rate:.1f} s", "cyan", stroke_width=2, stroke_fill=0)
    for hertz in MARKED_HERTZ:
        row = height * np.log(HIGHEST_HERTZ / hertz) / np.log(HIGHEST_HERTZ / LOWEST_HERTZ)
        pen.text((2, row), f"{hertz} Hz", "cyan", anchor="lm")
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.sound.measure", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="Ogg or WAV")
    parser.add_argument("--picture", type=Path, metavar="PNG", help="draw the spectrograms here")
    arguments = parser.parse_args()

    width, height = PANEL
    sheet = Image.new("RGB", (2 * width, height * ((len(arguments.files) + 1) // 2)))
    print(f"{'file':28} seconds    LUFS  loudest 400 ms  true peak")
    for index, path in enumerate(arguments.files):
        try:
            frames, rate = soundfile.read(path, always_2d=True)
        except soundfile.SoundFileError as error:
            parser.error(str(error))
        powers = block_powers(frames.T, rate)
        print(
            f"{path.name:28} {len(frames) / rate:7.1f} {integrated_loudness(powers):7.1f}"
            f" {lufs(powers.max()):15.1f} {true_peak(frames.T):10.1f}"
        )
        if arguments.picture:
            corner = (index % 2 * width, index // 2 * height)
            sheet.paste(spectrogram(frames.T, rate, path.name), corner)
    if arguments.picture:
        sheet.save(arguments.picture)


if __name__ == "__main__":
    main()
