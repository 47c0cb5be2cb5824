"""Which sentences belong together while a team confers over its one guess, and when each can be judged."""

from collections.abc import Sequence

from voicehost.hearing.guess_sounds import GUESS_SECONDS, MARGIN_SECONDS, GuessSounds
from voicehost.hearing.said_alone import THINKING_SECONDS
from voicehost.hearing.utterances import LONGEST_SENTENCE_SECONDS, SENTENCE_PAUSE_SECONDS, Utterance, may_go_on

# When talk goes on for too long to wait, this much of its end is heard again with what follows: a marker and a guess.
KEPT_SECONDS = 1.0 + GUESS_SECONDS


def next_text(
    sounds: GuessSounds, sentences: list[Utterance], quiet_until: float, is_speech: bool
) -> tuple[str, float] | None:
    """The text for the first sentence, and the time up to which it accounts for the talk. None while more may come."""
    first, is_over = sentences[0], quiet_until >= sentences[0].end + SENTENCE_PAUSE_SECONDS
    if is_over and sounds.is_talk_and_then_the_marker(first):
        if (is_followed := _is_followed_by_a_guess(sounds, sentences, quiet_until)) is None:
            return None
        if is_followed and sounds.text_of(first) == sounds.marked_and_wrong:
            return sounds.marker, first.end
    if not (run := _run(sounds, sentences, quiet_until)):
        return None
    if len(run) > 1 and (text := _text_if_one_guess(sounds, run)):
        return text, run[-1].end
    text = sounds.text_of(first) if is_speech else ""
    if is_over or _settles_it(sounds, first, text):
        return text, first.end
    return text.removeprefix(sounds.marker).strip(), first.end - KEPT_SECONDS


def _is_followed_by_a_guess(sounds: GuessSounds, sentences: list[Utterance], quiet_until: float) -> bool | None:
    """None while it yet may be."""
    first, *rest = sentences
    soon = [sentence for sentence in rest if sentence.start < first.end + THINKING_SECONDS]
    if any(map(sounds.could_be_a_guess, soon)):
        return True
    is_open = quiet_until < first.end + THINKING_SECONDS or any(may_go_on(sentence, quiet_until) for sentence in soon)
    return None if is_open else False


def _settles_it(sounds: GuessSounds, unfinished: Utterance, text: str) -> bool:
    """It may have been cut in the middle of the marker, or of the guess."""
    if text != sounds.marked_and_wrong:
        return text == f"{sounds.marker} {sounds.right}"
    marker = sounds.marker_in(unfinished)
    return marker is not None and marker.end < unfinished.end - GUESS_SECONDS


def _run(sounds: GuessSounds, sentences: list[Utterance], quiet_until: float) -> list[Utterance]:
    """The first, and those that may go on with a guess that it broke off. Empty while there may be more to hear."""
    for count, sentence in enumerate(sentences, 1):
        if sentence.end - sentences[0].start >= LONGEST_SENTENCE_SECONDS:
            return sentences[: max(1, count - 1)]
        if may_go_on(sentence, quiet_until):
            return []
        next_start = sentences[count].start if count < len(sentences) else quiet_until
        if next_start >= sentence.end + THINKING_SECONDS or not sounds.breaks_off(sentence):
            return sentences[:count]
    return []


def _text_if_one_guess(sounds: GuessSounds, sentences: Sequence[Utterance]) -> str:
    """Empty unless the right guess runs from the first to the last. Otherwise each stands for itself."""
    whole = Utterance(sentences[0].start, sentences[-1].end)
    row = sounds.row_in(whole, sentences[-1].start)
    if row is None or row.traces[0].spot.words[0].end > sentences[0].end + MARGIN_SECONDS:
        return ""
    text = sounds.text_of(whole)
    return text if text.endswith(sounds.right) else ""
