"""Names, as people give them and as they put a misheard one right."""

import re
from collections.abc import Sequence

from voicehost.host.calls import parse_call
from voicehost.host.lobby.wishes import number_words
from voicehost.host.own_words import REQUEST
from voicehost.judge import closeness
from voicehost.judge.first_names import first_names
from voicehost.judge.grammar import FILLED_PAUSES, SHORT_TITLES
from voicehost.judge.words import spoken_words

LONGEST_NAME_WORDS = 4
LONGEST_NAME_LETTERS = 40
SAME_NAME_CLOSENESS = 0.6
"""A name that was misheard once may be misheard differently the next time."""
JOINS = ("and", "versus", "vs", "against")
"""What stands between two names."""

_OPENING = re.compile(
    rf"^(?:\W*\b(?:{'|'.join(sorted(FILLED_PAUSES))}|ok|okay|so|well|right|yes|yeah|no(?! (?!we|i|they|call))"
    r"|actually|finally|hi|hello|hey|(?:just|you can)(?= call))\b)*\W*"
    r"(?P<lead>(?:(?:we|they|i)(?:'re|'m| are| am|(?:'ll| will| can) be| said|'ve got| have)|can we be"
    r"|(?:it|that|this|there|theirs|ours)(?:'s| is)|call (?:us|them|me|it)|make it|start(?:ing)? with"
    r"|(?:my|our|the|their) (?:team )?names?(?:'s| is| are)|team (?:one|two|three|1|2|3)(?:'s| is)"
    r"|(?:our|my|one|their|(?:the )?(?:first|second|third|other)|this) ?(?:team(?:'s name)?|one|side)?(?:'s| ?is)"
    r"|(?:the others|ones)(?= called)|were(?= the)"  # Transcripts lose apostrophes.
    r"|the (?:teams|players) are|let's (?:be|go with)|how about)(?: called)?\s+)?",
    re.IGNORECASE,
)
_CLOSING = re.compile(r"\s+(?:please|here)$", re.IGNORECASE)
_NO_NAME = frozenset(("please", "thanks", "thank you", "obviously", "clockwise", "going clockwise", "me"))
"""Parts of a list of names that are none."""
_PUNCTUATION = re.compile(r"[,;.!]")
_BETWEEN = re.compile(rf"{_PUNCTUATION.pattern}|&|\b(?:{'|'.join(JOINS)}|then)\b", re.IGNORECASE)
_PAIR = re.compile(rf"(\w+) (?:{'|'.join(JOINS)}) (\w+)[.!]?", re.IGNORECASE)
"""Both words are names, even one that would otherwise be a lead-in: "left and right"."""
_RIVALS = re.compile(r",? (?:versus|vs|against) ", re.IGNORECASE)
"""With these between the names, an "and" is part of one: "Fish and Chips versus Mushy Peas"."""
_VERSUS = re.compile(r"\b(?:versus|vs)\b", re.IGNORECASE)
"""Unlike "against", it is hardly heard in talk. So the names beside it may hold any word: "Us versus Them"."""
_SHORTENING_DOT = re.compile(rf"\b({'|'.join(sorted(SHORT_TITLES))}|vs|[A-Z](?=\.[A-Z]\b))\.", re.IGNORECASE)
"""It ends no name: "Dr. Patel", "J.J."."""
_NEVER_IN_A_NAME = FILLED_PAUSES | frozenset(
    spoken_words(
        "i you he she it we they me him her us them my your his our their this that these those there here "
        "is are was were am be been has have had do does did can could would should shall get got go going gonna "
        "want need think know like see look pass put give let come wait hang hold what who where when why how which "
        "not no yes yeah ok okay huh ha haha wow sorry thanks thank please hello hi hey "
        "some any anyone anybody someone somebody just really very so too more again to for with in on at about"
    )
)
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


