"""A Node process that plays matches, and the messages to and from it."""

from __future__ import annotations

import contextlib
import io
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import weakref
from pathlib import Path
from typing import IO, Any, Sequence, TypeVar, cast

_LENGTHS = struct.Struct("<II")
_Bytes = TypeVar("_Bytes", bytearray, memoryview)
_GRACE_SECONDS = 3
_F_SETPIPE_SZ = 1031  # Python names it only from 3.10
INSTALLATION = json.loads(Path(__file__).with_name("installation.json").read_text(encoding="utf-8"))


class ArenaError(ValueError):
    """Arena refused something, such as a setting, an opponent that does not build, or rules with a fault."""

    code = ""
    """One of the codes in Arena's manual, such as "broken-bot"."""


class HelperError(RuntimeError):
    """The process that plays the matches cannot be started, has died or was closed."""


def _format(message: Any, data: bytes = b"") -> bytes:
    text = json.dumps(message).encode() if message else b""
    return _LENGTHS.pack(len(text), len(data)) + text + data


def _widen(pipe: IO[bytes]) -> None:
    """Lets a whole step's observations through at once, where the system allows it, which saves switches of process."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, _F_SETPIPE_SZ, 2**20)


def _stop(process: subprocess.Popen[bytes], log: IO[bytes], folder: str, owner: int) -> None:
    """Asks the helper to end its bots and itself, and then insists. A forked copy of this process leaves it alone."""
    if os.getpid() != owner:
        return
    try:
        process.communicate(_format("close"), timeout=_GRACE_SECONDS)
    except (subprocess.TimeoutExpired, OSError):
        pass
    finally:
        process.kill()
        process.wait()
        for pipe in (process.stdin, process.stdout, log):
            with contextlib.suppress(OSError):
                cast(IO[bytes], pipe).close()
        shutil.rmtree(folder, ignore_errors=True)


class Helper:
    """Owns the process. It ends on close(), when this object is collected, and when Python ends in any way."""

    version: str = INSTALLATION["version"]

    def __init__(self, cwd: str) -> None:
        command = [INSTALLATION["node"], INSTALLATION["helper"]]
        for path in command:
            if not os.path.exists(path):
                raise HelperError(f"{path} has gone since arena_env was written. Run `arena env` again.")
        # All its temporary files go here, so that even a killed helper leaves none.
        folder = tempfile.mkdtemp(prefix="arena-env-")
        self._log = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            [*command, folder],
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**os.environ, "TMPDIR": folder, "TEMP": folder},
            # Ctrl-C is for Python to act on.
            start_new_session=True,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(io.BufferedReader, self._process.stdout)
        _widen(self._output)
        self._finalizer = weakref.finalize(self, _stop, self._process, self._log, folder, os.getpid())
        self._why_closed = "this environment is closed."

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, request: dict[str, Any], data: bytes = b"") -> None:
        """Sends a request. Its reply must be received before the next is sent."""
        if not self._finalizer.alive:
            raise HelperError(self._why_closed)
        try:
            self._input.write(_format(request, data))
            self._input.flush()
        except OSError:
            raise self._died() from None

    def receive(self, arrays: Sequence[memoryview] = ()) -> dict[str, Any]:
        """Waits for a reply, and fills `arrays` with its data."""
        try:
            text_length, data_length = _LENGTHS.unpack(self._fill(bytearray(_LENGTHS.size)))
            reply: dict[str, Any] = json.loads(self._fill(bytearray(text_length)).decode()) if text_length else {}
            for array in arrays if data_length else ():
                self._fill(array)
        except (OSError, EOFError):
            raise self._died() from None
        if "error" in reply:
            error = ArenaError(reply["error"])
            error.code = reply["code"]
            raise error
        return reply

    def close(self, why: str | None = None) -> None:
        """`why` is what later calls are told."""
        self._why_closed = why or self._why_closed
        self._finalizer()

    def _fill(self, data: _Bytes) -> _Bytes:
        if self._output.readinto(data) < len(data):
            raise EOFError
        return data

    def _died(self) -> HelperError:
        self.close(self._describe_death())
        return HelperError(self._why_closed)

    def _describe_death(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        status = self._process.returncode
        how = f"by signal {-status}" if status and status < 0 else f"with status {status}"
        self._log.seek(0)
        last_words = self._log.read(2000).decode(errors="replace")
        return f"the helper process that plays the matches died {how}. Make a new environment.\n{last_words}".strip()
