"""The protocol that every recognition engine follows."""

from typing import Protocol

from voicehost.audio.samples import RATE as RATE
from voicehost.audio.samples import Samples as Samples
from voicehost.messages import Expectation, Heard


class Ears(Protocol):
    """Used from one thread. Times are seconds of audio fed since the last `reset`."""

    @property
    def heard_until(self) -> float:
        """Everything that ended before this time has been reported."""

    def expect(self, expectation: Expectation) -> None:
        """Listen for this from now on. An utterance in progress is judged by the new expectation."""

    def feed(self, samples: Samples, behind_seconds: float = 0.0) -> list[Heard]:
        """Take mono audio at RATE, in blocks of any size. `behind_seconds` more is waiting: if that grows, do less."""

    def finish(self) -> list[Heard]:
        """The audio has ended: decide whatever is still open."""

    def reset(self) -> None:
        """Forget all audio, and start again at time 0."""
