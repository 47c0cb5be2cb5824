"""Holds back a call that a team's name may yet change: "point... Owls"."""

from collections.abc import Iterator

from voicehost.hearing.long_calls import LONGEST_PAUSE_SECONDS
from voicehost.hearing.utterances import Utterance
from voicehost.messages import Heard

# Talk that runs on for longer is no team's name.
LONGEST_NAME_SECONDS = 2.0


class OpenCall:
    def __init__(self) -> None:
        self.held: Heard | None = None

    def followed_by(self, heard: Heard) -> Iterator[Heard]:
        """The held call, unless it turned out to be the beginning of this."""
        held, self.held = self.held, None
        if held and held.end <= heard.start:
            yield held

    def overdue(self, undecided: Utterance | None, quiet_until: float) -> Iterator[Heard]:
        """The held call, once no name can follow it. `undecided` is what is still being said."""
        if (held := self.held) is None or quiet_until < held.end + LONGEST_PAUSE_SECONDS:
            return
        if undecided is None or not _could_be_its_name(undecided, held):
            self.held = None
            yield held


def _could_be_its_name(said: Utterance, call: Heard) -> bool:
    return said.start - call.end <= LONGEST_PAUSE_SECONDS and said.end - said.start < LONGEST_NAME_SECONDS
