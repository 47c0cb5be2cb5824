"""Finds a model on disk, and fetches it when it is missing or damaged."""

import sys
from dataclasses import dataclass
from pathlib import Path

from voicehost import paths
from voicehost.errors import UserError
from voicehost.models import receipt
from voicehost.models.catalogue import Model, look_up


@dataclass(frozen=True)
class Found:
    folder: Path
    own: bool
    """Put there by the user, so never replaced."""
    fault: str | None


def installed(name: str) -> Path | None:
    """The model's folder if it is on disk and whole. Never uses the network."""
    found = find(look_up(name))
    return found.folder if found and not found.fault else None


def ensure(name: str, *, thorough: bool = False) -> Path:
    """The model's folder, fetched first if need be. `thorough` hashes even the big files."""
    model = look_up(name)
    found = find(model, thorough=thorough)
    return found.folder if found and not found.fault else _fetch(model, thorough)


def adopt(name: str, own: Path) -> Path:
    """Install from the user's folder or zip file: a ready model, or the catalogue's files fetched some other way."""
    from voicehost.models import download, install

    model, root = look_up(name), paths.models()
    if not own.exists():
        raise UserError(f"There is nothing at {own}. Give the folder or zip file that holds the model.")
    in_the_way = _inspect(model, root / name, thorough=False)
    if in_the_way and in_the_way.own:
        raise UserError(f"{in_the_way.folder} is a folder of your own, which is never replaced. Move it away first.")
    with install.sole_installer(model, root):
        if all(download.matches(own / file.name_on_disk, file) for file in model.files):
            return install.from_source(model, root, [own])
        if own.is_dir() and (lacking := model.lacking_in(own)):
            sources = f"or that holds exactly these files from {model.source}: {', '.join(f.name for f in model.files)}"
            if any(file.offset is not None for file in model.files):
                sources = "such as the one that `voicehost models list` shows on another machine"
            raise UserError(
                f"{own} is not a {name} model: it lacks {', '.join(lacking)}. Give a folder that has them, {sources}."
            )
        return install.from_own(model, root, own)


def find(model: Model, *, thorough: bool = False) -> Found | None:
    """The first whole copy, or else the first damaged one."""
    folders = [
        folder for place in _places() for name in (model.name, *model.folders) for folder in sorted(place.glob(name))
    ]
    copies = [found for folder in folders if (found := _inspect(model, folder, thorough))]
    return min(copies, key=lambda found: found.fault is not None, default=None)


def _places() -> list[Path]:
    """A model dropped into the checkout comes first: dropping one there is a choice, downloading is not."""
    return [paths.shipped("models"), paths.models()]


def _inspect(model: Model, folder: Path, thorough: bool) -> Found | None:
    if not folder.is_dir() or not any(folder.iterdir()):
        return None
    lacking = model.lacking_in(folder)
    if receipt.exists(folder):
        outdated = "it was made for another version of voicehost" if lacking else None
        return Found(folder, own=False, fault=receipt.damage(folder, thorough=thorough) or outdated)
    return Found(folder, own=True, fault=f"it lacks {', '.join(lacking)}" if lacking else None)


def _fetch(model: Model, thorough: bool) -> Path:
    from voicehost.models import download, install  # Slow to import, and a usual start needs neither.

    root = paths.models()
    with install.sole_installer(model, root):
        found = find(model, thorough=thorough)
        if found and not found.fault:
            return found.folder  # Another process installed it while this one waited.
        state = f"in {found.folder} is damaged: {found.fault}" if found else f"is not in {root}"
        if own := next((f for f in (found, _inspect(model, root / model.name, False)) if f and f.own), None):
            raise UserError(
                f"The model {model.name} in {own.folder} is incomplete: {own.fault}. "
                "Complete that folder, or remove it so that voicehost fetches its own."
            )
        print(f"The model {model.name} {state}. Fetching {model.download_bytes / 1e6:.0f} MB.", file=sys.stderr)
        try:
            return install.from_source(model, root, _places())
        except download.DownloadError as error:
            raise UserError(
                f"The model {model.name} {state}, and {error}. {model.caveat}".rstrip()
                + f" Check the network and run `voicehost models get {model.name}`, which carries on where it stopped,"
                " or add `--from FOLDER` to install a copy of your own."
            ) from error
