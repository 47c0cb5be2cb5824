"""Child processes, for libraries that can hang, crash, print, or hold Python's lock for seconds."""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator


class Child:
    """Runs `module`, which calls `Parent()`. Its messages go to `receive` on another thread, then None at its end."""

    def __init__(self, module: str, receive: Callable[[object], None]) -> None:
        self._outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        )
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, args=(receive,), daemon=True).start()

    def send(self, message: object) -> None:
        """Never blocks."""
        self._outbox.put(message)

    def kill(self) -> None:
        self._process.kill()
        self._outbox.put(None)

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:  # The reader reports a child that has gone.
            while (message := self._outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self, receive: Callable[[object], None]) -> None:
        assert self._process.stdout
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), self._process.stdout as pipe:
            while True:
                receive(pickle.load(pipe))
        self.kill()
        self._process.wait()
        receive(None)


class Parent:
    """The child's end. The child dies with its parent, even while a library has it stuck."""

    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent still has a goodbye to say.
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # What libraries print must not land among the messages.
        self._lock = threading.Lock()
        self._inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(os.dup(0),), daemon=True).start()

    def send(self, message: object) -> None:
        with self._lock:
            pickle.dump(message, self._pipe)
            self._pipe.flush()

    def messages(self) -> Iterator[object]:
        while True:
            yield self._inbox.get()

    def _read(self, descriptor: int) -> None:
        try:
            with os.fdopen(descriptor, "rb") as pipe:
                while True:
                    self._inbox.put(pickle.load(pipe))
        finally:
            os._exit(0)
