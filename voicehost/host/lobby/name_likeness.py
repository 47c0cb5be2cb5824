"""Tells names from the short remarks that a microphone also brings: "Owls" from "ouch", "I'm Sam" from "I'm cold"."""

import re
from collections.abc import Sequence

from voicehost.games.seating import COLOURS
from voicehost.host.lobby.names import JOINS, names_in
from voicehost.judge.first_names import could_be_a_first_name
from voicehost.judge.grammar import ARTICLES, EXCLAMATIONS, PREPOSITIONS, SHORT_TITLES
from voicehost.judge.lexicon import NOUN, VERB, look_up
from voicehost.judge.words import spoken_words

_NAMING = SHORT_TITLES | {"call", "called", "name", "names", "name's", "team", "team's"}


def sound_like_names(names: Sequence[str], text: str, *, of_teams: bool) -> bool:
    """`names` were found in `text`. Half of them will do, since the rest may be odd, or misheard."""
    if not _NAMING.isdisjoint(spoken_words(text)) or (of_teams and _are_a_bare_pair(names, text)):
        return True
    fitting = sum(
        _is_capitalised(name, text) or (_could_be_a_team(name, text) if of_teams else _could_be_a_player(name))
        for name in names
    )
    return 2 * fitting >= len(names)


def rising_team_names(text: str, wanted: int) -> tuple[str, ...]:
    """A transcript ends many a name in a question mark. Only plurals count: "Tigers?", but not "Gin and tonic?"."""
    said = text.rstrip("? ")
    if "?" in said or not (_NAMING | {"or", "teams"}).isdisjoint(spoken_words(said)):
        return ()
    found = names_in(said, wanted)
    return found if all(_inflects(spoken_words(name)[-1], NOUN) for name in found) else ()


def insist_on(names: Sequence[str], doubted: Sequence[str]) -> bool:
    """Whoever is ignored says it again. So does a room that cries "cheers"."""
    words = spoken_words(" ".join(names))
    return words == spoken_words(" ".join(doubted)) and EXCLAMATIONS.isdisjoint(words)


def _are_a_bare_pair(names: Sequence[str], text: str) -> bool:
    """As "fast and furious" is, and "I'm cold and hungry" is not."""
    return len(names) == 2 and spoken_words(text) in (spoken_words(f" {join} ".join(names)) for join in JOINS)


def _is_capitalised(name: str, text: str) -> bool:
    """Whisper takes it for a name. The first word of a sentence shows nothing."""
    return re.search(rf"[^.!? ] +{re.escape(name.split()[-1])}(?!\w)", text) is not None


def _could_be_a_player(name: str) -> bool:
    return all(map(could_be_a_first_name, spoken_words(name)))


def _could_be_a_team(name: str, text: str) -> bool:
    """Whatever follows "the", a colour, or else a phrase that names something."""
    words = spoken_words(name)
    if name in COLOURS or f" the {words[0]} " in f" {' '.join(spoken_words(text))} ":
        return True
    return (ARTICLES | EXCLAMATIONS | (PREPOSITIONS - {"of"})).isdisjoint(words) and _is_a_noun(words[-1])


def _is_a_noun(word: str) -> bool:
    if word.endswith("ing") and _inflects(word, VERB):
        return False
    return look_up(word).classes.startswith(NOUN) or _inflects(word, NOUN) or could_be_a_first_name(word)


def _inflects(word: str, pos: str) -> bool:
    return any(base.pos == pos for base in look_up(word).bases)
