"""The landhold sheet."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.company import Company
from kitgen.model.wording import counted
from kitgen.model.working import total_amount
from kitgen.packs.nobles import land
from kitgen.packs.nobles.duty import liege_of
from kitgen.packs.nobles.fronts import at_home, detachment
from kitgen.packs.nobles.state import house_of
from kitgen.packs.nobles.views.lines import (
    UnitLine,
    find_house,
    house_frame,
    money,
    unit_line,
)
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_MOST_EMPTY_ROWS = 4


@dataclass(frozen=True)
class RegionCard:
    name: str
    terrain: str
    is_capitol: bool
    tax: Decimal
    militia: int
    draws: str
    slots: int
    facilities: str
    garrison: tuple[UnitLine, ...]
    empty_rows: int


@dataclass(frozen=True)
class LandholdView:
    frame: Frame
    regions: tuple[RegionCard, ...]
    reserve: tuple[UnitLine, ...]
    away: tuple[UnitLine, ...]
    is_harsh: bool


def landhold_view(request: Request) -> LandholdView:
    rules, books, company = request.rules, request.books(), find_house(request)
    house, today, duty = house_of(company), date_of(books), books.standing_duty(company)
    roll, capitol = land.tax_roll(rules, company, today), land.capitol_of(rules, house)
    force = duty.reported_enemy if duty else None
    frame = house_frame(
        request,
        books,
        company,
        kind="landhold",
        document="Landhold sheet",
        title=(house.seat or company.place).world,
        deck=f"{counted(len(house.regions), 'region')}, held of the "
        f"{liege_of(rules, company, today.year).name}",
        form="Form N-1",
        fields=[
            Field("Title", land.title_name(rules, house, house.title)),
            Field(f"Enemy of {today.year}", duty.enemy.name if duty else "None"),
            Field("Reported as", f"{force.skill.label}, {force.quality}" if force else "–"),
        ],
        key=Field("A month, after upkeep", money(land.income_of(roll) - total_amount(roll.upkeep))),
    )
    reserve = (unit for unit in at_home(company).units.values() if unit.lance not in house.regions)
    return LandholdView(
        frame,
        tuple(_card(rules, company, key, is_capitol=key == capitol) for key in house.regions),
        tuple(unit_line(rules, company, unit) for unit in reserve),
        tuple(unit_line(rules, company, unit) for unit in detachment(company).units.values()),
        rules.option("land-loss") == "harsh",
    )


def _card(rules: Rules, company: Company, key: str, *, is_capitol: bool) -> RegionCard:
    region, units = house_of(company).regions[key], company.units_in(key).values()
    slots, built = land.slots_of(rules, region), Counter(region.facilities)
    return RegionCard(
        name=region.name,
        terrain=land.terrain_of(rules, region.terrain).label,
        is_capitol=is_capitol,
        tax=land.region_tax(rules, company, key).total,
        militia=land.militia_of(rules, company, region),
        draws=land.weight_of(rules, region).label,
        slots=slots,
        facilities=", ".join(
            land.facility(rules, each).label + f" × {times}" * (times > 1)
            for each, times in built.items()
        ),
        garrison=tuple(unit_line(rules, company, unit) for unit in units),
        empty_rows=min(max(0, slots - len(units)), _MOST_EMPTY_ROWS),
    )
