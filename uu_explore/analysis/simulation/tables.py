"""Tidy tables of opening hands and of turns, made on request."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from uu_explore.analysis.simulation.findings import won
from uu_explore.analysis.simulation.match import Match, Played
from uu_explore.analysis.simulation.results import Results, Setting
from uu_explore.core.machine import Machine, Rest
from uu_explore.core.table import DECK_PARTS, Spot

Row = tuple[int | str | bool, ...]

HAND_COLUMNS = ("game", "seat", "player", "bot", "first", "card", "won")
TURN_COLUMNS = ("game", "turn", "seat", "player", "bot", "active", "score", "hand", "deck", "won")


def hand_rows(setting: Setting, results: Results) -> Iterator[Row]:
    """A row for each card of each opening hand."""
    for number, game in sorted(results.rows.items()):
        for seat, cards in enumerate(game.dealt):
            who = number, seat + 1, setting.players[seat], setting.bots[seat], seat == game.first
            for name in sorted(setting.cards[card] for card in cards):
                yield *who, name, won(game, seat)


def turn_rows(
    setting: Setting, number: int, game: Played, match: Match, picks: Sequence[int]
) -> Iterator[Row]:
    """A row for each player at the start of each turn. `match` is the game, not yet played."""
    first_turn, rows = match.m.turn, {}
    for m in _turn_starts(match, picks, bool(setting.position)):
        table, turn = m.table_now(), m.turn - first_turn + 1
        sizes = {spot: len(cards) for spot, cards in table.cards.items()}
        deck = sum(size for spot, size in sizes.items() if spot.zone in DECK_PARTS)
        # A round's deal pauses under the number of the turn that follows it, which then wins.
        rows[turn] = [
            (number, turn, seat + 1, player, setting.bots[seat], player == table.active,
             table.scores[player], sizes[Spot("hand", player)], deck, won(game, seat))
            for seat, player in enumerate(setting.players)
        ]  # fmt: skip
    return (row for each in rows.values() for row in each)


def _turn_starts(match: Match, picks: Sequence[int], is_under_way: bool) -> Iterator[Machine]:
    m, chance, waiting = match.m, match.chance(), iter(picks)
    m.rests = True
    m.run()
    if is_under_way:
        yield m
    while (ask := m.asking) is not None:
        if isinstance(ask, Rest) and ask.turn_over:
            yield m
        if ask.chance:
            index = chance(len(m.answers))
        elif len(m.answers) == 1:
            index = 0
        elif (index := next(waiting, -1)) < 0:
            return  # The game was abandoned here.
        m.answer(m.answers[index])
