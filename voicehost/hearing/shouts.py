"""Picks the cards, and the whole phrase, out of whatever is being shouted."""

from collections.abc import Iterable, Iterator

from rapidfuzz.distance import LCSseq

from voicehost.hearing.belief import Belief
from voicehost.hearing.calls_over_cards import was_a_call
from voicehost.hearing.card_spots import allies, best_form
from voicehost.hearing.decoys import holds_a_decoy, is_plain_decoy, reads_as_decoy
from voicehost.hearing.evidence import Bar, Veto, Weigh
from voicehost.hearing.pronounce import ways_to_say
from voicehost.hearing.reader import Reader
from voicehost.hearing.scanner import Look
from voicehost.hearing.spotter import Spot
from voicehost.hearing.whole_phrase import LONGEST_PAUSE_SECONDS, WholePhrase
from voicehost.messages import Certainty, Expectation, Heard, Target, whole_text

# The log-odds that a card needs. This trades catches against false credits: see scripts/hearing/plot_tradeoff.py.
CREDIT = -0.4
# By how much each certainty clears that bar.
CLEARANCES = {Certainty.SURE: 2.0, Certainty.LIKELY: 0.0, Certainty.NEARLY: -0.8, Certainty.FAINT: -4.5}
# A card that was nearly heard a moment ago is likelier now, though a wrong guess can be repeated too.
REPEAT_BONUS, REPEAT_SECONDS = 0.8, 8.0
# Another form is said less often than the card's own, and the more phones it loses, the easier it is to imagine.
OTHER_FORM_PRICE, PRICE_A_PHONE_DROPPED, MOST_FORM_PRICE = 0.3, 0.7, 1.7
# A sound that has scored one card is seldom another too, unless that is plain: "dog" in "walking a dog".
SAME_SOUND_PRICE = 2.0


class Shouts:
    def __init__(self, weigh: Weigh, reader: Reader) -> None:
        self._weigh, self._reader = weigh, reader
        self._reported: dict[str, Heard] = {}

    def cards(self, expectation: Expectation, look: Look) -> Iterator[Heard]:
        weighed = sorted(self._weighed(expectation, look), key=lambda each: -each[2])
        heard: list[Heard] = []
        for text, spot, clearance in weighed:
            taken = any(other.text != text and spot.overlaps(other.start, other.end) for other in self._scored())
            heard += self._report(text, spot, clearance - SAME_SOUND_PRICE * taken)
        yield from sorted(heard, key=lambda each: each.end)

    def _weighed(self, expectation: Expectation, look: Look) -> Iterator[tuple[str, Spot, float]]:
        stretch, news_from = look.settled, look.news_from
        for card in expectation.cards:
            if card.credited:
                continue
            last = self._reported.get(card.text)
            scored = last is not None and last.certainty >= Certainty.LIKELY
            spot = best_form(card, stretch, max(news_from, last.end + 0.25) if last and scored else news_from)
            if spot is None or spot.longest_pause > 2 * LONGEST_PAUSE_SECONDS or is_plain_decoy(card, spot, stretch):
                continue
            repeated = last and last.certainty == Certainty.NEARLY and 0 < spot.start - last.end < REPEAT_SECONDS
            needed = CREDIT + _form_price(card, spot) - REPEAT_BONUS * bool(repeated)
            bar = Bar(Belief.HOPEFUL, needed, allies(card), Veto.MAY_BE_OVERRULED, amid_talk=Belief.AMID_TALK)
            clearance = self._weigh(spot, bar)
            would_prompt, would_score = (clearance >= CLEARANCES[c] for c in (Certainty.NEARLY, Certainty.LIKELY))
            if would_prompt and was_a_call(spot, expectation, look.to_the_edge, self._weigh, self._reader):
                continue
            if not (would_score and reads_as_decoy(card, spot, look.to_the_edge, self._reader)):
                yield card.text, spot, clearance

    def whole(self, expectation: Expectation, look: Look) -> Iterator[Heard]:
        cards, text = expectation.cards, whole_text(expectation.cards)
        last, scored = self._reported.get(text), {heard.text: heard.end for heard in self._scored()}
        # In any order, a missing card is too easily found in the talk around the others.
        any_order = expectation.any_order and all(card.credited or card.text in scored for card in cards)
        phrase = WholePhrase(cards, look, max(scored.values(), default=0.0), self._weigh, self._reader)
        if not (found := phrase.ending_after(max(look.news_from, last.end + 0.25 if last else 0), any_order)):
            return
        said, clearance = found
        is_news = last is None or said.start >= (last.start + last.end) / 2
        if is_news and not holds_a_decoy(cards, look.to_the_edge, said, self._reader):
            self._reported[text] = Heard(text, said.start, said.end, _certainty(clearance) or Certainty.LIKELY)
            yield self._reported[text]

    @property
    def lately(self) -> Iterable[Heard]:
        """The latest report of each card."""
        return self._reported.values()

    def scored_during(self, start: float, end: float) -> bool:
        return any(heard.start < end and start < heard.end for heard in self._scored())

    def _scored(self) -> Iterator[Heard]:
        return (heard for heard in self._reported.values() if heard.certainty >= Certainty.LIKELY)

    def forget_before(self, time: float) -> None:
        self._reported = {text: heard for text, heard in self._reported.items() if heard.end > time - REPEAT_SECONDS}

    def _report(self, text: str, spot: Spot, clearance: float) -> Iterator[Heard]:
        certainty = _certainty(clearance)
        last = self._reported.get(text)
        if certainty is None or (last and spot.overlaps(last.start, last.end) and certainty <= last.certainty):
            return
        heard = Heard(text, spot.start, spot.end, certainty)
        if certainty > Certainty.FAINT or last is None or last.certainty != Certainty.NEARLY:
            self._reported[text] = heard
        yield heard


def _certainty(clearance: float) -> Certainty | None:
    return next((certainty for certainty, least in CLEARANCES.items() if clearance >= least), None)


def _form_price(card: Target, spot: Spot) -> float:
    if spot.phrase == card.text:
        return 0.0
    owns = [[phone for _, sound in way for phone in sound] for way in ways_to_say(card.text)]
    lost = [len(own) - LCSseq.similarity(own, spot.words[0].sound) for own in owns]
    dropped = min(lost, default=0) if len(spot.words) == 1 else 0
    return min(MOST_FORM_PRICE, OTHER_FORM_PRICE + PRICE_A_PHONE_DROPPED * dropped)
