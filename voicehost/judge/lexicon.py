"""What is known of each English word and compound: a table that `scripts/build_lexicon.py` derives.

Its lines are sorted, and parsed only when asked for, so that opening it takes milliseconds.
"""

import gzip
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("data") / "lexicon.tsv.gz"
NOUN, VERB, ADJECTIVE, ADVERB = "nvar"
CACHED_WORDS = 20_000
"""Several evenings' worth, in a few megabytes."""


class Lemma(NamedTuple):
    text: str
    pos: str


class Link(NamedTuple):
    own_pos: str
    """The link holds when the word is used as this part of speech."""
    to: Lemma


@dataclass(frozen=True)
class Word:
    """A word that the table lacks has these defaults."""

    text: str
    commonness: float = 0.0
    classes: str = ""
    """The parts of speech in which it is a dictionary word, likeliest first, rare ones left out."""
    thing: str = ""
    """What it is as a noun, if that can be touched: "animal", "food"."""
    american: str = ""
    light_verbs: tuple[str, ...] = ()
    """For a noun that names an action, how one does it, likeliest first: "take a", "have a"."""
    irregular: tuple[str, ...] = ()
    """Its plurals that follow no rule."""
    keeps: tuple[str, ...] = ()
    """For a compound, those of its words that keep their meaning: a polar bear is a bear, a sea lion no lion."""
    compounds: tuple[str, ...] = ()
    """The commonest compounds that hold it."""
    bases: tuple[Lemma, ...] = ()
    """The words of which it is an inflection."""
    relatives: tuple[Link, ...] = ()
    synonyms: tuple[Link, ...] = ()
    """The closest first."""

    def as_line(self) -> str:
        def cell(value: object, separator: str = "|") -> str:
            if isinstance(value, tuple):
                return separator.join(cell(part, "/") for part in value)
            return str(value or "")

        return "\t".join(cell(value) for value in vars(self).values()).rstrip("\t")


@lru_cache(CACHED_WORDS)
def look_up(text: str) -> Word:
    lines, start = _lines(), text.encode(errors="replace") + b"\t"
    at = bisect_left(lines, start)
    if at == len(lines) or not lines[at].startswith(start):
        return Word(text)
    _, commonness, classes, thing, american, *cells = (lines[at].decode() + "\t" * 10).split("\t")[:12]
    light_verbs, irregular, keeps, compounds, bases, relatives, synonyms = (
        tuple(cell.split("|")) if cell else () for cell in cells
    )
    return Word(
        *(text, float(commonness or 0), classes, thing, american, light_verbs, irregular, keeps, compounds),
        bases=tuple(Lemma(*base.split("/")) for base in bases),
        relatives=tuple(map(_link, relatives)),
        synonyms=tuple(map(_link, synonyms)),
    )


def _link(cell: str) -> Link:
    own_pos, text, pos = cell.split("/")
    return Link(own_pos, Lemma(text, pos))


@cache
def _lines() -> list[bytes]:
    return gzip.decompress(TABLE.read_bytes()).splitlines()
