"""Calls, identities and steals as people phrase them, in held-back voices, and short remarks meant for nobody.

Usage: bench_phrasing.py [fit] [PART ...]
With `fit`, the voices are the calibration's. The real remarks need the packages that actors.py names.
"""

import itertools
import random
import sys
import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from actors import pieces, queen_lines, sky_lines
from asking import CLOSED_QUESTIONS, QUESTIONS, randomise, steal
from bench_listening import secrets_like
from corpus import Clip
from hold_back import identities, spoken
from listening import TALK_DB, Room
from voices import trimmed

from voicehost.cards.entry import Entry
from voicehost.hearing.ears import RATE
from voicehost.host.calls import parse_call
from voicehost.host.listening import identity_expectation, turn_expectation
from voicehost.host.randomise.guess_words import FINAL_ANSWER
from voicehost.judge import Strictness
from voicehost.messages import whole_text

PHRASINGS = tomllib.loads(Path(__file__).with_name("phrasings.toml").read_text(encoding="utf-8"))
VOICES_A_PHRASE, REMARKS, REMARK_SECONDS = 4, 300, (0.5, 1.3)
STEALS, STEAL_PAUSE_SECONDS, CARD_PAUSE_SECONDS = 40, 0.8, 0.5
CALL_PAUSE_SECONDS, CONFERRING_SECONDS = (0.2, 0.6), (2, 10)
TURN = turn_expectation(["walrus"], Strictness.NORMAL)


def called(text: str):
    call = parse_call(text, ("Red", "Blue"))
    return call and (call.call, call.team)


def said(room: Room, texts: list[str], part: str):
    lines = [("", text, None) for text in texts * VOICES_A_PHRASE]
    for _, clip, _ in spoken(lines, random.Random(0), part):
        yield clip.text, room.scene(Clip(clip.text, room.party.voice(clip), clip.voice))


def halting_calls(room: Room, part: str) -> Counter:
    """Between two turns, each in one voice."""
    rng, outcomes = random.Random(0), Counter()
    expectation = randomise("easy draw", "one two three", "ready", "foul").expectation
    room.reseed("halting calls")
    for pieces_said in PHRASINGS["halting calls"] * 2 * VOICES_A_PHRASE:
        voices = {clip.text: clip.audio for _, clip, _ in spoken([("", each, None) for each in pieces_said], rng, part)}
        pause = np.zeros(round(rng.uniform(*CALL_PAUSE_SECONDS) * RATE))
        whole = np.concatenate([audio for each in pieces_said for audio in (pause, voices[each])][1:])
        texts = room.texts(room.scene(Clip("", room.party.voice(Clip("", whole, "")), "")), expectation)
        outcomes[outcome([text for text in texts if text in expectation.calls], " ".join(pieces_said))] += 1
    return outcomes


def outcome(heard: list[str], text: str) -> str:
    return "right" if [*map(called, heard)] == [called(text)] else "wrong" if heard else "unheard"


def steals_accepted(room: Room, audio, meant: Clip, others: list[Clip], rng: random.Random) -> dict[str, int]:
    """1 or 0 for the identity that was meant, and for each that is like it."""
    marker, accepted = FINAL_ANSWER, {}
    for kind, secret in secrets_like(meant, others, rng):
        heard = room.texts(audio, replace(secret, one_guess_marker=marker))
        accepted[kind] = int(f"{marker} {whole_text(secret.cards)}" in " ".join(heard))
    return accepted


