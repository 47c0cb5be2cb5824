"""Fetches one file over HTTP: resumed where it broke off, and checked against the catalogue."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

import requests
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

from voicehost.models import receipt
from voicehost.models.catalogue import SourceFile

HUB = "https://huggingface.co"
CHUNK_BYTES = 1 << 16
CONNECT_SECONDS = 10.0
READ_SECONDS = 120.0
"""A mirror may fetch a whole file before it sends the first byte."""
FRUITLESS_TRIES = 3
"""Tries that get no further than the last. More would ride out longer gaps, and keep someone offline waiting."""
RETRY_SECONDS = 0.5


class DownloadError(Exception):
    """The message is a clause that says what went wrong."""


def address(source: str, file: SourceFile) -> str:
    """HF_ENDPOINT names a mirror, as it does for Hugging Face's own tools."""
    mirror = os.environ.get("HF_ENDPOINT", "").rstrip("/")
    if mirror and source.startswith(f"{HUB}/"):
        source = mirror + source.removeprefix(HUB)
    return f"{source}/{file.name}"


def matches(path: Path, file: SourceFile) -> bool:
    return _size(path) == file.size and receipt.sha256(path) == file.sha256


def fetch(url: str, file: SourceFile, target: Path) -> None:
    """Leave the verified file at `target`, carrying on from whatever is there."""
    resumed = target.exists()
    if _size(target) < file.size:
        with _progress_bar(file) as show:
            _fetch_patiently(url, file, target, show)
    if matches(target, file):
        return
    target.unlink(missing_ok=True)
    if not resumed:
        raise DownloadError(f"what {url} sent does not match its checksum, and was deleted")
    fetch(url, file, target)  # The fault may have been in the part left by an earlier run.


def _fetch_patiently(url: str, file: SourceFile, target: Path, show: Callable[[int], None]) -> None:
    furthest, fruitless = _size(target), 0
    while True:
        try:
            _fetch_rest(url, file, target, show)
            return
        except requests.RequestException as error:
            fruitless = 0 if _size(target) > furthest else fruitless + 1
            furthest = max(furthest, _size(target))
            if fruitless == FRUITLESS_TRIES:
                raise DownloadError(f"{url} {_what_happened(error)}") from error
            time.sleep(RETRY_SECONDS * fruitless)


def _fetch_rest(url: str, file: SourceFile, target: Path, show: Callable[[int], None]) -> None:
    done, offset = _size(target), file.offset or 0
    headers = {"Accept-Encoding": "identity"}
    if done or file.offset is not None:
        headers["Range"] = f"bytes={offset + done}-{offset + file.size - 1}"
    with requests.get(url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, READ_SECONDS)) as response:
        if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # The server's file is shorter than ours: the checksum will say so.
        response.raise_for_status()
        unwanted = 0
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            done, unwanted = 0, offset
        with target.open("ab" if done else "wb") as output:
            for chunk in response.iter_content(CHUNK_BYTES):
                done += output.write(chunk[unwanted : unwanted + file.size - done])
                unwanted = max(0, unwanted - len(chunk))
                show(done)
                if done == file.size:
                    return


def _what_happened(error: requests.RequestException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.SSLError):
        return "has a certificate that this machine does not trust (REQUESTS_CA_BUNDLE names the ones to trust)"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "keeps breaking off"
    return "cannot be reached"


@contextmanager
def _progress_bar(file: SourceFile) -> Iterator[Callable[[int], None]]:
    columns = ("  {task.description}", BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(file=sys.stderr), redirect_stdout=False) as progress:
        task = progress.add_task(file.name, total=file.size)
        yield lambda done: progress.update(task, completed=done)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
