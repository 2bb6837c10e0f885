"""Putting units that are not the company's on the field, for either side."""

from collections.abc import Sequence

from kitgen.model.battle import Battle, Combatant, Contact, Part, Zone
from kitgen.model.people import Level
from kitgen.model.tags import ENEMY_TAGS, FRIENDLY_TAGS, free_tag
from kitgen.model.units import Machine, Weight
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.skills import starting_skills
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules


def next_tag(battle: Battle, part: Part, *, is_enemy: bool) -> str:
    prefix = (ENEMY_TAGS if is_enemy else FRIENDLY_TAGS)[part]
    return free_tag(prefix, battle.side(is_enemy=is_enemy))


def add_unit(
    rules: Rules,
    battle: Battle,
    model: Machine,
    level: Level,
    *,
    is_enemy: bool,
    part: Part,
    group: str,
    zone: Zone,
) -> Combatant:
    tag = next_tag(battle, part, is_enemy=is_enemy)
    crew = Game.of(rules).skill_fields(starting_skills(rules, level))
    place = {"tag": tag, "part": part, "group": group, "zone": zone}
    unit = Combatant.model_validate(model.specification() | crew | place)
    battle.side(is_enemy=is_enemy)[tag.lower()] = unit
    return unit


def sight(battle: Battle, group: str, weight: Weight) -> None:
    """Let the players see an enemy group."""
    units = sum(u.group == group and u.counts_for_victory for u in battle.enemies.values())
    battle.contacts.append(Contact(group=group, weight=weight, units=units))


def field_given(rules: Rules, battle: Battle, level: Level, zone: Zone) -> list[Combatant]:
    """The enemies that the battle was booked with."""
    weight = middle_class([weight_class(rules, model) for model in battle.given])
    group = f"{weight.label} force"
    units = [
        add_unit(rules, battle, m, level, is_enemy=True, part=Part.OPFOR, group=group, zone=zone)
        for m in battle.given
    ]
    sight(battle, group, weight)
    battle.given = []
    return units


def middle_class(weights: Sequence[Weight]) -> Weight:
    return sorted(weights, key=lambda weight: weight.step)[len(weights) // 2]


def group_names(classes: Sequence[Weight], formation: str) -> list[str]:
    """`Heavy lance`, `Light lance 1`, `Light lance 2`."""
    return [
        f"{weight.label} {formation}"
        + (f" {classes[: place + 1].count(weight)}" if classes.count(weight) > 1 else "")
        for place, weight in enumerate(classes)
    ]
