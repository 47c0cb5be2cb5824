"""Picks the cards, and the whole phrase, out of whatever is being shouted."""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import LCSseq

from voicehost.hearing.belief import Belief
from voicehost.hearing.evidence import Bar, Weigh
from voicehost.hearing.pronounce import ways_to_say
from voicehost.hearing.rivals import longer_words
from voicehost.hearing.spotter import Spot, Spotter, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.judge.words import spoken_words
from voicehost.messages import Certainty, Heard, Target

# The log-odds that a card needs. This trades catches against false credits: see scripts/hearing/plot_tradeoff.py.
CREDIT = -0.5
# By how much each certainty clears that bar.
CLEARANCES = {Certainty.SURE: 2.0, Certainty.LIKELY: 0.0, Certainty.NEARLY: -0.8, Certainty.FAINT: -4.5}
# A card that was nearly heard a moment ago is likelier now, though a wrong guess can be repeated too.
REPEAT_BONUS, REPEAT_SECONDS = 0.8, 8.0
# Another form is said less often than the card's own, and the more phones it loses, the easier it is to imagine.
OTHER_FORM_PRICE, PRICE_A_PHONE_DROPPED, MOST_FORM_PRICE = 0.3, 0.7, 1.7
# A sound that has scored one card is seldom another too, unless that is plain: "dog" in "walking a dog".
SAME_SOUND_PRICE = 2.0
# The whole phrase is likelier with each card that is in, and once all are in nobody would say it wrongly.
WHOLE, WHOLE_BONUS_A_CARD, WHOLE_WHEN_ALL_ARE_IN = -1.3, 0.3, -3.0
# A longer pause makes separate shouts of a phrase.
LONGEST_PAUSE_SECONDS = 0.6
# Another wording must sound this much better than the card's own to be preferred.
OWN_FORM_LEAD = 1.5
# "Hot dog" spoils "dog" unless its extra sounds cost more than this each.
DECOY_ALLOWANCE_A_PHONE = 1.5
LINKS = ("", "is ", "who is ", "who's ", "that's ")


class Shouts:
    def __init__(self, weigh: Weigh) -> None:
        self._weigh = weigh
        self._reported: dict[str, Heard] = {}

    def cards(self, cards: Sequence[Target], stretch: Stretch, changed_from: float) -> Iterator[Heard]:
        weighed = sorted(self._weighed(cards, stretch, changed_from), key=lambda each: -each[2])
        heard: list[Heard] = []
        for text, spot, clearance in weighed:
            taken = any(other.text != text and spot.overlaps(other.start, other.end) for other in self._scored())
            heard += self._report(text, spot, clearance - SAME_SOUND_PRICE * taken)
        yield from sorted(heard, key=lambda each: each.end)

    def _weighed(
        self, cards: Sequence[Target], stretch: Stretch, changed_from: float
    ) -> Iterator[tuple[str, Spot, float]]:
        for card in cards:
            if card.credited:
                continue
            last = self._reported.get(card.text)
            scored = last is not None and last.certainty >= Certainty.LIKELY
            spot = best_form(card, stretch, max(changed_from, last.end + 0.25) if last and scored else changed_from)
            if spot is None or spot.longest_pause > 2 * LONGEST_PAUSE_SECONDS or _is_decoy(card, spot, stretch):
                continue
            repeated = last and last.certainty == Certainty.NEARLY and 0 < spot.start - last.end < REPEAT_SECONDS
            needed = CREDIT + _form_price(card, spot) - REPEAT_BONUS * bool(repeated)
            yield card.text, spot, self._weigh(spot, Bar(Belief.HOPEFUL, needed, allies(card)))

    def whole(self, cards: Sequence[Target], stretch: Stretch, changed_from: float) -> Iterator[Heard]:
        text = whole_text(cards)
        last = self._reported.get(text)
        spot = whole_spot(cards, stretch, max(changed_from, last.end + 0.25) if last else changed_from)
        if spot is not None and spot.longest_pause <= LONGEST_PAUSE_SECONDS:
            credited = sum(card.credited for card in cards)
            needed = WHOLE_WHEN_ALL_ARE_IN if credited == len(cards) else WHOLE - WHOLE_BONUS_A_CARD * credited
            if (clearance := self._weigh(spot, Bar(Belief.WARY, needed, allies(*cards)))) >= 0:
                yield from self._report(text, spot, clearance)

    def scored_during(self, start: float, end: float) -> bool:
        return any(heard.start < end and start < heard.end for heard in self._scored())

    def _scored(self) -> Iterator[Heard]:
        return (heard for heard in self._reported.values() if heard.certainty >= Certainty.LIKELY)

    def forget_before(self, time: float) -> None:
        self._reported = {text: heard for text, heard in self._reported.items() if heard.end > time - REPEAT_SECONDS}

    def _report(self, text: str, spot: Spot, clearance: float) -> Iterator[Heard]:
        certainty = next((certainty for certainty, least in CLEARANCES.items() if clearance >= least), None)
        last = self._reported.get(text)
        if certainty is None or (last and spot.overlaps(last.start, last.end) and certainty <= last.certainty):
            return
        heard = Heard(text, spot.start, spot.end, certainty)
        if certainty > Certainty.FAINT or last is None or last.certainty != Certainty.NEARLY:
            self._reported[text] = heard
        yield heard


