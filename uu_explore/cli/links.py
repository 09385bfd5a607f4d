"""`uu-explore links`: every link to a public copy, written from its one saved address."""

import json
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from uu_explore.cli.addresses import Repository, read_repository, read_site
from uu_explore.cli.shared import FINE
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text, write_atomically
from uu_explore.offline.lessons.contents import COLAB_TAG

ADDRESS_FILE = Path("binder", "address.txt")
"""Comments, the repository's address, and then the site's if it was given."""

_BLOCK = re.compile(r"(<!-- binder-links -->).*?(<!-- /binder-links -->)", re.DOTALL)
_LARGEST_NOTEBOOK = 50_000_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "address",
        nargs="?",
        help="the repository's public address, with /tree/TAG to fix a version "
        f"(default: the one in {ADDRESS_FILE})",
    )
    parser.add_argument(
        "--pages",
        metavar="ADDRESS",
        help="where the site is published (default: the last given for this repository, "
        "or else its GitHub Pages)",
    )


def run(args: Namespace) -> int:
    lines = read_text(ADDRESS_FILE).splitlines() if ADDRESS_FILE.is_file() else []
    saved = [line.strip() for line in lines if line.strip() and not line.startswith("#")]
    if not (args.address or saved):
        raise InputError("no address is known yet. Give it: uu-explore links ADDRESS")
    address = (args.address or saved[0]).strip()
    repository = read_repository(address)
    given = _saved_site(saved, repository) if args.pages is None else read_site(args.pages)
    site = given or repository.site
    others = {
        "App": site and f"{site}app/",
        "Lessons in JupyterLite": site and f"{site}lessons/",
        "Notebooks in Colab": repository.colab,
    }
    links = {name: link for name, link in others.items() if link}
    for name, link in (repository.binder | links).items():
        print(f"{name}: {link}")
    if not site:
        print("For links to the app and JupyterLite, give the site's address with --pages.")
    if ADDRESS_FILE.is_file():
        cell = colab_cell(repository, links.get("App"))
        notebooks = sorted(Path("notebooks").rglob("*.ipynb"))
        texts = {p: _with_cell(p, cell) for p in notebooks if ".ipynb_checkpoints" not in p.parts}
        notes = [line for line in lines if line.startswith("#")]
        write_atomically(ADDRESS_FILE, "\n".join([*notes, address, *filter(None, [given]), ""]))
        for page in (*Path().glob("*.md"), *sorted(Path("docs").glob("*.md"))):
            texts[page] = _with_links(page, links, repository.binder)
        for path, text in texts.items():
            if text is not None:
                write_atomically(path, text)
                print(f"Wrote {path}")
    return FINE


def colab_cell(repository: Repository | None, app: str | None) -> str:
    """The source of each notebook's first code cell."""
    if repository is None:
        steps = [
            "raise RuntimeError(",
            '    "This copy does not say where to install uu-explore from. "',
            '    "Whoever published it must run: uu-explore links ADDRESS"',
            ")",
        ]
    else:
        steps = [
            f"%pip install --quiet --no-deps lazy-loader {repository.for_pip}",
            "%load_ext uu_explore.widgets.colab",
        ]
    lines = [
        "# In Google Colab, this cell installs uu-explore. There is nothing here to change.",
        *["import os"] * bool(app),
        "import sys",
        "",
        *[f'os.environ.setdefault("UU_APP_ADDRESS", "{app}")'] * bool(app),
        'if "google.colab" in sys.modules:',
        *(f"    {step}" for step in steps),
    ]
    return "\n".join(lines)


def _saved_site(saved: list[str], repository: Repository) -> str | None:
    """A fork must not inherit the site of the repository that it came from."""
    if saved[1:] and read_repository(saved[0])[:2] == repository[:2]:
        return read_site(saved[1])
    return None


def _with_links(page: Path, links: dict[str, str], binder: dict[str, str]) -> str | None:
    """The page's new text; None if it would not change."""
    plain = " · ".join(f"[{name}]({link})" for name, link in links.items())
    badges = "\n".join(
        f"[![{name} on Binder](https://mybinder.org/badge_logo.svg) {name}]({link})"
        for name, link in binder.items()
    )
    block = "\n\n".join(filter(None, [plain, badges]))
    text = read_text(page)
    written = _BLOCK.sub(lambda found: f"{found[1]}\n\n{block}\n\n{found[2]}", text)
    return None if written == text else written


def _with_cell(path: Path, source: str) -> str | None:
    """The notebook's new text, laid out as Jupyter does; None if it would not change."""
    text = read_text(path, _LARGEST_NOTEBOOK)
    try:
        notebook = json.loads(text)
        cells = [c for c in notebook["cells"] if COLAB_TAG in c["metadata"].get("tags", ())]
        stale = [cell for cell in cells if "".join(cell["source"]) != source]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as problem:
        cause = "this is not a notebook, so nothing was written. Mend it, or move it."
        raise InputError(cause, str(path), getattr(problem, "lineno", None)) from None
    for cell in stale:
        cell["source"] = source.splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n" if stale else None
