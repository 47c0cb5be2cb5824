"""Hands freed memory back to the system."""

import ctypes
import sys

# glibc keeps what the models have freed, a little more after each long sentence. Other allocators do not.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def trim() -> None:
    if _malloc_trim is not None:
        _malloc_trim(0)
