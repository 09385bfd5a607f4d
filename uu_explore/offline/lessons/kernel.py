"""Runs in JupyterLite's kernel, and makes up for what a Jupyter server would have done."""

from __future__ import annotations

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from uu_explore.render.markup import tag, themed

NOTEBOOK_KEY = "uu_notebook"
"""In a cell's metadata, which is sent with its code: the path of its notebook."""

_DRIVE = "/drive"
"""The file browser's top folder, which the browser stores."""


def prepare(app_address: str) -> None:
    """Called before IPython starts."""
    if app_address:
        os.environ["UU_APP_ADDRESS"] = app_address
    os.environ["UU_EXPLORE_CONFIG"] = _DRIVE
    config = Path("/etc/ipython/ipython_config.json")
    config.parent.mkdir(parents=True, exist_ok=True)
    config.write_text(json.dumps({"InteractiveShellApp": {"extensions": [__name__]}}), "utf-8")
    # The kernel imports its installer as it starts. The real one needs micropip, and so a download.
    piplite = ModuleType("piplite")
    vars(piplite).update(piplite=piplite, cli=piplite, get_transformed_code=_refuse_pip)
    sys.modules.update(dict.fromkeys(("piplite", "piplite.piplite", "piplite.cli"), piplite))


def load_ipython_extension(shell: Any) -> None:
    def note_cell(_info: object) -> None:
        """Answers are kept by notebook and by cell, which ipykernel tells in these two places."""
        shell.parent_header = shell.kernel.get_parent()
        if notebook := shell.parent_header.get("metadata", {}).get(NOTEBOOK_KEY):
            os.environ.setdefault("JPY_SESSION_NAME", notebook)

    # Each look at the notebook's folder is a call to the page, so imports look there last.
    sys.path.sort(key=lambda folder: folder == "")
    shell.events.register("pre_run_cell", note_cell)
    shell.set_custom_exc((ModuleNotFoundError,), _explain_missing)


def _explain_missing(
    shell: Any, kind: type, problem: ModuleNotFoundError, trace: Any, **_: Any
) -> None:
    """A package that the CDN did not give costs its cell, and the cells after it still run."""
    name = (problem.name or "").partition(".")[0]
    packages = import_module("pyodide_js").lockfile.packages.to_py().values()
    if not any(name in package["imports"] for package in packages):
        shell.showtraceback((kind, problem, trace))
        return
    said = (
        f"This cell needs {name}, which your browser could not fetch from cdn.jsdelivr.net. "
        f"When you are online, put “import {name}” at the top of the cell and run it again. "
        "The cells that do not need it still work."
    )
    shown = {"text/html": themed(tag("div.verdict.warn", tag("p", said))), "text/plain": said}
    import_module("IPython.display").display(shown, raw=True)


async def _refuse_pip(_arguments: object) -> str:
    """The code that is run in place of a `%pip` line."""
    cause = (
        "%pip cannot be used on this site. Pyodide's own packages, such as numpy and pandas, are "
        "fetched when a cell imports them."
    )
    return f"raise __import__('uu_explore').InputError({cause!r})"
