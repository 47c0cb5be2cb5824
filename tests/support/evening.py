"""A whole evening in memory, from the lobby on, driven as `--typed` drives it."""

from voicehost.games.setup import Setup
from voicehost.host.lobby import Lobby
from voicehost.host.outputs import GameOver
from voicehost.messages import Heard, Line, Route
from voicehost.session.evening import Evening
from voicehost.session.shelf import Shelf
from voicehost.session.typed_room import TypedRoom


class NotingShelf(Shelf):
    def __init__(self):
        super().__init__()
        self.setups = []

    def begin(self, game):
        self.setups.append(game.setup)


class Party:
    """`party.say("rollick", "seven")` gives the room's words; `setups` holds each game that has been started."""

    def __init__(self, first=None, unfinished=None, seed=1, by_ear=False, **defaults):
        shelf = NotingShelf()
        self.setups = shelf.setups
        self.lobby = Lobby(unfinished, Setup("", seed=seed, **defaults), live=by_ear)
        self.evening = Evening(shelf, live=False, first=first, lobby=self.lobby)
        self._typed = []
        self._room = TypedRoom(iter(self._typed.pop, None), self.evening.seconds_to_expiry, print)
        self.opening = _words(self.evening.start())

    @property
    def view(self):
        return self.evening.view()

    @property
    def step(self):
        return "game over" if isinstance(self.view, GameOver) else self.view.step

    def say(self, *typed):
        outputs = []
        for text in typed:
            self._typed.append(text)
            happened = self._room.listen()
            outputs += self.evening.hear(happened) if isinstance(happened, Heard) else self.evening.tick(happened)
        return _words(outputs)

    def start_game(self):
        """Take the defaults for whatever is still open. Gives the setup."""
        begun = len(self.setups)
        for _ in range(6):
            self.say(self.lobby.view().example)
            if len(self.setups) > begun:
                return self.setups[-1]
        raise AssertionError(f"the lobby is stuck at {self.step}")

    def finish_game(self):
        """Gives the last words of the game, and the lobby's first."""
        for turn in range(3000):
            said = self.say("/wait 100" if turn % 5 == 4 else self.view.example)
            if self.step == "game over" and self.lobby.view().step == "again":
                return said
        raise AssertionError("the game never ended")


def _words(outputs):
    return " ".join(line.text for line in outputs if isinstance(line, Line) and line.text and line.route is Route.ROOM)
