"""What a stretch of a team's talk holds: the marker of its one guess, the right guess, or something else."""

from functools import cache

from voicehost.hearing import one_guess
from voicehost.hearing.card_spots import best_form, card_odds
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.padding import HESITATIONS, Side, hesitant
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import marker_bar
from voicehost.hearing.rows import Row, likeliest_row
from voicehost.hearing.said_alone import STRAY_IN_AN_ANSWER
from voicehost.hearing.spotter import FAINTEST_PER_PHONE, Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance, phones_outside
from voicehost.messages import UNRECOGNISED, Expectation, whole_text

MARGIN_SECONDS = 0.3
# A guess seldom takes longer.
GUESS_SECONDS = 4.0
# The marker and a short sentence. More is a guess, whose verdict should not wait for a transcript.
MOST_TRANSCRIBED_PHONES = 40
# Words that are no guess, beside the marker or alone.
NO_GUESS = (
    *("our", "my", "the", "that's our", "this is our", "here's our", "is that our"),
    *("is", "is a", "it's", "it's a", "we think", "we think it's", "we think it's a"),
    *HESITATIONS,
)


class GuessSounds:
    def __init__(
        self, expectation: Expectation, stretch: Stretch, voiced: Stretch, weigh: Weigh, reader: Reader
    ) -> None:
        self._cards, self._any_order = expectation.cards, expectation.any_order
        self._stretch, self._voiced, self._weigh, self._reader = stretch, voiced, weigh, reader
        self.marker, self.right = expectation.one_guess_marker, whole_text(self._cards)
        self.marked_and_wrong = f"{self.marker} {UNRECOGNISED}"

    def text_of(self, said: Utterance) -> str:
        """As `Expectation.one_guess_marker` describes it. Empty for a mere hesitation."""
        parts, sides = [], [said]
        marker, row = self.marker_in(said), self.row_in(said)
        if marker and self._weigh(marker, marker_bar(marker)) >= 0:
            parts.append(marker.phrase)
            sides = [Utterance(said.start, marker.start), Utterance(marker.end + 0.01, said.end)]
        if row and row.said.end < sides[0].end and self._holds_another_guess(row.said.end, sides):
            row = self.row_in(said, row.said.end + MARGIN_SECONDS)
        if row and one_guess.is_right(row, self._around(said), self._weigh, self._reader):
            parts.append(self.right)
        elif self.could_be_a_guess(*sides, beside_the_marker=bool(parts)):
            parts.append(UNRECOGNISED)
        return " ".join(parts)

    def wording(self, said: Utterance, text: str) -> tuple[str, ...]:
        """A transcript, in case what came with the marker was no guess: "what's our final answer?"."""
        phones = phones_outside(self._voiced, said)
        if text not in (self.marker, self.marked_and_wrong) or phones > MOST_TRANSCRIBED_PHONES:
            return ()
        return tuple(self._reader.transcribe(said, self._stretch, phones, Expectation(hints=(self.marker,)))[:1])

    def could_be_a_guess(self, *said: Utterance, beside_the_marker: bool = False) -> bool:
        """An "um" or a "no!" is too short to be a guess at several cards."""
        least = 2 * STRAY_IN_AN_ANSWER if beside_the_marker or len(self._cards) > 1 else 0
        return sum(map(self._telling_phones, said)) > least

    def breaks_off(self, said: Utterance) -> bool:
        """Whether it ends with a card that another should follow: "grumpy wizard...". Waiting costs little."""
        stretch, ending_after = self._around(said), said.end - MARGIN_SECONDS
        return any(_is_plausible(best_form(card, stretch, ending_after)) for card in self._cards[:-1])

    def is_talk_and_then_the_marker(self, said: Utterance) -> bool:
        """Only talk that is too long for a guess, or a wrong one would get a second chance."""
        if said.end + MARGIN_SECONDS - said.start <= GUESS_SECONDS:  # Saves a search at each step of a wait.
            return False
        marker = self.marker_in(said, ending_after=said.end - MARGIN_SECONDS)
        if marker is None or not _is_plausible(marker):
            return False
        return marker.start - said.start > GUESS_SECONDS and not self.row_in(said)

    def marker_in(self, said: Utterance, ending_after: float = 0.0) -> Spot | None:
        return spotter_for((self.marker,)).best(self._around(said), ending_after)

    def row_in(self, said: Utterance, ending_after: float = 0.0) -> Row | None:
        return likeliest_row(self._cards, self._any_order, self._around(said), ending_after) if self._cards else None

    def _holds_another_guess(self, after: float, sides: list[Utterance]) -> bool:
        """Most of the cards again, and more than an echo of them: "no, grumpy wizard swimming"."""
        stretch = self._stretch.between(after, sides[-1].end + MARGIN_SECONDS)
        spots = ((card, best_form(card, stretch, 0)) for card in self._cards)
        named = [spot for card, spot in spots if spot and card_odds(card, spot, self._weigh) >= 0]
        if 2 * len(named) <= len(self._cards):
            return False
        spans = [(0, after), *((spot.start, spot.end) for spot in named)]
        return sum(phones_outside(self._voiced, side, *spans) for side in sides) > STRAY_IN_AN_ANSWER

    def _around(self, said: Utterance) -> Stretch:
        return self._stretch.between(said.start - MARGIN_SECONDS, said.end + MARGIN_SECONDS)

    def _telling_phones(self, said: Utterance) -> float:
        is_padding = _padding().words_in(self._stretch.between(said.start, said.end))
        return 0.0 if is_padding else phones_outside(self._voiced, said)


def _is_plausible(spot: Spot | None) -> bool:
    return spot is not None and spot.score > FAINTEST_PER_PHONE * spot.phones


@cache
def _padding() -> Side:
    return Side(hesitant(NO_GUESS), inwards=1)
