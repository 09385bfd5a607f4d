"""What a review says, for its text and its HTML alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from uu_explore.analysis.review.chances import CHOICE, LUCK, Swing
from uu_explore.analysis.review.moments import Moment
from uu_explore.analysis.review.reviewer import (
    COSTLY,
    MOST_RETESTED,
    NO_BETTER,
    NOT_JUDGED,
    UNCLEAR,
    Reviewer,
)
from uu_explore.core.line import Line
from uu_explore.core.questions import spelt_out
from uu_explore.core.words import counted, listed

_DRAWS_NAMED = 3


class Item(NamedTuple):
    """A costly move or a turning point."""

    mark: str
    """Its letter or number on the chart."""
    kind: str
    """`costly`, `luck` or `choice`."""
    seat: int
    """Whose chance it is about."""
    moment: Moment
    line: Line
    """Just before it happened."""
    lead: str
    details: Sequence[str]


def costly_moves(review: Reviewer) -> list[Item]:
    """Worst first."""
    found = [
        (moment, moment.options[better], loss)
        for moment, (_, better, loss) in review.judgements.items()
        if better is not None and loss
    ]
    found.sort(key=lambda each: -each[2].value)
    return [
        Item(
            ascii_uppercase[place % 26] + "'" * (place // 26),
            COSTLY,
            moment.seat,
            moment,
            moment.line,
            f"Turn {moment.line.machine.turn}: {_asked(moment)}{_move(moment)}.",
            (
                f"Better: {spelt_out(better)}.",
                f"It cost about {100 * loss.value:.0f} points "
                f"({max(1, 100 * loss.low):.0f} to {100 * loss.high:.0f}).",
                *_in_hindsight(review, moment, loss.low),
            ),
        )
        for place, (moment, better, loss) in enumerate(found)
    ]


def _in_hindsight(review: Reviewer, moment: Moment, least_loss: float) -> list[str]:
    """The chart may show no such drop, and the reader will wonder why."""
    seat, chance = moment.seat, review.before[moment][moment.seat]
    if chance >= least_loss / 2:
        return []
    player = moment.line.machine.players[seat]
    return [
        f"That is by what {player} could see. "
        f"With every hand in sight, {player}'s chance was already down to {chance:.0%}."
    ]


def turning_points(review: Reviewer) -> list[Item]:
    return [
        Item(
            str(number),
            swing.cause,
            swing.seat,
            swing.moment,
            swing.line,
            f"Turn {swing.line.machine.turn}: {_asked(swing.moment) * swing.by_move}"
            f"{swing_text(swing)}.",
            _about_a_swing(review, swing),
        )
        for number, swing in enumerate(review.swings, 1)
    ]


def swing_text(swing: Swing) -> str:
    """The move, or the draws and rolls."""
    if swing.by_move:
        return _move(swing.moment)
    events = [line.answer or "" for line in swing.moment.chance_events]
    if len(events) > _DRAWS_NAMED:
        return f"After “{_move(swing.moment)}”, {len(events)} cards are drawn"
    draws = [event.partition(" gets ") for event in events]
    if len({(player, gets) for player, gets, _ in draws}) == 1 and draws[0][1]:
        return f"{draws[0][0]} gets {listed(card for _, _, card in draws)}"
    return listed(events)


def _asked(moment: Moment) -> str:
    """The question, where a move such as a pass means little without it."""
    question = moment.line.question
    return f"{question.text} " if question and question.kind != "action" else ""


def _move(moment: Moment) -> str:
    return spelt_out(moment.options[moment.taken])


def _about_a_swing(review: Reviewer, swing: Swing) -> list[str]:
    players, moment = review.line.machine.players, swing.moment
    said = [f"{players[swing.seat]}'s chance goes from {swing.before:.0%} to {swing.after:.0%}."]
    if swing.by_move and swing.cause == LUCK:
        said.append(f"Most of that turned on cards that {players[moment.seat]} could not see.")
    fell = review.after(moment)[moment.seat] < review.before[moment][moment.seat]
    if swing.cause == CHOICE and fell and review.judgements[moment].verdict in (UNCLEAR, NO_BETTER):
        said.append("It was not shown to be a mistake.")
    return said


def heading(review: Reviewer) -> str:
    return f"Each player's chance to win the {review.aim}"


def tally(review: Reviewer) -> str:
    """How the moves were judged."""
    verdicts = Counter(
        each.verdict for moment, each in review.judgements.items() if moment.seat in review.seats
    )
    if not verdicts:
        return "There was no real decision to judge."
    players = review.line.machine.players
    some = len(review.seats) < len(players)
    whose = f" by {listed(players[seat] for seat in review.seats)}" * some
    costly, unclear = verdicts[COSTLY], verdicts[UNCLEAR]
    said = [
        f"Of {counted(verdicts.total(), 'decision')}{whose}, {costly or 'none'} "
        f"{'were' if costly > 1 else 'was'} shown to be costly."
    ]
    if unclear:
        said.append(f"For {unclear}{' more' * bool(costly)}, the evidence is too weak to say.")
    if review.bluffs:
        said.append(
            f"Whether to challenge a bluff is not judged ({counted(review.bluffs, 'time')})."
        )
    if missed := verdicts[NOT_JUDGED] - review.bluffs:
        said.append(f"{missed} could not be judged in the time.")
    return " ".join(said)


def assumptions(review: Reviewer) -> list[str]:
    return [
        f"Every chance is to win the {review.aim} if everyone plays on like the greedy bot. "
        "People play otherwise. A point is one chance in a hundred.",
        "The chart and the turning points see every hand, but not the cards to come. They are "
        "right on average, but any one figure may be 10 points off, or more.",
        "A move is judged only by what its player could see, with the hidden cards dealt at random "
        f"to fit. Each player's {MOST_RETESTED} most doubtful moves are then played to the end "
        "afresh, and called costly only if the loss stands clear of the noise, allowing for how "
        "many were tried. So small mistakes go unnamed.",
    ]
