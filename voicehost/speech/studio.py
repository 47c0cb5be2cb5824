"""Where sentences and music are made, so that whoever asks for them never waits."""

import itertools
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future

from voicehost.audio.samples import Samples

Job = Callable[[], Samples]


class Studio:
    """Makes things at once, on the caller's thread. For rooms in which no real time passes."""

    def make(self, job: Job) -> Future[Samples]:
        result: Future[Samples] = Future()
        result.set_result(job())
        return result

    def make_ahead(self, job: Job) -> None:
        """For a job that only fills a cache, and is done when nothing else is wanted."""


class BackgroundStudio(Studio):
    def __init__(self) -> None:
        self._jobs: queue.PriorityQueue[tuple[int, int, Job, Future[Samples]]] = queue.PriorityQueue()
        self._order = itertools.count()
        threading.Thread(target=self._work, daemon=True).start()

    def make(self, job: Job) -> Future[Samples]:
        return self._add(0, job)

    def make_ahead(self, job: Job) -> None:
        self._add(1, job)

    def _add(self, rank: int, job: Job) -> Future[Samples]:
        result: Future[Samples] = Future()
        self._jobs.put((rank, next(self._order), job, result))
        return result

    def _work(self) -> None:
        while True:
            _, _, job, result = self._jobs.get()
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job())
                except Exception as error:  # Raised again to whoever takes the result.
                    result.set_exception(error)
