"""What the tests share. They run in a folder that holds arena_env, and may write there."""

from __future__ import annotations

import json
import time
import unittest
import warnings
from pathlib import Path
from typing import Any, Callable

SMALL: dict[str, dict[str, Any]] = {
    "toonsplat": {"size": 4, "botlets": 2, "ticks": 6},
    "boulders": {"games": 6, "practice": True},
}
"""Matches of six turns."""


class Case(unittest.TestCase):
    """Any warning fails it."""

    def setUp(self) -> None:
        caught = warnings.catch_warnings()
        caught.__enter__()
        self.addCleanup(caught.__exit__, None, None, None)
        warnings.simplefilter("error")

    def opened(self, env: Any) -> Any:
        self.addCleanup(env.close)
        return env


def write(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def replay_of(env: Any, index: int = 0) -> Any:
    env.save_replay("last.json", index)
    return json.loads(Path("last.json").read_text(encoding="utf-8"))


def wait_until(condition: Callable[[], object]) -> None:
    """The limit guards against hangs, and measures nothing."""
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("it did not happen within a minute")
        time.sleep(0.02)
