"""Shout what speak_calls.py made into loud rooms, and keep the encoder's states. Usage: gather_calls.py WORK_FOLDER

Several copies may run at once. It needs the games that actors.py names.
"""

import pickle
import random
import sys
from collections import defaultdict
from pathlib import Path

from voicehost.cli.main import limit_threads

limit_threads()

# ruff: noqa: E402
import numpy as np
from actors import drascula_lines, pieces, queen_lines, sky_lines
from corpus import Clip, beeps, prepared, recorded
from drawing_out import drawn_out
from microphones import automatic_gain, overloaded, telephone_band
from mixing import STAGGER_SECONDS, Party
from speak_calls import WORDS
from speak_corpus import claimed
from voices import trimmed

from voicehost.audio.samples import RATE, Samples
from voicehost.hearing.phone_model import PhoneModel
from voicehost.host.calls import said_once
from voicehost.models import store

SHARDS, SHOUTS_A_SHARD = 60, 500
LONGEST_SECONDS, ACTORS_LINES = 1.4, 3000
# None of the real clips is a call, so a larger share could teach it that no real voice makes one.
SOURCES = {"kokoro": 0.55, "other voices": 0.36, "real": 0.07, "noise": 0.02}
MANNERS = {"plain": 0.68, "drawn out": 0.12, "chorus": 0.13, "crowd": 0.07}
MICROPHONES = {None: 0.82, automatic_gain: 0.1, overloaded: 0.05, telephone_band: 0.03}
# A longer vowel has usually been shortened before the head hears it.
EXTRA_SECONDS = (0.1, 0.45)
# An utterance's edges are found by its phones, and so only roughly.
BEGINS_AT, LEAD_SECONDS, TAIL_SECONDS = 1.2, (0.12, 0.35), (0.05, 0.35)
GUESS_BEFORE_ODDS, GUESS_AFTER_ODDS, GAP_SECONDS = 0.35, 0.2, (0.2, 0.4)
DIN_ODDS, DIN_DB, CALM_DB = 0.6, (5, 15), (15, 30)

Voices = list[tuple[float, Samples]]


def short_remarks() -> list[Clip]:
    """Their words are unknown, but hardly any is a call."""
    lines = random.Random(0).sample(sky_lines() + queen_lines() + drascula_lines(), ACTORS_LINES)
    return [Clip("", trimmed(piece), "actors") for line in lines for piece in pieces(line)]


def is_telling(clip: Clip) -> bool:
    """Not so with "point, point" or "point please", which are calls too."""
    is_short = len(clip.audio) < LONGEST_SECONDS * RATE
    return is_short and (clip.text in WORDS or said_once(clip.text) not in WORDS)


class Shouting:
    def __init__(self, work: Path) -> None:
        made = list(filter(is_telling, prepared(work / "calls", "train")))
        real = [clip for clip in recorded("words", "train") + short_remarks() if is_telling(clip)]
        self.party = Party(0, recorded("sentences", "train"), recorded("noise", "train"), [])
        self._sources = {
            "kokoro": [clip for clip in made if clip.voice == "kokoro"],
            "other voices": [clip for clip in made if clip.voice != "kokoro"],
            "real": [clip for clip in real if clip.text not in WORDS],
            "noise": self.party.noises + beeps(),
        }
        self._guesses = [clip for clip in made + real if set(clip.text.split()).isdisjoint(WORDS)]
        self._saying = defaultdict(list)
        for clip in made:
            self._saying[clip.text].append(clip)

    def shout(self) -> tuple[str, Samples]:
        """What was said, and the audio around it."""
        rng, source, manner = self.party.rng, self._draw(SOURCES), self._draw(MANNERS)
        clip = self.party.pick(self._guesses if manner == "crowd" else self._sources[source])
        if source == "noise":
            clip = Clip("", self.party.looped(clip, round(rng.uniform(0.4, LONGEST_SECONDS) * RATE)), source)
        voices = self._voices(clip, manner)
        end = max(start + len(audio) / RATE for start, audio in voices)
        noise_db = rng.uniform(*(DIN_DB if rng.random() < DIN_ODDS else CALM_DB))
        audio = self.party.mix(voices + self._neighbours(end), end + 0.5, noise_db)
        if microphone := self._draw(MICROPHONES):
            audio = microphone(audio, rng)
        start = BEGINS_AT - rng.uniform(*LEAD_SECONDS)
        seconds = round(end + rng.uniform(*TAIL_SECONDS) - start, 1)
        return clip.text, audio[round(start * RATE) :][: round(seconds * RATE)].astype(np.float32)

    def _voices(self, clip: Clip, manner: str) -> Voices:
        rng, first = self.party.rng, self.party.voice(clip)
        if manner == "drawn out":
            first = drawn_out(first, rng.uniform(*EXTRA_SECONDS), rng)
        others = {"chorus": self._saying[clip.text] or [clip], "crowd": self._guesses}.get(manner)
        count = rng.integers(1, 3) if others else 0
        starts = BEGINS_AT + rng.uniform(0, STAGGER_SECONDS * (count + 1), count)
        return [(BEGINS_AT, first), *((start, self._one_of(others)) for start in starts)]

    def _neighbours(self, end: float) -> Voices:
        rng, voices = self.party.rng, []
        if rng.random() < GUESS_BEFORE_ODDS:
            before = self._one_of(self._guesses)[-round((BEGINS_AT - GAP_SECONDS[1]) * RATE) :]
            voices.append((BEGINS_AT - rng.uniform(*GAP_SECONDS) - len(before) / RATE, before))
        if rng.random() < GUESS_AFTER_ODDS:
            voices.append((end + rng.uniform(*GAP_SECONDS), self._one_of(self._guesses)))
        return voices

    def _one_of(self, clips: list[Clip]) -> Samples:
        return self.party.voice(self.party.pick(clips)) * 10 ** (self.party.rng.normal(0, 3) / 20)

    def _draw(self, odds: dict):
        return [*odds][self.party.rng.choice(len(odds), p=[*odds.values()])]


def main() -> None:
    work = Path(sys.argv[1])
    shouting, model = Shouting(work), PhoneModel(store.ensure("whisper-party"))
    for shard in range(SHARDS):
        file = work / "calls" / f"states-{shard}.pickle"
        if not claimed(file):
            continue
        shouting.party.rng = np.random.default_rng(shard)
        shouts = (shouting.shout() for _ in range(SHOUTS_A_SHARD))
        file.write_bytes(pickle.dumps([(text, model.states(audio).astype(np.float16)) for text, audio in shouts]))
        print(file.name, flush=True)


if __name__ == "__main__":
    main()
