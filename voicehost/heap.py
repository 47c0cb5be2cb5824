"""Hands freed memory back to the system. glibc would keep it, a little more after each long sentence."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
SLACK_BYTES = 4 << 20
OWN_MAPPING_BYTES = 512 << 10
"""Larger blocks stay out of the heap, so that small ones cannot pin them there."""

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "malloc_trim") else None


def limit_slack() -> None:
    """Left alone, each thread's heap keeps up to 64 MB at its top, where `trim` does not reach."""
    if _glibc is not None:
        _glibc.mallopt(_M_MMAP_THRESHOLD, OWN_MAPPING_BYTES)
        _glibc.mallopt(_M_TRIM_THRESHOLD, SLACK_BYTES)


def trim() -> None:
    if _glibc is not None:
        _glibc.malloc_trim(0)
