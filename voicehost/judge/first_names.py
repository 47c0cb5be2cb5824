"""Which words could be what a person is called."""

import gzip
from functools import cache
from pathlib import Path

from voicehost.judge.grammar import EXCLAMATIONS
from voicehost.judge.lexicon import NOUN, VERB, Word, look_up

TABLE = Path(__file__).with_name("data") / "first_names.txt.gz"
"""From scripts/list_first_names.py. It has family titles too, such as "grandma"."""
EVERYDAY_ZIPF = 5.0
"""The lexicon gives no class to words such as "the" and "who", but no unlisted name is as common as they are."""
SHORT_LETTERS, SHORT_ZIPF = 3, 4.5
"""The lexicon has a noun, often an abbreviation, for most short syllables, and many of them are names: "Wei", "Mo"."""


@cache
def first_names() -> frozenset[str]:
    return frozenset(gzip.decompress(TABLE.read_bytes()).decode().split())


def could_be_a_first_name(word: str) -> bool:
    """A known name, even if it is a word too ("hope"), or no ordinary word at all, since no list has every name."""
    if word in first_names():
        return True
    known = look_up(word.removesuffix("'s"))
    is_a_word = (known.classes or known.bases) and not _is_an_obscure_syllable(known)
    is_ordinary = is_a_word or known.commonness >= EVERYDAY_ZIPF or word in EXCLAMATIONS
    return not is_ordinary and not word.endswith(("'s", "n't"))


def _is_an_obscure_syllable(known: Word) -> bool:
    is_a_verb = VERB in known.classes or any(base.pos == VERB for base in known.bases)
    is_obscure = NOUN in known.classes and not is_a_verb and known.commonness < SHORT_ZIPF
    return is_obscure and len(known.text) <= SHORT_LETTERS and known.thing in ("", "person")
