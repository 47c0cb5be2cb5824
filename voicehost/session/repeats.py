"""What is said again in the same breath counts once: "No point! No point!", or one "yes" after another."""

from collections.abc import Iterable, Iterator

from voicehost.host.answers import NO, YES
from voicehost.host.calls import PREFIX, plain
from voicehost.messages import Certainty, Expectation, Heard

# A shorter pause leaves no time to hear the host's reply, and to mean the words afresh.
SAME_BREATH_SECONDS = 0.8
_SAME_ANSWERS = dict.fromkeys(YES, "yes") | dict.fromkeys(NO, "no")


class Repeats:
    def __init__(self) -> None:
        self._last: Heard | None = None
        self._asked_then = Expectation()
        """What was expected when those words last counted."""

    def left_out_of(self, replies: Iterable[Heard], asked: Expectation) -> Iterator[Heard]:
        for heard in replies:
            if heard.certainty >= Certainty.LIKELY:
                last, self._last = self._last, heard
                if last and _repeats(heard, last) and not (asked == self._asked_then and _adds_to(heard.text, asked)):
                    continue
                self._asked_then = asked
            yield heard


def _repeats(heard: Heard, last: Heard) -> bool:
    return heard.start - last.end < SAME_BREATH_SECONDS and _meaning(heard) == _meaning(last)


def _meaning(heard: Heard) -> str:
    words = plain(heard.text).removeprefix(f"{PREFIX} ")
    return _SAME_ANSWERS.get(words, words)


def _adds_to(text: str, asked: Expectation) -> bool:
    """Whether a repeat may mean something while the question stands: "two... two", or a name that was doubted."""
    return text not in (*asked.calls, *asked.answers) or f"{text} {text}" in asked.answers
