"""`voicehost doctor`: a spoken sound check."""

import argparse
import sys
from contextlib import closing
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voicehost.audio.devices import Device
    from voicehost.hearing.ears import Ears

TALK = "Is it a lion? No, a sleepy pilot, or a banana! Something about juggling, I think. Wait, do that again."


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("doctor", help="check the microphone, the speaker and this machine's speed")
    for device in ("mic", "speaker"):
        parser.add_argument(f"--{device}", metavar="NAME", help="any unambiguous part of its name; it is remembered")
    parser.add_argument("--voice", metavar="NAME", help="piper (the default), system, or a Piper voice's folder")
    parser.add_argument("--engine", choices=("whisper", "vosk"), help="the speech recogniser")
    parser.set_defaults(run=_check)


def _check(args: argparse.Namespace) -> int:
    from voicehost.audio.reports import Choice
    from voicehost.hearing.engines import open_ears
    from voicehost.session import diagnosis
    from voicehost.session.live_room import LiveRoom
    from voicehost.session.settings import with_remembered_devices
    from voicehost.session.sound_check import Measurements, SoundCheck
    from voicehost.speech.voices import open_voices

    devices = _list_devices()
    mic, speaker = with_remembered_devices(
        lambda mic, speaker: _choose(devices, mic, speaker), mic=args.mic, speaker=args.speaker, report=_report
    )
    print(f'\nUsing the microphone "{mic.name}" and the speaker "{speaker.name}". Timing this machine.', flush=True)
    ears = open_ears(args.engine)
    found = Measurements(load=_time(ears, args.voice))
    print("Listening to the room. Please keep quiet.", flush=True)
    with closing(LiveRoom(Choice(mic.name, speaker.name), open_voices(args.voice), lambda: ears)) as room:
        check = SoundCheck(room, found, lambda prompt: print(prompt, flush=True))
        check.run()
        changes = diagnosis.advice(found)
        verdict = changes or ["All is well. You are ready to play."]
        print("", *(f"  {name:18}{value}" for name, value in diagnosis.summary(found)), "", sep="\n")
        print(*verdict, sep="\n", flush=True)
        for sentence in verdict:
            check.announce(sentence.replace("--", "the flag "))
    return 1 if changes else 0


def _list_devices() -> "list[Device]":
    from voicehost.audio.devices import list_devices

    devices = list_devices()
    print("Microphones (--mic):")
    for device in devices:
        if device.inputs:
            print(f"  {device.name} ({device.rate} Hz{', the default' * device.default_input})")
    print("Speakers (--speaker, --earpiece):")
    for device in devices:
        if device.outputs:
            print(f"  {device.name} ({device.rate} Hz{', the default' * device.default_output})")
    return devices


def _choose(devices: "list[Device]", mic: str | None, speaker: str | None) -> "tuple[Device, Device]":
    from voicehost.audio.devices import find_device

    return find_device("microphone", mic, devices), find_device("speaker", speaker, devices)


def _time(ears: "Ears", voice: str | None) -> float:
    from voicehost.audio.samples import PLAY_RATE, RATE, resample
    from voicehost.errors import UserError
    from voicehost.session.sound_check import time_hearing
    from voicehost.speech.voices import open_voices

    with closing(open_voices(voice)) as voices:
        talk = voices.speak(TALK)
    if not len(talk):
        raise UserError(f"{' '.join(voices.notices)} Run `voicehost models get` to mend the usual voice.")
    return time_hearing(ears, resample(talk, PLAY_RATE, RATE))


def _report(message: str) -> None:
    print(f"voicehost: {message}", file=sys.stderr)
