"""Installs missing system packages where that needs no password, and otherwise prints the command."""

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

INSTALL_COMMANDS = {
    "apt-get": "apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
    "zypper": "zypper install -y",
}


@dataclass(frozen=True)
class Package:
    debian_name: str
    is_present: Callable[[], object]
    other_names: dict[str, str] = field(default_factory=dict)

    def name(self, manager: str) -> str:
        return self.other_names.get(manager, self.debian_name)


def _elsewhere(name: str) -> dict[str, str]:
    return dict.fromkeys(("dnf", "pacman"), name)


def _program(debian_name: str, program: str, **other_names: str) -> Package:
    return Package(debian_name, lambda: shutil.which(program, path=_path_with_sbin()), other_names)


def _path_with_sbin() -> str:
    return os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/sbin"])


def _has_alsa_pulse_plugin() -> bool:
    plugin = "alsa-lib/libasound_module_pcm_pulse.so"
    return any(Path("/usr").glob(f"lib*/{plugin}")) or any(Path("/usr/lib").glob(f"*/{plugin}"))


VENV_MODULE = Package(f"python3.{sys.version_info.minor}-venv", lambda: importlib.util.find_spec("ensurepip"))
FOR_PLAYING = [
    Package("libportaudio2", lambda: ctypes.util.find_library("portaudio"), _elsewhere("portaudio")),
    _program("espeak-ng", "espeak-ng"),
]
FOR_TESTING = [
    *FOR_PLAYING,
    _program("pulseaudio", "pulseaudio"),
    _program("pulseaudio-utils", "paplay", pacman="libpulse"),
    Package(
        "libasound2-plugins",
        _has_alsa_pulse_plugin,
        {"dnf": "alsa-plugins-pulseaudio", "pacman": "alsa-plugins", "zypper": "alsa-plugins-pulse"},
    ),
    _program("flite", "flite"),
    _program("sox", "sox"),
    _program("poppler-utils", "pdftotext", pacman="poppler", zypper="poppler-tools"),
    _program("iproute2", "ip", dnf="iproute"),
]


def provide(packages: Sequence[Package]) -> bool:
    """Whether all are there afterwards. On macOS and Windows the wheels bring what playing needs."""
    missing = [package for package in packages if sys.platform == "linux" and not package.is_present()]
    if not missing:
        return True
    manager = next((manager for manager in INSTALL_COMMANDS if shutil.which(manager)), None)
    names = " ".join(package.name(manager or "") for package in missing)
    if manager is None:
        say(f"Install these with your system's package manager (the names are Debian's): {names}")
        return False
    commands = [*(["apt-get update"] if manager == "apt-get" else []), f"{INSTALL_COMMANDS[manager]} {names}"]
    if (as_root := _way_to_be_root()) is not None:
        say(f"Installing {names}.")
        for command in commands:
            run_aside([*as_root, "env", "DEBIAN_FRONTEND=noninteractive", *command.split()])
        if all(package.is_present() for package in missing):
            return True
    say(f"Missing: {names}. To install, run:\n  {' && '.join(f'sudo {command}' for command in commands)}")
    return False


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_aside(command: Sequence[str | Path], cwd: Path | None = None) -> bool:
    """Standard input and output are kept for voicehost itself, which may be in a pipe."""
    return subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def succeeds(command: Sequence[str | Path]) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


def _way_to_be_root() -> list[str] | None:
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and succeeds(["sudo", "-n", "true"]):
        return ["sudo", "-n"]
    return None
