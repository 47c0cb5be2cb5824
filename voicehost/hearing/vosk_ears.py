"""Hearing with Vosk: a streaming recogniser whose grammar is made from the Expectation."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voicehost.hearing import vosk_reading as reading
from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.vosk_decoder import Decoder, VoskModel, Word
from voicehost.hearing.vosk_grammar import Grammar
from voicehost.hearing.vosk_vocabulary import Vocabulary
from voicehost.messages import Certainty, Expectation, Heard

BLOCK = RATE // 10
HOLD_SECONDS = 0.3
"""How long a card stays in the partial result before it is checked. Shorter credits "car" for "carpet"."""
LAG_SECONDS = 0.8
"""The longest that a word takes to show in the partial result."""
LONGEST_UTTERANCE_SECONDS = 10.0
"""Unbroken talk is cut here, which bounds memory and the cost of decoding it again, and may split a word."""
CHECKED_SECONDS = 5.0
"""How far back a card's check looks: enough for a whole identity."""
MARGIN_SECONDS = 0.3
BUSY_SECONDS = 1.0
"""Further behind than this, cards wait for the utterance's end: later, but decoded only once."""


class VoskEars:
    def __init__(self, model_folder: Path, common_words: Sequence[str] | None = None) -> None:
        self._model = VoskModel(model_folder)
        self._vocabulary = Vocabulary(self._model.knows, common_words)
        self._grammar = Grammar(Expectation(), self._vocabulary, self._model.unknown)
        self.reset()

    @property
    def heard_until(self) -> float:
        return self._heard_until

    def reset(self) -> None:
        self._audio: Samples = np.zeros(0, np.float32)  # From the start of the open utterance.
        self._waiting: Samples = self._audio  # Less than a block.
        self._samples_decoded = 0
        self._heard_until = 0.0
        self._decoder: Decoder | None = None
        self._reported: list[Heard] = []
        self._forget_partial()

    def _forget_partial(self) -> None:
        self._partial: tuple[str, ...] = ()
        self._changed_at = self._now
        self._cards_shown: Counter[str] = Counter()
        self._card_shown_at: float | None = None

    def expect(self, expectation: Expectation) -> None:
        if expectation == self._grammar.expectation:
            return
        before, self._grammar = self._grammar, Grammar(expectation, self._vocabulary, self._model.unknown)
        if self._grammar.phrases != before.phrases:
            self._decoder = None
            if not self._partial:  # Silence is not worth hearing again.
                self._audio = self._audio[-round(2 * LAG_SECONDS * RATE) :]
        self._cards_shown = Counter()

    def feed(self, samples: Samples, behind_seconds: float = 0.0) -> list[Heard]:
        waiting = np.concatenate([self._waiting, samples])
        whole_blocks = len(waiting) - len(waiting) % BLOCK
        self._waiting = waiting[whole_blocks:]
        busy = behind_seconds > BUSY_SECONDS
        return [heard for at in range(0, whole_blocks, BLOCK) for heard in self._step(waiting[at : at + BLOCK], busy)]

    def finish(self) -> list[Heard]:
        rest, self._waiting = self._waiting, self._waiting[:0]
        ended = self._decode(rest) or []
        return self._settle(ended + self._running_decoder().finish())

    @property
    def _now(self) -> float:
        return self._samples_decoded / RATE

    @property
    def _audio_start(self) -> float:
        return (self._samples_decoded - len(self._audio)) / RATE

    def _step(self, block: Samples, busy: bool) -> list[Heard]:
        ended = self._decode(block)
        if ended is None and self._now - self._audio_start >= LONGEST_UTTERANCE_SECONDS:
            ended = self._running_decoder().finish()
        if ended is not None:
            return self._settle(ended)
        self._follow(self._running_decoder().partial())
        due = self._card_shown_at is not None and self._now - self._card_shown_at >= HOLD_SECONDS
        found = self._check_cards() if due and not busy else []
        open_since = self._changed_at if self._partial else self._now
        if self._card_shown_at is not None:
            open_since = min(open_since, self._card_shown_at)
        self._heard_until = max(self._heard_until, open_since - LAG_SECONDS)
        return found

    def _decode(self, block: Samples) -> list[Word] | None:
        """A new decoder hears the open utterance from its start, so that the new expectation judges all of it."""
        self._audio = np.concatenate([self._audio, block])
        self._samples_decoded += len(block)
        unheard = block if self._decoder else self._audio
        return self._running_decoder().feed(unheard)

    def _running_decoder(self) -> Decoder:
        self._decoder = self._decoder or self._model.decoder(self._grammar.phrases, self._audio_start)
        return self._decoder

    def _follow(self, partial: tuple[str, ...]) -> None:
        """Notice when the partial result gains a card."""
        if partial != self._partial:
            self._partial, self._changed_at = partial, self._now
        untimed = [Word(text, 0.0, 0.0) for text in partial]
        spotted = reading.spot(self._grammar, untimed)
        shown = Counter(heard.text for heard in spotted if heard.certainty > Certainty.FAINT)
        if shown - self._cards_shown and self._card_shown_at is None:
            self._card_shown_at = self._now
        self._cards_shown = shown

    def _check_cards(self) -> list[Heard]:
        """Partial results have no times or confidences, so a second recogniser decodes the same audio to its end."""
        self._card_shown_at = None
        start = max(self._audio_start, self._now - CHECKED_SECONDS)
        words = self._model.decode(self._grammar.phrases, self._between(start, self._now), start)
        said = reading.utterances(words)
        spotted = [heard for one in said for heard in reading.read_early(self._grammar, one, self._transcribe)]
        # Audio that is cut off in mid-word can decode as anything, so both recognisers must agree.
        agreed = [heard for heard in spotted if heard.certainty >= Certainty.LIKELY and self._cards_shown[heard.text]]
        over = [heard for heard in agreed if heard.end <= self._now - HOLD_SECONDS]
        if over != agreed:
            self._card_shown_at = self._now - HOLD_SECONDS / 2  # It may go on into a longer word: look again soon.
        return self._new(over)

    def _settle(self, words: list[Word]) -> list[Heard]:
        said = reading.utterances(words)
        found = self._new([heard for one in said for heard in reading.read(self._grammar, one, self._transcribe)])
        self._audio, self._heard_until = self._audio[:0], self._now
        self._reported.clear()
        self._forget_partial()
        return found

    def _new(self, found: list[Heard]) -> list[Heard]:
        """Each shout is reported once, however many times it is decoded."""
        new = []
        for heard in sorted(found, key=lambda heard: -heard.certainty):
            if not any(
                old.text == heard.text and old.start < heard.end and heard.start < old.end for old in self._reported
            ):
                self._reported.append(heard)
                new.append(heard)
        return sorted(new, key=lambda heard: (heard.end, -heard.start))

    def _transcribe(self, start: float, end: float) -> list[Word]:
        start = max(self._audio_start, start - MARGIN_SECONDS)
        return self._model.decode((), self._between(start, end + MARGIN_SECONDS), start)

    def _between(self, start: float, end: float) -> Samples:
        first, last = (round((time - self._audio_start) * RATE) for time in (start, end))
        return self._audio[first:last]
