"""The Python of JupyterLite's kernel: Pyodide, and one archive of all that a lesson imports.

The libraries are those installed here, without their compiled parts, so nothing is downloaded.
"""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from uu_explore.offline.archive import own_files, pure_files, zipped

_ONLY_ON_A_SERVER = {
    "jupyterlab", "jupyterlab-widgets", "loky", "psutil", "pygraphviz", "voila",
    "widgetsnbextension",
}  # fmt: skip
_FROM_THE_CDN = {"matplotlib", "pandas"}
_KERNEL_WHEELS = ("ipykernel-", "pyodide_kernel-")
_IN_A_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}


def python_files(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of the folder from which the kernel loads Python."""
    libraries = _needed_by("uu-explore", set())
    archive = own_files() | _own_metadata() | _kernel_files()
    for name in libraries:
        archive |= pure_files(name)
    return {
        **runtime,
        "loader.mjs": Path(__file__).with_name("loader.mjs").read_bytes(),
        "pyodide-lock.json": _lock_without(libraries, runtime["pyodide-lock.json"]),
        # Jedi's stubs are for completing other libraries' names.
        "python.zip": zipped({n: c for n, c in archive.items() if "/typeshed/stubs/" not in n}),
    }


def _needed_by(library: str, found: set[str]) -> set[str]:
    """Add to `found` all that a library needs in a browser, however indirectly."""
    for requirement in map(Requirement, requires(library) or ()):
        name = canonicalize_name(requirement.name)
        wanted = requirement.marker is None or requirement.marker.evaluate(_IN_A_BROWSER)
        if wanted and name not in found | _ONLY_ON_A_SERVER | _FROM_THE_CDN:
            found.add(name)
            _needed_by(name, found)
    return found


def _own_metadata() -> dict[str, bytes]:
    """For `uu.__version__`."""
    version = distribution("uu-explore").version
    text = f"Metadata-Version: 2.1\nName: uu-explore\nVersion: {version}\n"
    return {f"uu_explore-{version}.dist-info/METADATA": text.encode()}


def _kernel_files() -> dict[str, bytes]:
    """The kernel's Python, which its extension carries as wheels."""
    files: dict[str, bytes] = {}
    for path in distribution("jupyterlite-pyodide-kernel").files or ():
        if path.name.startswith(_KERNEL_WHEELS) and path.suffix == ".whl":
            with zipfile.ZipFile(str(path.locate())) as wheel:
                files |= {name: wheel.read(name) for name in wheel.namelist()}
    return files


def _lock_without(libraries: Iterable[str], lock: bytes) -> bytes:
    """Pyodide's list of the CDN's packages, less those that we send, which it would fetch again."""
    data, sent = json.loads(lock), set(libraries)
    data["packages"] = {
        name: entry | {"depends": [n for n in entry["depends"] if canonicalize_name(n) not in sent]}
        for name, entry in data["packages"].items()
        if canonicalize_name(name) not in sent
    }
    return json.dumps(data).encode()
