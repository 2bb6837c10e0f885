"""`retention.roll` before the dice: who rolls, at what odds, and what each would cost."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Stage, Verdict
from kitgen.model.dates import add_months, long_date
from kitgen.model.people import Person, Role
from kitgen.model.working import Modifier, MoneyLine, total_value
from kitgen.packs.atb.company.shares import holds_shares, share_value
from kitgen.packs.atb.people.payouts import base_figure, class_brought, payout_lines
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.roster.abilities import holds
from kitgen.packs.base.roster.skills import level_of
from kitgen.rules.odds import chances
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Fact

RETENTION = "retention.roll"
LEAVES = "leaves"


@dataclass(frozen=True)
class Risk:
    """One line of a retention sheet."""

    key: str
    person: Person
    modifiers: list[Modifier]
    bonus: Decimal
    payout: list[MoneyLine]
    mech_class: int  # of the 'Mech that they joined with, which `payout.unit` starts from

    @property
    def total(self) -> int:
        return total_value(self.modifiers)


def retention_risks(rules: Rules, books: Books, company: Company, today: date) -> list[Risk]:
    """Everyone who would roll today, in roster order."""
    per_share = share_value(rules, company, books.cash(company))
    return [
        Risk(
            key,
            person,
            rules.table(RETENTION).modifiers(retention_facts(rules, books, company, person, today)),
            base_figure(rules, person),
            payout_lines(rules, company, person, per_share),
            class_brought(rules, company, person),
        )
        for key, person in company.people.items()
        if not exemption(rules, company, key)
    ]


def chance_of_leaving(rules: Rules, risk: Risk, *, bonus: bool = False) -> Fraction:
    table, column = rules.resolve(RETENTION, {})
    assert table.dice
    modifier = risk.total + total_value(table.modifiers({"bonus": bonus}))
    odds = zip(column.rows, chances(table.dice, column, modifier), strict=True)
    return sum((chance for row, chance in odds if row.result == LEAVES), Fraction())


def exemption(rules: Rules, company: Company, key: str) -> str:
    """Why someone never rolls, if there is a reason."""
    person = company.people[key]
    reasons = {
        "the commander": key == company.commander,
        "a dependent": person.role is Role.DEPENDENT,
        "a bondsman": person.bondsman is not None,
        "a player’s character": bool(person.player) and rules.is_on("players-stay"),
    }
    usual = next((reason for reason, applies in reasons.items() if applies), "")
    return usual or Personnel.of(rules).exemption(company, key) or ""


def retention_facts(
    rules: Rules, books: Books, company: Company, person: Person, today: date
) -> dict[str, Fact | None]:
    size, limit = group_size(company, person.role), people_managed(rules, company)
    last = _last_verdict(company)
    cut = _in_steps(rules, _shared(books, company)) if holds_shares(company, person) else None
    return {
        "rating": company.rating,
        "level": level_of(rules, person),
        "failed": last in (Verdict.FAILURE, Verdict.BREACHED),
        "pirate": company.rogue_since is not None,
        "officer": person.is_officer,
        "ageing": (person.age_in(today.year) or 0) >= rules.integer("retention.terms", "age"),
        "shares": cut,
        "platoon": person.role is Role.INFANTRY,
        "genius": holds(person, "tactical-genius") and not person.is_officer,
        "injuries": len(person.injuries),
        "leadership": "doubled" if size >= 2 * limit else "exceeded" if size > limit else None,
        "fatigue": company.staffing.fatigue if rules.is_on("fatigue") else None,
    }


def yearly_round_on(rules: Rules, company: Company, today: date) -> date:
    """The 1st on which everyone rolls, unless a contract ends sooner."""
    since = company.staffing.settled_since or today
    due = add_months(since, rules.integer("retention.terms", "months"))
    return due if due.day == 1 else add_months(due.replace(day=1), 1)


def next_round_from(rules: Rules, company: Company) -> date | None:
    """The first day on which a contract's end brings another round, if they are spaced."""
    last = company.staffing.last_round
    if last is None or rules.option("retention-rolls") != "spaced":
        return None
    return add_months(last.date, rules.integer("retention.eased", "months"))


def next_round_in_words(rules: Rules, company: Company, today: date) -> str:
    rested = next_round_from(rules, company)
    after = f" on or after {long_date(rested)}" if rested and today < rested else ""
    unextended = " with no extension" if rules.option("retention-rolls") == "spaced" else ""
    yearly = long_date(yearly_round_on(rules, company, today))
    return f"a contract ends{unextended}{after}, or {yearly}"


def _last_verdict(company: Company) -> Verdict | None:
    """Subcontracts that end with their garrison are recorded after it, and do not speak for it."""
    if not company.record:
        return None
    last = company.record[-1]
    return next((c for c in company.record if last.ended and c.ended == last.ended), last).verdict


def _in_steps(rules: Rules, percent: int) -> int:
    """Only whole steps count, up to the most, whatever cut the GM has allowed."""
    most, step = (rules.integer("company.share-payout", key) for key in ("most", "step"))
    return min(most, percent - percent % step)


def _shared(books: Books, company: Company) -> int:
    """The cut of the contract that has just ended, or else of the one being served."""
    called = company.staffing.next_round
    if not (called and called.contract):
        for contract in books.contracts_of(company, Stage.ACTIVE):
            if contract.pay:
                return contract.pay.share_percent
    return company.staffing.shared_percent


def people_managed(rules: Rules, company: Company) -> int:
    """`company.leadership`: the size of each group, combat and support, that can be led well."""
    leadership = company.leader.leadership if company.leader else 0
    each = rules.integer("officer.skills", "people-per-leadership")
    return rules.integer("officer.skills", "people-led") + each * leadership


def group_size(company: Company, role: Role) -> int:
    """The combat or support staff, whichever holds the role. A crew or platoon counts once."""
    roles = (person.role for person in company.people.values())
    return sum(other.fights == role.fights and other is not Role.DEPENDENT for other in roles)
