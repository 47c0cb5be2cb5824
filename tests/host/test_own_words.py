"""Answers in people's own words, as a transcript gives them, and talk that is like them."""

import pytest

from tests.support.evening import Party
from tests.support.randomise import Randomise
from tests.support.table import Table
from voicehost.games.setup import Team
from voicehost.host.answers import is_ready, yes_or_no
from voicehost.host.outputs import Overheard
from voicehost.host.randomise.understanding import read_challenge, read_numbers
from voicehost.host.randomonium.disputes import objects, vote_in
from voicehost.messages import Heard


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Give me a tough one to mime.", ("hard", "act")),
        ("It's my birthday, so easy draw.", ("easy", "draw")),
        ("Easy draw, no, wait, hard.", ("hard", "draw")),
        ("Okay, actually, hard draw.", ("hard", "draw")),
        ("And keep it easy.", ("easy", None)),
        ("Easy draw, I can't act.", ("easy", "draw")),
        ("Hard, not easy.", ("hard", None)),
        ("Describe, please, because I hate drawing.", (None, "describe")),
        ("Hard draw? I can't act!", (None, None)),
        ("Drawing is hard, I can't act.", (None, None)),
        ("Hard mime, I can't act.", (None, None)),
        ("Hard draw, not likely.", (None, None)),
        ("Hard, no drawing.", (None, None)),
        ("Hard draw, no way.", (None, None)),
        ("Easy, tiger.", (None, None)),
        ("Well, that's hard.", (None, None)),
        ("Can I get something to draw on?", (None, None)),
        ("Are we going easy draw", (None, None)),
    ],
)
def test_the_challenge(text, choice):
    level, method = read_challenge(text)
    assert (level, method and method.value) == choice


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("First two, then one, then one again.", (2, 1, 1)),
        ("Double three and a one.", (3, 3, 1)),
        ("All twos.", (2, 2, 2)),
        ("One, two, three, no, two.", (1, 2, 2)),
        ("That's the last one.", ()),
        ("Two biscuits, no, three.", ()),
    ],
)
def test_the_numbers(text, numbers):
    assert read_numbers(text) == numbers


@pytest.mark.parametrize(
    ("text", "is_told"),
    [
        *((text, True) for text in ("I didn't hear that.", "Sorry, what was that?", "Pardon?", "I didn't catch it.")),
        *((text, False) for text in ("I didn't hear anything.", "What was that noise?", "Can't you hear?")),
        *((text, True) for text in ("Oh, I didn't get the last one.", "Can you say that again, please?")),
        *((text, False) for text in ("We didn't hear.", "I didn't hear a thing.", "They can't hear.", "Pardon me.")),
    ],
)
def test_a_secret_that_was_not_heard_is_told_again(text, is_told):
    table = Randomise()
    table.say("easy act", "one two three")
    assert ("cover your ears" in table.say(text)) == is_told


@pytest.mark.parametrize("text", ["Got it, I'm ready.", "Ready when you are.", "Who's got a pen? Okay, I'm ready."])
def test_the_speaker_is_ready(text):
    assert is_ready(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Ready? Hang on, I need a pen.", "I'm ready, wait, no.", "Ready when I find a pen.", "Ready, Bob?"),
        *("Okay, are we ready?", "The pizza's ready.", "I'm ready for bed.", "Ready I am not."),
    ],
)
def test_z3_other_talk_of_readiness_starts_no_clock(text):
    assert not is_ready(text)


@pytest.mark.parametrize(
    ("text", "stop"),
    [
        ("Yeah, we've had enough.", True),
        ("That was an accident, keep going.", False),
        ("Stop? No way!", False),
        ("Bob, stop it!", None),
        ("Yes, it's in the kitchen.", None),
        ("No, go ahead and play.", None),
        ("Yes, carry on.", None),
    ],
)
def test_aloud_only_a_plain_yes_stops_the_game(text, stop):
    assert yes_or_no(text) is stop


def test_typed_any_yes_will_do():
    assert yes_or_no("yes, dinner's here", typed=True) is True


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("Hang on, that doesn't count.", True),
        ("No, objection!", True),
        ("No objection from me.", False),
        ("Fair enough, move on.", False),
        ("I don't object.", None),
        ("Objection? No.", None),
        ("No.", None),
    ],
)
def test_m8_objections(text, objection):
    assert objects(text) is objection


@pytest.mark.parametrize(
    ("text", "vote"),
    [
        ("Go on then, I'll allow it.", "agree"),
        ("Nobody agrees with that.", "nobody"),
        ("Okay, I withdraw it.", "withdraw"),
        ("I don't agree.", None),
        ("Agree? No way.", None),
        ("You should withdraw.", None),
        ("Withdraw it, Bob.", None),
    ],
)
def test_m8_votes(text, vote):
    assert vote_in(text) == vote


