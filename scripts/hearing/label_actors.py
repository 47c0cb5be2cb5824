"""Step 2: have wav2vec 2.0 write down the actors' lines, and keep the stretches that it is sure of.

Usage: label_actors.py WORK_FOLDER
It spells by ear, without a language model, so even its mistakes sound like what was said.
"""

import itertools
import pickle
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from actors import drascula_lines, pieces, queen_lines, sky_lines
from corpus import BENCHMARK_CARDS, CALIBRATION_WORDS
from texts import dictionary, little_words, vocabulary
from torch_encoder import DEVICE
from transformers import Wav2Vec2CTCTokenizer, Wav2Vec2ForCTC
from voices import trimmed
from wordfreq import zipf_frequency

from voicehost.hearing.ears import RATE, Samples

MODEL, SAMPLES_A_FRAME = "facebook/wav2vec2-base-960h", 320
# Pieces are laid end to end in one length of audio, which is several times faster than a length for each.
ROW, GAP = 10 * RATE, 8 * SAMPLES_A_FRAME
LEAST_MEAN_CHANCE, RAREST_WORD = 0.85, 2.5
SHORTEST, LONGEST = round(0.3 * RATE), round(2.6 * RATE)
# A line is cut only where this many samples are this much quieter than it, so that no word loses its end.
BREAK_SAMPLES, BREAK_POWER = RATE // 20, 0.02


class Stretch(NamedTuple):
    start: int
    end: int
    words: list[str | None]
    """None for a doubtful one."""


def rows(clips: Iterable[Samples]) -> Iterator[list[tuple[int, Samples]]]:
    row, place = [], GAP
    for clip in clips:
        if place + len(clip) + GAP > ROW:
            yield row
            row, place = [], GAP
        row.append((place, clip))
        place += len(clip) + 2 * GAP
    yield row


def spelt(clips: Iterable[Samples]) -> Iterator[tuple[Samples, list[Stretch]]]:
    """Each clip, and where its words' letters fall."""
    model = Wav2Vec2ForCTC.from_pretrained(MODEL, use_kernels=False).to(DEVICE).eval()
    alphabet = Wav2Vec2CTCTokenizer.from_pretrained(MODEL)
    for row in rows(clips):
        audio = np.zeros(ROW, np.float32)
        for place, clip in row:
            audio[place : place + len(clip)] = clip / clip.std()
        with torch.inference_mode():
            chances, letters = model(torch.tensor(audio, device=DEVICE)[None]).logits[0].softmax(-1).cpu().max(-1)
        text = "".join(each if len(each) == 1 else "-" for each in alphabet.convert_ids_to_tokens(letters.tolist()))
        for place, clip in row:
            words, frames = [], ((place - GAP) // SAMPLES_A_FRAME, (place + len(clip) + GAP) // SAMPLES_A_FRAME)
            for found in re.compile(r"[^|-](?:[^|]*[^|-])?").finditer(text, *frames):
                word = "".join(letter for letter, _ in itertools.groupby(found[0]) if letter != "-").lower()
                sure = np.mean([chances[n] for n in range(*found.span()) if text[n] != "-"]) > LEAST_MEAN_CHANCE
                known = word in dictionary() and zipf_frequency(word, "en") > RAREST_WORD
                start, end = (frame * SAMPLES_A_FRAME - place for frame in found.span())
                words.append(Stretch(start, end, [word if sure and known else None]))
            yield clip, words


def breaths(clip: Samples, words: list[Stretch]) -> list[Stretch]:
    """The stretches between the clip's breaks."""
    power = np.square(clip) / np.square(clip).mean()
    found, start, said = [], 0, []
    for word, following in itertools.zip_longest(words, words[1:]):
        said += word.words
        end = len(clip)
        if following:
            between = power[max(0, word.end) : max(0, following.start)]
            quiet = np.convolve(between, np.ones(BREAK_SAMPLES), "valid") if len(between) > BREAK_SAMPLES else None
            if quiet is None or quiet.min() > BREAK_POWER * BREAK_SAMPLES:
                continue
            end = max(0, word.end) + int(quiet.argmin()) + BREAK_SAMPLES // 2
        found.append(Stretch(start, end, said))
        start, said = end, []
    return found


def labelled(clips: Iterable[Samples], left_out: set[str], cut: bool) -> list[tuple[str, Samples]]:
    """From each break, the longest run of sure words that fits in a window."""
    kept = []
    for clip, words in spelt(clips):
        parts = breaths(clip, words) if cut else [Stretch(0, len(clip), [word.words[0] for word in words])]
        for first, opening in enumerate(parts):
            said, end = [], opening.start
            for part in parts[first:]:
                if None in part.words or left_out.intersection(part.words) or part.end - opening.start > LONGEST:
                    break
                said, end = said + part.words, part.end
            if said and end - opening.start > SHORTEST:
                kept.append((" ".join(said), trimmed(clip[opening.start : end]).astype(np.float16)))
    return kept


def unheard_words() -> set[str]:
    return BENCHMARK_CARDS | (CALIBRATION_WORDS | set(vocabulary("test"))) - set(little_words())


def main() -> None:
    # The belief is fitted on actors that the tuning never heard, or it would trust real voices too much.
    parts = {"train": (sky_lines() + queen_lines(), unheard_words()), "fit": (drascula_lines(), set())}
    for part, (lines, left_out) in parts.items():
        clips = labelled(itertools.chain.from_iterable(map(pieces, lines)), left_out, cut=part == "train")
        Path(sys.argv[1], "speech", f"{part}-actors-0.pickle").write_bytes(pickle.dumps(clips))
        print(part, len(clips), "clips,", sum(len(audio) for _, audio in clips) // RATE // 60, "minutes")


if __name__ == "__main__":
    main()
