"""The table of organisation and equipment: who rides what, and who keeps it running."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin, sqrt
from textwrap import wrap

from kitgen.model.company import Company
from kitgen.model.dates import month_of
from kitgen.model.holdings import Ship
from kitgen.model.money import to_cents
from kitgen.model.people import Person, Role
from kitgen.model.wording import counted
from kitgen.packs.base.money.costs import salary
from kitgen.packs.base.papers.common.engagement import Measures
from kitgen.packs.base.papers.common.roster_lines import (
    LanceLines,
    PersonLine,
    UnitLine,
    lance_lines,
    person_line,
    unit_lines,
)
from kitgen.packs.base.papers.sections import PaperSections, Section, ToeSections, Wage
from kitgen.packs.base.roster.abilities import Ability, explained
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

# The chart is in quarter millimetres, with y running down.
_WIDTH, _GUTTER = 696, 16
_MOST_IN_FULL, _COMPACT_ROW = 4, 6  # an even row leaves the middle gutter free for the trunk
_WIDEST_BOX, _TITLED_BOX = 300, 200
_LABELLED_PITCH = 33
_HEAVIEST = 100
_LINE, _COMMAND_LETTERS = 13, 40

_DOCUMENT, _TITLE, _FORM = "TO&E", "Order of Battle", "Form P-1"
_USUAL_TAG = 4  # characters


@dataclass(frozen=True)
class Hex:
    x: float
    corners: tuple[tuple[float, float], ...]
    unit: UnitLine
    label: tuple[str, ...]  # in lines, as is a box's name


@dataclass(frozen=True)
class Box:
    x: float
    width: float
    name: tuple[str, ...]
    tons: int
    hexes: tuple[Hex, ...]
    has_labels: bool


@dataclass(frozen=True)
class Row:
    boxes: tuple[Box, ...]
    above: int  # the room that wrapped names take, above the hexes
    below: int  # and that wrapped labels take


@dataclass(frozen=True)
class Chart:
    is_compact: bool
    rows: tuple[Row, ...]


def chart(lances: Sequence[LanceLines]) -> Chart:
    is_compact = len(lances) > _MOST_IN_FULL
    across = _COMPACT_ROW if len(lances) > _COMPACT_ROW else max(len(lances), 1)
    width = min((_WIDTH - 2 - _GUTTER * (across - 1)) / across, _WIDEST_BOX)
    rows = []
    for first in range(0, len(lances), across):
        row = lances[first : first + across]
        left = (_WIDTH - len(row) * (width + _GUTTER) + _GUTTER) / 2
        places = (left + n * (width + _GUTTER) for n in range(len(row)))
        boxes = [_box(lance, x, width, is_compact) for lance, x in zip(row, places, strict=True)]
        names = max(len(box.name) for box in boxes)
        labels = max((len(h.label) for b in boxes for h in b.hexes if b.has_labels), default=1)
        rows.append(Row(tuple(boxes), _LINE * (names - 1), _LINE * (labels - 1)))
    return Chart(is_compact, tuple(rows))


def command_lines(name: str) -> tuple[str, ...]:
    return tuple(wrap(name, _COMMAND_LETTERS))


def _label(unit: UnitLine, letters: int) -> tuple[str, ...]:
    """Its tonnage stands in for a name that two lines cannot hold. The roster has the name."""
    lines = wrap(unit.model.variant or unit.model.chassis, max(letters, 1), break_long_words=False)
    fits = len(lines) <= 2 and all(len(line) <= letters for line in lines)
    return tuple(lines) if fits else (f"{unit.tons} t",)


def _box(lance: LanceLines, x: float, width: float, is_compact: bool) -> Box:
    pitch = (width - 8) / max(len(lance.units), 1)
    largest = min(pitch * 0.55, 10 if is_compact else 21)
    y = 43 if is_compact else 54
    hexes = []
    for place, unit in enumerate(lance.units):
        middle = round(x + 4 + pitch * (place + 0.5), 1)
        radius = largest * (0.45 + 0.55 * sqrt(min(unit.tons / _HEAVIEST, 1)))
        angles = (radians(angle) for angle in range(30, 390, 60))
        corners = (
            (round(middle + radius * cos(a), 1), round(y + radius * sin(a), 1)) for a in angles
        )
        hexes.append(Hex(middle, tuple(corners), unit, _label(unit, int(pitch / 6.3))))
    name = lance.name.replace(" Lance", "") if width < _TITLED_BOX else lance.title
    letters = int((width - 18) / 8.2 if is_compact else (width - 56) / 8.8)
    return Box(
        x=round(x, 1),
        width=round(width, 1),
        name=tuple(wrap(name.upper(), letters)),
        tons=lance.tons,
        hexes=tuple(hexes),
        has_labels=not is_compact and pitch >= _LABELLED_PITCH,
    )


@dataclass(frozen=True)
class Staffer:
    person: PersonLine
    wage: Wage


@dataclass(frozen=True)
class Vessel:
    name: str
    tons: int
    crew: int
    carries: str
    is_hired: bool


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

    @property
    def has_long_tags(self) -> bool:
        return any(len(unit.tag) > _USUAL_TAG for lance in self.lances for unit in lance.units)


@dataclass(frozen=True)
class ToeView:
    frame: Frame
    roster: Roster | None  # none on the blank form
    has_assistants: bool
    has_wages: bool
    has_roles: bool
    last: Section | None
    measures: Measures


def toe_view(request: Request) -> ToeView:
    rules = request.rules
    sections, is_rated = PaperSections.of(rules).toe(request), bool(CampaignSystem.of(rules).rating)
    has_wages = CampaignSystem.of(rules).salary != CampaignSystem().salary
    measures = Measures.of(rules)
    added = sections.wages is not None, has_wages, sections.duties is not None, sections.last
    if request.blank:
        return ToeView(_blank_frame(request, is_rated), None, *added, measures)
    books, company = request.books(), request.find_company()
    units = unit_lines(rules, company)
    roster = _roster(rules, company, units, sections)
    warriors = [person for person in company.people.values() if person.role.fights]
    wounded = sum(person.hits > 0 for person in warriors)
    assistants = sum(staffer.wage.assistants for staffer in roster.staff)
    helped = f" + {counted(assistants, 'assistant')}" * (sections.wages is not None)
    lances, value = (
        counted(len(roster.lances), "lance"),
        sum(unit.strength for unit in units.values()),
    )
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=_TITLE,
        name=f"{month_of(date_of(books))} toe",
        deck=f"Table of organisation and equipment: {lances}, {measures.strength} {value:,}"
        + f", rated {company.rating}" * is_rated
        + f" ({company.faction})" * bool(company.faction),
        form=_FORM,
        fields=[
            Field("Bound for", company.journey.to.world)
            if company.journey
            else Field("Station", company.place.world),
            Field("Tonnage", f"{sum(unit.tons for unit in units.values()):,} t"),
            Field("Warriors", f"{len(warriors)}" + f" ({wounded} wounded)" * bool(wounded)),
            Field("Support", f"{len(roster.staff)}{helped}"),
        ],
        key=Field("Fit to deploy", f"{sum(u.is_fit for u in units.values())} of {len(units)}"),
    )
    return ToeView(frame, roster, *added, measures)


def _blank_frame(request: Request, is_rated: bool) -> Frame:
    return request.frame(
        None,
        None,
        document=_DOCUMENT,
        title="Roster",
        name="toe",
        form=_FORM,
        fields=[Field(label) for label in ("Station", "Commander", *["Rating"] * is_rated)],
        key=Field("Fit to deploy"),
    )


def _roster(
    rules: Rules, company: Company, units: dict[str, UnitLine], sections: ToeSections
) -> Roster:
    lances = lance_lines(rules, company, sections.duties or {}, units)
    wages = sections.wages or {}
    mounted = {unit.pilot for unit in company.units.values()}
    walking = [p for key, p in company.people.items() if p.role.fights and key not in mounted]
    civilians = {key: person for key, person in company.people.items() if not person.role.fights}
    by_role = sorted(civilians.items(), key=lambda post: post[1].role.step)
    staff = {key: person for key, person in by_role if person.role is not Role.DEPENDENT}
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
            Staffer(person_line(rules, p), wages.get(key) or Wage(0, to_cents(salary(rules, p))))
            for key, p in staff.items()
        ),
        dependents=tuple(
            person.name for person in civilians.values() if person.role is Role.DEPENDENT
        ),
        ships=tuple(map(_vessel, company.holdings.ships.values())),
    )


def _post(staff: dict[str, Person], nouns: dict[Role, str]) -> str:
    heads = {noun: sum(p.role is role for p in staff.values()) for role, noun in nouns.items()}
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
