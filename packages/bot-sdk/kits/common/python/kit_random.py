"""The generator that every language's kit shares."""

from __future__ import annotations

import builtins
from typing import TYPE_CHECKING, Iterable, Sequence, TypeVar

if TYPE_CHECKING:
    _Item = TypeVar("_Item")


class Random:
    """A seeded generator (sfc32) that gives the same numbers on every machine, and in TypeScript and C++."""

    def __init__(self, seed: builtins.int) -> None:
        """The seed is a whole number below 2**53."""
        self._state = (0, seed & 0xFFFFFFFF, (seed >> 32) & 0xFFFFFFFF, 1)
        for _ in range(12):
            self.next()

    def next(self) -> float:
        """A number from 0 up to, but not including, 1."""
        a, b, c, counter = self._state
        bits = (a + b + counter) & 0xFFFFFFFF
        rotated = c << 21 | c >> 11
        self._state = (b ^ (b >> 9), (c * 9) & 0xFFFFFFFF, (rotated + bits) & 0xFFFFFFFF, counter + 1)
        return bits / 4294967296

    def int(self, bound: builtins.int) -> builtins.int:
        """A whole number from 0 up to, but not including, `bound`."""
        return int(self.next() * bound)

    def chance(self, probability: float) -> bool:
        """True with the given probability."""
        return self.next() < probability

    def pick(self, items: Sequence[_Item]) -> _Item:
        """One of the items, each as likely as the others. Raises IndexError if there are none."""
        if len(items) == 0:
            raise IndexError("cannot pick from an empty list")
        return items[self.int(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """A list of the items in a random order."""
        copy = list(items)
        for last in range(len(copy) - 1, 0, -1):
            other = self.int(last + 1)
            copy[last], copy[other] = copy[other], copy[last]
        return copy
