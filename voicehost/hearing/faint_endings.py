"""A last syllable can be lost in the din ("BACKward"), so that a look comes too soon and hears only the first."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from voicehost.hearing.pronounce import Sound, ways_to_say
from voicehost.hearing.symbols import VOWEL_NUMBERS
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.trie import Trie
from voicehost.messages import Target

# A look that goes on this long after a word has heard all of it.
TAIL_SECONDS = 0.5
# The log-probability that a beginning needs. A mistake costs only one more look.
LEAST_SCORE = -7.0


def may_be_unfinished(cards: Iterable[Target], stretch: Stretch, now: float) -> bool:
    """Whether what was heard up to `now` ends with one of the cards, less its last syllable."""
    is_late = stretch.times > now - TAIL_SECONDS
    if stretch.phones[is_late].sum() < 0.5:
        return False
    endings = _beginnings(tuple(card.text for card in cards)).endings(stretch.chances)
    return bool(endings[is_late].sum(0).max(initial=0) > np.exp(LEAST_SCORE))


@lru_cache(maxsize=16)
def _beginnings(texts: tuple[str, ...]) -> Trie:
    ways = ([sound for _, sound in way] for text in texts for way in ways_to_say(text))
    return Trie(beginning for sounds in ways for beginning in _short_of_a_syllable(sounds))


def _short_of_a_syllable(sounds: list[Sound]) -> list[list[Sound]]:
    """Each beginning that holds every vowel but the last."""
    cuts = [[*sounds[:word], sound[: last + 1]] for word, sound in enumerate(sounds) for last in range(len(sound))]
    vowels = [number for number, cut in enumerate(cuts) if cut[-1][-1] in VOWEL_NUMBERS]
    return cuts[vowels[-2] : vowels[-1]] if len(vowels) > 1 else []
