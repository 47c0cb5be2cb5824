"""The host's ears in held-back rooms, for the benchmarks."""

import numpy as np
from asking import QUESTIONS
from corpus import Clip, recorded
from mixing import Party

from voicehost.hearing.ears import RATE
from voicehost.hearing.engines import open_ears
from voicehost.host.listening import turn_expectation
from voicehost.judge import Strictness
from voicehost.messages import Certainty, Expectation
from voicehost.session.audition import Listening, stream

TALK_DB = 15


class Room:
    def __init__(self) -> None:
        self.ears = open_ears("whisper")
        self.party = Party(0, recorded("sentences", "test"), recorded("noise", "test"), recorded("rooms", "test"))

    def reseed(self, name: str) -> None:
        self.party.rng = np.random.default_rng(list(name.encode()))

    def scene(self, *clips: Clip, noise_db: float = TALK_DB):
        voices, at = [], 0.7
        for clip in clips:
            voices.append((at, self.party.voice(clip, vary=False)))
            at += len(clip.audio) / RATE + self.party.rng.uniform(0.05, 0.4)
        return self.party.mix(voices, at + 1.2, noise_db)

    def answered(self, question: str, scenes) -> list[list[str]]:
        """What was heard in each scene that gave an answer."""
        heard = (QUESTIONS[question]().hearing(self.ears, audio) for audio in scenes)
        return [asked.texts for asked in heard if asked.took_an_answer]

    def credits(self, audio, card: str, strictness: Strictness = Strictness.NORMAL) -> bool:
        return card in self.texts(audio, turn_expectation([card], strictness))

    def texts(self, audio, expectation: Expectation) -> list[str]:
        heard = stream(self.ears, audio, Listening(expectation))
        return [each.text for each, _ in heard if each.certainty >= Certainty.LIKELY]
