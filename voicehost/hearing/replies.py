"""Hears what is said on its own: calls, answers, a steal's one guess, and free speech."""

from collections.abc import Iterable, Iterator

from voicehost.hearing import cues, long_calls
from voicehost.hearing.alike_answers import likeliest
from voicehost.hearing.conferring import next_text
from voicehost.hearing.dictation import SENTENCE_PHONES
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.guess_sounds import GuessSounds
from voicehost.hearing.lone_calls import LoneCalls
from voicehost.hearing.open_calls import OpenCall
from voicehost.hearing.phone_model import FRAME_SECONDS
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import answer_bar, call_bar, is_across_the_room
from voicehost.hearing.run_ons import RunOns, complete_at
from voicehost.hearing.said_alone import Candidate, candidates
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.shouts import Shouts
from voicehost.hearing.spotter import ONSET_SECONDS
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import (
    BACKGROUND_DB,
    PAUSE_SECONDS,
    SENTENCE_PAUSE_SECONDS,
    Utterance,
    foreground,
    may_go_on,
    phones_outside,
    split,
)
from voicehost.messages import Expectation, Heard

# The utterances that one answer or call may be made of.
MOST_PARTS = 3
# Less than this is a cough, or the din.
FEWEST_PHONES, LEAST_RISE_DB = 2.0, 9.0
MEMORY_SECONDS = 10.0


