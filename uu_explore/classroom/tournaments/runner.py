"""Having games played in another process, which can be stopped whatever a bot does."""

from __future__ import annotations

import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any

from uu_explore.classroom.tournaments.umpire import Fault, too_slow
from uu_explore.core.errors import InputError

_STARTING_SECONDS = 60

Messages = queue.SimpleQueue[dict[str, Any] | None]


class Runner(ExitStack):
    """Use it in a `with`, which ends its process and any that the bots started."""

    def __init__(self, sources: Mapping[str, str], arguments: dict[str, Any], seconds: float):
        super().__init__()
        self._sources = sources
        self._arguments = arguments
        self._seconds = seconds
        self._pipes: tuple[IO[str], Messages] | None = None

    def play(self, names: Sequence[str], seed: int) -> list[str] | Fault:
        """The winners of one game, or the bot that could not finish it."""
        played_before = self._pipes is not None
        result = self._play_once(names, seed)
        if played_before and isinstance(result, Fault) and result.out_of_memory:
            # Other bots may have filled the process, so this one gets a fresh one.
            return self._play_once(names, seed)
        return result

    def _play_once(self, names: Sequence[str], seed: int) -> list[str] | Fault:
        requests, messages = self._pipes = self._pipes or self.enter_context(_arena())
        bots = [(name, self._sources[name]) for name in names]
        arguments = self._arguments | {"seed": seed}
        request = {"bots": bots, "arguments": arguments, "seconds": self._seconds}
        with suppress(OSError):
            print(json.dumps(request), file=requests)
        running, seconds = None, _STARTING_SECONDS
        try:
            while (message := messages.get(timeout=seconds)) and "running" in message:
                running, seconds = message["running"], message["seconds"]
            reason = "it brought its process down"
        except queue.Empty:
            message, reason = None, too_slow(seconds)
        if message and "winners" in message:
            return [names[seat] for seat in message["winners"]]
        if running is None or (message and "error" in message):
            cause = message["error"] if message else "its process did not start"
            raise InputError(f"{' against '.join(names)} could not be played: {cause}.")
        memory = message["memory"] if message else None
        if not message or memory:
            self._pipes = None
            self.close()
        return Fault(running, message["fault"] if message else reason, memory == "exhausted")


@contextmanager
def _arena() -> Iterator[tuple[IO[str], Messages]]:
    """Start the bots' process. Yields its input, and a queue of its messages that ends in None."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        process = subprocess.Popen(
            [sys.executable, "-m", "uu_explore.classroom.tournaments.arena"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            encoding="ascii",
            bufsize=1,
            start_new_session=True,
        )
        assert process.stdin is not None
        messages = Messages()
        try:
            threading.Thread(target=_listen, args=(process.stdout, messages), daemon=True).start()
            yield process.stdin, messages
        finally:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            with suppress(OSError):
                process.stdin.close()


def _listen(pipe: IO[str], messages: Messages) -> None:
    with pipe, suppress(ValueError):
        for line in pipe:
            messages.put(json.loads(line))
    messages.put(None)
