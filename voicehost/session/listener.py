"""The path from the microphone to Heard, the same live, in memory and in a replay."""

from dataclasses import dataclass

from voicehost import heap
from voicehost.audio.echo.remover import EchoRemover
from voicehost.audio.overload import Declipper
from voicehost.audio.reports import BLOCK_SECONDS, Block
from voicehost.hearing.ears import Ears
from voicehost.messages import Expectation, Heard
from voicehost.session.own_voice import OwnVoice
from voicehost.session.repeats import Repeats

TRIM_EVERY_BLOCKS = round(20 / BLOCK_SECONDS)


@dataclass(frozen=True)
class Hearing:
    """What came of one block."""

    heard: tuple[Heard, ...] = ()
    until: float = 0.0
    echo_delay: float | None = None
    echo_removed_db: float = 0.0
    speaker_awake_seconds: float = 0.0


class Listener:
    def __init__(self, ears: Ears) -> None:
        self._ears = ears
        self._declipper, self._remover = Declipper(), EchoRemover()
        self._own_voice, self._repeats = OwnVoice(), Repeats()
        self._expectation: Expectation | None = None
        self._blocks = 0
        ears.reset()

    def hear(self, block: Block, saying: str, expectation: Expectation, blocks_behind: int = 0) -> Hearing:
        """`saying` is the sentence that was going to the speaker."""
        if expectation != self._expectation:
            self._expectation = expectation
            self._ears.expect(expectation)
        if block.played.any():
            self._own_voice.note_sound(self._blocks * BLOCK_SECONDS)
        self._blocks += 1
        if self._blocks % TRIM_EVERY_BLOCKS == 0:
            heap.trim()
        self._own_voice.note(saying, (self._blocks - 1) * BLOCK_SECONDS, self._blocks * BLOCK_SECONDS)
        cleaned = self._remover.clean(self._declipper.restore(block.heard), block.played)
        return self._report(self._ears.feed(cleaned, blocks_behind * BLOCK_SECONDS), self._ears.heard_until)

    def finish(self) -> Hearing:
        return self._report(self._ears.finish(), self._blocks * BLOCK_SECONDS)

    def _report(self, candidates: list[Heard], until: float) -> Hearing:
        remover = self._remover
        players = filter(self._is_a_players, candidates)
        heard = tuple(self._repeats.left_out_of(players, self._expectation or Expectation()))
        return Hearing(heard, until, remover.delay_seconds, remover.removed_db, remover.wakefulness.proven_seconds)

    def _is_a_players(self, heard: Heard) -> bool:
        evidence, delay = self._remover.witness.evidence(heard.start, heard.end), self._remover.delay_seconds
        is_dictated = self._expectation is not None and self._expectation.is_a_transcript(heard.text)
        if is_dictated and self._own_voice.is_scrap(heard, evidence, delay):
            return False
        return not self._own_voice.is_own(heard, evidence, delay)
