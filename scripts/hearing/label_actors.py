"""Step 2: have wav2vec 2.0 write down the actors' lines, and keep those it is sure of.

Usage: label_actors.py WORK_FOLDER
It spells by ear, without a language model, so even its mistakes sound like what was said.
"""

import itertools
import pickle
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from actors import pieces, queen_lines, sky_lines
from corpus import BENCHMARK_CARDS, CALIBRATION_WORDS
from texts import dictionary, little_words, vocabulary
from transformers import Wav2Vec2CTCTokenizer, Wav2Vec2ForCTC
from voices import trimmed
from wordfreq import zipf_frequency

from voicehost.hearing.ears import RATE, Samples

MODEL, SAMPLES_A_FRAME = "facebook/wav2vec2-base-960h", 320
# Pieces are laid end to end in one length of audio, which is several times faster than a length for each.
ROW, GAP = 10 * RATE, 8 * SAMPLES_A_FRAME
LEAST_MEAN_CHANCE, RAREST_WORD = 0.9, 2.5
QUEEN_LINES, FIT_ONE_IN = 2200, 8
# A processor without bfloat16 imitates it, many times slower.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def rows(clips: Iterator[Samples]) -> Iterator[list[tuple[int, Samples]]]:
    row, place = [], GAP
    for clip in clips:
        if place + len(clip) + GAP > ROW:
            yield row
            row, place = [], GAP
        row.append((place, clip))
        place += len(clip) + 2 * GAP
    yield row


def labelled(clips: Iterator[Samples]) -> Iterator[tuple[str, Samples]]:
    model = Wav2Vec2ForCTC.from_pretrained(MODEL, use_kernels=False).to(PRECISION).eval()
    alphabet = Wav2Vec2CTCTokenizer.from_pretrained(MODEL)
    for row in rows(clips):
        audio = np.zeros(ROW, np.float32)
        for place, clip in row:
            audio[place : place + len(clip)] = clip / clip.std()
        with torch.inference_mode():
            chances, letters = model(torch.tensor(audio)[None].to(PRECISION)).logits[0].float().softmax(-1).max(-1)
        for place, clip in row:
            frames = slice((place - GAP) // SAMPLES_A_FRAME, (place + len(clip) + GAP) // SAMPLES_A_FRAME)
            text = " ".join(alphabet.decode(letters[frames]).lower().split())
            sure = chances[frames][letters[frames] != alphabet.pad_token_id].mean() > LEAST_MEAN_CHANCE
            if sure and all(word in dictionary() and zipf_frequency(word, "en") > RAREST_WORD for word in text.split()):
                yield text, trimmed(clip).astype(np.float16)


def main() -> None:
    torch.set_num_threads(1)
    lines = sky_lines() + random.Random(0).sample(queen_lines(), QUEEN_LINES)
    held_back = BENCHMARK_CARDS | set(vocabulary("test")) - set(little_words())
    parts = {"train": [], "fit": []}
    for number, (text, audio) in enumerate(labelled(itertools.chain.from_iterable(map(pieces, lines)))):
        words = set(text.split())
        if number % FIT_ONE_IN == 0 or words & (CALIBRATION_WORDS - set(little_words())):
            parts["fit"].append((text, audio))
        elif not words & held_back:
            parts["train"].append((text, audio))
        if number % 200 == 0:
            print(number, text, flush=True)
    for part, clips in parts.items():
        Path(sys.argv[1], "speech", f"{part}-actors-0.pickle").write_bytes(pickle.dumps(clips))
        print(part, len(clips), "clips,", sum(len(audio) for _, audio in clips) // RATE // 60, "minutes")


if __name__ == "__main__":
    main()
