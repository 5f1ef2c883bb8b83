"""twin-boulders.ts in Python."""

from boulders import DYNAMITE, Bot, beats, counter_to, param, run


class Twin(Bot):
    blast_at = param("blast_at", 3, 1, 10)

    def play(self, view):
        if view.game % 100 == 0:
            print("lead", view.my_points - view.their_points, "of", view.games)
        if view.stake >= self.blast_at and view.my_sticks + 1 >= view.their_sticks:
            return DYNAMITE
        if view.game > 0 and self.random.chance(0.3):
            return counter_to(self.random.pick(view.their_history))
        if view.game > 0 and beats(view.my_last, view.their_last):
            return view.my_history[self.random.int(view.game)]
        return self.random.shuffled([1, 2, 4])[0]


run(Twin)
