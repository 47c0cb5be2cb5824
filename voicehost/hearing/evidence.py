"""Weighs a spotted phrase: against rival words, against the room, and by asking Whisper's decoder."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from voicehost.hearing.belief import Belief
from voicehost.hearing.ears import RATE
from voicehost.hearing.rivals import Contest, Rivals
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.spectrum import Matrix
from voicehost.hearing.spotter import Spot, Word
from voicehost.hearing.symbols import WORD_END
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.whisper_model import Whisper

# These are swallowed in a shout, and the judge ignores them anyway.
UNSTRESSED = frozenset({"a", "an", "the", "your", "my", "his", "her", "their", "some", "is", "of", "and", "to", "for"})
# How far before and after a word a longer rival may reach: "dreaming" has to beat "screaming".
REACH_BEFORE_SECONDS, REACH_AFTER_SECONDS = 0.3, 0.14
# Log-odds outside which the decoder's opinion would change nothing, so its time is saved.
HOPELESS, BEYOND_DOUBT = -4.0, 4.5


class Scales:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper, self._rivals = whisper, Rivals()
        self._first_belief, self._second_belief = Belief("first"), Belief("second")

    def odds(self, spot: Spot, allies: frozenset[str], scanner: Scanner, second_opinion: bool) -> float:
        """The log-odds that the phrase was said, and not something like it."""
        clues, word, contest = self.first_clues(spot, allies, scanner)
        odds = self._first_belief(clues)
        if second_opinion and HOPELESS < odds < BEYOND_DOUBT:
            return self._second_belief(clues + self.second_clues(word, contest, scanner))
        return odds

    def first_clues(self, spot: Spot, allies: frozenset[str], scanner: Scanner) -> tuple[list[float], Word, Contest]:
        """A phrase is as doubtful as its weakest word, which is returned too."""
        around = scanner.timeline.since(spot.start - 1)
        words = [word for word in spot.words if word.text not in UNSTRESSED] or list(spot.words)
        frames = {word: _frames_of(word, spot, around) for word in words}
        contests = {word: self._rivals.contest(word.text, frames[word].chances, allies) for word in words}
        weakest, *others = sorted(words, key=lambda word: contests[word].margin)
        contest, loudness = contests[weakest], scanner.loudness
        peak_db = loudness.peak_db(spot.start, spot.end)
        clues = [
            _squashed(spot.score),
            spot.score / spot.phones,
            _squashed(contest.own),
            _squashed(contest.margin),
            _squashed(contest.own - contest.scores.max()),
            _squashed(contest.own - np.log(frames[weakest].chances.max(1)).sum()),
            _squashed(contest.scores.max()),
            _squashed(contests[others[0]].margin) if others else 0.0,
            float(bool(others)),
            np.log(len(weakest.sound)),
            np.log(spot.phones),
            np.log((weakest.end - weakest.start + 0.02) / len(weakest.sound)),
            np.clip(frames[weakest].phones.sum() - len(weakest.sound), -4, 6),
            min(peak_db - loudness.floor_db, 30),
            max(peak_db - loudness.peak_db(spot.start - 3, spot.end), -20),
            min(around.between(spot.start - 0.2, spot.start).phones.sum(), 3),
            min(around.between(spot.end, spot.end + 0.2).phones.sum(), 3),
        ]
        return [float(clue) for clue in clues], weakest, contest

    def second_clues(self, word: Word, contest: Contest, scanner: Scanner) -> list[float]:
        """The decoder has heard far more real voices than the head. One step of it scores every word's first token."""
        encoded = scanner.timeline.encoded(round(word.start - 0.25, 1), round(word.end + 0.2, 1))
        chances = self._whisper.first_tokens(np.concatenate([encoded, self._silence]))
        own = self._opening(chances, contest.spellings)
        rivals = np.array([self._opening(chances, [rival]) for rival in contest.rivals])
        both = [
            contest.own + weight * own - np.logaddexp.reduce(contest.scores + contest.priors + weight * rivals)
            for weight in (0.6, 1.5)
        ]
        pieces = len(self._whisper.tokens(" " + word.text.capitalize()))
        clues = [_squashed(own), _squashed(own - rivals.max()), chances.max(), *map(_squashed, both), min(pieces, 3)]
        return [float(clue) for clue in clues]

    def _opening(self, chances: Matrix, spellings: Sequence[str]) -> float:
        tokens = {self._whisper.tokens(" " + case)[0] for word in spellings for case in (word, word.capitalize())}
        return float(np.logaddexp.reduce(chances[list(tokens)]))

    @cached_property
    def _silence(self) -> Matrix:
        """The decoder expects silence after the speech. Encoding it once does as well as padding every look."""
        hiss = np.random.default_rng(0).standard_normal(RATE, np.float32)
        return self._whisper.encode(hiss, pad_to_seconds=4)[100::2]


def _frames_of(word: Word, spot: Spot, around: Stretch) -> Stretch:
    """From the end of the word before to the start of the word after."""
    place = spot.words.index(word)
    if place:
        start = spot.words[place - 1].end + 0.01
    else:
        before = around.between(word.start - REACH_BEFORE_SECONDS, word.start - 0.01)
        ends = before.times[before.chances[:, WORD_END] > 0.3]
        start = ends[-1] + 0.01 if len(ends) else word.start - REACH_BEFORE_SECONDS
    ended = around.between(word.end - 0.02, word.end + 0.02).chances[:, WORD_END].sum() > 0.3
    last = place == len(spot.words) - 1
    return around.between(start, word.end + (REACH_AFTER_SECONDS if last and not ended else 0))


def _squashed(log_chance: float) -> float:
    """Keeps far-off values from swamping the calibration."""
    return float(np.arcsinh(log_chance / 3))
