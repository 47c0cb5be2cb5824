"""How close a guess must be."""

from enum import StrEnum


class Strictness(StrEnum):
    EXACT = "exact"
    NORMAL = "normal"
    LOOSE = "loose"
