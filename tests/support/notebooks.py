"""Reading the shipped notebooks, and running one in this process with a pupil's edits."""

import ast
import contextlib
import io
import re
from pathlib import Path
from typing import NamedTuple

import nbformat
from support.markup import words_of

NOTEBOOKS = Path(__file__).parent.parent.parent / "notebooks"
LESSONS = sorted(NOTEBOOKS.glob("lessons/*.ipynb"))
ALL = [*LESSONS, *sorted(NOTEBOOKS.glob("*.ipynb"))]


def notebook(name):
    """The path of the one whose name starts so."""
    (path,) = (path for path in ALL if path.name.startswith(name))
    return path


def cells(path, kind=None):
    """Its cells, other than the one for Colab."""
    found = nbformat.read(path, as_version=4).cells
    found = [cell for cell in found if "colab" not in cell.metadata.get("tags", ())]
    return [cell for cell in found if kind in (None, cell.cell_type)]


def without_styles(markup):
    return re.sub(r"(?s)<style>.*?</style>", "", markup)


def in_sight(cell):
    """The words of a text cell, or of a code cell's saved outputs, less what is folded away."""
    shown = [cell.source]
    if cell.cell_type == "code":
        data = [output.get("data") or {"text/plain": output.text} for output in cell.outputs]
        shown = [each.get("text/html") or each["text/plain"] for each in data]
    markup, folds = " ".join(shown), 1
    while folds:  # the innermost first
        markup, folds = re.subn(r"(?s)<details>((?!<details>).)*?</details>", " ", markup)
    return words_of(without_styles(markup))


class Run(NamedTuple):
    names: dict
    printed: str
    values: list
    """Each cell's last expression, as Jupyter would show it."""


def run_all(path, edits=None, skip=None):
    """Run the code cells that `skip` does not match. `edits` has new text by the old."""
    sources = [cell.source for cell in cells(path, "code")]
    for old, new in (edits or {}).items():
        assert any(old in source for source in sources), old
        sources = [source.replace(old, new) for source in sources]
    names, values = {"__name__": "__main__"}, []
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        for source in sources:
            if skip and re.search(skip, source):
                continue
            statements = ast.parse(source).body
            last = statements.pop() if isinstance(statements[-1], ast.Expr) else None
            exec(ast.unparse(statements), names)
            values.append(last and eval(ast.unparse(last), names))
    return Run(names, printed.getvalue(), values)
