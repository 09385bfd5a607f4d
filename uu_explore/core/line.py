"""A line of play: an immutable game with its whole history."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from uu_explore.core.chance import Dice
from uu_explore.core.events import Event
from uu_explore.core.machine import UNKNOWN, Machine, Rest
from uu_explore.core.questions import Option, Question

_being_freed: list[Line | None] = []


@dataclass(frozen=True, eq=False)
class Line:
    """A traced machine that is never run again, and the line that led to it.

    A line stops at every question, rests and chance included; `settled` goes past those.
    """

    machine: Machine = field(repr=False)
    dice: int = field(repr=False)
    origin: Machine = field(repr=False)
    """The machine that the line started from, before it ran."""
    before: Line | None = field(default=None, repr=False)
    answer: str | None = None
    """The text of the option that led here from `before`."""

    if sys.platform == "emscripten":

        def __del__(self) -> None:
            """Free the earlier lines in a loop. By recursion, a long game overflows the browser's
            stack, which kills Python for good."""
            _being_freed.append(vars(self).pop("before", None))
            if len(_being_freed) == 1:
                # Each line that is freed here appends the one before it, and returns at once.
                place = 0
                while place < len(_being_freed):
                    _being_freed[place] = None
                    place += 1
                _being_freed.clear()

    @staticmethod
    def start(machine: Machine, seed: int = 0) -> Line:
        """Begin from a machine that has not run yet, which is left as it is."""
        running = machine.copy()
        running.log = []
        running.rests = True
        running.run()
        return Line(running, Dice(seed).state, machine)

    @cached_property
    def question(self) -> Question | None:
        return self.machine.question()

    @property
    def has_blank_cards(self) -> bool:
        """Whether a case left cards unknown, and did not say that they are the rest of the deck."""
        return any(face.name == UNKNOWN for face in self.machine.faces)

    @property
    def at_rest(self) -> bool:
        return isinstance(self.machine.asking, Rest)

    @property
    def at_chance(self) -> bool:
        return self.machine.asking is not None and self.machine.asking.chance

    @property
    def at_action(self) -> bool:
        """Whether a player is asked for the action of their turn."""
        return self.machine.asking is not None and self.machine.asking.first_action

    def choose(self, option: Option | str) -> Line:
        """Answer with an option, or its exact text. Raises KeyError if it is not offered."""
        text = str(option)
        if self.at_chance:
            # Forcing what the seed would give must leave the very same game.
            seeded, dice = self._roll()
            if self._text(seeded) == text:
                return self._after(seeded, text, dice)
        else:
            dice = self.dice
        for offered, answer in self.machine.choices():
            if offered.text == text:
                return self._after(answer, text, dice)
        raise KeyError(text)

    def take(self, index: int) -> Line:
        """Answer this chance question with one of the machine's answers, whatever the seed says."""
        answer = self.machine.answers[index]
        return self._after(answer, self._text(answer), self.dice)

    def follow(self, answers: Iterable[str]) -> Line:
        """Give answers in turn, going past the rests between them."""
        line = self
        for text in answers:
            line = line.settled(chance=False).choose(text)
        return line

    def step(self) -> Line:
        """Go past this rest, or let the seed answer this chance question."""
        if self.at_rest:
            return self._after(None, None, self.dice)
        answer, dice = self._roll()
        return self._after(answer, self._text(answer), dice)

    def settled(self, chance: bool = True) -> Line:
        """Go on past rests, and past chance if asked to, to a question or the end."""
        line = self
        while line.at_rest or (chance and line.at_chance):
            line = line.step()
        return line

    def history(self) -> list[Line]:
        """Every line from the start to this one."""
        lines: list[Line] = []
        line: Line | None = self
        while line is not None:
            lines.append(line)
            line = line.before
        return lines[::-1]

    def answers(self) -> list[str]:
        """The text of every answer so far, in order."""
        return [line.answer for line in self.history() if line.answer is not None]

    def events(self) -> list[Event]:
        """Every event so far, in order."""
        return [event for line in self.history() for event in line.machine.log or ()]

    def _roll(self) -> tuple[Any, int]:
        """The seed's answer to this chance question, and the state of the dice after it."""
        dice = Dice(self.dice)
        return dice.pick(self.machine.answers), dice.state

    def _text(self, answer: Any) -> str:
        assert self.machine.asking is not None
        return self.machine.asking.option(self.machine, answer).text

    def _after(self, answer: Any, text: str | None, dice: int) -> Line:
        machine = self.machine.copy()
        machine.answer(answer)
        return Line(machine, dice, self.origin, self, text)
