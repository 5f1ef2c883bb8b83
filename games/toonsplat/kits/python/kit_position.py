"""ToonSplat's forward model."""

from __future__ import annotations

import operator
from typing import Sequence

from toonsplat import View


class Position:
    """The forward model: a position that a search can copy and step. Squares are indices, y * size + x.

        from toonsplat import Position

        now = Position(view)
        future = now.clone()
        future.copy_from(now).step(my_targets, now.theirs)

    Read the attributes, but leave changes to the methods, which keep count of the paint.
    """

    size: int
    botlets: int
    ticks: int
    tick: int
    my_score: int
    their_score: int
    my_painted: int
    """How many squares are in your colour."""
    their_painted: int
    board: list[int]
    """Each square's paint, as a number that equals its Paint."""
    mine: list[int]
    """The square of each of your botlets."""
    theirs: list[int]

    def __init__(self, view: View) -> None:
        self.load(view)

    def load(self, view: View) -> Position:
        """Becomes the position that a view shows."""
        if isinstance(view, Position):
            raise TypeError("expected a view. To copy a Position, use clone() or copy_from()")
        self.size, self.botlets, self.ticks = view.size, view.botlets, view.ticks
        self.tick, self.my_score, self.their_score = view.tick, view.my_score, view.their_score
        self.board = [int(paint) for paint in view.board]
        self.my_painted, self.their_painted = self.board.count(1), self.board.count(-1)
        self.mine = [point[1] * view.size + point[0] for point in view.mine]
        self.theirs = [point[1] * view.size + point[0] for point in view.theirs]
        return self

    def copy_from(self, other: Position) -> Position:
        """Becomes a copy of another position."""
        if not isinstance(other, Position):
            raise TypeError("copy_from takes a Position. To become what a view shows, use load()")
        self.size, self.botlets, self.ticks = other.size, other.botlets, other.ticks
        self.tick, self.my_score, self.their_score = other.tick, other.my_score, other.their_score
        self.my_painted, self.their_painted = other.my_painted, other.their_painted
        self.board, self.mine, self.theirs = other.board[:], other.mine[:], other.theirs[:]
        return self

    def clone(self) -> Position:
        """A new copy."""
        return Position.__new__(Position).copy_from(self)

    __copy__ = clone

    def step(self, my_targets: Sequence[int], their_targets: Sequence[int]) -> Position:
        """Plays one tick.

        Each botlet takes one step towards its target, across before up or down, so its own square means staying.
        Unless each botlet has a square of the board, it raises ValueError and changes nothing.
        """
        # Both teams move before any square is painted, so neither gains by going first.
        self.mine, self.theirs = self._moved(self.mine, my_targets), self._moved(self.theirs, their_targets)
        majority = dict.fromkeys(self.mine + self.theirs, 0)
        for square in self.mine:
            majority[square] += 1
        for square in self.theirs:
            majority[square] -= 1
        board = self.board
        for square, lead in majority.items():
            before, after = board[square], (lead > 0) - (lead < 0)
            if before != after:
                board[square] = after
                self.my_painted += (after == 1) - (before == 1)
                self.their_painted += (after == -1) - (before == -1)
        self.my_score += self.my_painted
        self.their_score += self.their_painted
        self.tick += 1
        return self

    def _moved(self, squares: list[int], targets: Sequence[int]) -> list[int]:
        if len(targets) < len(squares):
            raise ValueError(f"step needs a target for each of the {len(squares)} botlets, got {len(targets)}")
        size, count = self.size, len(self.board)
        moved = []
        for square, target in zip(squares, targets):
            if type(target) is not int and hasattr(target, "__index__"):
                target = operator.index(target)
            if type(target) is not int or not 0 <= target < count:
                advice = ". Convert a point with to_square(point, size)" if isinstance(target, tuple) else ""
                raise ValueError(f"step expected a square from 0 to {count - 1} as a target, got {target!r}{advice}")
            across = target % size - square % size
            if across:
                square += 1 if across > 0 else -1
            elif target != square:
                square += size if target > square else -size
            moved.append(square)
        return moved
