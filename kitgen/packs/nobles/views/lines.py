"""What the house's papers share."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import month_of
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import cbills, counted, true_minus
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.nobles import land
from kitgen.packs.nobles.household import crew_standing
from kitgen.packs.nobles.state import Standing, has_house, house_of
from kitgen.rules.odds import chances
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class UnitLine:
    name: str
    tons: int
    pilot: str
    standing: str
    skills: str
    condition: str
    is_fit: bool


def money(amount: Decimal) -> str:
    return true_minus(cbills(amount))


def chance_of(rules: Rules, table_id: str, result: str) -> str:
    table, column = rules.resolve(table_id, {})
    assert table.dice
    odds = zip(column.rows, chances(table.dice, column, 0), strict=True)
    chance = sum(each for row, each in odds if row.result == result)
    return f"{chance.numerator} in {chance.denominator}"


def find_house(request: Request) -> Company:
    company = request.find_company()
    if not has_house(company):
        raise KitgenError(f"{company.name} held no land then.", Message("Choose a later {month}."))
    return company


def standing_name(rules: Rules, company: Company, standing: Standing) -> str:
    house = house_of(company)
    titles = {Standing.NOBLE: house.title, Standing.KNIGHT: "knight"}
    return land.title_name(rules, house, titles[standing]) if standing in titles else standing.label


def unit_line(rules: Rules, company: Company, unit: Unit) -> UnitLine:
    pilot, standing = company.pilot_of(unit), crew_standing(company, unit)
    marks = [unit.state.label] * (unit.state is not Damage.UNDAMAGED)
    marks += [counted(pilot.hits, "hit")] if pilot and pilot.hits else []
    return UnitLine(
        name=unit.name,
        tons=unit.tons,
        pilot=pilot.name if pilot else "",
        standing=standing_name(rules, company, standing) if standing else "",
        skills=skills_text(Game.of(rules).field_skills(pilot)) if pilot else "",
        condition=", ".join(marks) or ("Ready" if is_fit(rules, company, unit) else "Idle"),
        is_fit=is_fit(rules, company, unit),
    )


def house_frame(
    request: Request,
    books: Books,
    company: Company,
    *,
    kind: str,
    document: str,
    title: str,
    deck: str,
    form: str,
    fields: Sequence[Field],
    key: Field,
) -> Frame:
    return request.frame(
        books,
        company,
        document=document,
        title=title,
        name=f"{month_of(date_of(books))} {kind}",
        deck=deck,
        form=form,
        fields=fields,
        key=key,
    )
