"""Cuts a line into the pieces that are synthesised and cached one by one."""

import re

from voicehost.judge.grammar import SHORT_TITLES
from voicehost.speech.text import plain

_LONGEST_PIECE = 160
"""Characters. Synthesis takes time and memory in step with a piece's length, and nothing plays until it is done."""

_SENTENCE_END = re.compile(r"(?<=[.!?:;])\s+|(?<=[.!?][\"”])\s+")
_TITLE_OR_INITIAL = re.compile(rf"\b({'|'.join(sorted(title.capitalize() for title in SHORT_TITLES))}|vs|[A-Z])\.$")


def sentences(text: str) -> list[str]:
    """A piece with nothing to pronounce is left out."""
    pieces: list[str] = []
    for piece in _SENTENCE_END.split(plain(text)):
        if pieces and _TITLE_OR_INITIAL.search(pieces[-1]):
            pieces[-1] += " " + piece
        else:
            pieces.append(piece)
    return [part for piece in pieces for part in _shortened(piece) if any(letter.isalnum() for letter in part)]


def _shortened(piece: str) -> list[str]:
    parts = []
    while len(piece) > _LONGEST_PIECE:
        head = piece[:_LONGEST_PIECE]
        cut = head.rfind(", ") + 1 or head.rfind(" ") + 1 or _LONGEST_PIECE
        parts.append(piece[:cut].strip())
        piece = piece[cut:].strip()
    return [*parts, piece]
