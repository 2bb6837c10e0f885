"""`kitgen forecast`: what an offer comes to when it is played many times."""

import os
import pickle
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from kitgen.app.outcome import OnProgress
from kitgen.app.session import Session, open_session
from kitgen.app.workers import Workers
from kitgen.engine.trial import Trial, known_to
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.errors import KitgenError
from kitgen.model.forecast import ASSUMPTIONS, Chance, Forecast, Run, summed_up
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.packs.base.system import CampaignSystem
from kitgen.storage.forecasts import ForecastCache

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


USUAL_RUNS = 200
FEWEST_RUNS, MOST_RUNS = 10, 20_000
RUNS_FOR_PRINTING = 40


def forecast(
    session: Session,
    offer: str | None = None,
    *,
    company: str | None = None,
    runs: int = USUAL_RUNS,
    workers: int | None = 1,
    on_progress: OnProgress | None = None,
) -> Forecast:
    """`workers` of None means every core. More than one needs a main guard in the script."""
    if not FEWEST_RUNS <= runs <= MOST_RUNS:
        fix = f"Give {FEWEST_RUNS} to {MOST_RUNS:,}."
        raise KitgenError(f"A forecast cannot make {runs:,} runs.", fix)
    assert session.campaign
    assert session.folder
    signer = session.campaign.find_company(company)
    contract = _find_offer(session.campaign, signer, offer)
    known = known_to(session.campaign, signer, contract)
    if (kept := ForecastCache(session.folder.path).get(known)) and kept.runs == runs:
        return kept

    return _made(session, _begun(session, known, contract), runs, workers, on_progress)[0]


def forecast_missing(
    session: Session, company: Company, workers: int | None, on_progress: OnProgress | None
) -> None:
    """A quick one for each offer that has none, and that the company could sign today."""
    assert session.campaign
    kept = kept_forecasts(session)
    begun: dict[Question, list[Run]] = {}
    for offer in session.campaign.contracts_of(company, Stage.OFFER):
        if offer.id not in kept:
            with suppress(KitgenError):
                begun |= _begun(session, known_to(session.campaign, company, offer), offer)
    _made(session, begun, RUNS_FOR_PRINTING, workers, on_progress)


def kept_forecasts(session: Session) -> dict[str, Forecast]:
    """By offer: those made since anything that the company knows last changed."""
    if not (session.campaign and session.folder):
        return {}
    campaign, cache = session.campaign, ForecastCache(session.folder.path)
    offers = [] if cache.is_empty else list(campaign.contracts.values())
    kept = (
        cache.get(known_to(campaign, campaign.companies[offer.company], offer))
        for offer in offers
        if offer.stage is Stage.OFFER
    )
    return {each.offer: each for each in kept if each}


def as_facts(result: Forecast) -> dict[str, Any]:
    """What `--json` prints."""
    facts = result.model_dump(mode="json")
    for name, value in result:
        if isinstance(value, Chance):
            chance = f"{value.fraction.numerator}/{value.fraction.denominator}"
            facts[name] = {"chance": chance, "error": round(value.error, 3)}
    facts["profit"] = {name: facts.pop(name) for name in ("p10", "p50", "p90")}
    return facts | {"assumptions": list(ASSUMPTIONS)}


def _find_offer(campaign: CampaignState, company: Company, typed: str | None) -> Contract:
    offers = {offer.id: offer for offer in campaign.contracts_of(company, Stage.OFFER)}
    if not offers:
        raise KitgenError(
            f"{company.name} has no offer.", Message("Offers come with {}.", Command("advance"))
        )
    if typed is None and len(offers) > 1:
        raise KitgenError("There are several offers.", f"Name one of: {', '.join(offers)}.")
    names = {key: offer.other_names for key, offer in offers.items()}
    return offers[find(typed or next(iter(offers)), names, "offer")]


def _made(
    session: Session,
    begun: Mapping[Question, list[Run]],
    runs: int,
    workers: int | None,
    on_progress: OnProgress | None,
) -> list[Forecast]:
    """Play the rest of each question's runs, and keep each forecast as soon as it is whole."""
    assert session.folder
    made, done = [], len(begun)
    cores = workers or os.cpu_count() or 1
    for question, batch in play_all(session, list(begun), range(1, runs), cores):
        played = begun[question]
        played += batch
        done += len(batch)
        if len(played) == runs:
            known = pickle.loads(question.known)
            made.append(summed_up(question.offer, known.contracts[question.offer].title, played))
            ForecastCache(session.folder.path).put(known, made[-1])
        if on_progress:
            on_progress(done, runs * len(begun))
    return made


def _begun(session: Session, known: CampaignState, offer: Contract) -> dict[Question, list[Run]]:
    """With the first run played here, so that a refusal to sign comes at once."""
    question = Question(pickle.dumps(known), offer.id)
    return {question: play(session, question, range(1))}
