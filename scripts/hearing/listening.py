"""The host's ears in held-back rooms, and its closed questions, for the benchmarks."""

import numpy as np
from corpus import Clip, recorded
from mixing import Party

from voicehost.games.randomise.variants import STAGES
from voicehost.hearing.ears import RATE
from voicehost.hearing.engines import open_ears
from voicehost.host import answers, own_words
from voicehost.host.calls import GAME_CALLS
from voicehost.host.listening import with_calls
from voicehost.host.randomise import understanding
from voicehost.messages import Certainty, Expectation
from voicehost.session.audition import Listening, stream

TALK_DB = 15
QUESTIONS = {
    "challenge": (understanding.challenge_question(STAGES), understanding.read_challenge),
    "numbers": (understanding.number_question(3), understanding.read_numbers),
    "ready": (understanding.READY_QUESTION, own_words.gist),
    "yes or no": (answers.STOP_QUESTION, answers.yes_or_no),
}


def asking(question: Expectation) -> Expectation:
    return with_calls(question, GAME_CALLS, ("Red", "Blue"), on_the_clock=False)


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

    def texts(self, audio, expectation: Expectation) -> list[str]:
        heard = stream(self.ears, audio, Listening(expectation))
        return [each.text for each, _ in heard if each.certainty >= Certainty.LIKELY]
