"""The default engine: a tuned Whisper encoder for what is expected, and Whisper base for doubts and free speech."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.evidence import Bar, Scales
from voicehost.hearing.faint_endings import may_be_unfinished
from voicehost.hearing.held_sounds import HeldSounds
from voicehost.hearing.pace import Pace
from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.reader import Reader
from voicehost.hearing.replies import Replies
from voicehost.hearing.scanner import EDGE_SECONDS, Effort, Scanner
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.shouts import Shouts
from voicehost.hearing.spotter import Spot
from voicehost.hearing.utterances import PAUSE_SECONDS, SENTENCE_PAUSE_SECONDS
from voicehost.hearing.whisper_model import Whisper
from voicehost.messages import Expectation, Heard

# Decisions fall on a fixed grid, so they do not depend on how the audio was cut into blocks.
STEP = RATE // 20
# A sound takes this long to show in the smoothed level.
NOTICE_SECONDS = 0.1


class WhisperEars:
    def __init__(self, phones: PhoneModel, whisper: Whisper, effort: Effort | None = None) -> None:
        """Without an `effort`, it works as hard as the machine allows."""
        self._phones, self._whisper, self._second_opinion = phones, whisper, SecondOpinion(whisper)
        self._scales = Scales(self._second_opinion)
        self._fixed_effort = effort
        self._expectation = Expectation()
        self.reset()

    def reset(self) -> None:
        self._scanner, self._pace = Scanner(self._phones), Pace(self._fixed_effort)
        reader = Reader(self._phones, self._whisper, self._second_opinion, self._scanner.loudness, self._pace)
        self._shouts = Shouts(self._weigh, reader)
        self._replies = Replies(self._scanner, self._shouts, self._weigh, reader)
        self._spare: Samples | None = None
        self._held_sounds, self._heard_until = HeldSounds(self._phones, self._scanner.loudness), 0.0

    @property
    def heard_until(self) -> float:
        return self._held_sounds.in_the_room(self._heard_until)

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation

    def feed(self, samples: Samples, behind_seconds: float = 0.0) -> list[Heard]:
        if self._spare is not None:
            samples = np.concatenate([self._spare, samples])
        whole = len(samples) // STEP * STEP
        self._spare = samples[whole:]
        heard: list[Heard] = []
        for first in range(0, whole, STEP):
            self._pace.note(behind_seconds, STEP / RATE)
            heard += self._hear(self._ready(samples[first : first + STEP]))
        return self._in_the_room(heard)

    def finish(self) -> list[Heard]:
        heard = list(self._hear(self._held_sounds.release()))
        if self._scanner.unheard_since is not None:
            heard += self._look()
        self._heard_until = self._scanner.loudness.now
        heard += self._replies.hear(self._expectation, self._heard_until + SENTENCE_PAUSE_SECONDS + 1)
        return self._in_the_room(heard)

    def _in_the_room(self, heard: Iterable[Heard]) -> list[Heard]:
        in_the_room = self._held_sounds.in_the_room
        return [replace(each, start=in_the_room(each.start), end=in_the_room(each.end)) for each in heard]

    def _ready(self, step: Samples) -> list[Samples]:
        if self._pace.effort.shortens_held_vowels and self._expectation != Expectation():
            return self._held_sounds.add(step)
        return [*self._held_sounds.release(), step]

    def _hear(self, steps: Iterable[Samples]) -> Iterator[Heard]:
        for step in steps:
            self._scanner.add(step)
            yield from self._step()

    def _step(self) -> Iterator[Heard]:
        scanner, now = self._scanner, self._scanner.loudness.now
        if self._expectation == Expectation():
            scanner.skip()
            self._replies.skip_to(now)
        elif scanner.is_due(self._pace.effort) or self._pause_is_in_doubt():
            yield from self._look()
            yield from self._replies.hear(self._expectation, self._known_until())
        elif self._replies.open_since is not None:
            yield from self._replies.hear(self._expectation, self._known_until())
        unheard, undecided = scanner.open_since(self._pace.effort), self._replies.undecided_since
        limits = [now - NOTICE_SECONDS, *(time - EDGE_SECONDS for time in (unheard, undecided) if time is not None)]
        self._heard_until = max(self._heard_until, min(limits))

    def _known_until(self) -> float:
        unheard = self._scanner.unheard_since
        return self._scanner.loudness.now if unheard is None else unheard

    def _pause_is_in_doubt(self) -> bool:
        """A call may be waiting for its pause, and only a look can tell whether the sound since was speech."""
        end, scanner = self._replies.open_since, self._scanner
        if end is None or scanner.loudness.now - scanner.looked_at < self._pace.effort.least_gap_seconds:
            return False
        waited = self._known_until() < end + PAUSE_SECONDS <= scanner.loudness.now - EDGE_SECONDS
        return waited and scanner.loudness.has_fallen(end - PAUSE_SECONDS)

    def _look(self) -> Iterator[Heard]:
        expectation, cards, scanner = self._expectation, self._expectation.cards, self._scanner
        look = scanner.look(self._pace.effort)
        seems_over = scanner.unheard_since is None  # Otherwise another look follows anyway.
        if cards and seems_over and may_be_unfinished(cards, look.to_the_edge, scanner.looked_at):
            scanner.look_again_soon()
        if expectation.free_speech or expectation.one_guess_marker:
            return
        self._shouts.forget_before(look.news_from)
        yield from self._shouts.cards(expectation, look)
        if expectation.whole_phrase and cards:
            yield from self._shouts.whole(expectation, look)

    def _weigh(self, spot: Spot, bar: Bar) -> float:
        return self._scales.clearance(spot, bar, self._scanner, self._pace.effort.doubt)
