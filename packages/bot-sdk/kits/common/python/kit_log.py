"""The bot's log: what it prints, and how it crashed."""

from __future__ import annotations

import io
import os
import sys
from types import TracebackType
from typing import Sequence


def _write_all(file: int, data: bytes) -> None:
    while data:
        data = data[os.write(file, data) :]


class _Log:
    """Writes at once, so that a crash loses nothing, and states the turn only when there is text for it."""

    def __init__(self) -> None:
        self.unstated_turn: int | None = None
        self._line_is_open = False

    def capture_printing(self) -> None:
        """Sends standard output to the log too."""
        os.dup2(2, 1)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # The streams are changed and not replaced, since the bot may hold them already.
                stream.reconfigure(encoding="utf-8", errors="backslashreplace", write_through=True)
                setattr(stream.buffer, "write", self.write)

    def write(self, data: bytes) -> int:
        if data and self.unstated_turn is not None:
            turn, self.unstated_turn = self.unstated_turn, None
            self.write_line(f"@turn {turn}")
        if data:
            self._line_is_open = data[-1:] != b"\n"
            _write_all(2, data)
        return len(data)

    def write_line(self, line: str) -> None:
        """Writes text on a line of its own, even if the bot has left one open."""
        opening = "\n" if self._line_is_open and self.unstated_turn is None else ""
        self.write(f"{opening}{line}\n".encode("utf-8", "backslashreplace"))


_log = _Log()


def _draw(shape: str, square: Sequence[int], color: str | None, **more: object) -> None:
    import json  # Slow to import, and most bots never draw.

    drawing = {"shape": shape, "x": square[0], "y": square[1], **more, **({"color": color} if color else {})}
    _log.write_line("@draw " + json.dumps(drawing, separators=(",", ":"), default=float))


def _report_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Logs a traceback without the kit's frames. The bot's own line comes last, where a forfeit quotes it."""
    import traceback  # Slow to import, and seldom needed.

    home = os.path.dirname(os.path.abspath(sys.argv[0])) + os.sep
    report = traceback.TracebackException(kind, error, trace)
    files = [frame.filename for frame in report.stack]
    if __file__ in files[:-1] and report.stack[files.index(__file__)].name == "run":
        del report.stack[: files.index(__file__)]
    link: traceback.TracebackException | None = report
    while link is not None:
        link.stack[:] = [frame for frame in link.stack if frame.filename != __file__]
        link = link.__cause__ or link.__context__

    lines = "".join(report.format()).rstrip()
    own = [frame for frame in report.stack if frame.line and os.path.abspath(frame.filename).startswith(home)]
    if own:
        lines += f"\nat {own[-1].filename}:{own[-1].lineno}: {own[-1].line}"
    # A runner may play a copy of the bot, in a folder that would mean nothing to its author.
    _log.write_line(lines.replace(home, "") if home.strip(os.sep) else lines)
