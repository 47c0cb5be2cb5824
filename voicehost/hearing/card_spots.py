"""Where a card or the whole phrase lies in the sound."""

import itertools
from collections.abc import Sequence
from functools import lru_cache

from voicehost.hearing.spotter import ONSET_SECONDS, Spot, Spotter, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance, sounding, split
from voicehost.judge.words import spoken_words
from voicehost.messages import Target

# Another wording must sound this much better than the card's own, since in a din a shorter one always sounds better.
OWN_FORM_LEAD = 3.0
LINKS = ("", "is ", "who is ", "who's ", "that's ", "um ")


def best_form(card: Target, stretch: Stretch, ending_after: float) -> Spot | None:
    spots = list(itertools.islice(spotter_for((card.text, *card.forms)).find(stretch, ending_after), 3))
    return max(spots, key=lambda spot: spot.score + OWN_FORM_LEAD * (spot.phrase == card.text), default=None)


def whole_spot(cards: Sequence[Target], stretch: Stretch, ending_after: float) -> Spot | None:
    """Each card in its own words or in the form that it was best heard in, since all forms together are too many."""
    found = [best_form(card, stretch, 0) for card in cards]
    if sum(spot is not None for spot in found) < len(cards) - 1:
        return None
    *firsts, last = ({card.text, spot.phrase if spot else card.text} for card, spot in zip(cards, found, strict=True))
    endings = {link + form for link in (LINKS if firsts else LINKS[:1]) for form in last}
    phrases = sorted(" ".join(forms) for forms in itertools.product(*firsts, endings))
    return Spotter(phrases).best(stretch, ending_after)


def in_a_row(cards: Sequence[Target], stretch: Stretch, ending_after: float, pause_seconds: float) -> Utterance | None:
    """Where a trace of each card follows the one before, however faint, with no longer pause."""
    spots: list[Spot] = []
    before = stretch
    for card in reversed(cards):
        if not (spot := best_form(card, before, ending_after)):
            return None
        spots.append(spot)
        before, ending_after = stretch.between(0, spot.start + 2 * ONSET_SECONDS), spot.start - pause_seconds
    said = Utterance(spots[-1].start, spots[0].end)
    # A word that must end late is drawn out over a pause, so the spots themselves do not show one.
    runs = split(sounding(stretch.between(said.start, said.end)), pause_seconds)
    return said if len(runs) <= 1 else None


@lru_cache(maxsize=64)
def allies(*cards: Target) -> frozenset[str]:
    return frozenset(word for card in cards for form in (card.text, *card.forms) for word in spoken_words(form))
