"""Whether an utterance is one of the listed calls or answers."""

from voicehost.hearing import cues, long_calls, one_word_calls
from voicehost.hearing.alike_answers import likeliest
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.lone_calls import LoneCalls
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import answer_bar, long_call_bar, one_word_bar
from voicehost.hearing.said_alone import Candidate, candidates
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.shouts import Shouts
from voicehost.hearing.spotter import ONSET_SECONDS
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import BACKGROUND_DB, Utterance
from voicehost.messages import Expectation, Heard

# The utterances that one answer or call may be made of.
MOST_PARTS = 3


class ListedReplies:
    def __init__(self, scanner: Scanner, cards: Shouts, weigh: Weigh, reader: Reader) -> None:
        self._loudness, self._shouts, self._weigh, self._reader = scanner.loudness, cards, weigh, reader
        self._lone_calls = LoneCalls(scanner)

    @property
    def waiting(self) -> Heard | None:
        """A doubtful call that will count if the room stays quiet."""
        return self._lone_calls.waiting

    def stop_waiting(self) -> None:
        self._lone_calls.waiting = None

    def confirmed(self, expectation: Expectation, now: float) -> list[Heard]:
        """The waiting call, once its pause is over."""
        call = self._lone_calls.confirmed(now)
        if call and call.text in expectation.calls and not self._shouts.scored_during(call.start, call.end):
            return [call]
        return []

    def ending(
        self, said: list[Utterance], expectation: Expectation, stretch: Stretch, voiced: Stretch
    ) -> Heard | None:
        """The last utterance as a call, an answer or a non-answer, with as many of those just before it as will fit."""
        last, peak_db = said[-1], self._loudness.peak_db
        faintest_db = peak_db(last.start, last.end) - BACKGROUND_DB  # Talk across the room begins nothing.
        nearest = None
        for parts in (said[-count:] for count in range(min(MOST_PARTS, len(said)), 0, -1)):
            first, utterance = parts[0], Utterance(parts[0].start, last.end)
            if peak_db(first.start, first.end) < faintest_db:
                continue
            found = candidates(expectation, parts, stretch, voiced)
            if (best := next(found, None)) is None:
                continue
            nearest = best if len(parts) == 1 else None
            if best.is_call:
                counts = len(best.spot.words) > 1 and self._is_long_call(best, utterance, expectation)
            else:
                best = likeliest(best, (other for other in found if not other.is_call), utterance, self._reader)
                counts = self._weigh(best.spot, answer_bar(best.spot, self._loudness)) >= 0
            if counts:
                return Heard(best.text, best.spot.start, best.spot.end)
        word = one_word_calls.whole_word(said, self._loudness)
        return self._one_word_call(word, nearest if word == last else None, expectation, stretch, voiced)

    def _is_long_call(self, call: Candidate, said: Utterance, expectation: Expectation) -> bool:
        spot = call.spot
        if self._shouts.scored_during(spot.start, spot.end) and "referee" not in spot.phrase:
            return False
        is_one_word = len({word.text for word in spot.words}) == 1  # However often, since guesses are repeated too.
        is_rare = is_one_word and call.text in expectation.rare_calls
        clearance = self._weigh(spot, long_call_bar(spot, is_rare, self._loudness.rise_db(spot.start, spot.end)))
        stutters = spot.words[0].text == spot.words[1].text  # That makes it longer, but no rarer in talk.
        return clearance >= 0 if stutters else long_calls.counts(spot, clearance, said, self._reader)

    def _one_word_call(
        self, said: Utterance, nearest: Candidate | None, expectation: Expectation, stretch: Stretch, voiced: Stretch
    ) -> Heard | None:
        """`nearest` is what the phones took it for. They often spell a chorus as a repeat, or a din as an "okay"."""
        spelt = nearest.spot if nearest and nearest.is_call and len(nearest.spot.words) == 1 else None
        start, end = (spelt.start, spelt.end) if spelt else (max(0.0, said.start - ONSET_SECONDS), said.end)
        words = tuple(call for call in expectation.calls if " " not in call)
        if not words or self._shouts.scored_during(start, end):
            return None
        could_be = one_word_calls.could_be_one(said, words, stretch, voiced)
        # A doubtful "no point" must not become "point".
        parts = nearest.text.split() if nearest and " " in nearest.text else ()
        found = one_word_calls.likeliest(said, {*words} - {*parts}, spelt, self._weigh, self._reader, could_be)
        if found is None:
            return None
        word, odds = found
        call, clearance = Heard(word, start, end), odds - one_word_bar(word in expectation.rare_calls).odds
        most_price = cues.most_price(call, expectation, self._shouts.lately)
        may_wait = not expectation.free_speech  # A dictated name stands apart too.
        return call if self._lone_calls.counts_at_once(call, clearance, most_price, may_wait) else None
