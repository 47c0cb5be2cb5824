"""Keeps every test away from the saved games and settings of whoever runs it. Models are shared."""

import os
import signal

import pytest

from voicehost import paths
from voicehost.cli.main import limit_threads

limit_threads()

# A shell ignores Ctrl-C in its background jobs, and the hosts that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Pinned, because tests on the virtual sound card change HOME, and the default place would move with it.
os.environ["VOICEHOST_MODELS"] = str(paths.models())


@pytest.fixture(autouse=True, scope="session")
def _home_for_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICEHOST_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's own empty VOICEHOST_HOME, which child processes inherit."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEHOST_HOME", str(folder))
    return folder
