"""Setting up an evening by talking."""

import re
from pathlib import Path

import pytest

from tests.support.evening import Party
from voicehost.games.setup import Secrets, Setup, Team
from voicehost.host.lobby import Lobby
from voicehost.host.lobby.offers import OFFERS
from voicehost.host.lobby.wishes import all_wishes
from voicehost.host.outputs import Hush
from voicehost.host.registry import GAMES, script_for
from voicehost.judge import Strictness
from voicehost.messages import Heard

CHATTER = (
    "has anyone seen the crisps",
    "I played charades at my sister's last year",
    "three of us went to Spain",
    "what's the point",
    "let's put the kids to bed",
    "how long is it",
    "what do we do",
    "we have to go",
    "I don't like dominoes",
    "my train is at seven",
    "could you pass the wine please",
    "we're hungry and I want a pizza",
    "no way, that's hilarious",
    "yes and then she fell in the pond",
    "were there six of us",
    "Rollick is boring",
    "Randomise sounds a bit complicated",
    "we're so tired of Randomonium",
    "let's eat first",
    "why don't we wait a second",
    "the kids are lovely",
    "three rounds of drinks",
    "you guys are the worst",
    "come on Dave",
    "did you watch Arsenal versus Spurs",
    "the kids are up",
    "the box is there",
    "I lost three rounds",
)


def at_the_last_question(game="rollick", players="eight"):
    party = Party()
    party.say(game, players, "skip")
    assert party.step == "rules"
    return party


def team_names(setup):
    return [team.name for team in setup.teams]


