"""twin-toonsplat.ts in Python."""

from toonsplat import Bot, Mode, Paint, distance, neighbours, param, run


class Twin(Bot):
    restless = param("restless", 0.1, 0, 1)

    def init(self, view):
        for botlet in range(view.botlets):
            self.move(botlet, self.random.int(view.size), view.size - 1, Mode.RANDOM)

    def tick(self, view):
        print("lead", view.my_score - view.their_score, "with", view.ticks - view.tick)
        for botlet, here in enumerate(view.mine):
            queue = view.queues[botlet]
            if self.random.chance(self.restless):
                rival = self.random.pick(view.theirs)
                self.cancel_all_operations(botlet)
                self.move(botlet, rival.x, rival.y, Mode.VERTICAL_FIRST)
                self.draw_line(here, rival, "red")
                self.draw_label(rival, distance(here, rival))
            elif len(queue) < 2:
                step = self.random.pick(neighbours(queue[0] if queue else here, view.size))
                if view.paint_at(step.x, step.y) == Paint.MINE:
                    self.draw_square(step)
                else:
                    self.move(botlet, step.x, step.y, queue[0].mode if queue else Mode.HORIZONTAL_FIRST)


run(Twin)
