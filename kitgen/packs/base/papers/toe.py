"""The table of organisation and equipment: who rides what, and who keeps it running."""

from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.campaign import Books
from kitgen.model.company import Company, Ownership
from kitgen.model.dates import month_of
from kitgen.model.holdings import Ship
from kitgen.model.money import to_cents
from kitgen.model.people import FATAL_HITS, Person, Role
from kitgen.model.wording import counted
from kitgen.packs.atb.company.shares import share_value
from kitgen.packs.base.money.costs import assistants_of, salary
from kitgen.packs.base.papers.toe_chart import Chart, chart, command_lines
from kitgen.packs.base.papers.toe_lines import (
    LanceLines,
    PersonLine,
    UnitLine,
    lance_lines,
    person_line,
    unit_lines,
)
from kitgen.packs.base.roster.abilities import Ability, explained
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_DOCUMENT, _TITLE, _FORM = "TO&E", "Order of Battle", "Form P-1"
_USUAL_TAG = 4  # characters


@dataclass(frozen=True)
class Staffer:
    person: PersonLine
    assistants: int
    salary: Decimal


@dataclass(frozen=True)
class Vessel:
    name: str
    tons: int
    crew: int
    carries: str
    is_hired: bool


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


@dataclass(frozen=True)
class Roster:
    commander: tuple[str, ...]  # in lines
    abilities: tuple[Ability, ...]
    workshop: str
    office: str
    chart: Chart
    lances: tuple[LanceLines, ...]
    reserves: tuple[UnitLine, ...]
    dispossessed: tuple[PersonLine, ...]
    has_foot_troops: bool  # among them, who never had a machine to lose
    staff: tuple[Staffer, ...]
    dependents: tuple[str, ...]
    ships: tuple[Vessel, ...]
    shares: Shares | None

    @property
    def has_long_tags(self) -> bool:
        return any(len(unit.tag) > _USUAL_TAG for lance in self.lances for unit in lance.units)


@dataclass(frozen=True)
class ToeView:
    frame: Frame
    roster: Roster | None  # none on the blank form
    hit_boxes: int = FATAL_HITS - 1


def toe_view(request: Request) -> ToeView:
    if request.blank:
        return ToeView(_blank_frame(request), None)
    rules, books, company = request.rules, request.books(), request.find_company()
    units = unit_lines(rules, company)
    roster = _roster(rules, books, company, units)
    warriors = [person for person in company.people.values() if person.role.fights]
    wounded = sum(person.hits > 0 for person in warriors)
    assistants = sum(staffer.assistants for staffer in roster.staff)
    lances, value = counted(len(roster.lances), "lance"), sum(unit.bv for unit in units.values())
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=_TITLE,
        name=f"{month_of(date_of(books))} toe",
        deck=f"Table of organisation and equipment: {lances}, BV {value:,}, rated {company.rating}",
        form=_FORM,
        fields=[
            Field("Bound for", company.journey.to.world)
            if company.journey
            else Field("Station", company.place.world),
            Field("Tonnage", f"{sum(unit.tons for unit in units.values()):,} t"),
            Field("Warriors", f"{len(warriors)}" + f" ({wounded} wounded)" * bool(wounded)),
            Field("Support", f"{len(roster.staff)} + {counted(assistants, 'assistant')}"),
        ],
        key=Field("Fit to deploy", f"{sum(u.is_fit for u in units.values())} of {len(units)}"),
    )
    return ToeView(frame, roster)


def _blank_frame(request: Request) -> Frame:
    return request.frame(
        None,
        None,
        document=_DOCUMENT,
        title="Roster",
        name="toe",
        form=_FORM,
        fields=[Field(label) for label in ("Station", "Commander", "Rating")],
        key=Field("Fit to deploy"),
    )


def _roster(rules: Rules, books: Books, company: Company, units: dict[str, UnitLine]) -> Roster:
    lances = lance_lines(rules, company, books.running_contract(company), units)
    mounted = {unit.pilot for unit in company.units.values()}
    walking = [p for key, p in company.people.items() if p.role.fights and key not in mounted]
    civilians = [person for person in company.people.values() if not person.role.fights]
    staff = [person for person in civilians if person.role is not Role.DEPENDENT]
    staff.sort(key=lambda person: person.role.step)
    has_shares = company.ownership is Ownership.SHARES
    return Roster(
        commander=command_lines(ranked_name(rules, company.leader) if company.leader else "Vacant"),
        abilities=explained(rules, company.people.values()),
        workshop=_post(staff, {Role.TECH: "tech"}),
        office=_post(staff, {Role.DOCTOR: "doctor", Role.ADMIN: "admin"}),
        chart=chart(lances),
        lances=lances,
        reserves=tuple(units[key] for key, unit in company.units.items() if not unit.lance),
        dispossessed=tuple(person_line(rules, person) for person in walking),
        has_foot_troops=any(person.role is Role.INFANTRY for person in walking),
        staff=tuple(
            Staffer(person_line(rules, p), assistants_of(rules, p), to_cents(salary(rules, p)))
            for p in staff
        ),
        dependents=tuple(person.name for person in civilians if person.role is Role.DEPENDENT),
        ships=tuple(map(_vessel, company.holdings.ships.values())),
        shares=_shares(rules, books, company) if has_shares else None,
    )


def _post(staff: list[Person], nouns: dict[Role, str]) -> str:
    heads = {noun: sum(person.role is role for person in staff) for role, noun in nouns.items()}
    return ", ".join(counted(count, noun) for noun, count in heads.items() if count) or "Vacant"


def _vessel(ship: Ship) -> Vessel:
    room = {
        "’Mech bay": ship.mech_bays,
        "vehicle bay": ship.vehicle_bays,
        "fighter bay": ship.fighter_bays,
        "infantry bay": ship.infantry_bays,
        "collar": ship.collars,
        "cargo ton": ship.cargo,
    }
    carries = ", ".join(counted(count, noun) for noun, count in room.items() if count)
    return Vessel(ship.name, ship.tons, ship.crew, carries, is_hired=bool(ship.hire))


def _shares(rules: Rules, books: Books, company: Company) -> Shares:
    each = share_value(rules, company, books.cash(company))
    holders = sorted((p for p in company.people.values() if p.shares), key=lambda p: -p.shares)
    issued = sum(person.shares for person in holders)
    return Shares(
        each,
        tuple(Holding(p.name, p.shares, each * p.shares) for p in holders),
        Holding("All shareholders", issued, each * issued),
    )
