"""Makes forms of words, and only such as are in use."""

from voicehost.judge.endings import add_ending
from voicehost.judge.evidence import Words, bases
from voicehost.judge.lexicon import NOUN, VERB, Lemma, look_up
from voicehost.judge.roles import is_adjective, is_gerund
from voicehost.judge.sounds import commonness

RAREST_INFLECTION = 2.3
"""A Zipf frequency. Below it stand misspellings and non-words."""
_MOST_RARER_FORM = 1.3
"""A form twenty times rarer than the one in hand is a curiosity: "spaghettis", "scissor"."""
_IRREGULAR_VERBS = {("have", "s"): ("has",), ("be", "s"): ("is",)}


def inflected(lemma: Lemma, ending: str) -> str:
    """The commonest spelling, or nothing."""
    head, _, rest = lemma.text.partition(" ")
    if rest and lemma.pos != VERB:
        return ""
    irregular = look_up(head).irregular if lemma.pos == NOUN else _IRREGULAR_VERBS.get((head, ending), ())
    form = max((*irregular, *add_ending(head, ending)), key=commonness)
    return f"{form} {rest}".strip() if commonness(form) >= RAREST_INFLECTION else ""


def base_of(word: str, pos: str) -> str:
    """The word without its ending, or nothing if it has none or is hardly used without."""
    return _if_usual(max((base.text for base in bases(word) if base.pos == pos), key=commonness, default=""), word)


def plural(word: str) -> str:
    """Nothing for a word that is not counted, or is a plural already."""
    is_singular = NOUN in (look_up(word).classes or NOUN) and not base_of(word, NOUN)
    if not is_singular or is_gerund(word) or is_adjective(word):
        return ""
    return _if_usual(inflected(Lemma(word, NOUN), "s"), word)


def with_article(words: Words) -> Words:
    starts_with_vowel = words[0].startswith(("a", "e", "i", "o", "um", "un", "ug")) and not words[0].startswith("uni")
    return ("an" if starts_with_vowel else "a", *words)


def _if_usual(form: str, beside: str) -> str:
    return form if commonness(form) >= max(RAREST_INFLECTION, commonness(beside) - _MOST_RARER_FORM) else ""
