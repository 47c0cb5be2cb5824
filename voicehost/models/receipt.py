"""The list of what was installed in a model's folder, by which damage is noticed later."""

import hashlib
import json
from pathlib import Path

from voicehost.errors import UserError

NAME = "voicehost-receipt.json"
FORMAT_VERSION = 1

QUICK_HASH_BYTES = 1_000_000
"""The check at start hashes files up to this size and only measures the rest: more would delay the first word."""


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def exists(folder: Path) -> bool:
    """False for a folder of the user's own, which is never changed."""
    return (folder / NAME).exists()


def write(folder: Path) -> None:
    files = {
        path.relative_to(folder).as_posix(): {"size": path.stat().st_size, "sha256": sha256(path)}
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.name != NAME
    }
    (folder / NAME).write_text(json.dumps({"version": FORMAT_VERSION, "files": files}, indent=1), encoding="utf-8")


def damage(folder: Path, *, thorough: bool = False) -> str | None:
    """The first thing that has changed since the receipt was written."""
    try:
        receipt = json.loads((folder / NAME).read_bytes())
        if receipt["version"] > FORMAT_VERSION:
            raise UserError(
                f"{folder} was installed by a newer voicehost. Upgrade, or set VOICEHOST_MODELS to another folder."
            )
        for name, listed in receipt["files"].items():
            if fault := _fault(folder / name, listed["size"], listed["sha256"], thorough):
                return f"{name} {fault}"
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return f"{NAME} or a file that it lists cannot be read"
    return None


def _fault(path: Path, size: int, checksum: str, thorough: bool) -> str | None:
    if not path.is_file():
        return "is missing"
    found = path.stat().st_size
    if found != size:
        return f"is {'truncated' if found < size else 'too long'} ({found:,} bytes, not {size:,})"
    if (thorough or size <= QUICK_HASH_BYTES) and sha256(path) != checksum:
        return "has changed"
    return None
