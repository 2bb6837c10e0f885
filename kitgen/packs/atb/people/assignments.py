"""`assignment.check`: what a 'Mech is worth to its pilot."""

from kitgen.model.names import slug
from kitgen.model.people import Level, Person
from kitgen.model.units import Technology, Unit
from kitgen.model.working import Modifier
from kitgen.packs.base.roster.abilities import ability_id, holds, need_of, suits
from kitgen.packs.base.roster.skills import level_of
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules

# These need equipment too, but the rule gives them no points.
_INDIFFERENT = ("hopping-jack", "maneuvering-ace", "melee-master")
_NO_ARMS = ("no-arms", "minimal-arms", "no-minimal-arms")


def appeal(rules: Rules, person: Person, unit: Unit) -> list[Modifier]:
    table = rules.column("assignment.check")
    tech: str = unit.tech
    if unit.omni:
        tech = "clan-omni" if unit.tech is Technology.CLAN else "omni"
    quirks = [slug(quirk) for quirk in unit.quirks]
    items = [weight_class(rules, unit), tech, *(q for q in quirks if q not in _NO_ARMS)]
    if level_of(rules, person) is Level.ELITE:
        items = [item for item in items if item != "easy-to-pilot"]
    if holds(person, "melee-specialist") and any(quirk in _NO_ARMS for quirk in quirks):
        items.append("no-arms")
    rows = (row for item in items if (row := table.get(item)))
    lines = [
        Modifier(label=rules.table("assignment.check").label(row.key), value=row.integer())
        for row in rows
    ]
    for name in tastes(rules, person):
        if suits(rules, name, unit):
            lines.append(Modifier(label=name, value=table.row("suited").integer()))
    return lines


def tastes(rules: Rules, person: Person) -> list[str]:
    """The abilities that make a pilot care what a 'Mech carries."""
    ids = {name: ability_id(name) for name in person.abilities}
    return [name for name, key in ids.items() if key not in _INDIFFERENT and need_of(rules, key)]
