"""Runs a bot on its kit one turn at a time. It is the module _arena_in_turns.

A kit reads its turns in a loop, and a worker cannot block to wait for a person's move. So the kit's run() is compiled
again as a generator, which yields after each answer.
"""

from __future__ import annotations

import ast
import functools
import inspect
import os
import sys
from importlib import import_module
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any, Callable, Iterator

_turns: Iterator[None] = iter(())


class _Started(BaseException):
    """Leaves the bot's file at its call of run()."""


class _LoggedOrders(list):
    """Stands in for `_orders`, where a kit's Bot may gather a turn's orders, to log the line that gave each."""

    def append(self, order: str) -> None:
        super().append(order)
        caller = sys._getframe(2)  # The frame between is the kit's method.
        if caller.f_code.co_filename == sys.argv[0]:
            os.write(2, f"@order {caller.f_lineno} {order}".encode())


class _YieldAfterAnswers(ast.NodeTransformer):
    def visit_Call(self, call: ast.Call) -> ast.expr:
        is_send = ast.unparse(call.func) == "_match.send"
        return ast.copy_location(ast.Yield(call), call) if is_send else call


def _cache_in_python() -> None:
    """Has lru_cache use the standard library's own Python version, whose calls take none of the browser's stack.

    That stack is small, and recursion through the version in C fills it within 400 calls.
    """
    spec: Any = functools.__spec__
    plain = module_from_spec(spec)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper


def begin(path: str, kit_name: str, logs_orders: int) -> None:
    """Runs the bot as far as its first answer."""
    _cache_in_python()
    sys.argv[:] = [path]
    main = sys.modules["__main__"]
    main.__file__ = path
    kit: Any = import_module(kit_name)
    if logs_orders:
        kit._orders = _LoggedOrders()
    tree = ast.increment_lineno(ast.parse(inspect.getsource(kit.run)), kit.run.__code__.co_firstlineno - 1)
    exec(compile(_YieldAfterAnswers().visit(tree), kit.__file__, "exec"), vars(kit))
    play = kit.run

    def leave_file(bot_class: type) -> None:
        global _turns
        _turns = play(bot_class)
        raise _Started

    def run_file() -> None:
        try:
            with open(path, "rb") as file:
                exec(compile(file.read(), path, "exec", dont_inherit=True), vars(main))
        except _Started:
            return next(_turns)
        os._exit(0)

    kit.run = leave_file
    _ending_on_errors(run_file)


def answer() -> None:
    """Has the bot read one line, and answer it."""
    _ending_on_errors(lambda: next(_turns, None))


def _ending_on_errors(step: Callable[[], None]) -> None:
    try:
        step()
    except BaseException as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        os._exit(1)
