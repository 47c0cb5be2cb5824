"""ROLLICK!'s pace: from the end of a right guess to the first word of the next clue, in a room in memory.

Time here is audio time, so it holds the delay in hearing and the tones, but no computing.
"""

import statistics
from collections.abc import Iterator

from voicehost.demo.performance import players_voice
from voicehost.demo.players import Players, Scene, Shout
from voicehost.games.setup import Setup
from voicehost.hearing.engines import open_ears
from voicehost.host.outputs import GameOver, Waiting
from voicehost.session import loop
from voicehost.session.evening import Evening
from voicehost.session.memory_room import MemoryRoom
from voicehost.session.shelf import Shelf

CLUES = 10


def guessing(scene: Scene) -> Iterator[Shout] | None:
    return iter([Shout(f"{scene.view.cards[0]}!")] * 3 + [Shout("Point!")]) if scene.view.step == "guess" else None


def main() -> None:
    evening = Evening(Shelf(), live=True, first=Setup("rollick", seed=1))
    shouts: list[tuple[Shout, float]] = []
    players = Players(players_voice(), guessing, lambda shout, end: shouts.append((shout, end)))
    gaps: list[float] = []
    read: set[str] = set()

    def take_part(room: MemoryRoom) -> None:
        view = evening.view()
        if isinstance(view, Waiting) and view.cards and room._announcer.saying and view.cards[0] not in read:
            read.add(view.cards[0])
            if shouts[-1][0].text.removesuffix("!") in read:
                gaps.append(room.now - shouts[-1][1])
        players.take_part(room)

    room = MemoryRoom(open_ears(), players=take_part)
    loop.run(room, evening, [players], until=lambda: len(gaps) >= CLUES or isinstance(evening.view(), GameOver))
    room.close()
    print(f"{len(gaps)} clues: median {statistics.median(gaps):.2f} s, longest {max(gaps):.2f} s")


if __name__ == "__main__":
    main()
