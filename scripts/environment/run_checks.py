"""What scripts/test does.

Tests that play in real time mostly wait, so they run beside all the other checks, which yield the processor to them.
"""

import os
import subprocess
import sys
import tempfile
import time

import preparation
import system_packages
from preparation import PYTHON, ROOT
from system_packages import say

PYTEST = [PYTHON, "-m", "pytest"]
LOWEST_PRIORITY = ["nice", "-n", "19"]
MOST_WORKERS = 4
"""Each loads its own models, so more of them cost more memory than they save time."""
CHECKS = {
    "ruff check": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "mypy": [PYTHON, "-m", "mypy"],
    "import layers": [PYTHON, "-c", "from importlinter.cli import lint_imports_command as run; run()"],
    "tests": [*PYTEST, "-q", "-m", "not realtime", "--dist=loadfile", f"-n{min(os.cpu_count() or 1, MOST_WORKERS)}"],
}


def main() -> int:
    has_packages = system_packages.provide(system_packages.FOR_TESTING)
    if not has_packages and "CI" in os.environ:
        say("Without those, tests would be skipped, and CI would pass for the wrong reason.")
        return 1
    if not preparation.is_ready("test"):
        preparation.install("test", "vosk")
    if not preparation.fetch_models():
        return 1
    preparation.compile_sources()
    if arguments := sys.argv[1:]:
        return subprocess.run([*PYTEST, *arguments]).returncode
    failed = _run_everything()
    say(f"Failed: {', '.join(failed)}." if failed else "Everything passed.")
    return 1 if failed else 0


def _run_everything() -> list[str]:
    with tempfile.TemporaryFile("w+", errors="replace") as report:
        command = [*PYTEST, "-q", "-m", "realtime", "-n2", "--dist=worksteal", "-p", "no:cacheprovider"]
        with subprocess.Popen(command, cwd=ROOT, stdout=report, stderr=subprocess.STDOUT) as realtime:
            failed = [name for name in CHECKS if not _passes(name)]
            say("== real-time tests")
        report.seek(0)
        print(report.read(), end="", flush=True)
    return failed + (["real-time tests"] if realtime.returncode else [])


def _passes(name: str) -> bool:
    say(f"== {name}")
    started = time.monotonic()
    passed = subprocess.run([*LOWEST_PRIORITY, *CHECKS[name]], cwd=ROOT).returncode == 0
    say(f"== {name} {'passed' if passed else 'FAILED'} in {time.monotonic() - started:.0f} s")
    return passed


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
