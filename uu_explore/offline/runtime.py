"""Pyodide and viz-js, which run Python and Graphviz in a browser: fetched once, and checked."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import tarfile
import zlib
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen

from platformdirs import user_cache_path

from uu_explore.core.errors import InputError
from uu_explore.core.files import write_atomically

CDN = "https://cdn.jsdelivr.net/npm/"
PYODIDE = "pyodide@314.0.8"
VIZ = "@viz-js/viz@3.31.0"

_LARGEST = 20_000_000
_SECONDS = 120
_BY_HAND = f"Run `npm pack {PYODIDE} {VIZ}` in a folder, and give that folder with --runtime."


class Pinned(NamedTuple):
    """One file of an npm package."""

    package: str
    path: str
    sha256: str

    @property
    def tarball(self) -> str:
        """The name that `npm pack` gives the package."""
        return self.package.removeprefix("@").replace("/", "-").replace("@", "-") + ".tgz"

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


PINNED = (
    Pinned(
        PYODIDE, "pyodide.mjs", "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"
    ),
    Pinned(
        PYODIDE,
        "pyodide.asm.mjs",
        "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    ),
    Pinned(
        PYODIDE,
        "pyodide.asm.wasm",
        "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    ),
    Pinned(
        PYODIDE,
        "python_stdlib.zip",
        "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    ),
    Pinned(
        PYODIDE,
        "pyodide-lock.json",
        "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    ),
    Pinned(VIZ, "dist/viz.js", "b9840ae5b70681356c207510db8820ac3f883607740616455d9c7c47d67ea646"),
)


def runtime_files(folder: Path | None = None) -> dict[str, bytes]:
    """Each file by its name: from the tarballs in `folder`, or else cached, or else downloaded."""
    files = _unpacked(folder) if folder else _cached() or _downloaded()
    # Without a cache, the next build only downloads again.
    with suppress(OSError, InputError):
        for pinned, content in files.items():
            _cache_file(pinned).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_cache_file(pinned), content)
    return {Path(pinned.path).name: content for pinned, content in files.items()}


def _cache_file(pinned: Pinned) -> Path:
    return user_cache_path("uu-explore", appauthor=False) / "runtime" / pinned.sha256


def _cached() -> dict[Pinned, bytes] | None:
    try:
        files = {pinned: _cache_file(pinned).read_bytes() for pinned in PINNED}
    except OSError:
        return None
    return files if all(pinned.matches(content) for pinned, content in files.items()) else None


def _downloaded() -> dict[Pinned, bytes]:
    """Where there is npm it is asked, since it knows the user's own mirror and proxy."""
    npm = shutil.which("npm")
    if npm is None:
        return {pinned: _from_cdn(pinned) for pinned in PINNED}
    with TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", PYODIDE, VIZ]
        try:
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_SECONDS)
        except (OSError, subprocess.SubprocessError):
            raise InputError(f"npm could not download the runtime. {_BY_HAND}") from None
        return _unpacked(Path(folder))


def _from_cdn(pinned: Pinned) -> bytes:
    address = f"{CDN}{pinned.package}/{pinned.path}"
    try:
        with urlopen(address, timeout=_SECONDS) as response:
            return _checked(pinned, response.read(_LARGEST), address)
    except (OSError, HTTPException) as problem:
        reason = getattr(problem, "reason", problem)
        raise InputError(f"cannot download it: {reason}. {_BY_HAND}", address) from None


def _unpacked(folder: Path) -> dict[Pinned, bytes]:
    return {pinned: _from_tarball(pinned, folder / pinned.tarball) for pinned in PINNED}


def _from_tarball(pinned: Pinned, path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"there is no such file. {_BY_HAND}", str(path))
    try:
        with tarfile.open(path) as tarball:
            member = tarball.extractfile(f"package/{pinned.path}")
            content = member.read(_LARGEST) if member else b""
    except (OSError, EOFError, KeyError, tarfile.TarError, zlib.error):
        raise InputError(f"it is damaged, or not {pinned.package}. {_BY_HAND}", str(path)) from None
    return _checked(pinned, content, str(path))


def _checked(pinned: Pinned, content: bytes, source: str) -> bytes:
    if not pinned.matches(content):
        cause = f"{pinned.path} is not that of {pinned.package}: its SHA-256 differs. {_BY_HAND}"
        raise InputError(cause, source)
    return content
