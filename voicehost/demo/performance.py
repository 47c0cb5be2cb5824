"""Plays one demonstration in a room in memory, on the loop and the hearing path that a real evening uses."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

from voicehost.audio.samples import Samples
from voicehost.demo.plans import Demonstration
from voicehost.demo.players import Players, Shout
from voicehost.errors import UserError
from voicehost.hearing.ears import Ears
from voicehost.host.outputs import GameOver, View
from voicehost.session import loop
from voicehost.session.evening import Evening
from voicehost.session.memory_room import MemoryRoom
from voicehost.session.observer import Observer
from voicehost.session.shelf import Shelf
from voicehost.speech.piper import open_piper
from voicehost.speech.voice import Voice, VoiceError

PLAYERS_VOICE = "piper-john"
LONGEST_SECONDS = 480.0
"""Twice what the longest plan takes when all is heard."""


@dataclass(frozen=True)
class Performance:
    sound: Samples
    ending: View
    """Still Waiting if the players were not understood and gave up."""


def players_voice() -> Voice:
    try:
        return open_piper(PLAYERS_VOICE, steady=True)
    except VoiceError as error:
        raise UserError(f"The players cannot speak: {error}. Run `voicehost models get {PLAYERS_VOICE}`.") from error


def perform(
    demonstration: Demonstration, ears: Ears, observers: Sequence[Observer], on_shout: Callable[[Shout, float], None]
) -> Performance:
    players = Players(players_voice(), demonstration.plan, on_shout)
    evening = Evening(Shelf(), live=True, first=demonstration.setup)
    with closing(MemoryRoom(ears, players=players.take_part, keep_mix=True)) as room:

        def over() -> bool:
            won = isinstance(evening.view(), GameOver) and evening.seconds_to_expiry() is None
            return won or players.gave_up or room.now > LONGEST_SECONDS

        loop.run(room, evening, [*observers, players], until=over)
    return Performance(room.mix(), evening.view())
