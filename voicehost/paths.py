"""Where voicehost keeps things."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """Saved games, best scores and settings."""
    return _from_environment("VOICEHOST_HOME") or platformdirs.user_data_path("voicehost", appauthor=False)


def models() -> Path:
    """Downloaded models. Independent of `home`."""
    cache = platformdirs.user_cache_path("voicehost", appauthor=False)
    return _from_environment("VOICEHOST_MODELS") or cache / "models"


def shipped(name: str) -> Path:
    """A file or folder that stands at the top of a checkout, and under `_shipped` in a wheel."""
    in_wheel = _PACKAGE / "_shipped" / name
    return in_wheel if in_wheel.exists() else _PACKAGE.parent / name


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
