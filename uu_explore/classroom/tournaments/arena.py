"""The process in which a tournament's bots run. `runner.py` is the other end of its pipes.

It reads one request a line, and writes a line before each piece of a bot's code is run, so that
whoever was running can be blamed if this process hangs or dies.
"""

from __future__ import annotations

import faulthandler
import json
import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

import psutil

from uu_explore.classroom.tournaments.umpire import BotFailed, Umpire, described

_MAX_BYTES = 1 << 30
_MAX_KEPT_MB = 400
"""What one bot may keep between its choices, so that its opponent always has room."""
_GRACE_SECONDS = 10


class Arena(Umpire):
    """Plays the games that it is asked for, and reports on `out`."""

    def __init__(self, out: IO[str]) -> None:
        super().__init__()
        self._out = out
        self._process = psutil.Process()
        self._bytes_at_start = self._bytes_used()
        self._bytes_kept = Counter[str]()

    def say(self, **message: object) -> None:
        print(json.dumps(message), file=self._out, flush=True)

    def serve(self, request: dict[str, Any]) -> None:
        try:
            self.say(winners=self.play(**request))
        except BotFailed as stop:
            self.say(fault=stop.reason, memory=stop.memory)
        except MemoryError:
            self.say(fault="it left no memory for the game", memory="exhausted")
        except Exception as problem:
            self.say(error=f"{type(problem).__name__}: {problem}")

    def _run(self, name: str, seconds: float, code: Callable[[], Any]) -> Any:
        self.say(running=name, seconds=seconds)
        # The runner stops a bot that hangs. Should the runner itself be killed, this does.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        before = self._bytes_used()
        try:
            result = code()
        except BaseException as problem:
            exhausted = isinstance(problem, MemoryError)
            raise BotFailed(described(problem, name), "exhausted" if exhausted else None) from None
        finally:
            faulthandler.cancel_dump_traceback_later()
        after = self._bytes_used()
        self._bytes_kept[name] += after - before
        # What is freed between two calls is not credited, so the total must be over as well.
        if min(self._bytes_kept[name], after - self._bytes_at_start) > _MAX_KEPT_MB << 20:
            raise BotFailed(f"it kept over {_MAX_KEPT_MB} MB of memory between choices", "kept")
        return result

    def _bytes_used(self) -> int:
        """The figure that Linux limits; on other systems, the resident size."""
        info = self._process.memory_info()
        return int(getattr(info, "data", info.rss))


def main() -> None:
    # Bots may print and read; neither must touch the pipes.
    requests, out = (open(os.dup(fd), mode, encoding="ascii") for fd, mode in enumerate("rw"))  # noqa: SIM115
    for fd, mode in enumerate((os.O_RDONLY, os.O_WRONLY)):
        os.dup2(os.open(os.devnull, mode), fd)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_BYTES, _MAX_BYTES))
    arena = Arena(out)
    for line in requests:
        arena.serve(json.loads(line))
    os._exit(0)  # without waiting for any thread that a bot has left running


if __name__ == "__main__":
    main()
