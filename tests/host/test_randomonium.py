"""Randomonium, rule by rule, as it is typed."""

import pytest

from tests.support.randomonium import PLAYERS, randomonium
from tests.support.table import Table
from voicehost.errors import UserError
from voicehost.games.setup import Secrets, Team
from voicehost.host.randomonium.links import find_link


def link(table, shape="{} goes with {}", count=1):
    """Gives the last link's two words."""
    for _ in range(count):
        words = table.view.cards[0], table.view.table[-1]
        table.say(shape.format(*words))
    return words


@pytest.mark.parametrize(("variants", "said"), [((), "Links are loose"), (("tight",), "Links are tight")])
def test_m1_links_are_loose_unless_the_group_picks_tight(variants, said):
    assert said in randomonium(variants=variants).opening


@pytest.mark.parametrize("setup", [{"players": ("Ann",)}, {"players": (), "teams": (Team("Red"), Team("Blue"))}])
def test_it_takes_players_and_at_least_two(setup):
    with pytest.raises(UserError, match="Randomonium"):
        randomonium(**setup)


def test_m2_play_goes_round_and_a_later_round_opens_after_the_winner():
    table = randomonium(options={"rounds": 2})
    assert table.view.team == "Ann"
    table.say("/wait 20")
    assert table.view.team == "Bob"
    used = {*table.view.cards, *table.view.table}
    link(table, count=10)
    assert "Bob wins the round" in table.say("next")
    assert (table.view.team, table.scores) == ("Cy", (10, 10, 10))
    assert not used & {*table.view.cards, *table.view.table}


def test_m2_level_round_wins_are_played_off():
    table = randomonium(PLAYERS[:2], options={"rounds": 2})
    for _ in range(3):
        link(table.until("link"), count=10)
        said = table.say("next")
    assert "Ann 2, Bob 1" in said
    assert table.view.winner == "Ann"


@pytest.mark.parametrize(("variants", "tiles"), [((), 10), (("long",), 15)])
def test_m3_everyone_is_dealt_a_stack_and_one_tile_starts_the_grid(variants, tiles):
    table = randomonium(variants=variants)
    assert (table.scores, len(table.view.table)) == ((tiles,) * 3, 2)


def test_m3_with_real_tiles_the_host_times_the_scramble_and_counts_on_the_referees_word():
    table = Table("randomonium", players=PLAYERS, secrets=Secrets.BOX)
    table.say("ready", "/wait 19.9")
    assert table.step == "scramble"
    assert "Draw blind up to 10" in table.say("/wait 0.1")
    table.say("ready", "point", "point")
    assert (table.view.cards, table.view.table, table.scores) == ((), (), (8, 10, 10))
    table.say("/wait 20", "dispute", "nobody")
    assert table.scores == (9, 10, 10)


@pytest.mark.parametrize(("linked", "partner"), [(0, 1), (1, 0), (2, 3), (3, 2)])
def test_m4_any_of_the_four_words_links_and_brings_the_rest_of_its_face_into_play(linked, partner):
    table = randomonium()
    tile = table.view.cards
    table.say(f"{tile[linked]} goes with {table.view.table[0]}")
    assert set(tile) & set(table.view.table) == {tile[linked], tile[partner]}


def test_m5_the_host_reads_two_open_words_then_the_tile_and_again_on_repeat():
    table = randomonium()
    link(table, count=5)
    said = table.say("repeat")
    open_words, tile = said.removeprefix("Table: ").removesuffix(".").split(". Yours: ")
    assert tuple(tile.split(", ")) == table.view.cards
    assert len(set(open_words.split(", ")) & set(table.view.table)) == 2 < len(table.view.table)


def test_m5_a_turn_is_twenty_seconds_and_an_unplayed_tile_stays_on_top():
    table = randomonium(PLAYERS[:2])
    link(table, count=2)
    stuck = table.view.cards
    table.say("/wait 19")
    assert (table.step, table.view.seconds_left) == ("link", 1)
    table.say("/wait 1", "next", "/wait 20")
    assert (table.view.team, table.view.cards, table.scores) == ("Ann", stuck, (8, 10))


