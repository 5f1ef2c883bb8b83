"""Plays the policy that train.py learnt. It is saved as bot.py beside weights.json, and needs only Python."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from arena_spaces import action, action_mask, observe
from KIT_MODULE import Bot, View, run

WEIGHTS = json.loads(Path(__file__).with_name("weights.json").read_text())


class Trained(Bot):
    def play(self, view: View) -> Any:
        inputs = [(value, weights) for value, weights in zip([*observe(view), 1], WEIGHTS) if value]
        legal = [number for number, is_legal in enumerate(action_mask(view)) if is_legal]
        return action(max(legal, key=lambda number: sum(value * weights[number] for value, weights in inputs)))


if __name__ == "__main__":
    run(Trained)
