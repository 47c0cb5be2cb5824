"""Finds an answer among people's own words. Talk that merely mentions one is not an answer."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from voicehost.host.calls import HESITATIONS
from voicehost.judge.words import clauses, spoken_words
from voicehost.messages import Heard

Meaning = TypeVar("Meaning")

LONGEST_ANSWER = 25
"""Words. Anything longer is somebody's story."""
FILLER = HESITATIONS | frozenset(
    spoken_words(
        "a an the and then so well right alright yes yeah yep hmm ooh now all i i'll i'm i'd im am we we'll we're are "
        "will let's lets do go going gonna wanna for with take pick choose try want like have can think it please "
        "thanks our my is it's that's that this number numbers about how just actually"
    )
)
SMALL_WORDS = FILLER | frozenset(
    spoken_words(
        "play playing game games one ones of to on in at us there there's here tonight today only maybe really "
        "would we'd could shall should be use using used make some them they got we've i've you also too but or "
        "version variant mode rules instead where which what everyone everybody good great fun sounds "
        "no again up lot rather prefer love fancy give start total altogether around roughly including me guess "
        "secrets secret guesses points add put set switch change fine thank cards each thing things out "
        "count counting reckon believe get need before suggest recommend say said looks it'll time bit quick "
        "quickly definitely obviously probably already anyway sorry afraid better by from those him her"
    )
)
ASKING = re.compile(
    r"\b(let's|lets|(can|could|shall) (we|i)|(can|could) you|we (want|would|wanna|fancy)|we'd|we'll|how about|please)\b"
)
_WONDERING = re.compile(
    r"(how|what|what's|where|where's|who|who's|why|is|are|was|did|does|has|should|(do|would|have) you) "
    r"(?!about|(do )?(you )?(suggest|recommend))"
)
_AGAINST = frozenset(spoken_words("not don't never hate hated can't won't didn't isn't played was were"))
_OPENERS = frozenset(("yes", "yeah", "yep", "sure", "okay", "no", "nope", "nah", "whatever", "any", "anything"))
"""These begin any remark, so they only answer by themselves."""
_SECOND_THOUGHTS = re.compile(r"[,.;!] *(?:(?:no|wait|actually|sorry|i mean)\b[,.]? *)+(?=\w)", re.IGNORECASE)


class Sentence:
    """Words that are struck out as they are understood."""

    def __init__(self, text: str) -> None:
        words = spoken_words(text)
        self.whole = " ".join(words)
        self.left = f" {self.whole} " if len(words) <= LONGEST_ANSWER else " "

    @property
    def wonders(self) -> bool:
        """It is a question for somebody else."""
        return _WONDERING.match(self.whole) is not None

    def take(self, wordings: Iterable[str]) -> str | None:
        """Strike out the longest of these that it holds."""
        found = max((wording for wording in wordings if f" {wording} " in self.left), key=len, default=None)
        if found is not None:
            self.left = self.left.replace(f" {found} ", " ", 1)
        return found

    def is_spent(self, *, allowing: int = 0) -> bool:
        """Nothing of substance is left, beyond `allowing` strange words."""
        strange = [word for word in self.left.split() if word not in SMALL_WORDS]
        return _AGAINST.isdisjoint(strange) and len(strange) <= allowing


def says(text: str, wordings: Iterable[str]) -> list[str]:
    """Those of the wordings that it holds, with nothing else of substance, or else that make up one of its clauses."""
    wordings = tuple(wordings)
    in_clauses = (found for clause in own_clauses(text) for found in _only(clause, wordings) if found not in _OPENERS)
    return _only(text, wordings) or list(in_clauses)


def meant(text: str, wordings: Mapping[Meaning, Iterable[str]]) -> Meaning | None:
    """The one meaning whose wordings it says. In "no, let's stop" the "no" does not count."""
    meanings = {wording: meaning for meaning, ways in wordings.items() for wording in ways}
    found = says(text, meanings)
    telling = {meanings[wording] for wording in [wording for wording in found if wording not in _OPENERS] or found}
    return telling.pop() if len(telling) == 1 else None


def own_clauses(text: str) -> list[str]:
    """Those that may answer by themselves: none in a question to somebody else, and none that a "but" takes back."""
    sentence = Sentence(text)
    if (
        sentence.wonders
        or not sentence.left.strip()
        or (text.rstrip().endswith("?") and not ASKING.search(sentence.whole))
    ):
        return []
    return [" ".join(words) for words in clauses(re.split(r"\bbut\b", text, flags=re.IGNORECASE)[-1])]


def second_thoughts(text: str) -> list[str]:
    """The text, cut wherever the speaker takes it back: "seven, no, wait, eight"."""
    return _SECOND_THOUGHTS.split(text)


def understood(heard: Heard, read: Callable[[str], Meaning | None]) -> Meaning | None:
    """What `read` makes of the likeliest transcript that means anything."""
    meanings = map(read, (heard.text, *heard.alternatives))
    return next((meaning for meaning in meanings if meaning is not None), None)


def gist(text: str) -> list[str]:
    return [word for word in spoken_words(text) if word not in FILLER]


def _only(text: str, wordings: tuple[str, ...]) -> list[str]:
    sentence = Sentence(text)
    found = list(iter(lambda: sentence.take(wordings), None))
    opening = sentence.whole.partition(" ")[0]
    wonders = sentence.wonders and not any(wording.startswith(opening) for wording in found)
    return found if sentence.is_spent() and not wonders else []
