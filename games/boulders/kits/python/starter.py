"""A Boulders bot. boulders.py has the rules and everything that you can call.

    python3 judge.py bot.py random replay.json
"""

from boulders import DYNAMITE, Bot, View, param, run


class Starter(Bot):
    # The lowest stake that is worth a stick. Try another with bot.py@blast_at=3, or let `arena tune` choose.
    blast_at = param("blast_at", 5, 1, 10)

    def play(self, view: View) -> int:
        """Called for every game. What you print goes to your log in the viewer."""
        if view.stake >= self.blast_at and view.my_sticks > 0:
            return DYNAMITE

        # 2 beats 1, 4 beats 2 and 1 beats 4, so an even mix is safe. To do better, look for habits in
        # view.their_history.
        return self.random.pick([1, 2, 4])


if __name__ == "__main__":
    run(Starter)
