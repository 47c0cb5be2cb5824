"""The command-line contract of `play`, `resume` and plain `voicehost`."""

import json
import subprocess
import sys

import pytest

from tests.support.process import Voicehost, needs_fork

pytestmark = needs_fork

TEAMS = ("--team", "Zoë's Owls:Ann,Bob", "--team", "Blue: Cy , Di")


def test_a_whole_game_by_its_examples_and_an_undo_that_reopens_it():
    host = Voicehost("play", "randomise", *TEAMS, "--seed", 3)
    assert host.view == {
        "event": "waiting",
        "for": "challenge",
        "example": "easy describe",
        "team": "Zoë's Owls",
        "cards": [],
        "scores": {"Zoë's Owls": 0, "Blue": 0},
        "seconds_left": None,
    }
    over = host.until("game over").view
    assert over["scores"][over["winner"]] == max(over["scores"].values()) >= 30
    host.say("play again", "/wait 100")
    assert host.view == over
    host.say("undo")
    assert host.view["for"] == "guess"
    assert (host.end(), host.read(), host.errors) == (0, None, "")


def test_every_line_however_odd_is_closed_by_exactly_one_event():
    host = Voicehost("play", "randomise").until("guess")
    before = host.view
    for line in ["", "  ", "/wait", "/wait -1", "/wait nan", "/wait x", "{0}", "\x00\x1b[2J", b"\xff\xfe", "z" * 9999]:
        host.say(line)
        assert host.view == before
    host.say("/wait inf\r")
    assert host.view["for"] == "steal"
    assert (host.end(), host.read()) == (0, None)
    assert "/wait 10" in host.errors


def test_wait_stops_at_the_first_expiry_and_drops_the_rest():
    host = Voicehost("play", "randomise", "--variant", "co-op", "--players", "Ann,Bob").until("guess")
    assert "4 minutes 30 seconds left" in host.say("/wait 1000")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "randomise"),
        ("play randomise --variant thespian --variant variety-show", "don't go together"),
        ("play randomise --variant tight", "no variant called tight"),
        ("play randomise --team A --team a", "Two teams"),
        ("play randomise --team A --players B,C", "not both"),
        ("play randomise --players ,", "nobody"),
        ("play randomise --target 0", "1 to 1000"),
        ("play randomise --seed x", "--seed"),
        ("play randomise --rounds 3", "--rounds"),
        ("play randomise --deck missing.csv", "missing.csv"),
        ("resume", "no saved game"),
        ("resume missing.jsonl", "missing.jsonl"),
    ],
)
def test_a_mistake_exits_2_with_one_message_and_leaves_no_save(arguments, cause, home):
    host = Voicehost(*arguments.split())
    assert (host.wait(), host.view) == (2, None)
    assert cause in host.errors
    assert "Traceback" not in host.errors
    assert not list(home.rglob("*.jsonl"))


def test_cards_do_not_come_again_the_next_evening_unless_a_seed_asks_for_them(tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text("cat\ndog\nowl\npig\nhen\nfox\nbee\nant\ncow\nyak\nelk\nemu\n")

    def first_card(*flags):
        host = Voicehost("play", "randomise", "--deck", deck, *flags).until("ready")
        host.end()
        return host.view["cards"][0]

    assert len({first_card() for _ in range(4)}) == 4
    assert first_card("--seed", 0) == first_card("--seed", 0)


def test_z19_the_best_score_is_remembered_and_an_undone_one_is_not():
    def co_op(points):
        host = Voicehost("play", "randomise", "--variant", "co-op", "--players", "Ann,Bob")
        opening = " ".join(host.said)
        host.say(*["point team"] * points, *["easy draw", "1 1 1", "ready", "/wait 90"] * 4)
        assert host.view == {"event": "game_over", "winner": None, "scores": {"team": points}}
        return host, opening

    assert "best" not in co_op(3)[1]
    host, opening = co_op(7)
    assert "best so far is 3" in opening
    host.say("undo")
    assert host.view["event"] == "waiting"
    assert "best so far is 3" in co_op(5)[1]
    assert "best so far is 5" in co_op(1)[1]


def test_printed_cards_are_named_by_edition_and_a_changed_deck_is_noticed(tmp_path):
    from voicehost.cards import history, library

    deck = tmp_path / "mine.txt"
    deck.write_text("cat\ndog\nowl\n")
    history.remember_printed("randomise", library.load("randomise", [deck]), print)
    assert "edition" in Voicehost("play", "randomise", "--deck", deck, "--secrets", "print").said[0]
    deck.write_text("cat\ndog\npig\n")
    host = Voicehost("play", "randomise", "--deck", deck, "--secrets", "print")
    assert "deck has changed" in host.said[0]
    assert "cover your ears" in host.say("easy act", "one")
    assert "deck print" in host.errors


def test_the_lobby_leads_into_a_game_and_on_to_the_next():
    host = Voicehost()
    host.say("randomise")
    over = host.until("challenge").until("game over").view
    host.say("banana", "score", "/wait 5")
    assert host.view == over
    host.say("undo")
    assert host.view["for"] == "guess"
    host.say(host.view["example"], "play again")
    assert set(host.until("challenge").view["scores"].values()) == {0}


def test_typed_play_loads_no_speech_model_and_no_sound_library():
    program = (
        "import json, sys; from voicehost.cli.main import main; main(['play', 'randomise', '--typed']);"
        "print(json.dumps(list(sys.modules)))"
    )
    typed = "easy act\n1 2 3\nready\ntoast\n"
    run = subprocess.run([sys.executable, "-c", program], input=typed, capture_output=True, text=True, check=True)
    *transcript, modules = run.stdout.splitlines()
    assert "You have 60 seconds. Go!" in transcript
    assert not {"sounddevice", "ctranslate2", "onnxruntime", "piper", "vosk"} & set(json.loads(modules))
