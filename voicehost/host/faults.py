"""What a game does when a device fails."""

from typing import Any

from voicehost.games.setup import Secrets
from voicehost.host.outputs import Mode
from voicehost.host.script import Why
from voicehost.host.stage import Stage
from voicehost.messages import Fault, Line, Trouble


def cope(stage: Stage[Any], trouble: Trouble) -> Why | None:
    """Gives the occasion for a prompt, if one should follow."""
    stage.emit(Line(trouble.message))
    if trouble.fault is Fault.NOTICE:
        return None
    stage.hold()
    if trouble.fault is Fault.SLEPT and stage.on_the_clock:
        stage.set_mode(Mode.PAUSED)
    elif trouble.fault is Fault.EARPIECE_LOST and stage.secrets is Secrets.EARPIECE:
        stage.secrets = Secrets.WHISPER
    elif trouble.fault in (Fault.SOUND_LOST, Fault.SOUND_BACK):
        stage.sound_lost = trouble.fault is Fault.SOUND_LOST
        stage.note()
    return None if stage.sound_lost else Why.RETURN
