"""`rating.support`: the hours that techs, doctors and admins supply, and those needed."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from kitgen.model.company import Company
from kitgen.model.holdings import Ship
from kitgen.model.people import Role
from kitgen.model.units import Unit
from kitgen.model.working import Modifier
from kitgen.packs.atb.people.salaries import assistants_of
from kitgen.packs.base.money.value import owned_ships
from kitgen.packs.base.roster.skills import level_of, second_job
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def support_lines(rules: Rules, company: Company, units: list[Unit]) -> Iterator[Modifier]:
    with_assistants = rules.is_on("count-assistants")
    supplied: Counter[Role] = Counter()
    heads: Counter[Role] = Counter()
    for person in company.people.values():
        if person.role is Role.DEPENDENT:
            continue  # they are among the assistants
        assistants = assistants_of(rules, person) if with_assistants else 0
        heads[person.role] += person.crew + assistants
        supplied[person.role] += rules.integer("rating.hours-supplied", level_of(rules, person))
        supplied[person.role] += assistants * rules.integer("rating.hours-supplied", "assistant")
        if second := second_job(person):
            role, level = second
            hours = rules.integer("rating.hours-supplied", level)
            supplied[role] += hours // rules.integer("rating.hours-supplied", "secondary")

    ships = owned_ships(company)
    people = heads.total() + sum(ship.crew for ship in ships)
    tech_hours = sum(unit_hours(rules, unit) for unit in units)
    paperwork = people - heads[Role.ADMIN] + tech_hours + sum(ship_hours(rules, s) for s in ships)
    needed = {
        Role.TECH: tech_hours,
        Role.DOCTOR: _medical_hours(rules, people),
        Role.ADMIN: round(Fraction(paperwork, rules.integer("rating.hours-needed", "admin-per"))),
    }
    for role, hours in needed.items():
        scale = rules.row("rating.support", role)
        coverage = min(100, 100 * supplied[role] // hours) if hours else 100
        steps = max(0, coverage - scale.integer("above")) // scale.integer("per")
        yield Modifier(
            label=f"{scale.label} support",
            value=min(scale.integer("most"), steps * scale.integer("points")),
            working=f"{supplied[role]} of {hours} hours, {coverage}%",
        )


def unit_hours(rules: Rules, unit: Unit) -> int:
    hours = _hours(rules.row("rating.tech-hours", unit.kind), unit.tons)
    if unit.suits:
        armor, each = (rules.integer("battle-armor.terms", term) for term in ("armor", "hours"))
        hours += unit.suits * armor * each
    for quirk in rules.column("unit.quirks").rows:
        if quirk.key in unit.quirks:
            hours = ceil(hours * quirk.number("hours"))
    return hours


def ship_hours(rules: Rules, ship: Ship) -> int:
    table = rules.column("rating.ship-hours")
    sizes = (
        r for r in table.rows if "from-tons" in r.values and r.integer("from-tons") <= ship.tons
    )
    return _hours(
        table.get(ship.kind) or max(sizes, key=lambda r: r.integer("from-tons")), ship.tons
    )


def _hours(row: Row, tons: int) -> int:
    per_hour = row.number("tons-per-hour", 0)
    return row.integer("hours") + (int(tons // per_hour) if per_hour else 0)


def _medical_hours(rules: Rules, people: int) -> int:
    def figure(name: str) -> int:
        return rules.integer("rating.hours-needed", name)

    groups, rest = divmod(people, figure("squad"))
    for_rest = figure("remainder-hours") + round(Fraction(rest, figure("remainder-per")))
    return groups * figure("squad-hours") + (for_rest if rest else 0)
