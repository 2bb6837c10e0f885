"""The household roll."""

from dataclasses import dataclass

from kitgen.model.company import Company
from kitgen.model.wording import counted, listed
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.roster.skills import job_title
from kitgen.packs.nobles import household, land
from kitgen.packs.nobles.duty import liege_of
from kitgen.packs.nobles.household import standing_of, those
from kitgen.packs.nobles.listings import post_of
from kitgen.packs.nobles.state import Standing, house_of, station_of
from kitgen.packs.nobles.views.lines import (
    find_house,
    house_frame,
    standing_name,
    unit_line,
)
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class Limit:
    label: str
    held: int
    most: int


@dataclass(frozen=True)
class Member:
    name: str
    standing: str
    skills: str
    unit: str
    post: str
    is_owed: bool


@dataclass(frozen=True)
class Property:
    unit: str
    owner: str
    pilot: str
    remarks: str


@dataclass(frozen=True)
class HouseholdView:
    frame: Frame
    limits: tuple[Limit, ...]
    next_title: str
    members: tuple[Member, ...]
    units: tuple[Property, ...]
    staff: str


def household_view(request: Request) -> HouseholdView:
    rules, books, company = request.rules, request.books(), find_house(request)
    house, noble = house_of(company), company.leader
    title = land.title_name(rules, house, house.title)
    frame = house_frame(
        request,
        books,
        company,
        kind="household",
        document="Household roll",
        title=noble.name if noble else "The seat is empty",
        deck=f"{title} of {(house.seat or company.place).world}, in the service of the "
        f"{liege_of(rules, company, date_of(books).year).name}",
        form="Form N-2",
        fields=[
            Field(skill.title(), str(getattr(noble, skill, 0)))
            for skill in ("leadership", "strategy", "tactics")
        ],
        key=Field("Title", title),
    )
    warriors = [key for key, person in company.people.items() if person.role.fights]
    warriors.sort(key=lambda key: standing_of(company, key).step)
    staff = [f"{p.name} ({job_title(rules, p)})" for p in those(company, Standing.SUPPORT).values()]
    dependents = len(those(company, Standing.DEPENDENT))
    return HouseholdView(
        frame,
        limits=(
            Limit(
                "Knights",
                len(those(company, Standing.KNIGHT)),
                household.knight_limit(rules, company),
            ),
            Limit(
                "Squires",
                len(those(company, Standing.SQUIRE)),
                household.squire_limit(rules, company),
            ),
            Limit(
                "Star League ’Mechs",
                household.lostech_held(company),
                household.lostech_limit(rules, company),
            ),
        ),
        next_title=_next_title(rules, company),
        members=tuple(_member(rules, company, key) for key in warriors),
        units=tuple(_property(rules, company, key) for key in company.units),
        staff=listed([*staff, *[counted(dependents, "dependent")] * bool(dependents)]),
    )


def _next_title(rules: Rules, company: Company) -> str:
    house = house_of(company)
    titles = [row.key for row in rules.column("nobles.titles").rows]
    return " ".join(
        f"{land.title_name(rules, house, key)}: {land.needs_of(rules, 'nobles.titles', key)}."
        for key in titles[titles.index(house.title) + 1 :][:2]
    )


def _member(rules: Rules, company: Company, key: str) -> Member:
    person, unit, standing = company.people[key], company.unit_of(key), standing_of(company, key)
    kin = ", family" if station_of(person).family else ", vassal" * (standing is Standing.KNIGHT)
    return Member(
        name=person.name,
        standing=standing_name(rules, company, standing) + kin * (standing is not Standing.NOBLE),
        skills=skills_text(Game.of(rules).field_skills(person)),
        unit=unit.name if unit else "",
        post=post_of(company, key),
        is_owed=key in household.unhorsed(company),
    )


def _property(rules: Rules, company: Company, key: str) -> Property:
    unit = company.units[key]
    owner, line = household.owner_of(company, unit), unit_line(rules, company, unit)
    kinds = ["Civilian"] * bool(land.working_terrain(rules, unit)) + ["Star League"] * unit.lostech
    return Property(
        unit=unit.name,
        owner=company.people[owner].name if owner else "",
        pilot=line.pilot,
        remarks=", ".join([line.condition, *kinds]),
    )
