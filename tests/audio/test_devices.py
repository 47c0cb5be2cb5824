import subprocess
import sys

import pytest

from voicehost.audio.devices import Device, find_device
from voicehost.errors import UserError

DEVICES = [
    Device(0, "HDMI Output", 0, 8, 48000),
    Device(1, "Built-in Microphone", 2, 0, 44100, default_input=True),
    Device(2, "Built-in Output", 0, 2, 44100, default_output=True),
    Device(3, "Headset", 1, 2, 16000),
    Device(4, "Headset (spare)", 1, 2, 16000),
]


@pytest.mark.parametrize(
    ("role", "name", "index"),
    [
        ("microphone", None, 1),
        ("speaker", "", 2),
        ("speaker", " hdmi ", 0),
        ("microphone", "built", 1),
        ("speaker", "built", 2),
        ("earpiece", "headset", 3),
        ("earpiece", "(spare", 4),
    ],
)
def test_any_unambiguous_part_of_a_name_finds_the_device(role, name, index):
    assert find_device(role, name, DEVICES).index == index


@pytest.mark.parametrize(
    ("role", "name", "message"),
    [
        ("speaker", "output", 'more than one speaker. Give --speaker one of: "HDMI Output", "Built-in Output".'),
        ("microphone", "hdmi", 'No microphone is called "hdmi". Plug it in, or give --mic one of: "Built-in Micro'),
    ],
)
def test_a_name_that_fits_none_or_several_lists_the_choices(role, name, message):
    with pytest.raises(UserError, match=message):
        find_device(role, name, DEVICES)


def test_without_portaudio_the_message_names_the_package():
    script = """
import ctypes.util
ctypes.util.find_library = lambda name: None
from voicehost.audio.devices import list_devices
list_devices()
"""
    if sys.platform != "linux":
        pytest.skip("elsewhere PortAudio comes inside the wheel")
    errors = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert (
        "UserError: The sound library PortAudio is missing. Install it with `sudo apt install libportaudio2`" in errors
    )
