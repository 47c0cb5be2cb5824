"""Hears what is said on its own: calls, answers, a steal's one guess, and free speech."""

from collections.abc import Iterable, Iterator

from voicehost.hearing.conferring import next_text
from voicehost.hearing.dictation import SENTENCE_PHONES
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.guess_sounds import GuessSounds
from voicehost.hearing.listed_replies import ListedReplies
from voicehost.hearing.open_calls import OpenCall
from voicehost.hearing.phone_model import FRAME_SECONDS
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import is_across_the_room
from voicehost.hearing.run_ons import RunOns, complete_at
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.shouts import Shouts
from voicehost.hearing.spotter import ONSET_SECONDS
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import (
    PAUSE_SECONDS,
    SENTENCE_PAUSE_SECONDS,
    Utterance,
    foreground,
    may_go_on,
    phones_outside,
    split,
)
from voicehost.messages import Expectation, Heard

# Less than this is a cough, or the din.
FEWEST_PHONES, LEAST_RISE_DB = 2.0, 9.0
MEMORY_SECONDS = 10.0


class Replies:
    def __init__(self, scanner: Scanner, cards: Shouts, weigh: Weigh, reader: Reader) -> None:
        self._scanner, self._weigh, self._reader = scanner, weigh, reader
        self._listed = ListedReplies(scanner, cards, weigh, reader)
        self._open_call, self._run_ons = OpenCall(), RunOns()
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
        self._open_call.held = None
        self._listed.stop_waiting()

    def hear(self, expectation: Expectation, quiet_until: float) -> Iterator[Heard]:
        """`quiet_until` is how far the timeline is known to be complete."""
        yield from self._used(self._listed.confirmed(expectation, max(quiet_until, self._scanner.loudness.now)))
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
            if self._stands_out(utterance):
                yield from self._listed_reply(expectation, utterances[: number + 1], stretch, voiced)
        yield from self._used(self._open_call.overdue(undecided, quiet_until))
        self.open_since = undecided.end if undecided else None
        if not expectation.is_transcribed:
            self._transcribed_until = quiet_until  # Talk from before a question is not worth the time.
        if waiting := self._open_call.held or self._listed.waiting:
            self.open_since = waiting.end  # Until it is decided, it is no steal's guess either.
        elif expectation.one_guess_marker:
            yield from self._guesses(expectation, stretch, voiced, quiet_until)
        elif expectation.is_transcribed:
            yield from self._transcripts(expectation, stretch, voiced, quiet_until)

    def _used(self, late: Iterable[Heard]) -> Iterator[Heard]:
        for heard in late:
            self._used_until = max(self._used_until, heard.end)
            yield heard

    def _listed_reply(
        self, expectation: Expectation, said: list[Utterance], stretch: Stretch, voiced: Stretch
    ) -> Iterator[Heard]:
        unused = [utterance for utterance in said if utterance.start > self._used_until]
        heard = self._listed.ending(unused, expectation, stretch, voiced) if unused else None
        if heard is None:
            return
        if heard.text in expectation.non_answers:
            self._used_until = said[-1].end  # No part of it may count by itself, or join the next utterance.
            return
        yield from self._used(self._open_call.followed_by(heard))
        if heard.text in expectation.open_calls:
            self._open_call.held = heard
        else:
            self._used_until = said[-1].end
            yield heard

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
