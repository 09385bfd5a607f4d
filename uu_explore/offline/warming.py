"""Work that the app's worker does between taps, so that later taps and visits are quicker.

Bytecode is made on the device, since only the browser's own version of Python can write it.
"""

from __future__ import annotations

import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from uu_explore.screens.app import AppScreen
from uu_explore.screens.connection import Connection

_REHEARSAL = (
    ["referee", "ask", "I played Unicorn Poison on Bo's narwhal and he neighed. Does it die?"],
    ["referee", "step_story"],
    ["referee", "ask", "can I stack a draw two in unocorns"],
    ["referee", "tab", "case"],
)
_PYC_HEADER = MAGIC_NUMBER + bytes(12)


def rehearsal() -> Iterator[None]:
    """Load what the usual taps need, on a screen that nobody sees. It yields between steps."""
    connection = Connection(AppScreen(None))
    for words in _REHEARSAL:
        yield
        connection.handle({"do": words, "serial": connection.shown["serial"]})
    yield
    import_module("segno")


def compiled_archives(packages: str, library: str) -> Iterator[dict[str, bytes] | None]:
    """Yields None after each step, and at last the files of both places, with bytecode in them.

    `library` is the standard library's zip, and comes back as one. `packages` is the folder that
    holds ours; its files come back end to end, with a listing, which unpacks far faster than a zip.
    Our own modules are compiled, and those of others that are in use. The rest stay as source.
    """
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    yield None
    paths = (path for path in Path(packages).rglob("*") if path.is_file())
    ours = {path.relative_to(packages).as_posix(): path.read_bytes() for path in paths}
    for place, files in ((library, standard), (packages, ours)):
        for name in [name for name in files if name.endswith(".py")]:
            if f"{place}/{name}" in used or name.startswith("uu_explore/"):
                yield None
                code = compile(files.pop(name), f"{place}/{name}", "exec", dont_inherit=True)
                files[f"{name}c"] = _PYC_HEADER + marshal.dumps(code)
    listing = json.dumps({name: len(content) for name, content in ours.items()}).encode()
    yield {"library": _stored(standard), "packages": b"".join(ours.values()), "listing": listing}


def _stored(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