def halting_steals(room: Room, part: str) -> Counter:
    """Each guess breaks off before its last card, and its halves may be in different voices."""
    rng, marker, accepted = random.Random(0), FINAL_ANSWER, Counter()
    meant = identities(rng, STEALS)
    halves = [(f"{marker}, {first} {second}", last) for first, second, last in meant]
    lines = [("", text, None) for text in dict.fromkeys(itertools.chain(*halves))]
    voices = {clip.text: room.party.voice(clip) for _, clip, _ in spoken(lines, rng, part)}
    clips = [Clip("|".join(cards), None, "") for cards in meant]
    for clip, (opening, rest) in zip(clips, halves, strict=True):
        said = np.concatenate([voices[opening], np.zeros(round(STEAL_PAUSE_SECONDS * RATE)), voices[rest]])
        audio = room.scene(Clip("", said, ""))
        accepted.update(steals_accepted(room, audio, clip, clips, rng))
    return accepted


def steals_after_conferring(room: Room, part: str) -> Counter:
    """Real sentences run together, and run on into the guess."""
    rng, party, marker, accepted = random.Random(0), room.party, FINAL_ANSWER, Counter()
    room.reseed("conferring")
    meant = [Clip("|".join(cards), None, "") for cards in identities(rng, STEALS)]
    lines = [("", f"{marker}, {cards.text.replace('|', ' ')}", cards) for cards in meant]
    for _, clip, cards in spoken(lines, rng, part):
        talk = party.run_together([party.pick(party.talk) for _ in range(8)])
        talk = talk[: round(rng.uniform(*CONFERRING_SECONDS) * RATE)]
        audio = room.scene(Clip("", talk, ""), Clip("", party.voice(clip), clip.voice))
        accepted.update(steals_accepted(room, audio, cards, meant, rng))
    return accepted


def identities_once_all_are_in(room: Room, part: str) -> Counter:
    """Every card has been credited. Each voice of a chorus has its own pace."""
    rng, party, won = random.Random(0), room.party, Counter()
    room.reseed("all are in")
    meant = identities(rng, STEALS)
    texts = list(dict.fromkeys(text for cards in meant for text in (" ".join(cards), *cards)))
    takes = [{clip.text: clip for _, clip, _ in spoken([("", t, None) for t in texts], rng, part)} for _ in range(3)]
    for cards, others in zip(meant, [*meant[1:], meant[0]], strict=True):
        whole, voices = " ".join(cards), {text: party.voice(takes[0][text]) for text in cards}
        pause = np.zeros(round(CARD_PAUSE_SECONDS * RATE))
        after_the_last = np.concatenate([voices[cards[-1]], pause, party.voice(takes[0][whole])])
        slowly = np.concatenate([sound for card in cards for sound in (pause, voices[card])])
        talk = [Clip("", party.pick(party.talk).audio, "") for _ in range(2)]
        scenes = {
            "just after its last card": room.scene(Clip("", after_the_last, "")),
            "slowly": room.scene(Clip("", slowly, "")),
            "by two": party.at_once([take[whole] for take in takes[:2]], TALK_DB),
            "by three": party.at_once([take[whole] for take in takes], TALK_DB),
            "another identity, by two": party.at_once([take[" ".join(others)] for take in takes[:2]], TALK_DB),
            "two people's talk": party.at_once(talk, TALK_DB),
        }
        expectation = identity_expectation([*map(Entry, cards)], Strictness.NORMAL, credited=range(len(cards)))
        won.update({way: int(whole in room.texts(audio, expectation)) for way, audio in scenes.items()})
    return won


def worded_identities(room: Room, shapes: list[str], part: str) -> Counter:
    """Each is heard on the clock and as a steal's guess."""
    rng, won = random.Random(0), Counter()
    room.reseed("worded identities")
    meant = identities(rng, STEALS)
    others = [Clip("|".join(cards), None, "") for cards in meant]
    lines = [("", shape.format(*cards), each) for shape, cards, each in zip(itertools.cycle(shapes), meant, others)]
    for _, clip, cards in spoken(lines, rng, part):
        audio = room.scene(Clip("", room.party.voice(clip), clip.voice))
        for kind, secret in secrets_like(cards, others, rng):
            for when, marker in (("on the clock", ""), ("as a steal", FINAL_ANSWER)):
                heard = room.texts(audio, replace(secret, one_guess_marker=marker))
                won[f"{kind} {when}"] += whole_text(secret.cards) in heard
    return won


