"""How a game declares itself. Its rules are pure: a state and a move in, a state and events out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from voicehost.cards.deck import Deck
from voicehost.errors import UserError
from voicehost.games.setup import OptionValue, Setup
from voicehost.judge.strictness import Strictness
from voicehost.judge.words import spoken_words

State = TypeVar("State")
Value = TypeVar("Value", bool, int, str)

MOST_PLAYERS = 200
LONGEST_NAME = 60
"""Characters. Names are spoken every turn, and listened for in calls."""


class Refused(Exception):
    """The move is not allowed now. `reason` is a key in the script's wordings."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Option(Generic[Value]):
    """A setting of one game, offered as the flag `--name`. A default of False makes it a switch."""

    name: str
    default: Value
    help: str
    choices: Sequence[Value] = ()
    """Every allowed value, such as a `range`; empty allows any."""

    def value(self, setup: Setup) -> Value:
        given: Any = setup.options.get(self.name, self.default)
        chosen: Value = given
        return chosen

    def check(self, value: OptionValue) -> None:
        choices: Sequence[object] = self.choices
        if type(value) is not type(self.default) or (choices and value not in choices):
            spans = isinstance(choices, range)
            allowed = f"{choices[0]} to {choices[-1]}" if spans else ", ".join(map(str, choices))
            raise UserError(f"--{self.name} cannot be {value}. Choose from {allowed or 'its help'}.")


@dataclass(frozen=True)
class Rules(Generic[State]):
    name: str
    """As on the command line, and the name of the built-in deck."""
    variants: Mapping[str, str]
    """Each name, with a line of help."""
    complete: Callable[[Setup], Setup]
    """Fill in the default teams or players. Raises UserError, fit to be said aloud, for a contradiction."""
    deal: Callable[[Setup, Deck, int, Sequence[str]], Any]
    """Setup, deck, seed and the texts played on earlier evenings in; a `stock` out. All chance is spent here."""
    stock: type
    """A frozen dataclass of the cards in dealing order. It is saved, so keep it to what a long game can use."""
    start: Callable[[Setup, Any], State]
    moves: tuple[type, ...]
    """Frozen dataclasses. Their names and fields are the journal's format."""
    apply: Callable[[State, Any], tuple[State, Sequence[Any]]]
    """Raises Refused."""
    options: tuple[Option[Any], ...] = ()
    strictness: Strictness = Strictness.NORMAL
    has_secrets: bool = True

    def settle(self, setup: Setup) -> Setup:
        """The checked setup with its defaults filled in. Raises UserError."""
        for variant in setup.variants:
            if variant not in self.variants:
                raise UserError(f"{self.name} has no variant called {variant}. It has {', '.join(self.variants)}.")
        options = {option.name: option for option in self.options}
        for name, value in setup.options.items():
            if name not in options:
                raise UserError(f"{self.name} has no option called {name}. See `voicehost play {self.name} --help`.")
            options[name].check(value)
        variants = tuple(dict.fromkeys(setup.variants))
        setup = self.complete(replace(setup, variants=variants, strictness=setup.strictness or self.strictness))
        _check_names([team.name for team in setup.teams], "teams")
        _check_names(setup.players, "players")
        for team in setup.teams:  # No call or score names them, so a team may have two Sams.
            _check_names(team.players, "players", distinct=False)
        return setup


def _check_names(names: Sequence[str], kind: str, distinct: bool = True) -> None:
    if len(names) > MOST_PLAYERS:
        raise UserError(f"That is {len(names)} {kind}, and the limit is {MOST_PLAYERS}. Split into two games.")
    seen: set[str] = set()
    for name in names:
        if len(name) > LONGEST_NAME:
            raise UserError(f"The name {name[:20]}... is over {LONGEST_NAME} characters. Choose a shorter one.")
        sound = " ".join(spoken_words(name))
        if not sound:
            raise UserError(f'One of the {kind} has a name that cannot be said, "{name}". Give it a word.')
        if distinct and sound in seen:
            raise UserError(f"Two {kind} are called {name}. Give them names that sound different.")
        seen.add(sound)
