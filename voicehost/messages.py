"""What the layers say to each other. Times are seconds on the room's clock, which starts at 0."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Protocol


@dataclass(frozen=True)
class Target:
    """A card to listen for."""

    text: str
    forms: tuple[str, ...] = ()
    """Other wordings that the judge accepts: "having a dream"."""
    decoys: tuple[str, ...] = ()
    """Longer phrases that hold the card and mean something else: "hot dog", "not happy"."""
    credited: bool = False
    """Already scored: only wanted again as a part of the whole phrase."""


class _Card(Protocol):
    @property
    def text(self) -> str: ...


def whole_text(cards: Iterable[_Card]) -> str:
    """What the whole phrase is reported as."""
    return " ".join(card.text for card in cards)


class Cue(Enum):
    AWAITED = "awaited"
    """The game is waiting for it."""
    ON_OFFER = "on offer"
    AFTER_A_MISS = "after a miss"
    """Just after a card was almost heard."""
    AFTER_A_CREDIT = "after a credit"


@dataclass(frozen=True)
class Expectation:
    """What the host is listening for. Phrases are lower-case words without punctuation, numbers spelt out."""

    cards: tuple[Target, ...] = ()
    """Each is reported by its own text as soon as it is heard, wherever it stands in the talk."""
    whole_phrase: bool = False
    """The cards said as one phrase are reported too."""
    calls: tuple[str, ...] = ()
    """The referee's calls, every wording spelt out ("referee help", "point red"). Only heard when said alone."""
    rare_calls: frozenset[str] = frozenset()
    """Those of `calls` that are seldom meant just now, so that a wrong guess which sounds like one is likelier."""
    answers: tuple[str, ...] = ()
    """Every wording of every answer to a closed question. Only heard when said alone, give or take a few
    words that add nothing: see hearing/padding.py."""
    free_speech: bool = False
    """Each utterance that is no call or answer is reported as a transcript, leaning towards `cards` and `hints`.
    The cards are then not reported one by one."""
    hints: tuple[str, ...] = ()
    one_guess_marker: str = ""
    """Words that mark a single guess at the whole phrase ("final answer"). Each utterance that is no call is then
    reported once it is over: the marker if it was in it, then the whole phrase if that was right, or UNRECOGNISED
    if anything else was said but a hesitation. With the marker and no right guess, a transcript may come beside it.
    Long unbroken talk comes in overlapping parts. If it ends with the marker and a guess follows, it is no guess."""
    lead_ins: tuple[str, ...] = ()
    """Words that may come before an answer, and are not reported with it: "i'll take"."""
    non_answers: tuple[str, ...] = ()
    """Talk that holds an answer and means something else, such as "not ready". It is listened for, and not reported."""
    own_words: bool = False
    """Beside the `answers`, a sentence of several words may be reported as a transcript, if the engine has time."""
    example: str = ""
    """Talk like that which is expected, to steer a transcript in place of the `hints`."""
    first_names: bool = False
    """People are saying what they are called, so a transcript leans towards ending in a first name."""
    open_calls: frozenset[str] = frozenset()
    """Those of `calls` or `answers` that may go on after a breath, and then mean something else: "point... Owls"."""
    any_order: bool = False
    """The cards of the whole phrase may be said in another order: in a marked guess, or once each has scored.
    An engine may ignore this."""
    one_of_each: tuple[tuple[str, ...], ...] = ()
    """Lists of words. A transcript that holds a word from each, and runs on, is also reported early, as `unfinished`.
    An engine may ignore this."""
    cues: frozenset[tuple[str, Cue]] = frozenset()
    """Those of `calls` that are likely enough to be believed in a loud room, and when. An engine may ignore this."""

    @property
    def is_transcribed(self) -> bool:
        return self.free_speech or self.own_words

    def is_a_transcript(self, text: str) -> bool:
        """Whether hearing wrote this text, and did not pick it from those listed."""
        return self.is_transcribed and text not in self.answers and text not in self.calls


UNRECOGNISED = "..."
"""Stands in `Heard.text` for speech that was not what the host was listening for."""


class Certainty(IntEnum):
    FAINT = 1
    """The closest card to a shout that missed. Never scores; tells "point" which card is meant."""
    NEARLY = 2
    """Never scores; worth a "say that again?", and naming after the reveal."""
    LIKELY = 3
    """Scores, but the host does not repeat a secret's text on this evidence."""
    SURE = 4


@dataclass(frozen=True)
class Heard:
    """Something said in the room. The host reads `text` the same way whether it was spoken or typed."""

    text: str
    start: float
    end: float
    certainty: Certainty = Certainty.SURE
    alternatives: tuple[str, ...] = ()
    """Transcripts that are nearly as likely as `text`."""
    run_on_seconds: float = 0.0
    """How long the talk went on after the words of `one_of_each`. Only those must beat the buzzer."""
    unfinished: bool = False
    """The talk so far. It is reported again when it is over, unless other words are expected by then."""


class Sound(Enum):
    CHIME = "chime"
    FANFARE = "fanfare"
    TICK = "tick"
    BUZZER = "buzzer"
    CUE = "cue"
    """Cover your ears."""
    ALL_CLEAR = "all clear"
    """Loud enough to be heard through covered ears."""
    MASKING = "masking"
    """Noise for the earpiece, which lasts as long as the next spoken line."""
    MUSIC = "music"
    """Plays under everything else until MUSIC_OFF."""
    MUSIC_OFF = "music off"


class Route(Enum):
    ROOM = "room"
    WHISPER = "whisper"
    """A secret, said softly on the room's speaker."""
    CLUE = "clue"
    """A secret that all but the guessers may hear, at the usual volume."""
    EARPIECE = "earpiece"
    """Never played on the room's speaker: dropped, and reported as Trouble, when the earpiece is gone."""


@dataclass(frozen=True)
class Line:
    """A sound, then words; either may be missing."""

    text: str = ""
    sound: Sound | None = None
    route: Route = Route.ROOM
    say: str = ""
    """A respelling of `text` for the voice."""
    urgent: bool = False
    """Its sound plays at once, over whatever is being said: chimes, ticks, the buzzer."""
    prompt: bool = False
    """Not worth finishing once somebody has answered it."""


@dataclass(frozen=True)
class Moment:
    """Time passing."""

    now: float
    heard_until: float
    """Everything that was said before this time has been reported."""
    speaking: bool = False
    """Lines are still waiting or playing. Music does not count."""


class Fault(Enum):
    SOUND_LOST = "sound lost"
    SOUND_BACK = "sound back"
    EARPIECE_LOST = "earpiece lost"
    SLEPT = "slept"
    NOTICE = "notice"
    """Worth saying once; the game goes on."""


@dataclass(frozen=True)
class Trouble:
    fault: Fault
    message: str
    """The cause and the cure, fit to be said aloud."""
