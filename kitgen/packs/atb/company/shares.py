"""`company.ownership`: what a person gets for joining, as an employee or a shareholder."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company, Ownership, Shareholders
from kitgen.model.money import ZERO, to_cents
from kitgen.model.people import Person, Role
from kitgen.model.units import Machine
from kitgen.model.wording import listed
from kitgen.packs.base.money.value import net_worth
from kitgen.packs.base.roster.skills import level_of
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules


def holds_shares(company: Company, person: Person) -> bool:
    eligible = {
        Shareholders.MECHWARRIORS: person.role is Role.MECHWARRIOR,
        Shareholders.COMBAT: person.role.fights,
        Shareholders.EVERYONE: person.role is not Role.DEPENDENT,
    }
    return company.ownership is Ownership.SHARES and eligible[company.shareholders]


def settle_stake(
    rules: Rules, company: Company, person: Person, brings: Machine | None, *, founder: bool
) -> None:
    is_machine = brings and not brings.kind.is_troops
    traits = [weight_class(rules, brings), brings.tech] if brings and is_machine else []
    if not holds_shares(company, person):
        person.brought = " ".join(traits) or None
        return
    items = ["base", level_of(rules, person), *traits]
    items += ["founder"] * founder + ["officer"] * person.is_officer
    table = rules.column("company.shares")
    person.shares = max(0, sum(row.integer() for item in items if (row := table.get(item))))


def check_share_percent(turn: Turn, company: Company, percent: int) -> None:
    least, most, step = (
        turn.rules.integer("company.share-payout", k) for k in ("least", "most", "step")
    )
    allowed = range(least, most + 1, step)
    if percent not in allowed:
        turn.forbid(
            company,
            f"Shareholders cannot take {percent}% (company.share-payout).",
            f"Use {listed(map(str, allowed), 'or')}.",
        )


def share_value(rules: Rules, company: Company, cash: Decimal) -> Decimal:
    held = sum(person.shares for person in company.people.values())
    worth = net_worth(rules, company, cash, ships=False)
    return to_cents(max(worth, ZERO) / held) if held else ZERO


def reward_level(rules: Rules, company: Company, person: Person) -> str | None:
    more = rules.row("xp.level-up", level_of(rules, person)).integer("shares")
    if not (more and holds_shares(company, person)):
        return None
    person.shares += more
    return "a greater share"
