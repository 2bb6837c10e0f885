"""`retention.roll`: who rolls and at what odds, buying bonuses, the roll itself, and fatigue."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Sequel, Stage, Verdict
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command
from kitgen.model.money import ZERO
from kitgen.model.people import AdminFunction, Person, Role
from kitgen.model.staffing import Decision, RetentionRound
from kitgen.model.wording import cbills
from kitgen.model.working import Modifier, MoneyLine, total_amount, total_value
from kitgen.packs.atb.company.shares import holds_shares, share_value
from kitgen.packs.atb.people.payouts import (
    base_figure,
    class_brought,
    class_price,
    pay_off,
    payout_lines,
)
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.money.costs import require_cash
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
        "platoon": person.role.is_troops,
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


RETAIN = "person.retain"
# A bonus keeps about one person in this many who would otherwise have left.
_BONUS_ODDS = 9


def start_the_clock(turn: Turn, company: Company) -> None:
    company.staffing.settled_since = company.staffing.settled_since or turn.today


def call_yearly_round(turn: Turn, company: Company) -> None:
    start_the_clock(turn, company)
    if yearly_round_on(turn.rules, company, turn.today) <= turn.today:
        call_round(turn, company, None)


def call_round_after(turn: Turn, contract: Contract) -> None:
    company = turn.campaign.companies[contract.company]
    company.staffing.shared_percent = contract.pay.share_percent if contract.pay else 0
    if turn.rules.option("retention-rolls") == "spaced":
        if _is_extended(turn, company, contract):
            return
        if (rested := next_round_from(turn.rules, company)) and turn.today < rested:
            turn.report(f"Nobody rolls to stay again before {long_date(rested)}.", company)
            return
    call_round(turn, company, contract.id)


def _is_extended(turn: Turn, company: Company, ended: Contract) -> bool:
    """The company serves on, under an extension of this contract or of its garrison."""
    return any(
        contract.sequel is Sequel.EXTENSION
        and contract.offered == turn.today
        and contract.parent in (None, ended.parent)
        for contract in turn.campaign.contracts_of(company, Stage.SIGNED, Stage.ACTIVE)
    )


def call_round(turn: Turn, company: Company, contract: str | None) -> None:
    staffing = company.staffing
    if staffing.last_round and staffing.last_round.date == turn.today:
        return
    if all(exemption(turn.rules, company, key) for key in company.people):
        staffing.settled_since = turn.today
        return
    staffing.next_round = RetentionRound(date=turn.today, contract=contract)
    turn.ask(
        f"retention-{company.id}",
        company,
        RETAIN,
        "Your people are deciding whether to stay. Advancing rolls for them with no bonuses.",
        optional=True,
        answers={
            "See the odds": Command("person.retention"),
            "Roll now": Command("person.retain", bonus="NAME"),
        },
    )


class Retain(Arguments):
    bonus: Annotated[list[str], Shown("PERSON")] = Field(
        default_factory=list, description="Pay them a bonus first, or 'all'."
    )


def retain(turn: Turn, company: Company, arguments: Retain) -> None:
    """Pay any bonuses, then roll to see who stays."""
    rules = turn.rules
    asked = any(
        (p.company, p.action) == (company.id, RETAIN) for p in turn.campaign.prompts.values()
    )
    if not (company.staffing.next_round or asked):
        due = next_round_in_words(rules, company, turn.today)
        turn.forbid(company, f"Nobody rolls until {due} (retention.roll).")
    if "all" in map(str.lower, arguments.bonus):
        favoured = {key for key in company.people if not exemption(rules, company, key)}
    else:
        favoured = set(map(company.find_person, arguments.bonus))
    for key in sorted(favoured):
        if reason := exemption(rules, company, key):
            name = company.people[key].name
            raise KitgenError(f"{name} is {reason}, and does not roll.", "Save that bonus.")
    cost = sum((base_figure(rules, company.people[key]) for key in favoured), ZERO)
    require_cash(turn, company, cost, "Paying those bonuses (retention.roll)")
    _roll_round(turn, company, favoured)


def roll_if_called(turn: Turn, company: Company) -> None:
    if company.staffing.next_round:
        _roll_round(turn, company, ())


def retain_prudently(turn: Turn, company: Company, _: str = "") -> None:
    """Pay a bonus wherever it is likely to save more than it costs."""
    rules, cash = turn.rules, turn.campaign.cash(company)
    table, column = rules.resolve(RETENTION, {})
    assert table.dice
    favoured = set()
    for risk in retention_risks(rules, turn.campaign, company, turn.today):
        ride = company.unit_of(risk.key)
        owed = risk.mech_class * class_price(rules)
        loss = total_amount(risk.payout) + (min(ride.price, owed) if ride else owed)
        may_leave = column.row(table.dice.count + risk.total).result == LEAVES
        if may_leave and risk.bonus <= min(cash, loss / _BONUS_ODDS):
            favoured.add(risk.key)
            cash -= risk.bonus
    _roll_round(turn, company, favoured)


def _roll_round(turn: Turn, company: Company, favoured: Collection[str]) -> None:
    rules, staffing = turn.rules, company.staffing
    # Everyone decides on the company as it stands, before anyone has gone.
    facts = {
        key: retention_facts(rules, turn.campaign, company, person, turn.today)
        for key, person in company.people.items()
        if not exemption(rules, company, key)
    }
    contract = staffing.next_round.contract if staffing.next_round else None
    staffing.next_round, staffing.settled_since = None, turn.today
    turn.answered(company, RETAIN)
    bonuses = {key: base_figure(rules, company.people[key]) for key in facts if key in favoured}
    for key, bonus in bonuses.items():
        turn.post(company, -bonus, "bonuses", f"Retention bonus, {company.people[key].name}")

    decisions = {}
    for key, known in facts.items():
        decisions[key] = decide(turn, company, key, {**known, "bonus": key in bonuses})
        decisions[key].bonus = bonuses.get(key, ZERO)
    staffing.last_round = RetentionRound(date=turn.today, contract=contract, decisions=decisions)
    stayed = sum(not decision.left for decision in decisions.values())
    spent = f", after {cbills(sum(bonuses.values(), ZERO))} in bonuses" if bonuses else ""
    turn.report(f"Of {len(decisions)} who might have left, {stayed} stay{spent}.", company)


def roll_at_once(
    turn: Turn, company: Company, people: Iterable[str], plus: Sequence[Modifier]
) -> list[Decision]:
    """Outside any round. All are judged by how things stand before the first of them leaves."""
    facts = {
        key: retention_facts(turn.rules, turn.campaign, company, company.people[key], turn.today)
        for key in people
        if not exemption(turn.rules, company, key)
    }
    return [decide(turn, company, key, known, plus) for key, known in facts.items()]


def decide(
    turn: Turn,
    company: Company,
    key: str,
    facts: Mapping[str, Fact | None],
    plus: Iterable[Modifier] = (),
) -> Decision:
    """One person's roll, and their going if it fails."""
    subject = f"{company.id}.{key}"
    rolled = turn.roll(RETENTION, subject, facts, plus=plus)
    decision = Decision(name=company.people[key].name, total=rolled.total)
    if rolled.result == LEAVES:
        parting = pay_off(turn, company, key, subject)
        decision.left, decision.paid, decision.took = True, parting.paid, parting.took
        turn.report(f"{decision.name} leaves, with {parting}.", company)
    return decision


