"""The notebooks and their files, as JupyterLite's file browser first shows them."""

from __future__ import annotations

import json
from pathlib import Path

from uu_explore.core.data import data_dir
from uu_explore.offline.lessons.kernel import NOTEBOOK_KEY

COLAB_TAG = "colab"
"""Marks the cell that installs uu-explore in Colab."""

_FOR_VOILA = "app.ipynb"
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_CHARTS = (
    "The charts need Matplotlib, which your browser fetches from cdn.jsdelivr.net. "
    "If it cannot, the rest of the lesson still runs."
)
_BOTS = "A bot shares this notebook's Python. If one hangs it, choose *Kernel → Restart Kernel*."
_NOTES = {
    "lessons/08-a-chain-is-a-graph.ipynb": _CHARTS,
    "lessons/09-chance.ipynb": _CHARTS,
    "lessons/10-is-it-fair.ipynb": (
        "The charts need Matplotlib and one cell needs pandas, which your browser fetches from "
        "cdn.jsdelivr.net. If it cannot, the rest of the lesson still runs. The games take a "
        "minute or two."
    ),
    "lessons/11-write-a-bot.ipynb": f"{_CHARTS} {_BOTS}",
    "lessons/14-what-is-a-card-worth.ipynb": (
        "This lesson needs pandas, NumPy and Matplotlib, which your browser fetches from "
        "cdn.jsdelivr.net. If it cannot, the lesson does not run. The games take a minute or two."
    ),
    "lessons/15-learn-to-play.ipynb": "It needs PettingZoo, which this site does not have.",
    "teacher.ipynb": _BOTS,
}
"""What is different here, for a notebook's first cell."""


def contents() -> dict[str, bytes]:
    """Each file by its path."""
    folder = data_dir("notebooks")
    files = {}
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        hidden = any(part.startswith((".", "__")) for part in inside.parts)
        if path.is_file() and not hidden and path.name != _FOR_VOILA:
            name = inside.as_posix()
            files[name] = _notebook(path, name) if path.suffix == ".ipynb" else path.read_bytes()
    return files


def _notebook(path: Path, name: str) -> bytes:
    """A notebook with no cell for Colab, whose saved pictures are trusted."""
    notebook = json.loads(path.read_bytes())
    notebook["metadata"]["kernelspec"] = _KERNEL
    cells = [
        cell for cell in notebook["cells"] if COLAB_TAG not in cell["metadata"].get("tags", ())
    ]
    if name in _NOTES:
        cells[0]["source"].append(f"\n\n**On this site:** {_NOTES[name]}")
    for cell in cells:
        if cell["cell_type"] == "code":
            cell["metadata"] |= {"trusted": True, NOTEBOOK_KEY: name}
    return json.dumps(notebook | {"cells": cells}).encode()
