"""Makes any text safe and natural for a voice to read."""

import re
import unicodedata

_MARKUP = re.compile(r"[\[\]<>{}\\|*_~^`]")
_CAPITALS = re.compile(r"\b[A-Z][A-Z']{2,}\b")


def plain(text: str) -> str:
    """Without what Piper, espeak, SAPI or macOS would take for phonemes, tags or commands."""
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = "".join(" " if unicodedata.category(letter).startswith("C") else letter for letter in text)
    return " ".join(_CAPITALS.sub(_word_or_letters, _MARKUP.sub(" ", text)).split())


def _word_or_letters(capitals: re.Match[str]) -> str:
    """Voices spell out some words in capitals. That is right for "BBC" and "UFO", but not for "RED" or "ROLLICK"."""
    word = capitals[0]
    is_word = re.search("[AEIOUY]", word) if len(word) > 3 else re.fullmatch("[^AEIOU][AEIOU].|YOU|THE|AND|ONE", word)
    return word.capitalize() if is_word else word
