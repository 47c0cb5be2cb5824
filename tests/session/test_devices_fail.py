"""The real process on the virtual sound card, with things going wrong."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from tests.support.live import VOICEHOST, LiveHost, save_game_at, saying, scoring, start_the_clock, waiting_for
from tests.support.sound_card import RAW, VirtualCard
from tests.support.speech import find_copy, player_says
from voicehost import paths
from voicehost.audio.samples import RATE

pytestmark = pytest.mark.realtime

GAME = ("randomise", "--team", "Red:Ann,Bob", "--team", "Blue:Cy,Di", "--seed", "1")
NAMED = ("--mic", "mic", "--speaker", "speak")
SPEECH_PEAK = 0.02


def seconds_of_speech(tape, since=0.0):
    samples = tape.samples(since)
    tenths = samples[: len(samples) // 1600 * 1600].reshape(-1, 1600)
    return float((np.abs(tenths).max(axis=1, initial=0) > SPEECH_PEAK).sum()) / 10


def wait_for_speech(tape, seconds, since=0.0):
    deadline = time.monotonic() + 60
    while seconds_of_speech(tape, since) < seconds:
        assert time.monotonic() < deadline, "the host stayed silent"
        time.sleep(0.1)


def test_the_clock_stops_while_sound_is_lost_and_the_game_carries_on_by_itself():
    save_game_at("ready", *GAME)
    with VirtualCard() as card, LiveHost(card, "resume", *NAMED) as host:
        turn = start_the_clock(host)
        for fail, mend, cause in (
            (lambda: card.unplug("mic"), lambda: card.plug("mic"), "lost the microphone"),
            (lambda: card.unplug("speaker"), lambda: card.plug("speaker"), "lost the speaker"),
            (card.freeze, card.thaw, "sound system has stopped"),
            (card.kill, card.start, "sound system has stopped"),
        ):
            failed_at, before = time.monotonic(), host.view["seconds_left"]
            fail()
            host.until(saying(cause))
            noticed_after = time.monotonic() - failed_at
            if "microphone" in cause:
                wait_for_speech(card.record("speaker"), 1.5)  # Nobody is reading the screen.
            else:
                time.sleep(1.5)
            mend()
            host.until(saying("sound is back"))
            assert before - noticed_after - 1 < host.until(waiting_for("guess"))["seconds_left"] <= before
        host.tell(f"{turn['cards'][1]}!", scoring(Red=1))
        assert not host.errors


def test_a_laptop_that_sleeps_in_mid_turn_comes_back_paused():
    save_game_at("ready", *GAME)
    with VirtualCard() as card, LiveHost(card, "resume") as host:
        before = start_the_clock(host)["seconds_left"]
        host.process.send_signal(signal.SIGSTOP)
        time.sleep(4)
        host.process.send_signal(signal.SIGCONT)
        paused = host.until(lambda event: event.get("example") == "resume")
        assert before - 2 < paused["seconds_left"] <= before
        host.tell("Resume.", lambda event: event.get("example", "resume") != "resume")

        children = host.children().values()
        host.process.kill()
        deadline = time.monotonic() + 10
        while any(is_running(pid) for pid in children):
            assert time.monotonic() < deadline, "a child outlived the host, and still holds the microphone"
            time.sleep(0.1)


def is_running(pid):
    return subprocess.run(["grep", "-qs", "State:.[^Z]", f"/proc/{pid}/status"]).returncode == 0


def test_a_speaker_three_seconds_late_never_makes_the_host_answer_itself():
    save_game_at("ready", *GAME)
    with VirtualCard(echo_ms=3000) as card, LiveHost(card, "resume") as host:
        microphone = card.record("mic")
        host.until(saying("ready"))
        wait_for_speech(microphone, 3)
        host.let_it_finish(5)
        host.watch(lambda _: False, 0.1)
        assert [event for event in host.events if event.get("certainty") in ("likely", "sure")] == []
        host.tell("Ready!", waiting_for("listen", "guess"))


def test_hearing_that_falls_behind_loses_no_shout():
    save_game_at("ready", *GAME)
    slowly = [sys.executable, "-m", "tests.support.slow_machine"]
    with VirtualCard() as card, LiveHost(card, "resume", launcher=slowly) as host:
        first, second, _ = start_the_clock(host)["cards"]
        host.let_it_finish()
        guesses = ("Tractor", "Banana", first, "Elephant", "Umbrella", second)
        card.shout(np.concatenate([np.pad(player_says(f"{guess}!"), (0, RATE // 2)) for guess in guesses]))
        host.until(scoring(Red=2))


def test_a_44_khz_stereo_microphone_with_a_dead_channel_works_with_no_network():
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode:
        pytest.skip("this machine does not allow network namespaces")
    only_loopback = ["unshare", "-rn", "sh", "-c", 'ip link set lo up; exec "$@"', "-"]
    left_is_dead = "channels=2 channel_map=front-left,front-right master_channel_map=aux0,mono remix=no rate=44100"
    save_game_at("ready", *GAME)
    with VirtualCard(alsa="pcm.lopsided { type pulse device lopsided }") as card:
        card.pactl("load-module", "module-remap-source", "source_name=lopsided master=room.monitor", left_is_dead)
        with LiveHost(card, "resume", "--mic", "lopsided", launcher=only_loopback) as host:
            host.tell(f"{start_the_clock(host)['cards'][1]}!", scoring(Red=1))
            assert Path(f"/proc/{host.process.pid}/ns/net").readlink() != Path("/proc/self/ns/net").readlink()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        (("set-source-mute", "room.monitor", "1"), "only silence"),
        (("set-source-volume", "room.monitor", "0.002"), "very low"),
        (("set-source-volume", "room.monitor", "30.0"), "clipping"),
    ],
    ids=["zeros", "quiet", "clipping"],
)
def test_a_bad_microphone_is_named_as_the_cause(setting, cause):
    with VirtualCard() as card:
        card.pactl(*setting)
        with LiveHost(card, "play", *GAME) as host:
            host.until(saying("The microphone"))
            assert cause in host.events[-1]["text"]


def test_a_speaker_that_swallows_its_first_half_second_loses_no_word():
    """A relay stands in for the speaker, and counts the speech that it swallows."""
    relay = [sys.executable, "-m", "tests.support.sleepy_speaker"]
    with VirtualCard(echo_ms=None) as card:
        source = card.client("parec", "-d", "speaker.monitor", "--latency-msec=30", *RAW, stdout=subprocess.PIPE)
        sink = card.client("pacat", "-d", "room", "--latency-msec=100", *RAW, stdin=subprocess.PIPE)
        card.client(*relay, card.home / "lost", stdin=source.stdout, stdout=sink.stdin)
        tape = card.record("speaker")
        save_game_at("numbers", *GAME)
        with LiveHost(card, "resume") as host:
            wait_for_speech(tape, 2)
            host.let_it_finish(2.5)
            host.tell("Score.", saying("Red"))
            wait_for_speech(tape, 1.2, since=tape.seconds)
        lost = np.loadtxt(card.home / "lost", ndmin=1)
    assert len(lost) >= 2, "the speaker never slept"
    assert lost.max() < 0.08  # The waking note's peak; speech is several times louder.


def test_when_piper_hangs_the_system_voice_takes_over(tmp_path):
    for name in ("whisper-party", "whisper-english", "piper-ljspeech"):  # Without the sentences cached beside them.
        (tmp_path / name).symlink_to(paths.models() / name)
    with VirtualCard() as card, LiveHost(card, "play", *GAME, env={"VOICEHOST_MODELS": str(tmp_path)}) as host:
        tape = card.record("speaker")
        wait_for_speech(tape, 0.8)
        os.kill(host.children()["voice_process"], signal.SIGSTOP)
        host.until(saying("I'll use the system voice"))
        wait_for_speech(tape, 2, since=tape.seconds)


def test_the_room_never_hears_an_earpiece_secret_even_when_the_earpiece_has_gone():
    save_game_at("numbers", *GAME, "--secrets", "earpiece")
    with VirtualCard() as card, LiveHost(card, "resume", "--speaker", "speaker", "--earpiece", "ear") as host:
        room, ear = card.record("speaker"), card.record("earpiece")
        host.until(waiting_for("numbers"))
        host.tell("One, two, three.", waiting_for("ready"))
        wait_for_speech(ear, 1)
        host.let_it_finish(3)
        secret = ear.samples()
        secret = secret[np.flatnonzero(np.abs(secret) > SPEECH_PEAK)[0] :][:RATE]
        assert find_copy(secret, room.samples()).likeness < 0.5

        since = room.seconds
        card.unplug("earpiece")
        host.tell("Again.", saying("can't reach the earpiece"))
        host.until(saying("cover your ears"))
        host.let_it_finish(1.5)
        whisper = find_copy(secret, room.samples(since))
        assert whisper.likeness > 0.7 and 0.1 < whisper.gain < 0.25
        assert find_copy(secret, room.samples(since), by="gain").gain < 0.5


@pytest.mark.parametrize(
    ("flags", "server_runs", "cause"),
    [
        (("--mic", "webcam"), True, 'No microphone is called "webcam"'),
        (("--speaker", "speaker", "--earpiece", "speaker"), True, "is the room's speaker"),
        ((), False, "No microphone was found"),
    ],
    ids=["unknown name", "earpiece is the speaker", "no devices"],
)
def test_a_device_that_cannot_be_had_is_one_clear_message(flags, server_runs, cause):
    with VirtualCard() as card:
        if not server_runs:
            card.kill()
        result = subprocess.run([*VOICEHOST, "play", *GAME, *flags], env=card.env, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
