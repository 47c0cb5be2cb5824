import pytest

from voicehost.audio import sleep


@pytest.mark.parametrize(
    ("wall", "monotonic", "work", "slept"),
    [(0.1, 0.1, 0.1, False), (3, 0.1, 0.1, True), (60, 60, 0.1, True), (4, 4, 0.1, False), (-3600, 0.1, 0, False)],
    ids=["awake", "lid shut", "lid shut on Windows", "starved of processor time", "clock set back"],
)
def test_a_sleep_is_told_from_a_busy_machine(monkeypatch, wall, monotonic, work, slept):
    monkeypatch.setattr(sleep, "_read_clocks", iter([(0, 0, 0), (wall, monotonic, work)]).__next__)
    assert sleep.SleepAlarm().slept() is slept
