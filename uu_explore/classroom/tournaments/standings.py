"""A tournament's table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from uu_explore.analysis.simulation.workers import has_processes
from uu_explore.classroom.html_parts import aligned, banner, bar, ledger, styled
from uu_explore.core.words import counted
from uu_explore.render.markup import printable, tag

_HEADINGS = ("Bot", "Won", "Share", "95% interval")


class Standing(NamedTuple):
    """One bot's wins, with the 95% interval of its share from `low` to `high`."""

    name: str
    wins: int
    games: int
    low: float
    high: float


def bots_are_code() -> str:
    """The warning, for the place where they would run."""
    if has_processes():
        return (
            "A bot is code, and can do whatever you can: read, change or send your files. Run "
            "other people's bots in Binder or another throwaway machine, or read each one first."
        )
    return (
        "A bot is code, and here it shares this notebook's Python. It can read, change or send all "
        "that this site keeps in your browser, and can hang the notebook. Run other people's bots "
        "in a browser profile of their own, or read each one first."
    )


def _cells(row: Standing) -> list[str]:
    share = f"{row.wins / row.games:.0%}" if row.games else "-"
    return [
        printable(row.name),
        f"{row.wins} of {row.games}",
        share,
        f"{row.low:.0%} to {row.high:.0%}",
    ]


def _conclusion(standings: Sequence[Standing], interrupted: bool) -> str:
    """A sentence on who is ahead, and how surely."""
    cut = "The tournament was interrupted. " * interrupted
    if not any(row.games for row in standings):
        return f"{cut}No game was finished."
    leader, *rest = standings
    if near := sum(row.high >= leader.low for row in rest):
        return (
            f"{cut}{leader.name} is top, but its interval overlaps with {counted(near, 'other')}: "
            "more games could change the order."
        )
    return f"{cut}{leader.name} is top, and its interval is clear of all the others."


def standings_html(
    standings: Sequence[Standing], withdrawn: Mapping[str, str], interrupted: bool
) -> str:
    rows = ([*_cells(row), bar(row.low, row.high)] for row in standings)
    reasons = [tag("li", tag("b", name), f": {why}.") for name, why in withdrawn.items()]
    return styled(
        banner("", _conclusion(standings, interrupted)),
        ledger((*_HEADINGS, "From 0 to 100%"), rows) if standings else None,
        reasons
        and banner("warn", "Withdrawn,", "with their games struck out:", tag("ul", reasons)),
        tag("p.quiet.small", bots_are_code()),
    )


def standings_text(
    standings: Sequence[Standing], withdrawn: Mapping[str, str], interrupted: bool
) -> str:
    out = (printable(f"Withdrawn: {name}: {why}.") for name, why in withdrawn.items())
    table = aligned([_HEADINGS, *map(_cells, standings)])
    return "\n".join([_conclusion(standings, interrupted), *table, *out])
