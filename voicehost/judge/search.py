"""Finds a card's wordings in a guess, without yet asking what the words around them do to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from voicehost.judge import grammar
from voicehost.judge.evidence import Evidence, Meaning, Words, meaning
from voicehost.judge.lexicon import ADJECTIVE, CACHED_WORDS, NOUN, VERB, look_up
from voicehost.judge.numbers import SCALE_WORDS, is_number
from voicehost.judge.roles import is_adjective, is_gerund, is_verb
from voicehost.judge.wordings import Wording, wordings
from voicehost.judge.words import clauses

LONGEST_COMPOUND = 4
"""In words, on either side: "jack in the box" for "jackinthebox"."""
_LONGEST_GAP = 4
_LONGEST_SHOUT = 25
"""A card of more words is sought only word for word, since the time of a full search grows with its square."""
_ALWAYS_IN_A_GAP = grammar.DETERMINERS | grammar.HESITATIONS
_AND = frozenset({"and", "n"})


@dataclass(frozen=True)
class Utterance:
    words: Words
    pauses: frozenset[int]
    """The positions between words where a clause begins or ends."""

    def quoted(self, start: int, end: int) -> str:
        return f'"{" ".join(self.words[start:end])}"'

    def clause_around(self, start: int, end: int) -> tuple[int, int]:
        return max(at for at in self.pauses if at <= start), min(at for at in self.pauses if at >= end)


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    evidence: Evidence
    wording: Wording


@lru_cache(256)
def utterance(text: str) -> Utterance:
    words: list[str] = []
    pauses = {0}
    for clause in clauses(text):
        words += clause
        pauses.add(len(words))
    return Utterance(tuple(words), frozenset(pauses))


def find(card: str, said: Utterance, used_as: str = "") -> list[Match]:
    """Every match at any strictness, the closest first."""
    matches = [match for wording in wordings(card) for match in _find(wording, said, used_as)]
    return sorted(matches, key=lambda match: (match.evidence, match.start, -match.end))


def _find(wording: Wording, said: Utterance, used_as: str) -> Iterator[Match]:
    if (size := len(wording.words)) > _LONGEST_SHOUT:
        starts = (at for at in range(len(said.words)) if said.words[at : at + size] == wording.words)
        yield from (Match(at, at + size, wording.evidence, wording) for at in starts)
        return
    # reached[n]: each (start, end) in the guess that accounts for the wording's first n words, and how well.
    reached: list[dict[tuple[int, int], Evidence]] = [{} for _ in range(len(wording.words) + 1)]
    reached[0] = {(start, start): wording.evidence for start in range(len(said.words))}
    if wording.dropped_verb and len(wording.words) == 1:
        used_as = NOUN + VERB + ADJECTIVE  # The shower of "having a shower" is a deed, not the thing on the wall.
    for done, (is_optional, parts) in enumerate(_steps(wording.words, used_as)):
        for (start, end), so_far in reached[done].items():
            steps = [(1, end, Evidence.SAME)] if is_optional else []
            for at in _after_gap(wording, done, said, end) if end > start else (start,):
                steps += _parts_at(parts, said, at)
            for size, new_end, evidence in steps:
                weakest, best = max(so_far, evidence), reached[done + size]
                best[start, new_end] = min(weakest, best.get((start, new_end), weakest))
    for (start, end), evidence in reached[-1].items():
        if end > start and (not wording.verb_last or _is_verb_after_object(said, end)):
            yield Match(start, end, evidence, wording)


@lru_cache(CACHED_WORDS)
def _steps(words: Words, used_as: str) -> list[tuple[bool, list[Meaning]]]:
    """For each word: whether a guess may leave it out, and the meanings of the runs of words that start there."""
    has_content = not grammar.FUNCTION_WORDS.issuperset(words)
    pairs = [pair for pair in pairwise(words) if grammar.FUNCTION_WORDS.isdisjoint(pair) and not is_gerund(pair[0])]
    steps = []
    for at, word in enumerate(words):
        after = words[at + 1] if at + 1 < len(words) else ""
        is_minor = word in grammar.DETERMINERS | _AND or (word == "one" and after in SCALE_WORDS)
        takes_object = at == 0 and after in grammar.DETERMINERS and (is_gerund(word) or VERB in look_up(word).classes)
        is_fixed = is_number(word) or any(NOUN in look_up(" ".join(pair)).classes for pair in pairs if word in pair)
        runs = [words[at:end] for end in range(at + 2, min(len(words), at + LONGEST_COMPOUND) + 1)]
        parts = [meaning((word,), VERB if takes_object else used_as, is_fixed=is_fixed), *map(meaning, runs)]
        steps.append((has_content and is_minor and bool(after), parts))
    return steps


def _parts_at(parts: list[Meaning], said: Utterance, at: int) -> Iterator[tuple[int, int, Evidence]]:
    """The number of the card's words used, where they end in the guess, and the evidence."""
    for end in range(at + 1, min(len(said.words), at + LONGEST_COMPOUND) + 1):
        run = said.words[at:end]
        for part in parts:
            evidence = part.evidence_in(run)
            if evidence is None and len(run) == len(part.words) == 1 and _are_alternatives(run[0], part.words[0]):
                evidence = Evidence.SAME
            if evidence is not None:
                yield len(part.words), end, evidence
        if end in said.pauses:
            break


def _are_alternatives(one: str, other: str) -> bool:
    return any(one in group and other in group for group in (grammar.PERSONS, _AND))


def _after_gap(wording: Wording, done: int, said: Utterance, start: int) -> Iterator[int]:
    """Where the wording's next word may stand. An object may be described ("flying a big kite"), a compound not."""
    before = wording.words[done - 1]
    opens_object = before in grammar.DETERMINERS | grammar.PREPOSITIONS or (done == 1 and is_gerund(before))
    yield start
    for at in range(start, min(len(said.words) - 1, start + _LONGEST_GAP)):
        word = said.words[at]
        describes = opens_object and _describes(word, said.words[at + 1])
        if word not in _ALWAYS_IN_A_GAP and word not in wording.gap and not describes:
            return
        yield at + 1


def _describes(word: str, noun: str) -> bool:
    if word in grammar.FUNCTION_WORDS or not (is_adjective(word) or word in grammar.DEGREES):
        return False
    compound = look_up(f"{word} {noun.removesuffix('s')}")
    return not compound.classes or bool(compound.keeps)


def _is_verb_after_object(said: Utterance, end: int) -> bool:
    """Not in "a dog chasing a cat", where the dog is no object."""
    verb = said.words[end - 1]
    takes_object = end not in said.pauses and said.words[end] in grammar.DETERMINERS and is_verb(verb)
    return verb.removesuffix("s").endswith(("ing", "er", "or")) and not takes_object
