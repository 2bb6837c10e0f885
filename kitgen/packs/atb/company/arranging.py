"""Sensible lances and roles, for a GM who would rather not choose."""

from collections.abc import Sequence

from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.units import LanceRole, Unit
from kitgen.packs.atb.company.lances import (
    demands,
    mobile_limit,
    muster,
    required_role,
    size_range,
    walkers,
)
from kitgen.packs.atb.points import Lances
from kitgen.packs.atb.records import Muster
from kitgen.packs.base.roster.crews import can_crew
from kitgen.packs.base.roster.fitness import can_deploy, can_fight, is_fit
from kitgen.packs.base.roster.lances import LINE_UNITS, has_officer, lance_weight, new_lance
from kitgen.packs.base.roster.platoons import is_on_foot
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
