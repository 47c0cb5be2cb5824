"""Step 1: have the synthetic voices say random words and phrases. Usage: speak_corpus.py WORK_FOLDER [SEED]

Several copies may run at once: each takes the batches that no other has begun. About ten keep a GPU busy.
"""

import pickle
import random
import sys
from collections.abc import Callable
from pathlib import Path

import kokoro
import numpy as np
from texts import HOST_WORDS, chatter, phrase
from voices import speak, trimmed

# Batches by part and voice. The voices awb and cori, and some of Kokoro's, are held back for hold_back.py.
PLAN = {
    "train": {"kokoro": 210, "john": 10, "ljspeech": 8, "slt": 6, "rms": 6, "kal16": 4, "espeak": 10},
    "fit": {"kokoro": 5, "ked": 2, "john": 1},
}
TEXTS_A_BATCH, TEXTS_A_BREATH = 210, 14
PHRASE_LENGTHS = [1, 1, 1, 1, 1, 1, 1, 2, 2, 3]


def text(rng: random.Random, part: str) -> str:
    luck = rng.random()
    if luck < (0.04 if part == "train" else 0.15):
        return rng.choice(HOST_WORDS[:5] * 3 + HOST_WORDS)
    return chatter(rng, part, rng.randint(4, 7)) if luck > 0.88 else phrase(rng, part, rng.choice(PHRASE_LENGTHS))


def batch(texts: list[str], voice: str, part: str, rng: random.Random) -> list[tuple[str, np.ndarray]]:
    if voice != "kokoro":
        return [(each, speak(voice, each, rng)) for each in texts]
    breaths = [texts[first : first + TEXTS_A_BREATH] for first in range(0, len(texts), TEXTS_A_BREATH)]
    return [(each, trimmed(audio)) for breath in breaths for each, audio in kokoro.speak(breath, part, rng)]


def claimed(file: Path) -> bool:
    """True for only the first of the running copies to ask."""
    try:
        file.with_suffix(".begun").touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def speak_batches(
    work: Path, plan: dict[str, dict[str, int]], draw_text: Callable[[random.Random, str], str], seed: str = ""
) -> None:
    folder = work / "speech"
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [(n / count, part, voice, n) for part in plan for voice, count in plan[part].items() for n in range(count)]
    for _, part, voice, number in sorted(jobs):
        file = folder / f"{part}-{voice}-{number}.pickle"
        if not claimed(file):
            continue
        rng = random.Random(file.name + seed)
        clips = batch([draw_text(rng, part) for _ in range(TEXTS_A_BATCH)], voice, part, rng)
        file.write_bytes(pickle.dumps([(said, audio.astype(np.float16)) for said, audio in clips]))
        print(file.name, len(clips), "clips", flush=True)


if __name__ == "__main__":
    speak_batches(Path(sys.argv[1]), PLAN, text, "".join(sys.argv[2:]))
