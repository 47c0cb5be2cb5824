"""What scripts/play does."""

import os
import sys

import preparation
import system_packages


def main() -> None:
    if not preparation.is_ready("vosk"):
        # Neither failure is final: typed play needs no sound, and voicehost names whatever it later lacks.
        system_packages.provide(system_packages.FOR_PLAYING)
        preparation.install("vosk")
        preparation.fetch_models()
    os.execv(preparation.PYTHON, [*preparation.VOICEHOST, *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
