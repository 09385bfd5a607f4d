"""One phase of a game as a case: the position before it, and the moves that reproduce it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from uu_explore.cases.reading.moves import parse_move
from uu_explore.cases.reading.names import CardNames, PlayerNames, card_names
from uu_explore.cases.saving.start import Start
from uu_explore.cases.saving.writer import case_data, every_option, to_yaml
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.questions import Move, Option, fits


def phase_around(line: Line, step: int | None = None) -> list[Line]:
    """The lines from one rest to the next, around a step of the trace or else the line's end."""
    history = line.history()
    at = len(history) - 1
    if step is not None:
        at = next(place for place, each in enumerate(history) if each.machine.steps > step)
    rests = [place for place, each in enumerate(history) if each.at_rest]
    first = max((place for place in rests if place < at), default=0)
    last = min((place for place in rests if place >= at), default=len(history) - 1)
    return history[first : last + 1]


def excerpt(start: Start, lines: Sequence[Line]) -> str:
    """Case text for the lines of one phase. It shows every hand, and sets every option."""
    position = start.last_position(lines[0])
    if position is None:
        raise InputError("the game was still being set up, so it had no position yet.")
    options = every_option(start.rules, start.options, len(start.players))
    data = case_data(start.rules, options, position)
    players, cards = PlayerNames(start.players), card_names(start.rules)
    if moves := [_as_text(option, players, cards) for option in _answers_to_write(lines)][::-1]:
        data["moves"] = moves
    return to_yaml(data)


def _answers_to_write(lines: Sequence[Line]) -> Iterator[Option]:
    """The answers that a case must give, last first. It finds most forced ones by itself."""
    following: Move | None = None
    unfinished = not lines[-1].at_rest and lines[-1].question is not None
    for asked, after in reversed(list(pairwise(lines))):
        ask, question = asked.machine.asking, asked.question
        if after.answer is None or ask is None or question is None:
            continue
        option = next(each for each in question.options if each.text == after.answer)
        # A forced question would use up a later move that fits it.
        in_the_way = fits(option, following) if following else unfinished
        if len(question.options) > 1 or ask.first_action or in_the_way:
            following = option.move
            yield option


def _as_text(option: Option, players: PlayerNames, cards: CardNames) -> str:
    """The option in words that read back as it."""
    move = option.move
    what = f"card {move.card}" if move.card else f"player {move.other}"
    for plain in (option.text, str(move), f"{move.player} picks {what}"):
        text = plain.replace(move.card, cards.spelling(move.card)) if move.card else plain
        with suppress(InputError):
            if fits(option, parse_move(text, players, cards)):
                return text
    return str(move)
