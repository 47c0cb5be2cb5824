"""The real lobby and games, each brought to one of its questions, for the benchmarks."""

import random
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.support.randomise import Randomise
from tests.support.table import Table
from voicehost.cards import library
from voicehost.games.setup import Setup
from voicehost.hearing.pronounce import word_sounds
from voicehost.host.lobby import Lobby
from voicehost.host.outputs import Record
from voicehost.judge.words import spoken_words
from voicehost.messages import Heard, Line, Moment
from voicehost.session.audition import stream

PLAYERS = ("Ann", "Bob", "Cy")
MOST_EARLIER_LINKS, NAMED_SHARE = 8, 0.7


class Asking:
    """A lobby or a live game that waits for an answer. It is its own `Listening`."""

    def __init__(self, conversation, now: float = 0.0) -> None:
        self.conversation, self._now = conversation, now
        self.first_state = None if isinstance(conversation, Lobby) else conversation.stage.state
        self._first_expectation = self.expectation
        self.texts: list[str] = []
        self.reply: list[str] | None = None
        """The last that it made, if any."""

    @property
    def expectation(self):
        return self.conversation.expectation()

    @property
    def took_an_answer(self) -> bool:
        """Even one number of three, which gets no reply."""
        return self.reply is not None or not set(self.texts).isdisjoint(self._first_expectation.answers)

    def told(self, *texts: str) -> "Asking":
        for text in texts:
            self._hear(Heard(text, 0.5, 1.0))
        return self

    def hearing(self, ears, audio) -> "Asking":
        for heard, _ in stream(ears, audio, self):
            self._hear(heard)
        return self

    def run_clock_to(self, seconds_left: float) -> None:
        self.conversation.tick(Moment(self._now, self._now))
        self._now += max(0.0, self.conversation.stage.clock.left - seconds_left)
        self.conversation.tick(Moment(self._now, self._now))

    def take(self, heard: Iterable[Heard], moment: Moment) -> None:
        """What came of one block, with the clock running."""
        for each in heard:
            self._hear(each)
        self.conversation.tick(Moment(moment.now + self._now, moment.heard_until + self._now))

    def _hear(self, heard: Heard) -> None:
        self.texts.append(heard.text)
        outputs = self.conversation.hear(replace(heard, start=heard.start + self._now, end=heard.end + self._now))
        if any(isinstance(output, Line | Record) for output in outputs) or getattr(self.conversation, "choice", None):
            self.reply = [output.text for output in outputs if isinstance(output, Line)]


def lobby(*answers: str, after_a_game: bool = False) -> Asking:
    asked = Lobby(None, Setup("", seed=1), live=True)
    asked.start()
    Asking(asked).told(*answers)
    if after_a_game:
        played, asked.choice = asked.choice, None
        asked.after(played, None, 0.0)
    return Asking(asked)


def randomise(*answers: str) -> Asking:
    return _after(Randomise(live=True), answers)


def steal() -> Asking:
    table = Randomise(live=True).start_turn()
    while table.step == "guess":
        table.let_pass(0.5)
    return _after(table, ())


def rollick() -> Asking:
    return _after(Table("rollick", live=True), ())


def randomonium(*answers: str, entries=None, links: int = 0, buzzer: bool = False) -> Asking:
    table = Table("randomonium", players=PLAYERS, entries=entries, live=True)
    _after(table, ("ready",))
    for _ in range(links):
        _after(table, (table.view.example,))
    while buzzer and table.step == "link":
        table.let_pass(0.5)
    return _after(table, answers)


def linking(first: str | None, second: str | None, seed: int) -> Asking:
    """A turn of Randomonium with one word on the tile and the other on the table. None stands for any other word."""
    rng, words = random.Random(seed), [word for word in _deck() if word.lower() not in _lower(first, second)]
    rng.shuffle(words)
    links = rng.randint(0, MOST_EARLIER_LINKS)
    state = randomonium(entries=words, links=links).conversation.stage.state
    table = state.named_words if rng.random() < NAMED_SHARE else state.grid.open_words
    swaps = dict(zip((rng.choice(state.top_tile), rng.choice(table)), rng.sample((first, second), 2), strict=True))
    return randomonium(entries=[swaps.get(word) or word for word in words], links=links)


def _after(table: Table, answers: tuple[str, ...]) -> Asking:
    for answer in answers:
        table.shout(answer)
        table.let_pass(0.2)
    return Asking(table.host, table.now)


def _lower(*words: str | None) -> set[str]:
    return {word.lower() for word in words if word}


@cache
def _deck() -> list[str]:
    return [entry.text for entry in library.load("randomonium").entries]


QUESTIONS = {
    "game": lobby,
    "players": partial(lobby, "randomise"),
    "teams": partial(lobby, "randomise", "eight"),
    "names": partial(lobby, "randomonium", "three"),
    "team": partial(lobby, "randomise", "eight"),
    "name": partial(lobby, "randomonium", "three"),
    "rules": partial(lobby, "randomise", "eight", "skip"),
    "again": partial(lobby, "randomise", "eight", "skip", "yes", after_a_game=True),
    "challenge": randomise,
    "numbers": partial(randomise, "easy draw"),
    "ready": partial(randomise, "easy draw", "one two three"),
    "stop": partial(randomise, "stop the game"),
    "objections": partial(randomonium, links=1, buzzer=True),
    "vote": partial(randomonium, "dispute", links=1, buzzer=True),
    "calls": partial(randomise, "easy draw", "one two three", "ready"),
}
CLOSED_QUESTIONS = ("challenge", "numbers", "ready", "stop")


def is_reply_to(question: str, asked: Asking, stock_answer: str) -> bool:
    """Whether its reply sounds like the reply to that: "Sara" will do for "Sarah"."""
    replies = (asked.reply, QUESTIONS[question]().told(stock_answer).reply)
    got, wanted = ([set(word_sounds(word)) for word in spoken_words(" ".join(reply or ()))] for reply in replies)
    return asked.reply is not None and len(got) == len(wanted) and all(map(set.intersection, got, wanted))
