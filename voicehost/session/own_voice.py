"""The last guard against the host hearing itself: it knows what it said, and when."""

import math
from collections import deque
from dataclasses import dataclass

from rapidfuzz import fuzz

from voicehost.audio.echo.evidence import Evidence
from voicehost.judge.sounds import pronunciations
from voicehost.judge.words import spoken_words
from voicehost.messages import Heard

_REMEMBERED_SECONDS = 40.0
_RINGS_SECONDS = 0.4
_OPENING_SECONDS = 0.9
"""The host's first sound is a plain note, which cannot be cancelled or matched yet. Nobody has been asked anything."""
_SOUNDS_ALIKE = 66
"""Per cent. Low is safe: words like the host's still count when the sound shows that a player said them."""


@dataclass(frozen=True)
class _Bar:
    kept: float
    likeness: float

    def is_met(self, evidence: Evidence) -> bool:
        return evidence.kept > self.kept and evidence.likeness < self.likeness


_FOR_OTHER_WORDS = _Bar(kept=0.03, likeness=0.25)
"""A player must stand out from the echo this much. Stricter loses more shouts over the host."""
_FOR_THE_HOSTS_WORDS = _Bar(kept=0.3, likeness=0.06)
_FILLED_BY_A_PLAYER = 0.5
"""Of the time that the host's words took. A burst is no proof: hearing may have made them out in the residue."""
_FOR_DICTATION, _SCRAP_SECONDS = _Bar(kept=0.5, likeness=0.25), 0.4
"""Dictation makes a word of any scrap of echo, such as a stuttering sound card lets through."""


@dataclass
class _Said:
    words: str
    start: float
    end: float


class OwnVoice:
    def __init__(self) -> None:
        self._said: deque[_Said] = deque()
        self._first_sound = math.inf

    def note_sound(self, time: float) -> None:
        self._first_sound = min(self._first_sound, time)

    def note(self, words: str, start: float, end: float) -> None:
        """These words were going to the speaker during this stretch."""
        if self._said and self._said[-1].words == words and self._said[-1].end >= start - 1e-6:
            self._said[-1].end = end
        elif words:
            self._said.append(_Said(words, start, end))
        while self._said and self._said[0].end < end - _REMEMBERED_SECONDS:
            self._said.popleft()

    def is_own(self, heard: Heard, evidence: Evidence, delay_seconds: float | None) -> bool:
        if self._first_sound < heard.end < self._first_sound + _OPENING_SECONDS:
            return True
        is_filled = evidence.kept_seconds >= _FILLED_BY_A_PLAYER * (heard.end - heard.start)
        if is_filled and _FOR_THE_HOSTS_WORDS.is_met(evidence):
            return False
        if not _FOR_OTHER_WORDS.is_met(evidence):
            return True
        delays = {evidence.delay_seconds, delay_seconds or 0.0}
        return any(_sounds_like_part_of(heard.text, self._said_around(heard, delay)) for delay in delays)

    def is_scrap(self, dictated: Heard, evidence: Evidence, delay_seconds: float | None) -> bool:
        """Brief or faint, and over before the host's sentence was."""
        end = dictated.end - (delay_seconds or 0.0)
        seconds = min(dictated.end - dictated.start, evidence.kept_seconds)
        is_plain = seconds > _SCRAP_SECONDS and _FOR_DICTATION.is_met(evidence)
        return not is_plain and any(said.start < end < said.end for said in self._said)

    def _said_around(self, heard: Heard, delay: float) -> str:
        start, end = heard.start - delay - _RINGS_SECONDS, heard.end - delay
        return " ".join(said.words for said in self._said if said.start < end and said.end > start)


def _sounds_like_part_of(text: str, said: str) -> bool:
    words, said_words = spoken_words(text), spoken_words(said)
    if not words:
        return bool(said_words)  # Speech that was not recognised may have been any of it.
    by_letters = fuzz.partial_ratio(" ".join(words), " ".join(said_words))
    return max(by_letters, fuzz.partial_ratio(_phonemes(words), _phonemes(said_words))) >= _SOUNDS_ALIKE


def _phonemes(words: list[str]) -> list[str]:
    return [phoneme for word in words for phoneme in next(iter(pronunciations(word)), tuple(word))]
