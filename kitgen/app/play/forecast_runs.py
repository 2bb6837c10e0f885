"""Playing a forecast's runs, here or shared among processes."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from kitgen.app.session import Session, open_session
from kitgen.app.workers import Workers
from kitgen.engine.trial import Trial
from kitgen.model.forecast import Run
from kitgen.packs.base.system import CampaignSystem

_BATCH = 4  # runs
_RUNS_TO_START_A_PROCESS = 20


@dataclass(frozen=True)
class Question:
    known: bytes  # the campaign, pickled, which is the quickest way to copy it for each run
    offer: str


def play(session: Session, question: Question, numbers: range) -> list[Run]:
    """Each run's dice follow from its number, so it comes out the same wherever it is played."""
    rules, playbook = session.rules, session.playbook
    trials = (
        Trial(pickle.loads(question.known), rules, playbook.steps, question.offer, number)
        for number in numbers
    )
    signing = CampaignSystem.of(rules).signing
    return [trial.play(playbook.actions, signing) for trial in trials]


def play_all(
    session: Session, questions: Sequence[Question], numbers: range, workers: int
) -> Iterator[tuple[Question, list[Run]]]:
    """A few runs at a time, in order."""
    assert session.folder
    batches = [numbers[n : n + _BATCH] for n in range(0, len(numbers), _BATCH)]
    asked = [question for question in questions for _ in batches]
    batches *= len(questions)
    workers = min(workers, len(questions) * len(numbers) // _RUNS_TO_START_A_PROCESS)
    if workers < 2:
        yield from zip(asked, map(partial(play, session), asked, batches), strict=True)
        return
    pool = Workers(workers)
    try:
        played = pool.map(partial(_play_elsewhere, session.folder.path), asked, batches)
        yield from zip(asked, played, strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


_session_at = cache(open_session)


def _play_elsewhere(path: Path, question: Question, numbers: range) -> list[Run]:
    return play(_session_at(path), question, numbers)
