"""People's own words for a game, a number of players or a wish. Talk that merely mentions one is not an answer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from rapidfuzz import fuzz

from voicehost.host.answers import FILLER
from voicehost.host.lobby.offers import OFFERS
from voicehost.host.lobby.wishes import Wish, all_wishes, number_words
from voicehost.judge.words import spoken_words

MOST_PLAYERS = 99
LONGEST_ANSWER = 25
"""Words. Anything longer is somebody's story."""
TITLE_LIKENESS = 82
"""Transcripts misspell the made-up titles ("Rolic"). At 80 the word "random" would already be Randomise."""

_SMALL_WORDS = FILLER | frozenset(
    spoken_words(
        "play playing game games one of to on in at us there there's here tonight today now just only maybe really "
        "would we'd could shall should be use using used make some them they got we've i've you also too but or "
        "version variant mode rules instead actually where which what everyone everybody good great fun sounds "
        "no again up lot rather prefer love fancy give start total altogether around roughly including me guess "
        "secrets secret guesses points add put set switch change fine thank cards each thing things out "
        "count counting reckon believe get need them before suggest recommend got are"
    )
)
_ASKING = re.compile(r"\b(let's|lets|(can|could|shall) we|we (want|would|wanna|fancy)|we'd|we'll|how about|please)\b")
_WONDERING = re.compile(
    r"(how|what|what's|where|where's|who|who's|why|is|are|was|did|does) (?!about|do you (suggest|recommend))"
)
_AGAINST = frozenset(spoken_words("not don't never hate hated can't won't didn't isn't played was were"))
_ORDINALS = (("first",), ("second", "middle"), ("third", "last"))
_PEOPLE = r"(?:of us|players?|people|persons|friends|guests|adults?|grown ups?|kids?|children|child|others|more)"


@dataclass(frozen=True)
class Understood:
    game: str = ""
    players: int = 0
    teams: int = 0
    wishes: tuple[Wish, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.game or self.players or self.teams or self.wishes)


class Sentence:
    """Words that are struck out as they are understood."""

    def __init__(self, text: str) -> None:
        words = spoken_words(text)
        self.whole = " ".join(words)
        self.left = f" {self.whole} " if len(words) <= LONGEST_ANSWER else " "

    def take(self, wordings: Iterable[str]) -> str | None:
        """Strike out the longest of these that it holds."""
        found = max((wording for wording in wordings if f" {wording} " in self.left), key=len, default=None)
        if found is not None:
            self.left = self.left.replace(f" {found} ", " ", 1)
        return found

    def take_numbers(self, followed_by: str = "") -> list[int]:
        pattern = re.compile(rf"(?<= )({_number_pattern()}) {followed_by and f'{followed_by} '}")
        found = [_numbers()[words] for words in pattern.findall(self.left)]
        self.left = pattern.sub("", self.left)
        return found

    def is_spent(self, *, allowing: int = 0) -> bool:
        """Nothing of substance is left, beyond `allowing` strange words."""
        strange = [word for word in self.left.split() if word not in _SMALL_WORDS]
        return _AGAINST.isdisjoint(strange) and len(strange) <= allowing


def understand(text: str, game: str, *, choosing_game: bool = False, counting: bool = False) -> Understood:
    """`game` is the one chosen so far. A nickname or a bare number only counts in answer to its own question."""
    sentence = Sentence(text)
    if _WONDERING.match(sentence.whole):
        return Understood()
    asking = _ASKING.search(sentence.whole) is not None
    sentence.take(f"not {title}" for title in OFFERS)
    named = _take_title(sentence)
    teams, players = _take_teams(sentence)
    players = _take_people(sentence) or players
    wordings = list(iter(lambda: sentence.take(_wishes_by_wording()), None))
    plain = bool(named or players)
    if not named and (choosing_game or asking):
        named = _take_nickname(sentence, by_place=choosing_game)
    if not players and (counting or named):
        bare = sentence.take_numbers()
        players = next((n for n in reversed(bare) if n > 1 or (counting and not named and not wordings)), 0)
    wishes = tuple(wish for wording in wordings for wish in _meanings(wording, named or game))
    # A title or a head count is seldom said by chance, nor is a request for a game.
    spent = sentence.is_spent(allowing=plain + 2 * (asking and bool(named)))
    return Understood(named, players, teams, wishes) if spent else Understood()


