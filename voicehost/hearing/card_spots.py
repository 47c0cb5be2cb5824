"""Where a card lies in the sound, and how likely it is there."""

import itertools
from functools import lru_cache

from voicehost.hearing.belief import Belief
from voicehost.hearing.evidence import Bar, Weigh
from voicehost.hearing.spotter import Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.judge.words import spoken_words
from voicehost.messages import Target

# Another wording must sound this much better than the card's own, since in a din a shorter one always sounds better.
OWN_FORM_LEAD = 3.0


def best_form(card: Target, stretch: Stretch, ending_after: float) -> Spot | None:
    spots = list(itertools.islice(spotter_for((card.text, *card.forms)).find(stretch, ending_after), 3))
    return max(spots, key=lambda spot: spot.score + OWN_FORM_LEAD * (spot.phrase == card.text), default=None)


def card_odds(card: Target, spot: Spot, weigh: Weigh, needed: float = 0.0) -> float:
    """For one card of a phrase, the log-odds beyond those `needed`."""
    return weigh(spot, Bar(Belief.HOPEFUL, needed, allies(card)))


@lru_cache(maxsize=64)
def allies(*cards: Target) -> frozenset[str]:
    return frozenset(word for card in cards for form in (card.text, *card.forms) for word in spoken_words(form))
