"""Finds an answer among people's own words. Talk that merely mentions one is not an answer."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import TypeVar

from voicehost.host.calls import HESITATIONS
from voicehost.judge.grammar import FILLED_PAUSES
from voicehost.judge.words import clauses, spoken_words
from voicehost.messages import Heard

Meaning = TypeVar("Meaning")

LONGEST_ANSWER = 25
"""Words. Anything longer is somebody's story."""
FILLER = HESITATIONS | frozenset(
    spoken_words(
        "a an the and then so well right alright yes yeah yep now all i i'll i'm i'd im am we we'll we're are "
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
REQUEST = re.compile(
    r"\b(let's|lets|(can|could|shall) (we|i)|(can|could) you|we (want|would|wanna|fancy)|we'd|we'll|how about|please)\b"
)
_WONDERING = re.compile(
    rf"(?:(?:okay|so|right|well|{'|'.join(sorted(FILLED_PAUSES))}) )*"
    r"(how|what|what's|where|where's|who|who's|why|is|are|was|were there|did|does|should i"
    r"|(do|would|have) you)(?:$| (?!about|have |got |(do )?(you )?(suggest|recommend)))"
)
_AGAINST = frozenset(spoken_words("not don't never hate hated can't won't didn't isn't played was were"))
_TAKING_BACK = re.compile(r"\b(no|nope|nah|not|never|hate|wait|hang on|hold on)\b|n't\b")
_RETRACTION = re.compile(
    r"^(?:(?:oh|actually|sorry) )*(?:no(?! way)|nope|nah|wait|hang on|hold on|but|not (?:really|yet))\b"
    r"|\b(?:never mind|forget it|take that back|(?:maybe|actually|i think) not$)"
    r"|\b(?:(?:i|we) (?:don't|won't)|not going to)(?: though)?$"
)
"""Only these take back an answer whose reason is likely to hold a "not"."""
_OPENERS = frozenset(("yes", "yeah", "yep", "sure", "okay", "no", "nope", "nah", "whatever", "any", "anything"))
"""These begin any remark, so they only answer by themselves."""
_SECOND_THOUGHTS = re.compile(
    r"[,.;!] *(?:(?:no(?=[,.]| wait| actually| sorry)|wait|actually|sorry|i mean)\b[,.]? *)+(?=\w)", re.IGNORECASE
)
"""A "no" needs its pause, since "hard, no drawing" asks for no drawing."""
_CORRECTION = re.compile(
    r"(?P<objection>(?:\W*(?:no|wait|sorry|actually)\b)*)(?P<pause>\W*)"
    r"(?P<restating>(?:i|we) (?:said|meant|mean)\b)?(?P<rest>[^?]*?)(?:\bnot \w+[.!]*)?",
    re.IGNORECASE,
)
"""Never a question: "sorry, hard?" only asks what was chosen."""
_REFUSAL = re.compile(
    r"(?P<refused>.*\w)[,.;!?]+ *(?:no way|no,? thanks|no,? thank you|(?<=\? )no need|nope|nah|never|no)"
    r"(?:[,.!]+ *(?P<instead>.*)|$)",
    re.IGNORECASE,
)


class Sentence:
    """Words that are struck out as they are understood."""

    def __init__(self, text: str) -> None:
        words = ["okay" if word == "ok" else word for word in spoken_words(text)]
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


def ways(wordings: str) -> tuple[str, ...]:
    return tuple(wordings.split(", "))


def says(text: str, wordings: Iterable[str]) -> list[str]:
    """Those of the wordings that it holds; none if it holds anything else of substance."""
    sentence, wordings = Sentence(text), tuple(wordings)
    found = list(iter(lambda: sentence.take(wordings), None))
    opening = sentence.whole.partition(" ")[0]
    wonders = sentence.wonders and not any(wording.startswith(opening) for wording in found)
    return found if sentence.is_spent() and not wonders else []


def says_among_remarks(text: str, wordings: Iterable[str]) -> list[str]:
    """The same, or else those that make up a clause. For answers that do little harm if meant for another."""
    wordings = tuple(wordings)
    in_clauses = (found for clause in standing_clauses(text) for found in says(clause, wordings))
    return says(text, wordings) or [found for found in in_clauses if found not in _OPENERS]


def meant(
    text: str, wordings: Mapping[Meaning, Iterable[str]], alone: Container[Meaning] = (), with_reasons: bool = False
) -> Meaning | None:
    """The one meaning that its clauses give. Other remarks may stand beside it, unless it must be said `alone`."""
    meanings = {wording: meaning for meaning, listed in wordings.items() for wording in listed}
    found: list[str] = []
    for clause in standing_clauses(text, _RETRACTION if with_reasons else _TAKING_BACK):
        said = says(clause, meanings)
        rest = set(clause.replace("thank you", "").split()) - set(" ".join(said).split())
        if rest.isdisjoint(("no", "you")):  # Or "no challenge" would be one, and "you should withdraw" a withdrawal.
            found += said
    if len(given := {meanings[wording] for wording in found}) != 1:
        return None
    must_stand_alone = (meaning := given.pop()) in alone or _OPENERS.issuperset(found)
    if must_stand_alone and {meanings[wording] for wording in says(text.rpartition("? ")[2], meanings)} != {meaning}:
        return None
    return meaning


def standing_clauses(text: str, taking_back: re.Pattern[str] = _TAKING_BACK) -> list[str]:
    """Those that may answer: none in a question to somebody else, and none that a later one takes back."""
    last = text.rpartition("? ")[2]
    sentence = Sentence(last)
    asks = sentence.wonders or (last.rstrip().endswith("?") and not REQUEST.search(sentence.whole))
    said = [] if asks or len(spoken_words(text)) > LONGEST_ANSWER else [" ".join(words) for words in clauses(last)]
    return [clause for place, clause in enumerate(said) if not any(map(taking_back.search, said[place + 1 :]))]


def with_plain_apostrophes(text: str) -> str:
    return text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def second_thoughts(text: str) -> list[str]:
    """The text, cut wherever the speaker takes it back: "seven, no, wait, eight"."""
    return _SECOND_THOUGHTS.split(text)


def refusal(text: str) -> tuple[str, str]:
    """What it turns down, if anything, and what is left: "Quit? No, play again" turns down "Quit"."""
    match = _REFUSAL.fullmatch(text.strip())
    # "Well, no" and "we don't, no" turn nothing down.
    if match is None or _OPENERS.issuperset(gist(match["refused"])) or _TAKING_BACK.search(match["refused"].lower()):
        return "", text
    return match["refused"], match["instead"] or ""


def correction(text: str) -> tuple[str, bool]:
    """What follows a "no" or an "I said", and whether it is plainly set off from that, unlike "no drawing"."""
    said = _CORRECTION.fullmatch(text)
    if said is None or not (said["objection"] or said["restating"]):
        return "", False
    return said["rest"], bool(said["restating"] or said["pause"].strip())


def transcripts(heard: Heard) -> tuple[str, ...]:
    """Those worth reading, the likeliest first. The next to a denial or a question may differ by just that."""
    is_plain = not _TAKING_BACK.search(heard.text.lower()) and not Sentence(heard.text).wonders
    return (heard.text, *(heard.alternatives if is_plain else ()))


def gist(text: str) -> list[str]:
    return [word for word in spoken_words(text) if word not in FILLER]
