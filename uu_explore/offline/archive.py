"""The Python that a browser is sent: this package, and its libraries as they are installed."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping
from importlib.metadata import files as installed_files
from pathlib import Path, PurePath

from uu_explore.core.data import data_dir
from uu_explore.core.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]
_COMPILED = (".so", ".pyd", ".dll", ".dylib", ".pyc")


def pure_files(distribution: str) -> dict[str, bytes]:
    """An installed library's files and metadata, without compiled code, tests or scripts."""
    paths = installed_files(distribution)
    if not paths:
        raise InputError(f"{distribution} does not list its files. Install it again with pip.")
    return {
        path.as_posix(): path.read_binary()
        for path in paths
        if _is_sent(path) and not {"..", "tests"} & set(path.parts)
    }


def own_files() -> dict[str, bytes]:
    """This package and its cards, laid out as in the wheel. The notebooks are left out."""
    code = {n: c for n, c in _files_in(_PACKAGE).items() if not n.startswith("_data/")}
    cards = {f"_data/cards/{name}": c for name, c in _files_in(data_dir("cards")).items()}
    return {f"uu_explore/{name}": content for name, content in (code | cards).items()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so that an unchanged app is not fetched again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file() and _is_sent(path))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _is_sent(path: PurePath) -> bool:
    return path.suffix not in _COMPILED and not path.name.startswith(".")
