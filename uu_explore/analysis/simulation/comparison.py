"""One simulation against another: an option, a set or a bot changed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from uu_explore.analysis.intervals import Interval, difference, mean, share
from uu_explore.analysis.simulation.findings import Estimate, Evidence, bot_won, won
from uu_explore.analysis.simulation.match import Played
from uu_explore.analysis.simulation.results import Setting
from uu_explore.core.words import listed

Side = tuple[Setting, Mapping[int, Played]]
_FEWEST_CHANGED = 30
"""With fewer games that differ, an interval from the pairs would be too narrow."""


def compare(this: Side, other: Side) -> Evidence:
    """Each difference is this one's figure minus the other's."""
    measures: dict[str, Callable[[Setting, Played], float]] = {
        "first player wins": lambda _, game: won(game, game.first)
    }
    bots = [dict.fromkeys(setting.bots) for setting, _ in (this, other)]
    for name in bots[0]:
        if name in bots[1] and len(bots[0]) > 1 and len(bots[1]) > 1:
            measures[f"bot {name} wins"] = _wins_of(name)
    measures["turns"] = lambda _, game: game.turns
    measures["links in the longest chain"] = lambda _, game: game.links
    paired = this[0].seed == other[0].seed and this[1].keys() == other[1].keys()
    estimates = []
    for label, measure in measures.items():
        ours, theirs = ([measure(s, rows[n]) for n in sorted(rows)] for s, rows in (this, other))
        gap = _difference_between(ours, theirs, paired)
        more = {"this": fmean(ours), "other": fmean(theirs), "clear": gap.excludes(0)}
        estimates.append(Estimate(label, gap, more))
    clear = [
        f"{e.label} ({signed(e.label, e.interval.value)})" for e in estimates if e.more["clear"]
    ]
    verdict = f"Clear differences: {listed(clear)}." if clear else "No difference is clear."
    here, there = _what_differs(this[0], other[0]), _what_differs(other[0], this[0])
    sentence = f"This: {here}. Other: {there}. {verdict}"
    title = "This simulation minus the other"
    return Evidence(title, sentence, "differences", "measure", "difference", estimates, 0)


def is_share(label: str) -> bool:
    return label.endswith(" wins")


def signed(label: str, value: float) -> str:
    return f"{100 * value:+.1f} points" if is_share(label) else f"{value:+.2f}"


def _wins_of(name: str) -> Callable[[Setting, Played], float]:
    return lambda setting, game: bot_won(setting, game, name)


def _difference_between(ours: Sequence[float], theirs: Sequence[float], paired: bool) -> Interval:
    if paired:
        gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
        if sum(map(bool, gaps)) >= _FEWEST_CHANGED:
            return mean(gaps)
    if isinstance(ours[0], bool):
        return difference(share(sum(ours), len(ours)), share(sum(theirs), len(theirs)))
    return difference(mean(ours), mean(theirs))


def _what_differs(setting: Setting, other: Setting) -> str:
    """What sets one simulation apart from the other."""
    traits = [setting.title] * (setting.title != other.title)
    traits += [f"{len(setting.bots)} players"] * (len(setting.bots) != len(other.bots))
    traits += [listed(dict.fromkeys(setting.bots))] * (set(setting.bots) != set(other.bots))
    if setting.sets != other.sets:
        traits.append(f"with {listed(setting.sets)}" if setting.sets else "no added sets")
    if setting.copies != other.copies:
        traits.append(setting.changed_copies() or "the printed copies")
    for name in {**setting.options, **other.options}:
        if setting.game == other.game and setting.options.get(name) != other.options.get(name):
            traits.append(f"{name} = {setting.options.get(name, 'default')}")
    return ", ".join(traits) or f"seed {setting.seed}"
