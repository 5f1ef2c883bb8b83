"""Plays the policy that train.py learnt. It is saved as bot.py beside weights.json, and needs only Python."""

from __future__ import annotations

import json
import math
import random
from pathlib import Path

from toonsplat import Bot, Paint, Point, View, run

REACH = 2
STEPS = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]
WEIGHTS = json.loads(Path(__file__).with_name("weights.json").read_text())


def features(view: View, botlet: Point) -> list[bool]:
    """The inputs of train.py, for one botlet."""
    offsets = range(-REACH, REACH + 1)
    around = [(botlet.x + dx, botlet.y + dy) for dy in offsets for dx in offsets]
    paints = [view.paint_at(x, y) if 0 <= x < view.size and 0 <= y < view.size else None for x, y in around]
    return [
        *(paint == Paint.NONE for paint in paints),
        *(paint == Paint.THEIRS for paint in paints),
        *(square in view.mine for square in around),
    ]


class Trained(Bot):
    def tick(self, view: View) -> None:
        for number, botlet in enumerate(view.mine):
            rows = [row for row, is_on in zip(WEIGHTS, features(view, botlet)) if is_on]
            logits = [sum(column) for column in zip(*rows)]
            [(dx, dy)] = random.choices(STEPS, [math.exp(logit - max(logits)) for logit in logits])
            if 0 <= botlet.x + dx < view.size and 0 <= botlet.y + dy < view.size:
                self.move(number, botlet.x + dx, botlet.y + dy)


if __name__ == "__main__":
    run(Trained)
