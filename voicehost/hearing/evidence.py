"""Weighs a spotted phrase: against rival words, against the room, and by a second opinion when in doubt."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from voicehost.hearing.belief import Belief
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.phone_model import FRAME_SECONDS
from voicehost.hearing.pronounce import word_sounds
from voicehost.hearing.rivals import Contest, Rivals
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.spotter import Spot, Word
from voicehost.hearing.symbols import INDEX, PHONES, VOWELS, WORD_END
from voicehost.hearing.timeline import Stretch, Timeline
from voicehost.hearing.trie import Trie
from voicehost.hearing.utterances import Utterance, foreground, phones_outside, utterance_around

# These are swallowed in a shout, and the judge ignores them anyway.
UNSTRESSED = frozenset({"a", "an", "the", "your", "my", "his", "her", "their", "some", "is", "of", "and", "to", "for"})
# How far before and after a word a longer rival may reach: "dreaming" has to beat "screaming".
REACH_BEFORE_SECONDS, REACH_AFTER_SECONDS = 0.3, 0.14
# The belief weighs a phrase by one word. So that the others cannot carry a wrong one, a rival whose log-probability is
# this high, and this far ahead, vetoes the phrase: "baking a steak".
PLAINLY_HEARD, VETO_MARGIN = -3.5, 4.5
# Seconds from a word's first phone: where it may have cut into another voice, and where another may have cut into it.
CLASH_SPANS = ((-0.1, 0.1), (0.15, 0.45))
# A word is in talk when this many other phones join it with no longer pause. So much of the talk is then read with it.
TALK_PHONES, TALK_PAUSE_SECONDS, SENTENCE_SECONDS = 2.5, 0.4, 3.3
# With more phones than this around a card, somebody is describing. Two guesses, or a short sentence, have fewer.
LONG_TALK_PHONES = 20
# Log-odds from the bar beyond which a second opinion would seldom change the answer, so its time is saved.
HOPELESS, BEYOND_DOUBT = -3.2, 3.5
# The phones find words in music. One that barely rises from the background, and whose log-probability by Whisper is
# this low, falls short of any bar, by too much for a "say that again?".
FAINT_RISE_DB, UNHEARD, IMAGINED = 12.0, -9.0, -2.0
VOWELS_AND_CONSONANTS = [{INDEX[phone] for phone in kind} for kind in (VOWELS, set(PHONES) - VOWELS)]


@dataclass(frozen=True)
class Bar:
    """What a phrase must clear."""

    belief: Belief
    odds: float
    allies: frozenset[str] = frozenset()
    """Words that would be right too."""
    open_question: bool = True
    """Any word might be said. At a closed question, a word heard as one that is no answer was only misheard."""
    amid_talk: Belief | None = None
    """The belief to use instead in a long run of talk."""


Weigh = Callable[[Spot, Bar], float]
"""By how many log-odds a spot clears the bar; negative when it does not."""


@dataclass(frozen=True)
class Doubt:
    """The weakest word of a phrase, which is as doubtful as that word."""

    word: Word
    start: float
    end: float
    contest: Contest
    vetoed: bool = False
    """Some word of the phrase was plainly heard as another."""
    talk: Utterance | None = None
    """The unbroken speech around the word, unless it stands alone."""
    phones_around: float = 0.0
    """How many phones of that speech lie outside the phrase."""


class Scales:
    def __init__(self, second_opinion: SecondOpinion) -> None:
        self._second_opinion, self._rivals = second_opinion, Rivals()

    def clearance(self, spot: Spot, bar: Bar, scanner: Scanner, second_opinion: bool) -> float:
        clues, doubt = self.first_clues(spot, bar.allies, scanner)
        belief = bar.amid_talk if bar.amid_talk and doubt.phones_around > LONG_TALK_PHONES else bar.belief
        clearance = belief.odds(clues, "first") - bar.odds
        if doubt.vetoed and bar.open_question:
            return min(clearance, -0.5)
        if second_opinion and HOPELESS < clearance < BEYOND_DOUBT:
            more = self.second_clues(doubt, scanner.loudness)
            clearance = belief.odds(clues + more, "second") - bar.odds
            if _is_imagined(spot, more[0], scanner.loudness):
                return min(clearance, IMAGINED)
        return clearance

    def first_clues(self, spot: Spot, allies: frozenset[str], scanner: Scanner) -> tuple[list[float], Doubt]:
        around, loudness = scanner.timeline.since(spot.start - 1), scanner.loudness
        doubts = []
        for word in [word for word in spot.words if word.text not in UNSTRESSED] or spot.words:
            start, end = _reach(word, spot, around)
            contest = self._rivals.contest(word.text, around.between(start, end).chances, allies)
            doubts.append(Doubt(word, start, end, contest))
        doubt, *others = sorted(doubts, key=lambda doubt: doubt.contest.margin)
        word, frames = doubt.word, around.between(doubt.start, doubt.end)
        peak_db = loudness.peak_db(spot.start, spot.end)
        voiced = foreground(scanner.timeline.since(word.start - SENTENCE_SECONDS), loudness)
        talk = utterance_around(voiced, word.start, word.end, TALK_PAUSE_SECONDS)
        in_talk = phones_outside(voiced, talk, (word.start, word.end)) >= TALK_PHONES
        phones_around = phones_outside(voiced, talk, (spot.start, spot.end))
        clues = [
            _squashed(spot.score),
            spot.score / spot.phones,
            *_standing(doubt.contest, frames),
            _squashed(others[0].contest.margin) if others else 0.0,
            float(bool(others)),
            np.log(len(word.sound)),
            np.log(spot.phones),
            np.log((word.end - word.start + 0.02) / len(word.sound)),
            np.clip(frames.phones.sum() - len(word.sound), -4, 6),
            min(peak_db - loudness.floor_db, 30),
            max(peak_db - loudness.peak_db(spot.start - 3, spot.end), -20),
            min(around.between(spot.start - 0.2, spot.start).phones.sum(), 3),
            min(around.between(spot.end, spot.end + 0.2).phones.sum(), 3),
            np.log1p(around.between(spot.start - 1, spot.start).phones.sum()),
            np.log1p(phones_around),
            *_interruption(word, frames, scanner.timeline),
            *_phone_by_phone(word, frames),
        ]
        vetoed = bool(others) and any(_is_plainly_another(each.contest) for each in doubts)
        doubt = replace(doubt, vetoed=vetoed, talk=talk if in_talk else None, phones_around=phones_around)
        return [float(clue) for clue in clues], doubt

    def second_clues(self, doubt: Doubt, loudness: Loudness) -> list[float]:
        word, talk = doubt.word, doubt.talk
        start = max(doubt.start, word.start - REACH_BEFORE_SECONDS) - 0.08
        alone = self._second_opinion.on_word(loudness.audio(round(start, 1), round(word.end + 0.2, 1)), doubt.contest)
        in_talk = [0.0, 0.0]
        if talk:
            start = max(talk.start - 0.3, min(talk.end - SENTENCE_SECONDS, word.start - 0.5))
            audio = loudness.audio(round(start, 1), round(min(talk.end, start + SENTENCE_SECONDS) + 0.2, 1))
            in_talk = self._second_opinion.on_sentence(audio, doubt.contest.spellings + doubt.contest.kin)
        return [*map(_squashed, alone + in_talk), float(bool(talk))]


def _is_plainly_another(contest: Contest) -> bool:
    best = float(contest.scores.max())
    return best > PLAINLY_HEARD and contest.own < best - VETO_MARGIN


def _is_imagined(spot: Spot, whispers_score: float, loudness: Loudness) -> bool:
    return loudness.rise_db(spot.start, spot.end) < FAINT_RISE_DB and whispers_score < _squashed(UNHEARD)


def _standing(contest: Contest, frames: Stretch) -> list[float]:
    best_rival, best_path = contest.scores.max(), np.log(frames.chances.max(1, initial=1e-9)).sum()
    figures = (contest.own, contest.margin, contest.own - best_rival, contest.own - best_path, best_rival)
    return [_squashed(figure) for figure in figures]


def _phone_by_phone(word: Word, frames: Stretch) -> list[float]:
    """One phone plainly wrong is a near miss, where all of them faint is only a din. The word's score mixes the two."""
    peaks = frames.chances.max(0, initial=0)
    logs, own = np.log(peaks + 1e-3), list(word.sound)
    clues = [logs[own].min(), logs[own[0]], logs[own[-1]], np.log1p((peaks[own] > 0.3).sum())]
    for phones in VOWELS_AND_CONSONANTS:
        wanted, foreign = sorted(phones & set(own)), peaks[sorted(phones - set(own))]
        clues += [logs[wanted].mean() if wanted else 0.0, np.square(foreign).sum(), foreign.max(initial=0)]
    return clues


