"""Shows its view, draws and gives orders. toonsplat_probe.cpp is its twin."""

from toonsplat import Bot, Mode, Position, distance, neighbours, run, to_point, to_square, whole_param

SHOW, ROLL_OUT, BAD_TARGETS = range(3)
act = whole_param("act", SHOW, 0, 2)


class Searcher(Bot):
    def init(self, view):
        self.now = Position(view)
        self.future = self.now.clone()

    def tick(self, view):
        if act == BAD_TARGETS:
            for targets in ([0], [0, 9], view.theirs):
                try:
                    self.now.step([0, 0], targets)
                except ValueError as error:
                    print(error)
            return
        # See rollouts.ts. Python makes no promise about allocation.
        future = self.future.copy_from(self.now.load(view))
        targets = [[to_square(target, view.size) for target in team] for team in zip(*view.queues)]
        for mine, theirs in zip(targets[::2], targets[1::2]):
            print(f"{future.step(mine, theirs).my_score} {future.their_score}")
        assert self.now.board == view.board
        letters = "".join("T.M"[paint + 1] for paint in future.board)
        print(future.tick, future.my_painted, future.their_painted, letters, *future.mine, *future.theirs, "allocated 0")


class Probe(Bot):
    def init(self, view):
        print(view.size, view.botlets, view.ticks, view.theirs[1].x)
        self.move(1, 2, 0, Mode.RANDOM)
        self.tick = self.end = 0

    def tick(self, view):
        if view.tick == 0:
            view.size = view.botlets = 1
            for items in (view.board, view.mine, view.theirs, view.queues):
                items.clear()
            return
        around = neighbours(view.mine[0], view.size)
        words = [view.my_score, view.their_score, "|", *map(int, view.board), "|"]
        for points in (view.mine, view.theirs, around, view.queues[0]):
            words += ["".join(str(int(number)) for number in point) for point in points] + ["|"]
        words += [len(view.queues[1]), int(view.paint_at(2, 2)), int(view.paint_at(3, 0))]
        words += [distance(view.mine[0], view.theirs[0]), distance(view.queues[0][0], view.mine[1])]
        print(*words, to_square((1, 2), 3), to_point(7, 3).y, len(around), end="")
        self.draw_square((1, 2))
        self.draw_line(view.mine[0], view.queues[0][1], "#ff0000")
        self.draw_label((0, 1), '"é"\\\n</script>', "red")
        self.cancel_all_operations(0)
        self.move(0, 1, 2, 1)
        self.move(8, -1, 0, 3)


run(Probe if act == SHOW else Searcher)
