"""The host reads names and other transcripts aloud, and children play. A misheard "Poppy" must not make it swear."""

import re
from collections.abc import Iterable

from voicehost.judge.words import spoken_words

# Only words with no innocent use: a Dick, a Fanny and the Blue Tits keep their names.
_ANYWHERE = "fuck|cocksuck|asshole|arsehole|dickhead|bullshit|blowjob"
_WHOLE_WORDS = (
    "shit(?:e|ty|ting|ter|head|hole)?|cunt|twat|wank(?:er|ing)?|bitch(?:es|ing|y)?|bastard|bollock|piss(?:ed|ing)?"
    "|slut|whore|fag(?:got)?|nigg(?:a|er)|paki|kike|spic|wetback|retard(?:ed)?|tranny"
)
_STARRED = r"[a-z]+\*+[a-z]+|[a-z]+\*{2,}"
_SWEARING = re.compile(
    rf"(?<![\w*])(?:\w*(?:{_ANYWHERE})\w*|(?:{_WHOLE_WORDS})s?|{_STARRED})(?:'s|')?(?![\w*])", re.IGNORECASE
)


def without_swearing(text: str, expected: Iterable[str]) -> str:
    """Words from the players' own cards and names stay."""
    own = {word.removesuffix("s") for phrase in expected for word in spoken_words(phrase)}

    def kept(word: re.Match[str]) -> str:
        return word[0] if word[0].lower().partition("'")[0].removesuffix("s") in own else ""

    clean = _SWEARING.sub(kept, text)
    return text if clean == text else re.sub(r" +(?= )|[ ,]+(?=[,.!?])", "", clean).lstrip(" ,.!?-").rstrip()
