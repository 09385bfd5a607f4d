"""Our own random numbers, because Python's may change between versions."""

from collections.abc import Sequence
from typing import Final, TypeVar

T = TypeVar("T")

_MASK: Final = (1 << 64) - 1


class Dice:
    """A SplitMix64 generator. Its whole state is one integer, so a copy is `Dice(dice.state)`."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def __reduce__(self) -> tuple[type["Dice"], tuple[int]]:
        """For copies and pickles, which a compiled class does not get by default."""
        return Dice, (self.state,)

    def next(self) -> int:
        """The generator's next 64 bits."""
        return self.below(1 << 64)

    def below(self, bound: int) -> int:
        """A number from 0 up to `bound`. The bias, under bound / 2**64, is negligible."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) * bound >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]
