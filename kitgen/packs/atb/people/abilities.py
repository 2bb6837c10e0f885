"""Special abilities: gaining them, their price, and the machines that suit them."""

from kitgen.engine.turn import Turn
from kitgen.model.names import slug
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.base.roster.abilities import UPGRADES, ability_id, holds
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def has_or_outgrew(rules: Rules, person: Person, ability: str) -> bool:
    later = (row.key for row in rules.column(UPGRADES).rows if row.text("after") == ability)
    return any(holds(person, held) for held in (ability, *later))


def grant(rules: Rules, person: Person, name: str) -> None:
    upgrade = rules.column(UPGRADES).get(ability_id(name))
    replaced = upgrade.text("after") if upgrade and upgrade.flag("replaces") else None
    person.abilities = [*(held for held in person.abilities if ability_id(held) != replaced), name]


def roll_ability(turn: Turn, subject: str, person: Person) -> str:
    """`company.ability-rules`: one already held, or already outgrown, gives Edge instead."""
    rolled = turn.roll("company.abilities", subject)
    if has_or_outgrew(turn.rules, person, rolled.result):
        person.edge += 1
        return "a point of Edge"
    grant(turn.rules, person, rolled.label)
    return rolled.label


def ability_cost(rules: Rules, person: Person, ability: str) -> int | None:
    """None if it is not for sale to this person."""
    if has_or_outgrew(rules, person, ability):
        return None
    upgrade = rules.column(UPGRADES).get(ability)
    if upgrade and holds(person, upgrade.text("after")):
        return upgrade.integer("xp")
    row = _rolled_row(rules, ability)
    return row.integer("xp") if row and "xp" in row.values else None


def need_of(rules: Rules, ability: str) -> str:
    """What a machine must have for the ability to be of use, if anything."""
    upgrade = rules.column(UPGRADES).get(ability)
    return need_to_buy(rules, upgrade.text("after") if upgrade else ability)


def need_to_buy(rules: Rules, ability: str) -> str:
    """One that cannot be rolled asks only for the earlier ability."""
    row = _rolled_row(rules, ability)
    return row.text("needs", "") if row else ""


def suits(rules: Rules, name: str, unit: Unit) -> bool | None:
    """None where the answer turns on weapons that the unit's record does not list."""
    need = need_of(rules, ability_id(name))
    if not need:
        return True
    row = rules.column("company.ability-needs").get(need)
    if row and not row.words("weapons"):
        return unit.jump >= row.integer("jump", 0) and unit.walk >= row.integer("walk", 0)
    wanted = row.words("weapons") if row else [slug(name.partition("(")[2])]
    if not (unit.weapons and all(wanted)):
        return None
    return any(f"-{word}-" in f"-{slug(weapon)}-" for word in wanted for weapon in unit.weapons)


def _rolled_row(rules: Rules, ability: str) -> Row | None:
    rows = rules.column("company.abilities").rows
    return next((row for row in rows if row.result == ability), None)
