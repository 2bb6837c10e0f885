"""The dossier of a crusade."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from kitgen.model.contract import Clause
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.wording import counted, plain, with_sign
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.nobles.fronts import detachment
from kitgen.packs.nobles.listings import whereabouts
from kitgen.packs.nobles.state import has_house, house_of
from kitgen.packs.nobles.views.lines import UnitLine, chance_of, find_house, unit_line
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request


@dataclass(frozen=True)
class CrusadeView:
    frame: Frame
    orders: str
    reward: str
    terms: tuple[tuple[str, str], ...]
    pay: tuple[tuple[str, str, Decimal], ...]
    net: Decimal
    payments: tuple[tuple[str, date, Decimal, bool], ...]
    where: str
    units: tuple[UnitLine, ...]


def crusades(request: Request) -> list[str]:
    books, company = request.books(), request.find_company()
    running = books.running_contract(company)
    return [running.id] if running and has_house(company) and house_of(company).crusade else []


def crusade_view(request: Request) -> CrusadeView:
    rules = request.rules
    if not any(request.contracts()):
        name = find_house(request).name
        raise KitgenError(
            f"{name} has been on no crusade.",
            Message("See {}.", Command("crusade.start", help=True)),
        )
    found = request.find_contract()
    contract, company, pay = found.record, found.company, found.record.pay
    if pay is None or not has_house(company):
        raise KitgenError(f"{contract.title} was no crusade.", "Print its 'dossier'.")
    crusade = house_of(company).crusade
    crusade = crusade if crusade and crusade.contract == contract.id else None
    start, end = contract.term
    enemy = contract.reported_enemy
    frame = request.frame(
        found.books,
        company,
        document="Crusade dossier",
        title=contract.world,
        name=f"{contract.offered} crusade {contract.world}",
        deck=f"{contract.mission_name} for the {contract.employer.name}",
        form="Form N-6",
        fields=[
            Field("From", long_date(start)),
            Field("To", long_date(end)),
            Field("Distance", counted(contract.jumps, "jump")),
        ],
        key=Field("Verdict", contract.verdict.label)
        if contract.verdict
        else Field("Score", with_sign(contract.score)),
    )
    chance = chance_of(rules, "nobles.crusade-award", "region")
    reward = f"A success may earn a new region. The chance is {chance}."
    return CrusadeView(
        frame,
        orders=f"The enemy: {contract.enemy.name}, reported as {enemy.skill.label} and of quality "
        f"{enemy.quality}. The liege requires "
        f"{describe_requirement(rules, contract, contract.required_lances)}.",
        reward="This contract is older than the house’s oath, and earns no land."
        if crusade and not crusade.for_land
        else reward,
        terms=(
            *((clause.label, contract.clauses.label(clause)) for clause in Clause),
            ("Multiplier", " × ".join(plain(factor.value) for factor in pay.factors)),
        ),
        pay=(
            *((line.label, line.working, line.amount) for line in pay.lines if line.amount),
            *[(pay.fee.label, pay.fee.working, -pay.fee.amount)] * bool(pay.fee.amount),
        ),
        net=pay.net,
        payments=tuple((p.label, p.due, p.amount, bool(p.paid)) for p in pay.schedule),
        where=whereabouts(rules, crusade) if crusade else "",
        units=tuple(
            unit_line(rules, company, u) for u in detachment(company).units.values() if crusade
        ),
    )
