"""Makes any text safe and natural for a voice to read."""

import re
import unicodedata

_LONGEST_PIECE = 160
"""Characters. Synthesis takes time and memory in step with a piece's length, and nothing plays until it is done."""

_MARKUP = re.compile(r"[\[\]<>{}\\|*_~^`]")
_CAPITALS = re.compile(r"\b[A-Z][A-Z']{2,}\b")
_SENTENCE_END = re.compile(r"(?<=[.!?:;])\s+|(?<=[.!?][\"”])\s+")
_TITLE_OR_INITIAL = re.compile(r"\b(Mr|Mrs|Ms|Dr|St|Prof|Mt|vs|[A-Z])\.$")


def plain(text: str) -> str:
    """Without what Piper, espeak, SAPI or macOS would take for phonemes, tags or commands."""
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = "".join(" " if unicodedata.category(letter).startswith("C") else letter for letter in text)
    return " ".join(_CAPITALS.sub(_word_or_letters, _MARKUP.sub(" ", text)).split())


def sentences(text: str) -> list[str]:
    """The pieces that are synthesised and cached one by one. A piece with nothing to pronounce is left out."""
    pieces: list[str] = []
    for piece in _SENTENCE_END.split(plain(text)):
        if pieces and _TITLE_OR_INITIAL.search(pieces[-1]):
            pieces[-1] += " " + piece
        else:
            pieces.append(piece)
    return [part for piece in pieces for part in _shortened(piece) if any(letter.isalnum() for letter in part)]


def _word_or_letters(capitals: re.Match[str]) -> str:
    """Voices spell out some words in capitals. That is right for "BBC" and "UFO", but not for "RED" or "ROLLICK"."""
    word = capitals[0]
    is_word = re.search("[AEIOUY]", word) if len(word) > 3 else re.fullmatch("[^AEIOU][AEIOU].|YOU|THE|AND|ONE", word)
    return word.capitalize() if is_word else word


def _shortened(piece: str) -> list[str]:
    parts = []
    while len(piece) > _LONGEST_PIECE:
        head = piece[:_LONGEST_PIECE]
        cut = head.rfind(", ") + 1 or head.rfind(" ") + 1 or _LONGEST_PIECE
        parts.append(piece[:cut].strip())
        piece = piece[cut:].strip()
    return [*parts, piece]
