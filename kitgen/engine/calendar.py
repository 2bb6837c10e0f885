"""The calendar loop: run each day's steps until a person is needed, and close each month."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from datetime import date, timedelta
from decimal import Decimal
from itertools import chain

from kitgen.engine.steps import Phase, Step, phases_on
from kitgen.engine.turn import Action, Turn
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.contract import Stage
from kitgen.model.dates import month_name, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.ledger import Ledger


def close_month(turn: Turn) -> None:
    campaign = turn.campaign
    companies = campaign.companies
    closing = {key: campaign.ledger.cash(key) for key in companies}
    if turn.keeps_records:
        _file_month(turn, closing)
    campaign.ledger = Ledger(opening=closing)
    campaign.battles = {key: b for key, b in campaign.battles.items() if not b.result}
    campaign.contracts = {
        key: contract
        for key, contract in campaign.contracts.items()
        if contract.is_running or (contract.stage is Stage.OFFER and contract.lapses > turn.today)
    }
    for key, company in companies.items():
        held = turn.rules.currency.figure(closing[key])
        turn.report(f"{month_name(turn.today)} closes with {held} in hand.", company)


def _file_month(turn: Turn, closing: dict[str, Decimal]) -> None:
    campaign, companies = turn.campaign, turn.campaign.companies
    outlook = turn.rules.formulas.outlook
    turn.closed_months.append(
        ClosedMonth(
            format=campaign.format,
            revision=campaign.revision,
            month=month_of(turn.today),
            companies={key: company.model_copy(deep=True) for key, company in companies.items()},
            contracts={key: c.model_copy(deep=True) for key, c in campaign.contracts.items()},
            battles={key: battle for key, battle in campaign.battles.items() if battle.result},
            ledger=campaign.ledger,
            ext=deepcopy(campaign.ext),
            closing=closing,
            outlook={k: outlook(turn.rules, campaign, c) for k, c in companies.items() if outlook},
        )
    )


def all_books(turn: Turn) -> Iterator[Books]:
    """Newest first. A month's file is read only if the search gets that far."""
    yield turn.campaign
    yield from reversed(turn.closed_months)
    if turn.history:
        yield from map(turn.history.month, reversed(turn.history.months()))


def advance(
    turn: Turn,
    until: date,
    actions: Mapping[str, Action],
    on_day: Callable[[date], None] | None = None,
) -> None:
    """Run to the morning of `until`, or to the first prompt when someone is at the table."""
    campaign = turn.campaign
    if not turn.unattended:
        campaign.prompts = {key: p for key, p in campaign.prompts.items() if not p.optional}
    while turn.today < until and _run_day(turn, actions):
        turn.today += timedelta(days=1)
        campaign.clock.date = turn.today
        campaign.clock.done = []
        if on_day:
            on_day(turn.today)


def _run_day(turn: Turn, actions: Mapping[str, Action]) -> bool:
    """Whether the day ran to its end."""
    campaign = turn.campaign
    phases = phases_on(turn.today)
    for step in chain.from_iterable(turn.steps_in[phase] for phase in phases):
        if step.id in campaign.clock.done:
            continue
        if campaign.prompts and _is_stopped(turn, actions):
            return False
        if step.replayed and turn.keeps_records:
            with turn.recorder.replayed():
                _run_once_today(turn, step)
        else:
            _run_once_today(turn, step)
    if _is_stopped(turn, actions):
        return False
    if Phase.MONTH_END in phases:
        turn.recorder.catch_up()  # while the contracts that have ended are still there
        close_month(turn)
    return True


def _run_once_today(turn: Turn, step: Step[Turn]) -> None:
    run_step(turn, step)
    if not step.unattended_only:
        turn.campaign.clock.done.append(step.id)


def run_step(turn: Turn, step: Step[Turn]) -> None:
    for subject in [turn.campaign] if step.once else list(turn.campaign.companies.values()):
        step.run(turn, subject)


def _is_stopped(turn: Turn, actions: Mapping[str, Action]) -> bool:
    campaign = turn.campaign
    while turn.unattended and campaign.prompts:
        prompt_id, prompt = next(iter(campaign.prompts.items()))
        action = actions.get(prompt.action)
        if action is None or action.policy is None:
            raise KitgenError(
                f"No rule in force can answer '{prompt_id}' ({prompt.action}).",
                "Remove it from 'prompts' in campaign.yaml.",
            )
        first = next(iter(campaign.companies.values()))  # for a question to the GM
        action.policy(turn, campaign.companies.get(prompt.company, first), prompt_id)
        campaign.prompts.pop(prompt_id, None)
    return bool(campaign.prompts)
