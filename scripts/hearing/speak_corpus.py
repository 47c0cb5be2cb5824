"""Step 1: have the synthetic voices say random words and phrases. Usage: speak_corpus.py WORK_FOLDER [VOICE ...]"""

import pickle
import random
import sys
from pathlib import Path

import numpy as np
from texts import HOST_WORDS, phrase
from voices import speak

# Utterances by voice and part. The voices awb and cori are held back for hold_back.py.
PLAN = {
    "slt": {"train": 1500, "fit": 60},
    "rms": {"train": 1500, "fit": 60},
    "kal16": {"train": 1200, "fit": 60},
    "espeak": {"train": 1800},
    "ljspeech": {"train": 1200, "fit": 100},
    "john": {"train": 1200, "fit": 100},
    "ked": {"fit": 150},
}
PHRASE_LENGTHS = [1, 1, 1, 1, 1, 2, 2, 3, 3, 4]


def main() -> None:
    folder = Path(sys.argv[1]) / "speech"
    folder.mkdir(parents=True, exist_ok=True)
    for voice in sys.argv[2:] or PLAN:
        for part, count in PLAN[voice].items():
            rng = random.Random(f"{voice} {part}")
            texts = [phrase(rng, part, rng.choice(PHRASE_LENGTHS)) for _ in range(count)]
            if part != "train":
                texts[: count // 5] = rng.choices(HOST_WORDS[:5] * 3 + HOST_WORDS, k=count // 5)
            clips = [(text, speak(voice, text, rng).astype(np.float16)) for text in texts]
            (folder / f"{part}-{voice}.pickle").write_bytes(pickle.dumps(clips))
            print(voice, part, count, flush=True)


if __name__ == "__main__":
    main()
