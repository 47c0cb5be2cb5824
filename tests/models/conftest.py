"""A small catalogue of made-up models, served from loopback into an empty models folder."""

import hashlib
import io
import random
import zipfile

import pytest

from tests.support.model_server import ModelServer
from voicehost import paths
from voicehost.models import catalogue, download


def _zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return archive.getvalue()


@pytest.fixture
def server():
    files = {
        "v.onnx": random.Random(1).randbytes(1_500_000),
        "v.onnx.json": b'{"rate": 1}',
        "ears.zip": _zipped({"ears-0.1/am/final.mdl": b"weights"}),
    }
    server = ModelServer(files)
    yield server
    server.stop()


@pytest.fixture
def drop(tmp_path):
    """Stands in for the checkout's models/ folder."""
    (tmp_path / "drop").mkdir()
    return tmp_path / "drop"


@pytest.fixture
def root(server, drop, tmp_path, monkeypatch):
    def model(name, install, needs, names, **more):
        files = [
            catalogue.SourceFile(name, len(server.files[name]), hashlib.sha256(server.files[name]).hexdigest())
            for name in names
        ]
        return catalogue.Model(name, "a test", "CC0", server.address, install, needs, tuple(files), **more)

    models = {
        "voice": model("voice", "copy", ("*.onnx", "*.onnx.json"), ["v.onnx.json", "v.onnx"], wanted=True),
        "ears": model("ears", "unzip", ("am/final.mdl",), ["ears.zip"], wanted=False, folders=("ears-*",)),
    }
    monkeypatch.setattr(catalogue, "catalogue", lambda: models)
    monkeypatch.setattr(download, "RETRY_SECONDS", 0)
    monkeypatch.setattr(paths, "shipped", lambda name: drop)
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "my models"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    return tmp_path / "my models"
