"""Free speech that holds what was wanted and then runs on, as when others talk straight after a link."""

from collections.abc import Sequence

from voicehost.hearing.spotter import SAME_ENDING_SECONDS, Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance
from voicehost.judge import mentions
from voicehost.messages import Expectation

# The speaker's own sentence is mostly over this long after its last wanted word, so a chime will not cut into it.
RUN_ON_SECONDS = 1.2
# The log-probability for each phone of a word, and two more, that is worth a transcript. Other talk seldom reaches it.
LEAST_A_PHONE = -2.0
MARGIN_SECONDS = 0.2

_Lists = tuple[tuple[str, ...], ...]
Traces = list[list[Spot]]
"""For each list of `one_of_each`. Empty unless all have some."""


class RunOns:
    def __init__(self) -> None:
        self._tried_until = 0.0
        self._reported: tuple[Expectation, float] | None = None
        self._searched: tuple[_Lists, Stretch, Traces] | None = None
        self.waiting_since: float | None = None
        """Talk that has yet to be reported may be complete from here on."""

    def used_until(self, expectation: Expectation) -> float:
        """The end of an early report that the host has acted on."""
        if self._reported is None or self._reported[0].one_of_each == expectation.one_of_each:
            return 0.0
        return self._reported[1]

    def traces_in(self, sentence: Utterance, stretch: Stretch, expectation: Expectation) -> Traces:
        """An open sentence is asked about at every step, but its sounds change only with a look."""
        lists = expectation.one_of_each
        sounds = stretch.between(sentence.start - MARGIN_SECONDS, sentence.end + MARGIN_SECONDS)
        if self._searched is None or self._searched[0] != lists or not self._searched[1].is_same_as(sounds):
            self._searched = lists, sounds, _traces(sounds, lists)
        return self._searched[2]

    def is_due(self, traces: Traces, so_far: Utterance) -> bool:
        """Once for each new trace."""
        ends = [spot.end for spots in traces for spot in spots if spot.end > self._tried_until]
        if ends and so_far.end - max(ends) >= RUN_ON_SECONDS:
            self._tried_until = max(ends) + SAME_ENDING_SECONDS
            return True
        self.waiting_since = min(ends, default=None)
        return False

    def note_report(self, expectation: Expectation, so_far: Utterance) -> None:
        self._reported = expectation, so_far.end


def _traces(sounds: Stretch, lists: _Lists) -> Traces:
    traces = [
        [spot for spot in spotter_for(words).find(sounds, 0) if spot.score > LEAST_A_PHONE * (spot.phones + 2)]
        for words in lists
    ]
    return traces if all(traces) else []


def complete_at(traces: Traces, texts: Sequence[str]) -> float | None:
    """The end of the last trace that the transcripts bear out, if they do so for each list."""
    ends = [[spot.end for spot in spots if any(mentions(spot.phrase, text) for text in texts)] for spots in traces]
    return max(map(max, ends)) if ends and all(ends) else None
