"""The cases that the referee has open, each on a numbered page."""

from __future__ import annotations

from uu_explore.cases.model import CaseFile
from uu_explore.screens.referee.builder import Builder

_MOST_KEPT = 20


class CasePages:
    def __init__(self, builders: dict[str, Builder], own: str = "") -> None:
        self.builders = builders
        """By the number in each one's page, the last visited last."""
        self.own = own
        """The number of the user's own table, which "Set up" opens."""

    @property
    def latest(self) -> Builder | None:
        return next(reversed(self.builders.values()), None)

    @property
    def own_table(self) -> Builder | None:
        return self.builders.get(self.own)

    def add(self, builder: Builder) -> str:
        """Returns the number of its page."""
        number = self._next_number()
        self.builders[number] = builder
        return number

    def add_as_own(self, builder: Builder) -> None:
        """Make it the user's own table, without its becoming the `latest` of several."""
        self.own = self._next_number()
        self.builders = {self.own: builder, **self.builders}

    def _next_number(self) -> str:
        return str(max(map(int, self.builders), default=0) + 1)

    def visit(self, number: str) -> None:
        self.builders[number] = builder = self.builders.pop(number)
        self.own = number if builder.editing else self.own
        builder.follow_house_rules()

    def make_own(self, number: str) -> None:
        """Undo then leads back to the table that was the user's before."""
        if (old := self.own_table) and number != self.own:
            self.builders[number].undo_into(old)
        self.own = number

    def reading(self, case: CaseFile) -> str | None:
        """The number of a page that shows this case's verdict alone."""
        pages = self.builders.items()
        return next((n for n, it in pages if it.case.text == case.text and not it.editing), None)

    def drop_spare(self, keep: str) -> str | None:
        """If there are too many, drop one and return its number. Those only read go first."""
        if len(self.builders) <= _MOST_KEPT:
            return None
        spare = (number for number in self.builders if number not in (keep, self.own))
        old = min(spare, key=lambda number: self.builders[number].editing)
        del self.builders[old]
        return old
