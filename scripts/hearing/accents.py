"""Made-up accents of English, each a few of the ways in which real ones say a sound. They respell eSpeak's phonemes."""

# ruff: noqa: RUF001
import random
import re
from collections.abc import Callable

Accent = Callable[[str], str]

_WORD_END, _VOWEL = r"(?![^ ,.!?])", "[aeiouæɐɑɒɔəɚɛɜɪʊʌᵻˈˌ]"
# The first that matches at a place decides it, so a diphthong comes before its first half.
WAYS = {
    "[aæ]ʊ": ["æʊ", "ɛʊ", "æɔ", "ʌʊ", "ʌu", "əu", "ɑʊ", "au"],
    "aɪ": ["ɑɪ", "ʌɪ", "ae", "ai", "aː"],
    "ɔɪ": ["oɪ", "ɒɪ", "ɔe", "oi"],
    "eɪ": ["eː", "ɛɪ", "æɪ"],
    "[oə]ʊ": ["oː", "əʊ", "ʌʊ", "ɔʊ"],
    "ɔː": ["ɑː", "oː", "o", "ɔ", "ɒ", "oə"],
    "iː": ["i", "ɪi", "əi"],
    "uː": ["u", "ʊu", "əu", "ɪu", "y"],
    "æ|a": ["a", "æː", "ɛə", "aː"],
    "ʌ": ["ʊ", "ɐ", "a", "ə"],
    "ɹ": ["ɾ", "r"],
    f"l(?!{_VOWEL})": ["w", "ʊ", "əl"],
    f"t{_WORD_END}": ["ʔ", "ts"],
}
ODDS = 0.55
_ANY = re.compile("|".join(f"({sound})" for sound in WAYS))


def made_up_accent(rng: random.Random) -> Accent:
    ways = [rng.choice(choices) if rng.random() < ODDS else None for choices in WAYS.values()]
    return lambda phonemes: _ANY.sub(lambda found: ways[found.lastindex - 1] or found[0], phonemes)
