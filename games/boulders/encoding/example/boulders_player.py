"""Plays the policy that train.py learnt. It is saved as bot.py beside weights.json, and needs only Python."""

from __future__ import annotations

import json
import math
import random
from pathlib import Path

from boulders import Bot, View, run

STAKES = 6
WEIGHTS = json.loads(Path(__file__).with_name("weights.json").read_text())


class Trained(Bot):
    def play(self, view: View) -> int:
        logits = WEIGHTS[min(view.stake, STAKES) if view.my_sticks > 0 else 0]
        return random.choices(range(len(logits)), [math.exp(logit - max(logits)) for logit in logits])[0]


if __name__ == "__main__":
    run(Trained)