def asks_about(text: str) -> str:
    """The game in "what's Randomonium?", or nothing."""
    sentence = Sentence(text)
    wonders = sentence.take(("what's", "what is", "explain", "tell us about", "how do you play", "how do we play"))
    game = _take_title(sentence)
    return game if wonders and sentence.is_spent() else ""


def says(text: str, wordings: Iterable[str]) -> list[str]:
    """Those of the wordings that it holds; none if it holds anything else of substance."""
    sentence, wordings = Sentence(text), tuple(wordings)
    found = list(iter(lambda: sentence.take(wordings), None))
    opening = sentence.whole.partition(" ")[0]
    wonders = _WONDERING.match(sentence.whole) and not any(wording.startswith(opening) for wording in found)
    return found if sentence.is_spent() and not wonders else []


def _take_title(sentence: Sentence) -> str:
    words = sentence.left.split()
    runs = [" ".join(words[start : start + size]) for size in (1, 2, 3) for start in range(len(words) - size + 1)]
    scored = [(fuzz.ratio(game, run.replace(" ", "")), game, run) for game in OFFERS for run in runs]
    likeness, game, run = max(scored, default=(0.0, "", ""))
    return game if likeness >= TITLE_LIKENESS and sentence.take([run]) else ""


def _take_nickname(sentence: Sentence, by_place: bool) -> str:
    games = {nickname: game for game, offer in OFFERS.items() for nickname in offer.nicknames}
    games |= {
        "random eyes": "randomise",
        "acts": "rollick",
        "act": "rollick",
        "draw": "randomise",
        "describe": "randomise",
    }
    if by_place:
        games |= {word: game for game, words in zip(OFFERS, _ORDINALS, strict=False) for word in words}
    found = []
    while nickname := sentence.take(games):
        found.append(games[nickname])
    return found[0] if found else ""


def _take_people(sentence: Sentence) -> int:
    counts = sentence.take_numbers(_PEOPLE)
    said = sentence.whole.split()
    if counts and "no" in said:
        return counts[-1]
    speaker_too = bool(counts) and "including" not in said and ("me" in said or "myself" in said)
    return sum(counts) + speaker_too


def _take_teams(sentence: Sentence) -> tuple[int, int]:
    """How many teams, and how many players if that follows: "two teams of four", "three against four"."""
    number = f"({_number_pattern()})"
    if match := re.search(rf" {number} (teams of|against|versus|vs) {number} ", sentence.left):
        sentence.take([match[0].strip()])
        first, second = _numbers()[match[1]], _numbers()[match[3]]
        return (first, first * second) if match[2] == "teams of" else (2, first + second)
    return max(sentence.take_numbers("teams"), default=0), 0


def _meanings(wording: str, game: str) -> list[Wish]:
    """This game's own, where the words mean different things in different games."""
    meanings = _wishes_by_wording()[wording]
    return [wish for wish in meanings if wish.game == game] or [wish for wish in meanings if not wish.game] or meanings


@cache
def _wishes_by_wording() -> dict[str, list[Wish]]:
    meanings: dict[str, list[Wish]] = {}
    for wish in all_wishes():
        for wording in wish.wordings:
            meanings.setdefault(wording, []).append(wish)
    return meanings


@cache
def _numbers() -> dict[str, int]:
    return {number_words(n): n for n in range(1, MOST_PLAYERS + 1)} | {"half a dozen": 6, "dozen": 12}


@cache
def _number_pattern() -> str:
    return "|".join(sorted(_numbers(), key=len, reverse=True))
