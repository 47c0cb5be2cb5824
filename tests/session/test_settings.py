import json
import shutil
from pathlib import Path

import pytest

from voicehost.audio.devices import Device, find_device
from voicehost.errors import UserError
from voicehost.session.settings import with_remembered_devices

SAMPLE = Path(__file__).parents[1] / "samples" / "settings.json"
BUILT_IN = Device(0, "Built-in", 1, 2, 48000, default_input=True, default_output=True)
USB_MIC, JBL = Device(1, "USB Audio", 1, 0, 44100), Device(2, "JBL Flip 5", 0, 2, 44100)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def start(notices):
    def start(mic=None, speaker=None, plugged_in=(BUILT_IN, USB_MIC, JBL)):
        def choose(mic, speaker):
            return find_device("microphone", mic, plugged_in), find_device("speaker", speaker, plugged_in)

        return with_remembered_devices(choose, mic=mic, speaker=speaker, report=notices.append)

    return start


def test_each_choice_is_remembered_until_it_is_changed_or_forgotten(start, home):
    assert start() == (BUILT_IN, BUILT_IN)
    assert not list(home.iterdir())
    start(mic="usb")
    start(speaker="jbl")
    assert start() == (USB_MIC, JBL)
    start(mic="")
    assert start() == (BUILT_IN, JBL)


def test_a_name_that_fails_is_refused_and_not_remembered(start):
    start(mic="usb")
    with pytest.raises(UserError, match="yeti"):
        start(mic="yeti")
    assert start() == (USB_MIC, BUILT_IN)


def test_the_sample_opens_and_a_device_left_at_home_is_passed_over_but_not_forgotten(start, home, notices):
    shutil.copy(SAMPLE, home)
    assert start(plugged_in=(BUILT_IN, USB_MIC)) == (USB_MIC, BUILT_IN)
    assert ["JBL Flip" in notice for notice in notices] == [True]
    assert start() == (USB_MIC, JBL)


@pytest.mark.parametrize("content", ["{", '{"version": 1, "mic": 7}'])
def test_damaged_settings_are_kept_and_named(start, home, notices, content):
    (home / "settings.json").write_text(content)
    assert start() == (BUILT_IN, BUILT_IN)
    [kept] = home.iterdir()
    assert kept.read_text() == content
    assert kept.name in notices[0]


def test_newer_settings_are_refused_and_left_untouched(start, home):
    newer = json.dumps({"version": 2, "mic": {"name": "USB"}})
    (home / "settings.json").write_text(newer)
    with pytest.raises(UserError, match="newer voicehost"):
        start(mic="usb")
    assert (home / "settings.json").read_text() == newer
