"""Each row gives the strictest level that accepts the guess."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.judge import LONGEST_TEXT, Strictness, judge
from voicehost.judge.words import spoken_words

EXACT, NORMAL, LOOSE = Strictness


def accepted_from(card, guess, **deck):
    return next((level for level in Strictness if judge(card, guess, level, **deck).accepted), None)


def rows(table):
    cells = ([cell.strip() for cell in line.split("|")] for line in table.strip().splitlines())
    listed = [(card, guess, None if level == "never" else Strictness(level)) for card, guess, level in cells]
    return pytest.mark.parametrize(("card", "guess", "level"), listed)


def test_z11_having_a_dream_counts_from_normal_and_screaming_never():
    assert accepted_from("dreaming", "having a dream") is NORMAL
    assert accepted_from("dreaming", "screaming") is None


@rows("""
    hairy           | a big hairy moose flying a kite   | exact
    moose           | a big hairy moose flying a kite   | exact
    flying a kite   | a big hairy moose flying a kite   | exact
    flying a kite   | flying a big red kite             | exact
    mole            | badger no wait a mole             | exact
    mole            | badger mole weasel                | exact
    pirate          | robot pirate wizard               | exact
    lion            | sea lion, no, just a lion         | exact
    lion            | sea? lion?                        | exact
    running         | running up a hill                 | exact
    cat             | a black cat                       | exact
    polar bear      | polar white bear                  | never
    eating a dog    | eating a hot dog                  | never
""")
def test_a_card_may_stand_amid_other_words(card, guess, level):
    assert accepted_from(card, guess) is level


@rows("""
    pirate          | pirate hat                        | never
    dog             | hot dogs                          | never
    man             | spider man                        | never
    eating ice      | eating ice cream                  | never
    giving          | giving up                         | never
    seven           | seventy seven                     | never
    two hundred     | two hundred thousand              | never
    hot dog         | warm dog                          | never
    bear            | polar bear                        | loose
    dog             | corn dog                          | loose
    moose           | a baby moose                      | exact
    suitcase        | sleeping bag                      | never
    turtle          | turtle neck                       | never
    cleaning        | cleaning up                       | normal
""")
def test_a_compound_is_not_its_part(card, guess, level):
    assert accepted_from(card, guess) is level


@rows("""
    happy           | he's not really very happy        | never
    dog             | I don't think it's a big dog      | never
    dog             | its not a dog                     | never
    dog             | it isnt a dog                     | never
    hair            | he has no hair                    | never
    dreaming        | not having a dream                | never
    happy           | un-happy                          | never
    not sleeping    | sleeping                          | never
    not sleeping    | not sleeping                      | exact
    don't stop      | do not stop                       | exact
    dog             | isn't it a dog                    | exact
    dog             | is it not a dog                   | exact
    dancing         | no dancing                        | never
    dog             | Cat? No. Dog!                     | exact
    dog             | cat no dog                        | exact
    dog             | no, dog                           | exact
    dog             | no it's a dog                     | exact
    dog             | not a cat, a dog                  | exact
    dog             | not a cat a dog                   | exact
""")
def test_a_denial_is_refused_but_not_a_question_or_a_correction(card, guess, level):
    assert accepted_from(card, guess) is level


@rows("""
    having a bath   | bath                              | normal
    having a bath   | taking a bath                     | normal
    having a bath   | cleaning the bath                 | never
    having a shower | showering                         | normal
    taking a nap    | napping                           | normal
    giving a hug    | getting a hug                     | never
    having a snack  | snacking                          | normal
    taking a bus    | bus                               | never
    giving a present | present                           | never
    making a cake   | cake                              | never
    chasing a dog   | dog chasing                       | normal
    chasing a dog   | a dog chasing a cat               | never
    man bites dog   | dog bites man                     | never
    bus driver      | driving a bus                     | normal
    ice skating     | skating on ice                    | normal
    king of rock    | rock king                         | normal
    fly a kite      | flying a kite                     | normal
""")
def test_light_verbs_and_order_may_change_while_the_sense_stays(card, guess, level):
    assert accepted_from(card, guess) is level


@rows("""
    bear            | bore                              | never
    rose            | rising                            | never
    mole            | molar                             | never
    evening         | even                              | never
    singing         | singe                             | never
    duck            | duckling                          | loose
    lion            | lioness                           | never
    dessert         | desert                            | never
    walk            | wok                               | never
    box             | boxing                            | never
    short           | shorts                            | never
    crab            | crabby                            | never
    purple          | royal                             | never
    silver          | golden                            | never
    dusty           | snowy                             | never
    messy           | untidy                            | loose
    writing         | righting                          | exact
    dead            | death                             | normal
    clumsy          | clumsily                          | normal
    knight          | nights                            | normal
    sadly           | sadness                           | normal
    zorbing         | zorbed                            | normal
    snorfle         | snorfles                          | normal
    snorfle         | snuffle                           | never
