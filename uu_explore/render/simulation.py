"""A simulation and its findings, as text, HTML, JSON and CSV."""

from __future__ import annotations

from base64 import b64encode
from dataclasses import dataclass
from math import isfinite
from typing import Any

from markupsafe import Markup

from uu_explore.analysis.simulation import findings
from uu_explore.analysis.simulation.comparison import signed
from uu_explore.analysis.simulation.findings import Evidence
from uu_explore.analysis.simulation.results import Results, Setting, columns, table_rows
from uu_explore.cases.house import house_note
from uu_explore.cases.reading.options import with_defaults
from uu_explore.core.words import listed
from uu_explore.games.registry import ruleset
from uu_explore.render.estimates import omission, shown
from uu_explore.render.markup import printable, tag, themed
from uu_explore.render.spreadsheet import csv_text
from uu_explore.render.text.reference import wrapped

JSON_FORMAT = 1
_TWO_COLUMNS_IF_ROOM = (
    "display: grid; gap: 8px 20px; max-width: 1000px; "
    "grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr))"
)


def _figure(evidence: Evidence, label: str, value: float) -> str:
    if evidence.shape == "differences":
        return signed(label, value)
    return f"{value:+.1%}" if evidence.shape == "effects" else f"{value:.1%}"


def evidence_text(evidence: Evidence) -> str:
    estimates = shown(evidence)
    width = max((len(each.label) for each in estimates), default=0)
    lines = [wrapped(f"{evidence.title}. {evidence.sentence}")]
    for label, interval, _ in estimates:
        value, low, high = (_figure(evidence, label, number) for number in interval)
        bounds = f"{low} to {high}" if isfinite(interval.low) else "too few games to say"
        lines.append(f"  {label:<{width}}  {value:>6}  ({bounds})")
    lines += [f"  These are {omission(evidence)}."] * bool(omission(evidence))
    return printable("\n".join(lines))


def _panel(evidence: Evidence) -> Markup:
    try:
        from uu_explore.render.plots import plot, svg
    except ModuleNotFoundError:  # in JupyterLite, with no way to the CDN
        figures = tag("pre", evidence_text(evidence), style="white-space: pre-wrap")
        why = "There is no chart, because Matplotlib could not be loaded."
        return tag("div", figures, tag("p.quiet.small", why))

    picture = tag(
        "img",
        src=f"data:image/svg+xml;base64,{b64encode(svg(plot(evidence))).decode()}",
        alt=evidence_text(evidence),
        style="display: block; width: 100%; border-radius: 8px; margin-bottom: 6px",
    )
    return tag("div", picture, tag("p", evidence.sentence), style="max-width: 520px")


def evidence_html(evidence: Evidence) -> str:
    return themed(_panel(evidence))


@dataclass(frozen=True)
class Summary:
    """A simulation's totals."""

    setting: Setting
    results: Results
    asked: int
    seconds: float

    def _heading(self) -> str:
        games = len(self.results.rows)
        return f"{games:,} {'game' if games == 1 else 'games'} of {self.setting.title}"

    def _changed_options(self) -> dict[str, object]:
        defaults = with_defaults({}, ruleset(self.setting.game))
        return {k: value for k, value in self.setting.options.items() if value != defaults.get(k)}

    def _remarks(self) -> list[str]:
        setting, games = self.setting, self.results.games()
        mixed = len(set(setting.bots)) > 1
        seats = f"{len(setting.bots)} {setting.bots[0]} bots"
        turns = ", taking turns to go first" * (not setting.position and setting.first is None)
        given = [f"Seats: {', '.join(setting.bots)}{turns}" if mixed else seats]
        given += setting.head_starts()
        given += [f"with {listed(setting.sets)}"] * bool(setting.sets)
        given += [setting.changed_copies()] * bool(setting.copies)
        given += [f"{name} = {value}" for name, value in self._changed_options().items()]
        remarks = [f"{'; '.join(given)}; seed {setting.seed}{', paired' * setting.paired}."]
        remarks += [f"From {setting.position}."] * bool(setting.position) + [*setting.notes]
        remarks += [house_note(setting.house)] * bool(setting.house)
        if len(games) < self.asked:
            remarks.append(f"Stopped early, with {len(games):,} of {self.asked:,} games done.")
        if abandoned := sum(game.winners is None for game in games):
            remarks.append(f"Abandoned, because nobody was getting nearer a win: {abandoned:,}.")
        return remarks

    def _evidence(self) -> list[Evidence]:
        setting, games = self.setting, self.results.games()
        if not games:
            return []
        return [
            *([findings.by_bot(setting, games)] if len(set(setting.bots)) > 1 else []),
            findings.first_player(setting, games),
            findings.lengths(games),
            findings.chain_depths(games),
        ]

    def text(self) -> str:
        wins = ", ".join(f"{count:,}" for count in self.results.wins(len(self.setting.bots)))
        lines = [f"{self._heading()}.", *self._remarks(), f"Wins by seat: {wins}."]
        lines += [evidence.sentence for evidence in self._evidence()]
        return printable("\n".join(map(wrapped, lines)))

    def html(self) -> str:
        return themed(
            tag("h3", self._heading()),
            tag("p.quiet", " ".join(self._remarks())),
            tag(
                "div",
                map(_panel, self._evidence()),
                style=_TWO_COLUMNS_IF_ROOM,
            ),
        )

    def as_json(self) -> dict[str, Any]:
        setting, games = self.setting, self.results.games()
        return {
            "format": JSON_FORMAT,
            "game": setting.game,
            "players": len(setting.bots),
            "bots": list(setting.bots),
            "sets": list(setting.sets),
            "base": setting.base or None,
            "copies": dict(setting.copies),
            "options": self._changed_options(),
            **({"position": setting.position} if setting.position else {}),
            "seed": setting.seed,
            "games": len(games),
            "interrupted": len(games) < self.asked,
            "abandoned": sum(game.winners is None for game in games),
            "decisions": sum(game.decisions for game in games),
            "turns": sum(game.turns for game in games),
            "seconds": self.seconds,
            "wins": self.results.wins(len(setting.bots)),
            "first_player_wins": sum(findings.won(game, game.first) for game in games),
            "longest_chain": max((game.links for game in games), default=0),
        }


def table_csv(setting: Setting, results: Results) -> str:
    """A row for each game, after a byte-order mark only if some text is not ASCII.

    Excel needs the mark for such text, but Python's `csv` takes it for part of the first heading.
    """
    text = csv_text(columns(setting), table_rows(setting, results))
    return text if text.isascii() else f"\ufeff{text}"
