"""No company goes rogue here. A default costs it the loan's collateral."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills, listed
from kitgen.packs.atb.company.rating import update_rating
from kitgen.packs.base.money.loans import Bank
from kitgen.packs.base.money.value import sale_value


def forfeit_collateral(turn: Turn, company: Company, key: str) -> None:
    """The bank takes cash, then spare units, then the cheapest, and writes off what is left."""
    rules, owed = turn.rules, company.holdings.loans.pop(key).balance
    company.holdings.defaults += 1
    units, seized = company.units, []
    for unit_id in sorted(units, key=lambda k: (bool(units[k].pilot), sale_value(rules, units[k]))):
        if turn.campaign.cash(company) >= owed:
            break
        unit = units.pop(unit_id)
        seized.append(f"the {unit.name}")
        turn.post(company, sale_value(rules, unit), "sales", f"Collateral forfeited, {unit.name}")
    paid = min(owed, max(ZERO, turn.campaign.cash(company)))
    turn.post(company, -paid, "loans", f"Called in on default, {key}")
    taken = f", seizing {listed(seized)}" if seized else ""
    turn.report(
        f"The company defaults on {key}, owing {cbills(owed)}. The bank recovers "
        f"{cbills(paid)}{taken}, and the loan is closed.",
        company,
    )
    update_rating(turn, company)


BANK = Bank(
    foreclose=forfeit_collateral,
    warning="{shortfall} Raise the rest, or the next advance is a default and the company forfeits "
    "its collateral.",
)
