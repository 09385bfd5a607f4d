"""What a simulation shows, as estimates and a sentence that claims no more than they do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil, isfinite
from statistics import median_low
from typing import NamedTuple

from uu_explore.analysis.intervals import Interval, difference, mean, share, z_for
from uu_explore.analysis.simulation.match import Played
from uu_explore.analysis.simulation.results import Setting
from uu_explore.core.words import counted, listed

_PLACES = ("1st", "2nd", "3rd", *(f"{place}th" for place in range(4, 21)))
_BINS = 20


class Estimate(NamedTuple):
    """One labelled row of a finding."""

    label: str
    interval: Interval
    more: Mapping[str, object]
    """Further columns of the table."""


@dataclass(frozen=True)
class Evidence:
    """A finding's estimates, and the sentence that sums them up."""

    title: str
    sentence: str
    shape: str
    """`shares`, `histogram`, `effects` or `differences`."""
    label: str
    value: str
    """With `label`, the names of the table's first columns."""
    estimates: Sequence[Estimate] = field(repr=False)
    reference: float | None = None
    """The value at which nothing would matter."""


def percent(interval: Interval) -> str:
    return f"{interval.value:.1%} (95% interval {interval.low:.1%} to {interval.high:.1%})"


def _average(values: Sequence[int]) -> str:
    value, low, high = mean(values)
    bounds = f" (95% interval {max(low, 0):.1f} to {high:.1f})"
    return f"{value:.1f}" + (bounds if isfinite(low) else "")


def _share_of(label: str, hits: int, games: int, column: str) -> Estimate:
    return Estimate(label, share(hits, games), {column: hits})


def won(game: Played, seat: int) -> bool:
    return seat in (game.winners or ())


def first_player(setting: Setting, games: Sequence[Played]) -> Evidence:
    """The share of wins for each place in turn order; from a position, for each player."""
    if setting.position:
        return _by_player(setting, games)
    seats = len(setting.bots)
    wins = [sum(won(g, (g.first + place) % seats) for g in games) for place in range(seats)]
    estimates = [_share_of(_PLACES[at], wins[at], len(games), "wins") for at in range(seats)]
    first, fair = estimates[0].interval, sum(wins) / len(games) / seats
    verdict = "so these games show no clear advantage"
    if setting.gifts:
        verdict = "but the cards that were given count in that too"
    elif first.excludes(fair):
        verdict = f"so going first {'helps' if first.value > fair else 'hurts'}"
    sentence = f"The first player won {percent(first)}. An even share is {fair:.1%}, {verdict}."
    return Evidence(
        "Wins by place in turn order", sentence, "shares", "place", "share", estimates, fair
    )


def _by_player(setting: Setting, games: Sequence[Played]) -> Evidence:
    estimates = [
        _share_of(player, sum(won(game, seat) for game in games), len(games), "wins")
        for seat, player in enumerate(setting.players)
    ]
    name, best, _ = max(estimates, key=lambda each: each.interval.value)
    sentence = f"From this position, {name} won {percent(best)}."
    return Evidence("Wins by player", sentence, "shares", "player", "share", estimates)


def bot_won(setting: Setting, game: Played, name: str) -> bool:
    return any(setting.bots[seat] == name for seat in game.winners or ())


def by_bot(setting: Setting, games: Sequence[Played]) -> Evidence:
    """Each bot's share of the wins."""
    seats = Counter(setting.bots)
    estimates = []
    for name, held in seats.items():
        wins = sum(bot_won(setting, game, name) for game in games)
        estimates.append(Estimate(name, share(wins, len(games)), {"wins": wins, "seats": held}))
    decided = sum(bool(game.winners) for game in games) / len(games)
    fair = {name: decided * held / len(setting.bots) for name, held in seats.items()}
    name, best, _ = max(estimates, key=lambda each: each.interval.value - fair[each.label])
    where = f" from {seats[name]} seats" if seats[name] > 1 else ""
    verdict = "clearly more than" if best.excludes(fair[name]) else "not clearly more than"
    sentence = f"{name} won {percent(best)}{where}, {verdict} an even share of {fair[name]:.1%}."
    if len(seats) == 1:
        sentence = f"Every seat was played by {name}."
    elif not setting.is_even or setting.first is not None:
        sentence += " The seats did not start level, so this is no fair test of the bots."
    even = fair[name] if len(set(seats.values())) == 1 else None
    return Evidence("Wins by bot", sentence, "shares", "bot", "share", estimates, even)


