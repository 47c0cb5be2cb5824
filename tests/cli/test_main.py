import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from voicehost.cli import models
from voicehost.cli.main import THREAD_LIMITS, main

VOICEHOST = [sys.executable, "-m", "voicehost"]


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, **options).stdout


@pytest.mark.parametrize("arguments", ["dance", "--loud", "models burn", "models get nonsense", "models get --fro x"])
def test_a_mistake_exits_2_with_one_message(arguments, capsys):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert len(printed.err.splitlines()) == 1


def test_version():
    shown = subprocess.run([*VOICEHOST, "--version"], capture_output=True, text=True, check=True)
    assert shown.stdout == f"voicehost {version('voicehost')}\n"


def test_help_loads_nothing_heavy_and_numpy_would_get_one_thread():
    code = (
        "import contextlib, os, sys; from voicehost.cli.main import main\n"
        "with contextlib.suppress(SystemExit): main(['--help'])\n"
        "print(sorted({'numpy', 'rich', 'requests', 'rapidfuzz'} & set(sys.modules)), os.environ['OMP_NUM_THREADS'])"
    )
    unlimited = {name: value for name, value in os.environ.items() if name not in THREAD_LIMITS}
    assert python(code, env=unlimited).splitlines()[-1] == "[] 1"


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(models, "_list", interrupted)
    assert main(["models", "list"]) == 130
    assert capsys.readouterr() == ("", "")


@pytest.mark.skipif(os.name != "posix", reason="a closed pipe is another error on Windows")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*VOICEHOST, "models", "list"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_output_is_utf8_whatever_the_terminal_claims():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    ended = subprocess.run([*VOICEHOST, "models", "get", "Zoë"], capture_output=True, env=ascii_only, check=False)
    assert "Zoë".encode() in ended.stderr
