"""Monday's muster, and shaping the lances: by command, or for a GM who would rather not."""

from collections.abc import Sequence
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.people import Level
from kitgen.model.units import LanceRole, Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.company.lances import (
    demands,
    deployed,
    describe_demands,
    mobile_limit,
    muster,
    obstacles,
    required_role,
    serving,
    shortfall,
    size_range,
    subcontracts_of,
    walkers,
)
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.people.leaving import check_assignment
from kitgen.packs.atb.points import Lances
from kitgen.packs.atb.records import Muster
from kitgen.packs.base.roster import lances
from kitgen.packs.base.roster.crews import can_crew, is_on_foot
from kitgen.packs.base.roster.fitness import can_deploy, can_fight, is_fit
from kitgen.packs.base.roster.lances import LINE_UNITS, has_officer, lance_weight, new_lance
from kitgen.packs.base.roster.skills import level_of
from kitgen.rules.rulebook import Rules


def arrange(
    rules: Rules, company: Company, contract: Contract, subcontracts: Sequence[Contract] = ()
) -> None:
    """Meet the contract's requirement if the company can, moving as little as possible."""
    with Lances.of(rules).arranging(company) as part:
        _arrange(rules, part, contract, subcontracts)


def _arrange(
    rules: Rules, company: Company, contract: Contract, subcontracts: Sequence[Contract]
) -> None:
    wanted, _ = demands(rules, contract, subcontracts)
    seat_pilots(rules, company, wanted)
    while len(company.lances) < wanted:
        new_lance(company)
    musters = [muster(rules, company, key, contract) for key in company.lances]
    musters.sort(key=lambda m: (m.role is LanceRole.RESERVE, bool(m.problem), -m.size))
    chosen = [lance.lance for lance in musters[:wanted]]
    for lance in chosen:
        _fill(rules, company, contract, lance, chosen)
    _assign_roles(rules, company, contract, subcontracts)
    for key, formed in company.lances.items():
        if formed.role not in (LanceRole.DEFEND, LanceRole.RESERVE):
            for platoon in walkers(rules, company, company.units_in(key)):
                platoon.lance = None
            _fill(rules, company, contract, key, chosen)


def assign_roles(
    rules: Rules, company: Company, contract: Contract, subcontracts: Sequence[Contract] = ()
) -> None:
    """Field just the lances required. Those not in a contract's role defend, which is safest."""
    with Lances.of(rules).arranging(company) as part:
        _assign_roles(rules, part, contract, subcontracts)


def _assign_roles(
    rules: Rules, company: Company, contract: Contract, subcontracts: Sequence[Contract]
) -> None:
    wanted, roles = demands(rules, contract, subcontracts)
    own_role = required_role(rules, contract)
    roles[own_role] = max(1, roles[own_role])
    for lance in company.lances.values():
        lance.role = LanceRole.RESERVE
    free = [muster(rules, company, key, contract) for key in company.lances]
    free.sort(key=lambda m: (bool(m.problem), -m.size, -m.tons))

    def unsuited(lance: Muster, role: LanceRole) -> tuple[bool, bool, int]:
        is_slow = role is not LanceRole.DEFEND and bool(walkers(rules, company, lance.units))
        return bool(lance.problem), is_slow, lance.tons if role is LanceRole.SCOUT else 0

    room = mobile_limit(rules, company)
    # Any lance can defend, so the other roles choose first.
    for role in sorted(roles.elements(), key=lambda role: role is LanceRole.DEFEND):
        is_mobile = role in (LanceRole.FIGHT, LanceRole.SCOUT)
        suited = [m for m in free if m.can_train or role is not LanceRole.TRAINING]
        if suited and (room or not is_mobile):
            best = min(suited, key=lambda lance: unsuited(lance, role))
            company.lances[best.lance].role = role
            free = [lance for lance in free if lance is not best]
            room -= is_mobile
            wanted -= 1
    for spare in free[: max(0, wanted)]:
        company.lances[spare.lance].role = LanceRole.DEFEND


def seat_pilots(rules: Rules, company: Company, officers_wanted: int) -> None:
    """Fit warriors without a working machine take working machines without a fit warrior."""
    company = Lances.of(rules).reseating(company)
    units = [unit for unit in company.units.values() if can_deploy(rules, unit)]
    seated = {unit.pilot for unit in units}
    idle = [k for k, p in company.people.items() if can_fight(rules, p) and k not in seated]
    for key in sorted(idle, key=lambda key: -company.people[key].rank):
        person = company.people[key]
        suitable = [unit for unit in units if can_crew(person, unit)]
        seats = [unit for unit in suitable if not is_fit(rules, company, unit)]
        leading = sum(is_fit(rules, company, u) and has_officer(company, u) for u in units)
        if not seats and person.is_officer and leading < officers_wanted:
            seats = [unit for unit in suitable if not has_officer(company, unit)]
        if seats:
            seat = max(seats, key=lambda unit: unit.bv)
            if old := company.unit_of(key):
                displaced = company.pilot_of(seat)
                old.pilot = seat.pilot if displaced and can_crew(displaced, old) else None
            seat.pilot = key