def _histogram(values: Sequence[int]) -> list[Estimate]:
    least, most = min(values), max(values)
    width = ceil((most - least + 1) / _BINS)
    width = next(n * 10**e for e in range(12) for n in (1, 2, 5) if n * 10**e >= width)
    counts = Counter(value // width for value in values)
    return [
        _share_of(
            str(at) if width == 1 else f"{at * width}–{(at + 1) * width - 1}",
            *(counts[at], len(values), "games"),
        )
        for at in range(least // width, most // width + 1)
    ]


def lengths(games: Sequence[Played]) -> Evidence:
    """How many turns the games took."""
    turns = [game.turns for game in games]
    sentence = (
        f"The mean number of turns was {_average(turns)}. "
        f"The median was {median_low(turns)}, and the range {min(turns)} to {max(turns)}."
    )
    return Evidence("Game length", sentence, "histogram", "turns", "share", _histogram(turns))


def chain_depths(games: Sequence[Played]) -> Evidence:
    """How many links each game's longest chain had."""
    links = [game.links for game in games]
    sentence = (
        f"The mean number of links in a game's longest chain was {_average(links)}. "
        f"The longest of all had {counted(max(links), 'link')}."
    )
    title = "The longest chain of each game"
    return Evidence(title, sentence, "histogram", "links", "share", _histogram(links))


def card_effects(setting: Setting, games: Sequence[Played]) -> Evidence:
    """What being dealt each card adds to the chance of winning.

    The deal is random, so this is a cause. Cards played would also measure who was ahead.
    """
    hands: Counter[tuple[str, int]] = Counter()
    wins: Counter[tuple[str, int]] = Counter()
    for game in games:
        for seat, cards in enumerate(game.dealt):
            held = Counter(setting.cards[card] for card in cards).items()
            hands.update(held)
            if won(game, seat):
                wins.update(held)
    everyone, winners = len(games) * len(setting.bots), sum(len(g.winners or ()) for g in games)
    names = sorted({name for name, _ in hands})
    estimates = []
    for name in names:
        keys = sorted(key for key in hands if key[0] == name)
        # Of a card that everyone is given, only a further copy is luck.
        extra = sum(hands[key] for key in keys) == everyone
        dealt, dealt_won = (sum(tally[key] for key in keys[extra:]) for tally in (hands, wins))
        if dealt:
            groups = (dealt_won, dealt), (winners - dealt_won, everyone - dealt)
            strict = difference(*(share(*group, z_for(len(names))) for group in groups))
            more = {"dealt": dealt, "won": dealt_won / dealt, "clear": strict.excludes(0)}
            effect = difference(*(share(*group) for group in groups))
            estimates.append(Estimate(f"{name} (one more)" if extra else name, effect, more))
    estimates.sort(key=lambda each: -each.interval.value)
    title = "The effect of being dealt a card"
    return Evidence(title, _card_sentence(estimates), "effects", "card", "effect", estimates, 0)


def _card_sentence(estimates: Sequence[Estimate]) -> str:
    def some(sign: int, verb: str) -> str:
        clear = [e for e in estimates[::sign] if e.more["clear"] and e.interval.value * sign > 0]
        names = [each.label for each in clear[:4]] + [f"{len(clear) - 4} more"] * (len(clear) > 4)
        return f" Clearly {verb}: {listed(names)}." if clear else ""

    found = some(1, "good") + some(-1, "bad") or " No card stands clear of luck: play more games."
    return (
        "How much more often these bots won with a card in their opening hand than without it. "
        f"Among {counted(len(estimates), 'card')} some look good by luck, "
        f"so 'clear' allows for that.{found}"
    )
