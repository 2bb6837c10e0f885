"""`contract.bondsman`: a Clan warrior's term of service, and what is owed at its end."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import Role
from kitgen.model.units import Unit, UnitKind
from kitgen.model.wording import counted
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.personnel import raise_rank, strike_off
from kitgen.packs.base.roster.skills import officer_limit
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.rules.rulebook import Rules

FREE = "person.free"


def count_contract(turn: Turn, contract: Contract) -> None:
    if contract.parent:
        return
    company = turn.campaign.companies[contract.company]
    waiting = [recruit.person for recruit in company.staffing.recruits.values()]
    for person in [*company.people.values(), *waiting]:
        if person.bondsman:
            person.bondsman -= 1
    for key in _due(company):
        gift = _cheapest_gift(turn.rules, company, key)
        default = f"the {company.units[gift].name}" if gift else "nothing, as none is working"
        turn.ask(
            f"bond-{company.id}-{key}",
            company,
            FREE,
            f"{company.people[key].name} has served out the bond, and is owed a working ’Mech. "
            f"Unless you choose, they get {default}.",
            optional=True,
            answers={
                "Hand one over": Command("person.free", key, unit=gift or "UNIT"),
                "Refuse, and lose every Clan warrior": Command("person.free", key, refuse=True),
            },
        )


class Free(Arguments):
    person: Annotated[str, Positional()]
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="Default: the cheapest working ’Mech, a spare one if possible."
    )
    officer: bool | None = Field(
        default=None,
        description="Commission them if they ask for it. Default: if there is room.",
    )
    refuse: bool = Field(default=False, description="Give nothing. Every Clan warrior leaves.")


def free(turn: Turn, company: Company, order: Free) -> None:
    """Cut a bondsman's bond: hand over a working 'Mech, and see whether they stay."""
    key = company.find_person(order.person)
    person = company.people[key]
    if person.bondsman is None:
        raise KitgenError(f"{person.name} is not a bondsman.")
    if order.refuse and order.unit:
        raise KitgenError(
            Message("{unit} and {refuse} contradict each other."), "Give one of them."
        )
    if person.bondsman:
        left = counted(person.bondsman, "more contract")
        turn.forbid(company, f"{person.name} is bound until {left} end (contract.bondsman).")
    gift = company.find_unit(order.unit) if order.unit else _cheapest_gift(turn.rules, company, key)
    if order.refuse or gift is None:
        _break_faith(turn, company, key)
    else:
        _cut_bond(turn, company, key, gift, may_lead=_may_lead(turn, company, order.officer))
    due = {f"bond-{company.id}-{other}" for other in _due(company)}
    for prompt_id, prompt in list(turn.campaign.prompts.items()):
        if (prompt.company, prompt.action) == (company.id, FREE) and prompt_id not in due:
            del turn.campaign.prompts[prompt_id]


def free_by_default(turn: Turn, company: Company, _: str = "") -> None:
    while due := _due(company):
        free(turn, company, Free(person=due[0]))


def _may_lead(turn: Turn, company: Company, wanted: bool | None) -> bool:
    officers = sum(person.is_officer for person in company.people.values())
    limit = officer_limit(turn.rules, company)
    if wanted and officers >= limit:
        turn.forbid(company, f"The company has {officers} officers of {limit} (officer.limit).")
    return officers < limit if wanted is None else wanted


def _cut_bond(turn: Turn, company: Company, key: str, gift: str, *, may_lead: bool) -> None:
    person, mech = company.people[key], company.units[gift]
    if not _is_working(turn.rules, mech):
        turn.forbid(company, f"The {mech.name} is not a working ’Mech (contract.bondsman).")
    wish = turn.roll("contract.bondsman", f"{company.id}.{key}").result
    if wish == "officer" and may_lead and not person.is_officer:
        raise_rank(turn, company, key, 1)
    if wish == "stays" or (wish == "officer" and person.is_officer):
        person.bondsman = None
        if person.role is Role.MECHWARRIOR:
            if old := company.unit_of(key):
                old.pilot = None
            mech.pilot = key
        turn.report(f"{person.name} is free, and stays on with the {mech.name}.", company)
    else:
        turn.report(f"{person.name} is free, and leaves with the {mech.name}.", company)
        report_forfeit(turn, company, company.units.pop(gift))
        strike_off(turn, company, key)


def _break_faith(turn: Turn, company: Company, wronged: str) -> None:
    company.spoils.broke_a_bond = True
    turn.report("The bond is dishonoured. No Clan captive will defect again.", company)
    for key, person in list(company.people.items()):
        if not (person.clan or key == wronged):
            continue
        rides = [k for k, u in company.units.items() if u.pilot == key and u.kind is UnitKind.MECH]
        taken = "".join(f" with the {company.units.pop(ride).name}" for ride in rides)
        turn.report(f"{person.name} leaves{taken}.", company)
        strike_off(turn, company, key)


def _due(company: Company) -> list[str]:
    return [key for key, person in company.people.items() if person.bondsman == 0]


def _is_working(rules: Rules, unit: Unit) -> bool:
    return unit.kind is UnitKind.MECH and rules.row("repair.states", unit.state).flag("deploys")


def _cheapest_gift(rules: Rules, company: Company, bondsman: str) -> str | None:
    working = {key: unit for key, unit in company.units.items() if _is_working(rules, unit)}

    def loss(key: str) -> tuple[bool, bool, Decimal]:
        unit = working[key]
        pilot = None if unit.pilot == bondsman else company.pilot_of(unit)
        return bool(pilot and pilot.player), pilot is not None, sale_value(rules, unit)

    return min(working, key=loss, default=None)
