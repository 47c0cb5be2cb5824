import pytest

from voicehost.cli.main import main


@pytest.fixture
def saved(tmp_path):
    """Writes text or bytes to a file, and gives its path."""

    def save(content, name="deck.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def deck_command(capsys):
    """Runs `voicehost deck ...`, and gives its exit status, output and errors."""

    def run(*arguments):
        status = main(["deck", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run
