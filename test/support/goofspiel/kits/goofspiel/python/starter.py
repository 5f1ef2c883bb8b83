import random

from goofspiel import View, run


def play(view: View) -> int:
    # Aim a little above the prize. Can you do better by looking at view.their_cards?
    aim = view.prize + random.randrange(3)
    return next((card for card in view.my_cards if card >= aim), view.my_cards[0])


if __name__ == "__main__":
    run(play)
