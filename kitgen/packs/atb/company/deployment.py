"""Monday's muster, and the commands that shape the lances."""

from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.people import Level
from kitgen.model.units import LanceRole, Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.company.arranging import arrange
from kitgen.packs.atb.company.lances import (
    deployed,
    describe_demands,
    mobile_limit,
    obstacles,
    serving,
    shortfall,
    subcontracts_of,
)
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.people.leaving import check_assignment
from kitgen.packs.base.roster import lances
from kitgen.packs.base.roster.skills import level_of

ARRANGE = "lance.arrange"


def call_muster(turn: Turn, company: Company) -> None:
    """Stop before a breach, while the players can still prevent it."""
    contract = serving(turn.campaign, company)
    if contract and (lack := _describe_shortfall(turn, company, contract)):
        question = [
            lack,
            *obstacles(turn.rules, company, contract),
            "Each lance short this week costs a point.",
        ]
        turn.ask(f"muster-{company.id}", company, ARRANGE, " ".join(question), optional=True)


def _describe_shortfall(turn: Turn, company: Company, contract: Contract) -> str:
    subcontracts = subcontracts_of(turn.campaign, contract)
    if short := shortfall(turn.rules, company, contract, subcontracts):
        required = describe_demands(turn.rules, contract, subcontracts)
        return f"The contract requires {required}, and the company is {short} short."
    return ""


def count_breaches(turn: Turn, company: Company) -> None:
    """The main contract is served first, and each subcontract answers for the lance it adds."""
    main = serving(turn.campaign, company)
    if main is None:
        return
    subcontracts = subcontracts_of(turn.campaign, main)
    charged = 0
    for number, contract in enumerate([main, *subcontracts]):
        short = shortfall(turn.rules, company, main, subcontracts[:number]) - charged
        if short:
            charged += short
            label = f"{counted(short, 'lance')} short"
            add_score(turn, contract, "breach", label, times=short)
            where = f" for {contract.title}" if contract.parent else ""
            turn.report(f"Minor breach: {label}{where}. The score is {contract.score}.", company)


def train(turn: Turn, company: Company) -> None:
    rules, contract = turn.rules, serving(turn.campaign, company)
    if not contract or all(each.role is not LanceRole.TRAINING for each in company.lances.values()):
        return
    schools = [m for m in deployed(rules, company, contract) if m.role is LanceRole.TRAINING]
    for unit in (unit for school in schools for unit in school.units.values()):
        pupil = company.pilot_of(unit)
        if pupil and level_of(rules, pupil).step <= Level.GREEN.step:
            pupil.xp += rules.integer("xp.awards", "training")


def report_deployment(turn: Turn, company: Company, contract: Contract | None) -> None:
    if contract and contract.parent:
        contract = turn.campaign.running_contract(company)
    roles = listed(f"{lance.title} {lance.role.label}" for lance in company.lances.values())
    turn.report(f"Roles: {roles or 'there are no lances'}.", company)
    for obstacle in obstacles(turn.rules, company, contract):
        turn.warn(obstacle)
    if contract and (lack := _describe_shortfall(turn, company, contract)):
        turn.warn(lack)
    else:
        turn.answered(company, ARRANGE)


class Arrange(Arguments):
    pass


def arrange_lances(turn: Turn, company: Company, _: Arrange) -> None:
    """Move pilots and units, and set roles, so as to meet the contract."""
    contract = turn.campaign.running_contract(company)
    if contract is None:
        raise KitgenError("There is no contract to arrange the lances for.", "Sign one first.")
    before = {key: (unit.pilot, unit.lance) for key, unit in company.units.items()}
    arrange(turn.rules, company, contract, subcontracts_of(turn.campaign, contract))
    old_seats = {pilot: company.units[key] for key, (pilot, _) in before.items()}
    moved: list[tuple[str, Unit]] = []
    for key, unit in company.units.items():
        pilot, lance = before[key]
        if unit.pilot != pilot and unit.pilot:
            turn.report(f"{company.people[unit.pilot].name} takes the {unit.name}.", company)
            moved.append((unit.pilot, unit))
        if unit.lance != lance:
            place = company.lances[unit.lance].title if unit.lance else "the reserve"
            turn.report(f"The {unit.name} moves to {place}.", company)
    for pilot, unit in moved:
        check_assignment(turn, company, pilot, old_seats.get(pilot), unit)
    report_deployment(turn, company, contract)
    turn.answered(company, ARRANGE)


def arrange_by_default(turn: Turn, company: Company, _: str) -> None:
    if turn.campaign.running_contract(company):
        arrange_lances(turn, company, Arrange())


class SetRole(Arguments):
    lance: Annotated[str, Positional()]
    role: Annotated[LanceRole, Positional()]


def set_role(turn: Turn, company: Company, order: SetRole) -> None:
    """Give a lance its role, from next Monday until it is changed."""
    company.lances[company.find_lance(order.lance)].role = order.role
    mobile = sum(
        lance.role in (LanceRole.FIGHT, LanceRole.SCOUT) for lance in company.lances.values()
    )
    if mobile > (limit := mobile_limit(turn.rules, company)):
        turn.warn(f"Only the first {limit} Fight and Scout lances deploy (company.strategy).")
    report_deployment(turn, company, turn.campaign.running_contract(company))


class AddLance(lances.AddLance):
    role: LanceRole = LanceRole.RESERVE


def add_lance(turn: Turn, company: Company, order: AddLance) -> None:
    """Form a new lance."""
    lances.add_lance(turn, company, order)
    list(company.lances.values())[-1].role = order.role
    report_deployment(turn, company, turn.campaign.running_contract(company))
