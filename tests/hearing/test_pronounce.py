import pytest

from voicehost.hearing.pronounce import word_sounds
from voicehost.hearing.symbols import SYMBOLS


def ways(word):
    return {" ".join(SYMBOLS[phone] for phone in sound) for sound in word_sounds(word)}


@pytest.mark.parametrize(
    ("word", "accented"),
    [("farmer", "F AA M AH"), ("sitting", "S IH D IH NG"), ("owl", "AW AH L"), ("casual", "K AE ZH UW AH L")],
)
def test_a_word_is_known_in_accents_that_the_dictionary_lacks(word, accented):
    assert accented in ways(word)


def test_an_ending_may_lose_its_g_but_a_word_of_one_syllable_may_not():
    assert {"S IH T IH N", "S IH D IH N"} <= ways("sitting")
    assert ways("king") == {"K IH NG"}


def test_a_word_that_accents_leave_alone_has_one_sound():
    assert ways("awake") == {"AH W EY K"}


@pytest.mark.parametrize(("word", "same"), [("tyre", "tire"), ("lyre", "liar")])
def test_a_final_r_may_be_a_syllable_of_its_own(word, same):
    assert set(word_sounds(word)) & set(word_sounds(same))