def test_m5_the_clock_stands_while_the_host_reads():
    table = randomonium(live=True)
    table.shout(table.view.example)
    left = table.view.seconds_left
    table.let_pass(4, speaking=True)
    assert table.view.seconds_left == left
    table.let_pass(1)
    assert table.view.seconds_left < left


@pytest.mark.parametrize("shape", ["{} {}", "{} and {}", "um, {}, the {}"])
def test_m5_the_two_words_alone_are_no_link(shape):
    table = randomonium()
    assert table.say(shape.format(table.view.cards[0], table.view.table[0])) == "Make it a sentence."
    assert table.scores == (10, 10, 10)


def test_m5_a_link_needs_a_word_from_each_side():
    table = randomonium()
    (one, two, *_), (three, four) = table.view.cards, table.view.table
    assert table.say(f"{one} goes with {two}", f"{three} goes with {four}", "where did I leave it") == ""
    assert table.scores == (10, 10, 10)


def test_m5_a_link_may_pause_for_thought_and_counts_by_when_it_was_spoken():
    table = randomonium(live=True)
    table.let_pass(18, behind=2)
    table.shout(f"well the {table.view.cards[0]}")
    table.let_pass(2, behind=2)
    table.shout(f"sits on the {table.view.table[0]}", ago=1.1)
    table.shout(table.view.example)
    table.let_pass(0.5)
    assert (table.step, table.scores) == ("dispute", (9, 10, 10))


def test_m6_any_open_word_may_be_used_and_a_closed_one_is_named_as_such():
    table = randomonium()
    oldest = table.view.table[0]
    link(table, count=4)
    assert all(word in table.say("open words") for word in table.view.table)
    while oldest in table.view.table:
        tiles = table.scores[0]
        table.say(f"{table.view.cards[0]} goes with {oldest}")
        assert table.scores[0] == tiles - 1
    assert table.say(f"{table.view.cards[0]} goes with {oldest}") == f"{oldest} is closed."


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Mice love cheeses.", ("mouse", "cheese")),
        ("she was swimming quickly", ("swim", "quick")),
        ("I watered the ice creams", ("ice cream", "water")),
        ("a night is afraid of water", ("knight", "water")),
        ("ice cream goes with ice", ("ice cream", "ice")),
        ("mouse goes with quick", ("mouse", "quick")),
    ],
)
def test_m7_plurals_endings_and_other_parts_of_speech_link(sentence, words):
    found = find_link(sentence, ("mouse", "swim", "ice cream", "knight"), ("go", "cheese", "quick", "water", "ice"))
    assert (found.tile_word, found.table_word, found.is_sentence, found.denial) == (*words, True, False)


def test_a_transcript_may_slightly_mishear_one_word_of_a_link_but_a_typed_line_may_not():
    tile, table = ("trombone", "owl", "sock", "moon"), ("parade", "soup")
    assert find_link("a trambone plays in a parade", tile, table, misheard=True).tile_word == "trombone"
    assert find_link("a trambone plays in a parade", tile, table) is None
    assert find_link("a drummer plays in a parade", tile, table, misheard=True) is None


def test_reading_the_words_out_is_no_link_and_a_word_denies_nothing():
    tile, table = ("forget-me-not", "owl", "sock", "moon"), ("parade", "soup")
    assert find_link("On the table: parade, soup. On your tile: owl, sock, moon", tile, table) is None
    assert not find_link("forget-me-not goes with soup", tile, table).denial


def test_m8_objections_wait_for_the_buzzer_and_then_for_five_seconds():
    table = randomonium()
    link(table)
    assert table.say("dispute") == "Objections wait for the buzzer."
    table.say("/wait 20", "/wait 4.9")
    assert (table.step, table.view.team, table.view.seconds_left) == ("dispute", "Ann", None)
    table.say("/wait 0.1")
    assert (table.step, table.view.team, table.scores) == ("link", "Bob", (9, 10, 10))


