"""The conversation: the lobby, the referee, timers and one script for each game. No I/O."""
