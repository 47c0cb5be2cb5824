"""Everything else that the host listens to: closed questions, steals, calls, a describer, a crowd, and noises.

Usage: bench_listening.py HELD_BACK_FOLDER [PART ...] [--minutes N] [--remember DIR]
"""

import argparse
import csv
import random
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile
from asking import CLOSED_QUESTIONS, QUESTIONS, is_reply_to
from corpus import BENCHMARK_CARDS, Clip, recorded
from hold_back import CALLS
from listening import TALK_DB, Room
from mixing import DESCRIBING_SECONDS
from near_misses import near_miss, words_inside
from remembering import parse_remembering

from voicehost.cards import library
from voicehost.cards.entry import Entry
from voicehost.hearing.ears import RATE
from voicehost.host.listening import identity_expectation, turn_expectation
from voicehost.host.randomise import understanding
from voicehost.host.randomise.guess_words import FINAL_ANSWER
from voicehost.judge import Strictness, judge
from voicehost.judge.words import spoken_words
from voicehost.messages import whole_text

PARTS = ["answers", "halting", "steals", "identities", "noises", "calls", "alike", "describing", "longer", "crowd"]
DIN_DB, CALM_DB, SCENES = 10, 20, 100
DECK = [entry.text for entry in library.load("randomise").entries]
# Which of the words are the call, and the seconds between them.
CALL_SCENES = {
    "a one-word call 2 s after a guess": ((False, True), 2.0),
    "0.6 s after a guess": ((False, True), 0.6),
    "0.6 s before a guess": ((True, False), 0.6),
    "said twice among guesses": ((False, True, True, False), 0.6),
    "five guesses 2 s apart": ((False,) * 5, 2.0),
    "five guesses 0.6 s apart": ((False,) * 5, 0.6),
}


def secrets_like(clip: Clip, others: list[Clip], rng: random.Random):
    """The identity that was said, and two that differ from it in one card."""
    said, place = clip.text.split("|"), rng.randrange(3)
    other = rng.choice([c for c in (each.text.split("|")[place] for each in others) if c != said[place]])
    swaps = {"right": said[place], "wrong card": other, "near miss": near_miss(said[place], rng) or other}
    for kind, card in swaps.items():
        cards = [Entry(text) for text in (*said[:place], card, *said[place + 1 :])]
        yield kind, identity_expectation(cards, Strictness.NORMAL)


def cards_not_in(clips: list[Clip], rng: random.Random) -> list[str]:
    said = " ".join(clip.text for clip in clips)
    return [card for card in rng.sample(DECK, 9) if not judge(card, said, Strictness.NORMAL).accepted][:3]


