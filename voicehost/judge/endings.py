"""The spelling rules of regular English endings."""

import re

_SHORT_VOWEL = re.compile(r"(?:qu|[^aeiou]|^)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"(?:s?qu|y|[^aeiouy]*)[aeiou][^aeiouy]+")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")

ENDINGS = {"n": ("s",), "v": ("s", "ing", "ed"), "a": ("er", "est"), "r": ()}
"""By part of speech: noun, verb, adjective, adverb."""


def add_ending(base: str, ending: str) -> list[str]:
    """Each spelling that the rules allow: whether a longer word doubles its consonant depends on stress and country."""
    if _CONSONANT_Y.search(base) and ending[0] not in "iy":
        return [base[:-1] + "i" + ("es" if ending == "s" else ending)]
    if ending == "s":
        return _with_s(base)
    if ending == "ly":
        return [base[:-1] + "y" if base.endswith("le") else base + ("ally" if base.endswith("ic") else "ly")]
    if ending[0] not in "aeiouy":
        return [base + ending]
    if base.endswith("ie") and ending == "ing":
        return [base[:-2] + "ying"]
    if base.endswith("e"):
        keeps_e = ending == "ing" and (base.endswith(("ee", "oe", "ye")) or len(base) == 2)
        return [base + ending if keeps_e else base[:-1] + ending]
    if _SHORT_VOWEL.search(base):
        doubled = base + ("k" if base[-1] == "c" else base[-1]) + ending
        return [doubled] if _ONE_SYLLABLE.fullmatch(base) else [base + ending, doubled]
    return [base + ending]


def remove_ending(word: str, ending: str) -> list[str]:
    """Each spelling, word or not, to which `add_ending` would give this one."""
    stems = (word[: -len(ending) - extra] for extra in range(3))
    bases = dict.fromkeys(stem + tail for stem in stems for tail in ("", "e", "y", "ie", "le", "man") if stem)
    return [base for base in bases if word in add_ending(base, ending)]


def _with_s(base: str) -> list[str]:
    if base.endswith(("s", "x", "z", "sh")):
        return [base + "es"]
    if base.endswith(("o", "ch")):
        return [base + "s", base + "es"]
    return [base[:-2] + "en", base + "s"] if base.endswith("man") else [base + "s"]
