"""The child process behind a ChildVoice: a Piper folder (or "") comes in, then texts; samples or a complaint go out."""

from pathlib import Path

from voicehost import heap
from voicehost.audio.child import Parent
from voicehost.speech.piper import PiperVoice
from voicehost.speech.system import SystemVoice
from voicehost.speech.voice import Voice


def main() -> None:
    parent = Parent()
    messages = parent.messages()
    try:
        folder = str(next(messages))
        voice: Voice = PiperVoice(Path(folder)) if folder else SystemVoice()
        for text in messages:
            parent.send(voice.speak(str(text)))
            heap.trim()
    except Exception as error:  # Whatever it is, the parent reports it and turns to the other voice.
        parent.send(str(error) or type(error).__name__)


if __name__ == "__main__":
    main()
