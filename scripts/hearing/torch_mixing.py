"""The room and its noise for a whole batch at once, on the GPU. `Party.mix` could not keep one busy."""

import numpy as np
import torch
from corpus import recorded
from mixing import Party
from rooms import coloured, simulated_room, through
from torch.nn import functional
from torch_encoder import DEVICE

from voicehost.audio.samples import RATE, Samples, rms
from voicehost.hearing.spectrum import BANDS, HOP, PEAK_RMS, WINDOW, _mel_filters

ROOMS, LOOPS, LOOP_SECONDS, MOST_CHATTER, MOST_TALKERS = 3000, 600, 4, 12000, 8


class Din:
    def __init__(self, party: Party) -> None:
        rng, length = party.rng, LOOP_SECONDS * RATE
        chatter = [party.pick(party.talk).audio for _ in range(MOST_CHATTER)]
        sentences = recorded("sentences", "train")
        self._talk = _end_to_end(chatter + [party.looped(party.pick(sentences), length) for _ in range(2 * LOOPS)])
        self._noises = _end_to_end([party.looped(party.pick(party.noises), length) for _ in range(LOOPS)])
        hisses = [coloured(rng.standard_normal(length, np.float32), rng, 7) for _ in range(LOOPS)]
        self._hisses = _end_to_end([hiss / rms(hiss) for hiss in hisses])
        click = np.eye(1, RATE, dtype=np.float32)[0]
        self._rooms = torch.tensor(np.stack([through(simulated_room(rng), click) for _ in range(ROOMS)]), device=DEVICE)

    def mix(self, dry: torch.Tensor, noise_db: torch.Tensor) -> torch.Tensor:
        count, length = dry.shape
        sounding, noise_db = dry != 0, noise_db[:, None]
        rooms = torch.fft.rfft(self._rooms[torch.randint(ROOMS, (count,), device=DEVICE)], length + RATE)
        # A lone talker is only background beside somebody much louder.
        fewest = torch.where(sounding.any(1, keepdim=True) & (noise_db > 12), 1, 4)
        speech, noise = (
            torch.fft.irfft(torch.fft.rfft(each, length + RATE) * rooms)[:, :length]
            for each in (dry, self._noise(fewest, length))
        )
        speech = torch.where(_between(0, 1, count) < 0.93, speech, dry)
        level = ((speech * sounding).square().sum(1, keepdim=True) + 1).sqrt() / (sounding.sum(1, True) + 1).sqrt()
        mix = speech + noise * level / (noise.std(1, keepdim=True) + 1e-9) / 10 ** (noise_db / 20)
        mix = torch.where(_between(0, 1, count) < 0.12, _with_automatic_gain(mix), mix)
        gain = torch.where(_between(0, 1, count) < 0.12, _between(1, 3, count), 0.5)
        return (mix * gain / mix.abs().amax(1, keepdim=True)).clamp(-1, 1)

    def _noise(self, fewest_talkers: torch.Tensor, length: int) -> torch.Tensor:
        count = len(fewest_talkers)

        def stretch(sounds: torch.Tensor) -> torch.Tensor:
            return sounds.unfold(0, length, 1)[torch.randint(len(sounds) - length, (count,), device=DEVICE)]

        talkers = _between(fewest_talkers, MOST_TALKERS + 1, count).floor()
        talk = sum(stretch(self._talk) * (number < talkers) for number in range(MOST_TALKERS)) / talkers.sqrt()
        other = sum(stretch(self._noises) * _between(0, 0.7, count) for _ in range(2))
        return talk * (_between(0, 1, count) < 0.88) + other + stretch(self._hisses) * 10 ** _between(-2, -0.4, count)


def spectra(audio: torch.Tensor, padding: int = 0) -> torch.Tensor:
    """As `log_mel(levelled(audio))`, for a batch."""
    loudest = audio.unfold(1, RATE // 10, RATE // 10).square().mean(2).amax(1, keepdim=True).sqrt()
    audio = functional.pad(audio * PEAK_RMS / (loudest + 1e-7), (0, padding))
    window = torch.hann_window(WINDOW, device=DEVICE)
    power = torch.stft(audio, WINDOW, HOP, window=window, return_complex=True)[..., :-1].abs().square()
    logs = (_MEL_FILTERS @ power).clamp(1e-10).log10()
    return (logs.maximum(logs.amax((1, 2), keepdim=True) - 8) + 4) / 4


def with_gaps(spectra: torch.Tensor) -> torch.Tensor:
    """Some lose a band, so that no single cue is leant on."""
    above = torch.arange(BANDS, device=DEVICE) - _between(0, 76, len(spectra))
    lost = ((above >= 0) & (above < _between(3, 10, len(spectra))) & (_between(0, 1, len(spectra)) < 0.3))[..., None]
    return torch.where(lost, (spectra * lost).mean(2, True).sum(1, True) / lost.sum(1, True).clamp(1), spectra)


def _with_automatic_gain(audio: torch.Tensor) -> torch.Tensor:
    """It ducks at once for a loud sound, and recovers steadily."""
    levels_db = 10 * (audio.unfold(1, HOP, HOP).square().mean(2) + 1e-9).log10()
    recovered_db = torch.arange(levels_db.shape[1], device=DEVICE) * HOP / RATE * _between(5, 40, len(audio))
    held_db = (levels_db + recovered_db).cummax(1).values - recovered_db
    gains_db = (levels_db.amax(1, keepdim=True) - held_db).minimum(_between(6, 20, len(audio)))
    return audio * 10 ** (functional.interpolate(gains_db[:, None], audio.shape[1], mode="linear")[:, 0] / 20)


def _between(low: float | torch.Tensor, high: float, count: int) -> torch.Tensor:
    return low + (high - low) * torch.rand(count, 1, device=DEVICE)


def _end_to_end(sounds: list[Samples]) -> torch.Tensor:
    return torch.cat([torch.tensor(audio).half() for audio in sounds]).to(DEVICE)


_MEL_FILTERS = torch.tensor(_mel_filters(), device=DEVICE)
