"""One game between two bots, each held to its time and to legal answers."""

from __future__ import annotations

import inspect
import random
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from time import perf_counter
from types import CodeType, FunctionType, ModuleType
from typing import Any, Literal, NamedTuple

from uu_explore.api.game import new_game
from uu_explore.api.simulating.plan import Player
from uu_explore.api.view import View
from uu_explore.core.words import fold

LOADING_SECONDS = 20
SECONDS_A_GAME = 15
"""As a multiple of the limit for one choice."""

_ANSWERS_A_GAME = 20_000


class Fault(NamedTuple):
    bot: str
    reason: str
    out_of_memory: bool


class BotFailed(Exception):
    """Ends a game with the fault of the bot that ran last."""

    def __init__(self, reason: str, memory: Literal["exhausted", "kept"] | None = None) -> None:
        self.reason = reason
        self.memory = memory
        """Set if memory was the trouble, after which this process is not used again."""


class Umpire(ABC):
    """Loads bots and plays their games. A subclass says how their code is run, and stopped."""

    def __init__(self) -> None:
        self._bots: dict[str, Player] = {}

    def play(
        self, bots: Iterable[Sequence[str]], arguments: dict[str, Any], seconds: float
    ) -> list[int]:
        """The winning seats; none if the game is going nowhere."""
        seated = [self._timed(name, source, seconds) for name, source in bots]
        game = new_game(**arguments)
        random.seed(game.seed)
        for _ in range(_ANSWERS_A_GAME):
            if (question := game.question) is None:
                break
            bot = seated[game.players.index(question.player)]
            forced = len(question.options) == 1
            game = game.choose(question.options[0] if forced else bot(game.view(question.player)))
        return [game.players.index(winner) for winner in game.winners or ()]

    @abstractmethod
    def _run(self, name: str, seconds: float, code: Callable[[], Any]) -> Any:
        """The result of some of the bot `name`'s code, which may take so many `seconds`."""

    def _module(self, name: str) -> ModuleType:
        return ModuleType(name)

    def _compiled(self, source: str, name: str) -> CodeType:
        return compile(source, name, "exec")

    def _load(self, name: str, source: str) -> Player:
        module = sys.modules[f"bot:{name}"] = self._module(f"bot:{name}")
        self._run(name, LOADING_SECONDS, lambda: exec(self._compiled(source, name), vars(module)))
        functions = [
            each
            for each in vars(module).values()
            if isinstance(each, FunctionType) and each.__module__ == module.__name__
            if list(inspect.signature(each).parameters) == ["view"]
        ]
        bot: Player | None = vars(module).get("bot", functions[0] if len(functions) == 1 else None)
        if not callable(bot):
            raise BotFailed("it has no function bot(view)")
        return bot

    def _timed(self, name: str, source: str, seconds: float) -> Player:
        """The bot for one game, held to its time limits and to legal answers."""
        if name not in self._bots:
            self._bots[name] = self._load(name, source)
        bot, spent = self._bots[name], 0.0

        def timed(view: View) -> str:
            nonlocal spent
            began = perf_counter()
            answer = self._run(name, seconds, lambda: str(bot(view)))
            spent += perf_counter() - began
            if fold(answer) not in (fold(option.text) for option in view._own_options()):
                raise BotFailed(f"it returned {answer[:80]}, which is not in view.question.options")
            if spent > seconds * SECONDS_A_GAME:
                raise BotFailed(f"it thought for over {seconds * SECONDS_A_GAME:g} s in one game")
            return str(answer)

        return timed


def described(problem: BaseException, file: str) -> str:
    """Why a bot is withdrawn: its exception, and the last line of its `file` that led to it."""
    if isinstance(problem, SyntaxError):
        where = f", at line {problem.lineno}" if problem.lineno else ""
        return f"it is not Python{where}: {problem.msg}"
    frames = traceback.walk_tb(problem.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    where = f" at line {lines[-1]}" if lines else ""
    return f"it raised {type(problem).__name__}{where}: {str(problem)[:200]}".removesuffix(": ")


def too_slow(seconds: float) -> str:
    return f"it gave no answer in {seconds:g} s"
