"""How long the host talks in a turn, in its real voice: `python scripts/bench_speech.py [GAME ...] [--games 3]`.

Seeded players guess something every few seconds, so some turns are won and some run out of time. Every word counts:
prompts, secrets, credits and warnings. Chimes and the pauses between lines do not.
"""

import argparse
import random
import statistics
from collections.abc import Iterator
from contextlib import closing

from voicehost.audio.samples import PLAY_RATE
from voicehost.games.setup import Setup
from voicehost.host.outputs import View, Waiting
from voicehost.host.registry import GAMES
from voicehost.messages import Line, Moment
from voicehost.session import loop
from voicehost.session.evening import Evening
from voicehost.session.observer import Observer
from voicehost.session.shelf import Shelf
from voicehost.session.typed_room import TypedRoom
from voicehost.speech.voices import open_voices

SECONDS_A_GUESS = 7


class Turns(Observer):
    """The words of each turn. A turn ends when it becomes somebody else's."""

    def __init__(self) -> None:
        self.words: list[list[str]] = [[]]
        self.view: View | None = None

    def said(self, line: Line) -> None:
        if line.text:
            self.words[-1].append(line.say or line.text)

    def show(self, view: View, moment: Moment) -> None:
        if isinstance(view, Waiting) and isinstance(self.view, Waiting) and view.team != self.view.team:
            self.words.append([])
        self.view = view


def players(turns: Turns, chance: random.Random) -> Iterator[str]:
    while isinstance(turns.view, Waiting):
        if turns.view.seconds_left is not None:
            yield f"/wait {SECONDS_A_GUESS}"
        view = turns.view
        if isinstance(view, Waiting):
            one_card = view.step == "guess" and view.cards and chance.random() < 0.8
            yield chance.choice(view.cards) if one_card else view.example


def play(game: str, seed: int) -> tuple[list[list[str]], list[list[str]]]:
    """The first round's turns, and the later ones without the last, which holds the result."""
    evening, turns = Evening(Shelf(), live=False, first=Setup(game, seed=seed)), Turns()
    loop.run(TypedRoom(players(turns, random.Random(seed)), evening.seconds_to_expiry, print), evening, [turns])
    sides = len(evening.view().scores)
    return turns.words[:sides], turns.words[sides:-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=3)
    args = parser.parse_args()
    print("game         first round, mean   later turns   mean   longest")
    with closing(open_voices()) as voices:

        def seconds(turn: list[str]) -> float:
            return sum(len(voices.speak(text, private=True)) for text in turn) / PLAY_RATE

        for name in args.names:
            games = [play(name, seed) for seed in range(args.games)]
            first, later = ([seconds(turn) for game in games for turn in game[part]] for part in (0, 1))
            mean = statistics.mean
            print(f"{name:12} {mean(first):15.1f} s {len(later):13} {mean(later):4.1f} s {max(later):7.1f} s")


if __name__ == "__main__":
    main()
