"""Long work in a process of its own, which says how far it has come and can be stopped."""

import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import active_children, get_context
from threading import Thread
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from kitgen.app.outcome import OnProgress
from kitgen.app.workers import deaf_to_ctrl_c, settle_in
from kitgen.model.errors import KitgenError, Problem
from kitgen.render.html import environment

T = TypeVar("T")

_GRACE = 3  # seconds in which stopped work may tidy up
_BROKE_OFF = Problem(
    "The work broke off before it was done. The campaign is safe.",
    "Try again. Any details are in the window where the desk was started.",
)


class Progress(NamedTuple):
    done: int = 0
    total: int = 0  # none until the work has been counted


class _End(Protocol):
    """Of a pipe, whose class differs on Windows."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


class Errand(Generic[T]):
    """It starts at once. The work and its result must be fit to pickle."""

    def __init__(self, work: Callable[[OnProgress], T]) -> None:
        self.progress = Progress()
        self.result: T | None = None
        self.problems: tuple[Problem, ...] = ()
        self._is_stopping = False
        self._began = time.monotonic()
        self._scratch = tempfile.mkdtemp(prefix="kitgen-")
        spawn = get_context("spawn")
        news, sender = spawn.Pipe(duplex=False)
        # Nothing is sent on this one. It closes when the work is stopped, or this program dies.
        held, self._leash = spawn.Pipe(duplex=False)
        self._process = spawn.Process(target=_work, args=(work, sender, held, self._scratch))
        with sender, held, deaf_to_ctrl_c():
            self._process.start()
        self._listener = Thread(target=self._listen, args=(news,), daemon=True)
        self._listener.start()

    @property
    def is_running(self) -> bool:
        has_ended = self.result is not None or self.problems or self._is_stopping
        return not has_ended

    @property
    def state(self) -> dict[str, int]:
        """For a page that follows it."""
        seconds = int(time.monotonic() - self._began)
        return {"running": self.is_running, "seconds": seconds, **self.progress._asdict()}

    def stop(self) -> None:
        self._is_stopping = True
        self._leash.close()

    def wait(self, seconds: float | None = None) -> None:
        """Until its process and its temporary files are gone."""
        self._listener.join(seconds)

    def close(self) -> None:
        self.stop()
        self.wait(_GRACE + 1)
        if self._listener.is_alive():  # a typesetter is not listening
            self._process.kill()
            self.wait(_GRACE)

    def _listen(self, news: _End) -> None:
        with suppress(EOFError, OSError):
            while True:
                message = news.recv()
                if isinstance(message, Progress):
                    self.progress = message
                else:
                    self.result, self.problems = message
        news.close()
        self._process.join()
        shutil.rmtree(self._scratch, ignore_errors=True)
        if self.is_running:
            self.problems = (_BROKE_OFF,)


def _work(work: Callable[[OnProgress], object], news: _End, leash: _End, scratch: str) -> None:
    settle_in()
    environment()  # which finds the compiled templates in the usual temporary folder
    tempfile.tempdir = os.environ["TMPDIR"] = scratch  # for its own workers too
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    Thread(target=_leave_when_let_go, args=(leash, scratch), daemon=True).start()
    ending: tuple[object, tuple[Problem, ...]]
    try:
        ending = work(lambda done, total: _tell(news, Progress(done, total))), ()
    except KitgenError as refusal:
        ending = None, refusal.problems
    except OSError as error:
        cause = f"A file cannot be written or read ({error.strerror})."
        ending = None, (Problem(cause, "Check that the disk has room."),)
    finally:
        signal.signal(signal.SIGTERM, lambda *_: None)  # it is leaving anyway
        shutil.rmtree(scratch, ignore_errors=True)
    _tell(news, ending)


def _tell(news: _End, message: object) -> None:
    with suppress(OSError):  # nobody is left to hear
        news.send(message)


def _leave_when_let_go(leash: _End, scratch: str) -> None:
    with suppress(EOFError, OSError):
        leash.recv()
    # Windows cannot ask another process to leave, but a process can ask itself.
    signal.raise_signal(signal.SIGTERM)
    for worker in active_children():
        worker.terminate()
    time.sleep(_GRACE)
    shutil.rmtree(scratch, ignore_errors=True)
    for worker in active_children():
        worker.terminate()
    os._exit(1)
