"""A microphone brings the whole room's remarks, so the lobby is warier of them than of what is typed."""

import pytest

from tests.support.evening import Party
from voicehost.messages import Heard


def naming_teams(by_ear=True):
    party = Party(by_ear=by_ear)
    party.say("rollick", "six")
    return party


def naming_players(by_ear=True):
    party = Party(by_ear=by_ear)
    party.say("randomonium", "three")
    return party


def after_a_game(by_ear=True):
    party = Party(by_ear=by_ear)
    party.say("rollick", "six", "skip", "one round", "yes")
    party.finish_game()
    return party


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Fatima.", "Fatima"),
        ("grace", "Grace"),
        ("Granny!", "Granny"),
        ("Oluwaseun.", "Oluwaseun"),
        ("Wei.", "Wei"),
        ("Dr. Patel.", "Dr Patel"),
        ("Prof. Plum.", "Prof Plum"),
        ("J.J.", "JJ"),
        ("Sam?", "Sam"),
        ("Auntie Jo?", "Auntie Jo"),
        ("Erm, Tom.", "Tom"),
        ("Hello, I'm Ines.", "Ines"),
        ("Lars here.", "Lars"),
        ("Is it my turn? Ruth.", "Ruth"),
        ("I'm Badger.", "Badger"),
        ("you can call me badger", "Badger"),
    ],
)
def test_a_player_gives_a_name(said, name):
    party = naming_players()
    party.say(said)
    assert party.start_game().players[0] == name


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Penguins.", "Penguins"),
        ("flying pigs", "Flying Pigs"),
        ("The unstoppable.", "Unstoppable"),
        ("The Kings of Leeds.", "Kings Of Leeds"),
        ("We're Simply Marvellous.", "Simply Marvellous"),
        ("call us unbeatable", "Unbeatable"),
    ],
)
def test_a_team_gives_a_name(said, name):
    party = naming_teams()
    party.say(said)
    assert party.start_game().teams[0].name == name


@pytest.mark.parametrize("naming", [naming_teams, naming_players])
@pytest.mark.parametrize("remark", ["Oops!", "I'm thirsty.", "It's snowing.", "Hurry up.", "Delicious.", "Bye!"])
def test_a_short_remark_is_no_name_unless_it_is_typed(naming, remark):
    assert naming().say(remark) == ""
    assert naming(by_ear=False).say(remark) != ""


@pytest.mark.parametrize("by_ear", [True, False])
@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("Fast and furious.", ["Fast", "Furious"]),
        ("Hot versus cold!", ["Hot", "Cold"]),
        ("Fish and Chips against Mushy Peas.", ["Fish And Chips", "Mushy Peas"]),
        ("Us vs. them.", ["Us", "Them"]),
        ("Left and right.", ["Left", "Right"]),
        ("Mr. Men and Little Misses.", ["Mr Men", "Little Misses"]),
    ],
)
def test_any_bare_pair_names_two_teams(said, names, by_ear):
    party = naming_teams(by_ear)
    party.say(said)
    assert [team.name for team in party.start_game().teams] == names


@pytest.mark.parametrize("said", ["The Rockets, please.", "Rockets, obviously.", "Rockets, thanks."])
def test_a_polite_word_neither_spoils_one_name_nor_makes_a_second(said):
    party = naming_teams()
    party.say(said, "The Owls.")
    assert [team.name for team in party.start_game().teams] == ["Rockets", "Owls"]


@pytest.mark.parametrize("said", [["Lions and Tigers?"], ["Lions.", "Tigers?"], ["Lions?", "Tigers?"]])
def test_teams_names_may_be_said_rising(said):
    party = naming_teams()
    party.say(*said)
    assert [team.name for team in party.start_game().teams] == ["Lions", "Tigers"]


@pytest.mark.parametrize("by_ear", [True, False])
@pytest.mark.parametrize(
    "asked",
    [
        "Gin and tonic?",
        "Beer?",
        "Nuts or crisps?",
        "The other team?",
        "Team names?",
        "Pardon?",
        "Who wants some? Nuts?",
    ],
)
def test_an_offer_or_a_question_names_no_team(asked, by_ear):
    party = naming_teams(by_ear)
    assert party.say(asked) == ""
    party.say("Lions.")
    assert party.say(asked) == ""


def test_a_pair_of_feelings_names_no_teams():
    assert naming_teams().say("I'm cold and hungry.") == ""


def test_talk_of_being_against_something_names_no_teams():
    assert naming_teams(by_ear=False).say("Put it against the wall.") == ""


def test_an_odd_name_counts_when_it_is_said_again():
    party = naming_players()
    assert party.say("Delicious.", "River.", "Who has the crisps?") == ""
    party.say("River!")
    assert party.start_game().players[0] == "River"


def test_an_exclamation_names_nobody_however_often_it_comes():
    assert naming_players().say("Cheers!", "Cheers!", "Cheers!") == ""


def test_a_thing_may_be_a_team_but_not_a_player():
    assert naming_teams().say("Biscuits.") != ""
    assert naming_players().say("Biscuits.") == ""


def test_an_okay_before_the_players_names_does_not_skip_them():
    party = naming_players()
    party.say("Okay.", "Anna, Tom and George.")
    assert party.start_game().players == ("Anna", "Tom", "George")


def test_one_odd_name_does_not_spoil_a_list():
    party = naming_players()
    party.say("anna, biscuit and george")
    assert party.start_game().players == ("Anna", "Biscuit", "George")


def test_a_less_likely_transcript_completes_a_list_but_turns_no_remark_into_names():
    def replies(text, alternative):
        party = naming_teams()
        party.evening.hear(Heard(text, 0, 0, alternatives=(alternative,)))
        return [team.name for team in party.start_game().teams]

    assert replies("Sultan Pepper.", "Salt and Pepper.") == ["Salt", "Pepper"]
    assert replies("Put that down.", "Puppets and Clowns.") == ["Red", "Blue"]


def test_hearing_is_told_of_first_names_only_when_players_give_theirs():
    assert naming_players().lobby.expectation().first_names
    assert not naming_teams().lobby.expectation().first_names


@pytest.mark.parametrize("confirmation", ["yes", "goodbye"])
def test_a_spoken_goodbye_is_confirmed(confirmation):
    party = after_a_game()
    party.say("goodbye")
    assert not party.evening.finished
    party.say(confirmation)
    assert party.evening.finished


def test_a_typed_goodbye_ends_the_evening_at_once():
    party = after_a_game(by_ear=False)
    party.say("goodbye")
    assert party.evening.finished


def test_a_goodbye_that_nobody_confirms_lapses():
    party = after_a_game()
    assert "again" in party.say("goodbye", "/wait 30")
    party.say("yes")
    assert not party.evening.finished and len(party.setups) == 2