def test_m8_a_dispute_in_other_words_challenges_the_last_link():
    table = Table("randomonium", players=("Ann", "Bob", "Cy")).until("link")
    table.say(table.view.example, "/wait 20")
    assert "Say agree" in table.say("Wait, that makes no sense.")
    assert "It stands" in table.say("Yeah, we all agree.")


def test_an_alternative_answers_unless_the_likeliest_transcript_denies():
    def step_after(*texts):
        game = Randomise(live=True)
        game.host.hear(Heard(texts[0], 0, 1, alternatives=texts[1:]))
        return game.step

    assert step_after("A hard one to drawer.", "A hard one to draw.") == "numbers"
    assert step_after("I can't do hard draw.", "I can do hard draw.") == "challenge"
    assert step_after("What?", "Hard draw.") == "challenge"


def test_a_transcript_of_talk_about_a_secret_is_not_repeated():
    game = Randomise(live=True)
    game.shout("easy describe")
    game.shout("one one one")
    game.shout("Grumby mall dreamin, okay.")
    assert game.outputs[-1] == Overheard("some talk")
    assert "Grumby" not in game.shout("what did you hear")
    teams = (Team("Red", ("Ann", "Bob", "Cy")), Team("Blue", ("Di", "Ed", "Flo")))
    children = Table("rollick", live=True, teams=teams, variants=("children",))
    children.shout("How do we act handshake?")
    assert children.outputs[-1] == Overheard("some talk")


@pytest.mark.parametrize(
    ("before", "text", "stock"),
    [
        ((), "Not the dominoes, let's do charades.", "rollick"),
        ((), "Which one do you recommend?", "you choose"),
        ((), "Rollick? No, Randomise.", "randomise"),
        ((), "No, Rollick.", "rollick"),
        ((), "Rollick for eight, no, Randomise.", "randomise for eight"),
        ((), "Rollick for eight, no, nine.", "rollick for nine"),
        (("rollick",), "Hang on, let me count, seven.", "seven"),
        (("rollick",), "Seven, no, wait, eight.", "eight"),
        (("rollick",), "Should be six.", "six"),
        (("rollick", "eight"), "Can we be Owls and Bats, please?", "Owls and Bats"),
        (("rollick", "eight"), "We'll stick with Red and Blue.", "skip"),
        (("rollick", "eight", "skip"), "No need to explain.", "yes"),
        (("rollick", "eight", "skip"), "Grandad's new, go over them.", "no"),
        (("rollick", "eight", "skip"), "Explain? No thanks.", "yes"),
        (("rollick", "eight", "skip"), "We know them, no need.", "yes"),
        (("rollick", "eight", "skip"), "Do we know the rules? No.", "no"),
        (("rollick", "eight", "skip"), "We don't, no.", "no"),
    ],
)
def test_the_lobby_takes_it_as_it_takes_the_stock_answer(before, text, stock):
    one, other = Party(), Party()
    one.say(*before)
    other.say(*before)
    assert one.say(text) == other.say(stock) != ""


@pytest.mark.parametrize(
    ("before", "text"),
    [
        *(((), text) for text in ("Rollick? No way.", "Anything but Rollick.", "No Rollick tonight.")),
        ((), "Rollick or Randomise?"),
        (("rollick",), "Six, no, I'm wrong."),
        (("rollick", "eight"), "Skip? No."),
        (("rollick", "eight", "skip"), "Ready? No."),
    ],
)
def test_the_lobby_takes_nothing_that_is_turned_down(before, text):
    party = Party()
    party.say(*before)
    assert party.say(text) == ""


def test_no_before_a_wish_is_no_second_thought():
    party = Party()
    party.say("Rollick, no kids")
    setup = party.start_game()
    assert (setup.game, setup.variants) == ("rollick", ())


def test_two_more_of_something_else_are_no_players():
    party = Party()
    party.say("rollick", "eight", "skip")
    assert party.say("We need two more chairs.") == ""


def test_the_transcript_with_as_many_names_as_are_due_comes_first():
    party = Party()
    party.say("rollick", "eight")
    party.evening.hear(Heard("Sultan Pepper.", 0, 1, alternatives=("Salt and Pepper.",)))
    assert [team.name for team in party.start_game().teams] == ["Salt", "Pepper"]


@pytest.mark.parametrize(
    ("text", "step"),
    [
        *((text, "challenge") for text in ("Yes, one more time!", "No, play again.", "Goodbye? No, play again.")),
        *((text, "confirm") for text in ("Good night, kids.", "Another game? No thanks.", "No rematch.")),
    ],
)
def test_after_a_game(text, step):
    party = Party()
    first = party.start_game()
    party.finish_game()
    party.say(text)
    assert step in (party.step, party.lobby.view().step)
    assert party.setups[-1].options == first.options


def test_a_goodbye_that_is_turned_down_ends_no_evening():
    party = Party()
    party.start_game()
    party.finish_game()
    assert party.say("Quit? No!") == ""
