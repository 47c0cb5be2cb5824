"""Where the cards follow one another as one phrase, however faintly, and how it was worded."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voicehost.hearing.card_spots import best_form
from voicehost.hearing.links import link_in
from voicehost.hearing.reader import Reader
from voicehost.hearing.spotter import ONSET_SECONDS, Spot, Spotter
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance
from voicehost.messages import Target

# From the end of one card to the start of the next: at most, and when nothing comes between them.
LONGEST_GAP_SECONDS, CLOSE_SECONDS = 2.0, 0.6
# Log-probabilities, for choosing among rows. Each phone between two cards counts against one, and so does a new order.
PRICE_A_STRAY_PHONE, PRICE_A_LINKING_PHONE, REORDERING_PRICE = 1.5, 0.5, 4.0


@dataclass(frozen=True)
class Trace:
    card: Target
    spot: Spot
    link: str = ""
    """The words that lead from it to the next card."""
    phones_after: float = 0.0
    """Up to the next card."""

    @property
    def merit(self) -> float:
        return self.spot.score - self.phones_after * (PRICE_A_LINKING_PHONE if self.link else PRICE_A_STRAY_PHONE)


@dataclass(frozen=True)
class Row:
    traces: tuple[Trace, ...]
    """Of every card, in the order said."""

    @property
    def said(self) -> Utterance:
        return Utterance(self.traces[0].spot.start, self.traces[-1].spot.end)

    def read_by(self, reader: Reader) -> list[float] | None:
        """Whisper's log-probability for each card. Its own words are tried too, as the phones lose endings."""
        links = [trace.link.removeprefix("um").strip() for trace in self.traces]  # Whisper writes no "um".
        heard, own = [trace.spot.phrase for trace in self.traces], [trace.card.text for trace in self.traces]
        wordings = {tuple(itertools.chain(*zip(forms, links, strict=True))) for forms in (heard, own)}
        readings = reader.proofread(self.said, [*wordings])
        return readings and readings[::2]


def likeliest_row(cards: Sequence[Target], any_order: bool, stretch: Stretch, ending_after: float) -> Row | None:
    """Found from the last card backwards."""

    def ending_in(left: Sequence[Target], following: Spot | None) -> Iterator[tuple[Trace, ...]]:
        if not left:
            yield ()
            return
        for place in range(len(left)) if any_order else (len(left) - 1,):
            card, others = left[place], (*left[:place], *left[place + 1 :])
            for trace in _before(following, card, stretch) if following else _last(card, stretch, ending_after):
                yield from ((*traces, trace) for traces in ending_in(others, trace.spot))

    def merit(row: Row) -> float:
        is_reordered = [trace.card for trace in row.traces] != [*cards]
        return sum(trace.merit for trace in row.traces) - REORDERING_PRICE * is_reordered

    return max(map(Row, ending_in(cards, None)), key=merit, default=None)


def _last(card: Target, stretch: Stretch, ending_after: float) -> Iterator[Trace]:
    if spot := best_form(card, stretch, ending_after):
        yield Trace(card, spot)


def _before(following: Spot, card: Target, stretch: Stretch) -> Iterator[Trace]:
    before = stretch.between(0, following.start + 2 * ONSET_SECONDS)
    spots = [best_form(card, before, following.start - LONGEST_GAP_SECONDS)]
    if spots[0] and spots[0].end < following.start - CLOSE_SECONDS:  # That may be an earlier, plainer shout.
        spots.append(best_form(card, before, following.start - CLOSE_SECONDS))
    for spot in filter(None, spots):
        gap = stretch.between(spot.end + 0.01, following.words[0].start - 0.01)
        if (link := link_in(gap)) is not None:
            yield Trace(card, spot, link, float(gap.phones.sum()))


def whole_spot(cards: Sequence[Target], row: Row | None, stretch: Stretch, ending_after: float) -> Spot | None:
    """Each card in its own words or in the form that it was best heard in, since all forms together are too many."""
    if row:
        choices = [
            {f"{form} {link}".strip() for form in (trace.card.text, trace.spot.phrase) for link in ("", trace.link)}
            for trace in row.traces
        ]
    else:
        found = [best_form(card, stretch, 0) for card in cards]
        if found.count(None) > 1:
            return None
        choices = [{card.text, spot.phrase if spot else card.text} for card, spot in zip(cards, found, strict=True)]
    return Spotter(sorted(map(" ".join, itertools.product(*choices)))).best(stretch, ending_after)
