"""One thing to guess. Pure data, so that the rules and the host may import it."""

from dataclasses import dataclass
from typing import Literal

Pile = Literal["A", "B", "C"]
Level = Literal["easy", "hard"]


@dataclass(frozen=True)
class Entry:
    text: str
    pile: Pile | None = None
    level: Level | None = None
    """Blue is easy and red is hard."""
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    say: str = ""
