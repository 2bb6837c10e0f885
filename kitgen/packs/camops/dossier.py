"""What the dossier says of a Campaign Operations contract: its briefing and its working."""

from collections.abc import Iterator

from kitgen.model.contract import Clause, Contract
from kitgen.model.names import title
from kitgen.model.wording import cbills, counted, listed, plain, signed
from kitgen.model.working import total_value
from kitgen.packs.atb.points import Working
from kitgen.packs.camops.missions import mission_row
from kitgen.packs.camops.pay import figure, travel_weeks
from kitgen.packs.camops.reputation import pay_factor, rating_of
from kitgen.packs.camops.state import Deal, ForceType, deal_of
from kitgen.packs.camops.terms import employer_rows, special_rows
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

Line = tuple[str, str, str]


def briefing(rules: Rules, contract: Contract, job: str, manner: str) -> tuple[str, str] | None:
    deal = deal_of(contract)
    if deal is None:
        return None
    key = deal.force if deal.force is ForceType.PIRATE else contract.mission_id
    if own := rules.column("camops.briefing").get(key):
        job = own.text("words")
    return job, manner if contract.verdict else _rider(deal, contract) or manner


def _rider(deal: Deal, contract: Contract) -> str:
    job = deal.job
    if job.then and deal.first_part:
        term = counted(deal.first_part, "month")
        return f"High risk: after {term} of {title(job.mission)} comes a {title(job.then)}."
    if job.covert:
        return "The work is covert, and nobody will admit to sending you."
    if job.instead and not contract.signed:
        return f"You may take {title(job.instead)} instead."
    if deal.force is ForceType.PIRATE:
        return "Nobody pays you, and all that you take is yours."
    return "These are orders from your own high command." * (deal.force is ForceType.GOVERNMENT)


def working(rules: Rules, contract: Contract) -> Working | None:
    deal = deal_of(contract)
    if deal is None:
        return None
    lines = [_clause(contract, deal, clause) for clause in Clause]
    if deal.force is not ForceType.PIRATE:
        lines += _pay(rules, contract, deal)
    aside = f"{deal.hall.label}, reputation {signed(deal.reputation)}"
    shown = tuple((what, _minus(how), result) for what, how, result in lines)
    return Working("How the terms were reached", _minus(aside), shown)


def _minus(text: str) -> str:
    return text.replace(" -", " −")


def _clause(contract: Contract, deal: Deal, clause: Clause) -> Line:
    dice, modifiers = contract.clause_dice.get(clause), contract.clause_modifiers.get(clause)
    if dice is None:
        how = f"Fixed for a {deal.force} force" if modifiers is None else "As agreed"
    else:
        parts = [f"Rolled {dice}", *(f"{m.label} {signed(m.value)}" for m in modifiers or [])]
        how = f"{', '.join(parts)} = {dice + total_value(modifiers or [])}"
    return clause.label, how, contract.clauses.label(clause)


def _pay(rules: Rules, contract: Contract, deal: Deal) -> Iterator[Line]:
    assert contract.pay
    basis, job = deal.basis, deal.job
    costs, units = (plain(figure(rules, name)) for name in ("peacetime", "units"))
    how = (
        f"{costs}% of {cbills(basis.peacetime_cost)} peacetime cost + "
        f"{units}% of {cbills(basis.unit_prices)} in units"
    )
    how = how if contract.agreed.monthly_base is None else "As agreed"
    yield "Monthly base", how, cbills(contract.pay.monthly_base)
    if not contract.agreed.factors:
        rows = [mission_row(rules, job.mission), *special_rows(rules, job)]
        what, how, result = _sum("Tempo", rows, "tempo")
        if job.then:
            rows[0] = mission_row(rules, job.then)
            _, second, total = _sum("", rows, "tempo")
            how, result = f"{how}; then {second}", listed([result, total], "then")
        yield what, how, result
        yield _sum("Employer", employer_rows(rules, deal.employer_class, deal.tempers), "factor")
        yield _reputation(rules, basis.score)
    yield "Travel", _travel(rules, contract.jumps), counted(basis.travel_months, "month")


def _sum(what: str, rows: list[Row], name: str) -> Line:
    how = ", ".join(f"{row.label} {plain(row.number(name))}" for row in rows if row.number(name))
    return what, how, plain(sum(row.number(name) for row in rows))


def _reputation(rules: Rules, score: int) -> Line:
    points, each, least = (
        plain(rules.number("camops.reputation-factor", key)) for key in ("points", "each", "least")
    )
    how = f"Score {score} ÷ {points} × {each} + {least}" + f", and at least {least}" * (score < 0)
    return "Reputation", how, plain(pay_factor(rules, rating_of(rules, score)))


def _travel(rules: Rules, jumps: int) -> str:
    if not jumps:
        return "The contract is in the same system"
    weeks, each, month = (
        plain(figure(rules, k)) for k in ("weeks", "weeks-a-jump", "weeks-a-month")
    )
    total = plain(travel_weeks(rules, jumps))
    return f"{weeks} + {each} × {counted(jumps, 'jump')} out and back = {total} weeks, ÷ {month}"
