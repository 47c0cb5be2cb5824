"""Synthetic players, who shout a game into the real hearing path."""
