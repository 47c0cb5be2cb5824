"""Asks a resolver whether every dependency has a wheel on each supported platform. Needs uv: `pip install uv`."""

import argparse
import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
PLATFORMS = {
    "Linux x86-64": "x86_64-manylinux_2_28",
    "Linux arm64": "aarch64-manylinux_2_28",
    "macOS arm64": "aarch64-apple-darwin",
    "Windows x86-64": "x86_64-pc-windows-msvc",
}
OLDEST_MACOS = "14.0"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# Vosk needs srt, which is published only as source. It is pure Python, so it needs no compiler.
INSTALLS = {"plain": [], "with vosk": ["--extra", "vosk", "--no-binary", "srt"]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uv", default=shutil.which("uv", path=Path(sys.executable).parent) or shutil.which("uv"))
    uv = parser.parse_args().uv or parser.error("uv is not installed. Run `pip install uv`, or give its path.")
    failures = 0
    for platform, python, install in itertools.product(PLATFORMS, PYTHONS, INSTALLS):
        target = ["--python-platform", PLATFORMS[platform], "--python-version", python, "--only-binary", ":all:"]
        command = [uv, "pip", "compile", PYPROJECT, "--no-header", "--no-annotate", *target, *INSTALLS[install]]
        environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
        resolved = subprocess.run(command, env=environment, capture_output=True, text=True)
        outcome = resolved.stderr.strip() if resolved.returncode else f"{len(resolved.stdout.splitlines())} packages"
        print(f"{platform:15} Python {python} {install:10} {outcome}", flush=True)
        failures += resolved.returncode != 0
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
