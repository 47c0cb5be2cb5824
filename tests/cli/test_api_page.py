"""docs/api.md is a promise, so it must match the program."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from voicehost.cli.main import main
from voicehost.host.registry import GAMES

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
COMMANDS = [
    *("", "lobby", "resume", "replay", "demo", "doctor", "judge", "hear", "models get", "deck print"),
    *(f"play {game}" for game in GAMES),
]


def test_the_page_names_exactly_the_flags_that_exist(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")  # So that no flag is wrapped at its hyphen.
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            main([*command.split(), "--help"])
    assert set(FLAG.findall(capsys.readouterr().out)) - {"--help"} == set(FLAG.findall(PAGE))


def test_the_python_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert subprocess.run([sys.executable, "-c", example]).returncode == 0
