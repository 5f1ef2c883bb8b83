"""Runs a bot on its unchanged kit, one turn at a time.

A kit reads its turns in a loop, and a worker cannot block to wait for a person's move. So the kit's run() is compiled
as a generator, which yields each answer in place of sending it.
"""

from __future__ import annotations

import ast
import functools
import importlib.util
import os
import sys
import traceback
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, Callable, Iterator, Protocol

BOT_PATH = os.path.abspath("bot.py")

_kits: dict[str, CodeType] = {}


class Clock(Protocol):
    """The bot's clock, which the worker keeps."""

    def left_ms(self) -> float: ...

    def stop(self) -> None: ...


class _Started(BaseException):
    """Leaves the bot's file at its call of run()."""


class _NotedOrders(list):
    """Stands in for `_orders`, where a kit's Bot may gather a turn's orders, to note the line that gave each."""

    def __init__(self) -> None:
        self.notes: list[tuple[str, int]] = []

    def append(self, order: str) -> None:
        super().append(order)
        caller = sys._getframe(2)  # The frame between is the kit's method.
        if caller.f_code.co_filename == BOT_PATH:
            self.notes.append((order, caller.f_lineno))


class _YieldAnswers(ast.NodeTransformer):
    def visit_Call(self, call: ast.Call) -> ast.expr:
        is_send = ast.unparse(call.func) == "_match.send"
        return ast.copy_location(ast.Yield(call.args[0]), call) if is_send else call


def add_kit(game: str, source: str) -> None:
    tree = ast.parse(source)
    _YieldAnswers().visit(next(node for node in tree.body if getattr(node, "name", "") == "run"))
    _kits[game] = compile(tree, f"/kit/{game}.py", "exec")


def _cache_in_python() -> None:
    """Has lru_cache use the standard library's own Python version, whose calls take none of the browser's stack.

    That stack is small, and recursion through the version in C fills it within 400 calls.
    """
    spec: Any = functools.__spec__
    plain = importlib.util.module_from_spec(spec)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper


class Seat:
    """The one bot that an interpreter ever runs. Its answers are None once `problem` says why there is none."""

    def __init__(self, game: str, clock: Clock) -> None:
        self.problem = ""
        self.line: int | None = None
        self._clock = clock
        self._incoming = b""
        self._answers: Iterator[str] = iter(())
        self._orders = _NotedOrders()
        # These lead to the worker's globals, which outlive the match. A contest's Python does not have them.
        sys.modules.update(dict.fromkeys(["js", "pyodide_js"]))
        sys.argv = [BOT_PATH]
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._kit: Any = ModuleType(game)
        self._kit.__file__ = _kits[game].co_filename
        sys.modules[game] = self._kit
        exec(_kits[game], vars(self._kit))
        self._kit._log.capture_printing()
        self._kit._match._input = SimpleNamespace(readline=lambda: self._incoming)
        self._kit._match.clock = self._kit._TurnClock(clock.left_ms)
        self._kit.run = functools.partial(self._leave_file, self._kit.run)
        self._kit._orders = self._orders

    def start(self, source: str, opening: str) -> str | None:
        with open(BOT_PATH, "w", encoding="utf-8", errors="replace") as file:
            file.write(source)
        self._main.__file__ = BOT_PATH
        self._kit._match._read_start(opening.splitlines()[-1].encode())
        try:
            exec(compile(source, BOT_PATH, "exec", dont_inherit=True), vars(self._main))
        except _Started:
            return self.answer("")
        except BaseException as error:
            return self._report(error)
        self.problem = "it ended without playing. Its last line should be run(YourBotClass)."
        return None

    def answer(self, line: str) -> str | None:
        self._incoming = line.encode()
        self._orders.notes.clear()
        try:
            return next(self._answers, "")
        except BaseException as error:
            return self._report(error)

    def line_of_order(self, is_wrong: Callable[[str], bool]) -> int | None:
        """The line that gave this turn's first wrong order."""
        return next((line for order, line in self._orders.notes if is_wrong(order)), None)

    def _leave_file(self, run: Callable[[type], Iterator[str]], bot_class: type) -> None:
        self._answers = run(bot_class)
        raise _Started

    def _report(self, error: BaseException) -> None:
        # Writing a long traceback takes time, which must not turn a crash into a timeout.
        self._clock.stop()
        trace = error.__traceback__ and error.__traceback__.tb_next
        lines = [line for frame, line in traceback.walk_tb(trace) if frame.f_code.co_filename == BOT_PATH]
        self.line = lines[-1] if lines else None
        if isinstance(error, KeyboardInterrupt):
            self.problem = "it was interrupted."
            return
        text = str(error)
        if isinstance(error, SyntaxError) and error.filename == BOT_PATH:
            self.line, text = error.lineno, error.msg
        if isinstance(error, ModuleNotFoundError):
            text = f"No module named {error.name!r}. The playground has only the kit and Python's standard library."
        self.problem = f"it raised {type(error).__name__}{': ' if text else '.'}{text}"
        self._kit._report_crash(type(error), error, trace)


_cache_in_python()
