"""Against the Bot's part of a dossier: duties, clauses, rerolls, score and the GM's secrets."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kitgen.model.company import Company, Ownership
from kitgen.model.contract import Clause, Contract, Effect, Sequel, Stage, Verdict
from kitgen.model.dates import long_date
from kitgen.model.wording import signed
from kitgen.model.working import total_value
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.atb.company.travel import jump_dates
from kitgen.packs.atb.contracts.clauses import (
    bargainer,
    clauses_of,
    follows_garrison,
    negotiator,
    rerolls_left,
)
from kitgen.packs.atb.contracts.score import points_for
from kitgen.packs.atb.materiel.parts import workshop_for
from kitgen.packs.atb.points import Contracts, Working
from kitgen.packs.atb.views.contract_terms import pitch, profit, terms
from kitgen.packs.base.papers.dossier.view import Strength, rolls_behind
from kitgen.packs.base.papers.sections import DossierSections, Section, Term
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Found, Request, date_of

_TEMPLATE = "atb/dossier.html"
_TRACK = 17
# Every offer makes this roll once, and a declined offer's id may be used again.
_FIRST_ROLLED = "ally-skill"
_TABLES = ("contract.", "world.", "morale.")


@dataclass(frozen=True)
class Bargain:
    clause: str
    is_open: bool = True  # some admin may reroll it
    terms: str = ""
    modifier: int | None = None
    reasons: str = ""
    negotiator: str = ""
    used: int = 0
    left: int = 0


@dataclass(frozen=True)
class Scoring:
    label: str
    each: int | None
    points: int


@dataclass(frozen=True)
class Score:
    events: tuple[Scoring, ...]
    now: int | None  # none before signing
    to_succeed: int | None
    track: tuple[int, ...]


class Duties(NamedTuple):
    requirement: str
    workshop: str


class Back(NamedTuple):
    bargains: tuple[Bargain, ...]
    share_choices: tuple[int, ...]
    score: Score
    is_open: bool = True
    requirement: str = ""  # none on the blank form
    working: Working | None = None
    why_settled: str = ""
    share_percent: int = 0


class Secrets(NamedTuple):
    enemy: Strength | None  # none until signing settles it
    reported_enemy: Strength
    morale: str
    routed_until: date | None
    is_morale_rolled: bool
    effects: tuple[str, ...]


def dossier_sections(request: Request, found: Found[Contract]) -> DossierSections:
    rules, company, contract = request.rules, found.company, found.record
    assert contract.pay
    requirement = describe_requirement(rules, contract, contract.required_lances)
    workshop = workshop_for(rules, company, contract.mission, contract.term[0].year)
    back = Back(
        _bargains(rules, company, contract),
        _share_choices(rules, company),
        _score(rules, contract),
        is_open=contract.stage is Stage.OFFER,
        requirement=requirement,
        working=Contracts.of(rules).working(rules, contract),
        why_settled=_why_settled(contract),
        share_percent=contract.pay.share_percent,
    )
    today = date_of(found.books)
    return DossierSections(
        pitch=pitch(rules, contract),
        duties=Section(_TEMPLATE, "duties", Duties(requirement, workshop.name)),
        journey=jump_dates(rules, contract.signed or today, contract.jumps + 1),
        clauses=terms(rules, contract),
        profit=None if contract.stage is Stage.ENDED else profit(rules, found),
        back=Section(_TEMPLATE, "back", back, headings=3),
        rider_lines=1 if back.working else 2,
        secrets=Section(_TEMPLATE, "secrets", _secrets(contract, today)),
        rolls=rolls_behind(request, found, _TABLES, _FIRST_ROLLED) if request.is_for_gm else (),
    )


def blank_sections(rules: Rules) -> DossierSections:
    bargains = tuple(Bargain(c.label, is_open=bargainer(rules, c) is not None) for c in Clause)
    back = Back(bargains, _share_choices(rules, None), _score(rules, None))
    lines = ("Base pay", "Overhead", "Straight support", "Transport", "Gross", "Review board fee")
    return DossierSections(
        duties=Section(_TEMPLATE, "blank_duties"),
        clauses=[Term(clause.label) for clause in Clause],
        pay_factors=("Rating", "Employer", "Mission", "Months"),
        pay_lines=lines,
        back=Section(_TEMPLATE, "back", back, headings=3),
    )


def _secrets(contract: Contract, today: date) -> Secrets:
    secret = contract.secret
    is_settled = secret.enemy or contract.stage is not Stage.OFFER
    return Secrets(
        enemy=Strength.of(contract.true_enemy) if is_settled else None,
        reported_enemy=Strength.of(contract.reported_enemy),
        morale=secret.morale.label,
        routed_until=secret.routed_until,
        is_morale_rolled=not secret.only_own_battles,
        effects=tuple(_effect(e) for e in secret.effects if today <= (e.until or today)),
    )


def _effect(effect: Effect) -> str:
    change = f": {effect.on} {signed(effect.value).replace('-', '−')}" if effect.value else ""
    return f"{effect.label}{change}{f', until {long_date(effect.until)}' if effect.until else ''}"


def _why_settled(contract: Contract) -> str:
    """What stands in place of the rerolls, when the clauses come from another contract."""
    if contract.sequel is Sequel.EXTENSION:
        return "An emergency extension keeps the clauses of the contract that it prolongs."
    if follows_garrison(contract):
        return "Command, Salvage and Support follow the garrison’s, each one level lower."
    return ""


def _bargains(rules: Rules, company: Company, contract: Contract) -> tuple[Bargain, ...]:
    def bargain(clause: Clause) -> Bargain:
        modifiers = contract.clause_modifiers.get(clause, [])
        admin = negotiator(rules, company, clause)
        is_offer = contract.stage is Stage.OFFER
        reasons = (f"{m.label} {signed(m.value).replace('-', '−')}" for m in modifiers)
        return Bargain(
            clause=clause.label,
            is_open=bargainer(rules, clause) is not None,
            terms=contract.clauses.label(clause),
            modifier=total_value(modifiers),
            reasons=", ".join(reason.replace(" ", "\N{NO-BREAK SPACE}") for reason in reasons),
            negotiator=admin.name.split()[-1] if admin else "",
            used=contract.rerolls_used.get(clause, 0),
            left=rerolls_left(rules, company, contract, clause) if is_offer else 0,
        )

    return tuple(map(bargain, clauses_of(contract)))


def _share_choices(rules: Rules, company: Company | None) -> tuple[int, ...]:
    if company and company.ownership is not Ownership.SHARES:
        return ()
    least, most, step = (
        rules.integer("company.share-payout", key) for key in ("least", "most", "step")
    )
    return tuple(range(least, most + 1, step))


def _score(rules: Rules, contract: Contract | None) -> Score:
    lines = contract.score_lines if contract else []
    rows = rules.column("contract.score").rows
    events = [
        Scoring(
            row.label,
            points_for(rules, row.key),
            sum(x.points for x in lines if x.event == row.key),
        )
        for row in rows
    ]
    total = sum(line.points for line in lines)
    events.append(Scoring("The GM’s rulings", None, total - sum(e.points for e in events)))
    passes = (row for row in rules.column("contract.verdict").rows if row.result == Verdict.SUCCESS)
    reach = _TRACK // 2
    middle = 0 if abs(total) < reach else total
    return Score(
        events=tuple(events),
        now=total if contract and contract.stage is not Stage.OFFER else None,
        to_succeed=next((row.span.low for row in passes if row.span), None),
        track=tuple(range(middle - reach, middle + reach + 1)),
    )
