"""What has been said over one tile without making a link, since the rest of the sentence may follow."""

from collections.abc import Iterator, Sequence

from voicehost.host.own_words import transcripts
from voicehost.host.randomonium.links import Found, find_link
from voicehost.judge.words import spoken_words
from voicehost.messages import Heard

THINKING_PAUSE_SECONDS = 1.5
"""Utterances this close together may be parts of one link. Longer joins more table talk into links."""
MOST_WORDS_BETWEEN = 6
"""In the parts between the first and the last: "the moon... um... is made of... cheese"."""
MOST_WORDS_OF_A_PART = 12
"""What came before these was another sentence."""


class Attempts:
    def __init__(self) -> None:
        self._missed: list[Heard] = []

    @property
    def latest(self) -> str:
        return self._missed[-1].text if self._missed else ""

    def add(self, heard: Heard) -> None:
        self._missed = [*self._missed[-MOST_WORDS_BETWEEN:], heard]

    def link_in(self, heard: Heard, tile: Sequence[str], table: Sequence[str], live: bool) -> Found | None:
        """By itself, or else with as few as possible of the utterances that led up to it."""
        links = (find_link(text, tile, table, misheard=live) for text in transcripts(heard))
        found = max(filter(None, links), key=lambda link: link.is_sentence, default=None)
        if found or not live:
            return found
        for before in self._leading_up_to(heard):
            if found := find_link(f"{before}, {heard.text}", tile, table):
                is_news = found.is_sentence or not find_link(before, tile, table)
                return found if is_news else None
        return None

    def _leading_up_to(self, heard: Heard) -> Iterator[str]:
        text, start = "", heard.start
        for earlier in reversed(self._missed):
            if start - earlier.end > THINKING_PAUSE_SECONDS or len(spoken_words(text)) > MOST_WORDS_BETWEEN:
                return
            # Whisper ends each part as a sentence, though it goes on.
            part = " ".join(earlier.text.split()[-MOST_WORDS_OF_A_PART:]).rstrip(".!?")
            text, start = f"{part}, {text}", earlier.start
            yield text
