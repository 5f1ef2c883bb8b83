"""All that it takes to bring another helper's matches to where these stand."""

from __future__ import annotations

from collections import deque
from typing import Any, Iterator, List, Tuple

from numpy.typing import NDArray

Seeds = List[Tuple[int, str]]
"""The matches that a step starts, each with its seed."""


class History:
    """The steps since the start of the oldest match that is still being played."""

    def __init__(self) -> None:
        self._steps: deque[tuple[Seeds, NDArray[Any] | None]] = deque()
        self._count = 0
        self._starts: dict[int, int] = {}
        """For each index, the step that started its match. The oldest comes first."""

    def add(self, seeds: Seeds, actions: NDArray[Any] | None) -> None:
        for index, _ in seeds:
            self._starts.pop(index, None)
            self._starts[index] = self._count
        self._steps.append((seeds, actions))
        self._count += 1
        if seeds:
            for _ in range(len(self._steps) - self._count + next(iter(self._starts.values()))):
                self._steps.popleft()

    def __iter__(self) -> Iterator[tuple[Seeds, NDArray[Any] | None]]:
        """Leaves out the starts of matches that others have since replaced."""
        for step, (seeds, actions) in enumerate(self._steps, self._count - len(self._steps)):
            yield [(index, seed) for index, seed in seeds if self._starts[index] == step], actions
