"""Has Whisper base, or the call head, read a whole utterance out of the recent audio."""

from collections.abc import Sequence

from voicehost.hearing import dictation
from voicehost.hearing.call_head import call_odds
from voicehost.hearing.ears import Samples
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.pace import Pace
from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.second_opinion import Parts, SecondOpinion
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance
from voicehost.hearing.whisper_model import Whisper
from voicehost.messages import Expectation

# Seconds of audio before and after the utterance. A phrase may have other words close beside it.
BEFORE_A_PHRASE, AFTER_A_PHRASE, AROUND_AN_ANSWER, AROUND_DICTATION = 0.15, 0.2, 0.3, 0.35


class Reader:
    """When the machine has no time to ask, it gives nothing but the transcripts of free speech."""

    def __init__(
        self, phones: PhoneModel, whisper: Whisper, second_opinion: SecondOpinion, loudness: Loudness, pace: Pace
    ) -> None:
        self._phones, self._whisper, self._second_opinion = phones, whisper, second_opinion
        self._loudness, self._pace = loudness, pace

    def proofread(self, said: Utterance, wordings: Sequence[Parts]) -> list[float] | None:
        """For each part of a phrase, the log-probability of its weakest piece, in the wording that suits it best."""
        if not self._pace.effort.reads_phrases:
            return None
        return self._second_opinion.on_phrase(self._audio(said, BEFORE_A_PHRASE, AFTER_A_PHRASE), wordings)

    def compare(self, said: Utterance, texts: Sequence[str]) -> list[float] | None:
        """The log-probability that each text is all that was said."""
        if not self._pace.effort.reads_phrases:
            return None
        return self._second_opinion.on_answers(self._audio(said, AROUND_AN_ANSWER, AROUND_AN_ANSWER), texts)

    def call_odds(self, said: Utterance) -> dict[str, float] | None:
        """For each call of one word that the head knows, the log-odds that it is all that was said."""
        if not self._pace.effort.doubt:
            return None
        return call_odds(self._phones.states(self._audio(said, AROUND_AN_ANSWER, AROUND_AN_ANSWER)))

    def transcribe(self, said: Utterance, stretch: Stretch, phones: float, expectation: Expectation) -> list[str]:
        """The likeliest transcripts. `phones` is how many the utterance holds."""
        if not (expectation.free_speech or self._pace.effort.reads_phrases):
            return []
        audio = self._loudness.audio(said.start - AROUND_DICTATION, said.end + AROUND_DICTATION)
        chances = stretch.between(said.start - BEFORE_A_PHRASE, said.end + AFTER_A_PHRASE).chances
        return dictation.transcribe(self._whisper, audio, chances, phones, expectation)

    def _audio(self, said: Utterance, before: float, after: float) -> Samples:
        return self._loudness.audio(round(said.start - before, 1), round(said.end + after, 1))
