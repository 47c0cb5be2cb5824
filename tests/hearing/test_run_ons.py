"""A link with other talk straight behind it."""

import numpy as np
import pytest

from tests.support.shouting import CHATTER, scene, spoken
from voicehost.audio.samples import RATE
from voicehost.messages import Expectation

LINK = "the penguin is playing a trumpet"
LINK_ENDS = 0.7 + len(spoken(LINK)) / RATE


def linking(tile=("penguin", "carpet"), table=("trumpet", "meadow")):
    return Expectation(free_speech=True, hints=(*tile, *table), one_of_each=(tile, table))


def reports(ears, first, once_reported):
    """Each report, with how far hearing had claimed to have heard before it."""
    ears.reset()
    ears.expect(first)
    audio, found = scene(LINK, 0.1, spoken(CHATTER[0][1], "awb")), []
    for block in np.array_split(audio, len(audio) * 20 // RATE):
        heard_until = ears.heard_until
        found += [(heard, heard_until) for heard in ears.feed(block)]
        if found:
            ears.expect(once_reported)
    return found


def test_it_is_reported_early_and_again_in_full_if_nothing_came_of_that(whisper_ears):
    (early, heard_until), (whole, _) = reports(whisper_ears, linking(), linking())
    assert (early.unfinished, whole.unfinished) == (True, False)
    assert early.end < whole.end - 1
    for heard in (early, whole):
        assert "penguin" in heard.text and "trumpet" in heard.text
        assert heard.end - heard.run_on_seconds == pytest.approx(LINK_ENDS, abs=0.25)
    assert heard_until < LINK_ENDS


def test_once_the_next_tile_is_up_only_the_rest_of_the_talk_is_reported(whisper_ears):
    (early, _), (rest, _) = reports(whisper_ears, linking(), linking(tile=("walrus", "ladder")))
    assert "penguin" in early.text and "penguin" not in rest.text


def test_talk_with_only_one_of_the_words_is_reported_once(whisper_ears):
    wanted = linking(tile=("walrus", "ladder"))
    ((heard, _),) = reports(whisper_ears, wanted, wanted)
    assert (heard.unfinished, heard.run_on_seconds) == (False, 0)
