"""Putting a fitted force on the field, with no gaps in its tags and no scraps of lances."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from string import digits

from kitgen.model.battle import Battle, Combatant, Contact, Fit, Part
from kitgen.model.tags import ENEMY_TAGS, FRIENDLY_TAGS, free_tag
from kitgen.packs.base.battles.forces import group_names, middle_class
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.fitting.drafts import Draft
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.universe.factions import CLAN
from kitgen.packs.base.universe.machines import specify, weight_class
from kitgen.rules.rulebook import Rules

_LANCE = 4
_FEWEST_IN_A_FORMATION = 3  # fewer are only a "force"


def is_optional(friend: Combatant) -> bool:
    """An ally that the players run is one that they asked for."""
    return friend.part in (Part.ALLY, Part.CIVILIAN, Part.TURRET) and not friend.player_runs


def is_clan(fit: Fit) -> bool:
    return bool(fit.enemies) and fit.enemies[0].family.startswith(CLAN)


def roll_call(rules: Rules, battle: Battle) -> list[str]:
    skills_of = Game.of(rules).skills_of
    return [f"{unit.name} {skills_text(skills_of(unit))}" for unit in battle.enemies.values()]


def field_friends(battle: Battle, optional: Sequence[Combatant]) -> None:
    """The others keep their tags, since other records name them."""
    battle.friends = {key: unit for key, unit in battle.friends.items() if not is_optional(unit)}
    units = [unit.model_copy() for unit in optional]
    numbered = [u for u in units if u.part is Part.ALLY and u.group[-1:].isdecimal()]
    for place, unit in enumerate(numbered):
        number = f" {place // _LANCE + 1}" if len(numbered) > _LANCE else ""
        unit.group = unit.group.rstrip(digits + " ") + number
    _enlist(battle.friends, sorted(units, key=lambda unit: unit.part.step), FRIENDLY_TAGS)


def field_enemy(
    rules: Rules, battle: Battle, drafts: Sequence[Draft], base: Sequence[Combatant]
) -> dict[str, Draft]:
    """Returns the drafts by their tags."""
    if not battle.hand_picked:
        drafts = sorted(drafts, key=lambda draft: (draft.duty, draft.model.tons))
    units = [_combatant(rules, battle, draft) for draft in drafts]
    if not battle.hand_picked:
        _regroup(rules, battle, units)
    battle.enemies = {}
    others = sorted((unit.model_copy() for unit in base), key=lambda unit: unit.part.step)
    _enlist(battle.enemies, [*units, *others], ENEMY_TAGS)
    return {unit.tag: draft for unit, draft in zip(units, drafts, strict=True)}


def _combatant(rules: Rules, battle: Battle, draft: Draft) -> Combatant:
    game = Game.of(rules)
    changes: dict[str, object] = {**game.skill_fields(draft.skills(game))}
    if draft.model is draft.rolled:
        return draft.rolled.model_copy(update=changes)
    model = specify(rules, draft.model.name)
    unit = draft.rolled.model_copy(update=changes | model.specification())
    unit.turn = BattleRules.of(rules).enemy_arrival(rules, battle, unit)
    return unit


def _regroup(rules: Rules, battle: Battle, units: Sequence[Combatant]) -> None:
    assert battle.fit
    main = [unit for unit in units if unit.counts_for_victory and not unit.rival]
    if not main:
        return
    # "Heavy Star 2" is a Star.
    formation = main[0].group.partition(" ")[2].rstrip(digits + " ")
    if len(main) < _FEWEST_IN_A_FORMATION or not formation:
        formation = "force"
    most = rules.integer("fit.terms", "group")
    rolled = Counter(unit.group for unit in battle.fit.enemies if unit.counts_for_victory)
    usual = min(most, max(_LANCE, *rolled.values()))
    number = 1 if len(main) <= most else ceil(len(main) / usual)
    groups = [main[len(main) * n // number : len(main) * (n + 1) // number] for n in range(number)]
    classes = [middle_class([weight_class(rules, unit) for unit in group]) for group in groups]
    battle.contacts = []
    for group, weight, name in zip(groups, classes, group_names(classes, formation), strict=True):
        battle.contacts.append(Contact(group=name, weight=weight, units=len(group)))
        for unit in group:
            unit.group = name
    for unit in units:
        if unit.part is Part.INFANTRY and not unit.reinforcement:
            unit.group = battle.contacts[0].group


def _enlist(
    side: dict[str, Combatant], units: Iterable[Combatant], prefixes: Mapping[Part, str]
) -> None:
    for unit in units:
        unit.tag = free_tag(prefixes[unit.part], side)
        side[unit.tag.lower()] = unit
