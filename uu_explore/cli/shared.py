"""What several commands have in common."""

from __future__ import annotations

import glob
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from uu_explore.cli.output import discard
from uu_explore.core.words import without_control_codes

if TYPE_CHECKING:
    from uu_explore.cases.custom_cards.sets import OwnSet

FINE, CLAIM_FAILS, BAD_INPUT = range(3)
CASE_HELP = "a case file, a ruling's id, or a link in quotes"


def complain(problem: Exception) -> None:
    """Print one line of error, after whatever has been printed so far."""
    print(end="", flush=True)
    tell(f"error: {problem}")


def tell(message: str) -> None:
    """Print a line on standard error, if that can be written."""
    try:
        print(without_control_codes(message), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=CASE_HELP)


def each_file(names: Iterable[str]) -> Iterator[str]:
    """The names, with patterns expanded, since Windows shells leave that to the program."""
    for name in names:
        yield from [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]


def add_cards(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cards",
        action="append",
        default=[],
        metavar="FILE",
        help="a file of your own cards; may be given more than once",
    )


def add_base(parser: ArgumentParser, purpose: str) -> None:
    bases = "second-edition, first-edition, control or chaos"
    parser.add_argument("--base", metavar="B", help=f"{bases}; {purpose}")


def own_cards(args: Namespace) -> tuple[OwnSet, ...]:
    from uu_explore.cases.custom_cards.sets import combined, read_own_file

    return combined(read_own_file(Path(os.path.expanduser(name))) for name in args.cards)


def add_judging(parser: ArgumentParser) -> None:
    """The flags of every command that judges a case."""
    from uu_explore.analysis.search import SEARCH_LIMIT

    add_cards(parser)
    add_base(parser, "for a case that names none")
    parser.add_argument(
        "--limit",
        type=_positive,
        default=SEARCH_LIMIT,
        metavar="N",
        help="how much work a search may do, in branches (default: %(default)s)",
    )


def _positive(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or len(digits) > 18 or int(digits) < 1:
        raise ArgumentTypeError(f"'{text}' is not a whole number of at least 1")
    return int(digits)
