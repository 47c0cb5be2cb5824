"""What people say about the names already given: that one was misheard, or who starts."""

import re
from collections.abc import Sequence

from voicehost.host.lobby.names import LONGEST_NAME_WORDS, is_announced, names_in, one_name_in
from voicehost.host.lobby.wishes import number_words
from voicehost.host.own_words import with_plain_apostrophes
from voicehost.judge import closeness
from voicehost.judge.words import spoken_words

SAME_NAME_CLOSENESS = 0.6
"""A name that was misheard once may be misheard differently the next time."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CORRECTIONS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^(?:please )?(?:rename|change) (?P<old>.+?) (?:to|as|into) (?P<new>.+)",
        r"^not (?P<old>.+?)(?:,| but| it's| it is| we said) (?P<new>.+)",
        r"^(?P<new>.+?),? not (?P<old>.+)",
        r"^(?P<old>.+?)(?:'s name)? (?:should be|is called|are called|is really|is|are) (?P<new>.+)",
    )
)
_OBJECTION = re.compile(r"^no\b|\b(said|call|called|names?)\b", re.IGNORECASE)
_STARTS = re.compile(
    r"^(?:let |can )?(.+?) (?:will |should |can |to )?(?:starts?|begins?|go(?:es)? first|(?:is|are) first)$"
)


def corrected(text: str, names: Sequence[str], *, all_at_once: bool) -> tuple[str, ...] | None:
    """The names with one or all put right: "it's Lions, not Lines", "team two is Owls", "no, I said Lions"."""
    text = with_plain_apostrophes(text).strip(" .!?")
    for pattern in _CORRECTIONS:
        match = pattern.match(re.sub(r"^no\W+", "", text, flags=re.IGNORECASE))
        is_statement = pattern is _CORRECTIONS[-1]
        # "The Owls are useless" is an opinion, where "team two is Owls" is a name.
        if not match or (is_statement and not re.search(r"\b(team|player|should|called)\b", text.lower())):
            continue
        place, given = place_of(match["old"], names), match["new"].removeprefix("called ")
        # An order may go on to something else: "change Red to Owls and keep Blue".
        new = one_name_in(given) if is_statement else names_in(given, 1)
        if place is not None and len(new) == 1:
            return (*names[:place], *new, *names[place + 1 :])
    # "I'm tired" sounds like a correction of Red, and "we're hungry and thirsty" like two new names.
    objects = _OBJECTION.search(text) is not None
    new = names_in(text, len(names)) if objects or is_announced(text) else ()
    if all_at_once and len(new) == len(names) and (objects or any(place_of(one, names) is not None for one in new)):
        return new
    place = place_of(new[0], names) if len(new) == 1 and objects else None
    return None if place is None else (*names[:place], *new, *names[place + 1 :])


def starter(text: str, names: Sequence[str]) -> int | None:
    match = _STARTS.match(" ".join(spoken_words(text)))
    return place_of(match[1], names) if match else None


def place_of(text: str, names: Sequence[str]) -> int | None:
    """By name, or as "team two" or "the second player"."""
    said = _key(text)
    for place, name in enumerate(names):
        if said == _key(name):
            return place
    for place in range(len(names)):
        ways = [f"{kind} {number_words(place + 1)}" for kind in ("team", "player")]
        if said in ways + [
            f"{nth} {kind}" for nth in _ORDINALS[place : place + 1] for kind in ("team", "player", "one")
        ]:
            return place
    if len(said.split()) > LONGEST_NAME_WORDS:
        return None
    likeness, place = max(((closeness(_key(name), said), place) for place, name in enumerate(names)), default=(0.0, 0))
    return place if likeness >= SAME_NAME_CLOSENESS else None


def _key(name: str) -> str:
    return " ".join(spoken_words(name)).removeprefix("the ")
