"""One-word calls where a game makes them: on the heels of a guess or of talk, in a loud room.

Usage: bench_calls.py [--fit] [--remember DIR]
It needs the voices that second_language.py names.
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import second_language
from asking import randomise, randomonium, rollick, steal
from corpus import BENCHMARK_CARDS, Clip, recorded
from hold_back import CALLS as RULINGS
from hold_back import REMARKS, spoken
from listening import TALK_DB, Room
from remembering import parse_with_voices, remembered_voices
from speak_calls import STAND_INS

from voicehost.audio.samples import RATE, silence
from voicehost.cards import library
from voicehost.host.calls import GAME_CALLS
from voicehost.host.listening import turn_expectation, with_calls
from voicehost.judge import Strictness
from voicehost.messages import Expectation

SCENES, DIN_DB, GUESSES, REAL_SHARE = 60, 10, 120, 0.4
CALLS, TAKES = ("point", "foul", "undo", "pass", "resume"), 20
ROOMS_A_CLIP = 4
# Only the scenes in which the guess was missed count for "point", so there are more of them.
MISSES_SOUGHT_IN = 4 * SCENES


class Bench(Room):
    def __init__(self, part: str, remember: Path | None) -> None:
        super().__init__()
        self._rng, self._real = random.Random(0), recorded("words", "test")
        deck = [entry.text for entry in library.load("randomise").entries]
        self._deck = random.Random(part).sample(deck, GUESSES + 2)
        self._part = part
        self._made = remembered_voices(remember, part, "calls-among-guesses", lambda: list(self._speak(part)))

    def _speak(self, part: str):
        for texts in (self._deck[2:], *[CALLS] * TAKES):
            yield from (clip for _, clip, _ in spoken([("", text, None) for text in texts], self._rng, part))

    def _guess(self) -> Clip:
        is_real = self._rng.random() < REAL_SHARE
        return self._rng.choice(self._real if is_real else [clip for clip in self._made if clip.text not in CALLS])

    def _call(self, text: str) -> Clip:
        return self._rng.choice([clip for clip in self._made if clip.text == text])

    def _talk(self) -> Clip:
        return self._rng.choice(self.party.talk)

    def _heard(self, listen: Expectation, noise_db: float, *clips: Clip) -> list[str]:
        pauses = (silence(round(self._rng.uniform(0.4, 1.0) * RATE)) for _ in clips)
        said = np.concatenate([s for clip in clips for s in (self.party.voice(clip, vary=False), next(pauses))])
        return self.texts(self.party.mix([(0.7, said)], len(said) / RATE + 2, noise_db), listen)

    def after_a_right_guess(self, call: str, scenes: int, scored: bool, noise_db: float) -> None:
        rights, heard = [clip for clip in self._real if clip.text in BENCHMARK_CARDS], []
        for right in self._rng.choices(rights, k=scenes):
            listen = turn_expectation([right.text, *self._deck[:2]], Strictness.NORMAL)
            texts = self._heard(listen, noise_db, right, self._call(call))
            heard += [call in texts] if (right.text in texts) == scored else []
        print(f"{call}, after a guess that was {'credited' if scored else 'missed'}: {sum(heard)} of {len(heard)}")

    def from_real_voices(self, noise_db: float) -> None:
        """The call head knows these words as it knows the calls, from synthetic voices alone."""
        self.reseed(f"real {noise_db}")
        turn = turn_expectation(self._deck[:2], Strictness.NORMAL)
        listen = replace(turn, calls=turn.calls + STAND_INS)
        clips = [clip for clip in self._real + recorded("words", "fit") if clip.text in STAND_INS]
        heard = sum(self.texts(self.scene(clip, noise_db=noise_db), listen) == [clip.text] for clip in clips)
        print(f"a real voice's stand-in for a call, alone: {heard} of {len(clips)}", flush=True)

    def in_a_second_language(self, noise_db: float) -> None:
        self.reseed(f"second language {noise_db}")
        turn, voices = turn_expectation(self._deck[:2], Strictness.NORMAL), second_language.VOICES[self._part]
        like_words = [text for text in REMARKS if " " not in text]
        for kind, words in {"a call": RULINGS, "a word like one": like_words}.items():
            clips = [Clip(word, second_language.speak(self._part, v, word), v) for v in voices for word in words]
            heard = [(clip, self.texts(self.scene(clip, noise_db=noise_db), turn)) for clip in clips * ROOMS_A_CLIP]
            right = sum(clip.text in texts for clip, texts in heard)
            false = sum(not (set(texts) - {clip.text}).isdisjoint(turn.calls) for clip, texts in heard)
            print(f"{kind} in a foreign accent, of {len(heard)}: {right} heard, {false} false calls", flush=True)

    def run(self, noise_db: float) -> None:
        print(f"With noise {noise_db} dB down")
        self._rng.seed(noise_db)
        self.reseed(str(noise_db))
        self.after_a_right_guess("point", MISSES_SOUGHT_IN, False, noise_db)
        self.after_a_right_guess("foul", SCENES, True, noise_db)
        turn = turn_expectation(self._deck[:2], Strictness.NORMAL)
        places = {
            "point, among guesses at the box's cards": (boxed_turn(), self._guess, 1),
            "point, after a link": (randomonium().expectation, self._talk, 1),
            "point, twice among guesses": (turn, self._guess, 2),
            "undo, among guesses": (turn, self._guess, 1),
            "pass, among guesses in ROLLICK!": (rollick().told("ready").expectation, self._guess, 1),
            "pass, after conferring": (steal().expectation, self._talk, 1),
            "resume, after talk": (randomise("pause").expectation, self._talk, 1),
            "foul, among guesses": (turn, self._guess, 1),
        }
        for name, (listen, other, times) in places.items():
            call, counts = name.partition(",")[0], Counter()
            for _ in range(SCENES):
                counts["heard"] += call in self._heard(listen, noise_db, other(), *[self._call(call)] * times, other())
                decoys = (other(), *[self._guess()] * times, *[self._guess()] * times)
                counts["false"] += not set(listen.calls).isdisjoint(self._heard(listen, noise_db, *decoys))
            print(f"{name}, of {SCENES}: {dict(counts)}", flush=True)


def boxed_turn() -> Expectation:
    return with_calls(Expectation(), GAME_CALLS, ("Red", "Blue"), on_the_clock=True)


def main() -> None:
    args = parse_with_voices(argparse.ArgumentParser(description=__doc__))
    bench = Bench(args.part, args.remember)
    for noise_db in (DIN_DB, TALK_DB):
        bench.run(noise_db)
        bench.from_real_voices(noise_db)
    bench.in_a_second_language(TALK_DB)


if __name__ == "__main__":
    main()
