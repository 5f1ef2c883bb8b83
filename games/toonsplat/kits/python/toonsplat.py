"""The rules of ToonSplat, and all that a Python bot needs. Keep this file beside your bot.

    from toonsplat import Bot, View, run

    class Corners(Bot):
        def init(self, view: View) -> None:
            self.move(0, 9, 0)

        def tick(self, view: View) -> None:
            if view.tick == 50:
                self.cancel_all_operations(0)

    run(Corners)

Play it with `python3 judge.py bot.py random replay.json`, then drop replay.json on viewer.html.

Two teams of 8 botlets paint a 10 by 10 board for 100 ticks. A match may set other numbers, which are in the
View. x grows to the right and y downwards, from 0. Botlets are numbered from 0 too.

Your botlets all start at (0, 0) and theirs in the opposite corner. That holds in either seat, because the
second seat sees and commands the board turned half round. No square is painted at the start. Botlets pass
through each other, and any number can share a square.

Each botlet has a queue of targets, which you fill with move(). On every tick:

1. Both bots' tick() is called. Neither sees the other's orders or queues.
2. Each botlet that has a target takes one step towards its first, never diagonally. If it then stands on
   that target, the target leaves the queue. Only one leaves a tick, so a target on the botlet's own square
   makes it wait a tick. A botlet with no target stays where it is.
3. Each square with botlets on it turns the colour of the team that has more there, or loses its paint if
   the numbers are equal. The other squares stay as they are.
4. Each team scores a point for every square in its colour.

The higher score after the last tick wins, and equal scores draw. You forfeit the match if you crash, run out
of time, or name a botlet, square or mode that does not exist. By default you have 10 seconds to start,
init() included, and then a clock of 5 seconds that gains 0.1 seconds a tick.

Print as you like: it goes to your log, which the viewer shows tick by tick. Standard input is empty.
"""

from __future__ import annotations

from collections import namedtuple
from enum import IntEnum
from itertools import islice, repeat
from typing import TYPE_CHECKING, Any, NamedTuple, Tuple, Union

from kit_log import _draw, _log
from kit_match import Result, _BotBase, _check_class, _match, _warn_of_misspelling, _word
from kit_match import param, time_left_ms, whole_param
from kit_position import Position
from kit_random import Random

# Position, time_left_ms and whole_param are imported by name, so that "import *" replaces no name of a bot's own.
__all__ = ["Bot", "Mode", "Paint", "Point", "Random", "Result", "Target", "View"]
__all__ += ["distance", "neighbours", "param", "run", "to_point", "to_square"]


class Paint(IntEnum):
    """The states of a square."""

    THEIRS = -1
    NONE = 0
    MINE = 1


class Mode(IntEnum):
    """The ways to walk to a target."""

    HORIZONTAL_FIRST = 0
    """Across until x matches, then up or down."""
    VERTICAL_FIRST = 1
    """Up or down until y matches, then across."""
    RANDOM = 2
    """Along a random shortest path, each as likely as any other."""


if TYPE_CHECKING:
    _Point = NamedTuple("_Point", [("x", int), ("y", int)])
    _Target = NamedTuple("_Target", [("x", int), ("y", int), ("mode", Mode)])
    _Square = Union[Tuple[int, int], _Target]
else:
    _Point = namedtuple("_Point", "x y")
    _Target = namedtuple("_Target", "x y mode")


class Point(_Point):
    """A square, with an x and a y. Wherever one is wanted, a Target or a plain (x, y) will do."""

    __slots__ = ()


class Target(_Target):
    """A square that a botlet will walk to, with an x and a y, and its mode of walking."""

    __slots__ = ()


class View:
    """The position before a tick. Each tick has a new one, so you may keep it or change it."""

    size: int
    """The board's width and height."""
    botlets: int
    """How many botlets a team has."""
    ticks: int
    """How many ticks the match has."""
    tick: int
    """The number of this tick, from 0."""
    my_score: int
    their_score: int
    board: list[Paint]
    """Row by row: square y * size + x."""
    mine: list[Point]
    """Where each of your botlets stands."""
    theirs: list[Point]
    """Where each of theirs stands."""
    queues: list[list[Target]]
    """Each of your botlets' targets, the next one first."""

    def __init__(self, size: int = 10, botlets: int = 8, ticks: int = 100) -> None:
        """The starting position."""
        self.size, self.botlets, self.ticks = size, botlets, ticks
        self.tick = self.my_score = self.their_score = 0
        self.board = [Paint.NONE] * (size * size)
        self.mine = [Point(0, 0)] * botlets
        self.theirs = [Point(size - 1, size - 1)] * botlets
        self.queues = [[] for _ in range(botlets)]

    def paint_at(self, x: int, y: int) -> Paint:
        """The paint on a square. Off the board it is Paint.NONE."""
        size = self.size
        return self.board[y * size + x] if 0 <= x < size and 0 <= y < size else Paint.NONE

    def __repr__(self) -> str:
        """The scores and a picture of the board, for print(view)."""
        letters = "".join("T.M"[paint + 1] for paint in self.board)
        rows = [letters[start : start + self.size] for start in range(0, len(letters), self.size)]
        return "\n".join([f"tick {self.tick}: {self.my_score} to {self.their_score}", *rows])


