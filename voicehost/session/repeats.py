"""What is said again in the same breath counts once: "No point! No point!", or one "yes" after another."""

import math
from collections.abc import Iterable, Iterator

from voicehost.hearing.long_calls import LONGEST_PAUSE_SECONDS
from voicehost.host.answers import NO, YES
from voicehost.host.calls import unprefixed
from voicehost.messages import Certainty, Expectation, Heard

# After a shorter pause nobody has heard the host's reply. A longer one would lose a referee's quick "point"s.
SAME_BREATH_SECONDS = 0.7
_SAME_ANSWERS = dict.fromkeys(YES, "yes") | dict.fromkeys(NO, "no")


class Repeats:
    def __init__(self) -> None:
        self._meaning, self._same_until = "", -math.inf
        self._asked_then = Expectation()
        """What was expected when that last counted."""

    def left_out_of(self, replies: Iterable[Heard], asked: Expectation) -> Iterator[Heard]:
        for heard in replies:
            is_reply = not heard.unfinished and all(heard.text != card.text for card in asked.cards)
            if is_reply and heard.certainty >= Certainty.LIKELY:
                meaning = _meaning(heard)
                repeats = meaning == self._meaning and heard.start < self._same_until
                # The host itself waits for the rest of an open call, so its reply is later.
                pause = LONGEST_PAUSE_SECONDS if heard.text in asked.open_calls else SAME_BREATH_SECONDS
                self._meaning, self._same_until = meaning, heard.end + pause
                if repeats and not (asked == self._asked_then and _adds_to(heard.text, asked)):
                    continue
                self._asked_then = asked
            yield heard


def _meaning(heard: Heard) -> str:
    words = unprefixed(heard.text)
    return _SAME_ANSWERS.get(words, words)


def _adds_to(text: str, asked: Expectation) -> bool:
    """Whether a repeat may mean something while the question stands: "two... two", or a name that was doubted."""
    return text not in (*asked.calls, *asked.answers) or f"{text} {text}" in asked.answers
