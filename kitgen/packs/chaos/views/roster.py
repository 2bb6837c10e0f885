"""The TO&E, and a card for each named pilot."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from kitgen.model.company import Company
from kitgen.model.dates import long_date, month_of
from kitgen.model.people import Person, Role
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.papers.common.engagement import Measures, Model
from kitgen.packs.base.roster.enlisting import fill_in_skills
from kitgen.packs.chaos import forces, money, pilots, workshop
from kitgen.packs.chaos.reputation import reputation_of
from kitgen.packs.chaos.state import is_named, standing_of
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_ON_A_SHEET = 4


class UnitLine(NamedTuple):
    tag: str
    model: Model
    tons: int
    points: int
    crew: str
    state: str
    repairs: tuple[int, ...]  # for each line of `chaos.repairs`, before any cover
    sale: int


class CrewLine(NamedTuple):
    name: str
    is_named: bool
    skills: str
    hits: int
    edge: int
    handicap: int
    to_place: int
    abilities: str


@dataclass(frozen=True)
class ToeView:
    frame: Frame
    measures: Measures
    units: tuple[UnitLine, ...] = ()
    crews: tuple[CrewLine, ...] = ()
    training: tuple[str, ...] = ()
    record: tuple[tuple[str, str, int], ...] = ()
    page: str = "toe"


def toe_view(request: Request) -> ToeView:
    rules, measures = request.rules, Measures.of(request.rules)
    if request.blank:
        frame = request.frame(
            None, None, document="TO&E", title="Roster", name="toe", form="Form P-1",
            fields=[Field(label) for label in ("Station", "Scale", "Reputation")],
            key=Field("Warchest, SP"),
        )  # fmt: skip
        return ToeView(frame, measures)
    books, company = request.books(), request.find_company()
    standing, today = standing_of(company), date_of(books)
    points = forces.points_of(rules, company.units.values())
    frame = request.frame(
        books,
        company,
        document="TO&E",
        title="Order of Battle",
        form="Form P-1",
        name=f"{month_of(today)} toe",
        deck=f"{counted(len(company.units), 'unit')}, worth {points:,} {measures.strength}",
        fields=[
            Field("Station", company.place.world),
            Field("Scale", str(standing.scale)),
            Field("Reputation", str(reputation_of(rules, company, today))),
        ],
        key=Field("Warchest", money.sp(books.cash(company))),
    )
    tags = company.unit_tags(loose=True)
    training = {"Formation": standing.formation, "Command abilities": listed(standing.abilities)}
    return ToeView(
        frame,
        measures,
        tuple(_unit(rules, company, tag, company.units[key]) for key, tag in tags.items()),
        tuple(_crew(rules, person) for person in company.people.values() if person.role.fights),
        tuple(f"{label}: {text}." for label, text in training.items() if text),
        tuple((long_date(mark.date), mark.label, mark.points) for mark in standing.marks),
    )


def _unit(rules: Rules, company: Company, tag: str, unit: Unit) -> UnitLine:
    pilot, state = company.pilot_of(unit), ""
    if unit.state.step:
        state = unit.state.label + (", in repair" if workshop.is_in_the_workshop(unit) else "")
    states = (Damage.LIGHT, Damage.HEAVY, Damage.CRIPPLED, Damage.INOPERABLE)
    return UnitLine(
        tag,
        Model.of(rules, unit.name),
        unit.tons,
        Game.of(rules).strength(unit),
        pilot.name if pilot else "No crew",
        "; ".join(filter(None, [state, unit.damage_in_words, "Mothballed" * unit.mothballed])),
        tuple(ceil(money.repair_price(rules, unit, each)) for each in states),
        money.sale_price(rules, unit),
    )


def _crew(rules: Rules, person: Person) -> CrewLine:
    return CrewLine(
        person.name,
        is_named(person),
        skills_text(person.skills),
        person.hits,
        person.edge,
        pilots.handicap_of(rules, person),
        person.xp,
        ", ".join(person.abilities),
    )


class Step(NamedTuple):
    label: str
    sp: int
    is_reached: bool


@dataclass(frozen=True)
class Card:
    crew: CrewLine | None  # none on a blank one
    about: str
    columns: tuple[tuple[str, tuple[Step, ...]], ...]


@dataclass(frozen=True)
class CardsView:
    frame: Frame
    measures: Measures
    cards: tuple[Card, ...]
    page: str = "cards"


def cards_view(request: Request) -> CardsView:
    rules, name = request.rules, "Pilot cards"
    novice = Person(name="Novice", role=Role.MECHWARRIOR)
    fill_in_skills(rules, novice)
    pilots.give_name(rules, novice)
    cards, blank = [], Card(None, "", _columns(rules, novice))
    if request.blank:
        frame = request.frame(None, None, document=name, title=name, name="cards")
    else:
        books, company = request.books(), request.find_company()
        stem = f"{month_of(date_of(books))} cards"
        frame = request.frame(books, company, document=name, title=name, name=stem)
        for key, person in pilots.named_pilots(company).items():
            unit = company.unit_of(key)
            about = [
                f"“{person.callsign}”" if person.callsign else "",
                unit.name if unit else "No unit",
                f"played by {person.player}" if person.player else "",
            ]
            line = " · ".join(filter(None, about))
            cards.append(Card(_crew(rules, person), line, _columns(rules, person)))
    spare = -len(cards) % _ON_A_SHEET if cards else _ON_A_SHEET
    return CardsView(frame, Measures.of(rules), (*cards, *[blank] * spare))


def _columns(rules: Rules, person: Person) -> tuple[tuple[str, tuple[Step, ...]], ...]:
    return tuple(
        (
            ladder.label,
            tuple(
                Step(row.label, row.integer("sp"), row not in ladder.ahead)
                for row in rules.column(pilots.LADDERS, column=key).rows
                if row.integer("sp")
            ),
        )
        for key, ladder in pilots.ladders_of(rules, person).items()
    )
