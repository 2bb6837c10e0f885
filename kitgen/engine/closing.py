"""Closing a month: what is finished leaves the live campaign for a record of its own."""

from collections.abc import Iterator
from copy import deepcopy
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.contract import Stage
from kitgen.model.dates import month_name, month_of
from kitgen.model.ledger import Ledger
from kitgen.model.wording import cbills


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
        turn.report(
            f"{month_name(turn.today)} closes with {cbills(closing[key])} in hand.", company
        )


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
