"""Worker processes that leave Ctrl+C to the program that started them, and end when it does."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process, resource_tracker
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int) -> None:
        # Spawned on every system, because Pango's threads do not survive a fork.
        super().__init__(count, get_context("spawn"), initializer=_start_work)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with deaf_to_ctrl_c():
            return super().submit(fn, *args, **kwargs)


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts in the block inherits this, which covers its second of importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # since starting it lets the signal through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)  # as the command line does


def _start_work() -> None:
    settle_in()
    Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
