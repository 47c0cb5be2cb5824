"""What the lobby and the games make of people's own words, and of talk that is not meant for them.

Usage: bench_conversation.py [QUESTION ...] [--fit] [--remember DIR] [--show]
"""

import argparse
import random
import tomllib
from collections import Counter
from pathlib import Path

from asking import QUESTIONS, Asking, is_reply_to, linking
from corpus import Clip, readable, recorded
from hold_back import spoken
from listening import Room
from remembering import parse_with_voices, remembered_voices

from voicehost.host.calls import call_name
from voicehost.host.lobby.wishes import number_words

VOICES_A_PHRASE, SHORTEST_CARD_LETTERS = 2, 4
STOCK_WORDS = {"known": "yes", "explain": "no", "other": "another game"}
TALK = {
    "remarks": [question for question in QUESTIONS if question not in ("team", "name")],
    "short": ["teams", "names", "again"],
    "mentions": ["game", "players", "again"],
}
"""Each kind of talk, and the questions at which it is said."""
PARTS = [*QUESTIONS, "links", *TALK]


def stock_answer(meaning) -> str:
    if meaning == ["Red", "Blue"]:
        return "skip"
    if isinstance(meaning, list):
        return ", ".join(map(stock_answer, meaning))
    return number_words(meaning) if isinstance(meaning, int) else STOCK_WORDS.get(meaning, meaning)


def outcome(question: str, asked: Asking, meaning) -> str:
    if asked.reply is None:
        return "ignored"
    if question == "calls":
        return "right" if [*filter(None, map(call_name, asked.texts))] == [meaning] else "in part or wrong"
    if meaning == "done":
        if asked.conversation.view().step == "confirm":
            asked.told("yes")
        return "right" if asked.conversation.choice == "quit" else "in part or wrong"
    return "right" if is_reply_to(question, asked, stock_answer(meaning)) else "in part or wrong"


def link_outcome(asked: Asking, words: tuple) -> str:
    links = asked.conversation.stage.state.links[len(asked.first_state.links) :]
    made = [{link.tile_word, link.table_word} for link in links]
    return "right" if made == [set(words)] else "in part or wrong" if made else "ignored"


class Bench:
    def __init__(self, part: str, remember: Path | None, show: bool) -> None:
        self._part, self._remember, self._show = part, remember, show
        self._phrases = tomllib.loads((Path(__file__).with_name("conversations") / f"{part}.toml").read_text("utf-8"))
        self._room = Room()

    def answers(self, question: str) -> None:
        meanings, ask = self._phrases[question], QUESTIONS[question]
        typed = Counter(outcome(question, ask().told(text), meaning) for text, meaning in meanings.items())
        outcomes = Counter()
        for text, audio in self._said(question, list(meanings), VOICES_A_PHRASE):
            asked = ask().hearing(self._room.ears, audio)
            outcomes[self._noted(outcome(question, asked, meanings[text]), text, asked)] += 1
        print(f"{question}, of {outcomes.total()}: {dict(outcomes)}; typed, of {typed.total()}: {dict(typed)}")

    def links(self) -> None:
        meanings, rng = self._phrases["links"], random.Random(0)
        made_up = [(text, meanings[text], audio) for text, audio in self._said("links", [*meanings], VOICES_A_PHRASE)]
        real = [
            (clip.text, rng.sample(words, 2), self._room.scene(clip))
            for clip in readable(recorded("sentences", self._part)) * VOICES_A_PHRASE
            if len(words := sorted({word for word in clip.text.split() if len(word) >= SHORTEST_CARD_LETTERS})) > 1
        ]
        for name, scenes in (("links", made_up), ("real sentences as links", real)):
            outcomes, false = Counter(), 0
            for seed, (text, words, audio) in enumerate(scenes):
                asked = linking(*words, seed).hearing(self._room.ears, audio)
                outcomes[self._noted(link_outcome(asked, words), text, asked)] += 1
                asked = linking(words[seed % 2], None, seed).hearing(self._room.ears, audio)
                false += self._noted(link_outcome(asked, ()), text, asked, "ignored") != "ignored"
            print(f"{name}, of {len(scenes)}: {dict(outcomes)}; linked with one of the words out of play: {false}")

    def talk(self, kind: str, questions: list[str]) -> None:
        texts, replies, typed = self._phrases["talk"][kind], {}, {}
        scenes = list(self._said("talk" if kind == "remarks" else kind, texts, 1))
        for question in questions:
            typed[question] = sum(QUESTIONS[question]().told(text).reply is not None for text in texts)
            heard = ((text, QUESTIONS[question]().hearing(self._room.ears, audio)) for text, audio in scenes)
            results = (self._noted(question if a.reply is not None else "", text, a, "") for text, a in heard)
            replies[question] = sum(map(bool, results))
        print(f"{kind}, of {len(scenes)}, answered at: {replies}; typed: {typed}")

    def _said(self, name: str, texts: list[str], voices: int):
        """The same scenes, whichever other questions are asked."""

        def speak():
            lines = [(text, text.rstrip(".!?"), None) for text in texts * voices]
            return [(text, clip) for text, clip, _ in spoken(lines, random.Random(name), self._part)]

        clips = remembered_voices(self._remember, self._part, name, speak)
        self._room.reseed(name)
        for text, clip in clips:
            yield text, self._room.scene(Clip(text, self._room.party.voice(clip), clip.voice))

    def _noted(self, result: str, text: str, asked: Asking, wanted: str = "right") -> str:
        if self._show and result != wanted:
            print(f"  {result}: {text!r} heard as {asked.texts}")
        return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--show", action="store_true", help="print what went wrong")
    args = parse_with_voices(parser)
    bench, parts = Bench(args.part, args.remember, args.show), args.parts or PARTS
    questions = [question for question in QUESTIONS if question in parts]
    for question in questions:
        bench.answers(question)
    if "links" in parts:
        bench.links()
    for kind, asked in TALK.items():
        if kind in parts:
            bench.talk(kind, [question for question in asked if question in questions] or asked)


if __name__ == "__main__":
    main()
