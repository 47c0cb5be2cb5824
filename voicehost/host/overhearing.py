"""What may be said, or shown, about the last thing heard. Hearing reports a card by its text, so most of it may not."""

from voicehost.host.script import Question
from voicehost.judge import mentions
from voicehost.messages import UNRECOGNISED, Certainty, Heard

LONGEST_ECHO = 120
"""Characters. The rest of a speech is not worth reading back."""


def public_words(heard: Heard, asked: Question, now_asked: Question, has_secrets: bool, dictated: bool) -> str:
    """`asked` stood when it was heard, and `now_asked` stands after it."""
    if asked.listen.one_guess_marker and asked.key == now_asked.key:
        return "some conferring"  # Right or wrong, it must sound the same.
    if has_secrets and dictated and (asked.cards or asked.step == "ready"):
        return "some talk"  # A transcript may misspell a secret, or hold a clue that is still to come.
    if UNRECOGNISED in heard.text.split() or (has_secrets and heard.certainty < Certainty.SURE):
        return "something that I couldn't quite make out"
    credited = {card.text for card in now_asked.listen.cards if card.credited}
    if has_secrets and any(mentions(card, heard.text) for card in now_asked.cards if card not in credited):
        return "something that I can't repeat yet"
    return heard.text.strip()[:LONGEST_ECHO].rstrip(".!?")
