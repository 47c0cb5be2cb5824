"""How hearing fares while the host makes sound, with its echo as loud as the players and 30 to 300 ms late.

    bench_echo.py party DIR        what is lost on scenes: DIR holds batch.tsv and truth.json, as party.py --keep writes
    bench_echo.py own --minutes N  what the host's own lines score, with the cards and calls in them
    bench_echo.py questions        what is heard of the host's own questions and help, while it waits for the answer

All go through the room in memory, which shares its echo removal and hearing with the live one.
"""

import argparse
import csv
import functools
import json
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from voicehost.cli.main import limit_threads

limit_threads()

import numpy as np  # noqa: E402

from scripts.hearing.asking import QUESTIONS, randomonium, rollick  # noqa: E402
from tests.support.speech import reverberation, steady_voice  # noqa: E402
from voicehost.audio.files import read_audio  # noqa: E402
from voicehost.audio.samples import RATE, Samples  # noqa: E402
from voicehost.cards import library  # noqa: E402
from voicehost.hearing.ears import Ears  # noqa: E402
from voicehost.hearing.engines import open_ears  # noqa: E402
from voicehost.host.listening import turn_expectation  # noqa: E402
from voicehost.host.randomise.lines import WORDINGS  # noqa: E402
from voicehost.judge import Strictness  # noqa: E402
from voicehost.messages import Certainty, Heard, Line, Sound  # noqa: E402
from voicehost.session.memory_room import EchoPath, MemoryRoom  # noqa: E402
from voicehost.speech.voices import SPEECH_RMS  # noqa: E402

SCENES_A_ROOM = 10
SECONDS_A_ROOM, PLAYERS_JOIN_SECONDS = 120, 3.0
OPENING = "Red team, you have sixty seconds to act it out. Go!"
TURN_LINES = ("Ten seconds.", "Thirty seconds left.", "Second card!", "Now all together!", "Say that again?")


class RememberingVoice:
    speak = staticmethod(functools.cache(lambda text: steady_voice().speak(text)))

    def close(self) -> None: ...


def new_room(ears: Ears, chance: random.Random, delay: float | None = None) -> MemoryRoom:
    response = reverberation(chance.uniform(0.3, 0.8), chance.randrange(10**6))
    return MemoryRoom(ears, RememberingVoice(), echo=EchoPath(1.0, delay or chance.uniform(0.03, 0.3), response))


def stuttered(echo: EchoPath, chance: random.Random) -> EchoPath:
    """A sound card that runs dry, or drops some sound, moves the echo in mid-word."""
    jump = chance.uniform(0.005, 0.08)
    return replace(echo, delay_seconds=echo.delay_seconds + (jump if echo.delay_seconds < 0.2 else -jump))


def scoring(room: MemoryRoom, going_on: Callable[[], bool]) -> Iterator[Heard]:
    while going_on():
        if isinstance(event := room.listen(), Heard) and event.certainty >= Certainty.LIKELY:
            yield event


def as_loud_as_the_host(scene: Samples) -> Samples:
    """The players are the tenths of a second within 6 dB of the loudest."""
    powers = np.square(scene[: len(scene) // 1600 * 1600]).reshape(-1, 1600).mean(axis=1)
    return scene * np.float32(SPEECH_RMS / np.sqrt(powers[powers > powers.max() / 4].mean()))


def rumble(seconds: float, seed: int) -> Samples:
    """Mains hum and a fan, together as loud as the players."""
    count = round(seconds * RATE)
    hertz, rng = np.fft.rfftfreq(count, 1 / RATE), np.random.default_rng(seed)
    fan = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) / (1 + (hertz / rng.uniform(30, 90)) ** 4), count)
    both = fan / fan.std() + np.sin(2 * np.pi * rng.choice((50, 60)) * np.arange(count) / RATE) * 2**0.5
    return (both * SPEECH_RMS / both.std()).astype(np.float32)


def play_scene(room: MemoryRoom, audio: Samples, cards: Sequence[str], host: str, chance: random.Random) -> set[str]:
    room.expect(turn_expectation(cards, Strictness.NORMAL))
    end, next_tick = room.add(as_loud_as_the_host(audio)), room.now + chance.random()

    def going_on() -> bool:
        nonlocal next_tick
        if host == "speaks" and not room.speaking and room.now < end - 1:
            room.say(Line(chance.choice(TURN_LINES)))
        if host == "ticks" and room.now >= next_tick:
            room.say(Line(sound=Sound.TICK, urgent=True))
            next_tick += 1
        return room.now < end + 0.5

    return {heard.text for heard in scoring(room, going_on)}


