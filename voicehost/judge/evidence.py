"""In what way a few words of a guess stand for a few words of a card."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from voicehost.judge.endings import add_ending, remove_ending
from voicehost.judge.grammar import FUNCTION_WORDS, LIGHT_VERBS
from voicehost.judge.lexicon import ADJECTIVE, ADVERB, CACHED_WORDS, NOUN, VERB, Lemma, look_up
from voicehost.judge.sounds import sound_keys
from voicehost.judge.strictness import Strictness

Words = tuple[str, ...]


class Evidence(IntEnum):
    """The closest first. A match is as good as its weakest part."""

    SAME = 0
    SPELLING = 1
    SOUND = 2
    INFLECTION = 3
    DERIVATION = 4
    ORDER = 5
    LIGHT_VERB = 6
    KIND = 7
    SYNONYM = 8

    def counts_at(self, strictness: Strictness) -> bool:
        return self <= WEAKEST[strictness]


WEAKEST = {Strictness.EXACT: Evidence.SOUND, Strictness.NORMAL: Evidence.LIGHT_VERB, Strictness.LOOSE: Evidence.SYNONYM}

Key = str | Lemma
"""A spelling without its spaces, a sound (in capitals), or a dictionary word."""

_GUESSED_ENDINGS = (("s", NOUN), ("s", VERB), ("ing", VERB), ("ed", VERB), ("ly", ADJECTIVE))
_SHORTEST_GUESSED_BASE = 3
_RARE = 3.0


@dataclass(frozen=True)
class Meaning:
    """Everything that may stand for some words of a card."""

    words: Words
    keys: dict[Key, Evidence]

    def evidence_in(self, said: Words) -> Evidence | None:
        if said == self.words:
            return Evidence.SAME
        found = {self.keys[key] for key in _keys_of_guess(said) if key in self.keys}
        if set(self.words) < set(said):
            found.discard(Evidence.SYNONYM)  # The card with more words is a compound: "turtle neck".
        # "Firemen" sounds like "fireman", but whoever writes it means the plural.
        is_own_form = found >= {Evidence.SOUND, Evidence.INFLECTION} and Lemma(self.words[-1], NOUN) in bases(said[-1])
        return min(found - {Evidence.SOUND} if is_own_form else found, default=None)


@lru_cache(CACHED_WORDS)
def meaning(words: Words, used_as: str = "", *, is_fixed: bool = False) -> Meaning:
    """`used_as` gives the parts of speech that the card leaves open, where it shows them.

    A fixed word takes no synonym: a hot dog is no warm dog.
    """
    keys: dict[Key, Evidence] = {}
    if len(words) > 1 or words[0] not in FUNCTION_WORDS:
        lemmas = lemmas_on_card(words, used_as)
        for lemma in () if is_fixed else lemmas:
            keys |= {_squashed_lemma(other): Evidence.SYNONYM for other in synonyms(lemma)}
        for lemma in lemmas:
            keys |= {_squashed_lemma(other): Evidence.DERIVATION for other in relatives(lemma)}
        for lemma in lemmas:
            keys |= dict.fromkeys((_squashed_lemma(lemma), _squashed(lemma.text.split())), Evidence.INFLECTION)
            if lemma.pos == ADJECTIVE:
                keys |= dict.fromkeys(_unlisted_relatives(lemma.text), Evidence.DERIVATION)
        if Lemma(words[0], NOUN) in lemmas:
            keys |= dict.fromkeys(sound_keys(words[0] + "s"), Evidence.INFLECTION)
    keys |= dict.fromkeys(_sounds(words), Evidence.SOUND)
    keys |= dict.fromkeys(_spellings(words), Evidence.SPELLING)
    return Meaning(words, keys)


def lemmas_on_card(words: Words, used_as: str = "") -> list[Lemma]:
    """The dictionary words that a card may mean by these. A "bear" is the animal, so "bore" is no form of it."""
    lemmas = _lemmas(words)
    entry = look_up(" ".join(words))
    if used_as:
        lemmas += [Lemma(entry.text, pos) for pos in used_as]
        return [lemma for lemma in dict.fromkeys(lemmas) if lemma.pos in used_as]
    is_noun = entry.classes[:1] == NOUN or (entry.thing and entry.classes[:1] == VERB)
    if is_noun and not entry.text.endswith(("ing", "ed")):
        return list(dict.fromkeys([Lemma(entry.text, NOUN), *(lemma for lemma in lemmas if lemma.pos != VERB)]))
    if entry.text.endswith("ing") and entry.classes[:1] != ADJECTIVE:
        return [lemma for lemma in lemmas if lemma.pos != ADJECTIVE]
    return lemmas


def relatives(lemma: Lemma) -> list[Lemma]:
    near = _linked(lemma)
    # "Sadly" and "sadness" meet only in "sad". Other second steps drift: "waiter", "wait", "waitress".
    if lemma.pos == ADVERB or lemma.text.endswith("ness"):
        near += [far for middle in near if middle.pos == ADJECTIVE for far in _linked(middle)]
    return near


def synonyms(lemma: Lemma) -> list[Lemma]:
    return [link.to for link in look_up(lemma.text).synonyms if link.own_pos == lemma.pos]


def bases(word: str) -> list[Lemma]:
    """What the word may be an inflection of. For one that the dictionary lacks, the regular endings decide."""
    entry = look_up(word)
    if word.endswith("'s"):
        return [] if word in FUNCTION_WORDS else [Lemma(word[:-2], NOUN)]
    if entry.bases or entry.classes or word in FUNCTION_WORDS:
        return list(entry.bases)
    return [
        Lemma(base, pos)
        for ending, pos in _GUESSED_ENDINGS
        for base in remove_ending(word, ending)
        if len(base) >= _SHORTEST_GUESSED_BASE
    ]


def _unlisted_relatives(adjective: str) -> list[str]:
    """A rare word in -ly or -ness has not had the use that would give it a meaning of its own, as "hardly" has."""
    forms = (form for ending in ("ly", "ness") for form in add_ending(adjective, ending))
    return [form for form in forms if look_up(form).commonness < _RARE]


def _linked(lemma: Lemma) -> list[Lemma]:
    return [link.to for link in look_up(lemma.text).relatives if link.own_pos == lemma.pos]


def _lemmas(words: Words) -> list[Lemma]:
    """A phrase is inflected at its first word, if that is a verb, or at its last."""
    text = " ".join(words)
    found = [Lemma(text, pos) for pos in look_up(text).classes or (NOUN if len(words) > 1 or not bases(text) else "")]
    found += [Lemma(" ".join((*words[:-1], base.text)), base.pos) for base in bases(words[-1])]
    if len(words) > 1:
        first_bases = [base for base in bases(words[0]) if base.pos == VERB or words[0] not in LIGHT_VERBS]
        found += [Lemma(" ".join((base.text, *words[1:])), base.pos) for base in first_bases]
        if look_up(joined := "".join(words)).commonness:
            found += _lemmas((joined,))
    return found


@lru_cache(CACHED_WORDS)
def _keys_of_guess(words: Words) -> tuple[Key, ...]:
    return (*_spellings(words), *_sounds(words), *map(_squashed_lemma, _lemmas(words)))


def _spellings(words: Words) -> list[str]:
    return [_squashed(words), _squashed([word.replace("n't", "not") for word in words])]


def _squashed(words: Words | list[str]) -> str:
    joined = "".join(look_up(word).american or word for word in words).replace("'", "")
    return look_up(joined).american or joined


def _squashed_lemma(lemma: Lemma) -> Lemma:
    return Lemma(_squashed(lemma.text.split()), lemma.pos)


def _sounds(words: Words) -> tuple[str, ...]:
    each = [sound_keys(word) or _sounds_by_base(word) for word in words]
    if len(words) == 1:
        return each[0]
    return (" ".join(keys[0] for keys in each),) if all(each) else ()


def _sounds_by_base(word: str) -> tuple[str, ...]:
    """The pronouncing dictionary lacks many -ing forms: "righting"."""
    stems = remove_ending(word, "ing") if word.endswith("ing") else []
    return tuple(f"{key} IH NG" for stem in stems for key in sound_keys(stem))
