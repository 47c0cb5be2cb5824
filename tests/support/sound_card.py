"""A virtual sound card: a private PulseAudio server, with the speaker echoing into the microphone."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from voicehost import paths
from voicehost.audio.samples import RATE, from_pcm, to_pcm

SINKS = {"mic": "room", "speaker": "speaker", "earpiece": "earpiece"}
RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]

ALSA = """
pcm.mic { type pulse device room.monitor }
pcm.speaker { type pulse device speaker }
pcm.earpiece { type pulse device earpiece }
pcm.default { type asym playback.pcm speaker capture.pcm mic }
"""


class VirtualCard:
    """Offers the devices "mic", "speaker" and "earpiece" to any process that is started with `env`."""

    def __init__(self, *, echo_ms=30, alsa=""):
        self._echo_ms, self._alsa = echo_ms, alsa
        self._server = None
        self._clients = []

    def __enter__(self):
        if not shutil.which("pulseaudio"):
            import pytest

            pytest.skip("the virtual sound card needs PulseAudio")
        self.home = Path(tempfile.mkdtemp(prefix="card"))  # A socket's path must be short.
        (self.home / "asound.conf").write_text(ALSA + self._alsa)
        self.variables = {
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "PULSE_SERVER": f"unix:{self.home}/s",
            "ALSA_CONFIG_PATH": str(self.home / "asound.conf"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/none",
            "VOICEHOST_MODELS": str(paths.models()),
        }
        self.start()
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.kill()
            client.wait()
        self.kill()
        shutil.rmtree(self.home, ignore_errors=True)

    @property
    def env(self):
        return os.environ | self.variables

    def start(self):
        modules = [f"module-native-protocol-unix socket={self.home}/s auth-anonymous=1"]
        modules += [" ".join(_sink(name)) for name in ("speaker", "room", "earpiece")]  # The first is the fallback.
        if self._echo_ms is not None:
            modules.append(" ".join(self._echo()))
        (self.home / "s").unlink(missing_ok=True)
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [word for module in modules for word in ("-L", module)]
        self._server = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + 30
        while not (self.home / "s").exists() or self.pactl("info", check=False).returncode:
            assert time.monotonic() < deadline and self._server.poll() is None, "PulseAudio did not start"
            time.sleep(0.05)

    def kill(self):
        self._server.kill()
        self._server.wait()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def pactl(self, *arguments, check=True):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True, check=check)

    def unplug(self, device):
        """As with a real device, the server moves its streams to another."""
        if device != "earpiece":
            self.pactl("unload-module", "module-loopback", check=False)
        modules = self.pactl("list", "short", "modules").stdout.splitlines()
        self.pactl("unload-module", next(row.split()[0] for row in modules if f"sink_name={SINKS[device]}" in row))

    def plug(self, device):
        self.pactl("load-module", *_sink(SINKS[device]))
        if device != "earpiece" and self._echo_ms is not None:
            self.pactl("load-module", *self._echo())

    def shout(self, samples, *, wait=True):
        """Plays audio at 16 kHz in the room."""
        path = self.home / f"shout{len(self._clients)}.raw"
        to_pcm(samples).tofile(path)
        player = self.client("pacat", "-d", "room", "--latency-msec=100", *RAW, str(path))
        if wait:
            player.wait(len(samples) / RATE + 60)

    def record(self, device):
        """Starts recording all that "speaker" or "earpiece" plays, or all that "mic" hears."""
        path = self.home / f"tape{len(self._clients)}.raw"
        with path.open("wb") as file:
            recorder = self.client("parec", "-d", f"{SINKS[device]}.monitor", "--latency-msec=30", *RAW, stdout=file)
        tape = Tape(path, recorder)
        deadline = time.monotonic() + 30
        while not tape.seconds and time.monotonic() < deadline:
            time.sleep(0.02)
        return tape

    def client(self, *command, **pipes):
        """A process that is killed when the card is closed."""
        self._clients.append(subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **pipes))
        return self._clients[-1]

    def _echo(self):
        return [
            "module-loopback",
            "source=speaker.monitor",
            "sink=room",
            f"latency_msec={self._echo_ms}",
            "adjust_time=0",
        ]


class Tape:
    def __init__(self, path, recorder):
        self._path, self._recorder = path, recorder

    def stop(self):
        self._recorder.kill()

    @property
    def seconds(self):
        return self._path.stat().st_size / 2 / RATE

    def samples(self, since=0.0):
        """All that has been recorded so far, at 16 kHz."""
        return from_pcm(np.fromfile(self._path, np.int16))[round(since * RATE) :]


def _sink(name):
    return ["module-null-sink", "rate=48000", "channels=1", "norewinds=1", f"sink_name={name}"]
