"""One simulation against another: an option, a set or a bot changed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import isnan, nan
from statistics import fmean

from uu_explore.analysis.intervals import Interval, difference, mean, share
from uu_explore.analysis.simulation.findings import Estimate, Evidence, bot_won, won
from uu_explore.analysis.simulation.match import Played
from uu_explore.analysis.simulation.results import Setting
from uu_explore.core.words import listed

Side = tuple[Setting, Mapping[int, Played]]
Measure = Callable[[Setting, Played], float]
_SLIGHT = 0.03
_FEWEST_CHANGED = 30
"""With fewer games that differ, an interval from the pairs would be too narrow."""


def compare(this: Side, other: Side) -> Evidence:
    """Each difference is this one's figure minus the other's."""
    obstacle = _why_unpaired(this, other)
    estimates = []
    for label, measure in _measures(this[0], other[0]).items():
        ours, theirs = ([measure(s, rows[n]) for n in sorted(rows)] for s, rows in (this, other))
        apart = _unpaired(ours, theirs)
        paired = None if obstacle else _paired(ours, theirs)
        gap = paired or apart
        more = {"this": fmean(ours), "other": fmean(theirs), "clear": gap.excludes(0)}
        narrowed = (
            1 - (paired.high - paired.low) / (apart.high - apart.low or nan) if paired else nan
        )
        estimates.append(Estimate(label, gap, more | {"narrowed": narrowed}))
    clear = [
        f"{e.label} ({signed(e.label, e.interval.value)})" for e in estimates if e.more["clear"]
    ]
    verdict = f"Clear differences: {listed(clear)}." if clear else "No difference is clear."
    here, there = _what_differs(this[0], other[0]), _what_differs(other[0], this[0])
    pairing = obstacle or _what_pairing_did(estimates[0], this[0].paired and other[0].paired)
    sentence = f"This: {here}. Other: {there}. " * (here != there) + f"{verdict} {pairing}"
    title = "This simulation minus the other"
    return Evidence(title, sentence, "differences", "measure", "difference", estimates, 0)


def _measures(this: Setting, other: Setting) -> dict[str, Measure]:
    """What is compared, the chief thing first."""
    measures = {f"{name} wins": _player_wins(name) for name in _singled_out(this, other)}
    if not measures:
        measures["first player wins"] = lambda _, game: won(game, game.first)
    bots = [dict.fromkeys(setting.bots) for setting in (this, other)]
    for name in bots[0]:
        if name in bots[1] and len(bots[0]) > 1 and len(bots[1]) > 1:
            measures[f"bot {name} wins"] = _bot_wins(name)
    measures["turns"] = lambda _, game: game.turns
    measures["links in the longest chain"] = lambda _, game: game.links
    return measures


def _singled_out(this: Setting, other: Setting) -> list[str]:
    """The players of both who are given a card or the first turn, or who stand in a position."""
    names: list[str] = []
    for each in (this, other):
        names += [player for player, _ in each.gifts]
        names += [] if each.first is None else [each.players[each.first]]
        names += each.players if each.position else []
    both = [name for name in dict.fromkeys(names) if name in this.players and name in other.players]
    # Of two players, one's wins tell the other's.
    return both[:1] if len(this.players) == len(other.players) == 2 else both


def is_share(label: str) -> bool:
    return label.endswith(" wins")


def signed(label: str, value: float) -> str:
    return f"{100 * value:+.1f} points" if is_share(label) else f"{value:+.2f}"


def _player_wins(name: str) -> Measure:
    return lambda setting, game: won(game, setting.players.index(name))


def _bot_wins(name: str) -> Measure:
    return lambda setting, game: bot_won(setting, game, name)


def _paired(ours: Sequence[float], theirs: Sequence[float]) -> Interval | None:
    gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
    return mean(gaps) if sum(map(bool, gaps)) >= _FEWEST_CHANGED else None


def _unpaired(ours: Sequence[float], theirs: Sequence[float]) -> Interval:
    if isinstance(ours[0], bool):
        return difference(share(sum(ours), len(ours)), share(sum(theirs), len(theirs)))
    return difference(mean(ours), mean(theirs))


def _why_unpaired(this: Side, other: Side) -> str:
    if this[0].seed != other[0].seed:
        return "The games are not paired, because the seeds differ."
    if this[1].keys() != other[1].keys():
        return "The games are not paired, because the two did not finish the same ones."
    return ""


def _what_pairing_did(chief: Estimate, shares_luck: bool) -> str:
    narrowed = chief.more["narrowed"]
    assert isinstance(narrowed, float)
    if isnan(narrowed):
        return f"Too few pairs of games differ for pairing to be used on '{chief.label}'."
    if narrowed < -_SLIGHT:
        did = f"widened the interval of '{chief.label}' by {-narrowed:.0%}"
    elif narrowed < _SLIGHT:
        did = f"hardly changed the interval of '{chief.label}'"
    else:
        did = f"narrowed the interval of '{chief.label}' by {narrowed:.0%}"
        did += f", as {(1 - narrowed) ** -2:.1f} times the games would" * (narrowed < 1)
    advice = " With paired=True in both, they would share more of their luck."
    return f"Pairing the games by seed {did}.{advice * (not shares_luck and narrowed < _SLIGHT)}"


def _what_differs(setting: Setting, other: Setting) -> str:
    """What sets one simulation apart from the other."""
    traits = [setting.title] * (setting.title != other.title)
    traits += [f"{len(setting.bots)} players"] * (len(setting.bots) != len(other.bots))
    traits += [listed(dict.fromkeys(setting.bots))] * (set(setting.bots) != set(other.bots))
    if setting.position != other.position:
        traits.append(f"from {setting.position or 'the deal'}")
    traits += [each for each in setting.head_starts() if each not in other.head_starts()]
    traits += ["no card given"] * bool(other.gifts and not setting.gifts)
    if setting.sets != other.sets:
        traits.append(f"with {listed(setting.sets)}" if setting.sets else "no added sets")
    if setting.copies != other.copies:
        traits.append(setting.changed_copies() or "the printed copies")
    for name in {**setting.options, **other.options}:
        if setting.game == other.game and setting.options.get(name) != other.options.get(name):
            traits.append(f"{name} = {setting.options.get(name, 'default')}")
    return ", ".join(traits) or f"seed {setting.seed}"
