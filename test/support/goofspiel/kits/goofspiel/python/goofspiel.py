"""The Goofspiel kit: it speaks the protocol, so that a bot is one function."""

import random
import sys
from typing import Callable, List, NamedTuple


class View(NamedTuple):
    """What a player knows before a bid."""

    prize: int
    my_score: int
    their_score: int
    my_cards: List[int]
    their_cards: List[int]


def run(play: Callable[[View], int]) -> None:
    """Plays one match. It seeds `random`, and sends what the bot prints to its log."""
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        word, *fields = line.split()
        if word == "start":
            random.seed(int(fields[0]))
            print("ready", file=answers, flush=True)
        elif word == "turn":
            prize, mine, theirs, *cards = (int(field) for field in fields if "=" not in field)
            half = len(cards) // 2
            print(play(View(prize, mine, theirs, cards[:half], cards[half:])), file=answers, flush=True)
