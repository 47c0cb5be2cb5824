"""Lines that get shorter once the group knows them, and vary from then on."""

from collections import Counter
from collections.abc import Mapping, Sequence

from voicehost.cards.entry import Entry
from voicehost.messages import Line

Wordings = Mapping[str, str | tuple[str, ...]]
"""A key's first wording is used once, and the others then take turns. An empty wording says nothing."""


class Phrasebook:
    def __init__(self, wordings: Wordings) -> None:
        self._wordings = wordings
        self._uses: Counter[str] = Counter()

    def line(self, key: str, values: Mapping[str, object], *, full: bool = False) -> Line:
        """The next wording, or the first if `full`. A value may be an Entry or a tuple of them, to be said right."""
        wording = self._next(key, full)
        text = wording.format_map({name: _written(value, say=False) for name, value in values.items()})
        say = wording.format_map({name: _written(value, say=True) for name, value in values.items()})
        return Line(text, say="" if say == text else say)

    def _next(self, key: str, full: bool) -> str:
        choices = self._wordings[key]
        if isinstance(choices, str):
            return choices
        first, *later = choices
        if full:
            return first
        used = self._uses[key]
        self._uses[key] += 1
        return later[(used - 1) % len(later)] if used and later else first


def counted(number: int, noun: str) -> str:
    return f"{spoken_number(number)} {noun}{'' if abs(number) == 1 else 's'}"


def spoken_number(number: int) -> str:
    """Voices read "-1" in different ways, some as "one"."""
    return f"minus {-number}" if number < 0 else str(number)


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def _written(value: object, say: bool) -> object:
    if isinstance(value, Entry):
        return (value.say or value.text) if say else value.text
    if isinstance(value, tuple):
        return " ".join(str(_written(part, say)) for part in value)
    return spoken_number(value) if isinstance(value, int) else value
