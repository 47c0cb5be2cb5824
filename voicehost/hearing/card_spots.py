"""Where a card lies in the sound."""

import itertools
from functools import lru_cache

from voicehost.hearing.spotter import Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.judge.words import spoken_words
from voicehost.messages import Target

# Another wording must sound this much better than the card's own, since in a din a shorter one always sounds better.
OWN_FORM_LEAD = 3.0


def best_form(card: Target, stretch: Stretch, ending_after: float) -> Spot | None:
    spots = list(itertools.islice(spotter_for((card.text, *card.forms)).find(stretch, ending_after), 3))
    return max(spots, key=lambda spot: spot.score + OWN_FORM_LEAD * (spot.phrase == card.text), default=None)


@lru_cache(maxsize=64)
def allies(*cards: Target) -> frozenset[str]:
    return frozenset(word for card in cards for form in (card.text, *card.forms) for word in spoken_words(form))
