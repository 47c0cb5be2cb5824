"""Makes the checkout's .venv. Needs nothing but Python, and says everything on standard error."""

import hashlib
import os
import sys
from pathlib import Path
from typing import NoReturn

import system_packages
from system_packages import run_aside, say, succeeds

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VOICEHOST = [str(PYTHON), "-P", "-m", "voicehost"]


def is_ready(extra: str) -> bool:
    return PYTHON.exists() and _stamp(extra).exists()


def install(*extras: str) -> None:
    if not _has_pip():
        _make_venv()
    say("Installing voicehost and its libraries. This happens once, and takes a few minutes.")
    if not run_aside([PYTHON, "-m", "pip", "install", "--editable", f".[{','.join(extras)}]"], cwd=ROOT):
        _give_up("pip could not install voicehost. Check the network and pip's message above, then run this again.")
    compile_sources()
    for outdated in VENV.glob("voicehost-ready-*"):
        outdated.unlink()
    for extra in extras:
        _stamp(extra).touch()


def fetch_models() -> bool:
    return run_aside([*VOICEHOST, "models", "get"])


def compile_sources() -> None:
    """Where Python may not cache bytecode by itself, each start would compile everything again."""
    run_aside([PYTHON, "-m", "compileall", "-q", ROOT / "voicehost"])


def _stamp(extra: str) -> Path:
    """Its name changes when the dependencies do, or when the checkout is moved."""
    digest = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    return VENV / f"voicehost-ready-{extra}-{digest[:16]}"


def _has_pip() -> bool:
    return PYTHON.exists() and succeeds([PYTHON, "-c", "import pip"])


def _make_venv() -> None:
    say(f"Making {VENV}.")
    system_packages.provide([system_packages.VENV_MODULE])
    if not run_aside([sys.executable, "-m", "venv", "--clear", VENV]):
        _give_up(f"Python could not make {VENV}. Mend what is named above, then run this again.")


def _give_up(message: str) -> NoReturn:
    say(message)
    sys.exit(2)
