"""The conversation with the runner, which is the same in every game."""

from __future__ import annotations

import atexit
import operator
import os
import random
import sys
from collections import namedtuple
from typing import Any, BinaryIO, Iterator, NoReturn

from kit_clock import _TurnClock
from kit_log import _log, _report_crash, _write_all
from kit_random import Random

_BAD_USAGE = 2
_WRONG_GAME = 78
_NO_CLOCK_MS = 2147483647
_OUTSIDE_MATCH_MS = 1000
_UNANSWERED_MS = 10
_START_VARIABLE = "ARENA_START"


class Result(namedtuple("Result", "outcome my_score their_score")):
    """How the match ended for you. `outcome` is "win", "loss" or "draw". A whole score is an int."""

    __slots__ = ()
    outcome: str
    my_score: float
    their_score: float


def param(name: str, default: float, min: float, max: float) -> float:
    """Declares a number that `arena tune` can improve and that users can set, as in bot.py@boldness=7.

    Returns the value that was set, which may have a fraction, or else the default. Call it before the first
    turn: at the top of your file, in your class's body or in init().
    """
    return _declare(name, default, min, max, "")


def whole_param(name: str, default: int, min: int, max: int) -> int:
    """Like param(), for a number that can be set and tuned only to whole values. Import it by name."""
    for number in (default, min, max):
        if number % 1 != 0:
            raise ValueError(f"the parameter {name} is a whole number, got {number}")
    return int(_declare(name, default, min, max, " whole"))


def time_left_ms() -> float:
    """The milliseconds that you can still spend, counting down while you think. Import it by name.

    This is your whole clock, less a small reserve, so spending all of it is safe but leaves only turn_ms for
    the next turn. With no clock, it is what the game's usual clock would have left. Seeds do not reproduce the
    matches of a bot that acts on it.

        stop_at = 0.95 * time_left_ms()  # spend a twentieth of it
        while time_left_ms() > stop_at:
            improve_the_plan()
    """
    return _match.clock.left_ms()


def _declare(name: str, default: float, min: float, max: float, kind: str) -> float:
    if not (name.isascii() and name.isidentifier()):
        raise ValueError(f'a parameter\'s name is letters, digits and underscores, got "{name}"')
    if not min <= default <= max:
        raise ValueError(f"the default of {name}, {default}, is not between its min {min} and max {max}")
    if _match.settings is not None:
        _log.write_line(f"@param {name} {_word(default)} {_word(min)} {_word(max)}{kind}")
    if name not in _match.params:
        return default
    value = float(_match.params[name])
    # So that range(param("depth", 3, 1, 9)) works with depth=4 as it does by default.
    return int(value) if isinstance(default, int) and value.is_integer() else value


class _BotBase:
    """What bots of every game have."""

    random: Random = Random(0)
    """Your own generator, seeded by the match. The standard `random` module is seeded too."""

    turn_ms: int = _NO_CLOCK_MS
    """The milliseconds added to your clock each turn. A bot that never takes longer cannot lose on time."""

    def end(self, result: Result) -> None:
        """Called when the match is over, if you define it, say to print totals. It must be quick."""


def _word(value: Any) -> str:
    """Any value as one word of an answer. What is not a number goes as it looks, for the runner to quote."""
    if isinstance(value, float):
        return repr(float(value))
    try:
        text = repr(value if isinstance(value, bool) else int(operator.index(value)))
    except TypeError:
        text = repr(value)
    except ValueError:  # Python refuses to print thousands of digits.
        text = hex(value)
    return "".join(text.split())[:200] or type(value).__name__


def _fields(line: bytes) -> list[str]:
    """A line's words, without the NAME=VALUE fields that any line may have."""
    words = line.decode("utf-8", "replace").split()
    return [word for word in words if "=" not in word] if b"=" in line else words


def _turn_number(line: bytes, fields: list[str]) -> int:
    """A turn's number is its field turn=N, or in a game that sends none, its first word."""
    _, is_named, rest = line.partition(b" turn=")
    return int(rest.split()[0] if is_named else fields[0])


def _score(word: str) -> float:
    return int(word) if word.lstrip("-").isdigit() else float(word)


def _stop(status: int, message: str) -> NoReturn:
    _log.write_line(message)
    raise SystemExit(status)


def _check_class(given: Any, base: type, *methods: str) -> None:
    """Refuses what cannot play before the match begins, so that a runner can turn the entry away."""
    if not (isinstance(given, type) and issubclass(given, base)):
        raise TypeError(f"run() expects a class that extends Bot, as in run(Mine) with no (), got {given!r}")
    if all(getattr(given, name) is getattr(base, name) for name in methods):
        wanted = " or ".join(f"{name}(self, view)" for name in methods)
        raise TypeError(f"{given.__name__} needs a method {wanted}")


def _warn_of_misspelling(given: type, base: type, method: str) -> None:
    """A method that may be left out is simply never called if its letters are in another case or order."""
    if getattr(given, method) is not getattr(base, method):
        return
    for name in vars(given):
        if sorted(name.lower()) == sorted(method):
            _log.write_line(f"Arena warns: its {name}() is not called by a match. Did you mean {method}()?")


