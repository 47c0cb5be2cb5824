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

from voicehost.audio.samples import PLAY_RATE, RATE, Samples, resample
from voicehost.messages import Sound
from voicehost.speech import sounds

RECORDINGS = Path(__file__).resolve().parents[3] / "shared" / "audio"
PROMPT_TEXTS = Path("/usr/share/doc/asterisk-core-sounds-en/core-sounds-en.txt.gz")
PROMPT_SOUNDS = Path("/usr/share/asterisk/sounds/en_US_f_Allison")
# Its rows name what was ordered, not what was said.
UNTRANSCRIBED = "Picovoice speech-to-intent-benchmark"
# The party benchmark deals these as cards, so nothing is learnt or fitted from real people saying them.
BENCHMARK_CARDS = set("bed bird cat dog happy house tree forward backward follow learn visual".split())
# The model has heard real people say the other words, which makes those too easy to calibrate on.
CALIBRATION_WORDS = set("left right down up off wow marvin sheila repeat start seven nine alexa".split())


@dataclass(frozen=True)
class Clip:
    text: str
    audio: Samples
    voice: str


def prepared(work: Path, part: str) -> list[Clip]:
    """By speak_corpus.py and label_actors.py."""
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
            text = "" if row["dataset"] == UNTRANSCRIBED else row["text"]
            clips.append(Clip(text, audio if kind == "rooms" else trimmed(audio), "real"))
    return clips


def readable(clips: list[Clip]) -> list[Clip]:
    """Those whose every word is known and in the dictionary."""
    return [clip for clip in clips if clip.text and all(word in dictionary() for word in clip.text.split())]


def _part(kind: str, row: dict[str, str], number: int) -> str:
    if kind == "rooms":
        return ("fit", "test")[number % 2]
    if kind == "noise":
        return "test" if number % 4 == 0 and number < 12 else "train"
    if row["text"] in BENCHMARK_CARDS or row["dataset"] == UNTRANSCRIBED:
        return "test"
    if kind == "words":
        held_back = zlib.crc32(row["speaker"].encode()) % 6 == 0
        return "test" if held_back else "fit" if row["text"] in CALIBRATION_WORDS else "train"
    return part_of(row["speaker"])


def beeps() -> list[Clip]:
    """The host's own chimes, ticks and tunes, which a held vowel resembles."""
    effects = [sounds.effect(sound) for sound in (Sound.CHIME, Sound.TICK, Sound.BUZZER, Sound.CUE, Sound.FANFARE)]
    made = [*effects, sounds.waking_note(), sounds.tune(0), sounds.tune(1)]
    return [Clip("", trimmed(resample(audio, PLAY_RATE, RATE)), "host") for audio in made]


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
