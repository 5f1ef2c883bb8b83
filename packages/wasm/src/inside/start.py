"""What Python's own main function does, for an interpreter that starts from an image. It is the module _arena_start."""

from __future__ import annotations

import atexit
import os
import random
import re
import sys
import threading
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, NoReturn

# An import from the standard library has to compile its source, so those that most bots want are in the image.
_COMMON = "bisect collections copy dataclasses enum functools heapq json math time traceback typing"
_IN_ANY_PYTHON = {"abc", "codecs", "encodings", "io", "os", "site", "stat", *sys.builtin_module_names}
for _name in _COMMON.split():
    import_module(_name)
_LOADED = {name for name in sys.modules if "." not in name} - _IN_ANY_PYTHON


class _Kit:
    """Hands over a kit that has been loaded, and opens its match, at the moment when the bot imports it."""

    def __init__(self, module: ModuleType, opening: CodeType) -> None:
        self._module = module
        self._opening = opening

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name == self._module.__name__ else None

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._module

    def exec_module(self, module: Any) -> None:
        exec(self._opening, vars(module))


def load_kit(name: str) -> None:
    """With no script yet, one of Arena's kits does not open a match. Any other kit might, so it is left to the bot."""
    path = f"/kit/{name}.py"
    with open(path, "rb") as file:
        opening = re.search(rb"^_match\.open_early\(.*", file.read(), re.MULTILINE)
    if not opening:
        return
    kit = sys.modules[name] = ModuleType(name)
    kit.__file__ = path
    _run_file(path, kit)
    del sys.modules[name]
    sys.meta_path.insert(0, _Kit(kit, compile(opening[0], path, "exec")))


def _refuse_thread(*args: object, **named: object) -> NoReturn:
    raise RuntimeError("WebAssembly's sandbox has no threads")


setattr(threading.Thread, "start", _refuse_thread)


def run_script(arguments: list[str]) -> NoReturn:
    path = arguments[0]
    sys.argv[:] = arguments
    sys.path.insert(0, os.path.dirname(path))
    # A bot's own heapq.py comes before the standard one, as it does anywhere else.
    for name in _LOADED.intersection(name.removesuffix(".py") for name in os.listdir(sys.path[0])):
        del sys.modules[name]
    random.seed()
    main = sys.modules["__main__"]
    main.__file__ = path
    status = 0
    try:
        _run_file(path, main)
    except SystemExit as leaving:
        status = _status_of(leaving.code)
    except BaseException as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        status = 1
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    os._exit(status)


def _run_file(path: str, module: ModuleType) -> None:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))


def _status_of(code: object) -> int:
    if code is None or isinstance(code, int):
        return code or 0
    print(code, file=sys.stderr)
    return 1