class Replies:
    def __init__(self, scanner: Scanner, cards: Shouts, weigh: Weigh, reader: Reader) -> None:
        self._scanner, self._shouts, self._weigh, self._reader = scanner, cards, weigh, reader
        self._lone_calls, self._open_call, self._run_ons = LoneCalls(scanner), OpenCall(), RunOns()
        self._tried_until = 0.0
        """Utterances up to here have been tried as calls and answers."""
        self._used_until = 0.0
        """Sounds up to here belong to something already reported."""
        self._transcribed_until = 0.0
        self.open_since: float | None = None
        """The end, so far, of the utterance that is still undecided."""

    @property
    def undecided_since(self) -> float | None:
        """Whatever is yet to be reported ends, or is complete, after this."""
        return self.open_since and (self._run_ons.waiting_since or self.open_since)

    def skip_to(self, time: float) -> None:
        self._tried_until, self._used_until, self.open_since = time, time, None
        self._lone_calls.waiting = self._open_call.held = None

    def hear(self, expectation: Expectation, quiet_until: float) -> Iterator[Heard]:
        """`quiet_until` is how far the timeline is known to be complete."""
        call = self._lone_calls.confirmed(max(quiet_until, self._scanner.loudness.now))
        if call and call.phrase in expectation.calls and not self._shouts.scored_during(call.start, call.end):
            yield from self._used([Heard(call.phrase, call.start, call.end)])
        self._used_until = max(self._used_until, self._run_ons.used_until(expectation))
        self._run_ons.waiting_since = None
        since = max(self._used_until + FRAME_SECONDS, self._scanner.looked_at - MEMORY_SECONDS)
        stretch = self._scanner.timeline.since(since)
        voiced = foreground(stretch, self._scanner.loudness)
        utterances = split(voiced, PAUSE_SECONDS)
        undecided = None
        for number, utterance in enumerate(utterances):
            if utterance.end <= self._tried_until + 0.1:
                continue
            if quiet_until < utterance.end + PAUSE_SECONDS:
                undecided = utterance
                break
            self._tried_until = utterance.end
            if self._stands_out(utterance) and (
                heard := self._closed(expectation, utterances[: number + 1], stretch, voiced)
            ):
                yield from self._used(self._open_call.followed_by(heard))
                if heard.text in expectation.open_calls:
                    self._open_call.held = heard
                else:
                    self._used_until = utterance.end
                    yield heard
        yield from self._used(self._open_call.overdue(undecided, quiet_until))
        self.open_since = undecided.end if undecided else None
        if not expectation.is_transcribed:
            self._transcribed_until = quiet_until  # Talk from before a question is not worth the time.
        if waiting := self._open_call.held or self._lone_calls.waiting:
            self.open_since = waiting.end  # Until it is decided, it is no steal's guess either.
        elif expectation.one_guess_marker:
            yield from self._guesses(expectation, stretch, voiced, quiet_until)
        elif expectation.is_transcribed:
            yield from self._transcripts(expectation, stretch, voiced, quiet_until)

    def _used(self, late: Iterable[Heard]) -> Iterator[Heard]:
        for heard in late:
            self._used_until = max(self._used_until, heard.end)
            yield heard

    def _closed(
        self, expectation: Expectation, said: list[Utterance], stretch: Stretch, voiced: Stretch
    ) -> Heard | None:
        """The last utterance as a call or an answer, with as many of those just before it as will fit."""
        last, peak_db = said[-1], self._scanner.loudness.peak_db
        faintest_db = peak_db(last.start, last.end) - BACKGROUND_DB  # Talk across the room begins nothing.
        for parts in (said[-count:] for count in range(min(MOST_PARTS, len(said)), 0, -1)):
            first, utterance = parts[0], Utterance(parts[0].start, last.end)
            if first.start <= self._used_until or peak_db(first.start, first.end) < faintest_db:
                continue
            found = candidates(expectation, parts, stretch, voiced)
            if (best := next(found, None)) is None:
                continue
            if best.is_call:
                counts = self._is_call(best, utterance, expectation)
            else:
                best = likeliest(best, (other for other in found if not other.is_call), utterance, self._reader)
                counts = self._weigh(best.spot, answer_bar(best.spot, self._scanner.loudness)) >= 0
            if counts and best.text in expectation.non_answers:
                self._used_until = last.end  # No part of it may count by itself, or join the next utterance.
                return None
            if counts:
                return Heard(best.text, best.spot.start, best.spot.end)
        return None

    def _is_call(self, call: Candidate, said: Utterance, expectation: Expectation) -> bool:
        spot = call.spot
        if self._shouts.scored_during(spot.start, spot.end) and "referee" not in spot.phrase:
            return False
        is_one_word = len({word.text for word in spot.words}) == 1  # However often, since guesses are repeated too.
        is_rare = is_one_word and call.text in expectation.rare_calls
        if len(spot.words) > 1:
            clearance = self._weigh(spot, call_bar(spot, is_rare, self._scanner.loudness.rise_db(spot.start, spot.end)))
            stutters = spot.words[0].text == spot.words[1].text  # That makes it longer, but no rarer in talk.
            return clearance >= 0 if stutters else long_calls.counts(spot, clearance, said, self._reader)
        clearance = self._weigh(spot, call_bar(spot, is_rare))
        most_price = cues.most_price(spot, expectation, self._shouts.lately)
        # A dictated name stands apart too.
        return self._lone_calls.counts_at_once(spot, clearance, most_price, may_wait=not expectation.free_speech)

    def _stands_out(self, utterance: Utterance) -> bool:
        return self._scanner.loudness.rise_db(utterance.start, utterance.end) >= LEAST_RISE_DB

    def _transcripts(
        self, expectation: Expectation, stretch: Stretch, voiced: Stretch, quiet_until: float
    ) -> Iterator[Heard]:
        unread = voiced.between(max(self._used_until, self._transcribed_until) + 0.01, quiet_until + 1)
        sentences = split(unread, SENTENCE_PAUSE_SECONDS)
        for sentence in sentences:
            traces = self._run_ons.traces_in(sentence, stretch, expectation)
            if may_go_on(sentence, quiet_until):
                self.open_since = sentences[-1].end
                texts = self._run_ons.is_due(traces, sentence) and self._texts(expectation, sentence, stretch, voiced)
                if texts and (at := complete_at(traces, texts)):
                    self._run_ons.note_report(expectation, sentence)
                    yield _transcript(texts, sentence, at, unfinished=True)
                return
            self._transcribed_until = sentence.end
            if expectation.free_speech:  # At a closed question it may yet begin a call: "referee, point to... blue".
                self._used_until = sentence.end
            if any(texts := self._texts(expectation, sentence, stretch, voiced)):
                yield _transcript(texts, sentence, complete_at(traces, texts))

    def _texts(self, expectation: Expectation, sentence: Utterance, stretch: Stretch, voiced: Stretch) -> list[str]:
        phones = phones_outside(voiced, sentence)
        is_enough = phones >= (FEWEST_PHONES if expectation.free_speech else SENTENCE_PHONES)
        is_near = self._stands_out(sentence) and not is_across_the_room(sentence, self._scanner.loudness)
        return self._reader.transcribe(sentence, stretch, phones, expectation) if is_enough and is_near else []

    def _guesses(
        self, expectation: Expectation, stretch: Stretch, voiced: Stretch, quiet_until: float
    ) -> Iterator[Heard]:
        sentences = split(voiced.between(self._used_until + 0.01, quiet_until + 1), SENTENCE_PAUSE_SECONDS)
        sounds = GuessSounds(expectation, stretch, voiced, self._weigh, self._reader)
        for number, sentence in enumerate(sentences):
            if sentence.end <= self._used_until:
                continue
            is_speech = phones_outside(voiced, sentence) >= FEWEST_PHONES and self._stands_out(sentence)
            if (decided := next_text(sounds, sentences[number:], quiet_until, is_speech)) is None:
                self.open_since = sentences[-1].end
                return
            text, self._used_until = decided
            if text:
                yield Heard(text, _onset(sentence), self._used_until, alternatives=sounds.wording(sentence, text))
            if self._used_until < sentence.end:
                self.open_since = sentence.end
                return


def _transcript(texts: list[str], said: Utterance, complete: float | None, unfinished: bool = False) -> Heard:
    others, run_on = tuple(texts[1:]), max(0.0, said.end - (complete or said.end))
    return Heard(texts[0], _onset(said), said.end, alternatives=others, run_on_seconds=run_on, unfinished=unfinished)


def _onset(said: Utterance) -> float:
    return max(0.0, said.start - ONSET_SECONDS)
