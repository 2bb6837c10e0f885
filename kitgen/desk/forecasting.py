"""Forecasts, played beside the desk so that its pages still answer."""

from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from threading import Thread

from kitgen.app.play.forecast import forecast
from kitgen.app.session import open_session
from kitgen.model.errors import KitgenError, Problem


class Forecasting(Thread):
    def __init__(self, path: Path, company: str, offers: Sequence[str], runs: int) -> None:
        super().__init__(daemon=True)
        self._path, self._company, self._offers, self.runs = path, company, offers, runs
        self._earlier = 0
        self.done, self.total = 0, runs * len(offers)
        self.problems: list[Problem] = []
        self.is_stopping = False

    def run(self) -> None:
        for number, offer in enumerate(self._offers):
            self.done = self._earlier = number * self.runs
            try:
                forecast(
                    open_session(self._path),
                    offer,
                    company=self._company,
                    runs=self.runs,
                    workers=None,
                    on_progress=self._note,
                )
            except KitgenError as refusal:
                self.problems += refusal.problems
            except (InterruptedError, BrokenProcessPool):  # the desk is closing
                return

    def _note(self, done: int, runs: int) -> None:
        if self.is_stopping:
            raise InterruptedError
        self.done = self._earlier + done
