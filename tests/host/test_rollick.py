"""ROLLICK!, rule by rule, as it is typed."""

import pytest

from tests.support.rollick import TEAMS, live_turn, rollick
from voicehost.cards.entry import Entry
from voicehost.errors import UserError
from voicehost.games.setup import Secrets, Team
from voicehost.messages import Certainty, Fault, Route, Sound, Trouble

THREE_TEAMS = (*TEAMS, Team("Green", ("Gus", "Hal", "Ida")))


def guess(table, count=1, team=0):
    for _ in range(count):
        table.say(table.view.cards[team])


def turns(table, *points):
    """Play a turn for each number. Gives what was said after the last."""
    for count in points:
        table.say("ready")
        guess(table, count)
        said = table.say("/wait 60")
    return said


def lines_after(table, *typed):
    before = len(table.lines)
    table.say(*typed)
    return table.lines[before:]


def sounds_after(table, *typed):
    return [line.sound for line in lines_after(table, *typed) if line.sound]


def test_k1_any_number_of_teams_play_in_the_order_given():
    table, order = rollick(teams=THREE_TEAMS[::-1]), []
    for _ in range(4):
        order.append(table.view.team)
        turns(table, 0)
    assert order == ["Green", "Blue", "Red", "Green"]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"teams": TEAMS[:1]}, "two teams"),
        ({"teams": (TEAMS[0], Team("Blue", ("Di", "Ed")))}, "Blue has 2"),
        ({"players": ("Ann", "Bob")}, "three players"),
        ({"variants": ("no-pass", "three-passes")}, "Choose one"),
        ({"variants": ("children",), "options": {"clues": "red"}}, "blue clues only"),
        ({"variants": ("tight",)}, "no variant called tight"),
    ],
)
def test_k1_a_game_that_cannot_be_played_is_refused_with_its_reason(setup, reason):
    with pytest.raises(UserError, match=reason):
        rollick(**setup)


@pytest.mark.parametrize(("options", "rounds"), [({}, 3), ({"rounds": "5"}, 5)])
def test_k2_a_game_is_three_rounds_or_five(options, rounds):
    table = rollick(options=options)
    turns(table, 1, *[0] * (2 * rounds - 2))
    assert table.step == "ready"
    turns(table, 0)
    assert table.view.winner == "Red"


def test_k2_k8_an_open_game_ends_when_the_group_says_so_on_equal_turns_and_keeps_its_order():
    table = rollick(options={"rounds": "open"})
    turns(table, 2, *[0] * 11)
    table.say("last round")
    assert table.view.team == "Red"
    table.say("undo")
    turns(table, 0)
    table.say("that's enough")
    assert table.view.team == "Blue"
    turns(table, 1)
    assert (table.view.winner, table.scores) == ("Red", (2, 1))


def test_k2_an_open_game_can_end_at_once_between_rounds():
    table = rollick(options={"rounds": "open"})
    turns(table, 0, 1)
    table.say("that's enough")
    assert table.view.winner == "Blue"


@pytest.mark.parametrize(
    ("setup", "levels"),
    [
        ({"options": {"clues": "blue"}}, {"easy"}),
        ({"options": {"clues": "red"}}, {"hard"}),
        ({}, {"easy", "hard"}),
        ({"variants": ("children",)}, {"easy"}),
    ],
)
def test_k3_k13_clues_are_blue_red_or_mixed(setup, levels):
    assert {clues[0].level for clues in rollick(**setup).stock.lists} == levels


def test_k4_each_round_has_a_new_guesser_until_everyone_has_guessed():
    table = rollick(options={"rounds": "5"})
    assert "Ann" in table.opening
    assert ["Bob" in turns(table, 0, 0), "Cy" in turns(table, 0, 0), "Ann" in turns(table, 0, 0)] == [True] * 3


def test_k4_a_right_guess_gets_a_chime_the_cue_and_the_next_clue_with_no_word_between():
    table = rollick()
    table.say("ready")
    chime, clue = lines_after(table, table.view.cards[0])
    assert (chime.sound, chime.text, chime.urgent) == (Sound.CHIME, "", True)
    assert (clue.sound, clue.text, clue.route) == (Sound.CUE, f"{table.view.cards[0]}.", Route.CLUE)


