"""People's own words for a game, a number of players or a wish. Talk that merely mentions one is not an answer."""

import re
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from rapidfuzz import fuzz

from voicehost.host.lobby.offers import OFFERS
from voicehost.host.lobby.wishes import Wish, all_wishes, number_words
from voicehost.host.own_words import REQUEST, Sentence, refusal, second_thoughts, standing_clauses
from voicehost.judge.words import clauses

MOST_PLAYERS = 99
TITLE_LIKENESS = 82
"""Transcripts misspell the made-up titles ("Rolic"). At 80 the word "random" would already be Randomise."""

_ORDINALS = (("first",), ("second", "middle"), ("third", "last"))
_DENIALS = ("not", "not the", "no", "no more", "anything but", "anything except")
_PEOPLE = (
    r"(?:(?:more )?(?:of us|players?|people)|persons|friends|guests|adults?|grown ups?|kids?|children|child|others"
    r"|more(?= $))"
)
_CHILDREN_CHOOSE = re.compile(r"(?<= )(?:kids|children) (?=(?:all )?(?:want|wanna|would|like|love|fancy|prefer|say) )")
"""They say who asks for a game, and not for whom it should be made easier."""
_WHEREABOUTS = "(?:is|are) (?:there|up|out|at|by|in the|on the)"
"""After an option's word, it asks for nothing: "the box is there"."""
_COMPLAINT = re.compile(
    r"\b(?:boring|bored|dull|tedious|tired|tiring|exhausting|sick|awful|terrible|horrible|rubbish|worst|lame|stupid"
    r"|sucks|complicated|confusing|embarrassing)\b"
)
_SUGGESTING = re.compile(r"\b(?:why don.t we|any chance (?:of|we could))\b", re.IGNORECASE)
"""With a game's title, these only look like questions."""


@dataclass(frozen=True)
class Understood:
    game: str = ""
    players: int = 0
    teams: int = 0
    wishes: tuple[Wish, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.game or self.players or self.teams or self.wishes)

    def corrects(self, earlier: "Understood") -> bool:
        return bool(
            (self.game and earlier.game) or (self.players and earlier.players) or (self.teams and earlier.teams)
        )

    def over(self, earlier: "Understood") -> "Understood":
        """The earlier one holds where this says nothing."""
        return Understood(
            self.game or earlier.game,
            self.players or earlier.players,
            self.teams or earlier.teams,
            self.wishes or earlier.wishes,
        )


def understand(text: str, game: str, *, choosing_game: bool = False, counting: bool = False) -> Understood:
    """`game` is the one chosen so far. A nickname or a bare number only counts in answer to its own question."""
    read = partial(_all_of, game=game, choosing_game=choosing_game, counting=counting)
    refused, rest = refusal(text)
    *earlier, last = (refused, rest) if refused else second_thoughts(text)
    if earlier:
        before = read(" no ".join(earlier))
        instead = understand(
            last, before.game or game, choosing_game=choosing_game, counting=counting or before.players > 0
        )
        if instead.corrects(before):
            return instead.over(before)
        if refused:
            return instead
    if asked := read(text):
        return asked
    if earlier and (asked := read(" no ".join([*earlier, last]))):
        return asked
    # Among other remarks, only the answer to this very question counts: "Hang on, let me count, thirteen".
    answers = {
        each
        for each in map(read, standing_clauses(text))
        if (choosing_game and each.game) or (counting and each.players)
    }
    return answers.pop() if len(answers) == 1 else Understood()


def _all_of(text: str, game: str, choosing_game: bool, counting: bool) -> Understood:
    suggests_a_game = _SUGGESTING.search(text) and _take_title(Sentence(text))
    sentence = Sentence(_SUGGESTING.sub("how about", text) if suggests_a_game else text)
    if sentence.wonders:
        return Understood()
    asking = REQUEST.search(sentence.whole) is not None
    _strike_refused_game(sentence, text)
    named = _take_title(sentence)
    if named and _take_title(sentence) not in ("", named):  # "Rollick or Randomise" chooses neither.
        return Understood()
    teams, players = _take_teams(sentence)
    players = _take_people(sentence) or players
    sentence.left = _CHILDREN_CHOOSE.sub("", sentence.left)
    wordings = list(iter(lambda: sentence.take(_wishes_by_wording()), None))
    plain = bool(named or (players and (counting or choosing_game)))
    if not named and (choosing_game or asking):
        named = _take_nickname(sentence, by_place=choosing_game)
    if not players and (counting or named):
        # "Which one do you recommend" is no head count.
        may_be_one = counting and not (named or wordings) and (not choosing_game or sentence.whole == "one")
        bare = _take_numbers(sentence)
        players = next((n for n in reversed(bare) if n > 1 or may_be_one), 0)
    wishes = tuple(wish for wording in wordings for wish in _meanings(wording, named or game))
    locates = any(re.search(rf"\b{wording} {_WHEREABOUTS}\b", sentence.whole) for wording in wordings)
    if (locates and not plain) or (named and not asking and _COMPLAINT.search(sentence.left)):
        return Understood()
    # A title or a head count is seldom said by chance, nor is a request for a game, unlike "let's eat first".
    is_request = asking and bool(named) and (plain or set(sentence.whole.split()).isdisjoint(chain(*_ORDINALS)))
    spent = sentence.is_spent(allowing=plain + 2 * is_request)
    return Understood(named, players, teams, wishes) if spent else Understood()


def asks_about(text: str) -> str:
    """The game in "what's Randomonium?", or nothing."""
    sentence = Sentence(text)
    wonders = sentence.take(("what's", "what is", "explain", "tell us about", "how do you play", "how do we play"))
    game = _take_title(sentence)
    return game if wonders and sentence.is_spent() else ""


def _strike_refused_game(sentence: Sentence, text: str) -> None:
    """Within one clause, since "no, Rollick" asks for it."""
    said = [f" {' '.join(words)} " for words in clauses(text)]
    names = [name for title, offer in OFFERS.items() for name in (title, *offer.nicknames)]
    refusals = (f"{denial} {name}" for denial in _DENIALS for name in names)
    sentence.take(wording for wording in refusals if any(f" {wording} " in clause for clause in said))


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


def _take_numbers(sentence: Sentence, followed_by: str = "") -> list[int]:
    pattern = re.compile(rf"(?<= )({_number_pattern()}) {followed_by and f'{followed_by} '}")
    found = [_numbers()[words] for words in pattern.findall(sentence.left)]
    sentence.left = pattern.sub("", sentence.left)
    return found


def _take_people(sentence: Sentence) -> int:
    counts = _take_numbers(sentence, _PEOPLE)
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
    return max(_take_numbers(sentence, "teams"), default=0), 0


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
