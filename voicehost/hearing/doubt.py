"""Finds the weakest word of a spotted phrase, by a contest with its rivals, and the talk around it."""

from dataclasses import dataclass

from voicehost.hearing.rivals import Contest, Rivals
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.spotter import Spot, Word
from voicehost.hearing.symbols import WORD_END
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance, foreground, phones_outside, utterance_around

# These are swallowed in a shout, and the judge ignores them anyway.
UNSTRESSED = frozenset(
    {"a", "an", "the", "your", "my", "his", "her", "their", "some", "is", "of", "and", "to", "for", "um"}
)
# How far before and after a word a longer rival may reach: "dreaming" has to beat "screaming".
REACH_BEFORE_SECONDS, REACH_AFTER_SECONDS = 0.3, 0.14
# The belief weighs a phrase by one word. So that the others cannot carry a wrong one, a rival whose log-probability is
# this high, and this far ahead, vetoes the phrase: "baking a steak".
PLAINLY_HEARD, VETO_MARGIN = -3.5, 4.5
# A word is in talk when this many other phones join it with no longer pause. So much of the talk is then read with it.
TALK_PHONES, TALK_PAUSE_SECONDS, SENTENCE_SECONDS = 2.5, 0.4, 3.3


@dataclass(frozen=True)
class Doubt:
    """The weakest word of a phrase, which is as doubtful as that word."""

    word: Word
    start: float
    frames: Stretch
    """From `start` on, as far as its rivals may reach."""
    around: Stretch
    """From a second before the phrase."""
    contest: Contest
    next_margin: float | None
    """The margin of the second weakest word, if there is one."""
    vetoed: bool
    """Some word of the phrase was plainly heard as another."""
    talk: Utterance | None
    """The unbroken speech around the word, unless it stands alone."""
    phones_around: float
    """How many phones of that speech lie outside the phrase."""


def doubt_about(spot: Spot, allies: frozenset[str], scanner: Scanner, rivals: Rivals) -> Doubt:
    around = scanner.timeline.since(spot.start - 1)
    contested = []
    # With allies it is made of cards, and any other word only joins them.
    telling = [word for word in spot.words if word.text not in UNSTRESSED and (not allies or word.text in allies)]
    for word in telling or spot.words:
        start, end = _reach(word, spot, around)
        frames = around.between(start, end)
        contested.append((rivals.contest(word.text, frames.chances, allies), word, start, frames))
    (contest, word, start, frames), *rest = sorted(contested, key=lambda each: each[0].margin)
    others = [other for other, *_ in rest]
    voiced = foreground(scanner.timeline.since(word.start - SENTENCE_SECONDS), scanner.loudness)
    talk = utterance_around(voiced, word.start, word.end, TALK_PAUSE_SECONDS)
    return Doubt(
        word,
        start,
        frames,
        around,
        contest,
        next_margin=others[0].margin if others else None,
        vetoed=bool(others) and any(map(_is_plainly_another, [contest, *others])),
        talk=talk if phones_outside(voiced, talk, (word.start, word.end)) >= TALK_PHONES else None,
        phones_around=phones_outside(voiced, talk, (spot.start, spot.end)),
    )


def _is_plainly_another(contest: Contest) -> bool:
    best = float(contest.scores.max())
    return best > PLAINLY_HEARD and contest.own < best - VETO_MARGIN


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
