"""People, units and lances as the TO&E and the pilot cards print them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Damage, Unit
from kitgen.packs.base.game import Game, Skills, skills_text
from kitgen.packs.base.papers.common.engagement import Model
from kitgen.packs.base.papers.sections import LanceDuty
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import is_carried, leader_of
from kitgen.packs.base.roster.skills import job_title, level_of, ranked_name
from kitgen.rules.rulebook import Rules

_SKILLS = ("leadership", "tactics", "strategy", "negotiation", "edge")


@dataclass(frozen=True)
class PersonLine:
    name: str  # with any rank
    callsign: str
    player: str
    job: str
    is_officer: bool
    ratings: Skills  # as they count in battle, after any injury; none for the staff
    level: str
    abilities: tuple[str, ...]
    xp: int
    kills: int
    hits: int

    @property
    def skills(self) -> str:
        return skills_text(self.ratings)


@dataclass(frozen=True)
class UnitLine:
    tag: str
    model: Model
    mini: str
    tons: int
    strength: int
    is_estimate: bool
    damage: str
    rides: str  # the tag of the unit that carries it
    pilot: PersonLine | None
    state: str
    is_damaged: bool
    is_fit: bool
    tech: str
    ready: date | None


@dataclass(frozen=True)
class LanceLines:
    name: str
    title: str
    part_of: str
    role: str
    officer: str
    tons: int
    strength: int
    fit_tons: int
    weight: str
    problem: str
    units: tuple[UnitLine, ...]


def person_line(rules: Rules, person: Person) -> PersonLine:
    points = (f"{name.capitalize()} {n}" for name in _SKILLS if (n := getattr(person, name)))
    injuries = (f"{injury.label} injury" for injury in person.injuries)
    return PersonLine(
        name=ranked_name(rules, person),
        callsign=person.callsign or "",
        player=person.player or "",
        job=job_title(rules, person),
        is_officer=person.is_officer,
        ratings=Game.of(rules).field_skills(person) if person.role.fights else (),
        level=level_of(rules, person).label,
        abilities=(
            *points,
            *person.abilities,
            *injuries,
            *["Bondsman"] * (person.bondsman is not None),
        ),
        xp=person.xp,
        kills=person.kills,
        hits=person.hits,
    )


def unit_lines(rules: Rules, company: Company) -> dict[str, UnitLine]:
    tags = company.unit_tags()
    rides = {
        key: tags.get(carrier, "")
        for key, carrier in company.spoils.carriers.items()
        if key in company.units and is_carried(rules, company, key)
    }
    return {
        key: _unit_line(rules, company, unit, tags.get(key, ""), rides.get(key, ""))
        for key, unit in company.units.items()
    }


def lance_lines(
    rules: Rules, company: Company, duties: Mapping[str, LanceDuty], units: dict[str, UnitLine]
) -> tuple[LanceLines, ...]:
    def lines(key: str) -> LanceLines:
        lance, duty = (
            company.lances[key],
            duties.get(key) or LanceDuty(officer=leader_of(company, key)),
        )
        members = tuple(units[unit] for unit in company.units_in(key))
        fit = sum(unit.tons for unit in members if unit.is_fit)
        return LanceLines(
            role=duty.role,
            name=lance.name,
            title=lance.title,
            part_of=lance.part_of or "",
            officer=_by_surname(rules, duty.officer) if duty.officer else "",
            tons=sum(unit.tons for unit in members),
            strength=sum(unit.strength for unit in members),
            fit_tons=fit if duty.fit_tons is None else duty.fit_tons,
            weight=duty.weight,
            problem=duty.problem,
            units=members,
        )

    return tuple(map(lines, company.lances))


def _by_surname(rules: Rules, person: Person) -> str:
    return ranked_name(rules, person.model_copy(update={"name": person.name.split()[-1]}))


def _unit_line(rules: Rules, company: Company, unit: Unit, tag: str, rides: str) -> UnitLine:
    pilot = company.pilot_of(unit)
    tech = company.people.get(unit.repair.tech) if unit.repair else None
    is_damaged = unit.state is not Damage.UNDAMAGED
    states = [unit.state.label] * is_damaged + ["Mothballed"] * unit.mothballed
    states += ["Refit"] * (unit.refit is not None)
    fit = is_fit(rules, company, unit)
    crew = "troopers" if unit.suits else "pilot"
    unfit = f"{crew.capitalize()} unfit" if pilot else f"No {crew}"
    return UnitLine(
        tag=tag,
        model=Model.of(rules, unit.name),
        mini=unit.mini or "",
        tons=unit.tons,
        strength=Game.of(rules).strength(unit),
        is_estimate=Game.of(rules).is_estimate(unit),
        damage=unit.damage_in_words,
        rides=rides,
        pilot=person_line(rules, pilot) if pilot else None,
        state=", ".join(states) or ("Ready" if fit else unfit),
        is_damaged=is_damaged,
        is_fit=fit,
        tech=tech.name.split()[-1] if tech else "",
        ready=unit.repair.ready if unit.repair else None,
    )
