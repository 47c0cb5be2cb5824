import io
import json
import os

from voicehost.host.outputs import Waiting
from voicehost.messages import Line, Moment, Route
from voicehost.session.events import JsonEvents, Transcript

NOW = Moment(0, 0)


def test_live_waiting_is_printed_when_anything_but_the_clock_changes():
    printed = io.StringIO()
    events = JsonEvents(typed=False, stream=printed)
    for points, seconds in [(0, 30), (0, 29), (1, 28), (1, 27)]:
        events.show(Waiting("guess", "mole", "Red", ("mole",), {"Red": points}, seconds), NOW)
    assert [json.loads(line)["seconds_left"] for line in printed.getvalue().splitlines()] == [30, 28]


def test_a_live_transcript_shows_no_secret():
    printed = io.StringIO()
    transcript = Transcript(typed=False, stream=printed)
    for route in Route:
        transcript.said(Line(route.value, route=route))
    transcript.show(Waiting("guess", "mole", "Red", ("mole",), {}, 30), NOW)
    assert printed.getvalue() == "room\n"


def test_a_live_game_goes_on_when_nobody_reads_its_output():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as stream:
        events = JsonEvents(typed=False, stream=stream)
        events.said(Line("Go!"))
        events.said(Line("Time!"))
        assert os.path.samestat(os.fstat(writer), os.stat(os.devnull))  # noqa: PTH116
