"""What was played on earlier evenings, and what was printed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from voicehost import paths
from voicehost.cards.deck import Deck, edition, fingerprint
from voicehost.stored import NewerFormatError, StoredFile

FORMAT = 1
MOST_REMEMBERED = 10_000
"""Per game. Years of evenings, yet quick to rewrite after every turn."""

Report = Callable[[str], None]


@dataclass(frozen=True)
class Paper:
    edition: str
    """What the sheets must show to agree with the deck in play."""
    outdated: str | None
    """The edition last printed here, if the deck has changed since."""


def played(game: str, report: Report) -> tuple[str, ...]:
    """The texts that the group has met, oldest first. Raises NewerFormatError."""
    return tuple(_read("played.json", report).get(game, ()))


def remember_played(game: str, texts: Iterable[str], report: Report) -> None:
    _append("played.json", game, texts, report)


def paper(game: str, deck: Deck, report: Report) -> Paper:
    """Whether this deck is one that was printed. Sheets from another computer can only be checked by their edition."""
    printed = _read("printed.json", report, check=edition).get(game, [])
    current = fingerprint(deck, game)
    return Paper(edition(current), edition(printed[-1]) if printed and current not in printed else None)


def remember_printed(game: str, deck: Deck, report: Report) -> None:
    _append("printed.json", game, [fingerprint(deck, game)], report)


def _read(name: str, report: Report, check: Callable[[str], str] = str) -> dict[str, list[str]]:
    def parse(content: dict[str, Any]) -> dict[str, list[str]]:
        games: dict[str, list[str]] = content["games"]
        for texts in games.values():
            if not isinstance(texts, list) or not all(isinstance(text, str) and check(text) for text in texts):
                raise ValueError("not a list of texts")
        return games

    return StoredFile(paths.home() / name, FORMAT, report).read(parse) or {}


def _append(name: str, game: str, texts: Iterable[str], report: Report) -> None:
    newest = dict.fromkeys(text for text in texts if text)
    if not newest:
        return
    try:
        games = _read(name, report)
    except NewerFormatError as error:
        report(str(error))
        return
    games[game] = [*(text for text in games.get(game, ()) if text not in newest), *newest][-MOST_REMEMBERED:]
    StoredFile(paths.home() / name, FORMAT, report).write({"games": games})
