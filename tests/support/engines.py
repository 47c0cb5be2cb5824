"""`@pytest.mark.parametrize("engine", ENGINES)` runs an English audio test on every engine that can hear English."""

import pytest

from voicehost.models import store

_NO_ENGLISH_VOSK = pytest.mark.skipif(
    store.installed("vosk-en") is None, reason="no English Vosk model: `voicehost models get vosk-en` fetches one"
)

ENGINES = ["whisper", pytest.param("vosk", marks=_NO_ENGLISH_VOSK)]