def party(args: argparse.Namespace) -> None:
    folder = args.folder / "party" if (args.folder / "party").is_dir() else args.folder
    with (folder / "batch.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[: args.scenes]
    truths = json.loads((folder / "truth.json").read_text(encoding="utf-8"))[: len(rows)]
    ears, baseline = open_ears(args.engine), None
    for host in ("is silent", "speaks", "ticks"):
        chance, caught, false = random.Random(args.seed), 0, 0
        for number, (row, truth) in enumerate(zip(rows, truths, strict=True)):
            if number % SCENES_A_ROOM == 0:
                room = new_room(ears, chance)
                if args.rumble:
                    room.add(rumble(SECONDS_A_ROOM, number))
                room.say(Line(OPENING))  # No turn starts before the host has spoken.
                list(scoring(room, lambda room=room: room.speaking))
            heard = play_scene(room, read_audio(row["audio"]), row["cards"].split("|"), host, chance)
            caught += len(heard & set(truth["right"]))
            false += bool(heard - set(truth["right"]))
        share = caught / sum(len(truth["right"]) for truth in truths)
        baseline = share if baseline is None else baseline
        figures = {"caught": share, "lost": baseline - share, "scenes_with_false": false / len(rows)}
        print(json.dumps({"host": host} | {name: round(value, 3) for name, value in figures.items()}), flush=True)


def own(args: argparse.Namespace) -> None:
    ears, chance = open_ears(args.engine), random.Random(args.seed)
    entries = [entry.text for entry in library.load("randomise").entries]
    wordings = (wording if isinstance(wording, tuple) else (wording,) for wording in WORDINGS.values())
    fixed = [text for wording in wordings for text in wording if "{" not in text]
    scenes = sorted(args.players.glob("*.wav")) if args.players else []
    seconds, scored = 0.0, []
    while seconds < args.minutes * 60:
        room, playing_until = new_room(ears, chance, args.delay), PLAYERS_JOIN_SECONDS
        while scenes and playing_until < SECONDS_A_ROOM:
            playing_until = room.add(as_loud_as_the_host(read_audio(chance.choice(scenes))[::-1]), playing_until)
        if args.rumble:
            room.add(rumble(SECONDS_A_ROOM + 30, round(seconds)))
        said, heard = [], []
        while room.now < min(SECONDS_A_ROOM, args.minutes * 60 - seconds):
            cards = chance.sample(entries, 3)
            expectation = turn_expectation(cards, Strictness.NORMAL)
            room.expect(expectation)
            lines = [Line(f"{card}!", Sound.CHIME) for card in cards] + [Line(f"That's it: {' '.join(cards)}!")]
            lines += [Line(f"{call}.") for call in chance.sample(expectation.calls, 3)]
            for line in chance.sample([*lines, *map(Line, chance.sample(fixed, 2))], len(lines) + 2):
                said.append((line.text, room.now))
                room.say(line)
                if args.stutter:
                    stutter_at = room.now + chance.uniform(0, 1)
                    heard += scoring(room, lambda room=room, until=stutter_at: room.now < until)
                    room.echo = stuttered(room.echo, chance)
                heard += scoring(room, lambda room=room: room.speaking)
                pause_end = room.now + chance.choice((0, 0.6, 1.2))  # A call only counts with a pause on each side.
                heard += scoring(room, lambda room=room, pause_end=pause_end: room.now < pause_end)
        for each in heard:
            lately = [text for text, start in said if start < each.end][-2:]
            scored.append({"heard": each.text, "the_host_said": lately})
        seconds += room.now
    print(json.dumps({"minutes": round(seconds / 60, 1), "scored": scored}))


def questions(args: argparse.Namespace) -> None:
    ears, chance, seconds, heard = open_ears(args.engine), random.Random(args.seed), 0.0, []
    for name, ask in [*QUESTIONS.items(), ("link", randomonium), ("rollick", rollick)] * args.rooms:
        room = new_room(ears, chance)
        room.expect(ask().expectation)
        for text in [OPENING, *ask().told("repeat").reply, *(ask().told("referee help").reply or ())]:
            room.say(Line(text))
            texts = [each.text for each in scoring(room, lambda room=room: room.speaking)]
            texts += [each.text for each in scoring(room, lambda room=room, until=room.now + 1.5: room.now < until)]
            heard += [{"at": name, "heard": each, "the_host_said": text} for each in texts]
        seconds += room.now
    print(json.dumps({"minutes": round(seconds / 60, 1), "heard": heard}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    figures = parser.add_subparsers(required=True)
    on_scenes, on_itself = figures.add_parser("party"), figures.add_parser("own")
    on_scenes.add_argument("folder", type=Path)
    on_scenes.add_argument("--scenes", type=int, help="only the first N")
    on_itself.add_argument("--minutes", type=float, default=60)
    on_itself.add_argument("--delay", type=float, metavar="SECONDS", help="a fixed delay, such as 3")
    on_itself.add_argument("--stutter", action="store_true", help="the delay jumps by 5 to 80 ms in every line")
    on_itself.add_argument("--players", type=Path, metavar="DIR", help="a din: these scenes, backwards to hold no word")
    for subparser in (on_scenes, on_itself):
        subparser.add_argument("--rumble", action="store_true", help="mains hum and a fan, as loud as the players")
    at_questions = figures.add_parser("questions")
    at_questions.add_argument("--rooms", type=int, default=3, help="for each question")
    for subparser, run in ((on_scenes, party), (on_itself, own), (at_questions, questions)):
        subparser.add_argument("--engine")
        subparser.add_argument("--seed", type=int, default=0)
        subparser.set_defaults(run=run)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
