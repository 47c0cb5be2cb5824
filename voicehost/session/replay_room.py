"""Hears a recording again, block by block and in the order that the live host did, so that the score is the same."""

from collections import deque
from typing import Any

from voicehost.audio.reports import BLOCK
from voicehost.audio.samples import RATE
from voicehost.hearing.ears import Ears
from voicehost.messages import Expectation, Fault, Heard, Line, Moment, Trouble
from voicehost.session.listener import Listener
from voicehost.session.recording import Recording


class ReplayRoom:
    """Nothing is played: what the host said is in the recording already."""

    def __init__(self, recording: Recording, ears: Ears) -> None:
        self._recording, self._listener = recording, Listener(ears)
        self._entries, self._blocks = enumerate(recording.entries()), recording.blocks()
        self._events: deque[Heard | Moment | Trouble] = deque()
        self._expectation = Expectation()
        self._expectations = deque([(0, self._expectation)])
        self._heard_until = 0.0

    def listen(self) -> Heard | Moment | Trouble | None:
        while not self._events:
            place, entry = next(self._entries, (0, None))
            if self._expectation != self._expectations[-1][1]:
                self._expectations.append((place, self._expectation))
            if entry is None or not self._replay(entry):
                return None
        return self._events.popleft()

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation

    def say(self, line: Line) -> None: ...

    def hush(self) -> None: ...

    def change_volume(self, steps: int) -> None: ...

    def close(self) -> None: ...

    def _replay(self, entry: dict[str, Any]) -> bool:
        match entry:
            case {"hear": int(expected_at), "behind": int(behind), "saying": str(saying)}:
                if (block := next(self._blocks, None)) is None:
                    return False
                while len(self._expectations) > 1 and self._expectations[1][0] <= expected_at:
                    self._expectations.popleft()
                hearing = self._listener.hear(block, saying, self._expectations[0][1], behind)
                self._heard_until = hearing.until
                self._events.extend(hearing.heard)
            case {"moment": int(blocks), "speaking": bool(speaking)}:
                self._events.append(Moment(blocks * BLOCK / RATE, self._heard_until, speaking))
            case {"trouble": fault, "message": str(message)} if fault in [known.value for known in Fault]:
                self._events.append(Trouble(Fault(fault), message))
            case _:
                raise self._recording.damaged()
        return True