def _interruption(word: Word, frames: Stretch, timeline: Timeline) -> list[float]:
    """When somebody shouts over the end of a word, its beginning has to speak for it."""
    beginning = _squashed(np.log(_beginnings(word.text).opening(frames.chances).max() + 1e-60))
    before, after = (
        float(timeline.clashes(word.start + start, word.start + end).sum()) * FRAME_SECONDS / (end - start)
        for start, end in CLASH_SPANS
    )
    return [before, after, beginning, after * (beginning + 1), after * np.log(len(word.sound) / 3)]


@lru_cache(maxsize=256)
def _beginnings(word: str) -> Trie:
    return Trie([sound[: max(2, (len(sound) + 1) // 2)]] for sound in word_sounds(word))


def _reach(word: Word, spot: Spot, around: Stretch) -> tuple[float, float]:
    """From the end of the word before to this word's own end."""
    place = spot.words.index(word)
    if place:
        start = spot.words[place - 1].end + 0.01
    else:
        before = around.between(word.start - REACH_BEFORE_SECONDS, word.start - 0.01)
        ends = before.times[before.chances[:, WORD_END] > 0.3]
        start = float(ends[-1]) + 0.01 if len(ends) else word.start - REACH_BEFORE_SECONDS
    ended = around.between(word.end - 0.02, word.end + 0.02).chances[:, WORD_END].sum() > 0.3
    return start, word.end + (REACH_AFTER_SECONDS if word is spot.words[-1] and not ended else 0)


def _squashed(log_chance: float) -> float:
    """Keeps far-off values from swamping the calibration."""
    return float(np.arcsinh(max(log_chance, -60) / 3))
