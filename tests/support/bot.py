"""Plays a random game, with junk, calls and undo mixed in, and checks the contract as it goes."""

import random
import re

from tests.support.table import Table
from voicehost.cards.entry import Entry
from voicehost.errors import UserError
from voicehost.games.setup import Secrets, Setup, Team
from voicehost.host.calls import Call
from voicehost.host.lines import SHARED
from voicehost.host.outputs import GameOver
from voicehost.host.registry import GAMES, script_for
from voicehost.judge import Strictness
from voicehost.messages import Certainty, Fault, Moment, Route, Trouble

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Mo", "Nia")
JUNK = ("", "um", "...", "pass the crisps", "what's the point", "{0} %s", "ünïcödé 🎲", "yes", "no", "ready", "3 1 2")
JUNK += ("final answer", "dispute", "agree", "nobody", "next", "new card", "hard draw", "last round", "la " * 150)
SMALL_DECK = ("owl", "hot dog", "dog", "point", "forget-me-not", "007", "ice", "ice cream", "the end")
SHORT_GAMES = {"target": range(1, 13), "extra-seconds": (0, 15), "rounds": range(1, 4)}
"""Options whose whole range would only make a game longer."""
MOST_STEPS_TO_FINISH = 4000


def random_setup(chance, game):
    rules = script_for(game).rules
    while True:
        people = NAMES[: chance.choice((2, 3, 4, 5, 6, 9, 14))]
        count = chance.choice((2, 2, 3))
        teams = tuple(Team(name, people[place::count]) for place, name in enumerate(("Red", "The Owls", "7Up")[:count]))
        options = {}
        for option in rules.options:
            if chance.random() < (0.9 if option.name == "target" else 0.3):
                spans = isinstance(option.choices, range)
                options[option.name] = chance.choice(SHORT_GAMES[option.name] if spans else option.choices or (True,))
        setup = {
            **chance.choice(({"teams": teams}, {"teams": teams}, {"players": people}, {})),
            "variants": tuple(variant for variant in rules.variants if chance.random() < 0.25),
            "secrets": chance.choice((Secrets.WHISPER, *Secrets)),
            "strictness": chance.choice((None, *Strictness)),
            "options": options,
        }
        try:
            rules.settle(Setup(game, **setup))
        except UserError:
            continue
        return setup


