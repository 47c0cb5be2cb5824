"""Bytes to text, in whichever encoding a deck was saved."""

import codecs
import re

from voicehost.cards.table import UnreadableError

_MARKS = (  # UTF-32's mark starts with UTF-16's, so it goes first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("en", "fr", "de", "es")
_LANGUAGES = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": ("pl", "cs"),
    "cp1251": ("ru",),
    "cp1253": ("el",),
    "cp1254": ("tr",),
}
"""What spreadsheets write when not asked for UTF-8, likeliest first, and the languages that would show it."""
_SAMPLE_BYTES = 20_000
_WORD = re.compile(r"[^\s\x21-\x26\x28-\x40\x5b-\x60\x7b-\x7e]+")
_LATIN_WORD = re.compile(r"(?=.*[A-Za-z])(?:[A-ZÀ-ÞŠŽŒ']?[a-zß-ÿšžœ]*(?:'[A-Za-z][a-zß-ÿ]*)?|[A-ZÀ-ÞŠŽŒ']+)")
_ODD_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_NOT_TEXT = "it is not a text file or a spreadsheet. Save it as CSV, plain text, xlsx or ods."


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the encoding's name if it had to be guessed."""
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_wide(data)
    if wide:
        try:
            return data.decode(wide).replace("\0", " "), None
        except UnicodeError:
            raise UnreadableError(_NOT_TEXT) from None
    data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a")
    if len(_ODD_BYTES.findall(data[:_SAMPLE_BYTES])) > 2 + len(data[:_SAMPLE_BYTES]) // 50:
        raise UnreadableError(_NOT_TEXT)
    data = data.replace(b"\0", b" ")
    return (data.decode(), None) if _is_utf8(data) else _decode_legacy(data)


def _unmarked_wide(data: bytes) -> str | None:
    """In UTF-16 and UTF-32, Latin text has a zero in nearly every high byte."""
    start = data[:_SAMPLE_BYTES]
    zeros = tuple(start[place::4].count(0) > len(start) / 8 for place in range(4))
    by_zeros = {
        (0, 1, 0, 1): "utf-16-le",
        (1, 0, 1, 0): "utf-16-be",
        (0, 1, 1, 1): "utf-32-le",
        (1, 1, 1, 0): "utf-32-be",
    }
    return next((name for pattern, name in by_zeros.items() if pattern == zeros), None)


def _decode_legacy(data: bytes) -> tuple[str, str]:
    lines = data.splitlines(keepends=True)
    accented = [line for line in lines if not line.isascii()]
    legacy = [line for line in accented if not _is_utf8(line)]
    encoding = _guess(b"".join(legacy)[:_SAMPLE_BYTES])
    if len(legacy) * 2 > len(accented):
        return data.decode(encoding, "replace"), encoding
    # A UTF-8 file to which another program added lines.
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines), encoding


def _guess(sample: bytes) -> str:
    """A deck may hold a single accent, too little for statistics, so first see which reading spells real words."""
    import charset_normalizer

    readings = {name: _accented_words(sample.decode(name, "replace")) for name in _LANGUAGES}
    known = {}
    for name, words in readings.items():
        known[name] = _share_known(words, _LANGUAGES[name])
        if known[name] == 1:
            return name
    best = max(known, key=known.__getitem__)
    if known[best] >= 0.5:
        return best
    for name in (best, "cp1252", "mac_roman"):
        if all(_LATIN_WORD.fullmatch(word) for word in readings[name]):
            return name
    match = charset_normalizer.from_bytes(sample).best()
    return match.encoding if match and not match.encoding.startswith("utf") else "cp1252"


def _accented_words(text: str) -> list[str]:
    plain = re.sub("[\u2018\u2019]", "'", text)
    words = (word.strip("'\u201c\u201d«»…\u2013\u2014£€°©®™¿¡") for word in _WORD.findall(plain))
    return [word for word in words if not word.isascii()]


def _share_known(words: list[str], languages: tuple[str, ...]) -> float:
    import wordfreq

    def vocabulary(language: str) -> dict[str, float]:
        return wordfreq.get_frequency_dict(language, "small")

    if not words:
        return 1.0
    well_formed = (word.casefold() for word in words if len(word) > 2 and (word[1:].islower() or word.isupper()))
    return sum(any(word in vocabulary(language) for language in languages) for word in well_formed) / len(words)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True