def answers_said_twice(room: Room, part: str) -> Counter:
    """Whether the host replies as it does to one."""
    same = Counter()
    room.reseed("answers said twice")
    for question, texts in PHRASINGS["answers said twice"].items():
        for _, clip, _ in spoken([("", text, None) for text in texts * VOICES_A_PHRASE], random.Random(0), part):
            twice = QUESTIONS[question]().hearing(room.ears, room.scene(clip, clip))
            same[twice.reply == QUESTIONS[question]().told(clip.text).reply] += 1
    return same


def steals_kept_open(room: Room, part: str) -> Counter:
    room.reseed("about the final answer")
    asked = (steal().hearing(room.ears, audio) for _, audio in said(room, PHRASINGS["about the final answer"], part))
    return Counter(each.conversation.view().step == "steal" for each in asked)


def real_remarks(room: Room):
    """The tuning has heard some of these."""
    lines, (shortest, longest) = sky_lines() + queen_lines(), REMARK_SECONDS
    random.Random(0).shuffle(lines)
    short = (piece for line in lines for piece in pieces(line) if shortest < len(piece) / RATE < longest)
    return [room.scene(Clip("", trimmed(piece), "actors")) for piece in itertools.islice(short, REMARKS)]


def taken_for(room: Room, scenes: list) -> dict[str, int]:
    answered = {name: len(room.answered(name, scenes)) for name in CLOSED_QUESTIONS}
    return answered | {"a call": sum(bool(room.texts(audio, TURN)) for audio in scenes)}


def calls(room: Room, part: str) -> None:
    for name, texts in PHRASINGS["calls"].items():
        outcomes = Counter(outcome(room.texts(audio, TURN), text) for text, audio in said(room, texts, part))
        print(f"calls {name}, of {outcomes.total()}: {dict(outcomes)}", flush=True)
    print(f"halting calls: {dict(halting_calls(room, part))}", flush=True)


def talk(room: Room, part: str) -> None:
    for name, texts in PHRASINGS["talk"].items():
        scenes = [audio for _, audio in said(room, texts, part)]
        print(f"talk {name}, of {len(scenes)}, taken for: {taken_for(room, scenes)}", flush=True)
    print(f"real remarks, of {REMARKS}, taken for: {taken_for(room, real_remarks(room))}", flush=True)


def guesses(room: Room, part: str) -> None:
    for name, shapes in PHRASINGS["identities"].items():
        print(f"identities {name}, won of {STEALS} each: {dict(worded_identities(room, shapes, part))}", flush=True)
    print(f"halting steals accepted, of {STEALS} each: {dict(halting_steals(room, part))}", flush=True)
    print(f"steals after conferring, of {STEALS} each: {dict(steals_after_conferring(room, part))}", flush=True)
    print(f"talk about the final answer left the steal open: {dict(steals_kept_open(room, part))}", flush=True)


def bonuses(room: Room, part: str) -> None:
    print(f"identities once all cards are in, won of {STEALS}: {dict(identities_once_all_are_in(room, part))}")


def answers(room: Room, part: str) -> None:
    print(f"answers said twice, taken as one: {dict(answers_said_twice(room, part))}", flush=True)


def main() -> None:
    parts = {measure.__name__: measure for measure in (calls, talk, guesses, bonuses, answers)}
    if unknown := {*sys.argv[1:]} - {"fit", *parts}:
        sys.exit(f"There is no part called {min(unknown)}. The parts are {', '.join(parts)}.")
    room = Room()
    for name in [name for name in sys.argv[1:] if name in parts] or parts:
        room.reseed(name)
        parts[name](room, "fit" if "fit" in sys.argv[1:] else "test")


if __name__ == "__main__":
    main()
