"""Special abilities: what they do, gaining them, and the machines that suit them."""

from collections.abc import Iterable
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.names import slug
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.base.points import Roster
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_UPGRADES = "company.ability-upgrades"


class Ability(NamedTuple):
    name: str
    effect: str


def ability_id(name: str) -> str:
    """What stands in brackets, such as a specialist's weapon, does not change the ability."""
    return slug(name.partition("(")[0])


def holds(person: Person, ability: str) -> bool:
    return ability in map(ability_id, person.abilities)


def ability_names(rules: Rules) -> dict[str, str]:
    """Every ability's label, by id."""
    upgrades = rules.table(_UPGRADES)
    return {
        **{row.result: row.label for row in rules.column("company.abilities").rows},
        **{row.key: upgrades.label(row.key) for row in rules.column(_UPGRADES).rows},
    }


def effect_of(rules: Rules, name: str) -> str:
    """Nothing for one that the rules lack, such as the GM's own."""
    if own := Roster.of(rules).ability_effect:
        return own(rules, ability_id(name))
    effects = rules.column("company.ability-effects")
    row = effects.get(slug(name)) or effects.get(ability_id(name))
    return row.text() if row else ""


def edge_of(person: Person) -> list[str]:
    """Edge is played as an ability is."""
    return [f"Edge ({person.edge})"] * bool(person.edge)


def explained(rules: Rules, people: Iterable[Person]) -> tuple[Ability, ...]:
    """Each ability that any of them has, once, if the rules say what it does."""
    names: dict[str, str] = {}
    for name in (name for person in people for name in (*person.abilities, *edge_of(person))):
        is_general = effect_of(rules, name) == effect_of(rules, ability_id(name))
        shown = name.partition("(")[0].strip() if is_general else name
        names.setdefault(shown, effect_of(rules, name))
    return tuple(Ability(*entry) for entry in sorted(names.items()) if entry[1])


def has_or_outgrew(rules: Rules, person: Person, ability: str) -> bool:
    later = (row.key for row in rules.column(_UPGRADES).rows if row.text("after") == ability)
    return any(holds(person, held) for held in (ability, *later))


def grant(rules: Rules, person: Person, name: str) -> None:
    upgrade = rules.column(_UPGRADES).get(ability_id(name))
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
    upgrade = rules.column(_UPGRADES).get(ability)
    if upgrade and holds(person, upgrade.text("after")):
        return upgrade.integer("xp")
    row = _rolled_row(rules, ability)
    return row.integer("xp") if row and "xp" in row.values else None


def need_of(rules: Rules, ability: str) -> str:
    """What a machine must have for the ability to be of use, if anything."""
    upgrade = rules.column(_UPGRADES).get(ability)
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
