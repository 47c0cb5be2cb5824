"""What only happens with sound: late recognition, doubt, speech that takes time, and devices that fail."""

import pytest

from tests.support.randomise import Randomise
from voicehost.host.outputs import Hush
from voicehost.messages import Certainty, Fault, Heard, Sound, Trouble


@pytest.fixture
def game():
    return Randomise(live=True).start_turn()


def sounds(game):
    return [line.sound for line in game.lines if line.sound]


def test_the_clock_starts_when_go_has_been_said_and_earlier_words_do_not_count():
    game = Randomise(live=True)
    for words in ("easy describe", "one one one", "ready"):
        game.shout(words)
    game.let_pass(3, speaking=True)
    game.shout("grumpy")
    assert (game.step, game.view.seconds_left) == ("listen", 30)
    game.let_pass(1.05)
    game.shout("mole", ago=2)
    assert (game.step, game.view.seconds_left, game.scores) == ("guess", 29, (0, 0))


def test_an_answer_spoken_before_its_question_is_ignored():
    game = Randomise(live=True)
    game.let_pass(5)
    game.shout("easy act")
    game.shout("one two three", ago=1)
    assert game.step == "numbers"


def test_z6_a_guess_counts_by_when_it_was_spoken(game):
    game.let_pass(32, behind=3)
    assert (sounds(game)[-1], game.step) == (Sound.BUZZER, "guess")
    game.shout("mole", ago=2.1)
    game.shout("grumpy", ago=1)
    game.let_pass(2, behind=3)
    assert (game.step, game.scores) == ("steal", (1, 0))


@pytest.mark.parametrize(
    ("transcript", "step", "after_the_guess"),
    [
        ("What's our final answer?", "steal", (0, 0)),
        ("Final answer, final answer.", "steal", (0, 1)),
        ("Final answer, grumpy mole dreaming.", "challenge", (0, 0)),
    ],
)
def test_z7_a_transcript_can_show_that_no_guess_was_made_but_wins_no_steal(game, transcript, step, after_the_guess):
    game.let_pass(33)
    game.take(game.host.hear(Heard("final answer ...", game.now - 1, game.now, alternatives=(transcript,))))
    assert game.step == step
    game.shout("grumpy mole dreaming")
    assert game.scores == after_the_guess


@pytest.mark.parametrize(
    ("said", "pause", "step"),
    [
        (["grumpy mole dreaming"], 1.2, "challenge"),
        (["grumpy mole dreaming"], 3, "steal"),
        (["grumpy mole dreaming", "..."], 1.2, "steal"),
        (["..."], 1.2, "steal"),
    ],
)
def test_z7_final_answer_may_follow_a_right_guess_after_a_breath(game, said, pause, step):
    game.let_pass(33)
    for words in said:
        game.shout(words)
    game.let_pass(pause)
    game.shout("final answer")
    assert (game.step, game.scores) == (step, (0, int(step == "challenge")))


def test_z7_the_first_steal_that_is_turned_down_aloud_says_how_to_overrule_it(game):
    def turned_down():
        game.let_pass(33)
        return game.shout("final answer ...")

    assert "call steal" in turned_down()
    game.let_pass(1)
    game.start_turn()
    assert "call steal" not in turned_down()
    assert "call steal" not in Randomise().play_turn(then="final answer sleepy pirate swimming")


def test_z7_a_steal_spoken_while_hearing_was_still_behind_is_kept(game):
    game.let_pass(32, behind=3)
    game.shout("pass", ago=0.5)
    assert "grumpy mole dreaming" in game.let_pass(0.1)


def test_a_call_made_after_the_buzzer_is_not_left_waiting_when_a_late_guess_ends_the_turn(game):
    game.let_pass(32, behind=3)
    game.shout("point blue")
    game.shout("grumpy mole dreaming", ago=2.5)
    game.let_pass(0.05)
    assert game.scores == (4, 1)


def test_hearing_that_never_catches_up_does_not_stall_the_game(game):
    game.let_pass(51, behind=100)
    assert game.step == "steal"


def test_timers_are_spoken():
    game = Randomise(live=True).start_turn("easy act")
    assert game.let_pass(30.1) == "Halfway."
    assert game.let_pass(20) == "Ten seconds."
    game.let_pass(10)
    assert sounds(game)[-6:] == [Sound.TICK] * 5 + [Sound.BUZZER]


def test_a_credit_is_a_chime_then_the_card_if_sure_or_its_place_if_not(game):
    assert game.shout("grumpy") == "grumpy."
    assert (game.lines[-2].sound, game.lines[-2].urgent) == (Sound.CHIME, True)
    assert game.shout("mole", certainty=Certainty.LIKELY) == "Second card!"
    assert "mole" not in game.shout("what did you hear")