def test_k4_the_clock_stands_while_a_clue_is_read_and_the_hosts_own_reading_never_scores():
    table = live_turn()
    table.shout(table.view.cards[0])
    left = table.view.seconds_left
    table.let_pass(2, speaking=True)
    assert table.view.seconds_left == left
    table.let_pass(0.5)
    table.shout(table.view.cards[0], ago=0.8)
    assert table.scores == (1, 0)
    assert table.view.seconds_left < left


def test_k4_with_the_earpiece_the_guessers_hear_noise_until_it_is_lost():
    table = rollick(secrets=Secrets.EARPIECE)
    noise, clue = lines_after(table, "ready")
    assert (noise.sound, noise.route, clue.route) == (Sound.MASKING, Route.EARPIECE, Route.CLUE)
    table.take(table.host.trouble(Trouble(Fault.EARPIECE_LOST, "The earpiece has gone.")))
    assert (table.lines[-1].sound, table.lines[-1].text) == (Sound.CUE, clue.text)


def test_k4_with_printed_lists_no_clue_is_spoken_and_the_host_follows_the_paper():
    table = rollick(secrets=Secrets.PRINT)
    (first, second, third, *_), numbers = table.stock.lists, table.stock.numbers
    assert f"list {numbers[0]}" in table.opening
    table.say("ready")
    assert table.say(*(clue.text for clue in first)) == f"Red, list {numbers[1]}."
    assert table.view.cards == (second[0].text,)
    assert f"list {numbers[2]}" in table.say("/wait 60")
    table.say("ready")
    assert table.view.cards == (third[0].text,)
    assert all(line.route is Route.ROOM for line in table.lines)


def test_k3_printed_lists_are_one_colour_for_a_whole_round():
    lists = rollick(secrets=Secrets.PRINT).stock.lists
    assert [clues[0].level for clues in lists[:4]] == ["easy", "easy", "hard", "hard"]


def test_c1_with_the_box_the_host_tallies_on_the_referees_word():
    table = rollick(secrets=Secrets.BOX)
    table.say("ready", "point", "point", "point", "foul")
    assert (table.view.cards, table.view.example, table.scores) == ((), "point", (2, 0))


def test_k5_a_turn_is_sixty_seconds_of_exact_guesses_at_a_point_each():
    table = rollick(entries=["dreaming"])
    table.say("ready", "having a dream", "screaming")
    assert (table.view.seconds_left, table.scores) == (60, (0, 0))
    table.say("is it dreaming", "/wait 59.9", "Dreaming!")
    assert (table.step, table.scores) == ("guess", (2, 0))
    table.say("/wait 0.1", "dreaming")
    assert (table.view.team, table.scores) == ("Blue", (2, 0))


def test_k5_a_guess_that_beat_the_buzzer_counts_and_the_next_clue_stays_unsaid():
    table = live_turn()
    table.let_pass(59.5, behind=2)
    table.shout(table.view.cards[0], ago=0.7)
    unread = table.view.cards[0]
    table.let_pass(1)
    assert (table.view.team, table.scores) == ("Blue", (1, 0))
    assert not any(unread in line.text for line in table.lines)


def test_k5_a_near_miss_scores_nothing_and_is_owned_up_to_at_the_buzzer():
    table = live_turn()
    assert table.shout(table.view.cards[0], certainty=Certainty.NEARLY) == "Say that again?"
    assert table.shout(table.view.cards[0], certainty=Certainty.NEARLY) == ""
    assert "I may have heard it" in table.let_pass(60)
    assert table.scores == (0, 0)


def passes_allowed(table):
    table.say("ready")
    clues = {table.view.cards}
    for _ in range(5):
        table.say("pass")
        clues.add(table.view.cards)
    table.say("/wait 60")
    return len(clues) - 1


@pytest.mark.parametrize(
    ("variants", "allowed"), [((), [1, 1, 1, 1]), (("no-pass",), [0] * 4), (("three-passes",), [3, 3, 0, 0])]
)
def test_k6_k12_the_three_pass_rules(variants, allowed):
    table = rollick(variants=variants)
    assert [passes_allowed(table) for _ in range(4)] == allowed
    assert table.scores == (0, 0)


