"""Writing the site into a folder, without harming any file that it did not write itself."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from uu_explore.core.document import newer_format
from uu_explore.core.errors import InputError
from uu_explore.core.files import write_atomically

MANIFEST = ".uu-explore-site.json"
FORMAT = 1

Digests = dict[str, list[str]]
"""For each file that we wrote, what it may hold."""


def write_site(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Nothing is written if a file of the user's is in the way. Pages that are gone are removed."""
    try:
        _write(folder, {n: c.encode() if isinstance(c, str) else c for n, c in files.items()})
    except OSError as problem:
        cause = f"the site cannot be written: {problem.strerror}."
        raise InputError(cause, str(problem.filename or folder)) from None


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    before = _read_manifest(folder / MANIFEST)
    now = {name: [_digest(content)] for name, content in files.items()}
    either = {name: [*before.get(name, ()), *now.get(name, ())] for name in before | now}
    for name in files:
        if obstacle := _obstacle(folder, name, either[name]):
            cause = "this is in the way: it is not the site's, or it was edited. Nothing was "
            raise InputError(f"{cause}written. Move it, or give another folder.", str(obstacle))
    folder.mkdir(parents=True, exist_ok=True)
    # If we are stopped midway, the next run must know the old pages and the new as ours.
    _write_manifest(folder, either)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{MANIFEST}.part")
        draft.unlink(missing_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    for name in before.keys() - now.keys():
        if not _obstacle(folder, name, before[name]):
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # a folder that still holds anything stays
                os.removedirs((folder / name).parent)
    _write_manifest(folder, now)


def _obstacle(folder: Path, name: str, digests: list[str]) -> Path | None:
    """What keeps us from writing or removing this file, if anything does."""
    path = folder / name
    if path.resolve() != folder.resolve() / name or not path.resolve().is_relative_to(
        folder.resolve()
    ):
        return path if path.is_symlink() else path.parent
    if not (above := next(filter(Path.exists, path.parents))).is_dir():
        return above
    ours = not path.exists() or (path.is_file() and _digest(path.read_bytes()) in digests)
    return None if ours else path


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _read_manifest(path: Path) -> Digests:
    if not path.exists():
        return {}
    cause = "this is not a list of the site's files that we can read."
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        data = json.loads(path.read_bytes())
        if data["format"] <= FORMAT:
            return {name: list(digests) for name, digests in data["files"].items()}
        cause = newer_format(data["format"], FORMAT)
    raise InputError(f"{cause} Give another folder.", str(path))


def _write_manifest(folder: Path, digests: Digests) -> None:
    write_atomically(folder / MANIFEST, json.dumps({"format": FORMAT, "files": digests}))