class Bot(_BotBase):
    """A ToonSplat bot. Extend it, write init(), tick() or both, and pass the class to run()."""

    def init(self, view: View) -> None:
        """Called once before the first tick, if you define it. It may give orders."""

    def tick(self, view: View) -> None:
        """Called on every tick, if you define it. Give orders with move() and cancel_all_operations()."""

    def move(self, botlet: int, x: int, y: int, mode: int = Mode.HORIZONTAL_FIRST) -> None:
        """Adds a target to the end of a botlet's queue, which holds as many as the match has ticks."""
        _orders.append(f"move {_word(botlet)} {_word(x)} {_word(y)} {_word(mode)}")

    def cancel_all_operations(self, botlet: int) -> None:
        """Empties a botlet's queue. Call it before move() to change a botlet's course at once."""
        _orders.append(f"cancel {_word(botlet)}")

    def draw_square(self, square: _Square, color: str | None = None) -> None:
        """Marks a square in the viewer, for this tick. `color` is a CSS colour name or "#rrggbb"."""
        _draw("square", square, color)

    def draw_line(self, start: _Square, end: _Square, color: str | None = None) -> None:
        """Draws a line between two squares in the viewer, for this tick."""
        _draw("line", start, color, x2=end[0], y2=end[1])

    def draw_label(self, square: _Square, text: object, color: str | None = None) -> None:
        """Writes up to 40 characters on a square in the viewer, for this tick."""
        _draw("label", square, color, text=str(text)[:40])


def distance(start: _Square, end: _Square) -> int:
    """The steps between two squares."""
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def neighbours(point: _Square, size: int) -> list[Point]:
    """The two to four squares next to `point` on a board of this size, in the order right, down, left, up."""
    x, y = point[0], point[1]
    around = ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
    return [Point(column, row) for column, row in around if 0 <= column < size and 0 <= row < size]


def to_square(point: _Square, size: int) -> int:
    """A square's index in View.board."""
    return point[1] * size + point[0]


def to_point(square: int, size: int) -> Point:
    """The reverse of to_square()."""
    return Point(square % size, square // size)


def run(bot_class: type[Bot]) -> None:
    """Plays a match with a new bot of this class. Make it the last line of your file."""
    if _match.is_in_worker:
        return
    _check_class(bot_class, Bot, "tick", "init")
    settings = _match.begin("toonsplat")[:3]
    for method in ("init", "tick"):
        _warn_of_misspelling(bot_class, Bot, method)
    bot = bot_class()
    # Methods come from the class, since a bot may well keep a number in self.tick.
    _match.send(f"ready {_collect_orders(bot_class.init, bot, View(*settings))}".rstrip())
    for fields in _match.turns(bot):
        _match.send(_collect_orders(bot_class.tick, bot, _read_view(settings, fields)) or "pass")


_orders: list[str] = []
_PAINTS = {"T": Paint.THEIRS, ".": Paint.NONE, "M": Paint.MINE}
_MODES = tuple(Mode)


def _collect_orders(method: Any, bot: Bot, view: View) -> str:
    returned = method(bot, view)
    # An async method or a generator has not run at all. Passing it on gets it refused by name.
    if hasattr(returned, "send"):
        _orders.append(_word(returned))
    answer = " ".join(_orders)
    _orders.clear()
    return answer


def _read_view(settings: list[int], fields: list[str]) -> View:
    """This is most of a simple bot's time, so no Python code runs for each square, point or target."""
    view = View.__new__(View)
    view.size, view.botlets, view.ticks = settings
    view.tick, view.my_score, view.their_score = map(int, fields[:3])
    view.board = list(map(_PAINTS.__getitem__, fields[3]))
    numbers = map(int, fields[4:])
    points: Any = map(tuple.__new__, repeat(Point), zip(numbers, numbers))
    targets: Any = map(tuple.__new__, repeat(Target), zip(numbers, numbers, map(_MODES.__getitem__, numbers)))
    view.mine = list(islice(points, view.botlets))
    view.theirs = list(islice(points, view.botlets))
    view.queues = [list(islice(targets, next(numbers))) for _ in range(view.botlets)]
    return view


_match.open_early("toonsplat")