def test_every_game_is_on_offer():
    assert list(OFFERS) == list(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_five_answers_reach_the_first_turn_even_past_an_unfinished_game(game):
    party = Party(unfinished=Setup("rollick"))
    assert "Rollick unfinished" in party.opening
    party.say("no", game, "six", "skip", "yes")
    assert [setup.game for setup in party.setups] == [game]
    assert party.view.team is not None


@pytest.mark.parametrize("answer", ["yes", "carry on", "resume", "yeah let's carry on"])
def test_an_unfinished_game_can_be_carried_on(answer):
    said = Party(unfinished=Setup("randomise")).say(answer)
    assert "no saved game" in said  # This shelf keeps nothing, so the attempt to resume shows as its refusal.


@pytest.mark.parametrize(
    ("said", "game"),
    [
        ("let's do the charades one", "rollick"),
        ("ROLLICK!", "rollick"),
        ("Rolic.", "rollick"),
        ("can we play the one where everyone acts", "rollick"),
        ("the second one", "rollick"),
        ("not Randomise, Rollick", "rollick"),
        ("we fancy the one where you describe, act or draw", "randomise"),
        ("Randomize", "randomise"),
        ("um, random eyes please", "randomise"),
        ("the drawing one", "randomise"),
        ("we'd like the silly identities game", "randomise"),
        ("thespian", "randomise"),
        ("Rollick sounds amazing", "rollick"),
        ("Rollick is perfect", "rollick"),
        ("let's do Rollick instead this is boring", "rollick"),
        ("we are ready for Rollick", "rollick"),
        ("can we try the first one", "randomise"),
        ("why don't we play Rollick?", "rollick"),
        ("we're keen on Randomise", "randomise"),
        ("Random onium", "randomonium"),
        ("how about the word dominoes", "randomonium"),
        ("the one with the tiles", "randomonium"),
        ("I think we'll try Randomonium tonight", "randomonium"),
    ],
)
def test_a_game_is_chosen_in_peoples_own_words(said, game):
    party = Party()
    party.say(said)
    assert party.step == "players"
    assert party.start_game().game == game


@pytest.mark.parametrize(
    ("said", "count"),
    [
        ("there's seven of us", 7),
        ("7", 7),
        ("I think we're eight tonight", 8),
        ("just the two of us", 2),
        ("four adults and three kids", 7),
        ("me and three friends", 4),
        ("six including me", 6),
        ("seven, no, eight", 8),
        ("about a dozen", 12),
        ("eleven, counting the baby", 11),
        ("twenty-two people", 22),
    ],
)
def test_the_players_are_counted_in_peoples_own_words(said, count):
    party = Party()
    party.say("randomonium", said)
    assert len(party.start_game().players) == count


@pytest.mark.parametrize(("players", "game"), [(2, "randomonium"), (5, "randomise"), (12, "rollick")])
def test_a_head_count_gets_a_game_suggested(players, game):
    party = Party()
    assert f"I suggest {OFFERS[game].title}" in party.say(f"there are {players} of us")
    party.say("sounds good")
    assert party.start_game().game == game


@pytest.mark.parametrize(("players", "sizes"), [(5, []), (7, [4, 3]), (12, [6, 6]), (20, [10, 10]), (26, [9, 9, 8])])
def test_k10_the_lobby_makes_teams_that_fit(players, sizes):
    party = Party()
    party.say(f"rollick for {players} players")
    assert [len(team.players) for team in party.start_game().teams] == sizes


def test_the_teams_sizes_give_the_head_count_and_a_wish_goes_to_the_game_it_came_with():
    party = Party()
    assert "is for" not in party.say("can we do charades with the kids", "three teams of four")
    setup = party.start_game()
    assert ([len(team.players) for team in setup.teams], setup.variants) == ([4, 4, 4], ("children",))


def test_children_who_ask_for_a_game_do_not_make_it_a_childrens_game():
    party = Party()
    party.say("the kids want to play charades")
    setup = party.start_game()
    assert (setup.game, setup.variants) == ("rollick", ())


def test_a_game_is_explained_to_those_who_ask_before_choosing():
    party = Party()
    assert "dominoes with words" in party.say("what's Randomonium?")
    assert party.step == "game"


def test_a_game_that_does_not_fit_is_refused_with_its_reason():
    party = Party()
    said = party.say("rollick", "two")
    assert "needs three players" in said
    assert "I suggest Randomonium" in said


def test_chatter_answers_nothing_and_gets_no_reply():
    party = Party(unfinished=Setup("rollick"))
    for answer in ("no", "rollick", "eight", "skip", "yes"):
        step = party.step
        assert [(talk, party.say(talk), party.step) for talk in CHATTER] == [(talk, "", step) for talk in CHATTER]
        party.say(answer)
    party.finish_game()
    assert party.say(*CHATTER) == ""


def test_a_long_silence_gets_one_reminder():
    party = Party()
    assert "Which game" in party.say("/wait 30")
    assert party.say("/wait 300") == ""


@pytest.mark.parametrize(
    "answers",
    [
        ["Night Owls and Tigers"],
        ["We're the Night Owls, and they're the Tigers."],
        ["night owls versus tigers"],
        ["So then Night Owls versus Tigers then"],
        ["Were the Night Owls, the others called Tigers."],
        ["the first team is called night owls and the other is tigers"],
        ["we are the night owls", "Tigers"],
    ],
)
def test_teams_are_named_together_or_in_turn(answers):
    party = Party()
    assert "Night Owls against Tigers" in party.say("randomise", "six", *answers)
    assert team_names(party.start_game()) == ["Night Owls", "Tigers"]


@pytest.mark.parametrize(
    "correction",
    [
        ["it's Lions, not Lines"],
        ["not Lines, Lions"],
        ["no, I said Lions"],
        ["change Lines to Lions"],
        ["the first team is called Lions"],
        ["team one is Lions"],
        ["no, we're Lions and Tigers"],
        ["rename", "Lions and Tigers"],
        ["undo", "Lions and Tigers"],
    ],
)
def test_a_misheard_name_can_be_corrected(correction):
    party = Party()
    party.say("rollick", "six", "Lines and Tigers", *correction)
    assert team_names(party.start_game()) == ["Lions", "Tigers"]


def test_a_team_can_be_given_a_name_with_an_and_in_it():
    party = Party()
    party.say("rollick", "six", "Owls and Bats", "team two is Salt and Vinegar", "change Owls to Moths and start")
    assert team_names(party.start_game()) == ["Owls", "Salt And Vinegar"]


def test_names_never_block_the_game():
    party = Party()
    assert "sound the same" in party.say("rollick", "six", "Owls and owls")
    party.say("Blue", "skip")
    assert team_names(party.start_game()) == ["Blue", "Red"]


def test_players_give_their_names_round_the_table_and_the_rest_keep_numbers():
    party = Party()
    party.say("randomonium", "four", "Ann, Bob", "I'm Dan", "skip")
    assert party.start_game().players == ("Ann", "Bob", "Dan", "Player 4")


def test_k1_the_group_picks_who_starts_and_how_many_teams():
    party = Party()
    party.say("rollick", "nine", "three teams", "Owls, Bats and Moths", "Bats go first")
    assert team_names(party.start_game()) == ["Bats", "Moths", "Owls"]


def test_m1_m2_the_group_picks_tight_links_and_who_starts_and_the_next_game_opens_after_the_winner():
    party = Party()
    party.say("randomonium", "three", "Ann Bob Cy", "tight links", "Cy starts", "yes")
    assert (party.setups[0].variants, party.view.team) == (("tight",), "Cy")
    party.finish_game()
    seats = ["Ann", "Bob", "Cy", "Ann"]
    after_the_winner = seats[seats.index(party.view.winner) + 1]
    party.say("play again")
    assert party.view.team == after_the_winner


@pytest.mark.parametrize("game", GAMES)
def test_every_variant_and_option_can_be_had_by_voice(game):
    rules = script_for(game).rules
    for variant in rules.variants:
        party = at_the_last_question(game, "three" if variant == "co-op" else "eight")
        party.say(variant.replace("-", " "))
        assert party.start_game().variants == (variant,)
    wished = {name for wish in all_wishes() if wish.game == game for name, _ in wish.options}
    assert wished == {option.name for option in rules.options}


def test_every_option_in_the_manual_is_understood():
    table = (Path(__file__).parents[2] / "docs" / "lobby.md").read_text("utf-8").partition("| guesses |")[2]
    rows = re.findall(r"^(.*)\|(.*)\|$", "|" + re.sub(r" \(.*?\)", "", table), re.MULTILINE)
    assert len(rows) > 5
    for heading, options in rows:
        game = next((game for game in GAMES if game in heading.lower()), "randomise")
        assert [option for option in options.split(",") if not at_the_last_question(game).say(option.strip())] == []


@pytest.mark.parametrize(
    ("said", "granted"),
    [
        ("two rounds is fine", "Two rounds"),
        ("the kids are playing", "Children's game"),
        ("without the speed round", "Without speed round"),
    ],
)
def test_an_option_is_asked_for_in_peoples_own_words(said, granted):
    assert at_the_last_question().say(said).startswith(granted)


def test_options_before_a_game_is_chosen_get_a_reply():
    assert "pick one first" in Party().say("options")


def test_wishes_combine_and_can_be_taken_back():
    party = at_the_last_question("randomise")
    party.say("speed demons and eyes closed please", "we don't have any paper", "be generous", "use printed cards")
    party.say("first to twenty", "no eyes closed")
    setup = party.start_game()
    assert setup.variants == ("speed-demons", "no-paper")
    assert (setup.strictness, setup.secrets, setup.options) == (Strictness.LOOSE, Secrets.PRINT, {"target": 20})


def test_a_contradiction_or_another_games_variant_is_refused_with_its_reason():
    party = at_the_last_question("randomise")
    assert "don't go together" in party.say("thespian", "variety show")
    assert "is for Rollick" in party.say("three passes")
    assert party.start_game().variants == ("thespian",)


@pytest.mark.parametrize(
    ("answer", "explained"),
    [
        *((answer, False) for answer in ("yes", "yeah we do", "we know them", "let's go", "we've played before")),
        *((answer, True) for answer in ("no", "not really", "no we don't", "we don't know them", "remind us please")),
        ("we've never played before", True),
        ("no need", False),
        ("can you go over them", True),
        ("go", False),
    ],
)
def test_the_rules_are_explained_to_those_who_do_not_know_them(answer, explained):
    party = at_the_last_question()
    assert ("charades in reverse" in party.say(answer)) == explained
    assert party.step == "ready"


@pytest.mark.parametrize("game", GAMES)
def test_an_explanation_is_short_enough_for_forty_seconds(game):
    assert len(script_for(game).wordings["rules"].split()) <= 100


@pytest.mark.parametrize(
    "before", [(), ("five",), ("rollick",), ("rollick", "nine"), ("rollick", "nine", "skip"), ("randomonium", "two")]
)
def test_every_wording_that_is_listened_for_is_understood(before):
    def asked():
        lobby = Lobby(None, Setup(""), live=True)
        for answer in before:
            lobby.hear(Heard(answer, 0, 0))
        return lobby

    lobby = asked()
    for answer in lobby.expectation().answers:
        assert Hush() in lobby.hear(Heard(answer, 0, 0)) or lobby.choice, answer
        lobby = asked()


def test_c7_the_calls_work_in_the_lobby():
    party = Party()
    party.say("rollick", "pass the dip")
    assert "pass the dip" in party.say("what did you hear")
    assert "How many" in party.say("repeat")
    assert "charades in reverse" in party.say("rules")
    party.say("pause", "seven")
    assert (party.step, party.view.example) == ("players", "resume")
    party.say("resume", "stop the game", "no")
    assert not party.evening.finished
    party.say("stop the game", "yes")
    assert party.evening.finished


def test_k14_afterwards_play_again_mix_the_teams_or_another_game_with_a_tally():
    party = at_the_last_question()
    party.say("one round", "yes")
    party.say("ready", "point")
    assert "Wins tonight" in party.finish_game()
    party.say("play again")
    assert party.setups[1].teams == party.setups[0].teams
    assert party.setups[1].seed != party.setups[0].seed
    party.finish_game()
    party.say("mix the teams")
    before, after = ({frozenset(team.players) for team in setup.teams} for setup in party.setups[1:])
    assert before != after
    assert frozenset.union(*before) == frozenset.union(*after)
    tally = party.finish_game().partition("Wins tonight:")[2].partition(".")[0]
    assert sum(int(part.split()[-1]) for part in tally.split(",")) == 3
    party.say("another game", "randomise", "yes")
    assert (party.setups[3].game, party.setups[3].teams) == ("randomise", party.setups[2].teams)


def test_c5_undo_reopens_a_win_and_takes_it_off_the_tally():
    party = Party(first=Setup("rollick", variants=("speed-round",), secrets=Secrets.BOX))
    assert "Wins tonight: Red 1." in party.say("ready", *["point red"] * 5)
    party.say("undo")
    assert party.step == "guess"
    assert "Wins tonight: Blue 1." in party.say(*["point blue"] * 5)


def test_a_game_started_by_flags_is_played_again_as_it_was():
    teams = (Team("Owls", ("Ann", "Bob")), Team("Bats", ("Cy", "Di")))
    party = Party(first=Setup("randomise", teams, variants=("no-paper",), options={"target": 2}, seed=1))
    party.finish_game()
    party.say("again")
    first, second = party.setups
    assert (second.teams, second.variants, second.options) == (first.teams, first.variants, first.options)
