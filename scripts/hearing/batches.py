"""Windows as tensors: an endless supply for training, and fixed ones for checking it."""

import collections
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from corpus import prepared, readable, recorded
from mixing import Party
from torch.utils.data import DataLoader, IterableDataset
from torch_encoder import DEVICE
from torch_mixing import Din
from windows import Window, Windows

from voicehost.audio.samples import RATE
from voicehost.hearing.phone_model import FRAME_SECONDS

FRAMES_A_SECOND, SECONDS_A_BATCH, CHECKS_A_SET = round(1 / FRAME_SECONDS), 400, 300
# Drawing the voices is the slow part, so each batch comes back this much later, in another room.
BATCHES_BETWEEN_TAKES = 40


class Batch(NamedTuple):
    audio: torch.Tensor
    noise_db: torch.Tensor
    spoken: torch.Tensor
    judged: torch.Tensor
    clashing: torch.Tensor
    """These three mark frames."""
    labels: torch.Tensor
    """End to end."""
    label_lengths: list[int]
    texts: list[str]
    dry: torch.Tensor | None = None
    """The voices alone, once `audio` holds the room."""

    def moved(self) -> "Batch":
        return Batch(*(each.to(DEVICE, non_blocking=True) if torch.is_tensor(each) else each for each in self))


def batch_of(windows: list[Window]) -> Batch:
    audio = np.stack([window.audio for window in windows])
    spoken, judged, clashing = np.zeros((3, len(windows), audio.shape[1] * FRAMES_A_SECOND // RATE), bool)
    for row, window in enumerate(windows):
        judged[row, slice(*(round(edge * FRAMES_A_SECOND) for edge in window.whole))] = True
        for marks, spans in ((spoken, window.spans), (clashing, window.clashes)):
            for start, end in spans:
                marks[row, round(start * FRAMES_A_SECOND) : round(end * FRAMES_A_SECOND) + 1] = True
    labels = [window.label for window in windows]
    arrays = audio, np.float32([window.noise_db for window in windows]), spoken, judged, clashing
    symbols = torch.tensor([symbol for label in labels for symbol in label], dtype=torch.long)
    return Batch(*map(torch.tensor, arrays), symbols, list(map(len, labels)), [window.text for window in windows])


class _Dry(IterableDataset):
    def __init__(self, windows: Windows, lengths: list[float]) -> None:
        self._windows, self._lengths = windows, lengths

    def __iter__(self) -> Iterator[Batch]:
        rng = self._windows.party.rng = np.random.default_rng(os.getpid())
        while True:
            seconds = rng.choice(self._lengths)
            yield batch_of([self._windows.draw(seconds) for _ in range(round(SECONDS_A_BATCH / seconds))])


def endless(windows: Windows, lengths: list[float]) -> Iterator[Batch]:
    workers = max(1, len(os.sched_getaffinity(0)) - 2)
    loader = iter(DataLoader(_Dry(windows, lengths), None, num_workers=workers, pin_memory=DEVICE == "cuda"))
    din, waiting = Din(windows.party), collections.deque()
    for drawn in loader:
        waiting.append(drawn.moved())
        for take in [waiting[-1], waiting.popleft()] if len(waiting) > BATCHES_BETWEEN_TAKES else [waiting[-1]]:
            yield take._replace(audio=din.mix(take.audio, take.noise_db), dry=take.audio)


def checks(work: Path) -> dict[str, Batch]:
    """Voices and rooms that training never sees."""
    party = Party(0, recorded("sentences", "fit"), recorded("noise", "train"), recorded("rooms", "fit"))
    made = prepared(work, "fit")
    sources = {
        "real": readable(recorded("words", "fit")),
        "actors": [clip for clip in made if clip.voice == "actors"],
        "made": [clip for clip in made if clip.voice in ("kokoro", "ked")],
    }
    sets = {}
    for name, clips in sources.items():
        seconds, windows = 2.4 if name == "actors" else 1.4, []
        short = [clip for clip in clips if len(clip.audio) < (seconds - 0.3) * RATE]
        for clip in party.rng.permutation(short)[:CHECKS_A_SET]:
            voices, spans = [(0.2, party.voice(clip, vary=False))], [(0.2, 0.2 + len(clip.audio) / RATE)]
            windows += [Window(party.mix(voices, seconds, db), db, (0, seconds), clip.text, spans) for db in (10, 25)]
        sets[name] = batch_of(windows).moved()
    return sets
