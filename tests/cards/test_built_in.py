from collections import Counter, defaultdict
from functools import cache

import pytest

from voicehost.cards import library
from voicehost.cards.deck import GAMES, clue_lists, clues, piles, tiles
from voicehost.host.calls import Call
from voicehost.judge import Strictness, judge, target
from voicehost.judge.grammar import FUNCTION_WORDS
from voicehost.judge.words import spoken_words

deck = cache(library.load)


def stems(text):
    return {word[:4] for word in spoken_words(text) if word not in FUNCTION_WORDS}


def test_z2_randomise_has_three_piles_of_30_cards_with_three_easy_and_three_hard_entries():
    assert Counter((entry.pile, entry.level) for entry in deck("randomise").entries) == {
        (pile, level): 90 for pile in "ABC" for level in ("easy", "hard")
    }
    assert {name: len(pile) for name, pile in piles(deck("randomise")).items()} == {"A": 30, "B": 30, "C": 30}


def test_z2_every_entry_in_pile_c_is_something_to_be_doing():
    actions = [entry.text for entry in deck("randomise").entries if entry.pile == "C"]
    assert [text for text in actions if not any(word.endswith("ing") for word in text.split()[:2])] == []


def test_k3_rollick_has_200_clues_of_each_colour():
    assert [len(clues(deck("rollick"), colour)) for colour in ("blue", "red")] == [200, 200]
    assert [len(one.entries) for one in clue_lists(deck("rollick"))] == [20] * 20


def test_m4_randomonium_has_150_tiles_of_four_words():
    assert len(tiles(deck("randomonium"))) == 150
    assert len(deck("randomonium").entries) == 600


@pytest.mark.parametrize("game", GAMES)
def test_no_entry_comes_twice_or_holds_a_call(game):
    entries = [spoken_words(entry.text) for entry in deck(game).entries]
    assert [text for text, times in Counter(map("".join, entries)).items() if times > 1] == []
    assert [words for words in entries if not set(words).isdisjoint(Call)] == []


@pytest.mark.parametrize("game", GAMES)
def test_deck_check_finds_no_homophone_of_a_call_or_of_another_entry(deck_command, game):
    status, out, _ = deck_command("check", game)
    assert status == 0
    assert "Warning" not in out


@pytest.mark.parametrize("game", GAMES)
def test_the_judge_takes_no_entry_for_another_in_its_pile(game):
    """Tries the pairs that share a stem with any listed form or synonym; scripts/compare_entries.py tries them all."""
    by_stem = defaultdict(set)
    for entry in deck(game).entries:
        for stem in stems(entry.text):
            by_stem[entry.pile, stem].add(entry.text)
    confused, tried = [], 0
    for entry in deck(game).entries:
        columns = {"accept": entry.accept, "reject": entry.reject}
        forms = " ".join([entry.text, *target(entry.text, Strictness.LOOSE, **columns).forms])
        for other in {text for stem in stems(forms) for text in by_stem[entry.pile, stem]} - {entry.text}:
            tried += 1
            if any(judge(entry.text, other, level, **columns).accepted for level in Strictness):
                confused.append((entry.text, other))
    assert tried > 100
    assert confused == []
