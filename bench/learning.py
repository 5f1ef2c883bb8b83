"""Times whole calls of a vector environment's step(), for the rows of bench/throughput/learning.mjs.

    python3 bench/learning.py FOLDER GAME OPPONENT MATCHES CORES

FOLDER holds arena_env. OPPONENT is "none" for self-play. It prints the milliseconds that a million turns take, by the
clock and in processor time. Actions are random, and drawn beforehand unless a mask decides what is allowed.
"""

from __future__ import annotations

import importlib
import os
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

WARM_UP_SECONDS, SECONDS = 3, 1.5


def processor_seconds(helpers: list[int]) -> float:
    threads = (thread for pid in helpers for thread in Path(f"/proc/{pid}/task").iterdir())
    return time.process_time() + sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def measure(envs: Any, count: int) -> tuple[float, float]:
    """A step that only resets a match takes its time, but is no turn."""
    actions = [envs.action_space.sample() for _ in range(97)]
    helpers = envs._matches.helpers.pids
    _, info = envs.reset()
    random = np.random.default_rng(1)
    steps = 0
    for length in (WARM_UP_SECONDS, SECONDS):
        start, start_processor, turns = time.perf_counter(), processor_seconds(helpers), 0
        while time.perf_counter() - start < length:
            masks = info.get("action_mask")
            action = actions[steps % len(actions)] if masks is None else (masks + random.random(masks.shape)).argmax(1)
            _, _, terminated, _, info = envs.step(action)
            steps += 1
            turns += count - int(np.count_nonzero(terminated)) * count // envs.num_envs
    return (time.perf_counter() - start) * 1e9 / turns, (processor_seconds(helpers) - start_processor) * 1e9 / turns


def main() -> None:
    folder, game, opponent, count, cores = sys.argv[1:]
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-int(cores) :])
    sys.path.insert(0, folder)
    arena_env = importlib.import_module("arena_env")
    with arena_env.make_vector(game, int(count), None if opponent == "none" else opponent, seed=1) as envs:
        print(*measure(envs, int(count)))


if __name__ == "__main__":
    main()
