"""The price list of facilities."""

from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.wording import counted, listed, plain
from kitgen.packs.base.game import Game
from kitgen.packs.nobles import land
from kitgen.packs.nobles.state import house_of
from kitgen.packs.nobles.views.lines import find_house, house_frame, money
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request


@dataclass(frozen=True)
class Works:
    name: str
    cost: Decimal
    upkeep: Decimal
    refund: Decimal
    needs: str
    gives: str
    where: str


@dataclass(frozen=True)
class FacilitiesView:
    frame: Frame
    works: tuple[Works, ...]


def facilities_view(request: Request) -> FacilitiesView:
    rules, books, company = request.rules, request.books(), find_house(request)
    house = house_of(company)
    frame = house_frame(
        request,
        books,
        company,
        kind="facilities",
        document="Price list",
        title="Facilities",
        deck="Built at once, in any number, with upkeep from the next 1st",
        form="Form N-4",
        fields=[
            Field("Title", land.title_name(rules, house, house.title)),
            Field("Upkeep", f"{plain(rules.number('nobles.land', 'upkeep'))}% a month"),
            Field("Scrapping refunds", f"{plain(rules.number('nobles.land', 'refund'))}%"),
        ],
        key=Field("Cash in hand", money(books.cash(company))),
    )
    works = (
        Works(
            name=row.label,
            cost=row.number("cost"),
            upkeep=land.upkeep_of(rules, row.key),
            refund=land.refund_of(rules, row.key),
            needs=land.needs_of(rules, "nobles.facilities", row.key),
            gives=_gives(rules, row),
            where=listed(
                r.name for r in house.regions.values() if land.can_build(rules, house, r, row.key)
            ),
        )
        for row in rules.column("nobles.facilities").rows
    )
    return FacilitiesView(frame, tuple(works))


def _gives(rules: Rules, row: Row) -> str:
    def figure(name: str) -> int:
        return land.effect(rules, name)

    said = []
    if slots := row.integer("slots", 0):
        said.append(f"{counted(slots, 'garrison slot')}.")
    if places := row.integer("places", 0):
        level = rules.row("repair.location", row.integer("workshop")).label
        said.append(f"Repairs or refits {counted(places, 'unit')} at {level} level.")
    skills = "/".join([str(figure("trained-skill"))] * len(Game.of(rules).skills))
    particular = {
        land.HOSPITAL: "A monthly roll to cure each permanent injury. The region’s defenders carry "
        f"{counted(figure('hospital-hits'), 'hit')} fewer out of a battle.",
        land.FACTORY: f"Parts level +{figure('factory-parts')}. Opens the factory line.",
        land.STARPORT: f"The region’s tax +{figure('starport-tax')}%. "
        f"{counted(figure('starport-units'), 'unit')} from it may reinforce other regions.",
        land.TRAINING_GROUNDS: f"New civilian MechWarriors start at {skills}. Green "
        f"warriors gain {figure('training-xp')} XP a month.",
    }
    return " ".join([*said, particular.get(row.key, "")]).strip()
