"""Has its own use for each name of the kit's search."""


class Position:
    x = 1


class Timer:
    def time_left_ms(self):
        return time_left_ms


time_left_ms = 2
whole_param = 0

from toonsplat import *


class Old(Bot, Timer):
    def tick(self, view):
        self.move(0, Position().x, self.time_left_ms(), whole_param)


run(Old)