def names_in(text: str, wanted: int) -> tuple[str, ...]:
    """Empty for talk. There may be fewer or more than `wanted`."""
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if REQUEST.search(text.lower()) or first_names().issuperset(spoken_words(text)):  # A name is often said rising.
        text = text.rstrip("? ")
    text = _SHORTENING_DOT.sub(r"\1", text.rpartition("? ")[2])  # "Is it me? Sam."
    parts = _parts(text, _BETWEEN)
    if (rivals := _rivals(text, wanted)) and not (len(parts) == wanted and all(map(_could_be_a_name, parts))):
        return tuple(map(_tidy, rivals))
    if (pair := _PAIR.fullmatch(text)) and wanted == 2 and _NEVER_IN_A_NAME.isdisjoint(spoken_words(text)):
        parts = [*pair.groups()]
    words = [word for part in parts for word in part.split()]
    if len(parts) < wanted == len(words) and wanted > 2 and not any(word.lower() == "the" for word in words):
        parts = words  # A roll-call that was written down without commas.
    if not all(map(_could_be_a_name, parts)):
        return ()
    names = tuple(map(_tidy, parts))
    if len(names) == 1 < wanted and len(names[0].split()) > 2 and not (_opening(text) or _is_a_title(parts[0])):
        return ()  # One name of several, unannounced, has to be short to stand out from talk.
    return names


def corrected(text: str, names: Sequence[str], *, all_at_once: bool) -> tuple[str, ...] | None:
    """The names with one or all put right: "it's Lions, not Lines", "team two is Owls", "no, I said Lions"."""
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").strip(" .!?")
    for pattern in _CORRECTIONS:
        match = pattern.match(re.sub(r"^no\W+", "", text, flags=re.IGNORECASE))
        is_statement = pattern is _CORRECTIONS[-1]
        # "The Owls are useless" is an opinion, where "team two is Owls" is a name.
        if not match or (is_statement and not re.search(r"\b(team|player|should|called)\b", text.lower())):
            continue
        place, given = place_of(match["old"], names), match["new"].removeprefix("called ")
        new = names_in(given, 1)
        if is_statement and len(new) == 2 and _is_one_name(given):
            new = (_tidy(_bare(given)),)
        if place is not None and len(new) == 1:
            return (*names[:place], *new, *names[place + 1 :])
    # "I'm tired" sounds like a correction of Red, and "we're hungry and thirsty" like two new names.
    objects = _OBJECTION.search(text) is not None
    new = names_in(text, len(names)) if objects or _opening(text) else ()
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


def _parts(text: str, between: re.Pattern[str]) -> list[str]:
    return [part for part in map(_bare, between.split(text)) if part and part.lower() not in _NO_NAME]


def _rivals(text: str, wanted: int) -> list[str]:
    sides = [_parts(side, _PUNCTUATION) for side in _RIVALS.split(text)]
    names = [side[0] for side in sides if len(side) == 1]
    if not 1 < len(sides) == len(names) == wanted:
        return []
    is_versus = _VERSUS.search(text) is not None
    are_names = all(_could_be_a_name(name) or (is_versus and _stands_as_a_name(name)) for name in names)
    return names if are_names else []


def _stands_as_a_name(part: str) -> bool:
    """One word, or with capitals throughout: "Toad in the Hole"."""
    words = [word for word in part.split() if word not in ("of", "and", "in", "on", "the")]
    return _fits_a_name(part) and (len(words) == 1 or all(word[0].isupper() for word in words))


def _is_one_name(text: str) -> bool:
    """Though it holds an "and"."""
    return not _PUNCTUATION.search(text) and not _RIVALS.search(text) and _could_be_a_name(text)


def _key(name: str) -> str:
    return " ".join(spoken_words(name)).removeprefix("the ")


def _opening(text: str) -> bool:
    match = _OPENING.match(text)
    return bool(match and match["lead"])


def _bare(part: str) -> str:
    return _CLOSING.sub("", _OPENING.sub("", part.strip(), count=1).strip(" \"'-:"))


def _could_be_a_name(part: str) -> bool:
    words = spoken_words(part)
    is_talk = not _is_a_title(part) and any(word in _NEVER_IN_A_NAME or _is_contraction(word) for word in words)
    return _fits_a_name(part) and not is_talk


def _fits_a_name(part: str) -> bool:
    words = spoken_words(part)
    is_short = 0 < len(words) <= LONGEST_NAME_WORDS and len(part) <= LONGEST_NAME_LETTERS
    return is_short and "?" not in part and words != ["the"] and parse_call(part) is None


def _is_a_title(part: str) -> bool:
    """Written as one name: "The Know It Alls", "Kings of Leeds"."""
    return len(spoken_words(part)) > 2 and part.replace(" of ", " ").istitle()


def _is_contraction(word: str) -> bool:
    return "'" in word and (word.endswith("n't") or word.partition("'")[0] in _NEVER_IN_A_NAME)


def _tidy(name: str) -> str:
    words = name.split()
    words = words[1:] if words[0].lower() == "the" else words
    return " ".join(word[0].upper() + word[1:] for word in words)
