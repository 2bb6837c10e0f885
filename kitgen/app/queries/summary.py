"""Where a company stands, in the lines that `status` shows.

Rules and packs are read only when a line needs them, which keeps the usual case quick.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.app.queries.status import status_parts
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.dates import long_date, short_date
from kitgen.model.people import Role
from kitgen.model.units import Consent, Damage, Unit
from kitgen.model.wording import cbills, counted, listed
from kitgen.packs import declared_by
from kitgen.storage.folder import CampaignFolder
from kitgen.views.status import StatusParts

if TYPE_CHECKING:
    from kitgen.app.session import Session

Line = tuple[str, str]  # a heading and its text


def summary_of(
    path: Path, campaign: CampaignState, company: Company, session: "Session | None" = None
) -> list[Line]:
    if not session and not all(declared_by(pack, "status", "STATUS") for pack in campaign.packs):
        from kitgen.app.session import open_session

        session = open_session(path)
    parts = status_parts([p.id for p in session.playbook.packs] if session else campaign.packs)
    return [
        *_standing(campaign, company, parts),
        *_work(campaign, company, parts),
        *_due(campaign, company, parts),
        *_readiness(path, campaign, company, session),
        *_harm(company, parts),
        *(_from_packs(company, session) if session else ()),
    ]


def _standing(campaign: CampaignState, company: Company, parts: StatusParts) -> Iterator[Line]:
    yield "Cash", parts.currency.amount(campaign.cash(company))
    if journey := company.journey:
        made = f"{journey.jumps_made} of {counted(journey.jumps, 'jump')} made"
        yield "Place", f"Bound for {journey.to.world}, {made}"
    else:
        yield "Place", company.place.world
    people = counted(len(company.people), "person", "people")
    yield "Strength", f"{counted(len(company.units), 'unit')} and {people}"
    if company.lances:
        yield "Lances", ", ".join(map(parts.lance, company.lances.values()))


def _work(campaign: CampaignState, company: Company, parts: StatusParts) -> Iterator[Line]:
    for contract in campaign.contracts_of(company, Stage.SIGNED, Stage.ACTIVE):
        term = " to ".join(map(long_date, contract.term))
        heading = "Subcontract" if contract.parent else "Contract"
        yield heading, f"{contract.title} {contract.for_whom}, {term}"
        yield from parts.contract(contract)
    is_free = campaign.running_contract(company) is None
    for offer in campaign.contracts_of(company, Stage.OFFER):
        if is_free or offer.is_local:
            length = counted(offer.months, "month")
            yield "Offer", f"{offer.id}: {offer.title} for {offer.employer.name}, {length}"


def _due(campaign: CampaignState, company: Company, parts: StatusParts) -> Iterator[Line]:
    due = [(campaign.clock.next_bills, "the month's bills")]
    if company.holdings.loans:
        from kitgen.packs.base.money.credit import next_instalment

        for key, loan in company.holdings.loans.items():
            if not loan.defaulted:
                instalment = next_instalment(loan)
                due.append((instalment.due, f"{cbills(instalment.amount)} on {key}"))
    for day, what in sorted([*due, *parts.due(campaign, company)]):
        yield "Due", f"{short_date(day)}: {what}"


def _readiness(
    path: Path, campaign: CampaignState, company: Company, session: "Session | None"
) -> Iterator[Line]:
    units = company.active_units
    ready = {key for key, unit in units.items() if unit.pilot}
    if doubtful := {key for key in ready if session or _is_marked(company, units[key])}:
        ready -= doubtful - _fit(path, campaign, company, session)
    missing = [_why_not(company, unit) for key, unit in units.items() if key not in ready]
    but = f", but not {listed(missing)}" if missing else ""
    yield "Ready", f"{len(ready)} of {counted(len(units), 'unit')}{but}"


def _harm(company: Company, parts: StatusParts) -> Iterator[Line]:
    for unit in company.units.values():
        if unit.state is not Damage.UNDAMAGED:
            repair = f", {parts.repair(unit)}" if parts.repair else _repair(company, unit)
            yield "Damaged", f"{unit.name}: {unit.state}{repair}"
    if wounded := [f"{p.name} ({p.hits})" for p in company.people.values() if p.hits]:
        yield "Wounded", listed(wounded)


def _is_marked(company: Company, unit: Unit) -> bool:
    pilot = company.people[unit.pilot or ""]
    return unit.state is not Damage.UNDAMAGED or pilot.hits > 0 or not pilot.role.fights


def _fit(
    path: Path, campaign: CampaignState, company: Company, session: "Session | None"
) -> set[str]:
    from kitgen.packs.base.roster.fitness import is_fit
    from kitgen.storage.pack_data import load_rules

    rules = (
        session.rules if session else load_rules(campaign.packs, house=CampaignFolder(path).house)
    )
    return {key for key, unit in company.units.items() if is_fit(rules, company, unit)}


def _why_not(company: Company, unit: Unit) -> str:
    pilot = company.pilot_of(unit)
    if pilot is None:
        return f"{unit.name} (no pilot)"
    causes = [
        *([unit.state.value] if unit.state is not Damage.UNDAMAGED else []),
        *([f"{pilot.name} has {counted(pilot.hits, 'hit')}"] if pilot.hits else []),
    ]
    otherwise = "a pack keeps it home" if pilot.role.fights else f"{pilot.name} does not fight"
    return f"{unit.name} ({listed(causes) or otherwise})"


def _repair(company: Company, unit: Unit) -> str:
    if unit.repair:
        return f", ready on {short_date(unit.repair.ready)}"
    if unit.state is Damage.DESTROYED:
        return ", fit only to sell"
    if unit.repair_held:
        return ", to repair or sell"
    if unit.consent is Consent.ASKED:
        return ", waiting for a yes to its repair"
    has_tech = any(person.role is Role.TECH for person in company.people.values())
    return ", in the repair queue" if has_tech else ", and the company has no tech to repair it"


def _from_packs(company: Company, session: "Session") -> Iterator[Line]:
    assert session.campaign
    own = session.campaign.companies[company.id]
    for pack in session.playbook.packs:
        if pack.summary:
            yield from pack.summary(session.rules, session.campaign, own)
