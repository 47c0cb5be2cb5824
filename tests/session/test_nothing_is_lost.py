"""Kills, torn writes, damage, full disks and rival hosts, each against the real process."""

import json
import os
import random
import shutil
import signal
import time
from pathlib import Path

import pytest

from tests.support.process import Voicehost, needs_fork
from voicehost.host.registry import GAMES

pytestmark = needs_fork

SAMPLES = Path(__file__).parents[1] / "samples"
KILLS_A_GAME = 70
ASIDES = ["/wait 0.5", "/wait 4", "/wait 9", "/wait 100", "undo", "point", "foul", "pass", "steal", "pause", "no point"]


@pytest.fixture
def save(home):
    return home / "saves" / "0001.jsonl"


def mid_turn(*flags, **options):
    host = Voicehost("play", "randomise", "--seed", 1, *flags, **options).until("guess")
    host.say("/wait 7.5", "point")
    return host


def resumed(*arguments):
    host = Voicehost("resume", *arguments)
    host.end()
    return host


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_at_any_moment_loses_at_most_a_move_that_was_never_spoken_of(game, tmp_path):
    chance = random.Random(game)
    twin, host = Voicehost("play", game, "--seed", 2, home=tmp_path), Voicehost("play", game, "--seed", 2)
    kills = 0
    while kills < KILLS_A_GAME:
        before = twin.view
        line = chance.choice(ASIDES) if chance.random() < 0.4 else before.get("example", "undo")
        twin.say(line)
        if twin.view == before or chance.random() < 0.5:
            host.say(line)
        else:
            host.send(line)
            time.sleep(chance.choice([0, 0.0005, 0.002, 0.01]) * chance.random())
            assert host.signal(signal.SIGKILL) == -signal.SIGKILL
            spoke = host.read() or host.said
            host, kills = Voicehost("resume"), kills + 1
            assert "Welcome back" in host.said[0]
            if host.view == before and not spoke:
                host.say(line)
        assert host.view == twin.view
    assert host.errors == ""


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_signal_ends_the_host_quietly_and_resume_recaps(name):
    host, number = mid_turn(), getattr(signal, name)
    assert (host.signal(number), host.errors) == (128 + number, "")
    again = resumed()
    assert again.view == host.view
    assert "Red 1, Blue 0." in again.said


def test_a_closed_output_ends_the_host_quietly_with_the_move_saved():
    host = mid_turn()
    host.close_output()
    host.send("point")
    assert (host.wait(), host.errors) == (141, "")
    assert resumed().view["scores"]["Red"] == 2


def test_the_same_point_is_still_the_same_point_after_a_typed_resume():
    host = mid_turn()
    host.say(host.view["cards"][2])
    host.end()
    again = Voicehost("resume")
    again.say("point")
    assert again.view == host.view


@pytest.mark.parametrize("missing_bytes", [1, 20, 58])
def test_a_torn_last_write_loses_that_move_alone(save, missing_bytes):
    host = mid_turn()
    before = host.view
    host.say("point")
    host.end()
    save.write_bytes(save.read_bytes()[:-missing_bytes])
    again = Voicehost("resume")
    assert again.view == before
    again.say("point blue")
    again.end()
    assert (resumed().view, again.errors) == (again.view, "")


@pytest.mark.parametrize("rubbish", [b"\x00\xff", b'{"at":1,"moves":[{"move":"Pass"}]}', b'{"at":"x"}', b"[]"])
def test_damage_in_the_middle_is_kept_and_named_and_the_game_goes_on_from_before_it(save, rubbish):
    mid_turn().end()
    lines = save.read_bytes().splitlines()
    damaged = b"\n".join([*lines[:3], rubbish, *lines[4:], b""])
    save.write_bytes(damaged)
    again = resumed()
    kept = save.with_name("0001.jsonl.damaged-1")
    assert (again.view["for"], kept.read_bytes()) == ("ready", damaged)
    assert str(kept) in again.errors


@pytest.mark.parametrize("rubbish", [b"", b'{"version":1,"setup":{"ga', b"\xff\n", b'{"version":1}\n'])
def test_a_save_that_cannot_be_read_at_all_is_kept_and_named(save, rubbish):
    save.parent.mkdir()
    save.write_bytes(rubbish)
    host = Voicehost("resume")
    kept = save.with_name("0001.jsonl.damaged-1")
    assert (host.wait(), kept.read_bytes()) == (2, rubbish)
    assert str(kept) in host.errors


