"""A short game of each kind, as the players mean to play it. What really happens depends on what is heard."""

from collections.abc import Iterator
from dataclasses import dataclass

from voicehost.demo.players import Plan, Scene, Shout
from voicehost.games.setup import Setup, Team

WRONG_GUESSES = ("Is it a dentist?", "Spaghetti!", "A lighthouse!", "Kangaroo!", "Doing the laundry?", "An umbrella!")
BETWEEN_GUESSES_SECONDS = 0.9
BEFORE_A_CALL_SECONDS = 0.8
THINKING_SECONDS = 6.0
SEED = 1
TEAMS = (Team("Red"), Team("Blue"))
POINT = Shout("Point!")


@dataclass(frozen=True)
class Demonstration:
    setup: Setup
    plan: Plan


def wrong_guess(number: int, then_wait: float = BETWEEN_GUESSES_SECONDS) -> Shout:
    return Shout(WRONG_GUESSES[number % len(WRONG_GUESSES)], then_wait)


def _mumbled(text: str) -> Iterator[Shout]:
    """If the host does catch it, the referee's "point" comes soon enough to be the same point."""
    yield Shout(text, BEFORE_A_CALL_SECONDS, muffled=True)
    yield POINT


def _randomise(scene: Scene) -> Iterator[Shout] | None:
    """Red gets two cards, one of them on the referee's word. Blue steals the bonus, and then gets everything."""
    view = scene.view
    if view.step == "guess":
        return _falling_short(scene) if scene.turn == 0 else _getting_it_all(scene)
    if view.step == "steal":
        return iter([Shout(f"Final answer, {' '.join(view.cards)}.", then_wait=4.0)] * 2)
    if view.step == "challenge" and scene.turn == 1 and not view.scores[TEAMS[1].name]:
        return iter([Shout("Steal!")])  # The guess was right, so the referee overrules the host.
    return None


def _falling_short(scene: Scene) -> Iterator[Shout]:
    first, second, _ = scene.view.cards
    yield wrong_guess(0)
    yield Shout(f"{second}!")
    yield wrong_guess(1)
    yield from _mumbled(f"{first}!")
    yield wrong_guess(4, then_wait=4.0)
    yield wrong_guess(3)


def _getting_it_all(scene: Scene) -> Iterator[Shout]:
    yield wrong_guess(scene.turn + 1)
    for card in scene.view.cards * 2:
        if card in scene.missing():
            yield Shout(f"{card}!")
    yield from [Shout(f"{' '.join(scene.view.cards)}!")] * 2
    yield Shout("They got it!")


def _rollick(scene: Scene) -> Iterator[Shout] | None:
    """Red is slow, needs the referee once and passes once. Blue is quicker."""
    return _acting(scene) if scene.view.step == "guess" else None


def _acting(scene: Scene) -> Iterator[Shout]:
    view, slow = scene.view, scene.turn == 0
    for number in range(2 if slow else 1):
        yield wrong_guess(scene.visit * 2 + number + scene.turn, THINKING_SECONDS)
    if slow and scene.visit == 1:
        yield from _mumbled(f"{view.cards[0]}!")
    if slow and scene.visit == 2:
        yield Shout("Pass!")
    yield from [Shout(f"{view.cards[0]}!")] * 2
    yield POINT if view.team else Shout(f"Point {TEAMS[0].name}!")


def _randomonium(scene: Scene) -> Iterator[Shout] | None:
    """Ann links tile after tile. Bob manages one link a turn, and his first is disputed."""
    view, is_ann = scene.view, scene.turn % 2 == 0
    if view.step == "link":
        return _linking(scene) if is_ann or scene.visit == 0 else iter([Shout("Oh, I can't think of anything.")])
    if view.step == "dispute" and scene.turn == 1 and scene.visit == 0:
        return iter([Shout("Dispute!")])
    return None


def _linking(scene: Scene) -> Iterator[Shout]:
    if (scene.turn, scene.visit) == (0, 2):
        yield from _mumbled(scene.view.example)
    yield Shout(scene.view.example, then_wait=2.0)
    yield POINT


DEMONSTRATIONS = {
    "randomise": Demonstration(Setup("randomise", TEAMS, seed=SEED, options={"target": 5}), _randomise),
    "rollick": Demonstration(Setup("rollick", TEAMS, seed=SEED, options={"rounds": "1", "clues": "blue"}), _rollick),
    "randomonium": Demonstration(Setup("randomonium", players=("Ann", "Bob"), seed=SEED), _randomonium),
}
