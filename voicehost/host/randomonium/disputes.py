"""Objections and votes, in people's own words, and which link an objection is to."""

import re
from collections.abc import Sequence

from voicehost.games.randomonium.state import Played
from voicehost.host.calls import plain
from voicehost.host.own_words import meant, ways
from voicehost.judge import mentions

DISPUTE = "dispute"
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
    "doesn't make sense, doesn't make any sense, disputing, objecting, i challenge, shouldn't count, can't count, "
    "not a link, isn't a link, not a real link, not allowed, not having that, can't allow, don't buy, not buying, "
    "isn't fair, doesn't work, that's a stretch, a bit of a stretch, too much of a stretch, too far fetched, "
    "that's cheating, that's nonsense, that's rubbish"
)
_NO_DOUBTS = ways(
    "no dispute, no objection, no complaints, no problems, nothing to dispute, nobody objects, all good, all fine, "
    "fair enough, that's fine, they're fine, those are fine, seems fair, looks good, allow it, moving on, keep going"
)
_SUPPORT = ways(
    "agrees, makes sense, allow it, allow that, accept it, accept that, second that, it counts, that counts, "
    "support, back it, back that, back him, back her, back them, that works, it works, works for me, fine by me, "
    "fair enough, seems fair, that's fair, let it stand, give it to him, give it to her, give it to them"
)
_NO_SUPPORT = ways(
    "no one agrees, none of us agree, none of us agrees, we all disagree, nobody supports, no one supports, "
    "nobody does, no one does, no takers, no supporters, it fails"
)
_OBJECTIONS = {True: (DISPUTE, *OBJECTION, *_DOUBTS), False: NEXT + MOVE_ON + _NO_DOUBTS}
_VOTES = {
    "agree": AGREE + _SUPPORT,
    "withdraw": WITHDRAW,
    "nobody": NOBODY + NEXT + _NO_SUPPORT,
}
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}
_BY_PLACE = re.compile(rf"\b({'|'.join(_ORDINALS)}) (?:one|link)\b", re.IGNORECASE)


def objects(text: str, links: Sequence[Played] = ()) -> bool | None:
    """A bare yes or no says nothing, since the host asks both "any objections?" and "all fair?"."""
    if (objection := meant(text, _OBJECTIONS, with_reasons=True) or meant(text, _OBJECTIONS)) is not None:
        return objection
    names = [re.escape(word) for link in links for word in (link.tile_word, link.table_word) if word]
    unnamed = re.sub(rf"\b(?:{'|'.join((*names, 'link'))})s?\b", "that", _BY_PLACE.sub("one", text), flags=re.I)
    return meant(unnamed, _OBJECTIONS, with_reasons=True) or None  # "That one's fine" does not speak for the rest.


def vote_in(text: str) -> str | None:
    return meant(text, _VOTES, alone=("withdraw",), with_reasons=True)


def links_named(said: str, links: Sequence[Played]) -> list[int]:
    """A word that one link brought to the table and a later one used names the first: it was that tile's."""
    if (by_place := _BY_PLACE.search(said)) and (place := _ORDINALS[by_place[1].lower()]) < len(links):
        return [place % len(links)]
    for exactly in (True, False):
        for words in ([link.tile_word for link in links], [link.table_word for link in links]):
            places = [p for p, word in enumerate(words) if (plain(word) == said if exactly else mentions(word, said))]
            if any(not links[place].settled for place in places):
                return places
    return [place for place, link in enumerate(links) if said in (plain(link.tile_word), plain(link.table_word))]