class _Match:
    """Owns the real standard input and output, so that the bot's reading and printing cannot touch them."""

    def __init__(self) -> None:
        self.settings: list[str] | None = None
        self.params: dict[str, str] = {}
        self.clock = _TurnClock(self._ask_time_ms)
        self._input: BinaryIO | None = None
        self._held_line = b""
        self._output = 1
        self._awaits_run = False
        self.is_in_worker = False

    def open_early(self, game: str) -> None:
        """Opens the match on import, so that the code at the top of a bot has its seed and parameters.

        That would hang a prompt or a test runner, so it is only for a script that was started by its path.
        """
        if self._join_as_worker():
            return
        main = sys.modules["__main__"]
        is_script = hasattr(main, "__file__") and getattr(main, "__spec__", None) is None
        if is_script and "pytest" not in sys.modules:
            self._open(game)
            self._awaits_run = self._input is not None
            atexit.register(self._check_that_it_ran)

    def begin(self, game: str) -> list[int]:
        """Like begin_with_words(), for a game whose settings are all whole numbers."""
        return [int(word) for word in self.begin_with_words(game)]

    def begin_with_words(self, game: str) -> list[str]:
        """Returns the game's settings, or exits if there is no match to play."""
        self._awaits_run = False
        if self._input is None:
            self._open(game)
        if self._input is None:
            script = os.path.basename(sys.argv[0])
            _stop(
                _BAD_USAGE,
                f"This is a bot for {game}, and a judge has to run it. To play a match, try one of:\n"
                f"  node arena.cjs match {game} {script} random\n"
                f"  arena match {game} {script} random",
            )
        if self.settings is None:
            raise SystemExit(0)  # The runner only wanted to know that the bot loads.
        return self.settings

    def turns(self, bot: _BotBase) -> Iterator[list[str]]:
        """Yields what follows "turn" on each such line, and tells the bot how the match ended."""
        for line in iter(self._read_line, b""):
            kind, *fields = _fields(line) or [""]
            if kind == "turn":
                _log.unstated_turn = _turn_number(line, fields)
                self.clock.begin_turn()
                yield fields
            elif kind == "end":
                type(bot).end(bot, Result(fields[0], _score(fields[1]), _score(fields[2])))
                return

    def send(self, answer: str) -> None:
        self.clock.end_turn()
        # The bot may have put a buffered stream of its own in the kit's place.
        if sys.stdout is not sys.__stdout__ and hasattr(sys.stdout, "flush"):
            sys.stdout.flush()
        _write_all(self._output, f"{answer}\n".encode("utf-8", "backslashreplace"))

    def _read_line(self) -> bytes:
        line, self._held_line = self._held_line, b""
        return line or (self._input.readline() if self._input else b"")

    def _ask_time_ms(self) -> float:
        if self.settings is None:
            return _OUTSIDE_MATCH_MS
        _write_all(self._output, b"?time\n")
        line = self._read_line()
        if line.startswith(b"time "):
            return float(line.split()[1])
        # No runner replies when a debugger feeds the bot a file.
        self._held_line = line
        return _BotBase.turn_ms if 0 < _BotBase.turn_ms < _NO_CLOCK_MS else _UNANSWERED_MS

    def _open(self, game: str) -> None:
        if os.isatty(0):
            return
        lines = open(os.dup(0), "rb")
        greeting = lines.readline()
        if not greeting:
            lines.close()
            return
        self._input = lines
        self._take_streams()
        if _fields(greeting)[:3] != ["arena", "1", game]:
            expected = f'"arena 1 {game}"'
            got = greeting.decode("utf-8", "replace").strip()[:80]
            _stop(_WRONG_GAME, f'This bot plays {game}: it expected the greeting {expected}, got "{got}".')
        start = lines.readline()
        if start:
            self._read_start(start)

    def _take_streams(self) -> None:
        self._output = os.dup(1)
        _log.capture_printing()
        sys.excepthook = self._crash
        # A closed pipe reads as empty, also where a sandbox has no null device.
        ends = os.pipe()
        os.dup2(ends[0], 0)
        for end in ends:
            os.close(end)

    def _read_start(self, line: bytes) -> None:
        fields = _fields(line)
        text = line.decode("utf-8", "replace").strip()
        if fields[:1] != ["start"]:
            _stop(_WRONG_GAME, f'This bot expected a "start" line, got "{text[:80]}".')
        seed, self.settings = self._take_start(text)
        random.seed(seed)
        os.environ[_START_VARIABLE] = text
        _log.unstated_turn = -1
        self.clock.begin_turn()

    def _take_start(self, line: str) -> tuple[int, list[str]]:
        """Sets what a bot can ask for from its first line on. Returns its seed and the game's settings."""
        fields = _fields(line.encode())
        seed, _BotBase.turn_ms = int(fields[1]), int(fields[2])
        self.params = dict(word.partition("=")[::2] for word in line.split() if "=" in word)
        _BotBase.random = Random(seed)
        return seed, fields[3:]

    def _join_as_worker(self) -> bool:
        """In a process pool that does not fork, each worker runs the bot's file again, and must get the same."""
        process = sys.modules.get("multiprocessing.process")
        if process is None or _START_VARIABLE not in os.environ:
            return False
        is_loading = getattr(process.current_process(), "_inheriting", False)
        if not is_loading and process.parent_process() is None:
            return False
        self.is_in_worker = True
        seed, _ = self._take_start(os.environ[_START_VARIABLE])
        if is_loading:
            # Tables at the top of the file come out as the bot's did. After that, as after a fork, each worker
            # draws numbers of its own.
            random.seed(seed)
            begin_work = process.BaseProcess._bootstrap

            def begin_unseeded(*args: Any, **options: Any) -> Any:
                random.seed()
                return begin_work(*args, **options)

            process.BaseProcess._bootstrap = begin_unseeded
        return True

    def _crash(self, *details: Any) -> None:
        self._awaits_run = False
        _report_crash(*details)

    def _check_that_it_ran(self) -> None:
        if self._awaits_run:
            _log.write_line("This bot ended without playing. Its last line should be run(YourBotClass).")
            os._exit(_WRONG_GAME)


_match = _Match()
