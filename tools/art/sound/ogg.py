"""Ogg Vorbis encoding that gives the same bytes on every run."""

import io
import zlib
from collections.abc import Iterator

import soundfile

from art.sound.dsp import RATE, Signal

FRAMES_PER_WRITE = 32_768
"""libvorbis copies the first write to the stack, which a long one overflows."""

# The page header, from RFC 3533.
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
HEADER_SIZE = 27

MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(sound: Signal, quality: float) -> bytes:
    """`quality` is Vorbis's, from 0 to 10."""
    stream = io.BytesIO()
    frames, channels = sound.T, sound.ndim
    with soundfile.SoundFile(
        stream, "w", RATE, channels, "VORBIS", format="OGG", compression_level=1 - quality / 10
    ) as file:
        for start in range(0, len(frames), FRAMES_PER_WRITE):
            file.write(frames[start : start + FRAMES_PER_WRITE])
    return b"".join(_with_fixed_serial(page) for page in _pages(stream.getvalue()))


def _pages(stream: bytes) -> Iterator[bytes]:
    while stream:
        body_start = HEADER_SIZE + stream[HEADER_SIZE - 1]
        end = body_start + sum(stream[HEADER_SIZE:body_start])
        yield stream[:end]
        stream = stream[end:]


def _with_fixed_serial(page: bytes) -> bytes:
    """Replace the stream serial, which libsndfile draws from the clock."""
    fixed = bytearray(page)
    fixed[SERIAL] = (1).to_bytes(4, "little")
    fixed[CHECKSUM] = bytes(4)
    fixed[CHECKSUM] = _checksum(bytes(fixed))
    return bytes(fixed)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and without the two inversions."""
    mirrored = zlib.crc32(page.translate(MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED_BYTES)
