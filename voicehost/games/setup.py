"""Everything that is settled before a game starts. Plain data: it is the head of the journal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.judge.strictness import Strictness

OptionValue = bool | int | str


class Secrets(StrEnum):
    WHISPER = "whisper"
    EARPIECE = "earpiece"
    PRINT = "print"
    BOX = "box"


@dataclass(frozen=True)
class Team:
    name: str
    players: tuple[str, ...] = ()
    """May be empty: names are optional."""


@dataclass(frozen=True)
class Setup:
    game: str
    teams: tuple[Team, ...] = ()
    players: tuple[str, ...] = ()
    """In playing order, where there are no teams."""
    variants: tuple[str, ...] = ()
    strictness: Strictness | None = None
    """None asks for the game's own default."""
    secrets: Secrets = Secrets.WHISPER
    seed: int | None = None
    """None asks for a fresh shuffle that avoids the cards of earlier evenings."""
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    """By `Option.name`. Read them with `Option.value`, which knows the default."""