def test_k7_a_foul_costs_a_point_and_the_clue_while_the_clock_runs_on():
    table = rollick()
    table.say("ready", "/wait 12")
    spoiled = table.view.cards
    table.say("foul")
    assert (table.step, table.scores, table.view.seconds_left) == ("guess", (-1, 0), 48)
    assert table.view.cards != spoiled


def test_k8_the_scores_are_read_and_the_last_round_goes_lowest_first_with_level_teams_in_order():
    table, order = rollick(teams=THREE_TEAMS), []
    assert "Red 2, Blue 1, Green 1" in turns(table, 2, 1, 1, 0, 0, 0)
    for _ in range(3):
        order.append(table.view.team)
        turns(table, 0)
    assert (order, table.view.winner) == (["Blue", "Green", "Red"], "Red")


def test_k8_a_late_correction_changes_who_opens_the_last_round():
    table = rollick()
    turns(table, 0, 0, 0, 0)
    table.say("point red")
    assert table.view.team == "Blue"


def test_k9_a_tie_goes_to_a_speed_round_of_the_leaders_where_the_clue_tells_who_scored():
    table = rollick(teams=THREE_TEAMS, options={"rounds": "1"})
    assert "Red and Green go to the speed round" in turns(table, 1, 0, 1)
    table.say("ready")
    cards = table.view.cards
    assert (table.view.team, table.view.seconds_left, len(set(cards))) == (None, None, 2)
    assert table.say("pass") == "No passing."
    guess(table, 4, team=1)
    assert table.view.cards[0] == cards[0]
    guess(table, 4, team=0)
    assert table.step == "guess"
    guess(table, team=1)
    assert table.view.winner == "Green"


def test_k9_the_speed_round_alone_keeps_the_clues_apart_even_in_a_tiny_deck():
    table = rollick(variants=("speed-round",), entries=["ice", "ice skating"])
    table.say("ready")
    slower = table.view.cards[0]
    for _ in range(5):
        assert table.view.cards[0] == slower != table.view.cards[1]
        guess(table, team=1)
    assert (table.view.winner, table.scores) == ("Blue", (0, 5))


def test_k9_in_the_speed_round_the_referee_names_the_team():
    table = rollick(variants=("speed-round",))
    assert "Which team?" in table.say("ready", "point")
    assert {"point", "foul"} <= table.host.expectation().open_calls
    red, blue = table.view.cards
    table.say("point blue", "foul red")
    assert table.scores == (-1, 1)
    assert not {red, blue} & set(table.view.cards)


def test_k9_one_team_can_score_while_the_others_clue_is_read_but_that_reading_cannot():
    table = live_turn(variants=("speed-round",))
    table.shout(table.view.cards[0])
    table.let_pass(1, speaking=True)
    table.shout(table.view.cards[0])
    table.shout(table.view.cards[1])
    assert table.scores == (1, 1)


@pytest.mark.parametrize("entries", [None, ["ice", "fire"]], ids=["a full deck", "a tiny deck"])
def test_k9_two_teams_that_shout_together_score_once_each(entries):
    table = live_turn(variants=("speed-round",), entries=entries)
    table.let_pass(3)
    for clue in table.view.cards * 2:
        table.shout(clue, ago=0.5)
    assert table.scores == (1, 1)


def test_k9_a_shout_counts_neither_before_its_clue_was_dealt_nor_during_a_pause():
    table = live_turn(variants=("speed-round",))
    table.let_pass(3)
    table.shout(table.view.cards[0])
    table.shout(table.view.cards[0], ago=0.5)
    table.shout("pause")
    table.let_pass(3)
    table.shout("resume")
    table.shout(table.view.cards[1], ago=1)
    assert table.scores == (1, 0)


@pytest.mark.parametrize(("size", "guessers"), [(3, 1), (5, 1), (6, 2), (8, 3), (10, 4), (12, 5)])
def test_k10_bigger_teams_have_more_guessers(size, guessers):
    table = rollick(teams=(Team("Red", tuple(f"P{number}x" for number in range(size))), TEAMS[1]))
    first, second = table.opening, turns(table, 0, 0)
    named = [[number for number in range(size) if f"P{number}x" in said] for said in (first, second)]
    assert named == [list(range(guessers)), list(range(guessers, 2 * guessers))]


