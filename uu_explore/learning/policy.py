"""A trained policy as a bot, and the reading of the action that a policy gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from operator import index
from typing import Any, SupportsIndex

from uu_explore.api.view import View
from uu_explore.core.errors import InputError
from uu_explore.core.machine import Machine
from uu_explore.core.questions import Option
from uu_explore.core.words import listed
from uu_explore.learning.actions import Numbering
from uu_explore.learning.encoding import Encoding, Observation

Policy = Callable[[Observation], SupportsIndex]

_LISTED = 6


def place_of(action: Any, offered: list[int], numbering: Numbering) -> int:
    """Which of the `offered` numbers an action is. Raises InputError if it is none."""
    try:
        return offered.index(index(action))
    except TypeError:
        fault = f"an action is a whole number, not {action!r:.60}"
    except ValueError:
        known = 0 <= action < len(numbering.actions)
        name = f" ({numbering.actions[action]})" if known else ""
        fault = f"action {action}{name} is not allowed now"
    names = [f"{number} ({numbering.actions[number]})" for number in sorted(offered)[:_LISTED]]
    more = [f"{len(offered) - _LISTED} more"] * (len(offered) > _LISTED)
    raise InputError(f"{fault}. The action mask allows {listed(names + more)}.")


class PolicyBot:
    """A function from a view to an option, which shows the policy what it saw in training."""

    def __init__(self, policy: Policy, encoding: Encoding[Any], layout: object) -> None:
        self.__name__ = str(getattr(policy, "__name__", "policy")).replace("<lambda>", "policy")
        self._policy, self._encoding, self._layout = policy, encoding, layout
        self._checked: tuple[str, ...] = ()
        """The last deck that was found to fit."""

    def __call__(self, view: View) -> Option:
        if not isinstance(view, View):
            raise InputError("a bot is given a view, such as game.view(game.question.player).")
        options = view._own_options()
        if len(options) == 1:
            return options[0]
        observation, offered = view._of_machine(self._observe)
        return options[place_of(self._policy(observation), offered, self._encoding.numbering)]

    def _observe(self, m: Machine, seat: int) -> tuple[Observation, list[int]]:
        if m.layout != self._layout:
            raise InputError(
                f"this policy is for {self._encoding.seats} players of its environment's game. "
                "Make the environment with the arguments of the game that it is to play."
            )
        if (deck := tuple([face.name for face in m.faces])) != self._checked:
            if strange := Counter(deck) - self._encoding.deck:
                cards = listed(sorted(strange)[:_LISTED])
                raise InputError(f"this game has cards that the policy's deck lacks: {cards}.")
            self._checked = deck
        offered = self._encoding.numbering.offered(m)
        return self._encoding.observe(m, seat, offered), offered

    def __repr__(self) -> str:
        return f"<Bot: {self.__name__}>"
