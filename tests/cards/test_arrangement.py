import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cards.deck import Deck, clue_lists, clues, fingerprint, piles, tiles
from voicehost.cards.entry import Entry
from voicehost.cards.shuffle import shuffled
from voicehost.errors import UserError


def words(count, **fields):
    return tuple(Entry(f"word {number}", **fields) for number in range(count))


def texts(entries):
    return [entry.text for entry in entries]


any_deck = st.lists(
    st.tuples(st.sampled_from([None, "A", "B", "C"]), st.sampled_from([None, "easy", "hard"])), min_size=1, max_size=50
).map(lambda kinds: Deck(tuple(Entry(f"word {number}", *kind) for number, kind in enumerate(kinds))))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(any_deck)
def test_z2_any_deck_makes_full_numbered_cards_that_leave_no_entry_out(deck):
    for name, pile in piles(deck).items():
        assert [(card.pile, card.number) for card in pile] == [(name, n) for n in range(1, len(pile) + 1)]
        assert all(len(card.easy) == len(card.hard) == 3 for card in pile)
    assert {entry for pile in piles(deck).values() for card in pile for entry in card.entries} == set(deck.entries)
    assert sorted(text for one in clue_lists(deck) for text in texts(one.entries)) == sorted(texts(deck.entries))


def test_z18_a_plain_list_is_one_pile_whose_entries_serve_both_levels():
    (name, pile), *others = piles(Deck(words(4))).items()
    assert (name, others) == ("B", [])
    assert [texts(card.hard) for card in pile] == [["word 0", "word 1", "word 2"], ["word 3", "word 0", "word 1"]]
    assert all(card.easy == card.hard for card in pile)


def test_z3_a_number_picks_its_entry_unless_that_was_already_played():
    (card,) = piles(Deck(words(3)))["B"]
    assert card.pick("easy", 3).text == "word 2"
    assert card.pick("easy", 3, avoid={"word 2"}).text == "word 0"
    assert card.pick("easy", 3, avoid={"word 0", "word 1", "word 2"}).text == "word 2"


def test_an_entry_that_two_mixed_decks_share_is_dealt_once():
    assert texts(clues(Deck((Entry("Walrus"), Entry("yak"), Entry("walrus"))))) == ["Walrus", "yak"]


def test_k3_clues_come_by_colour_and_a_missing_colour_gives_the_other():
    blue, red = Entry("blue one", level="easy"), Entry("red one", level="hard")
    assert [clues(Deck((red, blue)), colour) for colour in ("blue", "red", None)] == [(blue,), (red,), (blue, red)]
    assert clues(Deck((blue,)), "red") == (blue,)
    assert [one.number for one in clue_lists(Deck((red, blue)), "red")] == [2]
    assert [one.entries for one in clue_lists(Deck((red,)), "blue")] == [(red,)]


def test_no_printed_list_is_left_with_a_stray_clue():
    assert [len(one.entries) for one in clue_lists(Deck(words(21)))] == [10, 11]


@pytest.mark.parametrize("count", [4, 5, 7, 41])
def test_m4_a_short_word_list_stretches_to_enough_tiles_of_four_different_words(count):
    deck = Deck(words(count))
    stretched = tiles(deck, at_least=61)
    assert [tile.number for tile in stretched] == list(range(1, 62))
    assert all(len(set(tile.entries)) == 4 for tile in stretched)
    assert stretched[: len(tiles(deck))] == tiles(deck)


def test_m4_three_words_make_no_tile():
    with pytest.raises(UserError, match="four different words, and this deck has 3"):
        tiles(Deck(words(3)))


@pytest.mark.parametrize("game", ["randomise", "rollick", "randomonium"])
def test_the_fingerprint_follows_what_is_on_paper_and_nothing_else(game):
    original = fingerprint(Deck(words(8)), game)
    assert fingerprint(Deck(words(8, accept=("other",), say="wurd")), game) == original
    assert fingerprint(Deck(words(8)[::-1]), game) != original
    assert fingerprint(Deck(words(9)), game) != original


def test_nothing_is_dealt_again_until_the_deck_has_been_through():
    deck, played = words(30), []
    for evening in range(3):
        played += texts(shuffled(deck, evening, played)[:10])
    assert sorted(played) == sorted(texts(deck))
    assert set(texts(shuffled(deck, 3, played)[:15])) == set(played[:15])


def test_a_card_goes_to_the_bottom_once_any_of_its_entries_was_played():
    pile = piles(Deck(words(30)))["B"]
    assert {shuffled(pile, seed, ["word 4"])[-1].number for seed in range(5)} == {2}


def test_the_seed_decides_the_order():
    assert shuffled(words(30), 1) == shuffled(words(30), 1) != shuffled(words(30), 2)
