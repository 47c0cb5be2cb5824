"""The clips that scenes are mixed from, each in one part only: "train", "fit" or "test"."""

import csv
import gzip
import pickle
import re
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from texts import dictionary, part_of
from voices import trimmed

from voicehost.hearing.ears import RATE, Samples

RECORDINGS = Path(__file__).resolve().parents[3] / "shared" / "audio"
PROMPT_TEXTS = Path("/usr/share/doc/asterisk-core-sounds-en/core-sounds-en.txt.gz")
PROMPT_SOUNDS = Path("/usr/share/asterisk/sounds/en_US_f_Allison")
# The party benchmark deals these as cards, so nothing is learnt or fitted from real people saying them.
BENCHMARK_CARDS = {
    "bed",
    "bird",
    "cat",
    "dog",
    "happy",
    "house",
    "tree",
    "forward",
    "backward",
    "follow",
    "learn",
    "visual",
}


@dataclass(frozen=True)
class Clip:
    text: str
    audio: Samples
    voice: str


def synthetic(work: Path, part: str) -> list[Clip]:
    files = sorted((work / "speech").glob(f"{part}-*.pickle"))
    return [
        Clip(text, audio, file.stem.split("-")[1]) for file in files for text, audio in pickle.loads(file.read_bytes())
    ]


def recorded(kind: str, part: str | None = None) -> list[Clip]:
    """Real words, sentences, noise or rooms. `shouted` is non-commercial: for measuring only."""
    with (RECORDINGS / "manifest.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["kind"] == kind]
    clips = []
    for number, row in enumerate(rows):
        if part in (None, _part(kind, row, number)):
            audio = soundfile.read(RECORDINGS / row["path"], dtype="float32")[0]
            clips.append(Clip(row["text"], audio if kind == "rooms" else trimmed(audio), "real"))
    return clips


def _part(kind: str, row: dict[str, str], number: int) -> str:
    if kind == "rooms":
        return ("fit", "test")[number % 2]
    if kind == "noise":
        return "test" if number % 4 == 0 and number < 12 else "train"
    if row["text"] in BENCHMARK_CARDS:
        return "test"
    if kind == "words":
        # Few words from many people: half of them serve the calibration, which has no other real voices.
        return ("train", "fit", "train", "fit", "fit", "test")[zlib.crc32(row["speaker"].encode()) % 6]
    return part_of(row["speaker"])


def prompts(work: Path) -> list[Clip]:
    """Allison Smith's telephone prompts, from Debian's asterisk-core-sounds-en-g722."""
    kept = work / "prompts.pickle"
    if not kept.exists():
        kept.write_bytes(pickle.dumps(_decoded_prompts()))
    return pickle.loads(kept.read_bytes())


def _decoded_prompts() -> list[Clip]:
    clips = []
    for line in gzip.decompress(PROMPT_TEXTS.read_bytes()).decode(errors="replace").splitlines():
        name, _, text = line.partition(": ")
        file = PROMPT_SOUNDS / f"{name}.g722"
        words = re.findall(r"[a-z']+", text.lower())
        plain = words and not re.search(r"[\d\[(<*#]", text) and all(word in dictionary() for word in words)
        if plain and file.exists() and file.stat().st_size < 36000:
            command = ["ffmpeg", "-v", "error", "-f", "g722", "-i", str(file), "-ar", str(RATE), "-f", "f32le", "-"]
            audio = np.frombuffer(subprocess.run(command, check=True, capture_output=True).stdout, np.float32)
            clips.append(Clip(" ".join(words), trimmed(audio), "allison"))
    return clips
