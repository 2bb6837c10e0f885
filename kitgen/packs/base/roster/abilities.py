"""Special abilities: their names, and what they do at the table."""

from collections.abc import Iterable
from typing import NamedTuple

from kitgen.model.names import slug
from kitgen.model.people import Person
from kitgen.rules.rulebook import Rules

UPGRADES = "company.ability-upgrades"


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
    upgrades = rules.table(UPGRADES)
    return {
        **{row.result: row.label for row in rules.column("company.abilities").rows},
        **{row.key: upgrades.label(row.key) for row in rules.column(UPGRADES).rows},
    }


def effect_of(rules: Rules, name: str) -> str:
    """Nothing for one that the rules lack, such as the GM's own."""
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
