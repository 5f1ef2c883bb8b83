"""A ToonSplat bot. toonsplat.py has the rules and everything that you can call.

    python3 judge.py bot.py random replay.json
"""

from toonsplat import Bot, Mode, Paint, View, neighbours, run


class Starter(Bot):
    def init(self, view: View) -> None:
        """Called once. Fans the team out along the far edges of the board."""
        edge = view.size - 1
        for botlet in range(view.botlets):
            lane = botlet * view.size // view.botlets
            if botlet % 2 == 0:
                self.move(botlet, edge, lane, Mode.VERTICAL_FIRST)
            else:
                self.move(botlet, lane, edge, Mode.HORIZONTAL_FIRST)

    def tick(self, view: View) -> None:
        """Called on every tick. What you print goes to your log in the viewer."""
        for botlet in range(view.botlets):
            if view.queues[botlet]:
                continue  # still on its way

            # Step onto a square that is not ours yet. If there is none, any step will do.
            around = neighbours(view.mine[botlet], view.size)
            wanted = [square for square in around if view.paint_at(square.x, square.y) != Paint.MINE]
            target = self.random.pick(wanted or around)
            self.move(botlet, target.x, target.y, Mode.HORIZONTAL_FIRST)


if __name__ == "__main__":
    run(Starter)
