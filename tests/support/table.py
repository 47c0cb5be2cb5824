"""A game in memory, driven as `--typed` drives it: no disk, no sound."""

from voicehost.cards import library
from voicehost.cards.deck import Deck
from voicehost.cards.entry import Entry
from voicehost.games.setup import Setup
from voicehost.host.host import Host
from voicehost.host.outputs import GameOver, Record
from voicehost.host.registry import script_for
from voicehost.messages import Certainty, Heard, Line, Moment, Route
from voicehost.session.typed_room import TypedRoom

_DECKS = {}


class Table:
    """`table.say("easy act", "/wait 5")` gives the room's words; `view`, `lines` and `records` hold the rest."""

    def __init__(self, game="randomise", *, entries=None, live=False, seed=1, best=None, **setup):
        self.script = script_for(game)
        self.setup = self.script.rules.settle(Setup(game, seed=seed, **setup))
        if entries is None:
            deck = _DECKS.get(game) or _DECKS.setdefault(game, library.load(game))
        else:
            deck = Deck(tuple(Entry(entry) if isinstance(entry, str) else entry for entry in entries))
        self.stock = self.script.rules.deal(self.setup, deck, seed, ())
        self.host = Host(self.script, self.setup, self.stock, live=live)
        self.host.stage.best = best
        self.lines, self.records, self.outputs = [], [], []
        self._typed = []
        self._room = TypedRoom(iter(self._typed.pop, None), self.host.seconds_to_expiry, print)
        self.now = 0.0
        self.opening = self.take(self.host.start())

    @property
    def view(self):
        return self.host.view()

    @property
    def state(self):
        return self.host.stage.state

    @property
    def step(self):
        return "game over" if isinstance(self.view, GameOver) else self.view.step

    @property
    def scores(self):
        return tuple(self.view.scores.values())

    def say(self, *typed):
        outputs = []
        for text in typed:
            self._typed.append(text)
            happened = self._room.listen()
            outputs += self.host.hear(happened) if isinstance(happened, Heard) else self.host.tick(happened)
        return self.take(outputs)

    def until(self, step):
        """Answer with the examples until the game waits for `step`."""
        for _ in range(2000):
            if self.step == step:
                return self
            self.say(self.view.example)
        raise AssertionError(f"never got to {step}")

    def shout(self, text, *, ago=0.0, certainty=Certainty.SURE):
        """In a live game: words that ended `ago` seconds before now."""
        return self.take(self.host.hear(Heard(text, self.now - ago - 0.4, self.now - ago, certainty)))

    def let_pass(self, seconds, *, behind=0.0, speaking=False):
        """In a live game: moments, with hearing running `behind`."""
        outputs = []
        for _ in range(round(seconds / 0.05)):
            self.now += 0.05
            outputs += self.host.tick(Moment(self.now, self.now - behind, speaking))
        return self.take(outputs)

    def resumed(self, live=False):
        """A second host that has replayed this one's records."""
        host = Host(self.script, self.setup, self.stock, live=live)
        host.replay(self.records)
        host.start()
        return host

    def take(self, outputs):
        lines = [output for output in outputs if isinstance(output, Line)]
        self.outputs += outputs
        self.lines += lines
        self.records += [output for output in outputs if isinstance(output, Record)]
        return " ".join(line.text for line in lines if line.text and line.route is Route.ROOM)
