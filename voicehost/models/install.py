"""Builds a model beside its place and then renames it there, so that half a model is never seen."""

import os
import shutil
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import filelock

from voicehost.errors import UserError
from voicehost.models import download, receipt
from voicehost.models.catalogue import Model


@contextmanager
def sole_installer(model: Model, root: Path) -> Iterator[None]:
    """Keeps other processes from installing the same model, and names the cure when the disk refuses."""
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(root / f".{model.name}.lock")
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            print(f"Waiting for another voicehost, which is installing {model.name}.", file=sys.stderr)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise UserError(
            f"Cannot install the model {model.name} in {root}: {error.strerror or error}. "
            "Make room there, or set VOICEHOST_MODELS to a folder that you can write to."
        ) from error


def from_source(model: Model, root: Path, at_hand: Sequence[Path]) -> Path:
    """Install from the catalogue's files. Those that lie in a folder `at_hand` are not downloaded."""
    sources = root / f".{model.name}.download"
    sources.mkdir(exist_ok=True)
    for file in model.files:
        name = file.name_on_disk
        copies = (folder / name for folder in at_hand if download.matches(folder / name, file))
        if copy := next(copies, None):
            shutil.copyfile(copy, sources / name)
        else:
            download.fetch(download.address(model.source, file), file, sources / name)
    folder = _install(model, root, lambda staging: _build(model, sources, staging))
    shutil.rmtree(sources)
    return folder


def from_own(model: Model, root: Path, own: Path) -> Path:
    """Install a copy of the user's ready-made folder or zip file, which no checksum covers."""
    if own.is_dir():
        return _install(model, root, lambda staging: _copy(own, staging))
    return _install(model, root, lambda staging: _unzip(own, staging))


def _install(model: Model, root: Path, build: Callable[[Path], None]) -> Path:
    staging, old, folder = root / f".{model.name}.new", root / f".{model.name}.old", root / model.name
    _remove(staging)
    staging.mkdir()
    try:
        build(staging)
        if lacking := model.lacking_in(staging):
            raise UserError(f"That is not a {model.name} model: it lacks {', '.join(lacking)}. Give one that has them.")
        receipt.write(staging)
        _flush(staging)
        _remove(old)
        if os.path.lexists(folder):
            folder.rename(old)
        staging.rename(folder)
        _remove(old)
    finally:
        _remove(staging)
    return folder


def _build(model: Model, sources: Path, staging: Path) -> None:
    match model.install:
        case "copy":
            _copy(sources, staging)
        case "unzip":
            _unzip(sources / model.files[0].name, staging)
        case "whisper":
            _convert_in_child_process("convert", sources, staging)
        case "tuned-whisper":
            _convert_in_child_process("convert_tuned_whisper", sources, staging)
        case "tuned-encoder":
            _convert_in_child_process("convert_tuned_encoder", sources, staging)


def _convert_in_child_process(function: str, sources: Path, staging: Path) -> None:
    """The game that follows must not inherit the memory that converting takes."""
    imports = "import sys, pathlib, voicehost.models.whisper_conversion as conversion"
    code = f"{imports}; conversion.{function}(*map(pathlib.Path, sys.argv[1:]))"
    child = subprocess.run([sys.executable, "-P", "-c", code, sources, staging], capture_output=True, check=False)
    if child.returncode:
        last_words = child.stderr.decode(errors="replace").strip().splitlines()[-1:] or ["it was killed"]
        raise UserError(
            f"Converting Whisper failed: {last_words[0]}. It needs 1 GB of memory and 100 MB of disk; "
            "free some and try again. The download is kept."
        )


def _copy(source: Path, staging: Path) -> None:
    for path in sorted(source.rglob("*")):
        if path.is_file() and not path.is_relative_to(staging):
            target = staging / path.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)


def _unzip(archive: Path, staging: Path) -> None:
    unpacked = staging / ".unpacked"
    unpacked.mkdir()
    try:
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(unpacked)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise UserError(f"{archive} is not a whole zip file. Download it again, or give a folder.") from error
    inside = [path for path in unpacked.iterdir() if path.name != "__MACOSX"]
    for path in list(inside[0].iterdir()) if len(inside) == 1 and inside[0].is_dir() else inside:
        path.rename(staging / path.name)
    shutil.rmtree(unpacked)


def _flush(folder: Path) -> None:
    """Otherwise a power cut could keep the rename and lose the contents."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())


def _remove(path: Path) -> None:
    if path.is_symlink() or path.is_file():
        path.unlink()
    elif path.exists():
        shutil.rmtree(path)
