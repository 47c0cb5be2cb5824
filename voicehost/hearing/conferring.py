"""What each sentence comes to while a team confers over its one guess: the marker, the guess, or neither."""

from collections.abc import Sequence
from functools import cache

from voicehost.hearing import card_spots, one_guess
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.padding import HESITATIONS, Side, hesitant
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import marker_bar
from voicehost.hearing.rows import likeliest_row
from voicehost.hearing.said_alone import STRAY_IN_AN_ANSWER, THINKING_SECONDS
from voicehost.hearing.spotter import FAINTEST_PER_PHONE, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import LONGEST_SENTENCE_SECONDS, Utterance, may_go_on, phones_outside
from voicehost.messages import UNRECOGNISED, Expectation, whole_text

MARGIN_SECONDS = 0.3
# The marker and a short sentence. More is a guess, whose verdict should not wait for a transcript.
MOST_TRANSCRIBED_PHONES = 40
# Words that are no guess, beside the marker or alone.
NO_GUESS = (
    *("our", "my", "the", "that's our", "this is our", "here's our", "is that our"),
    *("is", "is a", "it's", "it's a", "we think", "we think it's", "we think it's a"),
    *HESITATIONS,
)


class Conferring:
    def __init__(
        self, expectation: Expectation, stretch: Stretch, voiced: Stretch, weigh: Weigh, reader: Reader
    ) -> None:
        self._cards, self._any_order = expectation.cards, expectation.any_order
        self._marker = expectation.one_guess_marker
        self._stretch, self._voiced, self._weigh, self._reader = stretch, voiced, weigh, reader

    def text_of(self, sentence: Utterance) -> str:
        """As `Expectation.one_guess_marker` describes it. Empty for a mere hesitation."""
        stretch, parts, sides = self._around(sentence), [], [sentence]
        marker = spotter_for((self._marker,)).best(stretch, 0)
        if marker and self._weigh(marker, marker_bar(marker)) >= 0:
            parts.append(marker.phrase)
            sides = [Utterance(sentence.start, marker.start), Utterance(marker.end + 0.01, sentence.end)]
        row = likeliest_row(self._cards, self._any_order, stretch, 0) if self._cards else None
        if row and one_guess.is_right(row, stretch, self._weigh, self._reader):
            parts.append(whole_text(self._cards))
        # An "um" or a "no!" is too short to be a guess at several cards.
        elif sum(map(self._telling_phones, sides)) > 2 * STRAY_IN_AN_ANSWER * (bool(parts) or len(self._cards) > 1):
            parts.append(UNRECOGNISED)
        return " ".join(parts)

    def wording(self, sentence: Utterance, text: str) -> tuple[str, ...]:
        """A transcript, in case what came with the marker was no guess: "what's our final answer?"."""
        phones = phones_outside(self._voiced, sentence)
        if text not in (self._marker, f"{self._marker} {UNRECOGNISED}") or phones > MOST_TRANSCRIBED_PHONES:
            return ()
        leaning = Expectation(hints=(self._marker,))
        return tuple(self._reader.transcribe(sentence, self._stretch, phones, leaning)[:1])

    def run(self, sentences: list[Utterance], quiet_until: float) -> list[Utterance]:
        """The first, and those that may go on with a guess that it broke off. Empty while there may be more to hear."""
        for count, sentence in enumerate(sentences, 1):
            if sentence.end - sentences[0].start >= LONGEST_SENTENCE_SECONDS:
                return sentences[: max(1, count - 1)]
            if may_go_on(sentence, quiet_until):
                return []
            next_start = sentences[count].start if count < len(sentences) else quiet_until
            if next_start >= sentence.end + THINKING_SECONDS or not self._breaks_off(sentence):
                return sentences[:count]
        return []

    def _breaks_off(self, sentence: Utterance) -> bool:
        """Whether it ends with a card that another should follow: "grumpy wizard...". Waiting costs little."""
        stretch, ending_after = self._around(sentence), sentence.end - MARGIN_SECONDS
        spots = (card_spots.best_form(card, stretch, ending_after) for card in self._cards[:-1])
        return any(spot and spot.score > FAINTEST_PER_PHONE * spot.phones for spot in spots)

    def text_if_one_guess(self, sentences: Sequence[Utterance]) -> str:
        """Empty unless the right guess runs from the first to the last. Otherwise each stands for itself."""
        whole = Utterance(sentences[0].start, sentences[-1].end)
        row = likeliest_row(self._cards, self._any_order, self._around(whole), sentences[-1].start)
        if row is None or row.traces[0].spot.words[0].end > sentences[0].end + MARGIN_SECONDS:
            return ""
        text = self.text_of(whole)
        return text if text.endswith(whole_text(self._cards)) else ""

    def _around(self, said: Utterance) -> Stretch:
        return self._stretch.between(said.start - MARGIN_SECONDS, said.end + MARGIN_SECONDS)

    def _telling_phones(self, said: Utterance) -> float:
        is_padding = _padding().words_in(self._stretch.between(said.start, said.end))
        return 0.0 if is_padding else phones_outside(self._voiced, said)


@cache
def _padding() -> Side:
    return Side(hesitant(NO_GUESS), inwards=1)
