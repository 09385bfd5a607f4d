"""Having games played in this process, where no other can be started, as in a browser.

A bot is stopped by checks of the clock, which are compiled into its loops and functions. So one
long call into a library, such as `sum(itertools.count())`, is not stopped until it returns.
"""

from __future__ import annotations

import ast
import os
import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, chdir, redirect_stderr, redirect_stdout
from math import inf
from tempfile import TemporaryDirectory
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any, NoReturn

from uu_explore.classroom.tournaments.umpire import BotFailed, Fault, Umpire, described, too_slow

_CHECK = "__check_the_clock__"


class InProcessRunner(ExitStack):
    """As `Runner`. Use it in a `with`, which puts back the state of `random`."""

    def __init__(self, sources: Mapping[str, str], arguments: dict[str, Any], seconds: float):
        super().__init__()
        self._sources = sources
        self._arguments = arguments
        self._seconds = seconds
        self._umpire = _ClockWatcher()
        self._folder = self.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        self._nowhere = self.enter_context(open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        self.callback(random.setstate, random.getstate())

    def play(self, names: Sequence[str], seed: int) -> list[str] | Fault:
        """The winners of one game, or the bot that could not finish it."""
        bots = [(name, self._sources[name]) for name in names]
        try:
            with (
                chdir(self._folder),
                redirect_stdout(self._nowhere),
                redirect_stderr(self._nowhere),
            ):
                seats = self._umpire.play(bots, self._arguments | {"seed": seed}, self._seconds)
        except BotFailed as stop:
            return Fault(self._umpire.running, stop.reason, out_of_memory=False)
        return [names[seat] for seat in seats]


class _TimeIsUp(BaseException):
    """Raised at every check after the deadline, so a bot gains nothing by catching it."""


class _ClockWatcher(Umpire):
    running = ""
    """The bot whose code ran last."""
    _deadline = inf

    def _run(self, name: str, seconds: float, code: Callable[[], Any]) -> Any:
        self.running, self._deadline = name, perf_counter() + seconds
        try:
            result = code()
            self._check()
        except _TimeIsUp:
            raise BotFailed(too_slow(seconds)) from None
        except KeyboardInterrupt:
            raise
        except BaseException as problem:
            raise BotFailed(described(problem, name)) from None
        finally:
            self._deadline = inf
        return result

    def _check(self) -> bool:
        if perf_counter() > self._deadline:
            raise _TimeIsUp
        return True

    def _module(self, name: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update({_CHECK: self._check, "input": _no_input})
        return module

    def _compiled(self, source: str, name: str) -> CodeType:
        tree = ast.parse(source, name)
        for node in list(ast.walk(tree)):
            check = ast.Call(ast.Name(_CHECK, ast.Load()), [], [])
            match node:
                case ast.While() | ast.For() | ast.FunctionDef():
                    node.body.insert(0, ast.Expr(check))
                case ast.comprehension():
                    node.ifs.insert(0, check)
                case ast.Lambda():
                    node.body = ast.BoolOp(ast.And(), [check, node.body])
        return compile(ast.fix_missing_locations(tree), name, "exec")


def _no_input(prompt: object = "") -> NoReturn:
    """The notebook's own `input` would wait for the teacher to type."""
    raise EOFError("nobody is there to type")
