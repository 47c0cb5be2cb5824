"""Each game is played to a winner by sound alone: the players reach the host only through its microphone."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.support.engines import ENGINES
from voicehost.cli.main import main
from voicehost.demo.plans import DEMONSTRATIONS, WRONG_GUESSES
from voicehost.hearing import engines
from voicehost.host.registry import GAMES


def events_in(printed):
    return [json.loads(line) for line in printed.splitlines()]


def texts(events, kind):
    return [event["text"] for event in events if event["event"] == kind]


def play(game, engine, folder, capsys):
    assert main(["demo", "--game", game, "--engine", engine, "--json", "--out", str(folder / "game.wav")]) == 0
    return events_in(capsys.readouterr().out)


def test_every_game_has_a_demonstration():
    assert DEMONSTRATIONS.keys() == GAMES.keys()


@pytest.mark.parametrize("engine", ENGINES)
def test_randomise_has_wrong_guesses_a_point_and_a_steal_and_leaves_only_its_sound(engine, tmp_path, home):
    no_speaker = os.environ | {"ALSA_CONFIG_PATH": os.devnull}
    out = [] if sys.platform == "linux" else ["--out", "voicehost-demo.wav"]
    command = [sys.executable, "-m", "voicehost", "demo", "--json", "--engine", engine, *out]
    demo = subprocess.run(command, cwd=tmp_path, env=no_speaker, capture_output=True, text=True, check=True)
    events = events_in(demo.stdout)
    assert events[-1] == {"event": "game_over", "winner": "Blue", "scores": {"Red": 2, "Blue": 5}}
    assert set(texts(events, "shouted")) & set(WRONG_GUESSES)
    assert "point" in texts(events, "heard")
    assert "steal" in [event.get("for") for event in events]
    assert "voicehost-demo.wav" in demo.stderr
    sound, rate = soundfile.read(tmp_path / "voicehost-demo.wav")
    assert len(sound) / rate > max(event.get("at", 0) for event in events)
    assert np.abs(sound).max() > 0.1
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("engine", ENGINES)
def test_rollick_is_won_by_the_team_that_shouts_more_clues(engine, tmp_path, capsys):
    events = play("rollick", engine, tmp_path, capsys)
    clues = {card for event in events for card in event.get("cards", ())}
    scores = events[-1]["scores"]
    assert events[-1]["winner"] == "Blue"
    assert scores["Blue"] > scores["Red"] > 0
    assert len(clues & set(texts(events, "heard"))) > sum(scores.values()) / 2


@pytest.mark.parametrize("engine", ENGINES)
def test_randomonium_is_won_by_spoken_links(engine, tmp_path, capsys):
    events = play("randomonium", engine, tmp_path, capsys)
    assert events[-1]["winner"] == "Ann"
    assert events[-1]["scores"]["Ann"] == 0 < events[-1]["scores"]["Bob"]
    assert texts(events, "heard").count("point") < 5  # Of her ten tiles.


class DeafEars:
    heard_until = float("inf")

    def expect(self, expectation): ...
    def reset(self): ...

    def feed(self, samples, behind_seconds=0.0):
        return []


def test_with_deaf_ears_nobody_scores_and_it_still_ends(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(engines, "open_ears", lambda engine: DeafEars())
    assert main(["demo", "--json", "--out", str(tmp_path / "game.wav")]) == 1
    printed = capsys.readouterr()
    assert events_in(printed.out)[-1] == {"event": "game_over", "winner": None, "scores": {"Red": 0, "Blue": 0}}
    assert "gave up" in printed.err


@pytest.mark.parametrize("out", ["no such folder/game.wav", "."])
def test_a_file_that_cannot_be_written_is_refused_before_the_game(out, tmp_path, capsys):
    assert main(["demo", "--out", str(tmp_path / out)]) == 2
    assert capsys.readouterr().out == ""
