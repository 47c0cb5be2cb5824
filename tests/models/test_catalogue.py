import re

import pytest

from voicehost.errors import UserError
from voicehost.models import download, receipt, store
from voicehost.models.catalogue import catalogue, look_up


@pytest.mark.parametrize("model", catalogue().values(), ids=catalogue())
def test_every_model_is_pinned(model):
    assert model.source.startswith("https://")
    assert model.licence
    assert all(re.fullmatch("[0-9a-f]{64}", file.sha256) and file.size > 0 for file in model.files)
    assert not model.source.startswith(download.HUB) or re.search("/resolve/[0-9a-f]{40}", model.source)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UserError, match="whisper-base"):
        look_up("whisper-huge")


def test_a_mirror_replaces_only_the_hub(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "https://mirror.example/")
    whisper, vosk = look_up("whisper-base"), look_up("vosk-en")
    assert download.address(whisper.source, whisper.files[0]).startswith("https://mirror.example/openai/whisper-base/")
    assert download.address(vosk.source, vosk.files[0]).startswith(vosk.source)


@pytest.mark.parametrize("name", ["whisper-party", "whisper-english"])
def test_the_converted_whisper_is_int8_and_its_source_weights_are_gone(name):
    folder = store.ensure(name)
    assert receipt.damage(folder, thorough=True) is None
    assert (folder / "model.bin").stat().st_size < look_up(name).download_bytes / 3
    assert not list(folder.parent.rglob("*.safetensors*"))
