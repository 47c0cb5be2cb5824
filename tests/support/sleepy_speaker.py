"""Relays 16-bit audio like a speaker that dozes after a silence and takes half a second to wake.

Appends the peak of each stretch that it swallowed to the file named.
"""

import sys
from pathlib import Path

import numpy as np

BLOCK_BYTES = 640  # 20 ms
WAKES_AT = 0.005
DOZES_AFTER_BLOCKS = 75
SWALLOWED_BLOCKS = 25


def main():
    quiet, swallowed = DOZES_AFTER_BLOCKS, None
    while block := sys.stdin.buffer.read(BLOCK_BYTES):
        peak = np.abs(np.frombuffer(block, np.int16) / 32768).max()
        if peak > WAKES_AT and quiet >= DOZES_AFTER_BLOCKS:
            swallowed = []
        quiet = 0 if peak > WAKES_AT else quiet + 1
        if swallowed is not None:
            swallowed.append(peak)
            block = bytes(len(block))
            if len(swallowed) == SWALLOWED_BLOCKS:
                with Path(sys.argv[1]).open("a") as file:
                    print(max(swallowed), file=file)
                swallowed = None
        sys.stdout.buffer.write(block)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