@pytest.mark.parametrize(("vote", "tiles"), [("agree", 9), ("withdraw", 9), ("nobody", 10)])
def test_m8_m9_one_supporter_saves_a_link_and_a_failed_one_draws_a_tile_but_stays_on_the_table(vote, tiles):
    table = randomonium()
    link(table)
    top, open_words = table.view.cards, table.view.table
    table.say("/wait 20", "dispute", "/wait 60", vote)
    assert (table.view.team, table.scores[0], table.view.table) == ("Bob", tiles, open_words)
    assert table.state.stacks[0][0] == top


def test_m8_dispute_names_the_last_link_or_the_one_with_that_word_and_each_only_once():
    table = randomonium()
    first, _, last = link(table), link(table), link(table)
    table.say("/wait 20")
    assert "No link this turn" in table.say("dispute zeppelin")
    assert "{} and {}".format(*first) in table.say(f"dispute {first[0]}")
    table.say("nobody")
    assert "settled" in table.say(f"dispute {first[0]}")
    assert "{} and {}".format(*last) in table.say("dispute")
    table.say("nobody", "next")
    assert table.scores[0] == 9


@pytest.mark.parametrize("shape", ["{} are not {}", "a {} isn't a {}", "{} is the opposite of {}"])
def test_m1_m8_the_host_disputes_a_denial_itself_at_the_buzzer(shape):
    table = randomonium()
    link(table, shape)
    assert table.step == "link"
    assert "I heard a denial" in table.say("/wait 20")
    table.say("nobody")
    assert table.scores[0] == 10


@pytest.mark.parametrize(("after", "tiles"), [(["withdraw"], 9), (["agree", "/wait 60"], 10), (["nobody"], 10)])
def test_m8_with_two_players_a_disputed_link_fails_unless_withdrawn(after, tiles):
    table = randomonium(PLAYERS[:2])
    link(table)
    table.say("/wait 20", "dispute", *after)
    assert (table.view.team, table.scores[0]) == ("Bob", tiles)


def test_m9_with_no_tile_spare_one_from_the_table_is_reused():
    table = randomonium(PLAYERS[:2], entries=[f"word{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(4 * 21)])
    assert not table.state.spare
    link(table, count=3)
    laid = [one.tile for one in table.state.grid.laid]
    table.say("/wait 20", "dispute", "nobody")
    assert table.state.stacks[0][-1] in laid
    assert (table.scores[0], len(table.state.grid.laid)) == (8, 3)


def test_m10_the_first_with_no_tiles_wins_once_the_disputes_are_settled():
    table = randomonium()
    link(table, count=10)
    assert (table.step, table.scores[0]) == ("dispute", 0)
    table.say("dispute", "nobody", "next")
    assert (table.view.team, table.scores[0]) == ("Bob", 1)
    table.say("undo", "undo", "agree", "/wait 5")
    assert table.view.winner == "Ann"


def test_c1_point_makes_the_link_that_the_host_half_heard_and_never_twice():
    table = randomonium()
    tile = table.view.cards
    table.say(f"{tile[2]} goes with mumble", "point")
    assert (table.scores[0], tile[3] in table.view.table) == (9, True)
    link(table)
    table.say("point")
    assert table.scores[0] == 8


def test_c2_there_are_no_points_to_give_or_take():
    table = randomonium()
    link(table)
    for typed in (["point bob"], ["minus point ann"], ["/wait 20", "point"]):
        assert "no points to give" in table.say(*typed)
    assert table.scores == (9, 10, 10)


def test_c5_no_point_takes_the_tile_back():
    table = randomonium()
    before = table.view
    link(table)
    table.say("no point")
    assert table.view == before


def test_after_a_silent_circle_the_host_waits_for_the_room():
    table = randomonium()
    table.say(*["/wait 20"] * 3, "/wait 600")
    assert (table.step, table.view.team) == ("ready", "Ann")
