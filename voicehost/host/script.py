"""What a game's script must provide: it turns words into moves, and events into lines."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, ClassVar, Generic

from voicehost.games.rules import Rules, State
from voicehost.host.calls import Call, Called
from voicehost.host.clock import Timer
from voicehost.host.outputs import Mode
from voicehost.host.stage import Stage
from voicehost.host.wording import Wordings
from voicehost.messages import Expectation, Heard

GAME_OVER = "game over"


@dataclass(frozen=True)
class Question:
    """What the game waits for. It must follow from the state alone, so that a resumed game asks the same."""

    step: str
    """The `for` of the `waiting` event, or GAME_OVER."""
    example: str = ""
    team: str | None = None
    """Whose turn it is; at GAME_OVER, the winner."""
    cards: tuple[str, ...] = ()
    table: tuple[str, ...] | None = None
    listen: Expectation = field(default_factory=Expectation)
    """Cards, answers, and calls of the script's own. The referee's calls are added by the host."""
    hint: str = ""
    """One sentence on how to answer, which opens the reply to "help"."""
    calls: tuple[Call, ...] = ()
    """Those of GAME_CALLS that apply now: they are listened for, and named by "help"."""
    why_not: tuple[Call, ...] = ()
    """Those that do not apply, but are worth hearing in order to say why."""
    serial: Hashable = None
    """Change it to ask anew when step, team and cards stay the same."""
    side_by_side: bool = False
    """Each card is a question of its own, which stays open while the others change."""
    names_teams: bool = False
    """Even while the clock runs, a ruling is likely to end in a team's name."""

    @property
    def key(self) -> Hashable:
        return self.step, self.team, self.cards, self.serial


class Why(Enum):
    """The occasion for a prompt."""

    NEW = "new"
    REPEAT = "repeat"
    """Somebody said "repeat": never say a secret on the room's speaker."""
    REMIND = "remind"
    """A long silence."""
    RETURN = "return"
    """After an undo, a pause, a resumed save or a lost device. A clock waits until this has been said."""


class Script(ABC, Generic[State]):
    """Acts only through `self.stage`. A Refused that escapes a method is answered with the wording of its reason."""

    rules: ClassVar[Rules[Any]]
    wordings: ClassVar[Wordings]
    """Must hold "rules", an explanation of under 40 seconds, and every reason that the rules refuse with."""
    title: ClassVar[str]

    def __init__(self, stage: Stage[State]) -> None:
        self.stage = stage

    @property
    def state(self) -> State:
        return self.stage.state

    @abstractmethod
    def scores(self) -> Mapping[str, int]: ...

    @abstractmethod
    def question(self) -> Question: ...

    @abstractmethod
    def timer(self) -> Timer | None:
        """From the state alone, and quick: it is asked after every move, also when a save is replayed."""

    @abstractmethod
    def open(self) -> None:
        """Welcome the players to a new game. `ask` follows."""

    @abstractmethod
    def ask(self, why: Why) -> None:
        """Prompt for the question, at GAME_OVER too. Called by the host whenever the question's key changes."""

    @abstractmethod
    def hear(self, heard: Heard) -> None:
        """Something that was said in time, is LIKELY or SURE, and is none of the referee's calls."""

    @abstractmethod
    def call(self, called: Called, heard: Heard) -> None:
        """One of GAME_CALLS, in any state: play it, or say why not."""

    @abstractmethod
    def expire(self) -> None:
        """The timer has run out and everything said in time has been heard. Must play a move that ends the timer."""

    @abstractmethod
    def tell(self, event: Any) -> None:
        """Say what happened. The state is already the one after the move."""

    def reopens(self, heard: Heard) -> bool:
        """Whether it is a late answer to the last question. `hear` then gets it, even once the game is over."""
        return False

    def nearly(self, heard: Heard) -> None:
        """Like `hear`, for what is FAINT or NEARLY and so must not score."""

    def hear_so_far(self, heard: Heard) -> None:
        """Like `hear`, for talk that is `unfinished`. Unless this changes the question, it comes again in full."""

    def awaits_the_rest(self) -> bool:
        """Part of an answer has just been heard, and the host has kept quiet so as not to talk over the rest."""
        return False

    def ask_for_the_rest(self) -> None:
        """It has not come."""

    def has_invited_a_point(self) -> bool:
        """The host has owned up to nearly hearing a guess, and no ruling has come yet."""
        return False

    def sides(self) -> Sequence[str]:
        """The names that can follow "point"."""
        return tuple(self.scores())

    def say_scores(self) -> None:
        self.stage.say_scores(self.scores())

    def recap(self) -> None:
        """Say where a resumed game stands. `ask` follows, once the game is not paused."""
        self.say_scores()
        if self.stage.mode is Mode.PAUSED and (who := self.question().team):
            self.stage.say("mid-turn", who=who)

    def played(self) -> Sequence[str]:
        """The texts now in play, which the next evening avoids."""
        return self.question().cards

    def contest(self) -> str | None:
        """Where the group plays against its own best, a name for that table: see `Stage.best`."""
        return None
