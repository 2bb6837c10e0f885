"""Against the Bot's part of the TO&E: salaries, lance roles and shares."""

from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.campaign import Books
from kitgen.model.company import Company, Ownership
from kitgen.model.money import to_cents
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.atb.company.shares import share_value
from kitgen.packs.atb.people.salaries import assistants_of
from kitgen.packs.atb.records import Muster
from kitgen.packs.base.money.costs import salary
from kitgen.packs.base.papers.sections import LanceDuty, Section, ToeSections, Wage
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Request

_TEMPLATE = "atb/toe.html"


@dataclass(frozen=True)
class Holding:
    name: str
    shares: int
    worth: Decimal


@dataclass(frozen=True)
class Shares:
    each: Decimal
    holdings: tuple[Holding, ...]
    total: Holding


def toe_sections(request: Request) -> ToeSections:
    if request.blank:
        return ToeSections(wages={}, duties={}, last=Section(_TEMPLATE, "blank_shares"))
    rules, books, company = request.rules, request.books(), request.find_company()
    contract = books.running_contract(company)
    return ToeSections(
        wages={
            key: Wage(assistants_of(rules, person), to_cents(salary(rules, person)))
            for key, person in company.people.items()
            if not person.role.fights
        },
        duties={key: _duty(muster(rules, company, key, contract)) for key in company.lances},
        last=Section(_TEMPLATE, "shares", _shares(rules, books, company))
        if company.ownership is Ownership.SHARES
        else None,
    )


def _duty(today: Muster) -> LanceDuty:
    weight = today.weight.label if today.weight and today.units else ""
    return LanceDuty(today.role.label, today.officer, today.tons, weight, today.problem)


def _shares(rules: Rules, books: Books, company: Company) -> Shares:
    each = share_value(rules, company, books.cash(company))
    holders = sorted((p for p in company.people.values() if p.shares), key=lambda p: -p.shares)
    issued = sum(person.shares for person in holders)
    return Shares(
        each,
        tuple(Holding(p.name, p.shares, each * p.shares) for p in holders),
        Holding("All shareholders", issued, each * issued),
    )