def test_a_whole_identity_that_follows_its_cards_scores_once_and_cuts_their_names_short(game):
    for words in ("grumpy", "mole", "dreaming"):
        game.shout(words)
    known = len(game.outputs)
    game.shout("grumpy mole dreaming")
    assert game.scores == (4, 0)
    assert Hush() in game.outputs[known:]


def test_near_misses_never_score_are_asked_for_once_and_are_named_after_the_reveal(game):
    assert game.shout("dreaming", certainty=Certainty.FAINT) == ""
    assert game.shout("mole", certainty=Certainty.NEARLY) == "Say that again?"
    assert game.shout("mole", certainty=Certainty.NEARLY) == ""
    assert "mole" not in game.shout("what did you hear") + game.let_pass(31)
    assert "nearly heard mole." in game.shout("pass")
    assert game.scores == (0, 0)


def test_c1_a_faint_shout_steers_point_but_the_calls_own_sound_does_not(game):
    game.shout("dreaming", certainty=Certainty.FAINT)
    game.let_pass(1.5)
    game.shout("mole", certainty=Certainty.FAINT)
    game.shout("point")
    assert game.state.turn.credited == (2,)


def test_z3_numbers_may_be_called_with_pauses():
    game = Randomise(live=True)
    game.shout("easy act")
    for words, gap in (("three", 9), ("two", 1), ("one three", 0)):
        game.shout(words)
        game.let_pass(gap)
    assert game.state.turn.numbers == (2, 1, 3)


def test_the_host_soon_asks_for_a_number_that_it_missed():
    game = Randomise(live=True)
    game.shout("easy act")
    game.shout("three one")
    assert game.let_pass(2.5) == ""
    assert game.let_pass(1) == "I missed a number. Give me another."
    assert game.let_pass(15) == ""
    game.shout("two")
    assert game.state.turn.numbers == (3, 1, 2)


def test_no_number_is_asked_for_until_hearing_has_caught_up():
    game = Randomise(live=True)
    game.shout("easy act")
    game.shout("three one")
    assert game.let_pass(4.5, behind=2) == ""
    assert "missed a number" in game.let_pass(0.1)


@pytest.mark.parametrize("said", [["two"], ["three one", "two"], ["three one", "undo"]])
def test_no_number_is_asked_for_after_a_stray_word_or_once_the_question_is_over(said):
    game = Randomise(live=True)
    for words in ("easy act", *said):
        game.shout(words)
    assert game.let_pass(10) == ""


def test_every_closed_answer_that_is_listened_for_is_understood():
    def at(step, challenge):
        table = Randomise("all-or-nothing")
        table.say(*[challenge] * (step != "challenge"))
        return table.until(step)

    for step in ("challenge", "numbers", "ready"):
        for answer in at(step, "easy act").host.expectation().answers:
            # A correction only gets a reply when it changes the challenge.
            other = "easy act" if {"easy", "act"}.isdisjoint(answer.split()) else "hard draw"
            assert at(step, other).say(answer), answer


def test_after_a_long_silence_the_host_asks_again_once():
    game = Randomise(live=True)
    assert game.let_pass(29) == ""
    assert "your turn" in game.let_pass(2)
    assert game.let_pass(100) == ""


def test_prompts_shorten_and_vary():
    game = Randomise()
    prompts = [game.opening.split("away. ")[-1]] + [game.play_turn().split("0. ")[-1] for _ in range(3)]
    assert len({prompt.replace("Ann", "").replace("Bob", "") for prompt in prompts}) == 4
    assert max(prompts, key=len) == prompts[0]


def test_a_laptop_that_sleeps_comes_back_paused(game):
    game.let_pass(10)
    game.take(game.host.trouble(Trouble(Fault.SLEPT, "I was asleep.")))
    game.now += 600
    game.let_pass(1)
    assert (game.view.example, game.view.seconds_left) == ("resume", 20)


def test_the_clock_stops_while_sound_is_lost_and_carries_on_by_itself(game):
    assert "unplugged" in game.take(game.host.trouble(Trouble(Fault.SOUND_LOST, "The microphone is unplugged.")))
    game.let_pass(60)
    assert "Go!" in game.take(game.host.trouble(Trouble(Fault.SOUND_BACK, "Sound is back.")))
    game.let_pass(1.05)
    assert game.view.seconds_left == 29


@pytest.mark.parametrize("seconds", [0.5, 7.95, 20.3])
def test_a_live_clock_resumes_paused_within_two_seconds(game, seconds):
    game.let_pass(seconds)
    view = game.resumed(live=True).view()
    assert view.example == "resume"
    assert 0 <= view.seconds_left - game.view.seconds_left <= 1.1
