import numpy as np
import pytest

from tests.support.speech import steady_voice
from voicehost.speech.pieces import sentences
from voicehost.speech.text import plain


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("You have 30 seconds. Go!", ["You have 30 seconds.", "Go!"]),
        ("Capt. Hook and Sgt. Bash won.", ["Capt. Hook and Sgt. Bash won."]),
        ("That's it: a shy Dr. Who fan!", ["That's it:", "a shy Dr. Who fan!"]),
        ("It costs 3.50 at 10:30.", ["It costs 3.50 at 10:30."]),
        ("ROLLICK! RED and the BBC saw a UFO.", ["Rollick!", "Red and the BBC saw a UFO."]),
        ("one\ntwo\x00\x01three", ["one two three"]),
        ("... !!! \N{PARTY POPPER}", []),
    ],
)
def test_text_is_cut_into_sentences(text, pieces):
    assert sentences(text) == pieces


def test_endless_text_comes_in_short_pieces_with_nothing_lost():
    for text in ("word, " * 300, "x" * 1000):
        pieces = sentences(text)
        assert max(map(len, pieces)) <= 160
        assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("markup", ["[[volm 0]]", '<silence msec="9000"/>', "\x019S", "\\Pau=9000\\"])
def test_no_voices_markup_gets_through(markup):
    assert not set(plain(f"a {markup} b")) & set("[]<>\\\x01")


def test_piper_reads_its_own_phoneme_syntax_as_words():
    assert np.array_equal(steady_voice().speak("The [[cat]] team"), steady_voice().speak("The cat team"))