""")
def test_only_true_forms_of_a_word_count(card, guess, level):
    assert accepted_from(card, guess) is level


@rows("""
    It              | is it It                          | exact
    It              | is it a clown                     | never
    The Who         | the who                           | exact
    The Who         | who                               | never
    Up              | um, up                            | exact
    Up              | hurry up                          | never
    eye             | I                                 | exact
    eye             | I think so                        | never
    bee             | it must be a wasp                 | never
    acorn           | is that a corn field              | never
    vitamin A       | vitamin                           | never
    007             | double oh seven                   | exact
    007             | 7                                 | never
    1984            | nineteen eighty-four              | exact
    1984            | 1985                              | never
    42              | is it forty two                   | exact
    Ёжик            | ЁЖИК!                             | exact
    Ёжик            | ножик                             | never
    熊猫            | 熊猫                              | exact
    🐘              | an elephant                       | exact
    🐘              | 🐘                                | exact
    🐘              | 🐭                                | never
    ?!              | ?!                                | exact
    ?!              | what                              | never
    dog             |                                   | never
                    |                                   | never
""")
def test_small_words_digits_other_scripts_and_pictures(card, guess, level):
    assert accepted_from(card, guess) is level


def test_the_deck_s_accept_counts_at_every_level_unless_denied():
    deck = {"accept": ["sea dog"]}
    assert accepted_from("pirate", "an old sea dog", **deck) is EXACT
    assert accepted_from("pirate", "sea dogs", **deck) is NORMAL
    assert accepted_from("pirate", "not a sea dog", **deck) is None
    assert accepted_from("lion", "sea lion", accept=["sea lion"]) is EXACT


@pytest.mark.parametrize(
    ("card", "rejected", "guess"),
    [
        ("sofa", "couch", "couches"),
        ("knight", "night", "night"),
        ("dreaming", "dreams", "dreams"),
        ("dreaming", "having a dream", "having a dream"),
        ("cat", "black cat", "a black cat"),
    ],
)
def test_the_deck_s_reject_overrides_the_judge_and_spares_the_card(card, rejected, guess):
    assert accepted_from(card, guess) is not None
    assert accepted_from(card, guess, reject=[rejected]) is None
    assert accepted_from(card, f"{guess}, no, {card}", reject=[rejected]) is EXACT


@pytest.mark.parametrize(
    ("card", "guess", "level", "why"),
    [
        ("knight", "night", EXACT, '"night" sounds the same as the card'),
        ("sofa", "couch", NORMAL, '"couch" means the same as the card, which does not count at normal'),
        ("lion", "a sea lion", LOOSE, '"sea lion" means something else'),
        ("happy", "not happy", LOOSE, '"happy" is denied'),
        ("eating spaghetti", "eating pizza", LOOSE, 'only a part of the card: "spaghetti" is missing'),
    ],
)
def test_the_verdict_says_why(card, guess, level, why):
    assert judge(card, guess, level).why == why


def test_a_text_past_the_limit_is_refused_by_its_length():
    verdict = judge("dog", "dog " * LONGEST_TEXT, LOOSE)
    assert not verdict.accepted
    assert "2,000 characters" in verdict.why


def test_a_very_long_card_counts_only_word_for_word():
    card = "a " * 900 + "dog"
    assert accepted_from(card, f"is it {card}") is EXACT
    assert accepted_from(card, f"{card}s") is None


VOCABULARY = "a the not no your up and of dog hot lion sea having taking bath dream big flying kite 7 hundred , it I"
phrases = st.lists(st.sampled_from(VOCABULARY.split()), max_size=6).map(" ".join) | st.text(max_size=12)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(phrases, phrases)
def test_a_looser_level_accepts_whatever_a_stricter_one_does(card, guess):
    accepted = [judge(card, guess, level).accepted for level in Strictness]
    assert accepted == sorted(accepted)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(phrases.filter(str.strip))
def test_any_card_is_its_own_answer_typed_or_heard(card):
    assert judge(card, card, EXACT).accepted
    assert judge(card, " ".join(spoken_words(card)) or card, EXACT).accepted
