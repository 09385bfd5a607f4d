"""A pupil's work in one notebook, and how it is carried over from an earlier kernel."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from uu_explore.classroom.quizzes.numeric import Estimate, estimate, number_question
from uu_explore.classroom.quizzes.results import MAX_ANSWERS, Prediction, QuestionKey
from uu_explore.core.errors import InputError
from uu_explore.core.words import counted, listed

FORMAT = 1


@dataclass
class Record:
    """One pupil's answers and puzzles."""

    predictions: dict[QuestionKey, Prediction | Estimate] = field(default_factory=dict)
    puzzles: dict[str, bool] = field(default_factory=dict)
    """By title: whether it was solved before its solution was shown."""
    seeds: dict[str, str] = field(default_factory=dict)
    """For each cell whose quiz was given no seed: that of the questions last answered there."""
    name: str = ""
    """The name under which it was last handed in."""
    changed: float = 0
    """When it was last added to, in seconds since the epoch."""

    def __bool__(self) -> bool:
        return bool(self.predictions or self.puzzles)

    @property
    def contents(self) -> str:
        """Such as "3 answers and 1 solved puzzle"; empty if there is nothing to hand in."""
        counts = {"answer": len(self.predictions), "solved puzzle": sum(self.puzzles.values())}
        parts = [counted(number, noun) for noun, number in counts.items() if number]
        return listed(parts) if parts else ""

    def followed_by(self, later: Record) -> Record:
        """Both as one. The first try at a question or puzzle stands, since it shows the answer."""
        predictions = self.predictions | later.predictions | self.predictions
        return Record(
            dict(list(predictions.items())[:MAX_ANSWERS]),
            later.puzzles | self.puzzles,
            self.seeds | later.seeds,
            later.name or self.name,
            max(self.changed, later.changed),
        )

    def as_json(self) -> dict[str, Any]:
        answers = [
            [*each.question, each.answer]
            if isinstance(each, Estimate)
            else [*each[:-1], sorted(each.answer)]
            for each in self.predictions.values()
        ]
        return {
            "answers": answers,
            "puzzles": self.puzzles,
            "seeds": self.seeds,
            "name": self.name,
            "changed": self.changed,
        }

    @staticmethod
    def from_json(data: object) -> Record:
        """The inverse of `as_json`. Whatever has another shape is left out."""
        fields = _as(dict, data)
        predictions: dict[QuestionKey, Prediction | Estimate] = {}
        for row in _as(list, fields.get("answers"))[:MAX_ANSWERS]:
            match row:
                case [str(heading), str(case), str(about), list(values)]:
                    prediction = Prediction(heading, case, about, frozenset(map(str, values)))
                    predictions[prediction.key] = prediction
                case [text, right, within, str(typed)]:
                    with suppress(InputError):
                        number = estimate(number_question(text, right, within), typed)
                        predictions[number.key] = number
        changed = fields.get("changed")
        return Record(
            predictions,
            {title: won is True for title, won in _as(dict, fields.get("puzzles")).items()},
            {cell: str(seed) for cell, seed in _as(dict, fields.get("seeds")).items()},
            _as(str, fields.get("name")),
            changed if isinstance(changed, int | float) else 0,
        )


def _as(kind: type, value: object) -> Any:
    """The value if it is of this kind, or else an empty one."""
    return value if isinstance(value, kind) else kind()


class Work:
    """What all the exercises of one kernel share. `notebook` is that kernel's path, if known.

    A browser may serve several pupils, so what it brings back is held apart, as `unclaimed`,
    until someone says that it is theirs.
    """

    def __init__(self, notebook: str = "") -> None:
        self.notebook = notebook
        self.own = Record()
        self.unclaimed = Record()
        self.set_aside = Record()
        """What the last fresh start removed, in case that was a slip."""
        self.fresh_starts = 0
        """How often `own` has been emptied."""
        self.listeners: list[Callable[[], None]] = []
        """Called after each change."""
        self._kernel = secrets.token_hex(8)
        self._restored = False
        self._cells_run: set[str] = set()

    @property
    def whole(self) -> Record:
        """All that would be handed in."""
        return self.unclaimed.followed_by(self.own)

    def add(self, record: Record) -> None:
        record.changed = time.time()
        self.own = self.own.followed_by(record)
        self._tell()

    def is_first_run(self, cell: str) -> bool:
        """True only the first time that this kernel is asked about `cell`."""
        first = cell not in self._cells_run
        self._cells_run.add(cell)
        return first

    def claim(self, name: str | None = None) -> None:
        """Take the unclaimed work as one's own, and hand it in as `name` if that is given."""
        self.own, self.unclaimed = self.whole, Record()
        self.own.name = self.own.name if name is None else name
        self._tell()

    def start_afresh(self) -> None:
        """Set aside the unclaimed work; or, if there is none, everything."""
        self._restored = True
        if self.unclaimed:
            self.set_aside, self.unclaimed = self.unclaimed, Record()
        elif self.own:
            self.set_aside, self.own = self.own, Record()
            self.fresh_starts += 1
        self._tell()

    def bring_back(self) -> None:
        """Make what was set aside unclaimed again."""
        self.unclaimed, self.set_aside = self.set_aside.followed_by(self.unclaimed), Record()
        self._tell()

    def state(self) -> dict[str, Any]:
        """Plain JSON for the browser to store."""
        records = {"work": self.whole.as_json(), "aside": self.set_aside.as_json()}
        return {"format": FORMAT, "kernel": self._kernel} | records

    def restore(self, state: object) -> None:
        """Take up an earlier kernel's `state`. Every exercise offers it, and one offer is taken."""
        stored = _as(dict, state)
        if self._restored or stored.get("format") != FORMAT or stored.get("kernel") == self._kernel:
            return
        self._restored = True
        self.set_aside = Record.from_json(stored.get("aside"))
        self.unclaimed = Record.from_json(stored.get("work"))
        self._tell()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()
