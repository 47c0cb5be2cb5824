from functools import cache

import pytest

from tests.support.engines import ENGINES
from voicehost.hearing.engines import open_ears

_opened = cache(open_ears)


@pytest.fixture(params=ENGINES)
def ears(request):
    """Each engine that can hear English."""
    return _opened(request.param)


@pytest.fixture
def whisper_ears():
    ears = _opened("whisper")
    ears.reset()
    return ears
