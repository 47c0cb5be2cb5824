"""Tells "not happy" from "isn't it happy?" and from "sad, no, happy"."""

from voicehost.judge import grammar
from voicehost.judge.evidence import Words
from voicehost.judge.roles import is_adjective

_TWO_WORD_DENIALS = {("anything", "but"), ("instead", "of"), ("rather", "than"), ("far", "from"), ("no", "longer")}
_TWO_WORD_DENIALS |= {("opposite", "of"), ("opposite", "to"), ("nothing", "like"), ("other", "than")}
_SEEN_THROUGH = (
    grammar.DETERMINERS
    | grammar.AUXILIARIES
    | grammar.DEGREES
    | grammar.HESITATIONS
    | grammar.SUBJECTS
    | grammar.LIGHT_VERBS.keys()
    | {"at", "for", "to", "think", "look", "seem", "say", "mean", "ever", "always"}
)
"""A denial reaches past these: "I don't think it's a very big dog"."""
_BEFORE_A_LACK = grammar.AUXILIARIES | grammar.LIGHT_VERBS.keys() | {"with"}
_OTHER_DENIALS = frozenset({"nothing", "nobody", "none", "nowhere", "unlike", "opposite", "opposites", "antonym"})
_NO_DENIALS = {("not", "only"), ("not", "just"), ("nothing", "but"), ("why", "not"), ("no", "wait"), ("no", "sorry")}
_NO_DENIALS |= {("no", "i"), ("oh", "no"), ("no", "no"), ("no", "doubt"), ("not", "sure")}
_NO_DENIALS |= {("no", "wonder"), ("no", "surprise")}


def is_denied(before: Words, first_word: str) -> bool:
    """Do the words that come before a guess, in its clause, deny it."""
    at = len(before)
    while at:
        word = before[at - 1]
        if before[max(0, at - 2) : at] in _TWO_WORD_DENIALS:
            return True
        if word == "no":
            is_lack = at == 1 or before[at - 2] in _BEFORE_A_LACK
            return is_lack and at == len(before) and first_word not in grammar.DETERMINERS
        if word in grammar.NEGATIONS:
            return not _is_question(before, at - 1)
        describes = is_adjective(word) and at > 1 and before[at - 2] in grammar.DETERMINERS | grammar.DEGREES
        if word not in _SEEN_THROUGH and not (describes and not is_adjective(first_word)):
            return False
        at -= 1
    return False


def holds_denial(clause: Words) -> bool:
    """Does a clause deny anything at all."""
    for at, word in enumerate(clause):
        pairs = {clause[max(0, at - 1) : at + 1], clause[at : at + 2]}
        if pairs & _NO_DENIALS or _is_question(clause, at) or clause[at + 1 : at + 2] == ("know",):
            continue
        is_lack = word == "no" and at + 1 < len(clause) and clause[at + 1] not in grammar.DETERMINERS
        if is_lack or word in grammar.NEGATIONS | _OTHER_DENIALS or pairs & _TWO_WORD_DENIALS:
            return True
    return False


def _is_question(words: Words, at: int) -> bool:
    """Is the negation at this place only asking: "isn't it", "is it not", "why not"."""
    if words[at] in grammar.NEGATED_VERBS:
        return at + 1 < len(words) and words[at + 1] in grammar.SUBJECTS
    is_inverted = at > 1 and words[at - 1] in grammar.SUBJECTS and words[at - 2] in grammar.AUXILIARIES
    return words[at] == "not" and (is_inverted or words[at - 1 : at] == ("why",))
