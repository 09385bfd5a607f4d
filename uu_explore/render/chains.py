"""What a search for loops or long chains proved and left open, as text and HTML."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from uu_explore.core.words import counted, listed
from uu_explore.render.markup import printable, tag, themed
from uu_explore.render.text.reference import wrapped

if TYPE_CHECKING:
    from uu_explore.interactions.chain_lines import Run
    from uu_explore.interactions.chains import Found

_LOOP_WORDS = {"loop": "A loop by choice", "loop ends": "A loop with no way out"}


class ChainReport(NamedTuple):
    heading: str
    titles: list[str]
    caveat: str

    def text(self) -> str:
        items = (f"[{place}] {title}" for place, title in enumerate(self.titles))
        return printable("\n".join(map(wrapped, (f"{self.heading}.", *items, self.caveat))))

    def html(self) -> str:
        items = tag("ol", (tag("li", title) for title in self.titles), start=0)
        return themed(tag("h4", self.heading), items, tag("p.quiet", self.caveat))


def _effort(found: Found) -> str:
    tried = f"{found.positions:,} {'position' if found.positions == 1 else 'positions'}"
    return f"The search tried {tried}{', its limit' * found.ran_out}."


def loop_report(found: Found) -> ChainReport:
    titles = [f"{_LOOP_WORDS[run.loop]}: {listed(cards)}" for cards, run in found.proved]
    heading = f"{counted(len(titles), 'loop')}, proved by the engine" if titles else "No loop found"
    tried = "Not every cycle of the card map was tried, even of one card."
    if found.cycle_length:
        most = counted(found.cycle_length, "card")
        tried = f"Of the card map's cycles, it tried all with up to {most}."
    if found.unproved:
        tried += f" It found no loop for {counted(len(found.unproved), 'cycle')}: see .unproved."
    caveat = f"{_effort(found)} {tried} Another position, or more cards, could still make a loop."
    return ChainReport(heading, titles, caveat)


def _links(run: Run) -> str:
    links = groupby(run.effects, key=lambda effect: effect[0])
    return " → ".join(" + ".join(card for _, card in link) for _, link in links)


def chain_report(found: Found) -> ChainReport:
    titles = [f"{run.links} links: {_links(run)}" for _, run in found.proved]
    heading = "The longest chains found, each proved by the engine"
    caveat = f"{_effort(found)} A longer chain may exist."
    if found.unproved:
        caveat += f" .unproved has {len(found.unproved):,} longer paths of the map that failed."
    return ChainReport(heading if titles else "No chain of two links found", titles, caveat)
