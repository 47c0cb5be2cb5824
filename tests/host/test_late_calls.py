"""In a live game, calls and answers that come just after a buzzer, or after the host has moved on."""

import pytest

from tests.support.randomise import Randomise
from tests.support.randomonium import PLAYERS, randomonium
from tests.support.rollick import live_turn
from voicehost.games.randomonium.state import Phase
from voicehost.games.setup import Secrets, Setup
from voicehost.host.lobby import Lobby
from voicehost.host.outputs import GameOver, Hush
from voicehost.messages import Cue, Heard, Moment
from voicehost.session.evening import Evening
from voicehost.session.shelf import Shelf


def run_out_the_clock(table):
    timer = table.host.stage.clock.timer
    while table.host.stage.clock.timer == timer:
        table.let_pass(0.05)
    return table


def at_the_buzzer(links=0, **setup):
    table = randomonium(live=True, **setup)
    if table.step == "scramble":
        run_out_the_clock(table).let_pass(1)
        table.shout("ready")
        table.let_pass(1)
    for _ in range(links):
        table.shout(table.view.example)
        table.let_pass(1)
    return run_out_the_clock(table)


def moved_on(links=2, **setup):
    return run_out_the_clock(at_the_buzzer(links, **setup))


@pytest.mark.parametrize("secrets", [Secrets.WHISPER, Secrets.BOX])
@pytest.mark.parametrize(("links", "tally"), [(0, "1 link."), (1, "2 links.")])
def test_m5_a_point_just_after_the_buzzer_lays_the_last_players_tile(links, tally, secrets):
    table = at_the_buzzer(links, secrets=secrets)
    table.let_pass(1.5, speaking=True)
    assert table.shout("point").startswith(f"That counts, Ann. {tally}")
    assert (table.scores, table.step) == ((9 - links, 10, 10), "dispute")
    assert table.resumed().stage.state == table.state


def test_a_late_point_lays_the_words_nearest_to_what_was_heard():
    table = randomonium(live=True)
    word = table.view.cards[2]
    table.shout(f"the {word} is something else")
    run_out_the_clock(table).shout("point")
    assert table.state.links[0].tile_word == word


def test_the_next_player_is_named_afresh_and_has_a_whole_turn():
    table = at_the_buzzer()
    table.shout("point")
    assert table.shout("next").startswith("Bob")
    assert table.view.seconds_left == 20


def test_a_late_point_is_undone_by_itself_and_gives_no_time_back():
    table = at_the_buzzer(1)
    table.shout("point")
    table.shout("undo")
    assert (table.scores, table.step) == ((9, 10, 10), "dispute")
    assert table.resumed().stage.state == table.state


def test_a_late_point_after_several_silent_turns_is_the_last_players():
    table = run_out_the_clock(at_the_buzzer())
    table.shout("point")
    assert table.scores == (10, 9, 10)
    assert table.resumed().stage.state == table.state


def test_a_late_point_from_a_second_player_counts_once():
    table = at_the_buzzer()
    table.shout("point")
    table.let_pass(1.5, speaking=True)
    assert table.shout("point") == "Got that one."


@pytest.mark.parametrize(("links", "scores"), [(0, (10, 9, 10)), (1, (9, 10, 10))])
def test_a_point_long_after_the_buzzer_is_not_the_last_players(links, scores):
    table = at_the_buzzer(links)
    table.let_pass(4)
    table.shout("point")
    assert table.scores == scores


@pytest.mark.parametrize(
    ("words", "link"), [("dispute", 1), ("Wait, I object!", 1), ("dispute the first one", 0), ("Objection.", 1)]
)
def test_m8_a_dispute_while_the_next_tile_is_read_still_counts(words, link):
    table = moved_on()
    table.let_pass(5, speaking=True)
    table.shout(words)
    assert (table.state.phase, table.state.disputed) == (Phase.VOTE, link)
    table.shout("nobody")
    assert table.scores == (9, 10, 10)
    assert table.resumed().stage.state == table.state


def test_m8_a_dispute_can_cross_somebody_elses_next():
    table = at_the_buzzer(1)
    table.shout("next")
    table.shout("dispute")
    assert table.state.phase is Phase.VOTE


def test_a_late_dispute_that_names_no_link_can_be_put_right():
    table = moved_on()
    assert table.shout("dispute zeppelin").startswith("No link this turn used that word.")
    assert table.resumed().stage.clock.spent == table.host.stage.clock.spent
    table.let_pass(4)
    table.shout("dispute")
    assert table.state.phase is Phase.VOTE


@pytest.mark.parametrize("words", ["That's not fair.", "No objection.", "A strange object."])
def test_a_remark_on_the_new_tile_reopens_nothing(words):
    table = moved_on()
    table.shout(words)
    assert table.view.team == "Bob"


def test_a_dispute_is_too_late_once_the_next_player_is_under_way():
    table = moved_on()
    table.let_pass(4)
    assert table.shout("dispute") == "Objections wait for the buzzer."


def just_won():
    """An evening, and the time at which Ann won its game of Randomonium."""
    lobby = Lobby(None, Setup(""), live=True)
    evening = Evening(Shelf(), live=True, first=Setup("randomonium", players=PLAYERS), lobby=lobby)
    evening.start()
    now = 0.0
    while not isinstance(evening.view(), GameOver):
        now += 0.5
        evening.tick(Moment(now, now))
        evening.hear(Heard(evening.view().example, now, now))
    return evening, now