def test_a_save_from_a_newer_version_is_refused_and_left_untouched(save):
    save.parent.mkdir()
    save.write_text('{"version":2,"anything":"else"}\n')
    host = Voicehost("resume")
    assert host.wait() == 2
    assert "newer voicehost" in host.errors
    assert "newer voicehost" in Voicehost().errors
    mid_turn().end()
    assert save.read_text() == '{"version":2,"anything":"else"}\n'


def test_a_save_opens_and_deals_on_when_its_deck_has_gone(tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text("cat\ndog\nowl\n")
    host = Voicehost("play", "randomise", "--deck", deck).until("guess")
    host.end()
    deck.unlink()
    again = Voicehost("resume")
    assert again.view == host.view
    again.say(again.view["example"])
    assert {*again.until("guess").view["cards"]} < {"cat", "dog", "owl"} - {*host.view["cards"]}


@pytest.mark.parametrize("room_for_moves", [-1000, 100])
def test_a_full_disk_is_announced_once_and_the_game_goes_on(tmp_path, room_for_moves):
    Voicehost("play", "randomise", "--seed", 1, home=tmp_path).end()
    most_bytes = (tmp_path / "saves" / "0001.jsonl").stat().st_size + room_for_moves
    host = Voicehost("play", "randomise", "--seed", 1, most_bytes=most_bytes)
    said = " ".join(host.said) + host.say(*["easy act", "1 1 1", "ready", "they got it"] * 3)
    assert (said.count("can't save"), host.errors.count("\n")) == (1, 1)
    assert (host.view["scores"], host.end()) == ({"Red": 8, "Blue": 4}, 0)


def test_a_home_that_cannot_be_written_is_announced_once(tmp_path):
    (tmp_path / "file").touch()
    host = Voicehost("play", "randomise", home=tmp_path / "file" / "home")
    said = " ".join(host.said) + host.say("easy act", "1 1 1", "ready", "they got it")
    assert (said.count("can't save"), host.errors.count("\n"), host.end()) == (1, 1, 0)


def test_a_save_on_a_read_only_disk_can_be_played_on(home):
    host = mid_turn()
    host.end()
    for path in [*home.rglob("*"), home]:
        path.chmod(0o555)
    if os.access(home, os.W_OK):
        pytest.skip("this user may write anywhere")
    again = Voicehost("resume")
    assert again.view == host.view
    assert (" ".join(again.said) + again.say("point", "point")).count("can't save") == 1


def test_moves_that_could_not_be_written_are_saved_once_the_disk_is_back(save):
    host = mid_turn()
    away = save.rename(save.with_name("away"))
    assert "can't save" in host.say("point")
    away.rename(save)
    host.say("point")
    host.signal(signal.SIGKILL)
    assert resumed().view == host.view


def test_two_hosts_never_write_one_journal(save):
    first = mid_turn()
    rival = Voicehost("resume")
    assert rival.wait() == 2
    assert "Another voicehost" in rival.errors
    second = Voicehost("play", "randomise")
    second.say("point blue")
    first.say("point")
    assert (first.end(), second.end()) == (0, 0)
    assert (resumed().view, resumed(save).view) == (second.view, first.view)


def test_only_the_latest_twenty_saves_are_kept(save):
    mid_turn().end()
    for number in range(2, 23):
        shutil.copy(save, save.with_name(f"{number:04}.jsonl"))
    save.write_text('{"version":2}\n')
    mid_turn().end()
    assert sorted(int(path.stem) for path in save.parent.glob("*.jsonl")) == [1, *range(4, 24)]


def test_the_lobby_offers_to_carry_on_but_only_with_an_unfinished_game():
    host = mid_turn()
    host.signal(signal.SIGKILL)
    lobby = Voicehost()
    offer = lobby.view["for"]
    assert "Welcome back" in lobby.say("yes")
    assert lobby.view == host.view
    lobby.until("game over").end()
    assert Voicehost().view["for"] != offer


@pytest.mark.parametrize("game", GAMES)
def test_the_committed_saves_still_open_where_they_stopped_and_can_be_finished(game, save):
    save.parent.mkdir()
    shutil.copy(SAMPLES / f"save-{game}.jsonl", save)
    host = Voicehost("resume")
    assert host.view == json.loads((SAMPLES / f"save-{game}.waiting.json").read_text())
    assert (host.until("game over").end(), host.errors) == (0, "")


def test_the_committed_best_scores_still_open_and_newer_ones_are_refused(home):
    co_op = ("play", "randomise", "--variant", "co-op", "--players", "Ann,Bob")
    shutil.copy(SAMPLES / "best.json", home)
    assert "Your best so far is 23." in Voicehost(*co_op).said
    (home / "best.json").write_text('{"version": 2}')
    assert Voicehost(*co_op).wait() == 2
    assert (home / "best.json").read_text() == '{"version": 2}'