def best_form(card: Target, stretch: Stretch, ending_after: float) -> Spot | None:
    spots = list(itertools.islice(spotter_for((card.text, *card.forms)).find(stretch, ending_after), 3))
    return max(spots, key=lambda spot: spot.score + OWN_FORM_LEAD * (spot.phrase == card.text), default=None)


def whole_text(cards: Sequence[Target]) -> str:
    return " ".join(card.text for card in cards)


def whole_spot(cards: Sequence[Target], stretch: Stretch, ending_after: float) -> Spot | None:
    """Each card in its own words or in the form that it was best heard in, since all forms together are too many."""
    found = [best_form(card, stretch, 0) for card in cards]
    if sum(spot is not None for spot in found) < len(cards) - 1:
        return None
    *firsts, last = ({card.text, spot.phrase if spot else card.text} for card, spot in zip(cards, found, strict=True))
    endings = {link + form for link in (LINKS if firsts else LINKS[:1]) for form in last}
    phrases = sorted(" ".join(forms) for forms in itertools.product(*firsts, endings))
    return Spotter(phrases).best(stretch, ending_after)


def is_part_of_another(card: Target, stretch: Stretch) -> bool:
    """Where it is best heard, it lies inside a longer word or phrase: "cat" in "caterpillar"."""
    spot = best_form(card, stretch, 0)
    return spot is not None and _is_decoy(card, spot, stretch)


def _is_decoy(card: Target, spot: Spot, stretch: Stretch) -> bool:
    longer = longer_words(spot.words[0].sound) if len(spot.words) == 1 else ()
    decoys = spotter_for((*card.decoys, *(word for word in longer if word not in allies(card))))
    return any(
        decoy.overlaps(spot.start, spot.end)
        and decoy.longest_pause < LONGEST_PAUSE_SECONDS / 2
        and decoy.score > spot.score - DECOY_ALLOWANCE_A_PHONE * max(0, decoy.phones - spot.phones)
        for decoy in itertools.islice(decoys.find(stretch.between(spot.start - 1.5, spot.end + 1.5), spot.end - 0.1), 3)
    )


@lru_cache(maxsize=64)
def allies(*cards: Target) -> frozenset[str]:
    return frozenset(word for card in cards for form in (card.text, *card.forms) for word in spoken_words(form))


def _form_price(card: Target, spot: Spot) -> float:
    if spot.phrase == card.text:
        return 0.0
    owns = [[phone for _, sound in way for phone in sound] for way in ways_to_say(card.text)]
    lost = [len(own) - LCSseq.similarity(own, spot.words[0].sound) for own in owns]
    dropped = min(lost, default=0) if len(spot.words) == 1 else 0
    return min(MOST_FORM_PRICE, OTHER_FORM_PRICE + PRICE_A_PHONE_DROPPED * dropped)
