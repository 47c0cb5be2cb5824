"""One run of voicehost: the lobby hands over to a game, and takes over again when it has ended."""

from dataclasses import replace
from typing import Literal, Protocol

from voicehost.errors import UserError
from voicehost.games.setup import Setup
from voicehost.host.calls import GAME_CALLS, STRICTNESS_CALLS, Call, parse_call
from voicehost.host.host import Host
from voicehost.host.outputs import GameOver, Output, Record, View, Waiting
from voicehost.messages import Expectation, Heard, Line, Moment, Trouble
from voicehost.session.game import Game
from voicehost.session.shelf import Shelf

Choice = Setup | Literal["resume", "quit"]

_CALLS_FOR_THE_LOBBY = (Call.REPEAT, Call.HELP, Call.STOP, *STRICTNESS_CALLS)


class Lobby(Protocol):
    choice: Choice | None

    @property
    def follows_a_game(self) -> bool: ...

    def start(self, now: float) -> list[Output]: ...

    def hear(self, heard: Heard) -> list[Output]: ...

    def tick(self, moment: Moment) -> list[Output]: ...

    def trouble(self, trouble: Trouble) -> list[Output]: ...

    def expectation(self) -> Expectation: ...

    def view(self) -> Waiting: ...

    def after(self, setup: Setup, winner: str | None, now: float) -> list[Output]: ...

    def reopened(self) -> None: ...

    def refused(self, reason: str, now: float) -> list[Output]: ...


class Evening:
    """A Conversation. It opens with the game `first`, or else in the lobby. Raises UserError for a bad `first`."""

    def __init__(
        self, shelf: Shelf, *, live: bool, first: Setup | Literal["resume"] | None = None, lobby: Lobby | None = None
    ) -> None:
        self._shelf = shelf
        self._live = live
        self._lobby = lobby
        self._first = None if first is None else self._fetch(first)
        self._host: Host | None = None
        self._lobby_opened_with: str | None = None
        """Set while the lobby has the floor after a game."""
        self._shows_the_lobby = False
        """It has asked another question since, so the game's result is no longer the view."""
        self._now = 0.0
        self._quit = False

    @property
    def finished(self) -> bool:
        return self._quit or (self._host is not None and self._host.finished)

    def start(self, now: float = 0.0) -> list[Output]:
        self._now = now
        if self._first is not None:
            return self._begin(self._first)
        return self._from_lobby(self._lobby.start(now)) if self._lobby else []

    def hear(self, heard: Heard) -> list[Output]:
        if (lobby := self._lobby_in_charge) and not self._is_about_the_last_game(heard, lobby.view()):
            return self._from_lobby(lobby.hear(heard))
        return self._from_game(self._game.hear(heard))

    def tick(self, moment: Moment) -> list[Output]:
        self._now, lobby = moment.now, self._lobby_in_charge
        outputs = self._from_game(self._host.tick(moment)) if self._host else []
        return outputs + self._from_lobby(lobby.tick(moment)) if lobby else outputs

    def trouble(self, trouble: Trouble) -> list[Output]:
        if lobby := self._lobby_in_charge:
            if self._host:
                self._host.trouble(trouble)  # An undo may yet bring the game back.
            return self._from_lobby(lobby.trouble(trouble))
        return self._from_game(self._game.trouble(trouble))

    def expectation(self) -> Expectation:
        if (lobby := self._lobby_in_charge) is None:
            return self._game.expectation()
        own = lobby.expectation()
        if self._host is None:
            return own
        rulings = self._host.expectation()
        calls = tuple(dict.fromkeys(own.calls + rulings.calls))
        return replace(own, calls=calls, open_calls=rulings.open_calls, cues=rulings.cues)

    def view(self) -> View:
        lobby = self._lobby_in_charge
        return lobby.view() if lobby and (self._host is None or self._shows_the_lobby) else self._game.view()

    def seconds_to_expiry(self) -> float | None:
        return self._host.seconds_to_expiry() if self._host else None

    @property
    def _game(self) -> Host:
        assert self._host is not None, "an evening needs a first game or a lobby"
        return self._host

    @property
    def _lobby_in_charge(self) -> Lobby | None:
        return self._lobby if self._host is None or self._lobby_opened_with is not None else None

    def _is_about_the_last_game(self, heard: Heard, asking: Waiting) -> bool:
        if self._host is None or asking.paused:
            return False
        script = self._host.script
        if (called := parse_call(heard.text, script.sides())) is None:
            return script.reopens(heard)
        if self._shows_the_lobby:  # While it asks whether to finish, "undo" takes back the wish to.
            return called.call in GAME_CALLS or (called.call is Call.UNDO and asking.step == self._lobby_opened_with)
        return called.call not in _CALLS_FOR_THE_LOBBY

    def _fetch(self, choice: Setup | Literal["resume"]) -> Game:
        return self._shelf.new(choice) if isinstance(choice, Setup) else self._shelf.resume()

    def _begin(self, game: Game) -> list[Output]:
        if game.records is None:
            self._shelf.begin(game)
        self._host, self._lobby_opened_with = game.host(self._live), None
        opening = self._from_game(self._host.start(self._now), always_keep=True)
        return [*(Line(notice) for notice in game.notices), *opening]

    def _from_game(self, outputs: list[Output], always_keep: bool = False) -> list[Output]:
        host, lobby = self._game, self._lobby
        records = [output for output in outputs if isinstance(output, Record)]
        if records or always_keep:
            outputs = [*outputs, *(Line(notice) for notice in self._shelf.keep(records, host))]
        if lobby is None or not outputs:
            return outputs
        view = host.view()
        ruled_on = any(record.moves or record.undo for record in records)
        if self._lobby_opened_with is not None and ruled_on:
            lobby.reopened()
            self._lobby_opened_with = None
        if host.over and self._lobby_opened_with is None and isinstance(view, GameOver):
            ended_with = replace(host.stage.setup, strictness=host.stage.strictness)
            outputs = [*outputs, *lobby.after(ended_with, view.winner, self._now)]
            self._lobby_opened_with, self._shows_the_lobby = lobby.view().step, False
        return outputs

    def _from_lobby(self, outputs: list[Output]) -> list[Output]:
        lobby = self._lobby
        assert lobby is not None
        choice, lobby.choice = lobby.choice, None
        if choice is None:
            self._shows_the_lobby |= lobby.view().step != self._lobby_opened_with
            if not lobby.follows_a_game:
                self._host = self._lobby_opened_with = None  # The group has moved on.
            return outputs
        if choice == "quit":
            self._quit = True
            return outputs
        try:
            game = self._fetch(choice)
        except UserError as error:
            self._host = self._lobby_opened_with = None
            return outputs + lobby.refused(str(error), self._now)
        return outputs + self._begin(game)
