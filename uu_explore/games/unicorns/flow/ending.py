"""Winning, the deck running out, and the tie-break."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_letters

from uu_explore.core.events import Cause
from uu_explore.core.machine import DECK, DISCARD
from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.clause_words import one_of_kind
from uu_explore.games.unicorns.cards.model import YOU
from uu_explore.games.unicorns.state.deck import deck_size
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.queries import count_of


def note_waiting_wins(m: Unicorns) -> None:
    """Note each player who is at the goal but must wait for the chain to end."""
    for seat, stable in enumerate(m.stables):
        if stable.unicorns >= m.goal(seat) and seat not in m.at_goal and not _win_ban(m, seat):
            m.at_goal |= {seat}
            m.note("win waits", "win", m.last_change, seat, number=stable.unicorns)


def check_end(m: Unicorns) -> None:
    """With no chain running, see whether the game is over."""
    goal = m.settings.goal
    for stable in m.stables:
        if stable.unicorns >= goal + stable.goal_change:
            break
    else:
        if m.zones[DECK] and not m.at_goal:
            return
    at_goal = [seat for seat, stable in enumerate(m.stables) if stable.unicorns >= m.goal(seat)]
    if m.at_goal:
        for seat in sorted(m.at_goal.difference(at_goal)):
            m.note("win lost", "win", m.last_change, seat, number=m.stables[seat].unicorns)
        m.at_goal = frozenset()
    if at_goal:
        at_goal = _allowed_to_win(m, at_goal, m.last_change)
    if len(at_goal) == 1:
        m.end(at_goal)
        if (stable := m.stables[at_goal[0]]).unicorns < goal:
            by, needed = stable.source_of("goal", YOU), m.goal(at_goal[0])
            m.note("lower goal", "own-goal", m.last_change, at_goal[0], source=by, number=needed)
        m.note("win", "win", m.last_change, at_goal[0], number=m.stables[at_goal[0]].unicorns)
    elif at_goal:
        names = listed(m.players[seat] for seat in at_goal)
        _tie_break(m, at_goal, m.note("several at goal", "win", m.last_change, detail=names))
    elif not deck_size(m) and not (m.settings.reshuffle and m.zones[DISCARD]):
        cause = m.note("deck out", "deck-out")
        _tie_break(m, _allowed_to_win(m, range(m.seats), cause), cause)


def end_in_stalemate(m: Unicorns) -> None:
    """End a game that has reached the limit on turns, by the tie-break."""
    cause = m.note("stalemate", "loop", number=m.turn)
    _tie_break(m, _allowed_to_win(m, range(m.seats), cause), cause)


def _win_ban(m: Unicorns, seat: int) -> tuple[int, tuple[str, ...]] | None:
    """A card that keeps a player from winning, and the kinds of card that it objects to."""
    stable = m.stables[seat]
    for source, static in stable.statics:
        if static.kind == "cannot win" and count_of(m, static.words, seat):
            return source, static.words
    return None


def _allowed_to_win(m: Unicorns, seats: Sequence[int], cause: Cause) -> list[int]:
    bans = {seat: _win_ban(m, seat) for seat in seats}
    for seat, ban in bans.items():
        # With no cause nothing has changed, and the trace has said it already.
        if ban and cause:
            detail = f" while {one_of_kind(ban[1])} is in their Stable" * bool(ban[1])
            m.note("cannot win", "cannot-win", cause, seat, source=ban[0], detail=detail)
    return [seat for seat, ban in bans.items() if ban is None]


def unicorns(m: Unicorns, seat: int) -> int:
    return m.stables[seat].unicorns


def letters(m: Unicorns, seat: int) -> int:
    """The number of letters in the names of a player's Unicorns, for the tie-break."""
    stable = m.stables[seat]
    names = (m.name(card) for card in stable.cards if m.faces[card].unicorn)
    return 0 if stable.pandas_by is not None else sum(c in ascii_letters for c in "".join(names))


def _tie_break(m: Unicorns, seats: Sequence[int], cause: Cause) -> None:
    for name, measure in (("Unicorns", unicorns), ("letters", letters)) if seats else ():
        counts = {seat: measure(m, seat) for seat in seats}
        tally = ", ".join(f"{m.players[seat]} {count}" for seat, count in counts.items())
        seats = [seat for seat, count in counts.items() if count == max(counts.values())]
        if len(seats) == 1:
            m.end(seats)
            m.note(f"most {name}", "tie-break", cause, seats[0], detail=tally)
            return
        cause = m.note(f"level on {name}", "tie-break", cause, detail=tally)
    m.end(())
    m.note("everyone loses", "tie-break", cause)
