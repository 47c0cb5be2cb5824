"""What a sound check's measurements mean, and what to change. The limits are rules of thumb, not measured."""

from collections.abc import Iterator

from voicehost.audio import health
from voicehost.session.sound_check import CALL, WORD, Measurements

CLEAR_OF_NOISE_DB = 15.0
"""A shout with less than this over the empty room will drown once eight people talk."""
QUIET_SHOUT_DB = -45.0
CLIPPED_PEAK = 0.99
AUDIBLE_DB = 6.0
LOUD_HOST_DB = 10.0
"""How much louder than a shout the host may arrive before echo cancelling leaves too much of it."""
LATE_ECHO_SECONDS = 0.5
SLOW_LOAD = 0.8
"""Above this, hearing has no time to spare and falls back to its lighter setting."""


def summary(found: Measurements) -> list[tuple[str, str]]:
    echo = "none found"
    if found.echo_delay is not None:
        echo = f"{found.echo_delay * 1000:.0f} ms late, {found.echo_removed_db:.0f} dB of it removed"
    return [
        ("Quiet room", f"{found.noise_db:.0f} dB"),
        ("The host's voice", f"{found.host_db:.0f} dB"),
        ("Echo", echo),
        (f'"{WORD}"', f"{'heard' if found.word_heard else 'not heard'}, {found.shout_db:.0f} dB"),
        (f'"{CALL}"', "heard" if found.call_heard else "not heard"),
        ("Speed", f"{found.load:.2f} s to hear a second of talk"),
    ]


def advice(found: Measurements) -> list[str]:
    """Empty when nothing needs changing. Each is fit to be said aloud."""
    if not found.peak:
        return [health.ONLY_ZEROS]
    return list(dict.fromkeys([*found.troubles, *_about_hearing(found), *_about_the_speaker(found)]))


def _about_hearing(found: Measurements) -> Iterator[str]:
    stood_out = found.shout_db - found.noise_db
    if not found.word_heard and stood_out < AUDIBLE_DB:
        yield "No shout reached the microphone. Check that it is the right one, or choose another with --mic."
    elif found.shout_db < QUIET_SHOUT_DB:
        yield health.TOO_QUIET
    elif stood_out < CLEAR_OF_NOISE_DB:
        yield "The room is nearly as loud as a shout. Turn any music down, and move the microphone towards the players."
    elif not (found.word_heard and found.call_heard):
        yield "I missed a word. Put the microphone within two metres, and pause before and after a referee's call."
    if found.peak >= CLIPPED_PEAK:
        yield health.CLIPPING
    if found.load > SLOW_LOAD:
        yield "This machine is slow, so I may answer late. Close other programs, and plug in its charger."


def _about_the_speaker(found: Measurements) -> Iterator[str]:
    if found.echo_delay is None and found.host_db - found.noise_db < AUDIBLE_DB and not found.word_heard:
        # With a shout heard, somebody heard the request too: the microphone has only filtered the speaker out.
        yield "I could not hear myself. If you heard nothing either, turn the volume up or choose another --speaker."
    if found.word_heard and found.host_db - found.shout_db > LOUD_HOST_DB:
        yield "I am much louder than you at the microphone. Turn the speaker down, or move it further away."
    if (found.echo_delay or 0) > LATE_ECHO_SECONDS:
        yield "The speaker plays late, as wireless ones do. The game works, but a cable would make it brisker."
