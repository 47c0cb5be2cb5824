"""The devices that were chosen last time."""

from collections.abc import Callable
from typing import Any, TypeVar

from voicehost import paths
from voicehost.errors import UserError
from voicehost.stored import StoredFile

Opened = TypeVar("Opened")

FORMAT_VERSION = 1
DEVICES = ("mic", "speaker")
"""Not the earpiece: naming one changes how secrets are told, which each evening should choose afresh."""


def with_remembered_devices(
    open_devices: Callable[..., Opened], *, mic: str | None, speaker: str | None, report: Callable[[str], None]
) -> Opened:
    """Call `open_devices(mic=, speaker=)`. None means the remembered device, and "" the system's default.

    Names that were given are remembered once they have worked. A remembered device that fails is passed over for now.
    """
    file = StoredFile(paths.home() / "settings.json", FORMAT_VERSION, report)
    stored = file.read(_checked) or {}
    given = {flag: name for flag, name in zip(DEVICES, (mic, speaker), strict=True) if name is not None}
    recalled = {flag: stored[flag] for flag in DEVICES if stored.get(flag) and flag not in given}
    while True:
        try:
            opened = open_devices(**dict.fromkeys(DEVICES) | recalled | given)
            break
        except UserError as error:
            blamed = next((flag for flag, name in recalled.items() if _blames(error, flag, name)), None)
            if blamed is None:
                raise
            report(f'The remembered --{blamed} "{recalled.pop(blamed)}" cannot be used, so the default one will be.')
    if any(stored.get(flag, "") != name for flag, name in given.items()):
        file.write(stored | given)
    return opened


def _blames(error: UserError, flag: str, name: str) -> bool:
    """A headset's two devices share a name, so the message must be about this kind too."""
    message = str(error).casefold()
    return name.strip().casefold() in message and flag in message


def _checked(content: dict[str, Any]) -> dict[str, Any]:
    if not all(isinstance(content.get(flag, ""), str) for flag in DEVICES):
        raise TypeError("a device's name must be text")
    return content
