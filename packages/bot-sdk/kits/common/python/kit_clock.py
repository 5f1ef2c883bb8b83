"""The time that a bot has left in a turn."""

from __future__ import annotations

from _thread import RLock
from time import perf_counter
from typing import Callable


class _TurnClock:
    """Asks at most once a turn, and counts down from the reply. Any of the bot's threads may read it."""

    def __init__(self, ask_ms: Callable[[], float]) -> None:
        self._ask_ms = ask_ms
        self._lock = RLock()
        self._deadline: float | None = None

    def begin_turn(self) -> None:
        with self._lock:
            self._deadline = None

    def end_turn(self) -> None:
        """From here on the input is the main thread's again, so a question that is under way must finish first."""
        with self._lock:
            self._deadline = float("-inf")

    def left_ms(self) -> float:
        with self._lock:
            if self._deadline is None:
                self._deadline = perf_counter() + self._ask_ms() / 1000
            return max(0.0, (self._deadline - perf_counter()) * 1000)
