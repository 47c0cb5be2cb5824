"""Recording and replaying, in memory. The whole game by sound replays a live one."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.ears import GullibleEars
from tests.support.speech import player_says, steady_voice
from voicehost.audio.files import read_audio, write_wav
from voicehost.audio.samples import RATE
from voicehost.cli.main import main
from voicehost.errors import UserError
from voicehost.messages import Expectation, Heard, Line, Trouble
from voicehost.session.memory_room import MemoryRoom
from voicehost.session.recording import Recorder, Recording, timeline_path
from voicehost.session.replay_room import ReplayRoom

SAMPLE = Path(__file__).parent.parent / "samples" / "recording.wav"


class ObligingEars(GullibleEars):
    def expect(self, expectation):
        self.word = "".join(expectation.answers)


def converse(room):
    """Each answer changes the question, so a replay only matches if it keeps to the same order."""
    events = []
    room.expect(Expectation(answers=("0",)))
    room.say(Line("Ready when you are."))
    while event := room.listen():
        events.append(event)
        if isinstance(event, Heard):
            room.expect(Expectation(answers=(str(len(events)),)))
    room.close()
    return events


def record(path):
    def players(room):
        if room.now == 0:
            room.add(player_says("Penguin!"), at=1.5)
            room.add(player_says("Penguin!"), at=2.5)
        if room.now > 3.5:
            room.end()

    return converse(MemoryRoom(ObligingEars(), steady_voice(), players=players, record=path))


@pytest.fixture
def recorded(tmp_path):
    return tmp_path / "game.wav", record(tmp_path / "game.wav")


def test_a_replay_gives_the_same_events_in_the_same_order(recorded):
    path, events = recorded
    assert len({event.text for event in events if isinstance(event, Heard)}) >= 2
    assert converse(ReplayRoom(Recording(path), ObligingEars()))[:-1] == events[:-1]
    assert len(read_audio(path)) == events[-1].now * RATE


def test_a_recording_that_was_cut_off_replays_as_far_as_it_goes(recorded):
    path, events = recorded
    for file in (path, timeline_path(path)):
        file.write_bytes(file.read_bytes()[: file.stat().st_size * 2 // 3])
    replayed = converse(ReplayRoom(Recording(path), ObligingEars()))
    assert len(replayed) > len(events) / 2 and replayed == events[: len(replayed)]


def test_an_earlier_recording_is_never_overwritten(recorded):
    with pytest.raises(UserError, match="already exists"):
        Recorder(recorded[0])
    assert len(read_audio(recorded[0])) > 3 * RATE


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_ends_the_recording_with_one_notice_and_not_the_game(tmp_path):
    timeline_path(tmp_path / "game.wav").symlink_to("/dev/full")
    events = record(tmp_path / "game.wav")
    assert ["recording" in event.message for event in events if isinstance(event, Trouble)] == [True]
    assert events[-1].now > 3.5


def test_the_committed_sample_still_replays(capsys, home):
    assert main(["replay", str(SAMPLE)]) == 0
    assert capsys.readouterr().out.endswith("Final score: Red 1, Blue 0\n")
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (Path.unlink, "No such file"),
        (lambda path: write_wav(path, np.zeros(RATE, np.float32)), "is not a recording"),
        (lambda path: timeline_path(path).unlink(), "It belongs beside game.wav"),
        (lambda path: timeline_path(path).write_text('{"version": 1}\n[1, 2\n'), "is damaged"),
        (lambda path: timeline_path(path).write_text('{"version": 1}\n{"note": {"defaults": 7}}\n'), "is damaged"),
        (lambda path: timeline_path(path).write_text(json.dumps({"version": 2}) + "\n"), "a newer voicehost"),
    ],
    ids=["missing", "plain audio", "no timeline", "not JSON", "bad note", "newer"],
)
def test_what_cannot_be_replayed_is_named(tmp_path, capsys, spoil, message):
    path = tmp_path / "game.wav"
    shutil.copy(SAMPLE, path)
    shutil.copy(timeline_path(SAMPLE), timeline_path(path))
    spoil(path)
    assert main(["replay", str(path)]) == 2
    assert message in capsys.readouterr().err
