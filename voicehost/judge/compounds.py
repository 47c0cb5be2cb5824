"""Is a matched word only a part of something longer: the lion of "sea lion"."""

from collections.abc import Iterator
from dataclasses import dataclass

from voicehost.judge import grammar
from voicehost.judge.evidence import Evidence, Words, bases
from voicehost.judge.lexicon import NOUN, VERB, Word, look_up
from voicehost.judge.numbers import is_one_number
from voicehost.judge.roles import is_adjective, is_plain_describer, is_verb, thing_named
from voicehost.judge.search import LONGEST_COMPOUND

_RAREST_UNLISTED = 2.8
"""Two words that are this common when written as one are a compound, in the dictionary or not: "spiderman"."""
_NEVER_A_PART = grammar.FILLER | grammar.LIGHT_VERBS.keys()


@dataclass(frozen=True)
class Compound:
    words: Words
    still_counts_as: Evidence | None = None
    """None where it means something else."""


def compounds_around(clause: Words, start: int, end: int) -> Iterator[Compound]:
    """Each compound that takes in an edge of `clause[start:end]` together with words outside it."""
    for first in range(max(0, start - LONGEST_COMPOUND + 1), end):
        for last in range(max(first + 2, start + 1), min(len(clause), first + LONGEST_COMPOUND) + 1):
            outside = clause[first:start] + clause[end:last]
            inside = clause[max(first, start) : min(last, end)]
            if not outside or grammar.FUNCTION_WORDS.issuperset(inside):
                continue
            if not _NEVER_A_PART.issuperset(outside):
                yield from _listed(clause[first:last], inside)
            elif first >= start and len(outside) == 1 and _is_particle(clause, end):
                yield from _phrasal_verb(clause[first:last])
    for at in (start, end):
        if 0 < at < len(clause) and is_one_number(clause[at - 1], clause[at]):
            yield Compound(clause[at - 1 : at + 1])
    if _is_noun_pair(clause, end - 1):
        yield Compound(clause[end - 1 : end + 1])
    if _is_noun_pair(clause, start - 1) and not _only_describes(clause[start - 1], clause[start]):
        yield Compound(clause[start - 1 : start + 1], Evidence.KIND)


def _listed(words: Words, inside: Words) -> Iterator[Compound]:
    if entry := _entry(words):
        singulars = {base.text for word in inside for base in bases(word)}
        is_kept = not set(entry.keeps).isdisjoint({*inside, *singulars})
        # To zoologists a black cat is a marten. To everyone else it is a cat, and black.
        is_literal = is_kept or entry.thing == thing_named(words[-1]) == "animal"
        if not (is_literal and len(words) == 2 and is_plain_describer(words[0])):
            yield Compound(words, Evidence.KIND if is_kept else None)
    elif len(words) == 2:
        joined = look_up("".join(words))
        if joined.classes or joined.bases or joined.commonness >= _RAREST_UNLISTED:
            yield Compound(words)


def _entry(words: Words) -> Word | None:
    """Only a noun, or words exactly as listed: "a pig flying" is not the verb "to pig-fly"."""
    singulars = [(*words[:-1], base.text) for base in bases(words[-1]) if base.pos == NOUN]
    return next((entry for each in (words, *singulars) if (entry := look_up(" ".join(each))).classes), None)


def _phrasal_verb(words: Words) -> Iterator[Compound]:
    if not is_verb(words[0]):
        return
    for verb in [base.text for base in bases(words[0]) if base.pos == VERB] or words[:1]:
        entry = look_up(" ".join((verb, *words[1:])))
        if VERB in entry.classes:
            yield Compound(words, Evidence.LIGHT_VERB if entry.keeps else None)


def _is_particle(clause: Words, at: int) -> bool:
    """With more to come it is a preposition: "running up a hill"."""
    return clause[at] in grammar.PARTICLES and (grammar.FILLER - grammar.DETERMINERS).issuperset(clause[at + 1 :][:1])


def _is_noun_pair(clause: Words, at: int) -> bool:
    """A compound that no dictionary lists: "pirate hat", "corn dog".

    Two things of a sort, or three in a row, are a list of guesses instead: "badger mole".
    """
    before, first, second, after = (
        thing_named(clause[near]) if 0 <= near < len(clause) else "" for near in range(at - 1, at + 3)
    )
    if not (first and second) or first == second or before or after or is_adjective(clause[at]):
        return False
    return not any(base.pos == NOUN for base in bases(clause[at]))


def _only_describes(word: str, noun: str) -> bool:
    """A "baby moose" is a moose, and a "monkey pirate" a pirate."""
    return (thing_named(word), thing_named(noun)) == ("animal", "person") or thing_named(word) == "person"
