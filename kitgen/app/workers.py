"""Worker processes that leave Ctrl+C to the program that started them, and end when it does."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int) -> None:
        # Spawned on every system, because Pango's threads do not survive a fork.
        super().__init__(count, get_context("spawn"), initializer=_settle_in)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if sys.platform == "win32":
            return super().submit(fn, *args, **kwargs)
        # A process that starts now inherits this, which covers its second of importing.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)  # as the command line does
    Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