class Bot:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.game = list(GAMES)[seed % len(GAMES)]
        setup = random_setup(chance, self.game)
        self.live = chance.random() < 0.2
        self.small_deck = chance.random() < 0.15 and "all-or-nothing" not in setup["variants"]
        self.small_deck &= "piles" not in setup["options"]
        entries = [Entry(text) for text in chance.sample(SMALL_DECK, chance.randint(4, 9))] if self.small_deck else None
        self.table = Table(self.game, seed=seed, live=self.live, entries=entries, **setup)
        self.sides = list(self.table.view.scores)
        self.script_words = str([SHARED, self.table.script.wordings, self.sides, NAMES]).lower()
        self.typed = []
        self.out_in_the_open = set()

    def play(self):
        """Raises AssertionError, with the setup and the last lines typed, at the first broken promise."""
        try:
            for _ in range(self.chance.randint(0, 120)):
                self._anything()
            self._check_resume()
            self._finish()
            self._check_resume()
        except Exception as error:
            raise AssertionError(f"{self.table.setup}, live={self.live}, after {self.typed[-12:]}") from error
        return self

    def _anything(self):
        chance, table = self.chance, self.table
        kind = chance.choices(("example", "wait", "call", "undo", "junk", "listed", "cards"), (9, 3, 3, 1, 2, 2, 2))[0]
        if kind == "example" and not isinstance(table.view, GameOver):
            self._example()
        elif kind == "wait":
            self._say(f"/wait {chance.choice((0, 1, 3, 9.5, 30, 100))}")
        elif kind == "call":
            call = chance.choice(list(Call)).value
            named = f" {chance.choice(self.sides)}" if "point" in call and chance.random() < 0.4 else ""
            self._say(f"{chance.choice(('', '', 'referee '))}{call}{named}")
        elif kind == "listed":
            listening = table.host.expectation()
            self._say(chance.choice(listening.answers or listening.calls))
        elif kind == "cards":
            words = [*getattr(table.view, "cards", ()), *(getattr(table.view, "table", None) or ())[-3:], "um", "er"]
            self._say(chance.choice((" ", " is not ", " likes ")).join(chance.sample(words, 2)))
        else:
            self._say("undo" if kind == "undo" else chance.choice(JUNK))
        if self.live and chance.random() < 0.02:
            for fault in chance.choice(((Fault.SOUND_LOST, Fault.SOUND_BACK), (Fault.SLEPT,), (Fault.EARPIECE_LOST,))):
                table.take(table.host.trouble(Trouble(fault, "Trouble.")))

    def _finish(self):
        """With a `/wait` now and then, the example finishes any game."""
        for _ in range(MOST_STEPS_TO_FINISH):
            view = self.table.view
            if isinstance(view, GameOver):
                if self.table.host.has_ended():
                    assert view.winner is None or view.winner in self.sides
                    return
                self._say("resume")
            elif self.chance.random() < 0.2:
                self._say("/wait 100")
            else:
                self._example()
        raise AssertionError("the game does not end")

    def _example(self):
        table = self.table
        before, state = table.view, table.state
        self._say(before.example, sure=True)
        if self.live or before.example.startswith("/wait"):
            return
        assert (table.view, table.state) != (before, state), f"the example did nothing: {before}"
        # A stage of all-or-nothing scores nothing until the last is in.
        must_score = (
            before.step in ("guess", "link") and not before.paused and "all-or-nothing" not in table.setup.variants
        )
        assert not must_score or table.view.scores != before.scores, f"the example did not score: {before}"

    def _say(self, text, sure=False):
        table, said_from = self.table, len(self.table.lines)
        self.typed.append(text)
        before = set(getattr(table.view, "cards", ()))
        self.out_in_the_open |= {card for card in before if card.lower() in text.lower()}
        if not self.live:
            table.say(text)
        elif text.startswith("/wait"):
            self._let_pass(min(float(text.split()[1]), table.host.seconds_to_expiry() or 100))
        else:
            table.shout(text, certainty=Certainty.SURE if sure else self.chance.choice(list(Certainty)))
        if self.live:
            self._let_pass(0.5)
        self._check_view()
        self._check_secrets(table.lines[said_from:], before)

    def _let_pass(self, seconds):
        table = self.table
        table.now += seconds
        table.take(table.host.tick(Moment(table.now, table.now)))

    def _check_view(self):
        view = self.table.view
        assert list(view.scores) == self.sides
        if isinstance(view, GameOver):
            return
        assert view.example
        assert view.team is None or view.team in (*self.sides, *self.table.setup.players)
        assert view.seconds_left is None or (view.step in ("guess", "link", "listen") and view.seconds_left >= 0)
        assert not view.cards or self.table.setup.secrets is not Secrets.BOX
        assert (view.table is not None) == (self.game == "randomonium")

    def _check_secrets(self, lines, cards_before):
        view = self.table.view
        in_play = not isinstance(view, GameOver) and view.step in ("ready", "listen", "guess", "steal")
        said = " ".join(line.text for line in lines if line.route is Route.ROOM).lower()
        named = {card for card in {*cards_before, *getattr(view, "cards", ())} if _holds(said, card.lower())}
        if not in_play or self.small_deck or not self.table.script.rules.has_secrets:
            self.out_in_the_open |= named
            return
        # An undo can bring back a revealed card, and "time" may be a card as well as a word of the host's.
        leaked = {
            card for card in named & set(view.cards) - self.out_in_the_open if card.lower() not in self.script_words
        }
        assert not leaked, f"{leaked} said to the room in {said!r}"
        self.out_in_the_open |= named

    def _check_resume(self):
        resumed = self.table.resumed()
        assert resumed.stage.state == self.table.state or self.live
        assert resumed.view().scores == self.table.view.scores or self.live


def _holds(text, phrase):
    return re.search(rf"\b{re.escape(phrase)}\b", text) is not None