def test_k10_a_big_party_is_split_into_teams_of_eight_to_ten():
    teams = rollick(players=tuple(f"P{number}" for number in range(28))).setup.teams
    assert [len(team.players) for team in teams] == [10, 9, 9]


def test_k11_under_six_everyone_guesses_in_turn_for_themselves():
    table = rollick(players=("Ann", "Bob", "Cy"), options={"rounds": "1"})
    turns(table, 1, 3, 2)
    assert (table.view.winner, table.view.scores) == ("Bob", {"Ann": 1, "Bob": 3, "Cy": 2})


def test_k13_children_may_hear_their_clues_beforehand_and_an_adult_may_change_them():
    table = rollick(variants=("children",))

    def preview():
        (told,) = (line for line in lines_after(table, "hear the clues") if line.route is Route.CLUE)
        return told.text.removesuffix(".").split(". ")

    turned_down = preview()
    table.say("new clues")
    clues = preview()
    assert not set(clues) & set(turned_down)
    table.say("ready", *clues)
    assert table.scores == (5, 0)


def test_k14_music_plays_between_rounds_and_stops_when_a_turn_starts():
    table = rollick()
    assert Sound.MUSIC not in sounds_after(table, "ready", "/wait 60", "ready")
    assert Sound.MUSIC in sounds_after(table, "/wait 60")
    assert sounds_after(table, "ready")[0] is Sound.MUSIC_OFF
    table.say("/wait 60", "no music", "ready")
    assert Sound.MUSIC not in sounds_after(table, "/wait 60")
    assert Sound.MUSIC not in sounds_after(rollick(options={"no-music": True}), *["ready", "/wait 60"] * 2)


def test_k14_the_score_can_be_had_at_any_time():
    table = rollick()
    assert table.say("score") == "Red 0, Blue 0."
    table.say("ready", "foul")
    assert table.say("score") == "Red minus 1, Blue 0."


def test_c1_point_credits_the_clue_unless_the_host_has_just_done_so():
    table = rollick()
    table.say("ready")
    guess(table)
    clue = table.view.cards
    table.say("/wait 2", "point")
    assert (table.scores, table.view.cards) == ((1, 0), clue)
    table.say("/wait 0.5", "point")
    assert table.scores == (2, 0)
    assert table.view.cards != clue


def test_c2_a_point_after_the_buzzer_goes_to_the_team_that_played_and_can_change_the_result():
    table = rollick(options={"rounds": "1"})
    assert "Nobody has played" in table.say("point")
    turns(table, 1, 0)
    assert "speed round" in table.say("point")
    table.say("point blue")
    assert table.view.winner == "Blue"


def test_c5_no_point_minus_point_and_undo():
    table = rollick()
    table.say("ready")
    start = table.view
    guess(table)
    table.say("no point", "minus point blue")
    assert table.scores == (0, -1)
    assert "no point to take back" in table.say("no point")
    table.say("undo", "undo", "undo")
    assert table.view == start


def test_c5_undo_takes_back_a_win_at_the_buzzer_and_nothing_else():
    table = rollick(options={"rounds": "1"})
    turns(table, 0, 3)
    table.say("undo")
    assert (table.step, table.scores) == ("result", (0, 3))
    assert table.resumed().view() == table.view
    table.say(*["point red"] * 2, "ready")
    assert (table.view.winner, table.scores) == ("Blue", (2, 3))


@pytest.mark.parametrize("call", ["steal", "they got it", "foul", "pass"])
def test_a_call_that_does_not_apply_gets_its_reason(call):
    table = rollick()
    before = table.view
    assert table.say(call)
    assert table.view == before


def test_c7_repeat_keeps_the_clue_off_the_speaker_and_clue_again_cues_it():
    table = rollick()
    table.say("ready")
    assert not any(table.view.cards[0] in line.text for line in lines_after(table, "repeat"))
    (told,) = lines_after(table, "clue again")
    assert (told.sound, told.text) == (Sound.CUE, f"{table.view.cards[0]}.")


def test_a_clue_outranks_the_call_that_it_sounds_like_and_keeps_its_respelling():
    table = rollick(entries=[Entry("fowl", say="fowle")])
    assert lines_after(table, "ready")[-1].say == "fowle."
    table.say("foul", "foul", "referee foul")
    assert table.scores == (1, 0)
