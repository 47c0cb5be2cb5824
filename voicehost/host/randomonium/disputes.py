"""Objections and votes, in people's own words, and which link an objection is to."""

import re
from collections.abc import Sequence

from voicehost.games.randomonium.state import Played
from voicehost.host.calls import plain, unprefixed
from voicehost.host.own_words import meant, ways
from voicehost.judge import mentions
from voicehost.judge.words import clauses

DISPUTE = "dispute"
PLAIN_DISPUTES = ("", "that", "it", "that one")
"""What may follow "dispute" without naming a link."""
OBJECTION = ("objection", "i object", "i dispute", "i disagree")
OBJECTING_WORDS = (DISPUTE, "objection", "object", "disagree", "challenge")
NEXT = ("next", "next player", "no disputes", "no objections")
MOVE_ON = ("all fair", "move on", "carry on")
AGREE = ("agree", "i agree", "agreed", "we agree")
WITHDRAW = ("withdraw", "i withdraw", "withdrawn")
NO_VOTE = tuple(
    f"{who}{refusal}"
    for who in ("", "i ")
    for refusal in ("disagree", "don't agree", "won't withdraw", "don't withdraw")
)
NOBODY = ("nobody", "no one", "nobody agrees", "nobody withdraws", "none of us")
_DOUBTS = ways(
    "object, challenge that, challenging that, doesn't count, not fair, can't have that, makes no sense, "
    "doesn't make sense, doesn't make any sense, disputing, objecting, i challenge, shouldn't count, not a link, "
    "isn't a link, not a real link, not allowed, can't allow, don't buy, not buying, isn't fair, that's a stretch, "
    "a bit of a stretch, too much of a stretch, too far fetched, that's cheating, that's nonsense"
)
_NO_DOUBTS = ways(
    "no dispute, no objection, no complaints, no problems, nothing to dispute, nobody objects, all good, all fine, "
    "fair enough, that's fine, they're fine, those are fine, seems fair, allow it, moving on"
)
# Not "fair enough", which is as often the link's author giving in.
_SUPPORT = ways(
    "agrees, makes sense, allow it, allow that, accept it, accept that, second that, it counts, that counts, "
    "i support, we support, i'll support, back it, back that, back him, back her, back them, works for me, "
    "fine by me, let it stand"
)
_NO_SUPPORT = ways(
    "no one agrees, none of us agree, none of us agrees, we all disagree, nobody supports, no one supports, "
    "no takers, no supporters, it fails"
)
_OBJECTING = {True: (DISPUTE, *OBJECTION, *_DOUBTS)}
_EITHER_WAY = _OBJECTING | {False: NEXT + MOVE_ON + _NO_DOUBTS}
_VOTES = {"agree": AGREE + _SUPPORT, "withdraw": WITHDRAW, "nobody": NOBODY + NEXT + _NO_SUPPORT}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_BY_PLACE = re.compile(rf"\b({'|'.join(_ORDINALS)}|last) (?:one|link)\b", re.IGNORECASE)


def objects(text: str, links: Sequence[Played] = ()) -> bool | None:
    """A bare yes or no says nothing, since the host asks both "any objections?" and "all fair?"."""
    names = [re.escape(word) for link in links for word in (link.tile_word, link.table_word) if word]
    unnamed = re.sub(rf"\b(?:{'|'.join((*names, 'link'))})s?\b", "that", _BY_PLACE.sub("one", text), flags=re.I)
    if any(meant(wording, _OBJECTING, with_reasons=True) for wording in (text, unnamed)):
        return True
    return False if meant(text, _EITHER_WAY) is False else None


def objects_outright(text: str, links: Sequence[Played]) -> bool:
    """In so many words, unlike "that's not fair", which may be about anything once the host has moved on."""
    is_named = not {DISPUTE, "objection", "object"}.isdisjoint(plain(text).split())
    return after_dispute(text) is not None or (is_named and bool(objects(text, links)))


def after_dispute(text: str) -> str | None:
    """The rest of the words, if they begin "dispute" or "I dispute"."""
    first, _, rest = unprefixed(text).removeprefix("i ").partition(" ")
    return rest if first == DISPUTE else None


def has_objected(unfinished: str, links: Sequence[Played]) -> bool:
    """Its last clause may be cut off before it names a link."""
    return bool(objects(unfinished, links) and objects(", ".join(map(" ".join, clauses(unfinished)[:-1])), links))


def vote_in(text: str) -> str | None:
    """With no reason that holds a "not": "I agree, it doesn't count" agrees with the objection."""
    return meant(text, _VOTES, alone=("withdraw",))


def links_named(text: str, links: Sequence[Played]) -> list[int] | None:
    """By the objection's own clause, or else the next that names any. Empty for a place beyond the last."""
    said = [" ".join(words) for words in clauses(text)]
    first = next((at for at, clause in enumerate(said) if DISPUTE in clause.split() or objects(clause, links)), 0)
    for clause in said[first:]:
        if by_place := _BY_PLACE.search(clause):
            return [p for p in range(len(links)) if by_place[1] in ("last", *_ORDINALS[p : p + 1])]
        if places := _links_with(clause.rpartition(DISPUTE)[2].strip(), links):
            return places
    return None


def _links_with(said: str, links: Sequence[Played]) -> list[int]:
    """A word that one link brought to the table and a later one used names the first: it was that tile's."""
    found = [
        [p for p, word in enumerate(words) if word and (plain(word) == said if exactly else mentions(word, said))]
        for exactly in (True, False)
        for words in ([link.tile_word for link in links], [link.table_word for link in links])
    ]
    unsettled = (places for places in found if any(not links[place].settled for place in places))
    return next(unsettled, None) or next(filter(None, found), [])
