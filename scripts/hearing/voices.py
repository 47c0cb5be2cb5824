"""Every synthetic voice at hand, its pace and pitch varied. Needs Debian's flite, espeak-ng and festvox-kdlpc16k."""

import json
import random
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voicehost.hearing.ears import RATE, Samples

PIPER = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
FLITE_PITCH_HZ = {"slt": (140, 330), "rms": (80, 220), "awb": (90, 240), "kal16": (85, 200)}
ESPEAK_ACCENTS = ["en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-gb-x-gbclan", "en-us-nyc"]
ESPEAK_VARIANTS = "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3 Annie Andy linda steph belinda edward".split()


def speak(voice: str, text: str, rng: random.Random) -> Samples:
    text = text.capitalize() + rng.choice("!!.?")
    stretch = rng.uniform(0.85, 1.35)
    if voice in PIPER:
        config = SynthesisConfig(length_scale=stretch, noise_scale=rng.uniform(0.4, 0.8))
        chunks = list(_piper(voice).synthesize(text, config))
        audio, rate = np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate
    else:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder) / "said.wav"
            subprocess.run(_command(voice, stretch, rng, str(out)), input=text, text=True, check=True)
            audio, rate = soundfile.read(out, dtype="float32")
    return trimmed(soxr.resample(audio, rate, RATE))


def trimmed(audio: Samples) -> Samples:
    """Without the silence around it, at unit loudness."""
    energy = np.square(audio[: len(audio) // 160 * 160]).reshape(-1, 160).mean(1)
    loud = np.flatnonzero(energy > energy.max() / 4000)
    audio = audio[max(0, loud[0] - 3) * 160 : (loud[-1] + 4) * 160]
    return audio / np.sqrt(np.mean(np.square(audio)))


def on_one_thread(model: str | bytes) -> onnxruntime.InferenceSession:
    """Several speakers run side by side, a core each."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


def _command(voice: str, stretch: float, rng: random.Random, out: str) -> list[str]:
    if voice == "espeak":
        name = f"{rng.choice(ESPEAK_ACCENTS)}+{rng.choice(ESPEAK_VARIANTS)}"
        return ["espeak-ng", "-v", name, "-s", str(round(170 / stretch)), "-p", str(rng.randint(25, 90)), "-w", out]
    if voice == "ked":
        return ["text2wave", "-eval", "(voice_ked_diphone)", "-o", out]
    settings = {
        "duration_stretch": stretch,
        "int_f0_target_mean": rng.uniform(*FLITE_PITCH_HZ[voice]),
        "int_f0_target_stddev": rng.uniform(10, 45),
    }
    flags = [part for name, value in settings.items() for part in ("--setf", f"{name}={value}")]
    return ["flite", "-voice", voice, *flags, "-o", out]


@cache
def _piper(voice: str) -> PiperVoice:
    model, config = (hf_hub_download("rhasspy/piper-voices", PIPER[voice] + end) for end in ("", ".json"))
    return PiperVoice(session=on_one_thread(model), config=PiperConfig.from_dict(json.loads(Path(config).read_bytes())))
