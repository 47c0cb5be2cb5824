"""Rules Z12 to Z19, played by typing."""

import pytest

from tests.support.randomise import WORDS, Randomise
from voicehost.errors import UserError

PAIR = ("Ann", "Bob")


def test_z12_thespians_all_act_and_score_as_usual():
    game = Randomise("thespian")
    assert "Everyone acts" in game.say("easy describe")
    assert "all at once" in game.say("hard")
    assert game.until("guess").view.seconds_left == 60
    game.say(game.view.example)
    assert game.scores == (6, 0)


def test_z13_a_team_may_not_repeat_its_own_last_method():
    game = Randomise("variety-show")
    game.play_turn(challenge="easy describe")
    assert "anything but describe" in game.play_turn(challenge="easy describe")
    assert "last time" in game.say("hard describe")
    assert (game.step, game.view.example) == ("challenge", "easy act")
    game.play_turn(challenge="easy act")
    game.play_turn(challenge="easy draw")
    assert game.start_turn("easy describe").step == "guess"


@pytest.mark.parametrize(("method", "seconds"), [("describe", 10), ("act", 30), ("draw", 45)])
def test_z14_speed_demons(method, seconds):
    assert Randomise("speed-demons").start_turn(f"easy {method}").view.seconds_left == seconds


def test_z15_the_host_tells_the_performer_to_shut_their_eyes():
    assert "eyes" in Randomise("eyes-closed").say("easy act", "1 1 1")
    assert "eyes" not in Randomise().say("easy act", "1 1 1")


def test_z16_three_stages_win_ten_points():
    game = Randomise("all-or-nothing").start_turn("easy all or nothing")
    for card, seconds in [("grumpy", 10), ("mole", 20), ("dreaming", 30)]:
        assert (game.view.cards, game.view.seconds_left, game.scores) == ((card,), seconds, (0, 0))
        game.say("/wait 4", card)
    assert (game.scores, game.view.team) == ((10, 0), "Blue")


def test_z16_a_missed_stage_ends_the_turn_with_nothing_and_no_steal():
    game = Randomise("all-or-nothing").start_turn("easy all or nothing")
    game.say("dreaming", "grumpy", "/wait 20")
    assert "can't be stolen" in game.say("steal")
    assert (game.scores, game.step, game.view.team) == ((0, 0), "challenge", "Blue")


def test_z16_the_referees_point_passes_a_stage():
    game = Randomise("all-or-nothing").start_turn("easy all or nothing")
    game.say("grumpy", "point")
    assert game.view.cards == ("mole",)
    game.say("/wait 3", "point", "they got it")
    assert game.scores == (10, 0)


def test_z16_needs_the_groups_leave():
    game = Randomise()
    assert "isn't part" in game.say("easy all or nothing")
    assert game.step == "challenge"


def test_z17_without_paper_draw_is_not_offered():
    game = Randomise("no-paper")
    assert "draw" not in game.opening
    assert "no drawing" in game.say("easy draw")
    assert game.step == "challenge"


@pytest.mark.parametrize(
    ("piles", "cards"),
    [("A", ("grumpy",)), ("C", ("dreaming",)), ("AB", ("grumpy", "mole")), ("BC", ("mole", "dreaming"))],
)
def test_z18_the_whole_identity_is_the_cards_in_play(piles, cards):
    game = Randomise(options={"piles": piles}).start_turn()
    assert game.view.cards == cards
    game.say(" ".join(cards))
    assert game.scores == (len(cards) + 1, 0)


def test_z18_mixed_piles_deal_one_card_from_any():
    game, seen = Randomise(options={"piles": "mixed"}), set()
    for _ in range(3):
        seen.update(game.start_turn().view.cards)
        game.say(game.view.example)
    assert seen == {WORDS[pile, "easy"][0] for pile in "ABC"}


def test_z18_a_deck_without_piles_plays_the_one_pile_game():
    game = Randomise(entries=["cat", "dog", "owl"])
    game.say("easy act", "two", "ready")
    assert game.view.cards == ("dog",)
    with pytest.raises(UserError, match="piles"):
        Randomise("all-or-nothing", entries=["cat"])
    with pytest.raises(UserError, match="no pile A"):
        Randomise(entries=["cat"], options={"piles": "AB"})


def test_z18_easy_turns_only_with_longer_clocks():
    game = Randomise(options={"easy-only": True, "extra-seconds": 15})
    assert "only easy" in game.say("hard act")
    assert game.start_turn("act").view.seconds_left == 75


def test_z19_five_minutes_in_all_with_the_clock_stopped_between_turns():
    game = Randomise("co-op", players=PAIR)
    for performer in ("Ann", "Bob", "Ann"):
        assert game.view.team == performer
        game.start_turn("easy draw").say("/wait 200")
        assert game.step == "challenge"
        game.say("/wait 500")
    game.start_turn("easy draw").say("/wait 10", game.view.example)
    assert game.start_turn("easy draw").view.seconds_left == 20
    game.say("/wait 20")
    assert (game.view.winner, game.view.scores) == (None, {"team": 4})


def test_z19_has_no_steals():
    game = Randomise("co-op", players=PAIR)
    assert "no steals" in game.start_turn().say("/wait 30", "steal")
    assert game.scores == (0,)


@pytest.mark.parametrize(("best", "verdict"), [(3, "new best"), (4, "still 4")])
def test_z19_the_best_score_is_there_to_beat(best, verdict):
    game = Randomise("co-op", players=PAIR, best=best)
    assert f"best so far is {best}" in game.opening
    game.start_turn().say(game.view.example)
    said = [game.start_turn("easy draw").say("/wait 90") for _ in range(4)]
    assert verdict in said[-1]


def test_z19_is_for_two_or_three():
    assert Randomise(players=PAIR).view.scores == {"team": 0}
    for players in (("Ann",), tuple("ABCD")):
        with pytest.raises(UserError, match="two or three"):
            Randomise("co-op", players=players)


def test_variants_combine():
    game = Randomise("co-op", "variety-show", "no-paper", "speed-demons", "eyes-closed", players=PAIR)
    game.start_turn("easy describe").say("/wait 99")
    assert game.until("guess").view.seconds_left == 30


@pytest.mark.parametrize(
    ("variants", "options", "reason"),
    [
        (("thespian", "variety-show"), {}, "everyone act"),
        (("all-or-nothing", "thespian"), {}, "everyone act"),
        (("no-paper", "all-or-nothing"), {}, "drawn"),
        (("all-or-nothing",), {"piles": "AB"}, "three piles"),
        (("speed-demons",), {"extra-seconds": 5}, "shortens"),
        (("no-pass",), {}, "no variant"),
        ((), {"target": 0}, "1 to 1000"),
    ],
)
def test_a_contradiction_is_refused_with_its_reason(variants, options, reason):
    with pytest.raises(UserError, match=reason):
        Randomise(*variants, options=options)
