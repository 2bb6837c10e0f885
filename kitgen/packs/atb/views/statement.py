"""The closing statement: a contract's score, pay, profit and losses, with its retention sheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from kitgen.model.battle import Battle
from kitgen.model.contract import Contract, Payment, Stage, Verdict
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, to_cents
from kitgen.model.wording import counted, signed, with_sign
from kitgen.model.working import Modifier, total_amount
from kitgen.packs.atb.contracts.score import verdict_by_score
from kitgen.packs.atb.people.payouts import claims_rule
from kitgen.packs.atb.people.retention import (
    LEAVES,
    RETENTION,
    Risk,
    chance_of_leaving,
    exemption,
    next_round_from,
    retention_risks,
)
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers.common.accounts import Loss, Tally, battles_in, losses, profit
from kitgen.packs.base.roster.skills import job_title
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Found, Request, date_of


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


_DOCUMENT, _FORM = "Closing statement", "Form C-3"
_MOST_LISTED = 6  # a longer schedule gives one line to a run of instalments


class Point(NamedTuple):
    day: date
    label: str
    battle: str
    points: int
    score: int


class Promise(NamedTuple):
    label: str
    promised: Decimal
    paid: Decimal


class Reckoning(NamedTuple):
    is_final: bool
    verdict: str
    summary: str
    rating: str
    rating_note: str
    points: tuple[Point, ...]
    score: int
    promises: tuple[Promise, ...]
    pay: Promise
    unpaid: Decimal
    profit: Tally
    salvage: Decimal
    losses: tuple[Loss, ...]


class Truth(NamedTuple):
    """For the GM alone."""

    reported: str
    enemy: str
    notes: str


@dataclass(frozen=True)
class StatementView:
    frame: Frame
    reckoning: Reckoning | None  # none on the blank form
    retention: Retention | None
    truth: Truth | None = None


def statement_subjects(request: Request) -> list[str]:
    begun = (Stage.ACTIVE, Stage.ENDED)
    return [found.record.id for found in request.contracts() if found.record.stage in begun]


def has_just_ended(request: Request) -> bool:
    """An ended contract stays in the live campaign until its month closes."""
    contract = request.live.contracts.get(request.subject or "")
    return contract is not None and contract.stage is Stage.ENDED


def statement_view(request: Request) -> StatementView:
    rules = request.rules
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="Statement", name="statement", form=_FORM,
            fields=[Field(label) for label in ("Contract", "Employer", "Term")],
            key=Field("Final score"),
        )  # fmt: skip
        return StatementView(frame, None, blank_retention(rules))
    found = _find(request)
    contract = found.record
    return StatementView(
        _frame(request, found),
        _reckoning(request, found),
        retention(rules, found),
        _truth(contract) if request.is_for_gm else None,
    )


def _find(request: Request) -> Found[Contract]:
    """The one named. Failing that: the last to end, or the one being served."""
    if request.subject is None:
        ended = [found for found in request.contracts() if found.record.verdict]
        if ended:
            return max(ended, key=lambda found: (found.record.term[1], not found.record.parent))
    found = request.find_contract()
    if found.record.stage is Stage.OFFER:
        raise KitgenError(
            f"{found.record.title} is only an offer, and so has no statement.",
            Message("Print its 'dossier', or add {blank} for an empty statement."),
        )
    return found


def _frame(request: Request, found: Found[Contract]) -> Frame:
    contract, (start, end) = found.record, found.record.term
    day = end if contract.verdict else date_of(found.books)
    return request.frame(
        found.books,
        found.company,
        document=_DOCUMENT,
        title=contract.world,
        name=f"{contract.signed or start} statement {contract.mission} {contract.world}",
        deck=f"{contract.mission_name} against {contract.enemy.name}",
        form=_FORM,
        stamp=Stamp(contract.verdict.label if contract.verdict else "Interim", long_date(day)),
        day=day,
        fields=[
            Field("Employer", contract.employer_name),
            Field("Start", long_date(start)),
            Field("End", long_date(end)),
        ],
        key=Field(
            "Final score" if contract.verdict else "Score so far",
            with_sign(contract.score),
        ),
    )


def _reckoning(request: Request, found: Found[Contract]) -> Reckoning:
    contract = found.record
    signed_on = contract.signed or contract.term[0]
    since = takewhile(lambda books: date_of(books) >= signed_on, request.books_until(found.books))
    months = list(since)[::-1]
    battles = [b for b in battles_in(months, contract.company) if b.contract == contract.id]
    promises = tuple(_promises(contract.pay.schedule if contract.pay else []))
    promised = sum((line.promised for line in promises), ZERO)
    paid = sum((line.paid for line in promises), ZERO)
    rating, rating_note = _rating(request.rules, found)
    return Reckoning(
        is_final=contract.verdict is not None,
        verdict=contract.verdict.label if contract.verdict else "Still open",
        summary=_summary(request.rules, contract, battles),
        rating=rating,
        rating_note=rating_note,
        points=_points(contract, battles),
        score=contract.score,
        promises=promises,
        pay=Promise("In all", promised, paid),
        unpaid=promised - paid,
        profit=profit(contract, months, battles),
        salvage=contract.salvage_taken,
        losses=tuple(losses(Game.of(request.rules), battles)),
    )


def _summary(rules: Rules, contract: Contract, battles: Sequence[Battle]) -> str:
    won = sum(bool(battle.result and battle.result.victory) for battle in battles)
    record = f"{won} of {counted(len(battles), 'battle')} won." if battles else "No battles."
    by_score = verdict_by_score(rules, contract)
    if contract.verdict is None:
        return f"{record} Today’s score reads as a {by_score}."
    if contract.ends_early:
        how = "The base was lost" if contract.ends_early is Verdict.FAILURE else "The enemy broke"
        return f"{record} {how}, which ended it early."
    return f"{record} {'The score' if by_score is contract.verdict else 'A ruling'} decided it."


def _rating(rules: Rules, found: Found[Contract]) -> tuple[str, str]:
    company, verdict = found.company, found.record.verdict
    if verdict is None:
        return company.rating.value, "It is assessed again when the contract ends."
    if all(past.contract != found.record.id for past in company.record):
        return company.rating.value, "This one goes on no record."
    points = with_sign(rules.integer("rating.record", verdict))
    note = f"The verdict is worth {points} rating points."
    for past in company.record:
        if past.contract == found.record.id and past.rating_before and past.rating_after:
            before, after = past.rating_before.value, past.rating_after.value
            return f"Stays {after}" if before == after else f"{before} to {after}", note
    return company.rating.value, note


def _points(contract: Contract, battles: Sequence[Battle]) -> tuple[Point, ...]:
    names = {b.id: f"{b.number}. {b.name or b.scenario_name}" for b in battles}
    scores = accumulate(line.points for line in contract.score_lines)
    return tuple(
        Point(line.date, line.label, names.get(line.battle or "", ""), line.points, score)
        for line, score in zip(contract.score_lines, scores, strict=True)
    )


def _promises(schedule: Sequence[Payment]) -> Iterator[Promise]:
    def run_of(payment: Payment) -> object:
        is_merged = len(schedule) > _MOST_LISTED and payment.label.startswith("Instalment")
        return bool(payment.paid) if is_merged else payment.label

    for _, payments in groupby(schedule, key=run_of):
        run = list(payments)
        amount = sum((payment.amount for payment in run), ZERO)
        label = counted(len(run), "instalment") if run[1:] else run[0].label
        yield Promise(label, amount, amount if run[0].paid else ZERO)


def _truth(contract: Contract) -> Truth:
    reported, enemy = (
        f"{force.skill.label}, quality {force.quality.value}"
        for force in (contract.reported_enemy, contract.true_enemy)
    )
    return Truth(reported, enemy, contract.secret.notes)
