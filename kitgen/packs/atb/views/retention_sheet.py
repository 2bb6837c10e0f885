"""The back of a closing statement: who may leave, or who did."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from kitgen.model.contract import Contract
from kitgen.model.money import ZERO, to_cents
from kitgen.model.wording import signed
from kitgen.model.working import Modifier, total_amount
from kitgen.packs.atb.people.payouts import claims_rule
from kitgen.packs.atb.people.risks import (
    LEAVES,
    RETENTION,
    Risk,
    chance_of_leaving,
    exemption,
    next_round_from,
    retention_risks,
)
from kitgen.packs.base.roster.skills import job_title
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Found, date_of


class Odds(NamedTuple):
    name: str
    job: str
    modifiers: str
    total: int
    leaves: str
    with_bonus: str
    bonus: Decimal
    payout: Decimal
    mech_class: int


class Outcome(NamedTuple):
    name: str
    roll: int
    left: bool
    took: str
    bonus: Decimal
    paid: Decimal


class Retention(NamedTuple):
    rule: str
    is_called: bool = False
    shared: str = ""  # the modifiers that everyone has
    odds: tuple[Odds, ...] = ()
    exempt: tuple[str, ...] = ()
    outcomes: tuple[Outcome, ...] = ()  # in place of the odds, once the dice are rolled
    bonuses: Decimal = ZERO
    payouts: Decimal = ZERO


def blank_retention(rules: Rules) -> Retention:
    table, column = rules.resolve(RETENTION, {})
    assert table.dice
    totals = range(-table.dice.count * table.dice.sides, 3 * table.dice.count * table.dice.sides)
    most = max((total for total in totals if column.row(total).result == LEAVES), default=None)
    leaves = "" if most is None else f" On {most} or less they leave, with their payout."
    return Retention(f"Buy bonuses first. Then each rolls {table.dice}, plus modifiers.{leaves}")


def retention(rules: Rules, found: Found[Contract]) -> Retention | None:
    """None if this contract's round is no longer on record, or it brings none about."""
    contract, company, sheet = found.record, found.company, blank_retention(rules)
    last, called = company.staffing.last_round, company.staffing.next_round
    # Contracts that end on one day share a round.
    if last and contract.verdict and (last.contract == contract.id or last.date == contract.end):
        outcomes = tuple(
            Outcome(d.name, d.total, d.left, d.took, d.bonus, d.paid)
            for d in sorted(last.decisions.values(), key=lambda decision: not decision.left)
        )
        return sheet._replace(
            outcomes=outcomes,
            bonuses=sum((outcome.bonus for outcome in outcomes), ZERO),
            payouts=sum((outcome.paid for outcome in outcomes), ZERO),
        )
    if not (called or contract.is_running):
        return None
    rested = next_round_from(rules, company)
    if not called and rested and contract.term[1] < rested:
        return None
    risks = retention_risks(rules, found.books, company, date_of(found.books))
    first = risks[0].modifiers if risks[1:] else []
    shared = [line for line in first if all(line in risk.modifiers for risk in risks)]
    odds = tuple(_odds(rules, risk, shared) for risk in risks)
    reasons = {key: exemption(rules, company, key) for key in company.people}
    exempt = (f"{company.people[key].name} ({why})" for key, why in reasons.items() if why)
    return sheet._replace(
        rule=f"{sheet.rule} {claims_rule(rules)}"
        if any(o.mech_class for o in odds)
        else sheet.rule,
        is_called=called is not None,
        shared=_in_words(shared),
        odds=odds,
        exempt=tuple(exempt),
        bonuses=sum((line.bonus for line in odds), ZERO),
        payouts=sum((line.payout for line in odds), ZERO),
    )


def _in_words(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{m.label}\u00a0{signed(m.value).replace('-', '−')}" for m in modifiers)


def _odds(rules: Rules, risk: Risk, shared: list[Modifier]) -> Odds:
    return Odds(
        name=risk.person.name,
        job=job_title(rules, risk.person),
        modifiers=_in_words(line for line in risk.modifiers if line not in shared),
        total=risk.total,
        leaves=_percent(chance_of_leaving(rules, risk)),
        with_bonus=_percent(chance_of_leaving(rules, risk, bonus=True)),
        bonus=to_cents(risk.bonus),
        payout=total_amount(risk.payout),
        mech_class=risk.mech_class,
    )


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"
