"""An environment's matches, shared among helpers that play at the same time."""

from __future__ import annotations

import contextlib
import math
import os
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._helper import ArenaError, Helper, HelperError
from ._history import Seeds

Array = NDArray[Any]

_STATUS_LENGTH = 4
_LEAST_MATCHES_FOR_A_JOB = 64
_MOST_DEFAULT_JOBS = 8
_INTERRUPTED = "this environment was interrupted in the middle of a call. Make a new one."


def _allowed_cores() -> list[int]:
    """Empty where the system does not tell."""
    return sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def default_jobs(count: int) -> int:
    """A helper with few matches would cost more in messages than it saves."""
    cores = len(_allowed_cores()) or os.cpu_count() or 1
    return max(1, min(cores, count // _LEAST_MATCHES_FOR_A_JOB, _MOST_DEFAULT_JOBS))


class Rows(NamedTuple):
    """What the helpers last said, in arrays that the next step overwrites. src/helper/rows.ts is the other end."""

    statuses: Array
    observations: Array
    masks: Array


class _Share(NamedTuple):
    helper: Helper
    matches: range
    rows: slice
    arrays: list[memoryview]
    """Its part of each of the `Rows`."""


class Helpers:
    """Each plays a run of the matches. How they are shared out changes no result."""

    def __init__(self, cwd: str, opening: dict[str, Any], jobs: int) -> None:
        self.owner = os.getpid()
        self._shares: list[_Share] = []
        count, seats = opening["count"], opening["rows"] // opening["count"]
        try:
            for job in range(jobs):
                start, end = count * job // jobs, count * (job + 1) // jobs
                self._shares.append(_Share(Helper(cwd), range(start, end), slice(start * seats, end * seats), []))
                self._shares[-1].helper.send({**opening, "count": end - start})
            self.layout, *_ = [share.helper.receive() for share in self._shares]
            self._spread_over_cores()
        except BaseException:
            self.close()
            raise
        size = sum(math.prod(field["shape"]) for field in self.layout["fields"])
        self.rows = Rows(
            np.zeros((count * seats, _STATUS_LENGTH)),
            np.zeros((count * seats, size), self.layout["observationType"]),
            np.zeros((count * seats, self.layout["action"]["choices"] if self.layout["hasMasks"] else 0), np.int8),
        )
        for share in self._shares:
            share.arrays.extend(array[share.rows].data.cast("B") for array in self.rows if array.size)

    @property
    def pids(self) -> list[int]:
        return [share.helper.pid for share in self._shares]

    def advance(self, seeds: Seeds, actions: Array | None) -> list[dict[str, Any]]:
        """Starts some matches, and with each row's action, plays a step of the others. Gives the forfeits."""
        forfeits = []
        try:
            for helper, matches, rows, _ in self._shares:
                own = [(index - matches.start, seed) for index, seed in seeds if index in matches]
                helper.send({"seeds": own} if own else {}, b"" if actions is None else actions[rows].tobytes())
            for helper, _, rows, arrays in self._shares:
                for forfeit in helper.receive(arrays).get("forfeits", ()):
                    forfeits.append({**forfeit, "row": rows.start + forfeit["row"]})
        except BaseException as error:
            # Some matches have moved and some have not, so none can go on.
            self._close_after(error)
            raise
        return forfeits

    def save_replay(self, path: str, index: int) -> None:
        helper, matches, *_ = next(share for share in self._shares if index in share.matches)
        try:
            helper.send({"kind": "replay", "index": index - matches.start, "path": path})
            helper.receive()
        except BaseException as error:
            if not isinstance(error, ArenaError):
                self._close_after(error)
            raise

    def close(self, why: str | None = None) -> None:
        """`why` is what later calls are told."""
        for share in self._shares:
            share.helper.close(why)

    def _spread_over_cores(self) -> None:
        """Linux often wakes two helpers on one core. With fewer helpers than cores, other work may need any of them."""
        cores = _allowed_cores()
        if len(cores) == len(self._shares):
            for pid, core in zip(self.pids, cores):
                with contextlib.suppress(OSError):
                    os.sched_setaffinity(pid, [core])

    def _close_after(self, error: BaseException) -> None:
        if isinstance(error, ArenaError):
            self.close(f"this environment was closed because {error}")
        else:
            self.close(str(error) if isinstance(error, HelperError) else _INTERRUPTED)