@pytest.mark.parametrize(
    ("words", "speaking", "step"),
    [("Yes!", True, None), ("Oh no!", True, None), ("Yes, play again.", True, "ready"), ("Yes!", False, "ready")],
)
def test_a_cheer_over_the_result_is_no_answer_to_what_next(words, speaking, step):
    evening, now = just_won()
    evening.tick(Moment(now + 2, now + 2, speaking))
    evening.hear(Heard(words, now + 1, now + 1.5))
    assert getattr(evening.view(), "step", None) == step


@pytest.mark.parametrize("words", ["dispute", "Wait, I object."])
def test_m10_a_dispute_can_cross_the_win(words):
    evening, now = just_won()
    assert "dispute" in evening.expectation().calls
    evening.hear(Heard(words, now + 1, now + 1.5))
    evening.hear(Heard("nobody", now + 3, now + 3.5))
    evening.hear(Heard("next", now + 5, now + 5.5))
    assert (evening.view().team, evening.view().scores["Ann"]) == ("Bob", 1)


def test_typed_calls_are_never_late():
    table = randomonium()
    table.say(table.view.example, "/wait 20")
    assert table.say("point") == "Randomonium has no points to give."
    table.say("next")
    assert table.say("dispute") == "Objections wait for the buzzer."


@pytest.mark.parametrize("secrets", [Secrets.WHISPER, Secrets.BOX])
def test_only_one_tile_is_laid_late(secrets):
    table = at_the_buzzer(secrets=secrets)
    for _ in range(3):
        table.let_pass(1.2)
        table.shout("point")
    assert table.scores == (9, 10, 10)


@pytest.mark.parametrize(("played", "scores"), [(0, (9, 10, 10)), (2, (10, 9, 10))])
def test_a_point_in_a_pause_is_the_last_players_until_the_next_clock_has_run(played, scores):
    table = at_the_buzzer()
    table.let_pass(4, speaking=True)
    table.let_pass(played)
    table.shout("pause")
    table.let_pass(10)
    table.shout("point")
    table.shout("resume")
    assert table.scores == scores


def test_a_dispute_of_another_link_is_put_off_and_the_vote_is_asked_for_again():
    table = at_the_buzzer(2)
    table.shout("dispute")
    said = table.shout("dispute the first one")
    assert said.startswith("Settle this one first.")
    assert said.endswith("which is it?")


@pytest.mark.parametrize("words", ["next", "No objections.", "dispute"])
def test_m8_another_answer_to_any_objections_neither_votes_nor_cuts_the_question_off(words):
    table = at_the_buzzer(1)
    table.shout("dispute")
    table.let_pass(1, speaking=True)
    said = len(table.outputs)
    assert table.shout(words) == ""
    assert Hush() not in table.outputs[said:]
    table.let_pass(3)
    assert table.shout("next").startswith("It fails.")


def test_m8_a_second_voice_in_one_vote_does_not_settle_the_next():
    table = randomonium(live=True)
    for _ in range(2):
        table.shout(table.view.example.replace("goes with", "is not"))
        table.let_pass(1)
    run_out_the_clock(table).shout("nobody")
    table.let_pass(1, speaking=True)
    assert table.shout("nobody") == ""
    table.let_pass(3)
    assert table.shout("agree").startswith("It stands.")


def all_or_nothing_lost(*guessed):
    table = Randomise("all-or-nothing", live=True).start_turn("easy all or nothing")
    for card in guessed:
        table.shout(card)
        table.let_pass(1)
    return run_out_the_clock(table)


@pytest.mark.parametrize("call", ["point", "they got it"])
@pytest.mark.parametrize(("guessed", "score"), [((), 0), (("grumpy",), 0), (("grumpy", "mole"), 10)])
def test_z16_a_call_just_after_the_buzzer_is_about_that_stage(call, guessed, score):
    table = all_or_nothing_lost(*guessed)
    assert table.shout(call)
    assert table.scores == (score, 0)


def test_c4_the_referee_can_still_give_a_lost_all_or_nothing():
    table = all_or_nothing_lost()
    table.let_pass(4)
    table.shout("they got it")
    assert table.scores == (10, 0)


def test_z10_two_voices_calling_one_foul_do_not_use_up_the_forgiveness():
    table = Randomise(live=True, options={"forgive": True}).start_turn()
    for seconds, step in ((1, "guess"), (1.2, "guess"), (3, "challenge")):
        table.let_pass(seconds)
        table.shout("foul")
        assert table.step == step


def test_a_point_just_behind_they_got_it_is_the_same_ruling():
    table = Randomise(live=True).start_turn()
    table.shout("they got it")
    table.let_pass(1.2)
    assert table.shout("point") == "Got that one."
    assert table.scores == (4, 0)


@pytest.mark.parametrize("playing", [live_turn, lambda: Randomise(live=True).start_turn()])
def test_a_point_is_awaited_for_a_moment_after_the_buzzer(playing):
    table = playing()

    def is_awaited():
        return ("point", Cue.AWAITED) in table.host.expectation().cues

    assert not is_awaited()
    run_out_the_clock(table).let_pass(4, behind=2)
    assert is_awaited()
    table.let_pass(0.1)
    assert not is_awaited()


def test_no_second_point_is_awaited_after_the_buzzer():
    table = run_out_the_clock(live_turn())
    table.shout("point")
    assert ("point", Cue.AWAITED) not in table.host.expectation().cues
