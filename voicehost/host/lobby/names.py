"""Names, as people give them."""

import re

from voicehost.host.calls import parse_call
from voicehost.host.own_words import REQUEST, with_plain_apostrophes
from voicehost.judge.first_names import first_names
from voicehost.judge.grammar import FILLED_PAUSES, SHORT_TITLES
from voicehost.judge.words import spoken_words

LONGEST_NAME_WORDS = 4
LONGEST_NAME_LETTERS = 40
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


def names_in(text: str, wanted: int) -> tuple[str, ...]:
    """Empty for talk. There may be fewer or more than `wanted`."""
    text = with_plain_apostrophes(text)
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
    if len(names) == 1 < wanted and len(names[0].split()) > 2 and not (is_announced(text) or _is_a_title(parts[0])):
        return ()  # One name of several, unannounced, has to be short to stand out from talk.
    return names


def one_name_in(text: str) -> tuple[str, ...]:
    """Where just one can be meant, so that an "and" is part of it."""
    found = names_in(text, 1)
    is_one = len(found) == 2 and not _PUNCTUATION.search(text) and not _RIVALS.search(text) and _could_be_a_name(text)
    return (_tidy(_bare(text)),) if is_one else found


def is_announced(text: str) -> bool:
    """It opens with words such as "call us"."""
    match = _OPENING.match(text)
    return bool(match and match["lead"])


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
