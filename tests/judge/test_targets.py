import pytest

from voicehost.cards import library
from voicehost.judge import Strictness, judge, target
from voicehost.judge.sounds import commonness
from voicehost.judge.targets import MOST_DECOYS, MOST_FORMS
from voicehost.judge.words import spoken_words

EXACT, NORMAL, LOOSE = Strictness
ODD_CARDS = (
    "",
    "?!",
    "It",
    "The Who",
    "007",
    "101 dalmatians",
    "🐘",
    "Ёжик",
    "snorfling a blork",
    "not sleeping",
    "taking off",
)


@pytest.mark.parametrize(
    ("card", "form", "level"),
    [
        ("brushing your teeth", "brushing my teeth", EXACT),
        ("playing the piano", "playing piano", EXACT),
        ("007", "double oh seven", EXACT),
        ("dreaming", "having a dream", NORMAL),
        ("dreaming", "dream", NORMAL),
        ("dreaming", "dreams", NORMAL),
        ("swimming", "going for a swim", NORMAL),
        ("having a bath", "bathing", NORMAL),
        ("flying a kite", "kite flying", NORMAL),
        ("mouse", "mice", NORMAL),
        ("sofa", "couch", LOOSE),
        ("riding a bike", "riding a bicycle", LOOSE),
        ("crying", "weeping", LOOSE),
        ("ironing a shirt", "ironing your shirt", EXACT),
        ("raking leaves", "raking the leaves", EXACT),
        ("sitting on a swing", "sitting on a little swing", EXACT),
        ("peeling an onion", "peeling some onions", NORMAL),
        ("having a bath", "has a bath", NORMAL),
    ],
)
def test_a_likely_wording_is_listened_for_from_the_level_that_accepts_it(card, form, level):
    levels = list(Strictness)
    assert [each for each in levels if form in target(card, each).forms] == levels[levels.index(level) :]


@pytest.mark.parametrize("card", ["falling asleep", "washing machine", "brushing your teeth"])
def test_no_owner_is_put_where_none_fits(card):
    assert not [form for form in target(card, NORMAL).forms if "his" in form.split() and form != "brushing his teeth"]


@pytest.mark.parametrize(
    ("card", "decoy"), [("dog", "hot dog"), ("happy", "not happy"), ("lion", "sea lion"), ("fish", "jelly fish")]
)
def test_longer_phrases_that_mean_something_else_are_decoys(card, decoy):
    assert decoy in target(card, NORMAL).decoys


def test_the_deck_s_wordings_come_first_as_spoken_words():
    found = target("Sofa", LOOSE, accept=["3-seater"], reject=["Couch!"], credited=True)
    assert (found.text, found.forms[0], found.decoys[0], found.credited) == ("Sofa", "three seater", "couch", True)
    assert "couch" not in found.forms
    assert not target("Sofa", LOOSE, accept=["3-seater"], reject=["Couch!"]).credited


@pytest.mark.parametrize("level", Strictness)
def test_forms_are_accepted_real_words_and_decoys_are_refused(level):
    deck = [entry.text for game in ("randomise", "rollick") for entry in library.load(game).entries]
    for card in (*ODD_CARDS, *deck[::8]):
        found, own = target(card, level), spoken_words(card)
        assert len(set(found.forms)) == len(found.forms) <= MOST_FORMS
        assert len(found.decoys) <= MOST_DECOYS
        for form in found.forms:
            assert judge(card, form, level).accepted, (card, form)
            assert form.split() == spoken_words(form) != own
            assert all(word in own or commonness(word) >= 2 for word in form.split()), (card, form)
        for decoy in found.decoys:
            assert not judge(card, decoy, level).accepted, (card, decoy)
            assert " ".join(own) in decoy
