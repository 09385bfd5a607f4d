"""Building JupyterLite, and making it use our Python and our notebooks."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from uu_explore.core.errors import InputError
from uu_explore.offline.lessons.contents import contents
from uu_explore.offline.lessons.python import python_files
from uu_explore.offline.runtime import PYODIDE

PACKAGES_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.partition('@')[2]}/full/"
"""Where Pyodide's own builds of compiled packages are, such as pandas and matplotlib."""
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"

_HERE = Path(__file__).parent
_BUILDERS = ("jupyterlite-core", "jupyterlite-pyodide-kernel")
_EXTENSIONS = ("jupyterlite-pyodide-kernel", "jupyterlab-widgets", "anywidget")
"""The libraries whose JupyterLab extensions are sent. The builder would take all that it found."""
_SETTINGS = {
    # A reload must lose little, and JupyterLab saves only every two minutes.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
    # Each kernel takes its own share of the device's memory.
    "@jupyterlab/notebook-extension:tracker": {"kernelShutdown": True},
}


def lesson_files(runtime: Mapping[str, bytes], *, beside_app: bool = False) -> dict[str, bytes]:
    """The files of `lessons/`, by path. `runtime` is from `runtime_files`.

    With `beside_app`, a verdict's link opens the app in the neighbouring folder.
    """
    check_builder()
    with TemporaryDirectory() as folder:
        files = _built(Path(folder), _config(beside_app))
    files |= {f"pyodide/{name}": content for name, content in python_files(runtime).items()}
    guard = f"<head><script>{(_HERE / 'own_workers.js').read_text('utf-8')}</script>"
    _edit(files, "lab/index.html", "<head>", guard)
    # The front page would open an empty JupyterLab.
    to_index = "location.replace('lab/index.html?path=index.ipynb');"
    _edit(files, "index.html", "await import('./config-utils.js');", to_index)
    return {f"lessons/{name}": content for name, content in files.items()}


def check_builder() -> None:
    """Raise InputError unless JupyterLite's builder is installed."""
    try:
        for name in _BUILDERS:
            distribution(name)
    except PackageNotFoundError as missing:
        raise InputError(
            f"the lessons need {missing.name}, which is not installed. Install uu-explore with "
            "its extra 'lessons': in a clone, pip install \".[lessons]\"."
        ) from None


def _edit(files: dict[str, bytes], name: str, old: str, new: str) -> None:
    if old.encode() not in files[name]:
        version = distribution("jupyterlite-core").version
        raise InputError(f"jupyterlite-core {version} builds a {name} that uu-explore cannot use.")
    files[name] = files[name].replace(old.encode(), new.encode(), 1)


def _config(beside_app: bool) -> dict[str, Any]:
    """The page's settings. JupyterLite makes a key that ends in URL absolute."""
    options = {"packageBaseUrl": PACKAGES_CDN} | ({"appURL": "../app/"} if beside_app else {})
    # What the kernel is told is `packages` it does not install. They are all in our archive.
    preloaded = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
    kernel = {
        "pyodideUrl": "./pyodide/loader.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": options | {"packages": preloaded},
    }
    data = {
        "appName": "uu-explore lessons",
        "exposeAppInBrowser": True,
        "litePluginSettings": {KERNEL: kernel},
        "settingsOverrides": _SETTINGS,
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": data}


def _built(folder: Path, config: Mapping[str, Any]) -> dict[str, bytes]:
    """Run the builder in an empty folder, out of reach of the user's own Jupyter settings."""
    for name, content in contents().items():
        (folder / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "files" / name).write_bytes(content)
    (folder / "jupyter-lite.json").write_text(json.dumps(config), "utf-8")
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(_extension_of(name)) for name in _EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    (folder / "jupyter_lite_config.json").write_text(
        json.dumps({"LiteBuildConfig": build}), "utf-8"
    )
    done = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", "build"],
        cwd=folder,
        env=os.environ | {"JUPYTER_CONFIG_DIR": str(folder), "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last = " ".join((done.stderr or done.stdout).strip().splitlines()[-3:])
        raise InputError(f"JupyterLite's builder failed: {last[-400:]}")
    output = folder / "_output"
    paths = (path for path in output.rglob("*") if path.is_file())
    return {path.relative_to(output).as_posix(): path.read_bytes() for path in paths}


def _extension_of(library: str) -> Path:
    """The folder of a library's JupyterLab extension."""
    manifests = (
        Path(str(path.locate())).resolve()
        for path in distribution(library).files or ()
        if "labextensions" in path.parts and path.name == "package.json"
    )
    found = min(manifests, key=lambda path: len(path.parts), default=None)
    if found is None:
        raise InputError(f"{library} has no JupyterLab extension. Install it again with pip.")
    return found.parent
