"""Decides when to run the encoder, and on what. This is where nearly all of the CPU goes."""

from dataclasses import dataclass

from voicehost.hearing.ears import Samples
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.phone_head import PhoneHead
from voicehost.hearing.symbols import BLANK
from voicehost.hearing.timeline import Timeline
from voicehost.hearing.whisper_model import FRAME_SECONDS, Whisper

# The head was trained on windows of about this length, with some room before the first word.
SHORTEST_LOOK_SECONDS, LEAD_SECONDS = 0.9, 0.2
# Whisper hears better with silence after the speech. More helps a little, and costs as much as speech does.
PADDING_SECONDS = 0.6
# When a din dies down, all of it stands above the new background, yet it has already been judged to hold no shout.
# Longer than any Effort waits, and it keeps a look within the 8 s that the head can take.
STALE_SECONDS = 3.0
# Phones this near the end of a look may belong to a word that was cut off, so another look follows.
EDGE_SECONDS = 0.14


@dataclass(frozen=True)
class Effort:
    least_gap_seconds: float
    """Between looks. Longer saves CPU and delays the answer."""
    most_wait_seconds: float
    """When the talk never pauses, look anyway after this long."""
    overlap_seconds: float
    """How far a look may reach back into what was already heard, to find a clean start."""
    second_look: bool
    """Look again at a doubtful word."""


FULL = Effort(0.35, 1.6, 1.7, second_look=True)
LIGHT = Effort(0.5, 1.8, 0.7, second_look=False)
# When far behind, each second of audio is encoded little more than once. Nothing is skipped.
CATCHING_UP = Effort(2.0, 2.2, 0.5, second_look=False)


class Scanner:
    def __init__(self, whisper: Whisper, head: PhoneHead) -> None:
        self._whisper, self._head = whisper, head
        self.loudness, self.timeline = Loudness(), Timeline()
        self.looked_at = 0.0
        self._cut_off_at: float | None = None

    def add(self, samples: Samples) -> None:
        self.loudness.add(samples)

    @property
    def unheard_since(self) -> float | None:
        """The start of the sound that no look has covered yet."""
        return self._cut_off_at if self._cut_off_at is not None else self._new_sound()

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

    def look(self, effort: Effort) -> float:
        """Bring the timeline up to now. Returns the time from which it changed."""
        now, since = self.loudness.now, self.unheard_since
        latest = min(now - SHORTEST_LOOK_SECONDS, (now if since is None else since) - LEAD_SECONDS)
        earliest = min(latest - LEAD_SECONDS, max(latest, self.looked_at) - effort.overlap_seconds)
        start = round(self.loudness.lull(earliest, latest) / FRAME_SECONDS) * FRAME_SECONDS
        self.looked_at, self._cut_off_at = now, None
        if now - start < EDGE_SECONDS:
            return now
        encoded = self._whisper.encode(self.loudness.audio(start, now), now - start + PADDING_SECONDS)
        changed_from = self.timeline.add(start, self._head.chances(encoded, now - start))
        edge = self.timeline.since(now - EDGE_SECONDS)
        if (1 - edge.chances[:, BLANK]).sum() > 0.5:
            self._cut_off_at = now - EDGE_SECONDS
        return changed_from
