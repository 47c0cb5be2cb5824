import pytest

from voicehost.cards.entry import Entry
from voicehost.judge import Strictness, judge_whole

EXACT, NORMAL, LOOSE = Strictness
IDENTITY = ("hairy", "moose", "flying a kite")


def accepted_from(cards, guess):
    entries = [card if isinstance(card, Entry) else Entry(card) for card in cards]
    return next((level for level in Strictness if judge_whole(entries, guess, level).accepted), None)


@pytest.mark.parametrize(
    ("guess", "level"),
    [
        ("hairy moose flying a kite", EXACT),
        ("Oh! You're a hairy moose, flying a kite!", EXACT),
        ("a hairy moose who is flying a kite", EXACT),
        ("a big hairy old moose that's flying his kite", EXACT),
        ("hairy mouse, no wait, hairy moose flying a kite", EXACT),
        ("a hairy moose that likes to fly kites", NORMAL),
        ("a moose who is hairy and flying a kite", NORMAL),
        ("a kite flying hairy moose", NORMAL),
        ("a hairy elk flying a kite", LOOSE),
        ("hairy moose", None),
        ("scary moose flying a kite", None),
        ("hairy mouse flying a kite", None),
        ("hairy badger or moose flying a kite", None),
        ("hairy I wonder moose oh dear flying a kite", None),
        ("a hairy moose who is not flying a kite", None),
        ("not a hairy moose flying a kite", None),
    ],
)
def test_z6_the_identity_must_come_as_one_phrase(guess, level):
    assert accepted_from(IDENTITY, guess) is level


def test_z6_a_light_verb_is_glue_unless_it_undoes_the_card_s_own():
    assert accepted_from(("sad", "robot", "dreaming"), "a sad robot having a dream") is NORMAL
    assert accepted_from(("sad", "robot", "giving a hug"), "a sad robot hugging") is NORMAL
    assert accepted_from(("sad", "robot", "giving a hug"), "a sad robot getting a hug") is None


def test_dealt_cards_may_make_a_compound_of_each_other_but_not_with_other_words():
    assert accepted_from(("hot", "dog", "sledding"), "a hot dog sledding") is EXACT
    assert accepted_from(("sad", "lion"), "a sad sea lion") is None
    assert accepted_from(("sad", "lion"), "a sad lion tamer") is None


def test_one_word_cannot_stand_for_two_cards():
    assert accepted_from(("dancer", "dancing"), "dancing") is None
    assert accepted_from(("dancer", "dancing"), "a dancer dancing") is EXACT


def test_accept_and_reject_hold_inside_the_phrase():
    cards = (Entry("hairy", accept=("fuzzy wuzzy",)), Entry("moose", reject=("elk",)))
    assert accepted_from(cards, "fuzzy wuzzy moose") is EXACT
    assert accepted_from(cards, "hairy elk") is None


def test_z18_the_identity_is_whatever_cards_are_in_play():
    assert accepted_from(("moose",), "is it a moose") is EXACT
    assert accepted_from((), "moose") is None


def test_the_verdict_names_the_missing_card():
    assert '"moose" is not there' in judge_whole([Entry(text) for text in IDENTITY], "hairy mouse", NORMAL).why
