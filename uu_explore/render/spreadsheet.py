"""CSV in which users' text stays text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from uu_explore.render.markup import printable

Cell = float | str | None


def csv_text(headings: Iterable[str], rows: Iterable[Iterable[Cell]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(headings)
    writer.writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue()


def _escape_formula(value: Cell) -> Cell:
    """The value, after a quote if a spreadsheet would take it for a formula."""
    if not isinstance(value, str):
        return value
    value = printable(value)
    return f"'{value}" if value.lstrip()[:1] in tuple("=+-@") else value
