"""Randomonium's links as a table makes them: in parts, after muttering, with talk behind them, and at the buzzer.

Usage: bench_links.py [--fit] [--remember DIR]
"""

import argparse
import random
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from asking import Asking, linking
from corpus import recorded
from hold_back import spoken
from listening import TALK_DB, Room
from remembering import parse_with_voices, remembered_voices

from voicehost.audio.samples import RATE, silence
from voicehost.messages import Moment
from voicehost.session.audition import hearings

LINKS, START_SECONDS, TAIL_SECONDS = 40, 0.7, 3.0
BREATH_SECONDS, THINKING_SECONDS, MUTTERED_WORDS = 0.25, 0.9, 3
# Kokoro takes no more than about this many sentences at once.
LINES_AT_ONCE = 4


def in_thirds(text: str) -> list[str]:
    return [" ".join(words) for words in np.array_split(text.split(), 3)]


def muttering(text: str, words: list[str], seed: int) -> str:
    state = linking(*words, seed).first_state
    others = [word for word in (*state.top_tile, *state.named_words) if word not in words]
    return ", ".join([*others[-MUTTERED_WORDS:], text])


class Bench:
    def __init__(self, part: str, remember: Path | None) -> None:
        phrases = tomllib.loads((Path(__file__).with_name("conversations") / f"{part}.toml").read_text("utf-8"))
        self._links = [(text.rstrip(".!?"), words) for text, words in phrases["links"].items()][:LINKS]
        self._room, self._talk = Room(), recorded("sentences", part)
        self._clips = remembered_voices(remember, part, "tables", lambda: dict(self._speak(part)))

    def _speak(self, part: str) -> Iterator[tuple]:
        rng = random.Random(0)
        texts = [
            each
            for seed, (text, words) in enumerate(self._links)
            for each in (text, muttering(text, words, seed), *in_thirds(text))
        ]
        for first in range(0, len(texts), LINES_AT_ONCE):
            lines = [(text, text, None) for text in texts[first : first + LINES_AT_ONCE]]
            yield from ((text, clip) for text, clip, _ in spoken(lines, rng, part))

    def _said(self, text: str):
        return self._room.party.voice(self._clips[text], vary=False)

    def _chatter(self):
        party = self._room.party
        talk = party.run_together([party.pick(self._talk) for _ in range(9)])
        return [silence(round(BREATH_SECONDS * RATE)), talk[: round(party.rng.uniform(2, 8) * RATE)]]

    def ways(self, text: str, words: list[str], seed: int) -> dict[str, tuple]:
        """The sounds up to the link's end, those after it, and the seconds then left on the clock."""
        link, pause = [self._said(text)], silence(round(THINKING_SECONDS * RATE))
        return {
            "plain": (link, [], 10),
            "in three parts": ([sound for third in in_thirds(text) for sound in (pause, self._said(third))], [], 5),
            "after three muttered words": ([self._said(muttering(text, words, seed))], [], 5),
            "with talk behind it": (link, self._chatter(), 12),
            "the same, just before the buzzer": (link, self._chatter(), 0.4),
            "ending a second after the buzzer": (link, [], -1),
        }

    def run(self) -> None:
        outcomes, delays = {}, {}
        for seed, (text, words) in enumerate(self._links):
            self._room.reseed(text)
            for way, (link, after, left) in self.ways(text, words, seed).items():
                voices, end = np.concatenate([*link, *after]), START_SECONDS + sum(map(len, link)) / RATE
                seconds = START_SECONDS + len(voices) / RATE + TAIL_SECONDS
                audio = self._room.party.mix([(START_SECONDS, voices)], seconds, TALK_DB)
                made, at = self._first_link(linking(*words, seed), audio, end + left)
                outcome = "ignored" if not made else "right" if made == set(words) else "wrong"
                outcomes.setdefault(way, Counter())[outcome] += 1
                delays.setdefault(way, []).extend([at - end] if made else [])
        for way, counts in outcomes.items():
            print(f"{way}, of {counts.total()}: {dict(counts)}; median delay {np.median(delays[way] or [0]):.1f} s")

    def _first_link(self, asked: Asking, audio, buzzer_at: float) -> tuple[set[str], float]:
        """Its words, and when it was made."""
        host, first = asked.conversation, asked.first_state
        asked.run_clock_to(buzzer_at)
        for hearing, now in hearings(self._room.ears, audio, asked):
            asked.take(hearing.heard, Moment(now, hearing.until))
            state = host.stage.state
            if state.turn == first.turn and len(state.links) > len(first.links):
                return {state.links[-1].tile_word, state.links[-1].table_word}, now
        return set(), 0.0


def main() -> None:
    args = parse_with_voices(argparse.ArgumentParser(description=__doc__))
    Bench(args.part, args.remember).run()


if __name__ == "__main__":
    main()
