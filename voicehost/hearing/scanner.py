"""Decides when to run the encoder, and on what. This is where nearly all of the CPU goes."""

from dataclasses import dataclass, replace

from voicehost.hearing.ears import Samples
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.symbols import BLANK
from voicehost.hearing.timeline import Stretch, Timeline
from voicehost.hearing.utterances import Utterance

# The model was tuned on windows at least this long, with some room before the first word.
SHORTEST_LOOK_SECONDS, LEAD_SECONDS = 0.9, 0.2
# CTranslate2 prepares afresh for each new length, so a look is a whole number of these.
LOOK_UNIT_SECONDS = 0.1
# When a din dies down, all of it stands above the new background, yet it has already been judged to hold no shout.
# Longer than any Effort waits.
STALE_SECONDS = 3.0
# Phones this near the end of a look may belong to a word that was cut off, so another look follows.
EDGE_SECONDS = 0.14
# The longest phrase that can be heard as one.
PHRASE_SECONDS = 6.0


@dataclass(frozen=True)
class Effort:
    least_gap_seconds: float
    """Between looks. Longer saves CPU and delays the answer."""
    most_wait_seconds: float
    """When the talk never pauses, look anyway after this long."""
    overlap_seconds: float
    """How far a look may reach back into what was already heard, to find a clean start."""
    doubt: float
    """How much of the usual range of doubt earns a word a second opinion."""
    reads_phrases: bool = False
    """Have Whisper base read whole phrases and answers too, which takes far longer."""
    shortens_held_vowels: bool = True
    """This takes a look of its own."""


FULL = Effort(0.35, 1.6, 1.7, doubt=1.0, reads_phrases=True)
LIGHT = Effort(0.5, 1.8, 0.7, doubt=0.6)
LIGHTEST = replace(LIGHT, doubt=0.0)
# When far behind, each second of audio is encoded little more than once. Nothing is skipped.
CATCHING_UP = Effort(2.0, 2.2, 0.5, doubt=0.0, shortens_held_vowels=False)


@dataclass(frozen=True)
class Look:
    settled: Stretch
    """The recent frames, short of an edge that may have cut a word off."""
    news_from: float
    to_the_edge: Stretch
    timeline: Timeline

    def clash_share(self, said: Utterance) -> float:
        """For how much of it two near voices speak at once."""
        clashes = self.timeline.clashes(said.start, said.end)
        return float(clashes.mean()) if len(clashes) else 0.0


class Scanner:
    def __init__(self, model: PhoneModel) -> None:
        self._model = model
        self.loudness, self.timeline = Loudness(), Timeline()
        self.looked_at = 0.0
        self._cut_off_at: float | None = None
        self._settled_until = 0.0

    def add(self, samples: Samples) -> None:
        self.loudness.add(samples)

    @property
    def unheard_since(self) -> float | None:
        """The start of the sound that no look has covered yet."""
        return self._cut_off_at if self._cut_off_at is not None else self._new_sound()

    def open_since(self, effort: Effort) -> float | None:
        """A word that ends after this may yet be found. Talk that a look cut off is heard again from further back."""
        if self._cut_off_at is not None:
            return self.looked_at - effort.overlap_seconds
        return self._new_sound()

    def _new_sound(self) -> float | None:
        return self.loudness.first_sound(max(self.looked_at, self.loudness.now - STALE_SECONDS))

    def is_due(self, effort: Effort) -> bool:
        since, now = self.unheard_since, self.loudness.now
        if since is None or now - self.looked_at < effort.least_gap_seconds:
            return False
        if self._new_sound() is None:
            return True
        return now - since > effort.most_wait_seconds or self.loudness.has_fallen(since - EDGE_SECONDS)

    def skip(self) -> None:
        """Nothing is expected, so what has been said so far needs no look."""
        self.looked_at, self._cut_off_at = self.loudness.now, None

    def look(self, effort: Effort) -> Look:
        """Bring the timeline up to now."""
        changed_from = self._encode_since(self._start_of_look(effort))
        news_from = min(changed_from, self._settled_until)
        # A word that runs up to the edge of a look may be the start of a longer one.
        self._settled_until = self.looked_at - (EDGE_SECONDS if self.unheard_since is not None else 0)
        recent = self.timeline.since(changed_from - PHRASE_SECONDS)
        return Look(recent.between(0, self._settled_until), news_from, recent, self.timeline)

    def look_again_soon(self) -> None:
        """The last look may have cut a word off."""
        self._cut_off_at = self.looked_at - EDGE_SECONDS

    def _start_of_look(self, effort: Effort) -> float:
        now, since = self.loudness.now, self.unheard_since
        latest = min(now - SHORTEST_LOOK_SECONDS, (now if since is None else since) - LEAD_SECONDS)
        earliest = min(latest - LEAD_SECONDS, max(latest, self.looked_at) - effort.overlap_seconds)
        units = round((now - self.loudness.lull(earliest, latest)) / LOOK_UNIT_SECONDS)
        return max(0.0, now - units * LOOK_UNIT_SECONDS)

    def _encode_since(self, start: float) -> float:
        now = self.loudness.now
        self.looked_at, self._cut_off_at = now, None
        if now - start < EDGE_SECONDS:
            return now
        changed_from = self.timeline.add(start, self._model.look(self.loudness.audio(start, now)))
        if (1 - self.timeline.since(now - EDGE_SECONDS).chances[:, BLANK]).sum() > 0.5:
            self.look_again_soon()
        return changed_from
