"""The one loop: typed, live and replayed games differ only in their Room."""

from collections.abc import Callable, Sequence

from voicehost.host.outputs import Conversation, Hush, Output, Overheard, Volume
from voicehost.messages import Heard, Line, Moment
from voicehost.session.observer import Observer
from voicehost.session.room import Room


def run(
    room: Room, conversation: Conversation, observers: Sequence[Observer] = (), until: Callable[[], bool] | None = None
) -> None:
    """Run until the conversation finishes, the input ends, or `until()` is true. The caller closes the room."""
    moment = Moment(0.0, 0.0)
    outputs = conversation.start()
    while True:
        for output in outputs:
            _deliver(output, room, observers)
        room.expect(conversation.expectation())
        view = conversation.view()
        for observer in observers:
            observer.show(view, moment)
        if conversation.finished or (until and until()) or (happened := room.listen()) is None:
            return
        if isinstance(happened, Moment):
            moment = happened
            outputs = conversation.tick(moment)
        elif isinstance(happened, Heard):
            for observer in observers:
                observer.heard(happened)
            outputs = conversation.hear(happened)
        else:
            outputs = conversation.trouble(happened)


def _deliver(output: Output, room: Room, observers: Sequence[Observer]) -> None:
    if isinstance(output, Line):
        room.say(output)
        for observer in observers:
            observer.said(output)
    elif isinstance(output, Overheard):
        for observer in observers:
            observer.overheard(output.text)
    elif isinstance(output, Hush):
        room.hush()
    elif isinstance(output, Volume):
        room.change_volume(output.steps)
