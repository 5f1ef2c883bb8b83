"""The rules of Boulders, and all that a Python bot needs. Keep this file beside your bot.

    from boulders import DYNAMITE, Bot, View, run

    class Patient(Bot):
        def play(self, view: View) -> int:
            return DYNAMITE if view.stake >= 5 and view.my_sticks > 0 else self.random.pick([1, 2, 4])

    run(Patient)

Play it with `python3 judge.py bot.py random replay.json`, then drop replay.json on viewer.html.

Two brothers roll boulders down a mountain at a bank. In each game both choose a move in secret: a launch
position from 1 to 2,147,483,647, or 0 for dynamite.

- The higher position wins if it is at most twice the lower: it squishes the other brother. Otherwise the
  lower wins: it crushes the bank first. So 2 beats 1, 4 beats 2, and 1 beats 4.
- Dynamite beats any position, and uses up a stick. You have one stick for every full 100 games.
- Equal positions draw, and so do two sticks of dynamite.
- Dynamite with no stick left is a dud, which loses to anything. Two duds both lose, and nothing carries.

A game's winner takes its stake: 1 point, plus 1 for each draw directly before it. A match is 5,000 games
unless it is set otherwise, and all are played. To win it you need more points than half the games. If
neither player has that many, it is drawn.

You forfeit the match if you crash, run out of time, or return anything but a move. By default you have 10
seconds to start, init() included, and then a clock of 10 seconds that gains 2 milliseconds a game.

Print as you like: it goes to your log, which the viewer shows game by game. Standard input is empty.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable, List

from kit_log import _log
from kit_match import Result, _BotBase, _check_class, _match, _warn_of_misspelling, _word
from kit_match import param, time_left_ms, whole_param
from kit_random import Random

# time_left_ms and whole_param are imported by name, so that "import *" replaces no name of a bot's own.
__all__ = ["DYNAMITE", "MAX_POSITION", "Bot", "Random", "Result", "View"]
__all__ += ["beats", "counter_to", "param", "run"]

DYNAMITE = 0
MAX_POSITION = 2147483647


class View:
    """What you know before a game. Nothing that you do to it affects a later one."""

    games: int
    """How many games the match has."""
    game: int = 0
    """The number of this game, from 0."""
    stake: int = 1
    """The points that its winner gets."""
    my_points: int = 0
    their_points: int = 0
    my_sticks: int
    their_sticks: int
    my_last: int = -1
    """Your previous move, or -1 in the first game."""
    their_last: int = -1
    """Their previous move, or -1 in the first game."""
    my_history: list[int]
    """All your moves so far, oldest first. The list grows as the match goes on."""
    their_history: list[int]
    """All of theirs."""

    def __init__(self, games: int = 5000) -> None:
        """The view before the first game. To test a bot, make one and set what you need."""
        self.games = games
        self.my_sticks = self.their_sticks = games // 100
        self.my_history = []
        self.their_history = []

    def __repr__(self) -> str:
        shown = [name for name in View.__annotations__ if not name.endswith("_history")]
        return f"View({', '.join(f'{name}={getattr(self, name)}' for name in shown)})"


class Bot(_BotBase):
    """A Boulders bot. Extend it, write play(), and pass the class to run()."""

    def init(self, view: View) -> None:
        """Called once before the first game, if you define it. Its time counts as start-up."""

    def play(self, view: View) -> int:
        """Chooses this game's move: DYNAMITE, or a launch position from 1 to MAX_POSITION."""
        raise NotImplementedError(f"{type(self).__name__} needs a method play(self, view)")


def beats(move: int, other: int) -> bool:
    """Whether `move` wins against `other`, supposing that neither is a dud."""
    if move == other or other == DYNAMITE:
        return False
    return move == DYNAMITE or other < move <= 2 * other or 2 * move < other


def counter_to(position: int) -> int:
    """The lowest position that beats `position`: 2 for 1, 3 for 2, and otherwise 1 (also for 0 and -1)."""
    return position + 1 if position in (1, 2) else 1


def run(bot_class: type[Bot]) -> None:
    """Plays a match with a new bot of this class. Make it the last line of your file."""
    if _match.is_in_worker:
        return
    _check_class(bot_class, Bot, "play")
    games = _match.begin("boulders")[0]
    _warn_of_misspelling(bot_class, Bot, "init")
    bot = bot_class()
    init: Callable[[Bot, View], object] = bot_class.init
    if hasattr(init(bot, View(games)), "__await__"):
        _log.write_line("Arena warns: its async init() never runs. Take out async and await.")
    _match.send("ready")
    mine, theirs = _History(), _History()
    move = -1
    for fields in _match.turns(bot):
        view = View(games)
        view.game, view.stake, view.my_points, view.their_points = map(int, fields[:4])
        view.my_sticks, view.their_sticks, view.their_last = map(int, fields[4:7])
        if view.game > 0:
            view.my_last = int(move)
            view.my_history = mine.add(view.my_last)
            view.their_history = theirs.add(view.their_last)
        move = bot_class.play(bot, view)
        _match.send(_word(move))


if TYPE_CHECKING:
    _Moves = List[int]
else:
    _Moves = list


class _WatchedList(_Moves):
    """An ordinary list, which notes when it has been changed."""

    changed = False


def _noting_change(method: Callable[..., Any]) -> Callable[..., Any]:
    def change(moves: _WatchedList, *args: Any, **options: Any) -> Any:
        moves.changed = True
        return method(moves, *args, **options)

    return change


_CHANGES = "append clear extend insert pop remove reverse sort __delitem__ __iadd__ __imul__ __setitem__"
for _name in _CHANGES.split():
    setattr(_WatchedList, _name, _noting_change(getattr(list, _name)))


class _History:
    """One player's moves. A copy a game would take quadratic time, so only a changed list is replaced."""

    def __init__(self) -> None:
        self._moves: list[int] = []
        self._shown = _WatchedList()

    def add(self, move: int) -> list[int]:
        self._moves.append(move)
        if self._shown.changed:
            self._shown = _WatchedList(self._moves)
        else:
            list.append(self._shown, move)
        return self._shown


_match.open_early("boulders")
