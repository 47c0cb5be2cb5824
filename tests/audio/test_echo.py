import numpy as np
import pytest

from tests.support.speech import convolved, host_says, player_says, reverberation
from voicehost.audio.echo.remover import EchoRemover
from voicehost.audio.reports import BLOCK
from voicehost.audio.samples import RATE, decibels, resample, rms, silence
from voicehost.hearing.spectrum import log_mel

LINES = ("Red team, you're up. Easy or hard?", "That was a grumpy penguin riding a bike.", "Blue, you can steal.")
SECONDS = 14


def host_track(start=0.2):
    pieces = [piece for line in LINES for piece in (host_says(line), silence(RATE // 3))]
    return placed(np.concatenate(pieces), start)


def placed(samples, at):
    return np.concatenate([silence(round(at * RATE)), samples, silence(SECONDS * RATE)])[: SECONDS * RATE]


def echo_of(played, delay=0.15, drift=0.0, distortion=False):
    sound = np.tanh(played * 10) / 7 if distortion else played
    return placed(convolved(resample(sound, RATE, RATE * (1 + drift)), reverberation()), delay)


def cleaned(heard, played):
    remover = EchoRemover()
    heard = heard + np.random.default_rng(1).normal(0, 1e-4, len(heard)).astype(np.float32)
    blocks = zip(heard.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    return placed(np.concatenate([remover.clean(*pair) for pair in blocks]), 0), remover


def span(samples, start, seconds):
    return samples[round(start * RATE) : round((start + seconds) * RATE)]


@pytest.mark.parametrize(
    "path",
    [{"delay": 0.03}, {"delay": 0.3}, {"delay": 3.0}, {"drift": 0.0001}, {"distortion": True}],
    ids=["30 ms", "300 ms", "3 s", "drifting clocks", "a distorting speaker"],
)
def test_the_host_alone_is_brought_down_to_the_rooms_own_noise(path):
    played, delay = host_track(), path.get("delay", 0.15)
    result, remover = cleaned(echo_of(played, **path), played)
    assert remover.delay_seconds == pytest.approx(delay, abs=0.03)
    assert decibels(rms(span(result, delay + 1, 7))) < decibels(0.1) - 40


@pytest.mark.parametrize("path", [{}, {"delay": 3.0}, {"drift": 0.0001}], ids=["usual", "3 s", "drifting clocks"])
def test_a_player_who_shouts_over_the_host_comes_through(path):
    played, at = host_track(), 3.8 + path.get("delay", 0.15)
    player, echo = placed(player_says("Caterpillar!"), at), echo_of(played, **path)
    result, _ = cleaned(echo + player, played)
    assert rms(span(echo, at, 0.6)) > rms(span(player, at, 0.6)) / 2
    assert decibels(rms(span(result - player, at, 0.6))) < decibels(rms(span(player, at, 0.6))) - 10


def babble():
    talk = np.resize(np.concatenate([player_says(line) for line in LINES]), SECONDS * RATE)
    return sum(np.roll(talk[::-1], talker * 21_001) for talker in range(6)) / 6


def test_a_din_is_not_learnt_as_the_hosts_residue():
    played, at, din = host_track(), 6.5, babble()
    player, echo = placed(player_says("Caterpillar!"), at) + din, echo_of(played)
    result, _ = cleaned(echo + player, played)
    assert decibels(rms(span(result - player, at, 0.6))) < decibels(rms(span(player, at, 0.6))) - 10
    assert rms(span(result, 3, 3)) > 0.7 * rms(span(din, 3, 3))


@pytest.mark.parametrize("at", [3.6, 4.4, 6.5])
def test_few_holes_are_cut_in_a_shout_over_the_host_when_a_din_has_just_begun(at):
    played, din = host_track(), placed(babble(), at - 0.6)
    players = placed(player_says("Caterpillar!"), at) + din
    result, _ = cleaned(echo_of(played) + players, played)
    lost_db = 40 * (log_mel(span(players, at, 0.8)) - log_mel(span(result, at, 0.8)))
    assert np.mean(lost_db > 10) < 0.08


def test_a_burst_at_one_pitch_does_not_let_the_rest_of_the_hosts_line_through():
    played, at = host_track(), 4.0
    burst = 0.3 * np.hanning(RATE // 10) * np.sin(2 * np.pi * 240 * np.arange(RATE // 10) / RATE)
    result, _ = cleaned(echo_of(played) + placed(burst.astype(np.float32), at), played)
    assert decibels(rms(span(result, at + 0.2, 0.6))) < decibels(0.1) - 40


@pytest.mark.parametrize("gap", [-0.8, 0.2, 0.6], ids=["cutting in", "at once", "after a breath"])
@pytest.mark.parametrize("path", [{"drift": 0.0001}, {"distortion": True}], ids=["drift", "distortion"])
def test_the_host_is_removed_as_well_after_a_players_answer_as_without_one(gap, path):
    question, answer = host_says(" ".join(LINES[:2])), player_says("The lions and the tigers.")
    answered_at = 0.35 + len(question) / RATE + gap
    reply_at = answered_at + len(answer) / RATE + 0.3
    played = placed(question, 0.2) + placed(host_says("That's two teams. What are they called?"), reply_at)
    echo = echo_of(played, **path)
    alone, answered = (cleaned(heard, played)[0] for heard in (echo, echo + placed(answer, answered_at)))
    assert decibels(rms(span(answered, reply_at, 2.5))) < max(decibels(rms(span(alone, reply_at, 2.5))) + 6, -60)


def test_the_echo_is_found_again_when_its_delay_jumps():
    played = host_track()
    heard = np.where(np.arange(len(played)) < 3 * RATE, echo_of(played, 0.1), echo_of(played, 0.9))
    result, remover = cleaned(heard, played)
    assert remover.delay_seconds == pytest.approx(0.9, abs=0.03)
    assert decibels(rms(span(result, 5.5, 3))) < decibels(0.1) - 40


def test_with_no_echo_players_are_left_alone_even_when_they_say_the_hosts_words():
    players = placed(np.concatenate([player_says(line) for line in LINES]), 0.4)
    result, remover = cleaned(players, host_track())
    assert remover.delay_seconds is None
    assert rms(result - players) < 2e-4


def test_resting_and_waking_lose_and_repeat_no_sample():
    heard = np.random.default_rng(0).normal(0, 0.1, SECONDS * RATE).astype(np.float32)
    click = np.full(100, 0.01, np.float32)
    result, _ = cleaned(heard, placed(click, 1) + placed(click, 8))
    assert np.abs(result - heard).max() < 1e-3


@pytest.mark.parametrize("swallowed", [False, True])
def test_a_speaker_is_only_trusted_after_silences_that_it_has_come_through(swallowed):
    first, second = placed(host_says(LINES[1]), 0), placed(host_says(LINES[1]), 11)
    sounded = first + second * (np.arange(len(second)) > 11.5 * RATE if swallowed else 1)
    _, remover = cleaned(echo_of(sounded.astype(np.float32)), first + second)
    gap = 11 - len(host_says(LINES[1])) / RATE
    assert (remover.wakefulness.proven_seconds == pytest.approx(gap, abs=0.1)) is not swallowed
