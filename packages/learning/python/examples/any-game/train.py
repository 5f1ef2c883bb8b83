"""Learns the game, and saves the policy as a bot: python3 train.py --help

The policy is linear in the observation and knows nothing of the game, so there is much to improve.
"""

from __future__ import annotations

import numpy as np

import arena_env
from reinforce import Array, discounted, read_arguments, save_bot, train

GAME = "GAME_NAME"


def features(seen: dict[str, Array]) -> Array:
    """Every number of the observation, scaled to lie within 1, and then a constant."""
    matches = envs.num_envs
    parts = [part.reshape(matches, -1) for part in seen.values()]
    inputs: Array = np.hstack([*parts, np.ones((matches, 1), np.float32)]) * scales
    return inputs[:, None]


def credit(rewards: Array, seen: dict[str, Array]) -> Array:
    """A turn shares in the result, the more so the later it came."""
    return discounted(rewards, 0.97)


if __name__ == "__main__":
    arguments = read_arguments(updates=60)
    with arena_env.make_vector(GAME, 64, arguments.opponent, arguments.seed, seat="either") as envs:
        box = envs.single_observation_space
        scales = 1 / np.append(np.maximum(abs(box.low), abs(box.high)), 1).astype(np.float32)
        weights = train(envs, features, credit, arguments, rate=0.05)
        envs.save_spaces(arguments.out)
    # With the scales in its weights, the bot can use an observation as it comes.
    save_bot(arguments.out, "player.py", weights * scales[:, None])
