"""Unattended, battered lances draw fresh units from the reserve before the week's battles."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.units import LanceRole
from kitgen.packs.atb.company.lances import muster, serving, size_range
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import LINE_UNITS, has_officer, lance_weight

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
