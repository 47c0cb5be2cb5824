import pytest

from voicehost.judge import closeness, denies, mentioned_as, mentions


@pytest.mark.parametrize(
    ("phrase", "sentence", "words"),
    [
        ("mouse", "cats chase mice", "mice"),
        ("duck", "I was ducking under the bridge", "ducking"),
        ("hammer", "he hammered the nail", "hammered"),
        ("quick", "cheetahs run quickly", "quickly"),
        ("knight", "owls fly at night", "night"),
        ("ice cream", "ice creams are cold", "ice creams"),
        ("dog", "a hot dog goes in a bun", "dog"),
        ("be", "let it be", "be"),
        ("cat", "caterpillars eat leaves", ""),
        ("sofa", "I sit on the couch", ""),
        ("eye", "I like toast", ""),
        ("ice cream", "cream goes with cake", ""),
    ],
)
def test_m7_a_word_is_mentioned_in_any_of_its_forms(phrase, sentence, words):
    assert mentioned_as(phrase, sentence) == tuple(words.split())
    assert mentions(phrase, sentence) == bool(words)


@pytest.mark.parametrize(
    "sentence",
    [
        "cats are not dogs",
        "a fish can't ride a bike",
        "fish dont wear hats",
        "snakes have no legs",
        "no cat likes a bath",
        "penguins never fly",
        "hot is the opposite of cold",
        "a brick is nothing like a feather",
    ],
)
def test_m1_denials_and_opposites_are_noticed(sentence):
    assert denies(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "cats chase mice",
        "no, wait, cats chase mice",
        "no wait cats chase mice",
        "I don't know, bees make honey",
        "bees make honey, don't they",
        "not only bees like honey",
        "you tie a knot in a notebook",
        "",
    ],
)
def test_m1_hesitations_and_questions_deny_nothing(sentence):
    assert not denies(sentence)


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("is it a mousse", "moose"),
        ("a mouse", "moose"),
        ("um scary", "hairy"),
        ("frying a cat", "flying a kite"),
        ("kite", "flying a kite"),
    ],
)
def test_c1_the_closest_card_is_the_one_that_was_nearly_said(heard, meant):
    assert max(("hairy", "moose", "flying a kite"), key=lambda card: closeness(card, heard)) == meant


def test_closeness_runs_from_nothing_to_the_card_itself():
    ranked = [closeness("sofa", guess) for guess in ("", "kitten", "soda", "couch", "is it a sofa")]
    assert ranked == sorted(set(ranked))
    assert (ranked[0], ranked[-1]) == (0, 1)
