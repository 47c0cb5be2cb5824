"""Looser questions than a verdict: is a word mentioned, is anything denied, how near was a miss."""

from collections.abc import Iterator
from itertools import pairwise

from voicehost.judge.denial import holds_denial
from voicehost.judge.evidence import Evidence, Words
from voicehost.judge.grammar import FILLER, FUNCTION_WORDS
from voicehost.judge.lexicon import ADJECTIVE, NOUN, VERB
from voicehost.judge.search import find, utterance
from voicehost.judge.sounds import pronunciations
from voicehost.judge.verdicts import LONGEST_TEXT

_A_FORM_OR_SYNONYM = 0.9
"""Nearer than any look-alike, and short of the card itself."""
_A_PART = 0.8
"""One word of a longer card says which card was meant, though less surely than all of it."""


def mentioned_as(phrase: str, sentence: str) -> Words:
    """The words of the sentence that stand for the phrase in any of its forms or parts of speech; empty if none do."""
    said = utterance(sentence[:LONGEST_TEXT])
    for match in find(phrase[:LONGEST_TEXT], said, NOUN + VERB + ADJECTIVE):
        words = said.words[match.start : match.end]
        # Every sentence holds "I", "be" and "which"; they are not the eye, the bee and the witch.
        is_small_talk = match.evidence is not Evidence.SAME and FUNCTION_WORDS.issuperset(words)
        if match.evidence < Evidence.KIND and not is_small_talk:
            return words
    return ()


def mentions(phrase: str, sentence: str) -> bool:
    return bool(mentioned_as(phrase, sentence))


def denies(sentence: str) -> bool:
    """Does it say that something is not so, or name an opposite."""
    said = utterance(sentence[:LONGEST_TEXT])
    return any(holds_denial(said.words[start:end]) for start, end in pairwise(sorted(said.pauses)))


def closeness(card: str, guess: str) -> float:
    """From 0 to 1, by spelling and sound: how near the nearest words of the guess come to the card."""
    said = utterance(guess[:LONGEST_TEXT])
    if matches := find(card[:LONGEST_TEXT], said):
        return 1.0 if matches[0].evidence <= Evidence.SOUND else _A_FORM_OR_SYNONYM
    wanted, heard = _telling(utterance(card[:LONGEST_TEXT]).words), _telling(said.words)
    whole = max((_likeness(wanted, run) for run in _runs(heard, len(wanted))), default=0.0)
    part = max((_likeness((one,), (other,)) for one in set(wanted) for other in set(heard)), default=0.0)
    return max(_A_FORM_OR_SYNONYM * whole, _A_PART * part)


def _telling(words: Words) -> Words:
    return tuple(word for word in words if word not in FILLER) or words


def _runs(words: Words, size: int) -> Iterator[Words]:
    for length in {max(1, size - 1), size, size + 1} if size else ():
        yield from (words[start : start + length] for start in range(len(words)))


def _likeness(one: Words, other: Words) -> float:
    from rapidfuzz.distance import Indel  # Only "point" needs it, and everything imports this package.

    by_spelling = Indel.normalized_similarity("".join(one), "".join(other))
    if not all(map(pronunciations, one + other)):
        return by_spelling
    sounds = ([phone for word in words for phone in pronunciations(word)[0]] for words in (one, other))
    return (by_spelling + Indel.normalized_similarity(*sounds)) / 2
