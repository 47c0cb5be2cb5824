"""The games on offer. Each is named by its script, which is imported only when it is wanted: `--help` must be quick."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from voicehost.host.script import Script

GAMES = {
    "randomise": "voicehost.host.randomise.script:RandomiseScript",
    "rollick": "voicehost.host.rollick.script:RollickScript",
    "randomonium": "voicehost.host.randomonium.script:RandomoniumScript",
}


def script_for(game: str) -> "type[Script[Any]]":
    module, name = GAMES[game].split(":")
    script: type[Script[Any]] = getattr(importlib.import_module(module), name)
    return script
