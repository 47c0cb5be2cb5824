"""Real actors' lines, from three freeware adventure games in Debian, cut at their pauses.

Needs the packages beneath-a-steel-sky, flight-of-the-amazon-queen, drascula and ancient.
"""

import io
import struct
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicehost.audio.samples import RATE, Samples

GAMES, THEIR_RATE = Path("/usr/share/scummvm"), 11025
PAUSE_STEPS, SAMPLES_A_STEP = 16, RATE // 100
SHORTEST_SECONDS, LONGEST_SECONDS = 0.3, 9

Line = Callable[[], Samples]


def sky_lines() -> list[Line]:
    folder = GAMES / "beneath-a-steel-sky"
    disk, lines = memoryview((folder / "sky.dsk").read_bytes()), []
    for number, *fields in struct.iter_unpack("<H3s3s", (folder / "sky.dnr").read_bytes()[4:]):
        place, size = (int.from_bytes(field, "little") for field in fields)
        place = (place & 0x7FFFFF) << 4 if place >> 23 else place
        if 50000 <= number < 60000:  # Speech, after a header of 22 bytes.
            lines.append(partial(_unpacked, disk[place + 22 : place + (size & 0x3FFFFF)]))
    return lines


def queen_lines() -> list[Line]:
    """Without most of the hero's, which would drown the other voices."""
    bundle = memoryview((GAMES / "flight-of-the-amazon-queen" / "queen.1c").read_bytes())
    (count,) = struct.unpack_from(">H", bundle, 13)
    return [
        partial(_decoded, bundle[place : place + size])
        for name, _, place, size in struct.iter_unpack(">12sBII", bundle[15 : 15 + 21 * count])
        if b".SB" in name and (b"J" not in name or place % 5 == 0)
    ]


def drascula_lines() -> list[Line]:
    files = sorted((GAMES / "drascula" / "en").glob("*.ALS"))
    return [partial(_unpacked, memoryview(file.read_bytes())) for file in files]


def pieces(line: Line) -> Iterator[Samples]:
    audio = line()
    if len(audio) < SHORTEST_SECONDS * THEIR_RATE:
        return
    audio = soxr.resample(audio - audio.mean(), THEIR_RATE, RATE)
    energy = np.square(audio[: len(audio) // SAMPLES_A_STEP * SAMPLES_A_STEP]).reshape(-1, SAMPLES_A_STEP).mean(1)
    loud = np.flatnonzero(energy > energy.max() / 700)
    for run in np.split(loud, np.flatnonzero(np.diff(loud) > PAUSE_STEPS) + 1) if len(loud) else []:
        piece = audio[max(0, run[0] - 5) * SAMPLES_A_STEP : (run[-1] + 7) * SAMPLES_A_STEP]
        if SHORTEST_SECONDS < len(piece) / RATE < LONGEST_SECONDS:
            yield piece


def _unpacked(packed: memoryview) -> Samples:
    if packed[:3] == b"RNC":
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "packed").write_bytes(packed)
            subprocess.run(["ancient", "decompress", "packed", "plain"], cwd=folder, check=True)
            packed = memoryview(Path(folder, "plain").read_bytes())
    return np.frombuffer(packed, np.uint8).astype(np.float32) / 128 - 1


def _decoded(mp3: memoryview) -> Samples:
    try:
        return soundfile.read(io.BytesIO(mp3), dtype="float32", always_2d=True)[0][:, 0]
    except soundfile.LibsndfileError:
        return np.zeros(0, np.float32)