def _fill(
    rules: Rules, company: Company, contract: Contract, lance: str, chosen: list[str]
) -> None:
    sizes = size_range(rules, contract)

    def state(key: str = lance) -> Muster:
        return muster(rules, company, key, contract)

    def can_spare(unit: Unit) -> bool:
        if unit.lance not in chosen:
            return True
        home = state(unit.lance)
        others = [other for other in home.units.values() if other is not unit]
        is_led = any(has_officer(company, other) for other in others)
        return home.size > sizes.start and is_led and any(u.kind in LINE_UNITS for u in others)

    def spares() -> list[Unit]:
        """Fighters and platoons come last, and a platoon on an operation stays on it."""
        fit = {
            key: unit
            for key, unit in company.units.items()
            if unit.lance != lance and key not in company.spoils.operations
            if is_fit(rules, company, unit)
        }
        can_walk = company.lances[lance].role is LanceRole.DEFEND
        able = [unit for unit in fit.values() if can_walk or not is_on_foot(rules, unit)]
        return sorted(
            filter(can_spare, able),
            key=lambda unit: (unit.kind not in LINE_UNITS, unit.lance in chosen, -unit.bv),
        )

    if not state().problem:
        return
    if not state().officer:
        for unit in [unit for unit in spares() if has_officer(company, unit)][:1]:
            unit.lance = lance
    if not any(unit.kind in LINE_UNITS for unit in state().units.values()):
        for unit in [unit for unit in spares() if unit.kind in LINE_UNITS][:1]:
            unit.lance = lance
    while state().size < sizes.start and (available := spares()):
        best = min(available, key=lambda u: (u.kind not in LINE_UNITS, has_officer(company, u)))
        best.lance = lance
    while state().size >= max(sizes.stop, 1) or not lance_weight(rules, state().tons):
        members = state().units.values()
        min(members, key=lambda unit: (has_officer(company, unit), unit.bv)).lance = None


_FULL_LANCE = 4


def rotate_units(turn: Turn, company: Company) -> None:
    rules, contract = turn.rules, serving(turn.campaign, company)
    if contract is None:
        return
    fielded = [key for key, lance in company.lances.items() if lance.role is not LanceRole.RESERVE]
    fresh = [
        unit
        for unit in company.units.values()
        if unit.lance not in fielded and unit.kind in LINE_UNITS and is_fit(rules, company, unit)
    ]
    # Officers go last, since a lance in reserve is no use without one.
    fresh.sort(key=lambda unit: (has_officer(company, unit), unit.state.step, -unit.bv))
    wanted = min(_FULL_LANCE, size_range(rules, contract)[-1])
    for key in fielded if fresh else ():
        lance = muster(rules, company, key, contract)
        resting = [unit for k, unit in company.units_in(key).items() if k not in lance.units]
        tons = lance.tons
        for unit in fresh[: max(0, wanted - lance.size)]:
            if lance_weight(rules, tons + unit.tons):
                tons += unit.tons
                fresh = [other for other in fresh if other is not unit]
                if resting:
                    resting.pop().lance = unit.lance
                unit.lance = key
                turn.report(f"The {unit.name} moves to {company.lances[key].title}.", company)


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


def set_role(turn: Turn, company: Company, arguments: SetRole) -> None:
    """Give a lance its role, from next Monday until it is changed."""
    company.lances[company.find_lance(arguments.lance)].role = arguments.role
    mobile = sum(
        lance.role in (LanceRole.FIGHT, LanceRole.SCOUT) for lance in company.lances.values()
    )
    if mobile > (limit := mobile_limit(turn.rules, company)):
        turn.warn(f"Only the first {limit} Fight and Scout lances deploy (company.strategy).")
    report_deployment(turn, company, turn.campaign.running_contract(company))


class AddLance(lances.AddLance):
    role: LanceRole = LanceRole.RESERVE


def add_lance(turn: Turn, company: Company, arguments: AddLance) -> None:
    """Form a new lance."""
    lances.add_lance(turn, company, arguments)
    list(company.lances.values())[-1].role = arguments.role
    report_deployment(turn, company, turn.campaign.running_contract(company))
