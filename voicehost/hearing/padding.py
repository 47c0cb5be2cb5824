"""The words that people put around an answer or a call: "okay, I'll take easy draw, please", or "pause, pause"."""

from functools import lru_cache

import numpy as np

from voicehost.hearing.pronounce import ways_to_say
from voicehost.hearing.spotter import Spot
from voicehost.hearing.symbols import BLANK, WORD_END
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.trie import Chances, Trie

HESITATIONS = ("um", "uh", "erm", "hmm", "okay", "right", "all right", "well", "yeah", "i think")
OPENERS = (*HESITATIONS, "yes", "yep", "go on then")
CLOSERS = ("please", "thanks", "thank you", "then", "now", "i think", "i guess", "i suppose")
# The chance of any one opening or closer, and the log-probability a phone by which it may trail the plainest hearing.
CHANCE, TRAILING_A_PHONE = 0.02, -1.0
MOST_WAYS = 8
# A call may be said so many times in one breath, in so many words. Each further way takes time at every utterance.
MOST_REPEATS, MOST_REPEATED_WORDS = 3, 6


class Side:
    """What may stand on one side of an answer. Frames are counted inwards from that side."""

    def __init__(self, phrases: tuple[str, ...], inwards: int) -> None:
        ways = [(phrase, way) for phrase in phrases for way in ways_to_say(phrase)[:MOST_WAYS]]
        sounds = [tuple(phone for _, sound in way for phone in sound)[::inwards] for _, way in ways]
        self._phrases, self._inwards = [phrase for phrase, _ in ways], inwards
        self._trie = Trie([sound] for sound in sounds)
        self._least = np.exp(TRAILING_A_PHONE * np.array([len(sound) for sound in sounds]))

    def chances(self, stretch: Stretch) -> Chances:
        """For each number of frames, from none to all, that they hold just this."""
        return np.asarray(CHANCE * self._trie.fillings(stretch.chances[:: self._inwards]).max(1))

    def words_in(self, stretch: Stretch) -> str:
        """Empty unless they explain all of it, and better than silence does."""
        frames = stretch.chances
        chances, silence = self._trie.filling(frames[:: self._inwards]), (frames[:, BLANK] + frames[:, WORD_END]).prod()
        chances *= chances > np.maximum(self._least * frames.max(1, initial=0).prod(), silence)
        return self._phrases[chances.argmax()] if chances.any() else ""


class Sides:
    def __init__(self, answers: tuple[str, ...], lead_ins: tuple[str, ...]) -> None:
        self._openings = openings(answers, lead_ins)
        self._opening, self._closing = Side(tuple(self._openings), inwards=1), Side(CLOSERS, inwards=-1)

    def chances(self, stretch: Stretch) -> tuple[Chances, Chances]:
        return self._opening.chances(stretch), self._closing.chances(stretch)

    def around(self, spot: Spot, stretch: Stretch) -> tuple[str, str]:
        before = self._opening.words_in(stretch.between(0, spot.words[0].start - 0.01))
        after = self._closing.words_in(stretch.between(spot.end + 0.01, np.inf))
        return before if self._openings.get(before) in (None, spot.phrase) else "", after


sides_of = lru_cache(maxsize=8)(Sides)


def openings(answers: tuple[str, ...], lead_ins: tuple[str, ...]) -> dict[str, str | None]:
    """All that may come before an answer, and the only one that it may come before, if any."""
    # "No, no" is one answer, but "two, two" may be an answer of its own.
    repeated = [word for word in answers if " " not in word and f"{word} {word}" not in answers]
    repeats: dict[str, str | None] = {way: word for word in repeated for way in (word, f"{word} {word}")}
    return repeats | dict.fromkeys(hesitant((*OPENERS, *lead_ins)))


def hesitant(phrases: tuple[str, ...]) -> tuple[str, ...]:
    """Each by itself, and after each hesitation."""
    return (*phrases, *(f"{first} {rest}" for first in HESITATIONS for rest in phrases))


@lru_cache(maxsize=64)
def padded_calls(calls: tuple[str, ...]) -> dict[str, str]:
    """Longer ways to make each call, and the call that each stands for. Few, since a false call changes the score."""
    ways = {way: call for call in calls for way in (f"{call} please", f"okay {call}")}
    ways |= {" ".join([call] * times): call for call in calls for times in _repeats(call)}
    ways |= {f"{call.split()[0]} {call}": call for call in calls}  # "No, no point."
    return {way: call for way, call in ways.items() if way not in calls}


def _repeats(call: str) -> range:
    return range(2, min(MOST_REPEATS, MOST_REPEATED_WORDS // len(call.split())) + 1)
