"""Long work that can be done in slices, within a limit of time."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from time import monotonic
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""It yields after every few playouts, and returns its result."""


def part_of(until: float, share: float) -> float:
    """When this share of the time that is left will have passed."""
    now = monotonic()
    return now + (until - now) * share


def repeats(count: int, until: float) -> Iterator[int]:
    """Count from 0, at least once, until there are enough or the time is up."""
    for number in range(max(1, count)):
        yield number
        if monotonic() > until:
            return
