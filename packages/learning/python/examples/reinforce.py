"""The simplest policy gradient, REINFORCE, for a linear policy. train.py says what it sees and what it is paid."""

from __future__ import annotations

import argparse
import json
import shutil
from pathlib import Path
from typing import Any, Callable

import numpy as np
from gymnasium.spaces import flatdim
from numpy.typing import NDArray

from arena_env import ArenaVectorEnv

Array = NDArray[Any]


def read_arguments(updates: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Trains a policy, and saves it as a bot.")
    parser.add_argument("--opponent", default="random", help="any bot that arena match takes (default: random)")
    parser.add_argument("--updates", type=int, default=updates, help=f"how long to train (default: {updates})")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("trained"), help="the bot's folder (default: trained)")
    arguments = parser.parse_args()
    if (arguments.out / "bot.py").exists() and not (arguments.out / "weights.json").exists():
        parser.error(f"{arguments.out} holds a bot that was not trained here. Choose another folder with --out.")
    return arguments


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def discounted(rewards: Array, discount: float) -> Array:
    """For each turn, its own reward and a shrinking share of the later ones."""
    returns = rewards.copy()
    for turn in reversed(range(len(returns) - 1)):
        returns[turn] += discount * returns[turn + 1]
    return returns


def train(
    envs: ArenaVectorEnv,
    features: Callable[[dict[str, Array]], Array],
    credit: Callable[[Array, dict[str, Array]], Array],
    arguments: argparse.Namespace,
    rate: float,
) -> Array:
    """Plays every match to its end, moves the weights towards the choices that did better than average, and repeats.

    `features` gives (matches, choosers, inputs), where a chooser is whatever makes one choice, such as one piece of several.
    `credit` says how well each turn went, as (turns, matches), given its reward and what was seen after it.
    """
    random = np.random.default_rng(arguments.seed)
    observations, _ = envs.reset()
    _, choosers, input_count = features(envs.unpack(observations)).shape
    weights = np.zeros((input_count, flatdim(envs.single_action_space) // choosers), np.float32)
    mean_square = np.zeros_like(weights)
    for update in range(1, arguments.updates + 1):
        observations, info = envs.reset()
        slopes, rewards, seen = [], [], []
        over, results = np.zeros(envs.num_envs, bool), np.zeros(envs.num_envs)
        while not over.all():
            inputs = features(envs.unpack(observations))
            logits = inputs @ weights
            if "action_mask" in info:
                logits[info["action_mask"][:, None] == 0] = -1e9
            chances = softmax(logits)
            choices = (chances.cumsum(-1)[..., :-1] < random.random((*chances.shape[:-1], 1))).sum(-1)
            observations, reward, terminated, _, info = envs.step(choices.reshape(envs.action_space.shape))
            # Times the inputs, it is the gradient of the log of the choices' chance. An ended match counts no further.
            surprise = (np.arange(chances.shape[-1]) == choices[..., None]) - chances
            slopes.append((inputs, surprise * ~over[:, None, None]))
            rewards.append(reward * ~over)
            seen.append(observations)
            results = np.where(terminated & ~over, info.get("result", 0), results)
            over |= terminated

        advantages = credit(np.array(rewards), envs.unpack(np.array(seen)))
        advantages -= advantages.mean(axis=1, keepdims=True)
        gradient = np.zeros_like(weights)
        for advantage, (inputs, surprise) in zip(advantages.astype(np.float32), slopes):
            gradient += np.tensordot(inputs, surprise * advantage[:, None, None], ([0, 1], [0, 1]))
        # RMSProp: each weight's step is scaled by the size of its recent gradients.
        mean_square += (gradient**2 - mean_square) / min(update, 10)
        weights += rate * gradient / (np.sqrt(mean_square) + 1e-8)
        if update == 1 or update % 10 == 0 or update == arguments.updates:
            print(f"update {update:4}: won {(results > 0).mean():4.0%} against {arguments.opponent}", flush=True)
    return weights


def save_bot(folder: Path, player: str, weights: Array) -> None:
    """Writes a bot folder: the named source as bot.py, and the weights. It plays without NumPy."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(Path(__file__).with_name(player), folder / "bot.py")
    (folder / "weights.json").write_text(json.dumps([[float(f"{weight:.5g}") for weight in row] for row in weights]))
    print(f"Saved the bot in {folder}.")
