"""What the words around a match may do to it: deny it, or make it a part of something else."""

from voicehost.judge import grammar
from voicehost.judge.compounds import compounds_around
from voicehost.judge.denial import is_denied
from voicehost.judge.evidence import Evidence, Words
from voicehost.judge.roles import is_adjective, is_verb
from voicehost.judge.search import Match, Utterance
from voicehost.judge.strictness import Strictness

_OPPOSED_VERBS = ({"give", "get"}, {"give", "take"}, {"give", "have"})
_LEADS_TO_A_GUESS = grammar.ARTICLES | grammar.HESITATIONS | grammar.CHATTER | {"it", "it's", "is", "or", "you're"}


def objection(said: Utterance, match: Match, strictness: Strictness) -> str:
    """Why the match does not count where it stands, or nothing."""
    first, last = said.clause_around(match.start, match.end)
    clause, start, end = said.words[first:last], match.start - first, match.end - first
    words = said.quoted(match.start, match.end)
    if is_denied(clause[:start], clause[start]):
        return f"{words} is denied"
    for compound in compounds_around(clause, start, end):
        longer = " ".join(compound.words)
        # A sleeping bag is a kind of bag, and a bag may be a suitcase, but two such steps are one too many.
        is_twice_removed = compound.still_counts_as is Evidence.KIND and match.evidence > Evidence.SOUND
        if compound.still_counts_as is None or is_twice_removed:
            return f'"{longer}" means something else'
        if not compound.still_counts_as.counts_at(strictness):
            return f'"{longer}" says more than the card, which does not count at {strictness}'
    if _is_mere_talk(clause, start, end, match):
        return f"{words} is only a part of the talk here"
    if match.wording.dropped_verb and (verb := _other_verb(clause[:start], match.wording.dropped_verb)):
        return f'"{verb}" is another action than the card\'s'
    return ""


def _is_mere_talk(clause: Words, start: int, end: int, match: Match) -> bool:
    """Small words turn up in every sentence, so they count only as its point: "is it which" for "witch", not "I
    think so" for "eye"."""
    words = clause[start:end]
    if match.evidence is Evidence.SAME:
        is_small = grammar.FUNCTION_WORDS.issuperset(words) and len(words) < 3
    elif len(match.wording.content) == 1:
        is_small = words[0] in grammar.FUNCTION_WORDS or grammar.FILLER.issuperset(words)
    else:
        is_small = False
    stands_alone = _LEADS_TO_A_GUESS.issuperset(clause[:start]) and grammar.HESITATIONS.issuperset(clause[end:])
    return is_small and not stands_alone


def _other_verb(before: Words, dropped: str) -> str:
    """A "bath" will do for "having a bath", but "cleaning the bath" will not."""
    for word in reversed(before):
        if word in grammar.LIGHT_VERBS:
            return word if {grammar.LIGHT_VERBS[word], dropped} in _OPPOSED_VERBS else ""
        if word not in grammar.DETERMINERS and not is_adjective(word):
            return word if word not in grammar.FILLER and is_verb(word) else ""
    return ""
