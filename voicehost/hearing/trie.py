"""The probability of many phrases at once, summed over every way that they could line up with the frames."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.pronounce import Sound
from voicehost.hearing.symbols import BLANK, SYMBOLS, WORD_END

Chances = NDArray[np.float64]
"""Probabilities, frames by symbols."""

INNER_END = len(SYMBOLS)
INNER_BLANK = INNER_END + 1
# "Fire fighter" or "firefighter": inside a phrase, a word's end may be missed or added at this price.
SPACING_SLIP = 0.04
# A phrase should follow the end of a word, but in a din that end may be lost.
UNMARKED_START = 0.02
# The price of a sound beside a phrase that should stand alone, such as an "um".
STRAY_SOUND = 0.02


def with_inner_symbols(chances: Chances) -> Chances:
    blank, end = chances[:, BLANK], chances[:, WORD_END]
    return np.column_stack([chances, end + SPACING_SLIP * blank, blank + SPACING_SLIP * end])


def spelt(sounds: Sequence[Sound]) -> list[int]:
    return [*(symbol for sound in sounds for symbol in (*sound, INNER_END))][:-1] + [WORD_END]  # noqa: RUF005


class Trie:
    """Phrases share their beginnings, so a whole dictionary costs a few milliseconds a word heard."""

    def __init__(self, phrases: Iterable[Sequence[Sound]]) -> None:
        nodes: dict[tuple[int, int], int] = {}
        lasts = []
        for sounds in phrases:
            node = 0
            for symbol in spelt(sounds)[:-1]:
                node = nodes.setdefault((node, symbol), len(nodes) + 1)
            lasts.append(node)
        self._parent, self._symbol = np.array([(0, BLANK), *nodes], np.intp).T.copy()
        # CTC merges a repeated symbol unless a blank parts the two.
        self._differs = (self._symbol != self._symbol[self._parent]).astype(np.float64)
        self._last = np.array(lasts, np.intp)

    def endings(self, chances: Chances) -> Chances:
        """Frames by phrases: the probability that the phrase, begun anywhere, ends in that frame."""
        free = accumulate(chances, lambda free, row: free * row[BLANK] + row[WORD_END], initial=1.0)
        return self._endings(chances, np.maximum(list(free), UNMARKED_START))

    def endings_alone(self, chances: Chances, opened: Chances | float = 0.0, closed: Chances | float = 0.0) -> Chances:
        """The same, but every other sound counts against it, unless so many frames at each side are explained."""
        idle = STRAY_SOUND + (1 - STRAY_SOUND) * (chances[:, BLANK] + chances[:, WORD_END])
        before, after = np.cumprod([1, *idle]) + opened, np.cumprod([1, *idle[::-1]]) + closed
        return np.asarray(self._endings(chances, before) * after[-2::-1, None])

    def _endings(self, chances: Chances, starts: Chances) -> Chances:
        ends = np.zeros((len(chances), len(self._last)))
        on, after = np.zeros((2, len(self._parent)))
        for frame, row in enumerate(with_inner_symbols(chances)):
            ends[frame] = (on[self._last] + after[self._last]) * row[WORD_END]
            on[0], after[0] = 0, starts[frame]
            on, after = self._step(on, after, row)
        return ends

    def filling(self, chances: Chances) -> Chances:
        """By phrase: the probability that these frames hold the phrase and no other sound."""
        on, after = deque(self._fill(chances), maxlen=1)[0]
        return on[self._last] + after[self._last]

    def fillings(self, chances: Chances) -> Chances:
        """The same for each number of the first frames, from none to all."""
        return np.array([(on + after)[self._last] for on, after in self._fill(chances)])

    def opening(self, chances: Chances) -> Chances:
        """By phrase: about the probability that these frames begin with it, whatever follows."""
        return np.asarray(self.fillings(chances).max(0))

    def _fill(self, chances: Chances) -> Iterator[tuple[Chances, Chances]]:
        on, after = np.zeros((2, len(self._parent)))
        after[0] = 1
        yield on, after
        for row in chances:
            on[0] = 0
            on, after = self._step(on, after, np.append(row, [0, row[BLANK] + row[WORD_END]]))
            yield on, after

    def _step(self, on: Chances, after: Chances, row: Chances) -> tuple[Chances, Chances]:
        entering = after[self._parent] + on[self._parent] * self._differs
        return (on + entering) * row[self._symbol], (on + after) * row[INNER_BLANK]


def align(sounds: Sequence[Sound], chances: Chances) -> list[tuple[int, int]]:
    """The frames of each word's first phone and of its end, on the best path that ends in the last frame."""
    symbols = spelt(sounds)
    states = np.array([state for symbol in symbols for state in (INNER_BLANK, symbol)][1:])
    logs = np.log(with_inner_symbols(chances) + 1e-30)
    logs -= logs[:, : len(SYMBOLS)].max(1, keepdims=True)
    may_skip = np.where((np.arange(len(states)) % 2 == 0) & (states != np.roll(states, 2)), 0, -np.inf)
    scores = np.full(len(states) + 2, -np.inf)
    steps = np.zeros((len(chances), len(states)), np.intp)
    for frame, row in enumerate(logs):
        scores[1] = 0
        choices = np.stack([scores[2:], scores[1:-1], scores[:-2] + may_skip])
        choices[2, 1:2] = -np.inf
        steps[frame] = choices.argmax(0)
        scores[2:] = choices.max(0) + row[states]
    frames, state = [0] * len(symbols), len(states) - 1
    for frame in reversed(range(len(chances))):
        if state < 0:
            break
        if state % 2 == 0:
            frames[state // 2] = frame
        state -= int(steps[frame, state])
    ends = np.cumsum([len(sound) + 1 for sound in sounds])
    return [(frames[end - len(sound) - 1], frames[end - 1]) for sound, end in zip(sounds, ends, strict=True)]
