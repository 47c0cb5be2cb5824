import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.judge.endings import add_ending, remove_ending
from voicehost.judge.sounds import all_pronunciations, commonness, pronunciations
from voicehost.judge.words import spoken_words


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Piñata & CRÈME brûlée!", "pinata and creme brulee"),
        ("smørrebrød, Straße", "smorrebrod strasse"),
        ("don\u2019t say 'boo'", "don't say boo"),
        ("T-Rex", "t rex"),
        ("R2D2", "r two d two"),
        ("007", "zero zero seven"),
        ("101", "one hundred and one"),
        ("1984", "nineteen eighty four"),
        ("20,000 leagues", "twenty thousand leagues"),
        ("3.5", "three point five"),
        ("the 80s", "the eighties"),
        ("21st, 12th, 40th", "twenty first twelfth fortieth"),
        ("$1 or £5, 100%", "one dollar or five pounds one hundred percent"),
        ("pizza 🍕", "pizza"),
        ("🐘", "elephant"),
        ("Ёжик", "ёжик"),
        ("नमस्ते", "नमस्ते"),
        ("?!", ""),
    ],
)
def test_text_is_read_as_it_would_be_said(written, spoken):
    assert spoken_words(written) == spoken.split()


def test_a_number_too_long_for_a_name_is_read_digit_by_digit():
    assert spoken_words("7" * 5000) == ["seven"] * 5000


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=30))
def test_spoken_words_are_already_spoken(text):
    words = spoken_words(text)
    assert spoken_words(" ".join(words)) == words


@pytest.mark.parametrize(
    ("base", "ending", "form"),
    [
        *[("hop", "ing", "hopping"), ("hope", "ing", "hoping"), ("tie", "ing", "tying"), ("see", "ing", "seeing")],
        *[("picnic", "ing", "picnicking"), ("travel", "ed", "travelled"), ("travel", "ed", "traveled")],
        *[("fairy", "s", "fairies"), ("fox", "s", "foxes"), ("snowman", "s", "snowmen"), ("gentle", "ly", "gently")],
    ],
)
def test_an_ending_goes_on_and_comes_off(base, ending, form):
    assert form in add_ending(base, ending)
    assert base in remove_ending(form, ending)


def test_hoping_is_not_from_hop():
    assert "hop" not in remove_ending("hoping", "ing")


def test_pronunciations_have_no_stress_and_the_usual_one_first():
    assert pronunciations("tomato") == (("T", "AH", "M", "EY", "T", "OW"), ("T", "AH", "M", "AA", "T", "OW"))
    assert pronunciations("zzyzzxq") == pronunciations("") == ()


def test_a_british_spelling_sounds_like_the_american():
    assert pronunciations("apologising") == pronunciations("apologizing") != ()


def test_the_whole_dictionary_agrees_with_single_look_ups():
    everything = all_pronunciations()
    assert len(everything) > 120_000
    assert all(everything[word] == pronunciations(word) for word in list(everything)[::97])


def test_commonness_is_a_zipf_frequency():
    assert commonness("the") > 7 > commonness("dog") > 5 > commonness("walrus") > 2 > commonness("zzyzzxq") == 0
