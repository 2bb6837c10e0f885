"""The back of a dossier: the rerolls to pencil in, and the score."""

from dataclasses import dataclass

from kitgen.model.company import Company, Ownership
from kitgen.model.contract import Clause, Contract, Sequel, Stage, Verdict
from kitgen.model.wording import signed
from kitgen.model.working import total_value
from kitgen.packs.atb.contracts.clauses import (
    bargainer,
    clauses_of,
    follows_garrison,
    negotiator,
    rerolls_left,
)
from kitgen.packs.atb.contracts.score import points_for
from kitgen.rules.rulebook import Rules

_TRACK = 17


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


def why_settled(contract: Contract) -> str:
    """What stands in place of the rerolls, when the clauses come from another contract."""
    if contract.sequel is Sequel.EXTENSION:
        return "An emergency extension keeps the clauses of the contract that it prolongs."
    if follows_garrison(contract):
        return "Command, Salvage and Support follow the garrison’s, each one level lower."
    return ""


def bargains(rules: Rules, company: Company, contract: Contract) -> tuple[Bargain, ...]:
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


def blank_bargains(rules: Rules) -> tuple[Bargain, ...]:
    return tuple(Bargain(c.label, is_open=bargainer(rules, c) is not None) for c in Clause)


def share_choices(rules: Rules, company: Company | None) -> tuple[int, ...]:
    if company and company.ownership is not Ownership.SHARES:
        return ()
    least, most, step = (
        rules.integer("company.share-payout", key) for key in ("least", "most", "step")
    )
    return tuple(range(least, most + 1, step))


def score(rules: Rules, contract: Contract | None) -> Score:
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
