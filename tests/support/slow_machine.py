"""A launcher for `python -m voicehost ...` in which every look at the sound takes as long as on a hopeless machine."""

import runpy
import sys
import time

from voicehost.hearing.phone_model import PhoneModel

SECONDS_A_LOOK = 1.5

if __name__ == "__main__":
    look = PhoneModel.look
    PhoneModel.look = lambda model, audio: time.sleep(SECONDS_A_LOOK) or look(model, audio)
    sys.argv = sys.argv[3:]
    runpy.run_module("voicehost", run_name="__main__")
