"""What a company has coming: repairs, recoveries, deliveries, debts and contracts' dates."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import last_day
from kitgen.model.wording import counted
from kitgen.packs.base.money.credit import instalments_due
from kitgen.packs.base.roster.healing import sick_list
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules
from kitgen.views.request import date_of


class Appointment(NamedTuple):
    day: date
    what: str
    amount: Decimal | None = None  # income is positive
    is_secret: bool = False


def falling_due(rules: Rules, books: Books, company: Company) -> Iterator[Appointment]:
    """Deliveries, recoveries and dates that are already fixed."""
    today = date_of(books)
    ready: dict[date, list[str]] = {}
    for unit in company.units.values():
        if unit.repair:
            ready.setdefault(unit.repair.ready, []).append(unit.name)
    for day, names in ready.items():
        yield Appointment(day, f"Out of the workshop: {', '.join(names)}")
    if own := CampaignSystem.of(rules).work_in_hand:
        yield from (Appointment(*each) for each in own(rules, company, today))
    for care in () if own else sick_list(rules, company):
        hits = counted(care.patient.hits, "hit")
        yield Appointment(care.whole_on(today), f"{care.patient.name} recovers from {hits}")
    for spares in company.holdings.spares.values():
        if spares.arrives:
            yield Appointment(spares.arrives, f"Delivery of {spares.count} × {spares.name}")
    yield from (
        Appointment(*each) for each in CampaignSystem.of(rules).journey_ahead(rules, company)
    )
    for ship in company.holdings.ships.values():
        if ship.hired_until:
            yield Appointment(ship.hired_until, f"The hire of the {ship.name} ends")
    for instalment in instalments_due(company, last_day(today) + timedelta(days=1)).values():
        yield Appointment(instalment.due, "Loan instalment", -instalment.amount)
    is_free = books.running_contract(company) is None
    for contract in books.contracts_of(company):
        if contract.stage is not Stage.OFFER or is_free or contract.is_local:
            yield from _contract_dates(contract)


def _contract_dates(contract: Contract) -> Iterator[Appointment]:
    if contract.stage is Stage.OFFER:
        yield Appointment(contract.lapses, f"Last day to sign for {contract.title}")
    if contract.stage is Stage.SIGNED:
        yield Appointment(contract.term[0], f"{contract.title} begins")
    if contract.is_running:
        yield Appointment(contract.term[1], f"{contract.title} ends")
