"""An earlier chain in the stepper, as the person in the seat saw it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from uu_explore.api.case import Case, load_case
from uu_explore.cases.playing import GameState
from uu_explore.cases.saving.excerpt import excerpt, phase_around
from uu_explore.render.stepping.frames import Frames
from uu_explore.render.stepping.story import Decision, Story
from uu_explore.screens.screen import Handler, request


class EarlierChain(Handler):
    """It opens at `step`, or else at the last play. It serves the stepper's requests.

    `choose_again` is given a decision and the number of the option to take there.
    """

    def __init__(
        self,
        state: GameState,
        seat: int,
        step: int | None,
        choose_again: Callable[[Decision, int], None],
    ) -> None:
        self._state = state
        self._choose_again = choose_again
        story = Story(state.line, state.rules, seat=seat)
        plays = (each.index for each in reversed(story.trace) if each.role == "play")
        self.step = next(plays, 0) if step is None else min(max(step, 0), len(story.trace) - 1)
        held = (n for n, steps in enumerate(story.chains) if steps[-1].index >= self.step)
        self.story = story.at_chain(next(held))
        at = self.step - self.story.first + 1
        self.frames: dict[str, Any] = Frames(self.story, live=True).data(at=at)
        self._phase = phase_around(state.line, self.story.first)

    @property
    def has_case(self) -> bool:
        """A chain of the set-up has none, since there was no position before it."""
        return self._state.start.last_position(self._phase[0]) is not None

    def case(self) -> Case:
        """The chain's phase, with every hand."""
        return load_case(excerpt(self._state.start, self._phase))

    @request(by_place=True)
    def choose(self, place: int, option: int, at: int) -> None:
        self._choose_again(
            next(each for each in self.story.decisions if each.place == place), option
        )
