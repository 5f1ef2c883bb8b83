"""Learns Boulders, and saves the policy as a bot: python3 train.py --help

The policy has a mix of moves for each stake, so it can learn when dynamite is worth a stick.
"""

from __future__ import annotations

import numpy as np

import arena_env
from reinforce import Array, read_arguments, save_bot, train

STAKES = 6
"""Higher stakes count as this one. boulders_player.py must work out the same inputs."""
GAMES = 1000
"""Matches are short in training. Their sticks are as scarce as in a real one."""


def features(seen: dict[str, Array]) -> Array:
    """One input is on: that of the stake, or the first when I have no dynamite left."""
    situations = np.minimum(seen["stake"], STAKES) * (seen["sticks"][:, 0] > 0)
    inputs: Array = np.eye(STAKES + 1, dtype=np.float32)[situations.astype(int), None]
    return inputs


class Credit:
    """A stick that is spent now is missed much later. Charging for it at once makes that far easier to learn."""

    def __init__(self) -> None:
        self.price = 2.0

    def __call__(self, rewards: Array, seen: dict[str, Array]) -> Array:
        sticks = seen["sticks"][..., 0]
        spent = -np.diff(sticks, axis=0, prepend=GAMES // 100)
        # The right price is that at which the sticks last for nearly the whole match.
        self.price += float((sticks == 0).mean()) - 0.1
        earned: Array = rewards - self.price * spent
        return earned


if __name__ == "__main__":
    arguments = read_arguments(updates=40)
    settings = {"games": GAMES, "practice": True}
    with arena_env.make_vector(
        "boulders", 64, arguments.opponent, arguments.seed, reward="lead", settings=settings
    ) as envs:
        weights = train(envs, features, Credit(), arguments, rate=0.3)
    save_bot(arguments.out, "boulders_player.py", weights)
