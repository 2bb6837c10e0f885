"""Offers and contracts."""

from decimal import Decimal
from math import prod

from kitgen.model.contract import Clause, Contract, Force, Pay, Stage
from kitgen.model.dates import long_date
from kitgen.model.wording import plain, signed
from kitgen.model.working import MoneyLine, total_value
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.atb.contracts.clauses import clauses_of, follows_garrison, rerolls_left
from kitgen.packs.atb.contracts.offers import running_subcontracts, subcontract_limit
from kitgen.packs.atb.contracts.parties import is_nameless
from kitgen.packs.atb.contracts.pay import as_if_signed, prospect
from kitgen.packs.atb.contracts.score import describe_effect
from kitgen.packs.atb.contracts.sequels import balance_needed, balances, major_war
from kitgen.packs.atb.contracts.size import size_limit, unit_count
from kitgen.packs.base.universe.factions import party
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Found, Request, date_of


def _priced(request: Request, found: Found[Contract]) -> Contract:
    if found.record.stage is not Stage.OFFER:
        return found.record
    return as_if_signed(request.rules, found.company, found.record, date_of(found.books))


def list_contracts(request: Request) -> Rows:
    """The offers on the table and the contracts in hand."""
    campaign, company = request.live, request.find_company()
    contracts = [_priced(request, Found(c, campaign)) for c in campaign.contracts_of(company)]
    return [
        {
            "id": contract.id,
            "stage": contract.verdict or contract.stage,
            "kind": _kind(contract),
            "employer": contract.employer.id,
            "mission": contract.mission_id,
            "enemy": contract.enemy.id,
            "months": contract.months,
            "jumps": contract.jumps,
            "net": contract.pay.net if contract.pay else None,
        }
        for contract in contracts
    ]


def show_contract(request: Request) -> Facts:
    """An offer or a contract, with the working of its clauses, pay and score."""
    rules, found = request.rules, request.find_contract()
    contract, company, today = _priced(request, found), found.company, date_of(found.books)
    pay, is_offer = contract.pay, contract.stage is Stage.OFFER
    assert pay
    outlook = prospect(rules, company, contract, today)
    facts: dict[str, object] = {
        "id": contract.id,
        "title": contract.title,
        "stage": contract.verdict or contract.stage,
        "kind": _kind(contract),
        "garrison": contract.parent,
        "employer": contract.employer.name,
        "at_war": major_war(rules, contract.employer, contract.term[1].year),
        "enemy": f"{contract.enemy.name}, reported {_force(contract.reported_enemy)}",
        "allies": _force(contract.allies),
        "jumps": contract.jumps,
        "lapses": contract.lapses if is_offer else None,
        "start": contract.start,
        "end": contract.end,
        "requires": describe_requirement(rules, contract, contract.required_lances),
        "multiplier": _multiplier(pay),
        "net": pay.net,
        "profit_before_battles": outlook.profit,
        "score": None if is_offer else contract.score,
        "bonus_parts": contract.bonus_parts or None,
        "clauses": [
            {
                "clause": clause,
                "terms": contract.clauses.label(clause),
                "rerolls": rerolls_left(rules, company, contract, clause) if is_offer else None,
                "working": _clause_working(contract, clause),
            }
            for clause in clauses_of(contract)
        ],
        "pay": [*map(_money, pay.lines), _money(pay.fee, -1)],
        "schedule": [
            {
                "payment": payment.label,
                "due": payment.due,
                "amount": payment.amount,
                "shareholders": payment.shareholders or None,
                "paid": payment.paid,
            }
            for payment in pay.schedule
        ],
        "profit": [_money(line) for line in outlook.lines],
        "score_lines": [
            {"date": line.date, "event": line.label, "points": line.points}
            for line in contract.score_lines
        ],
    }
    if request.is_for_gm and contract.stage is Stage.ACTIVE:
        facts["secrets"] = _secrets(contract)
    return facts


def _kind(contract: Contract) -> str | None:
    return contract.kind_name.lower() if contract.is_local else None


def _force(force: Force) -> str:
    primitive = ", civilian or primitive" if force.primitive else ""
    return f"{force.skill.label}, quality {force.quality}{primitive}"


def _multiplier(pay: Pay) -> str:
    product = prod((factor.value for factor in pay.factors), start=Decimal(1))
    working = " × ".join(f"{plain(factor.value)} ({factor.label})" for factor in pay.factors)
    return f"{working} = {plain(product)}"


def _money(line: MoneyLine, sign: int = 1) -> Facts:
    """Adding 0 keeps a fee of nothing from reading as -0.00."""
    return {"item": line.label, "working": line.working, "amount": line.amount * sign + 0}


def _clause_working(contract: Contract, clause: Clause) -> str:
    dice = contract.clause_dice.get(clause)
    if dice is None:
        return "From the garrison’s" if follows_garrison(contract) else "As agreed"
    modifiers = contract.clause_modifiers.get(clause, [])
    terms = [f"Rolled {dice}", *(f"{m.label} {signed(m.value)}" for m in modifiers)]
    return f"{', '.join(terms)} = {dice + total_value(modifiers)}"


def _secrets(contract: Contract) -> Rows:
    secret = contract.secret
    returns = f", until {long_date(secret.routed_until)}" if secret.routed_until else ""
    secrets = [
        ("True enemy", _force(contract.true_enemy)),
        ("Enemy morale", secret.morale.label + returns),
        *((effect.label, describe_effect(effect)) for effect in secret.effects),
    ]
    return [{"secret": name, "detail": detail} for name, detail in secrets]


def show_standing(request: Request) -> Facts:
    """The company's balance with each employer, its retainer and its limits."""
    rules, campaign, company = request.rules, request.live, request.find_company()
    dealings, year = company.dealings, campaign.clock.date.year
    employers = [(party(rules, key, year), n) for key, n in balances(company).most_common()]
    running = len(running_subcontracts(campaign, company))
    return {
        "retainer": dealings.retainer.name if dealings.retainer else "None",
        "retainer_on_offer": dealings.retainer_offer and dealings.retainer_offer.name,
        "balance_for_a_retainer": balance_needed(rules),
        "subcontracts": f"{running} of {subcontract_limit(rules, company)} allowed",
        "units": unit_count(rules, company),
        "size_limit": size_limit(rules, company),
        "balances": [
            {"employer": employer.name, "successes_less_failures": balance}
            for employer, balance in employers
            if not is_nameless(rules, employer)
        ],
        "offers_promised": [
            {"employer": promise.employer.name, "due": promise.due} for promise in dealings.promises
        ],
    }
