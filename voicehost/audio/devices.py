"""Microphones and speakers, found by any unambiguous part of a name."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from voicehost.errors import UserError

Role = Literal["microphone", "speaker", "earpiece"]

_FLAGS: dict[Role, str] = {"microphone": "--mic", "speaker": "--speaker", "earpiece": "--earpiece"}


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    inputs: int
    outputs: int
    rate: int
    default_input: bool = False
    default_output: bool = False

    def serves_as(self, role: Role) -> bool:
        return (self.inputs if role == "microphone" else self.outputs) > 0


def portaudio() -> Any:
    """The sounddevice module, which fails at import where PortAudio is missing."""
    try:
        import sounddevice
    except OSError as error:
        cure = (
            "Install it with `sudo apt install libportaudio2` (Fedora: `sudo dnf install portaudio`)"
            if sys.platform == "linux"
            else "Install it with `pip install --force-reinstall sounddevice`"
        )
        raise UserError(f"The sound library PortAudio is missing. {cure}, or play with --typed.") from error
    except Exception as error:  # Its own error class is out of reach when the import fails.
        raise UserError(f"The sound system does not start ({error}). Restart it, or play with --typed.") from error
    return sounddevice


def list_devices() -> list[Device]:
    """As they were when this process first asked."""
    sounddevice = portaudio()
    default_input, default_output = sounddevice.default.device
    return [
        Device(
            index=found["index"],
            name=found["name"],
            inputs=found["max_input_channels"],
            outputs=found["max_output_channels"],
            rate=round(found["default_samplerate"]),
            default_input=found["index"] == default_input,
            default_output=found["index"] == default_output,
        )
        for found in sounddevice.query_devices()
        # Windows lists every device again under each of its four sound interfaces.
        if sys.platform != "win32" or found["hostapi"] == sounddevice.default.hostapi
    ]


def find_device(role: Role, name: str | None, devices: Sequence[Device] | None = None) -> Device:
    """The system's default when `name` is empty."""
    fit = [device for device in (list_devices() if devices is None else devices) if device.serves_as(role)]
    if not fit:
        raise UserError(f"No {role} was found. Plug one in and run `voicehost doctor`, or play with --typed.")
    wanted = (name or "").strip().casefold()
    if not wanted:
        return next((d for d in fit if (d.default_input if role == "microphone" else d.default_output)), fit[0])
    whole = [device for device in fit if device.name.strip().casefold() == wanted]
    matches = whole[:1] or [device for device in fit if wanted in device.name.casefold()]
    if not matches:
        raise UserError(f'No {role} is called "{name}". Plug it in, or give {_FLAGS[role]} one of: {_names(fit)}.')
    if len({device.name for device in matches}) > 1:
        raise UserError(f'"{name}" fits more than one {role}. Give {_FLAGS[role]} one of: {_names(matches)}.')
    return matches[0]


def _names(devices: Sequence[Device]) -> str:
    return ", ".join(f'"{device.name}"' for device in devices)
