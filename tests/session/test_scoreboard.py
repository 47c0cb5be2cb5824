import contextlib
import io
import os
import select
import subprocess
from dataclasses import replace

import pytest
from rich.console import Console

from tests.support.live import PATIENCE_SECONDS, VOICEHOST
from tests.support.sound_card import VirtualCard
from voicehost.games.setup import Setup
from voicehost.host.outputs import GameOver, Waiting
from voicehost.messages import Certainty, Heard, Moment
from voicehost.session import loop
from voicehost.session.evening import Evening
from voicehost.session.scoreboard import Scoreboard
from voicehost.session.shelf import Shelf

HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"
GUESSING = Waiting("guess", "sad mole", "Red", ("sad", "mole"), {"Red": 12, "Blue": -1}, seconds_left=61.5)


@pytest.fixture
def screen():
    return io.StringIO()


def board_on(screen, level=lambda: 0.0):
    return Scoreboard(level, Console(file=screen, force_terminal=True, color_system=None, width=200))


class ScriptedRoom:
    """Answers each question with the host's example, and in a turn nearly says every card."""

    def __init__(self, evening):
        self._evening, self._now, self._ahead = evening, 0.0, []
        self.secrets = set()

    def listen(self):
        view = self._evening.view()
        self.secrets.update(view.cards)
        if not self._ahead:
            self._now += 1
            self._ahead = [Moment(self._now, self._now)]
            if view.step == "guess":
                self._ahead += [Heard(card, self._now, self._now, Certainty.NEARLY) for card in view.cards]
            elif view.step == "steal":
                self._ahead.append(Heard(" ".join(view.cards), self._now, self._now))  # Conferring, and right.
            elif view.step != "listen":
                self._ahead.append(Heard(view.example, self._now, self._now))
        return self._ahead.pop(0) if self._now < 50 else None

    def say(self, line): ...
    def expect(self, expectation): ...
    def hush(self): ...


@pytest.mark.parametrize("game", ["randomise", "rollick"])
def test_no_secret_is_ever_shown(screen, game):
    evening = Evening(Shelf(), live=True, first=Setup(game, seed=3))
    room = ScriptedRoom(evening)
    loop.run(room, evening, [board_on(screen)])
    shown = screen.getvalue().casefold()
    assert room.secrets
    assert "last heard  ready" in shown
    assert [secret for secret in room.secrets if secret.casefold() in shown] == []


def test_it_shows_the_scores_the_clock_and_the_level(screen):
    board_on(screen, lambda: 10 ** (-30 / 20)).show(GUESSING, Moment(1, 1))
    words = " ".join(screen.getvalue().replace("│", " ").split())
    assert "Red to play 1:02 Red 12 Blue -1" in words
    assert f"[{'=' * 10} ]" in words


def test_it_is_redrawn_only_when_something_changes(screen):
    board = board_on(screen)
    board.show(GUESSING, Moment(1, 1))
    drawn = screen.getvalue()
    board.show(replace(GUESSING, seconds_left=61.1), Moment(1.4, 1))
    assert screen.getvalue() == drawn
    board.show(GameOver("Red", GUESSING.scores), Moment(2, 2))
    assert "Red wins" in screen.getvalue()


def test_names_stay_text(screen):
    board_on(screen).show(GameOver(None, {"[/bold]": 1, "\x1b[2Jwipe": 2}), Moment(1, 1))
    assert "[/bold]" in screen.getvalue()
    assert "\x1b[2J" not in screen.getvalue()


@pytest.mark.realtime
def test_the_real_process_draws_it_on_a_terminal_without_a_remembered_speaker_and_gives_the_cursor_back(home):
    pty = pytest.importorskip("pty")
    (home / "settings.json").write_text('{"version": 1, "speaker": "left at home"}')
    terminal, its_end = pty.openpty()
    shown = b""
    with VirtualCard() as card:
        streams = {"stdout": its_end, "stderr": its_end}
        with subprocess.Popen([*VOICEHOST, "play", "randomise"], env=card.env | {"TERM": "xterm"}, **streams) as host:
            os.close(its_end)
            while b"[=" not in shown and select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
                shown += os.read(terminal, 4096)  # Until the meter moves, with the echo of the host's own voice.
            host.terminate()
            with contextlib.suppress(OSError):
                while more := os.read(terminal, 4096):
                    shown += more
    os.close(terminal)
    assert b'"left at home" cannot be used' in shown
    assert b"Red to play" in shown
    assert b"[=" in shown
    assert shown.rindex(SHOW_CURSOR) > shown.rindex(HIDE_CURSOR)