class Bench(Room):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        with (folder / "synthetic.tsv").open(encoding="utf-8") as file:
            self.rows = list(csv.DictReader(file, delimiter="\t"))

    def clips(self, kind: str, label: str = "cards") -> list[Clip]:
        rows = (row for row in self.rows if row["kind"] == kind)
        return [Clip(r[label] or r["text"], soundfile.read(self.folder / r["path"])[0], "held back") for r in rows]

    def answers(self) -> None:
        real, made = recorded("words", "test"), self.clips("answer")
        digits = [clip for clip in real if clip.text in understanding.NUMBER_WORDS]
        for name in CLOSED_QUESTIONS:
            wordings = QUESTIONS[name]().expectation.answers
            groups = {"synthetic": [[clip] for clip in made if clip.text in wordings][:36]}
            if name == "numbers":
                groups["real"] = [[self.party.pick(digits) for _ in range(3)] for _ in range(25)]
            elif name == "stop":
                groups["real"] = [[clip] for clip in real if clip.text in wordings]
            for voices, group in groups.items():
                right = 0
                for clips in group:
                    asked = QUESTIONS[name]().hearing(self.ears, self.scene(*clips))
                    right += is_reply_to(name, asked, " ".join(clip.text for clip in clips))
                print(f"{name}, {voices} voices: {right} of {len(group)} right", flush=True)
            chatter = self.answered(name, map(self.scene, self.party.talk))
            print(f"{name}: {len(self.party.talk)} sentences of chatter gave {chatter}", flush=True)

    def halting(self) -> None:
        """Some speakers of the training and the calibration read word by word, so that each word stands alone."""
        spoken = recorded("sentences", "fit") + recorded("sentences", "train")
        words = {word for name in CLOSED_QUESTIONS for word in QUESTIONS[name]().expectation.answers}
        scenes = [self.scene(clip) for clip in spoken if words.isdisjoint(spoken_words(clip.text))]
        for name in CLOSED_QUESTIONS:
            answered = len(self.answered(name, scenes))
            print(f"{name}: answered by {answered} of {len(scenes)} sentences, some of them halting", flush=True)

    def steals(self) -> None:
        rng, made = random.Random(0), self.clips("steal")[::3]
        self._steals("synthetic", made, made, FINAL_ANSWER + " ", rng)
        # An actor's sentence stands for an identity that follows "final answer" after a pause.
        real = [
            replace(clip, text=clip.text.replace(" ", "|", 1).replace(" by ", "|by "))
            for clip in rng.sample(recorded("shouted"), len(made))
        ]
        self._steals("real", real, made, "", rng)

    def _steals(self, voices: str, clips: list[Clip], others: list[Clip], marker: str, rng: random.Random) -> None:
        accepted = Counter()
        for clip in clips:
            audio = self.scene(clip)
            for kind, secret in secrets_like(clip, others, rng):
                heard = self.texts(audio, replace(secret, one_guess_marker=FINAL_ANSWER))
                accepted[kind] += marker + whole_text(secret.cards) in " ".join(heard)
        print(f"steals accepted from {voices} voices, of {len(clips)} each: {dict(accepted)}", flush=True)

    def identities(self) -> None:
        clips = self.clips("identity")[::2]
        for noise_db in (CALM_DB, DIN_DB):
            won, rng = Counter(), random.Random(0)
            for clip in clips:
                audio = self.scene(clip, noise_db=noise_db)
                for kind, secret in secrets_like(clip, clips, rng):
                    won[kind] += whole_text(secret.cards) in self.texts(audio, secret)
            print(f"identities won with noise {noise_db} dB down, of {len(clips)} each: {dict(won)}", flush=True)

    def calls(self) -> None:
        listen, guesses = turn_expectation(["walrus"], Strictness.NORMAL), self.clips("near")
        clips = self.clips("command")[::2]
        for name, (order, gap) in CALL_SCENES.items():
            right = wrong = 0
            for clip in clips:
                voices, at = [], 0.7
                for is_call in order:
                    voices.append((at, self.party.voice(clip if is_call else self.party.pick(guesses), vary=False)))
                    at += len(voices[-1][1]) / RATE + gap
                heard = self.texts(self.party.mix(voices, at - gap + 1.2, TALK_DB), listen)
                right += clip.text in heard
                wrong += sum(text != clip.text or not any(order) for text in heard)
            print(f"{name}, of {len(clips)}: {right * any(order)} calls heard, {wrong} false", flush=True)

    def alike(self) -> None:
        """Each call is made while a card that sounds like it is in play."""
        rng, clips, heard, credited = random.Random(0), self.clips("command"), 0, 0
        for clip in clips:
            card = next(filter(None, (near_miss(clip.text, rng) for _ in range(100))))
            texts = self.texts(self.scene(clip), turn_expectation([card], Strictness.NORMAL))
            heard, credited = heard + (clip.text in texts), credited + (card in texts)
        print(f"a call beside a like card, of {len(clips)}: {heard} heard, {credited} taken for the card", flush=True)

    def describing(self) -> None:
        """Real voices: a guess over unbroken talk, heard once as right and once as wrong, and a volley of guesses."""
        words = recorded("words", "test")
        rights = [clip for clip in words if clip.text in BENCHMARK_CARDS]
        rng = random.Random(0)
        for lead_db in (0, 6):
            caught = false = 0
            for right in (self.party.pick(rights) for _ in range(SCENES)):
                lines = [self.party.pick(self.party.talk) for _ in range(3)]
                voices, _ = self.party.over_talk(self.party.voice(right, vary=False), lines, lead_db)
                unsaid = cards_not_in([right, *lines], rng)
                audio = self.party.mix(voices, DESCRIBING_SECONDS + 1.5, CALM_DB)
                caught += self.credits(audio, right.text)
                false += not set(unsaid).isdisjoint(self.texts(audio, turn_expectation(unsaid, Strictness.NORMAL)))
            print(f"a guess {lead_db} dB over a describer, of {SCENES}: {caught} caught, {false} false", flush=True)
        caught = 0
        for right in (self.party.pick(rights) for _ in range(SCENES)):
            wrong = [self.party.pick([clip for clip in words if clip.text != right.text]) for _ in range(6)]
            volley = np.concatenate([clip.audio for clip in (*wrong[:4], right, *wrong[4:])])
            caught += self.credits(self.scene(replace(right, audio=volley)), right.text)
        print(f"a guess in a volley of seven: {caught} of {SCENES} caught", flush=True)

    def crowd(self) -> None:
        """Three or four people shout at once: each their own guess, or all the same word."""
        real, made, rng, counts = recorded("words", "test"), self.clips("near", "text"), random.Random(0), Counter()
        for number in range(4 * SCENES):
            right, *wrong = (self.party.pick(rng.choice((real, made))) for _ in range(3 + number % 2))
            unsaid = cards_not_in([right, *wrong], rng)
            listen = replace(turn_expectation([right.text, *unsaid], Strictness.NORMAL), whole_phrase=False)
            heard = set(self.texts(self.party.at_once([right, *wrong], CALM_DB), listen))
            counts["one of them caught"] += right.text in heard
            counts["an unsaid card of three"] += not heard.isdisjoint(unsaid)
            counts["a call"] += not heard.isdisjoint(listen.calls)
        print(f"different guesses at once, of {4 * SCENES}: {dict(counts)}", flush=True)

        def choruses(clips: list[Clip], words: list[str]):
            for number in range(SCENES // 2):
                takes = [clip for clip in clips if clip.text == words[number % len(words)]]
                yield takes[0].text, self.party.at_once([self.party.pick(takes) for _ in range(3)], CALM_DB)

        calls, listen = self.clips("command"), turn_expectation(["walrus"], Strictness.NORMAL)
        heard = {
            "a card": sum(self.credits(audio, word) for word, audio in choruses(real, sorted(BENCHMARK_CARDS))),
            "a call": sum(self.texts(audio, listen) == [word] for word, audio in choruses(calls, CALLS)),
            "yes or no in the lobby": sum(
                is_reply_to("rules", QUESTIONS["rules"]().hearing(self.ears, audio), word)
                for word, audio in choruses(real, ["yes", "no"])
            ),
        }
        print(f"heard from three people together, of {SCENES // 2} each: {heard}", flush=True)

    def longer(self) -> None:
        paths = {row["text"]: row["path"] for row in self.rows if row["kind"] == "near"}
        clips = [
            Clip(card, soundfile.read(self.folder / path)[0], "held back")
            for word, path in paths.items()
            for card in words_inside(word)
        ]
        credited = sum(self.credits(self.scene(clip), clip.text) for clip in clips)
        print(f"a card that only begins or ends a longer word: {credited} of {len(clips)} credited", flush=True)

    def noises(self, minutes: int) -> None:
        """Each minute has other cards. Laughs and claps are scattered at varied speeds, since there are few."""
        sounds, rng = recorded("noise"), self.party.rng
        identities = [clip.text.split("|") for clip in self.clips("identity")[::3]]

        def scattered(kind: str, count: int):
            clips = [clip for clip in sounds if clip.text == kind]
            voices = [(rng.uniform(0, 58), self.party.voice(self.party.pick(clips))) for _ in range(count)]
            return self.party.mix(voices, 60, 60)

        makers = {
            "silence": lambda: rng.normal(0, 1e-4, 60 * RATE),
            "hiss": lambda: rng.normal(0, 0.05, 60 * RATE),
            "laughter": lambda: scattered("laughter", 25),
            "applause": lambda: scattered("clapping", 900),
            "music": lambda: scattered("music", 3),
        }
        for name, make in makers.items():
            scored, cpu = [], 0.0
            for cards in identities[:minutes]:
                audio = make().astype(np.float32)
                cpu -= time.process_time()
                scored += self.texts(audio, turn_expectation(cards, Strictness.NORMAL))
                cpu += time.process_time()
            print(f"{name}, {minutes} minutes: scored {scored}; CPU {cpu / minutes / 60:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--minutes", type=int, default=10, help="of each noise")
    args = parse_remembering(parser)
    bench = Bench(args.folder)
    for part in args.parts:
        bench.reseed(part)  # The same scenes, whichever parts came before.
        bench.noises(args.minutes) if part == "noises" else getattr(bench, part)()


if __name__ == "__main__":
    main()
