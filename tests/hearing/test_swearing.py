"""What is taken out of a transcript before the host can read it aloud."""

import pytest

from voicehost.hearing.swearing import without_swearing


@pytest.mark.parametrize(
    ("transcript", "kept"),
    [
        ("Oh, shit.", "Oh."),
        ("The fucking Owls", "The Owls"),
        ("Bitches, Owls and Bats", "Owls and Bats"),
        ("F*** the f**king Owls", "the Owls"),
        ("MOTHERFUCKER!", ""),
    ],
)
def test_swear_words_are_dropped(transcript, kept):
    assert without_swearing(transcript, ()) == kept


@pytest.mark.parametrize("text", ["Scunthorpe", "Dick and Fanny", "shiitake spice", "Pakistan", "*laughs* Sam"])
def test_innocent_words_stay(text):
    assert without_swearing(text, ()) == text


def test_the_players_own_cards_stay():
    assert without_swearing("Bastards like shit castles.", ["William the Bastard"]) == "Bastards like castles."
