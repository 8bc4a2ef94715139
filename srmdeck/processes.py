"""Work on other cores, where the program that we are part of allows it."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum
from functools import partial
from typing import Any, TypeVar

from srmdeck.diagnostics import SrmdeckError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_SECONDS_WORTH_A_PROCESS = 0.05  # to start one, and to bring its results back
_SECONDS_WORTH_A_POOL, _SECONDS_WORTH_SPAWNING = 0.3, 1.0


class Task(Enum):
    """Work that processes may share, with roughly the microseconds that one item of it takes."""

    READ_BYTE = "read", 0.05
    COMPILE_NOTE = "compile", 600
    IMPORT_NOTE = "import", 170
    TYPESET_NOTE = "typeset", 170
    PACK_NOTE = "pack", 25
    WRITE_PACKAGE = "package", 1_700

    def seconds(self, items: int) -> float:
        microseconds: float = self.value[1]
        return items * microseconds / 1e6

    @property
    def least_share(self) -> int:
        """Fewer items are done sooner than another process is started."""
        return round(_SECONDS_WORTH_A_PROCESS / self.seconds(1))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def start_method() -> str | None:
    """Spawning runs a program's main module again, so it is used only if the program has chosen it."""
    import multiprocessing  # here and below, so that a small build does without it

    if multiprocessing.current_process().daemon:
        return None
    if sys.platform == "linux":
        return "fork" if threading.active_count() == 1 else None
    return multiprocessing.get_start_method(allow_none=True)


def is_worth_a_pool(seconds: float) -> bool:
    """For so much work. A spawned process has to import everything again."""
    return seconds > _SECONDS_WORTH_A_POOL and (start_method() == "fork" or seconds > _SECONDS_WORTH_SPAWNING)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    import multiprocessing

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def meanwhile(work: Callable[[], _Result], worthwhile: bool) -> Iterator[Callable[[], _Result]]:
    """Start `work` in a forked process if that pays, and give a function that returns its result.

    The work must have no effects: if the other process fails, it is done again here, and raises here.
    """
    if not worthwhile or cores() < 2 or start_method() != "fork":
        yield work
        return
    import multiprocessing

    reading_end, writing_end = os.pipe()

    def send() -> None:
        _follow_parent()
        with suppress(Exception), os.fdopen(writing_end, "wb") as pipe:
            pipe.write(pickle.dumps(work(), pickle.HIGHEST_PROTOCOL))  # all of it, before anyone reads

    def receive() -> _Result:
        try:
            result: _Result = pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return work()
        return result

    process = multiprocessing.get_context("fork").Process(target=send)
    with os.fdopen(reading_end, "rb") as pipe:
        try:
            process.start()
        finally:
            os.close(writing_end)
        try:
            yield receive
        finally:
            process.kill()  # and leave it to `multiprocessing` to collect, since a large process is slow to end


_inherited: list[Any] = []
"""In a forked process of a pool, the items to work on."""


def _join_pool(items: Sequence[object]) -> None:
    _follow_parent()
    _inherited[:] = items


def _on_inherited(work: Callable[[Any], _Result], index: int) -> _Result:
    return work(_inherited[index])


def in_a_pool(
    work: Callable[[_Item], _Result], items: Sequence[_Item], processes: int, method: str, at_a_time: int
) -> Generator[_Result, None, None]:
    """`work` for each item, in order and as it is done. Whichever process is free takes the next few items."""
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # A forked process has the items already, and need only be told which to take.
    is_forked = method == "fork"
    pool = ProcessPoolExecutor(
        processes, multiprocessing.get_context(method), _join_pool, (items if is_forked else (),)
    )
    try:
        if is_forked:
            yield from pool.map(partial(_on_inherited, work), range(len(items)), chunksize=at_a_time)
        else:
            yield from pool.map(work, items, chunksize=at_a_time)
    except BrokenProcessPool as error:
        raise SrmdeckError("a worker process was killed; the machine may be out of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def on_every_core(work: Callable[[_Item], _Result], items: Sequence[_Item], least_share: int) -> list[_Result]:
    """`work` for each item, in order. No process is started for fewer than `least_share` items."""

    def share(first: int) -> list[_Result]:
        return [work(item) for item in items[first : first + size]]

    size = max(least_share, -(-len(items) // cores()))
    with ExitStack() as stack:
        starts = range(size, len(items), size)
        others = [
            stack.enter_context(meanwhile(partial(share, first), len(items) - first >= least_share)) for first in starts
        ]
        return [*share(0), *(result for other in others for result in other())]
