"""A slice of what `scripts/random_games.py` plays by the thousand, and the same treatment for the lobby."""

import random

import pytest

from tests.support.bot import JUNK, Bot
from tests.support.evening import Party

LOBBY_TALK = (
    "Owls and Bats",
    "Ann, Bob, Cy",
    "it's Cats not Bats",
    "rename",
    "Owls go first",
    "one",
    "40 of us",
    "undo",
)
LOBBY_TALK += ("three teams", "co-op", "for the kids", "two piles", "all or nothing", "options", "pause", "resume")


@pytest.mark.parametrize("seed", range(45))
def test_a_random_game_keeps_the_contract_and_ends(seed):
    assert Bot(seed).play().table.host.has_ended()


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_said_in_the_lobby_its_examples_still_reach_a_game(seed):
    chance, party = random.Random(seed), Party()
    for _ in range(25):
        if party.setups:
            break
        party.say(
            chance.choice(chance.choice((LOBBY_TALK, LOBBY_TALK, JUNK, party.lobby.expectation().answers or JUNK)))
        )
    assert party.setups or party.start_game()
