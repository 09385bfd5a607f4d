"""A progress bar that appears after a second, in a notebook or a terminal, and leaves no trace."""

from __future__ import annotations

import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from uu_explore.analysis.simulation.workers import has_processes

if TYPE_CHECKING:
    from tqdm import tqdm


class _CellLine(io.TextIOBase):
    """One line of a cell's output, rewritten in place. A widget would outlive its kernel."""

    encoding = "utf-8"
    _handle: Any = None

    def write(self, text: str) -> int:
        shown = {"text/plain": text.strip()} if text.strip() else {}
        if self._handle is not None:
            self._handle.update(shown, raw=True)
        elif shown:
            display = import_module("IPython.display").display
            self._handle = display(shown, raw=True, display_id=True)
        return len(text)


def progress_bar(games: int, wanted: bool) -> tqdm[Any]:
    from tqdm import tqdm

    if not has_processes():
        tqdm.monitor_interval = 0  # or it warns that it cannot start its thread
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    in_notebook = hasattr(shell, "kernel")
    seen = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    return tqdm(
        total=games,
        unit=" games",
        delay=1,
        leave=False,
        disable=not (wanted and seen),
        file=_CellLine() if in_notebook else sys.stderr,
        ncols=80 if in_notebook else None,
    )
