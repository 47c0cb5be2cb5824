"""The ways of telling a secret. Under `print` a script names the printed card instead, and under `box` has none."""

from typing import Any

from voicehost.cards.entry import Entry
from voicehost.games.setup import Secrets
from voicehost.host.stage import Stage
from voicehost.messages import Line, Route, Sound


def tell_performer(stage: Stage[Any], who: str, secret: tuple[Entry, ...], *, again: bool = False) -> None:
    """Tell one player, with the clock standing still."""
    stage.hold()
    if stage.secrets is Secrets.EARPIECE:
        if not again:
            stage.say("use earpiece", who=who)
        stage.say("secret", secret=secret, route=Route.EARPIECE)
    else:
        # Ears are uncovered at every all-clear, so even a second telling needs its warning.
        stage.say("cover ears", who=who, full=again)
        stage.say("secret", secret=secret, route=Route.WHISPER, sound=Sound.CUE)
        stage.emit(Line(sound=Sound.ALL_CLEAR))


def tell_all_but_guessers(stage: Stage[Any], clue: Entry) -> None:
    """The guessers block their ears on the cue, or hear noise in the earpiece. The clock stands still."""
    stage.hold()
    if stage.secrets is Secrets.EARPIECE:
        stage.emit(Line(sound=Sound.MASKING, route=Route.EARPIECE))
        stage.say("secret", secret=clue, route=Route.CLUE)
    else:
        stage.say("secret", secret=clue, route=Route.CLUE, sound=Sound.CUE)
