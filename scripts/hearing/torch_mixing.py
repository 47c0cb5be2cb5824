"""The room and its noise for a whole batch at once, on the GPU. `Party.mix` could not keep one busy."""

import mixing
import numpy as np
import torch
from corpus import recorded
from rooms import coloured, simulated_room, through
from torch.nn import functional
from torch_encoder import DEVICE

from voicehost.audio.samples import RATE, Samples, rms
from voicehost.hearing.spectrum import BANDS, HOP, PEAK_RMS, WINDOW, _mel_filters, levelled, log_mel

ROOMS, LOOPS, LOOP_SECONDS, MOST_CHATTER = 3000, 600, 4, 12000
AUTOMATIC_GAIN_ODDS = 0.12


class Din:
    def __init__(self, party: mixing.Party) -> None:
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
        stands_out = sounding.any(1, keepdim=True) & (noise_db > mixing.MUCH_LOUDER_DB)
        fewest = torch.where(stands_out, 1, mixing.FEWEST_TALKERS)
        speech, noise = (
            torch.fft.irfft(torch.fft.rfft(each, length + RATE) * rooms)[:, :length]
            for each in (dry, self._noise(fewest, length))
        )
        speech = torch.where(_happens(mixing.ROOM_ODDS, count), speech, dry)
        level = ((speech * sounding).square().sum(1, keepdim=True) + 1).sqrt() / (sounding.sum(1, True) + 1).sqrt()
        mix = speech + noise * level / (noise.std(1, keepdim=True) + 1e-9) / 10 ** (noise_db / 20)
        mix = torch.where(_happens(AUTOMATIC_GAIN_ODDS, count), _with_automatic_gain(mix), mix)
        overloads = _happens(mixing.OVERLOAD_ODDS, count)
        gain = torch.where(overloads, _between(*mixing.OVERLOADED_PEAKS, count), mixing.USUAL_PEAK)
        return (mix * gain / mix.abs().amax(1, keepdim=True)).clamp(-1, 1)

    def _noise(self, fewest_talkers: torch.Tensor, length: int) -> torch.Tensor:
        count = len(fewest_talkers)

        def stretch(sounds: torch.Tensor) -> torch.Tensor:
            return sounds.unfold(0, length, 1)[torch.randint(len(sounds) - length, (count,), device=DEVICE)]

        talkers = _between(fewest_talkers, mixing.MOST_TALKERS + 1, count).floor()
        talk = sum(stretch(self._talk) * (number < talkers) for number in range(mixing.MOST_TALKERS))
        other = sum(stretch(self._noises) * _between(*mixing.OTHER_NOISE_GAINS, count) for _ in range(2))
        hiss = stretch(self._hisses) * 10 ** _between(*mixing.HISS_LOG_GAINS, count)
        return talk / talkers.sqrt() * _happens(mixing.TALK_ODDS, count) + other + hiss


def spectra(audio: torch.Tensor, padding: int = 0) -> torch.Tensor:
    """As `log_mel(levelled(audio))`, for a batch."""
    loudest = audio.unfold(1, RATE // 10, RATE // 10).square().mean(2).amax(1, keepdim=True).sqrt()
    audio = functional.pad(audio * PEAK_RMS / (loudest + 1e-7), (0, padding))
    window = torch.hann_window(WINDOW, device=DEVICE)
    power = torch.stft(audio, WINDOW, HOP, window=window, return_complex=True)[..., :-1].abs().square()
    logs = (_MEL_FILTERS @ power).clamp(1e-10).log10()
    return (logs.maximum(logs.amax((1, 2), keepdim=True) - 8) + 4) / 4


def check_spectra() -> None:
    """A tuning is of use only if the host gives the encoder what training gave it."""
    audio = recorded("sentences", "train")[0].audio[: 2 * RATE]
    in_training = spectra(torch.tensor(audio, device=DEVICE)[None])[0].cpu().numpy()
    np.testing.assert_allclose(in_training, log_mel(levelled(audio)), atol=0.01)


def with_gaps(spectra: torch.Tensor) -> torch.Tensor:
    """Some lose a band, so that no single cue is leant on."""
    above = torch.arange(BANDS, device=DEVICE) - _between(0, 76, len(spectra))
    lost = ((above >= 0) & (above < _between(3, 10, len(spectra))) & _happens(0.3, len(spectra)))[..., None]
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


def _happens(odds: float, count: int) -> torch.Tensor:
    return _between(0, 1, count) < odds


def _end_to_end(sounds: list[Samples]) -> torch.Tensor:
    return torch.cat([torch.tensor(audio).half() for audio in sounds]).to(DEVICE)


_MEL_FILTERS = torch.tensor(_mel_filters(), device=DEVICE)
