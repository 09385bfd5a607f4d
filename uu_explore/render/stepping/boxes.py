"""The link graph: a trace's steps gathered into boxes, and the boxes into columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from uu_explore.core.rules import rulebook
from uu_explore.core.trace import Step
from uu_explore.games.registry import GAMES, ruleset


@dataclass(eq=False)
class GraphBox:
    """One play, response, effect or result."""

    opening: Step
    cause: GraphBox | None = None
    later: list[Step] = field(default_factory=list)
    struck_at: int | None = None
    """The index of the step that cancels it."""

    @property
    def role(self) -> str:
        return self.opening.role or "rule"


@dataclass(eq=False)
class Column:
    title: str
    boxes: list[GraphBox]
    """From the top. A box comes straight after the one that it hangs from."""


class LinkGraph:
    """The boxes of some successive steps, each of which hangs from at most one cause."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.boxes: list[GraphBox] = []
        self.box_of: dict[int, GraphBox] = {}
        """By step index."""
        for step in steps:
            self._add(step)
        grouped: dict[tuple[int, int | None], list[GraphBox]] = {}
        for box in self.boxes:
            link = None if box.role == "result" else box.opening.link
            grouped.setdefault((box.opening.chain, link), []).append(box)
        self.columns = [Column(_title(boxes), list(_stacked(boxes))) for boxes in grouped.values()]
        self.column_of = {
            box: place for place, column in enumerate(self.columns) for box in column.boxes
        }

    def _add(self, step: Step) -> None:
        box = self.box_of.get(step.box)
        if box is None:
            box = GraphBox(step, None if step.cause is None else self.box_of.get(step.cause))
            self.boxes.append(box)
        else:
            box.later.append(step)
        self.box_of[step.index] = box
        if step.strikes in self.box_of:
            self.box_of[step.strikes].struck_at = step.index


def _stacked(boxes: Sequence[GraphBox]) -> Iterator[GraphBox]:
    """A column's boxes from the top, each straight after its cause."""
    effects: dict[GraphBox | None, list[GraphBox]] = {box: [] for box in (None, *boxes)}
    for box in reversed(boxes):
        effects[box.cause if box.cause in effects else None].append(box)
    waiting = effects[None]
    while waiting:
        yield (box := waiting.pop())
        waiting += effects[box]


def _title(boxes: Sequence[GraphBox]) -> str:
    """A column's heading."""
    first = boxes[0]
    if first.role == "result":
        return "The result"
    if link := first.opening.link:
        rule = rulebook().get(first.opening.rule)
        in_turn = rule is None or (rule.book in GAMES and not ruleset(rule.book).has_chains)
        together = not in_turn and sum(box.role in ("must", "may") for box in boxes) > 1
        return f"Link {link}" + (" · at the same time" if together else "")
    roles = {box.role for box in boxes}
    if roles & {"play", "answer"}:
        return "The play"
    return "Chance" if "chance" in roles else "The turn"
