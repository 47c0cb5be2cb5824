"""One recording through the hearing of a live turn, with a silent speaker and no game behind it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

import numpy as np

from voicehost.audio.reports import BLOCK, BLOCK_SECONDS, Block
from voicehost.hearing.ears import RATE, Ears, Samples
from voicehost.host.calls import call_name
from voicehost.host.listening import turn_expectation
from voicehost.judge import Strictness
from voicehost.messages import Certainty, Expectation, Heard
from voicehost.session.listener import Hearing, Listener


class Credit(TypedDict):
    card: str
    at: float


class Command(TypedDict):
    name: str
    at: float


class Report(TypedDict):
    credits: list[Credit]
    identity: bool
    commands: list[Command]


def audition(ears: Ears, audio: Samples, cards: Sequence[str], strictness: Strictness) -> Report:
    turn = _Turn(cards, strictness)
    for heard, at in stream(ears, audio, turn):
        turn.take(heard, round(at, 2))
    return turn.report


class Listening:
    """Whoever listens may change what is expected as things are heard."""

    def __init__(self, expectation: Expectation) -> None:
        self.expectation = expectation


def stream(ears: Ears, audio: Samples, listening: Listening) -> Iterator[tuple[Heard, float]]:
    """What is heard, with the seconds of audio fed by then."""
    return ((heard, at) for hearing, at in hearings(ears, audio, listening) for heard in hearing.heard)


def hearings(ears: Ears, audio: Samples, listening: Listening) -> Iterator[tuple[Hearing, float]]:
    """The same, for each block and for the end."""
    listener, silence, seconds = Listener(ears), np.zeros(BLOCK, np.float32), len(audio) / RATE
    for number, samples in enumerate(np.pad(audio, (0, -len(audio) % BLOCK)).reshape(-1, BLOCK), 1):
        yield listener.hear(Block(samples, silence), "", listening.expectation), min(seconds, number * BLOCK_SECONDS)
    yield listener.finish(), seconds


class _Turn(Listening):
    def __init__(self, cards: Sequence[str], strictness: Strictness) -> None:
        super().__init__(turn_expectation(cards, strictness))
        self._cards = cards
        self.report = Report(credits=[], identity=False, commands=[])

    def take(self, heard: Heard, at: float) -> None:
        if heard.certainty < Certainty.LIKELY:
            return
        if heard.text == " ".join(self._cards):
            self.report["identity"] = True
            self._credit(self._cards, at)
        elif heard.text in self._cards:
            self._credit([heard.text], at)
        elif name := call_name(heard.text):
            self.report["commands"].append(Command(name=name, at=at))

    def _credit(self, cards: Sequence[str], at: float) -> None:
        missing = [card for card in self.expectation.cards if card.text in cards and not card.credited]
        self.report["credits"] += [Credit(card=card.text, at=at) for card in missing]
        marked = (replace(card, credited=card.credited or card in missing) for card in self.expectation.cards)
        self.expectation = replace(self.expectation, cards=tuple(marked))
