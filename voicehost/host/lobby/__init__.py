"""Sets up a game by conversation, and asks what next when it is over."""

from voicehost.host.lobby.conversation import Lobby

__all__ = ["Lobby"]
