"""Written text as the words that someone would say."""

import re
import unicodedata

from voicehost.judge.grammar import SHORT_TITLES
from voicehost.judge.numbers import NUMERAL, say_numeral

_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "th", "þ": "th", "\N{LATIN SMALL LETTER DOTLESS I}": "i"}
    | dict.fromkeys("`\N{ACUTE ACCENT}\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}", "'")
    | dict.fromkeys("\N{SOFT HYPHEN}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}", "")
    | {"&": " and ", "+": " plus ", "%": " percent ", "=": " equals ", "@": " at ", "°": " degrees "}
    | dict.fromkeys("™®©", " ")
)
_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
_PRICE = re.compile(r"([$£€])([0-9]+(?:[.,][0-9]+)*)")
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_LOOSE_APOSTROPHES = re.compile(r"(?<!\w)'|'(?!\w)")
_AFTER_NO_TITLE = "".join(rf"(?<!\b{title})" for title in sorted(SHORT_TITLES))
_CLAUSE_END = re.compile(rf"[!?;|/\n…—]|[,:](?![0-9])|\.\.+| - |(?<!\b\w){_AFTER_NO_TITLE}\.(?![0-9])", re.I)
_SENTENCE_END = re.compile(rf"[!?]\s|(?<!\b\w)(?<!\.){_AFTER_NO_TITLE}\.\s", re.I)
_MOST_READINGS = 3


def spoken_words(text: str) -> list[str]:
    """Lower-case words without accents or punctuation, numbers and signs spelt out.

    An apostrophe inside a word stays, since "she'll" is not "shell". A text of nothing but pictures is read by
    their names.
    """
    return _reading(text, 0)


def readings(text: str) -> list[tuple[str, ...]]:
    """`spoken_words`, then the same with its numbers read in other ways: "one oh one"."""
    choices = range(_MOST_READINGS if NUMERAL.search(text) else 1)
    return list(dict.fromkeys(tuple(_reading(text, choice)) for choice in choices))


def clauses(text: str) -> list[list[str]]:
    """`spoken_words`, parted wherever the punctuation marks a pause."""
    return [words for part in _CLAUSE_END.split(text) if (words := spoken_words(part))]


def sentences(text: str) -> list[str]:
    """Dots that trail off, or follow an initial or a title, end none."""
    return _SENTENCE_END.split(text)


def _reading(text: str, choice: int) -> list[str]:
    def spell(numeral: re.Match[str]) -> str:
        ways = say_numeral(numeral)
        return f" {ways[min(choice, len(ways) - 1)]} "

    plain = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)).casefold()
    plain = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", plain))
    plain = _PRICE.sub(lambda price: f" {price[2]} {_CURRENCIES[price[1]]}{'' if price[2] == '1' else 's'} ", plain)
    words = _letters(NUMERAL.sub(spell, plain))
    return words or _letters(" ".join(_picture_name(sign) for sign in text))


def _letters(text: str) -> list[str]:
    # Marks are letters here: many scripts write their vowels with them.
    kept = "".join(sign if sign == "'" or unicodedata.category(sign)[0] in "LMN" else " " for sign in text)
    return _LOOSE_APOSTROPHES.sub(" ", kept).split()


def _picture_name(sign: str) -> str:
    is_picture = unicodedata.category(sign) == "So" and sign != "\N{REPLACEMENT CHARACTER}"
    return unicodedata.name(sign, "").lower() if is_picture else ""
