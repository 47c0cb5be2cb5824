"""Several cards said as one phrase: "a hairy moose who is flying a kite"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from voicehost.cards.entry import Entry
from voicehost.judge import grammar
from voicehost.judge.evidence import Words
from voicehost.judge.objections import objection
from voicehost.judge.roles import is_plain_describer
from voicehost.judge.search import Match, Utterance, utterance
from voicehost.judge.strictness import Strictness
from voicehost.judge.verdicts import LONGEST_TEXT, Card, Verdict, judge, weighed_matches
from voicehost.judge.wordings import Wording

_GLUE = (
    grammar.DETERMINERS
    | grammar.AUXILIARIES
    | grammar.SUBJECTS
    | grammar.HESITATIONS
    | grammar.DEGREES
    | grammar.LINKERS
    | grammar.LIGHT_VERBS.keys()
    | {"for", "out"}
)
_LONGEST_GLUE = 6


def judge_whole(cards: Sequence[Entry], guess: str, strictness: Strictness) -> Verdict:
    """In the cards' order at `exact`, and in any order otherwise."""
    if not cards:
        return Verdict(False, "there are no cards")
    singly = [judge(card.text, guess, strictness, accept=card.accept, reject=card.reject) for card in cards]
    if len(cards) == 1 or len(guess) > LONGEST_TEXT:
        return singly[0]
    said, strictness = utterance(guess), Strictness(strictness)
    places = [_places(card, said, strictness) for card in cards]
    for card, found, verdict in zip(cards, places, singly, strict=True):
        if not found:
            return Verdict(False, f'"{card.text}" is not there: {verdict.why}')
    why = "the cards are there, but not as one phrase"
    for chain in _chains(said, places, None, in_order=strictness is Strictness.EXACT):
        # Judged as one match, the cards cannot make a compound of each other: "hot" and "dog" may both be dealt.
        start, end = chain[0].start, chain[-1].end
        evidence = max(match.evidence for match in chain)
        whole = replace(chain[0], end=end, evidence=evidence, wording=Wording(said.words[start:end]))
        if not (why := objection(said, whole, strictness) or _swapped_verb(said, chain, strictness)):
            return Verdict(True, f"{said.quoted(start, end)} holds every card")
    return Verdict(False, why)


def _places(card: Entry, said: Utterance, strictness: Strictness) -> list[Match]:
    weighed = weighed_matches(Card(card.text, card.accept, card.reject), said, strictness)
    return list({(match.start, match.end): match for match, verdict in [*weighed][::-1] if verdict.accepted}.values())


def _chains(said: Utterance, places: list[list[Match]], end: int | None, *, in_order: bool) -> Iterator[list[Match]]:
    """Each way to run on from `end` through one match of every card."""
    if not places:
        yield []
    for which, matches in enumerate(places[:1] if in_order else places):
        for match in matches:
            if end is None or (0 <= match.start - end <= _LONGEST_GLUE and _is_glue(said.words[end : match.start])):
                for rest in _chains(said, places[:which] + places[which + 1 :], match.end, in_order=in_order):
                    yield [match, *rest]


def _is_glue(words: Words) -> bool:
    return all(word in _GLUE or is_plain_describer(word) for word in words)


def _swapped_verb(said: Utterance, chain: list[Match], strictness: Strictness) -> str:
    """A light verb is glue, unless it undoes the card's own: "getting a hug" for "giving a hug"."""
    after_a_verb = (
        match for before, match in pairwise(chain) if match.wording.dropped_verb and before.end < match.start
    )
    return next(filter(None, (objection(said, match, strictness) for match in after_a_verb)), "")
