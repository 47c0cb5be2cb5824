"""What passes between the host and the process that holds the sound devices."""

from dataclasses import dataclass

from voicehost.audio.devices import Device, Role
from voicehost.audio.samples import RATE, Samples

BLOCK = 800
BLOCK_SECONDS = BLOCK / RATE


@dataclass(frozen=True)
class Choice:
    """Parts of the devices' names; None takes the system's default, or no earpiece."""

    microphone: str | None = None
    speaker: str | None = None
    earpiece: str | None = None
    listen: bool = True
    """False leaves the microphone shut."""


@dataclass(frozen=True)
class Opened:
    devices: dict[Role, Device]
    problems: dict[Role, str]
    """For each device that did not open, the cause and the cure."""


@dataclass(frozen=True)
class Block:
    """BLOCK samples from the microphone, and those that went to the room's speaker meanwhile."""

    heard: Samples
    played: Samples


@dataclass(frozen=True)
class Ended:
    clip: int


@dataclass(frozen=True)
class InEar:
    """The earpiece is there, and this clip has begun on it."""

    clip: int


@dataclass(frozen=True)
class Gone:
    role: Role | None
    """None when the whole sound system has stopped."""


@dataclass(frozen=True)
class Alive:
    """Sent in place of blocks while there is no microphone."""


Report = Opened | Block | Ended | InEar | Gone | Alive
