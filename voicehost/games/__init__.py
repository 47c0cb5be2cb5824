"""The rules: a state and a move in, a state and events out. No words, audio, clock or files."""
