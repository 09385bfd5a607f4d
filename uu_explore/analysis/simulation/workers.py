"""Handing numbered games out to workers, in batches, and taking in what comes back."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager, suppress
from threading import Thread, current_thread, main_thread
from typing import TYPE_CHECKING, Any, TypeVar

from uu_explore.analysis.simulation.results import Batch

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

_BATCH_SECONDS = 0.3
"""Long enough to hide the cost of sending, and short enough that an interrupt loses little."""
_POLL_SECONDS = 0.2
"""On Windows, a wait with no time limit cannot be interrupted."""


def run_batches(
    task: Callable[[range], Batch], numbers: range, executor: Executor, workers: int
) -> Generator[Batch, None, None]:
    """Run `task` on slices of the games' `numbers`, keeping so many `workers` busy.

    Yields the batches as they finish, in any order. Closing it cancels those that wait.
    """
    pending: dict[Future[Batch], int] = {}
    finished, busy = 0, 0.0
    try:
        while numbers or pending:
            while numbers and len(pending) < 2 * workers:
                size = int(_BATCH_SECONDS * finished / busy) if busy else 1
                # Batches shrink towards the end, so that the workers finish together.
                size = max(1, min(size, 4 * finished, len(numbers) // (3 * workers)))
                pending[executor.submit(task, numbers[:size])] = size
                numbers = numbers[size:]
            done, _ = wait(pending, _POLL_SECONDS, FIRST_COMPLETED)
            for future in sorted(done, key=lambda future: future.exception() is not None):
                batch = future.result()
                finished, busy = finished + pending.pop(future), busy + batch.seconds
                yield batch
    finally:
        for future in pending:
            future.cancel()


def has_processes() -> bool:
    """Python in a browser has neither processes nor threads."""
    return sys.platform != "emscripten"


class _OneAtATime(Executor):
    """Runs each task as it is submitted."""

    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future = Future[T]()
        future.set_result(task(*args, **kwargs))
        return future


def usable_cores() -> int:
    """How many this process may use, which in a container is fewer than the machine has."""
    if not has_processes():
        return 1
    import loky

    return int(loky.cpu_count())


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Fresh processes that start alike on every system, and never run the caller's script."""
    if not has_processes():
        yield _OneAtATime()
        return
    from multiprocessing import Pipe

    import loky

    # Only this process holds the writing end, so the workers see it close however this one ends.
    reading, writing = Pipe(duplex=False)
    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(reading,))
    try:
        # The first task starts the workers. They inherit this, and so ignore Ctrl+C as they load.
        with _interrupts_ignored():
            pool.submit(int)
        yield pool
    finally:
        pool.shutdown(kill_workers=True)
        reading.close()
        writing.close()


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    if current_thread() is not main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker(parent: Connection) -> None:
    """Leave interrupts to the parent, and exit when its pipe closes."""

    def exit_with_parent() -> None:
        with suppress(EOFError, OSError):
            parent.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()
