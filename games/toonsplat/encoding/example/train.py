"""Learns ToonSplat, and saves the policy as a bot: python3 train.py --help

Every botlet chooses its step from the squares around it, and all share one set of weights.
"""

from __future__ import annotations

import numpy as np

import arena_env
from reinforce import Array, discounted, read_arguments, save_bot, train

REACH = 2
"""How far a botlet sees. toonsplat_player.py must work out the same inputs."""


def features(seen: dict[str, Array]) -> Array:
    """For each square around each botlet: whether it is unpainted, whether it is theirs, and whether I stand on it."""
    board = seen["board"]
    matches, size = board.shape[:2]
    match = np.arange(matches)[:, None]
    x, y = seen["mine"].astype(int).transpose(2, 0, 1)
    planes = np.zeros((matches, size + 2 * REACH, size + 2 * REACH, 3), np.float32)
    planes[:, REACH:-REACH, REACH:-REACH, 0] = board == 0
    planes[:, REACH:-REACH, REACH:-REACH, 1] = board == -1
    planes[match, y + REACH, x + REACH, 2] = 1
    windows = np.lib.stride_tricks.sliding_window_view(planes, (2 * REACH + 1, 2 * REACH + 1), axis=(1, 2))
    around: Array = windows[match, y, x].reshape(*x.shape, -1)
    return around


def credit(rewards: Array, seen: dict[str, Array]) -> Array:
    """A square scores on every tick that it stays painted, so what a step earned is the change in the reward."""
    return discounted(np.diff(rewards, axis=0, prepend=0), 0.6)


if __name__ == "__main__":
    arguments = read_arguments(updates=60)
    with arena_env.make_vector("toonsplat", 64, arguments.opponent, arguments.seed, reward="lead") as envs:
        weights = train(envs, features, credit, arguments, rate=0.1)
    save_bot(arguments.out, "toonsplat_player.py", weights)
