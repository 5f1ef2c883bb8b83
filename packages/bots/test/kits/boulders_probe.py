"""Does what the parameter `act` asks. boulders_probe.cpp is its twin."""

import os
import random
import signal
import sys
from sys import stderr

if "PROBE_EARLY" in os.environ:
    print("above the include")

from boulders import DYNAMITE, MAX_POSITION, Bot, beats, counter_to, param, run, time_left_ms, whole_param

QUIET, SHOW, PRINT, DIE, THROW, READ, DRAW_NUMBERS, OPEN_LINE, HELPERS, BAD_PARAM, TIME, WHOLE = range(12)

act = param("act", QUIET, 0, 99)
first_random = random.random()
if act == PRINT:
    print("loading")


class Probe(Bot):
    weight = param("weight", 0.1, -2.5, 1e21)

    def init(self, view):
        if act == TIME:
            print(time_left_ms(), time_left_ms())
        if act == WHOLE:
            print(whole_param("depth", 3, -1, 9))
        if act == PRINT:
            print("init")
        if act == BAD_PARAM:
            param("depth", 12, 1, 9)
        if act == SHOW:
            print(view.games, view.my_sticks, self.turn_ms, self.weight)
        if act == DRAW_NUMBERS:
            rng = self.random
            numbers = [int(rng.next() * 2**32), rng.int(1000), int(rng.chance(0.5)), rng.pick([10, 20, 30])]
            print(*numbers, *rng.shuffled([1, 2, 3, 4, 5]))
            print(first_random)
        if act == HELPERS:
            moves = [DYNAMITE, 1, 2, 3, 4, 5, 1073741823, 1073741824, MAX_POSITION]
            for one in moves:
                print("".join(str(int(beats(one, other))) for other in moves), counter_to(one))

    def play(self, view):
        game = view.game
        if act == SHOW:
            history = [f"{mine}:{theirs}" for mine, theirs in zip(view.my_history, view.their_history)]
            points = [view.my_points, view.their_points]
            print(game, view.stake, *points, view.my_sticks, view.their_sticks, view.my_last, view.their_last, *history)
            view.my_history.append(99)
            view.their_history[:] = [98]
            view.game = view.my_last = view.their_sticks = 97
        if act == PRINT and game != 1:
            print("one", file=stderr)
            print("two")
            sys.stdout.buffer.write(b"three\n")
            sys.stderr.write("four\n")
            print("fünf")
        if act == DIE and game == 1:
            print("last words", end="")
            os.kill(os.getpid(), signal.SIGSEGV)
        if act == THROW and game == 1:
            raise RuntimeError("no plan")
        if act == READ:
            print("input" if sys.stdin.read() else "empty")
        if act == TIME and game != 1:
            print(time_left_ms(), time_left_ms())
        while act == TIME and game == 2 and time_left_ms() > 0:
            pass
        if act == OPEN_LINE:
            print("game", game, end="")
        return 7 - game

    def end(self, result):
        if act == SHOW:
            print(*result)


run(Probe)
