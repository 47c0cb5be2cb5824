"""Piper's neural voices, in this process and on one thread."""

import json
from pathlib import Path

import numpy as np

from voicehost.audio.samples import PLAY_RATE, Samples, resample, silence
from voicehost.speech.text import plain
from voicehost.speech.voice import DEFAULT_PIPER, VoiceError


class PiperVoice:
    """`pace` above 1 speaks faster. A `steady` voice says the same text the same way every time."""

    def __init__(self, folder: Path, *, pace: float = 1.0, steady: bool = False) -> None:
        import onnxruntime
        import piper

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # The other core is for hearing.
        # Either would keep a long sentence's memory for good: together, 200 MB more by the end of an evening.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 3
        try:
            model = min(folder.glob("*.onnx"))
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
            session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no other base.
            raise VoiceError(f"the Piper voice in {folder} is missing or damaged") from error
        self._voice = piper.PiperVoice(session=session, config=config)
        noise = 0.0 if steady else None
        self._style = piper.SynthesisConfig(
            length_scale=config.length_scale / pace, noise_scale=noise, noise_w_scale=noise
        )

    def speak(self, text: str) -> Samples:
        chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(plain(text), self._style)]
        return resample(np.concatenate([silence(0), *chunks]), self._voice.config.sample_rate, PLAY_RATE)

    def close(self) -> None:
        """Holds nothing but memory."""


def open_piper(name: str = DEFAULT_PIPER, *, pace: float = 1.0, steady: bool = False) -> PiperVoice:
    """A voice from the catalogue, fetched if need be."""
    from voicehost.models import store

    return PiperVoice(store.ensure(name), pace=pace, steady=steady)
