"""Each character: who they are, what they ride, what they could learn and where they fought."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from kitgen.model.battle import Battle, Part
from kitgen.model.company import Company
from kitgen.model.names import portable
from kitgen.model.people import Role
from kitgen.model.units import Damage
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers.common.roster_lines import (
    PersonLine,
    UnitLine,
    person_line,
    unit_lines,
)
from kitgen.packs.base.roster.abilities import Ability, explained
from kitgen.packs.base.roster.training import Course, courses
from kitgen.views.site import Kit

_LONGEST_STEM = 100


class Outing(NamedTuple):
    day: date
    battle: str
    path: str  # of its report
    outcome: str
    unit: str
    damage: str
    kills: int
    xp: int
    wounds: int  # taken in this battle


class Character(NamedTuple):
    stem: str
    person: PersonLine
    group: str  # their lance, or what they are to the company
    age: int | None
    origin: str
    explained: tuple[Ability, ...]
    unit: UnitLine | None
    courses: tuple[Course, ...]  # the cheapest first
    outings: tuple[Outing, ...]  # the latest first


def characters(kit: Kit, company: Company, battles: Sequence[Battle]) -> Iterator[Character]:
    """By lance, and then the rest. A dependent has a page only if somebody plays them."""
    rules, year = kit.request.rules, kit.request.live.clock.date.year
    units, outings = unit_lines(rules, company), _outings(kit, battles)
    seats = {unit.pilot: key for key, unit in company.units.items()}
    lances = {
        unit.pilot: lance.title
        for name, lance in company.lances.items()
        for unit in company.units_in(name).values()
        if unit.pilot in company.people
    }
    others = sorted(company.people, key=lambda key: not company.people[key].role.fights)
    for key in filter(None, dict.fromkeys([*lances, *others])):
        person = company.people[key]
        if person.role is Role.DEPENDENT and not person.player:
            continue
        offered = courses(rules, person).values() if "person.train" in kit.actions else ()
        yield Character(
            stem=portable(f"{key[:_LONGEST_STEM]}-character"),
            person=person_line(rules, person),
            group=lances.get(key) or ("In no lance" if person.role.fights else "Staff"),
            age=person.age_in(year),
            origin=person.origin or "",
            explained=explained(rules, [person]),
            unit=units[seats[key]] if key in seats else None,
            courses=tuple(sorted(offered, key=lambda course: course.xp)),
            outings=tuple(reversed(outings.get(key, []))),
        )


def _outings(kit: Kit, battles: Sequence[Battle]) -> dict[str, list[Outing]]:
    game, found = Game.of(kit.request.rules), dict[str, list[Outing]]()
    for battle in battles:
        assert battle.result
        for key, unit in battle.friends_of(Part.OWN).items():
            came_out = battle.result.unit_results.get(key)
            if not (unit.pilot and came_out):
                continue
            outing = Outing(
                day=battle.date,
                battle=battle.name or battle.scenario_name,
                path=kit.path("report", battle.id),
                outcome=battle.result.outcome,
                unit=unit.name,
                damage="" if came_out.state is Damage.UNDAMAGED else came_out.state.label,
                kills=came_out.kills,
                xp=came_out.xp,
                wounds=max(came_out.hits - unit.hits, 0),
            )
            found.setdefault(unit.pilot, []).append(outing)
            if game.is_fatal(came_out.hits):  # their id may be given out again
                del found[unit.pilot]
    return found
