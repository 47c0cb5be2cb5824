"""Randomonium's links, among everything else that a player says over a tile."""

import pytest

from tests.support.randomonium import randomonium
from voicehost.host.outputs import Overheard
from voicehost.host.randomonium.links import find_link
from voicehost.messages import Heard

TILE, TABLE = ("ceiling", "meadow", "cheese", "olive"), ("moon", "dungeon")


@pytest.mark.parametrize(
    "said",
    [
        "Ceiling, hmm, the moon is made of cheese.",
        "Dungeon, ceiling, meadow, the moon is made of cheese.",
        "Ceiling, meadow, cheese, olive. Oh! The moon is made of cheese.",
        "I can't think oh the moon is made of cheese.",
        "That's not fair. The moon is made of cheese.",
        "No, not that, the moon is made of cheese.",
        "The moon is made of cheese. I never get good tiles.",
        "The moon and cheese, they're both round.",
        "Moon. Cheese. The moon. It's made of cheese.",
        "Moon... moon... cheese... they're both round.",
        "I have a moon and a cheese.",
        "The moon and the cheese wait.",
    ],
)
def test_muttering_and_remarks_neither_change_a_link_nor_deny_it(said):
    found = find_link(said, TILE, TABLE)
    assert (found.tile_word, found.table_word, found.is_sentence, found.denial) == ("cheese", "moon", True, False)


@pytest.mark.parametrize(
    "said",
    [
        "It's not true that the moon is cheese.",
        "The moon is like cheese, but not really.",
        "The moon and cheese. They're not alike.",
        "Ceiling, meadow, olive, the moon isn't cheese.",
        "I'll do moon and cheese. They're opposites.",
        "The opposite of, um, the moon is cheese.",
        "I don't think Mr. Smith has a cheese moon.",
        "I can't think of anything for moon and cheese.",
        "The moon's no cheese.",
    ],
)
def test_a_denial_of_the_link_itself_is_heard(said):
    assert find_link(said, TILE, TABLE).denial


@pytest.mark.parametrize(
    "said", ["Moon, cheese, oh, I don't know.", "What about moon and cheese?", "Moon? Wait. Cheese."]
)
def test_thinking_aloud_about_two_words_is_no_sentence(said):
    assert not find_link(said, TILE, TABLE).is_sentence


def test_a_muttered_word_makes_no_link_with_the_remark_after_it():
    assert not find_link("Ceiling, meadow, olive, I like the moon.", TILE, TABLE).is_sentence


def test_reading_the_words_out_in_a_sentence_is_no_link():
    assert find_link("I've got ceiling, meadow, cheese, olive and there's moon, dungeon.", TILE, TABLE) is None


def test_a_word_inside_another_is_not_one_more_of_a_list():
    assert find_link("Ice cream and cone, they go together.", ("ice cream", "!"), ("cream", "cone")).is_sentence


def say_in_parts(table, *parts, pause=1.0):
    said = ""
    for part in parts:
        table.let_pass(pause + 0.4)
        said += table.shout(part.format(table.view.cards[0], table.view.table[0]))
    return said


@pytest.mark.parametrize(
    ("parts", "pause", "tiles"),
    [
        (("The {0}.", "Is made of.", "{1}."), 1.0, 9),
        (("The {0}.", "Um.", "Sits.", "On the {1}."), 1.0, 9),
        (("The {0}.", "Is made of.", "{1}."), 2.0, 10),
        (("The {0}.", "Has anyone seen where I put my drink?", "It's by the {1}."), 1.0, 10),
        (("{0}.", "Let me think.", "{1}.", "No."), 1.0, 10),
    ],
)
def test_m5_a_link_may_come_in_several_parts_with_little_between_them(parts, pause, tiles):
    table = randomonium(live=True)
    say_in_parts(table, *parts, pause=pause)
    assert table.scores[0] == tiles


def test_the_host_asks_for_a_sentence_once_while_a_player_thinks():
    assert say_in_parts(randomonium(live=True), "{0}.", "{1}.", "Um.", "Wait.") == "Make it a sentence."


def hear(table, text, **fields):
    return table.host.hear(Heard(text, table.now - 3, table.now, **fields))


def test_unfinished_talk_lays_the_tile_once_the_links_sentence_is_over():
    table = randomonium(live=True)
    text = f"{table.view.example}. And then"
    assert Overheard(text) in hear(table, text, unfinished=True)
    assert table.scores[0] == 9


@pytest.mark.parametrize(
    "shape", ["{} and {}. Um", "{}, {}. I suppose you could", "so the {} is", "a {} and a {}, if you ask me, have"]
)
def test_other_unfinished_talk_gets_no_reply(shape):
    table = randomonium(live=True)
    assert hear(table, shape.format(table.view.cards[0], table.view.table[0]), unfinished=True) == []


@pytest.mark.parametrize("unfinished", [True, False])
@pytest.mark.parametrize(("run_on", "tiles"), [(2.5, 9), (1.5, 10)])
def test_m5_only_the_links_two_words_must_beat_the_buzzer(run_on, tiles, unfinished):
    table = randomonium(live=True)
    example = table.view.example
    table.let_pass(table.view.seconds_left + 2, behind=3)
    hear(table, f"{example}. Pass the crisps.", run_on_seconds=run_on, unfinished=unfinished)
    table.let_pass(0.2)
    assert table.scores[0] == tiles
