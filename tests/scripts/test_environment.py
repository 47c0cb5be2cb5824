"""scripts/play in a copy of the checkout, with stand-ins for the programs that would change the machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts for Linux")


def program(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def checkout(tmp_path):
    """Its Python logs what it is asked, and as voicehost echoes its input. The package manager always fails."""
    clone = tmp_path / "my clone"
    shutil.copytree(ROOT / "scripts" / "environment", clone / "scripts" / "environment")
    shutil.copy(ROOT / "scripts" / "play", clone / "scripts")
    shutil.copy(ROOT / "pyproject.toml", clone)
    log = f'echo "$*" >> "{tmp_path}/log"'
    program(clone / ".venv/bin/python", f'{log}\nread -r line\necho "$* <$line>"\n[ "$2$FAIL" != pippip ]')
    program(tmp_path / "bin/apt-get", f"{log}; exit 100")
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    (tmp_path / "bin/env").symlink_to(shutil.which("env"))
    return clone


def play(checkout, **variables):
    (log := checkout.parent / "log").write_text("")
    environment = os.environ | {"PATH": str(checkout.parent / "bin"), "PYTHON": sys.executable} | variables
    command = [checkout / "scripts/play", "play", "--typed"]
    ended = subprocess.run(command, input="ready\n", env=environment, capture_output=True, text=True)
    return ended, log.read_text()


def test_the_first_start_sets_up_without_touching_the_games_input_or_output(checkout):
    ended, log = play(checkout)
    assert ended.stdout == "-P -m voicehost play --typed <ready>\n"
    assert "pip install" in log
    assert "models get" in log


def test_a_package_that_cannot_be_installed_is_named_with_its_command(checkout):
    ended, _ = play(checkout)
    assert "sudo apt-get install" in ended.stderr
    assert "espeak-ng" in ended.stderr
    assert ended.returncode == 0


def test_a_second_start_only_plays_until_the_dependencies_change(checkout):
    play(checkout)
    assert play(checkout)[1] == "-P -m voicehost play --typed\n"
    (checkout / "pyproject.toml").write_text("# changed")
    assert "pip install" in play(checkout)[1]


def test_a_failed_install_is_reported_and_tried_again(checkout):
    ended, _ = play(checkout, FAIL="pip")
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "pip install" in play(checkout)[1]


def test_without_a_new_enough_python_it_says_so(checkout):
    ended, _ = play(checkout, PYTHON="/nowhere/python")
    assert ended.returncode == 2
    assert "Python 3.11" in ended.stderr
