"""Where a card or the whole phrase lies in the sound, and whether it is only a part of something longer."""

import itertools
from collections.abc import Sequence
from functools import lru_cache

from voicehost.hearing.rivals import longer_words
from voicehost.hearing.spotter import ONSET_SECONDS, Spot, Spotter, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance, sounding, split
from voicehost.judge.words import spoken_words
from voicehost.messages import Target

# Another wording must sound this much better than the card's own, since in a din a shorter one always sounds better.
OWN_FORM_LEAD = 3.0
# "Hot dog" spoils "dog" unless its extra sounds cost more than this each, or it has a pause this long.
DECOY_ALLOWANCE_A_PHONE, DECOY_PAUSE_SECONDS = 1.5, 0.3
LINKS = ("", "is ", "who is ", "who's ", "that's ")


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


def is_decoy(card: Target, spot: Spot, stretch: Stretch, neighbours: Sequence[Spot] = ()) -> bool:
    """It lies inside a longer word or phrase, "cat" in "caterpillar", whose rest is no neighbour: "cat fishing"."""
    longer = longer_words(spot.words[0].sound) if len(spot.words) == 1 else ()
    decoys = spotter_for((*card.decoys, *(word for word in longer if word not in allies(card))))
    return any(
        decoy.overlaps(spot.start, spot.end)
        and decoy.longest_pause < DECOY_PAUSE_SECONDS
        and decoy.score > spot.score - DECOY_ALLOWANCE_A_PHONE * max(0, decoy.phones - spot.phones)
        and not any(min(decoy.end, each.end) - max(decoy.start, each.start) > 2 * ONSET_SECONDS for each in neighbours)
        for decoy in itertools.islice(decoys.find(stretch.between(spot.start - 1.5, spot.end + 1.5), spot.end - 0.1), 3)
    )


def holds_a_decoy(cards: Sequence[Target], stretch: Stretch, start: float, end: float) -> bool:
    """Whether one of the cards said between these times was a decoy, which spoils the whole phrase."""
    said = stretch.between(start - 2 * ONSET_SECONDS, end + ONSET_SECONDS)
    found = [(card, spot) for card in cards if (spot := best_form(card, said, 0))]
    return any(is_decoy(card, spot, stretch, [each for _, each in found if each is not spot]) for card, spot in found)


@lru_cache(maxsize=64)
def allies(*cards: Target) -> frozenset[str]:
    return frozenset(word for card in cards for form in (card.text, *card.forms) for word in spoken_words(form))