def tire(turn: Turn, company: Company) -> None:
    """`fatigue.month`. A house rule's mission that the table does not list changes nothing."""
    if not turn.rules.is_on("fatigue"):
        return
    table, staffing = turn.rules.column("fatigue.month"), company.staffing
    missions = [contract.mission for contract in turn.campaign.contracts_of(company, Stage.ACTIVE)]
    situations = missions or ["travelling" if company.journey else "resting"]
    change = sum(row.integer() for situation in situations if (row := table.get(situation)))
    before, staffing.fatigue = staffing.fatigue, max(0, staffing.fatigue + change)
    if staffing.fatigue != before:
        turn.report(f"Fatigue is now {staffing.fatigue}.", company)


class Reassign(Arguments):
    person: Annotated[str, Positional()]
    function: Annotated[AdminFunction, Positional()]


def reassign(turn: Turn, company: Company, arguments: Reassign) -> None:
    """Move an admin to command, transport, logistics or hr, in the week of a retention roll."""
    person, staffing = company.people[company.find_person(arguments.person)], company.staffing
    if person.role is not Role.ADMIN:
        raise KitgenError(f"{person.name} is not an admin.")
    days = turn.rules.integer("retention.terms", "days")
    latest = staffing.next_round or staffing.last_round
    if latest is None or (turn.today - latest.date).days > days:
        turn.forbid(
            company,
            f"An admin changes function only within {days} days of a retention roll "
            "(company.admin-functions).",
        )
    person.function = arguments.function
    turn.report(f"{person.name} takes over {arguments.function.label}.", company)
