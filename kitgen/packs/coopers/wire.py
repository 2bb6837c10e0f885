"""`coopers.wire`: the list of Veteran and Elite troops for hire."""

from datetime import date
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.coopers.credits import CR, Fee, cr
from kitgen.packs.coopers.state import Category, Grade, Hireling, Stage, standing_of, world_of
from kitgen.packs.coopers.troops import described, market_price


def _closing_day(turn: Turn) -> date:
    day = turn.today.replace(day=min(turn.rules.integer("coopers.troops", "closing"), 28))
    return day if day > turn.today else add_months(day, 1)


class AddHireling(Arguments):
    category: Annotated[Category, Positional()]
    grade: Grade = Field(default=Grade.VETERAN, description="Veteran or Elite.")
    price: Annotated[Fee | None, CR] = Field(
        default=None, description="Its market price. Default: the list’s."
    )
    name: Name | None = Field(default=None, description="Default: a rolled one.")


def add(turn: Turn, company: Company, order: AddHireling) -> None:
    """Put a TU on the wire. Before departure it joins the home system's pool."""
    if order.grade.step < Grade.VETERAN.step:
        raise KitgenError(
            "The wire lists only Veterans and Elites (coopers.wire).",
            Message("Companies take on lesser troops with {troop.hire}."),
        )
    world, companies = world_of(turn.campaign), turn.campaign.companies.values()
    world.troops_listed += 1
    key, home = f"w{world.troops_listed}", any(is_at_home(each) for each in companies)
    # Not by any roster, so that the list owes nothing to one company's doings.
    nobody = company.model_copy(update={"people": {}})
    troop = world.wire[key] = Hireling(
        name=order.name or roll_name(turn, nobody, key),
        category=order.category,
        grade=order.grade,
        price=order.price or market_price(turn.rules, order.category, order.grade),
        closes=turn.today if home else _closing_day(turn),
        home=home,
    )
    what = described(turn.rules, troop.category, troop.grade)
    when = "before departure" if home else f"on {long_date(troop.closes)}"
    turn.report(f"{key.upper()}: {troop.name}, {what}, at {cr(troop.price)}. Bids close {when}.")


def is_at_home(company: Company) -> bool:
    return standing_of(company).stage is Stage.DEPARTURE


class Draw(Arguments):
    count: Annotated[int, Field(ge=1, le=30)] | None = Field(
        default=None, description="Default: the usual number."
    )


def draw(turn: Turn, company: Company, order: Draw) -> None:
    """Let the dice put troops on the wire."""
    for _ in range(order.count or len(turn.campaign.companies) + 1):
        subject = f"w{world_of(turn.campaign).troops_listed + 1}"
        category = turn.roll("coopers.wire-category", subject).row.choice(Category)
        grade = turn.roll("coopers.wire-grade", subject).row.choice(Grade)
        add(turn, company, AddHireling(category=category, grade=grade))
