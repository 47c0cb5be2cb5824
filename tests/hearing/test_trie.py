"""The trie's sums against counting every path."""

import itertools

import numpy as np
import pytest

from voicehost.hearing.symbols import BLANK, INDEX, SYMBOLS, WORD_END
from voicehost.hearing.trie import STRAY_SOUND, Trie, align

K, AE, T = INDEX["K"], INDEX["AE"], INDEX["T"]


def spikes(*symbols):
    chances = np.full((len(symbols), len(SYMBOLS)), 1e-9)
    chances[np.arange(len(symbols)), symbols] = 1
    return chances


def test_filling_is_the_sum_over_every_path():
    used, words = [BLANK, K, AE, T], [(K, AE, T), (K, AE), (T, T), (AE,)]
    chances = np.zeros((5, len(SYMBOLS)))
    chances[:, used] = np.random.default_rng(0).dirichlet(np.ones(4), 5)
    expected = dict.fromkeys(words, 0.0)
    for path in itertools.product(used, repeat=5):
        word = tuple(symbol for symbol, _ in itertools.groupby(path) if symbol != BLANK)
        if word in expected:
            expected[word] += chances[np.arange(5), path].prod()
    assert Trie([word] for word in words).filling(chances) == pytest.approx(list(expected.values()))


def test_an_opening_counts_whatever_follows_it():
    openings = Trie([[(K, AE)], [(AE, T)]]).opening(spikes(BLANK, K, AE, T, T, K))
    assert openings == pytest.approx([1, 0], abs=1e-6)


def test_a_word_ends_only_where_the_head_marks_an_end():
    cat = Trie([[(K, AE, T)]])
    assert cat.endings(spikes(AE, WORD_END, K, AE, BLANK, T, WORD_END))[:, 0] == pytest.approx([0] * 6 + [1], abs=1e-6)
    assert cat.endings(spikes(K, AE, T, AE, WORD_END)).sum() < 1e-6


def test_words_are_aligned_with_their_frames():
    heard = spikes(T, BLANK, K, AE, WORD_END, BLANK, AE, AE, T, WORD_END)
    assert align([(K, AE), (AE, T)], heard) == [(2, 4), (6, 9)]


def test_a_phrase_that_should_stand_alone_pays_for_each_sound_beside_it():
    cat = Trie([[(K, AE, T)]])
    chances = [
        cat.endings_alone(spikes(*before, K, AE, T, WORD_END, *after)).sum()
        for before, after in [([BLANK], [BLANK]), ([AE], []), ([], [T, WORD_END]), ([AE], [T])]
    ]
    assert chances == pytest.approx([1, STRAY_SOUND, STRAY_SOUND, STRAY_SOUND**2], rel=1e-3)
