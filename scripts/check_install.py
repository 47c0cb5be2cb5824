"""Installs voicehost outside the checkout, as a user would, and runs the demo there.

python scripts/check_install.py wheel    # from a wheel built from the working tree
python scripts/check_install.py git      # from the last commit, by its git+file address
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", choices=("wheel", "git"))
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        voicehost = _install(_build_wheel(folder) if source == "wheel" else f"git+{ROOT.as_uri()}", folder)
        ending = _run_demo(voicehost, folder)
    if ending["event"] != "game_over" or not ending["winner"]:
        print(f"Installed from {source}, the demo found no winner. It ended with {ending}", file=sys.stderr)
        return 1
    print(f"Installed from {source}, the demo ended with {ending}")
    return 0


def _build_wheel(folder: Path) -> str:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return str(next(folder.glob("voicehost-*.whl")))


def _install(requirement: str, folder: Path) -> Path:
    """With no extras, so that a library which only the tests bring in is missed."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = programs / ("python.exe" if os.name == "nt" else "python")
    pip = [sys.executable, "-m", "pip", "--python", str(python)]
    subprocess.run([*pip, "install", "-q", "--no-compile", requirement], cwd=folder, check=True)
    return programs / "voicehost"


def _run_demo(voicehost: Path, folder: Path) -> dict[str, object]:
    environment = os.environ | {"VOICEHOST_HOME": str(folder / "home"), "PYTHONPATH": ""}
    command = [str(voicehost), "demo", "--json", "--out", "demo.wav"]
    printed = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return dict(json.loads(printed.splitlines()[-1]))


if __name__ == "__main__":
    sys.exit(main())
