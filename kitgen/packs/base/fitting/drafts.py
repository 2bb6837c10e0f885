"""An enemy as it might be fielded, the ways to change it, and putting it on the field."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from string import digits
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Contact, Fit, Part
from kitgen.model.tags import ENEMY_TAGS, FRIENDLY_TAGS, free_tag
from kitgen.model.units import Machine, Technology, UnitKind, Weight
from kitgen.packs.base.battles.forces import group_names, middle_class
from kitgen.packs.base.battles.resolving import unit_strength
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.fitting.levers import Lever
from kitgen.packs.base.fitting.shelf import can_be_fielded, spare_figures
from kitgen.packs.base.game import Game, Skills, skills_text
from kitgen.packs.base.universe.factions import CLAN
from kitgen.packs.base.universe.machines import GENERAL, VEHICLES, models_of, specify, weight_class
from kitgen.rules.catalogue import Design
from kitgen.rules.rulebook import Rules, per_rules

_ANY_CLASS = len(Weight)


class Draft(NamedTuple):
    rolled: Combatant  # whose place it takes
    model: Machine
    strength: float
    skill_shift: int = 0  # added to each skill, so more is worse
    is_added: bool = False

    @classmethod
    def of(cls, rules: Rules, unit: Combatant, side: Collection[Combatant]) -> "Draft":
        return cls(unit, unit, float(unit_strength(rules, unit, side)))

    def with_model(self, game: Game, model: Machine) -> "Draft":
        strength = self.strength * game.strength(model) / max(1, game.strength(self.model))
        return Draft(self.rolled, model, strength, self.skill_shift, self.is_added)

    def skills(self, game: Game) -> Skills:
        return tuple(skill + self.skill_shift for skill in game.skills_of(self.rolled))

    @property
    def duty(self) -> tuple[bool, bool, bool]:
        """Units of one duty can take each other's places."""
        unit = self.rolled
        return unit.part is Part.INFANTRY, unit.reinforcement, unit.rival

    @property
    def can_be_swapped(self) -> bool:
        """A Star League machine may be the prize."""
        return self.rolled.part is Part.OPFOR and not (
            self.rolled.lostech or self.rolled.keeps_model
        )


def suiting(rules: Rules, scenario: Scenario, rolled: Combatant) -> Callable[[Machine], bool]:
    """Whether a model may take this unit's place: of a class allowed, and fast enough in a race."""
    classes = {weight_class(rules, rolled), *scenario.classes_for(rolled)}
    pace = rules.integer("fit.terms", "race-walk") if scenario.text("attacker-home") else 0
    move = Game.of(rules).move
    least, is_open = min(pace, move(rolled)), len(classes) == _ANY_CLASS
    return lambda m: move(m) >= least and (is_open or weight_class(rules, m) in classes)


@per_rules
def _by_class(
    rules: Rules, family: str, year: int, kind: UnitKind, techs: frozenset[Technology]
) -> Sequence[tuple[int, Design]]:
    return [
        (weight_class(rules, design).step, design)
        for design in models_of(rules, family, year)
        if design.kind is kind and design.tech in techs and Game.of(rules).strength(design)
    ]


class Levers:
    """From the least change to the most: other rolled units, other models, and other skills."""

    def __init__(self, turn: Turn, battle: Battle, rolled: Sequence[Draft]) -> None:
        self._turn, self._game, self._rolled = turn, Game.of(turn.rules), rolled
        contract = turn.campaign.contract_of(battle)
        self._usual_family = contract.enemy.units if contract else GENERAL
        self._techs = frozenset([Technology.INTRODUCTORY, *(d.rolled.tech for d in rolled)])
        self._scenario = Scenario.of(turn.rules, battle)
        near, fair = (turn.rules.integer("fit.terms", term) / 100 for term in ("near", "fair"))
        self.models = [
            Lever(self._left_out, near),
            Lever(partial(self._other_models, 1), near),
            Lever(partial(self._other_models, _ANY_CLASS), fair),
        ]
        most = turn.rules.integer("fit.terms", "skill-steps")
        self.skills = [Lever(partial(self._other_skills, n + 1), fair) for n in range(most)]

    def _left_out(self, force: Sequence[Draft], place: int) -> Iterator[Draft]:
        fielded, duty = {id(draft.rolled) for draft in force}, force[place].duty
        others = () if force[place].rolled.villain else self._rolled
        return (d for d in others if id(d.rolled) not in fielded and d.duty == duty)

    def _other_models(self, classes: int, force: Sequence[Draft], place: int) -> Iterator[Draft]:
        """From the unit's own table, within so many weight classes of the one rolled.

        A model is repeated only when nothing else will do.
        """
        draft = force[place]
        if draft.can_be_swapped:
            rolled = weight_class(self._turn.rules, draft.rolled).step
            taken = {other.model.name for other in force} if classes < _ANY_CLASS else ()
            suits = suiting(self._turn.rules, self._scenario, draft.rolled)
            for step, design in self._table_of(draft.rolled):
                if abs(step - rolled) <= classes and design.name not in taken and suits(design):
                    yield draft.with_model(self._game, design)

    def _table_of(self, unit: Combatant) -> Sequence[tuple[int, Design]]:
        """With no better technology than the dice gave the enemy."""
        family = unit.family or (self._usual_family if unit.kind is UnitKind.MECH else VEHICLES)
        return _by_class(self._turn.rules, family, self._turn.today.year, unit.kind, self._techs)

    def _other_skills(self, most: int, force: Sequence[Draft], place: int) -> Iterator[Draft]:
        rules, game, draft = self._turn.rules, self._game, force[place]
        if draft.rolled.villain:
            return
        unskilled = draft.strength / float(
            game.skill_factor(rules, draft.model, draft.skills(game))
        )
        for shift in range(-most, most + 1):
            other = draft._replace(skill_shift=shift)
            skills = other.skills(game)
            if min(skills) >= 0 and max(skills) <= game.worst_skill:
                factor = float(game.skill_factor(rules, draft.model, skills))
                yield other._replace(strength=unskilled * factor)


class Shelf:
    """The minis that are left for the enemy, once the company's side has its own."""

    def __init__(self, turn: Turn, battle: Battle) -> None:
        figures = spare_figures(turn, battle)
        self._turn, self._stock = turn, Counter(figure.name for figure in figures)
        self._designs = {figure.name: figure.variants for figure in figures}
        self._mini_for = {d.name: name for name, designs in self._designs.items() for d in designs}
        self._scenario = Scenario.of(turn.rules, battle)
        self._game = Game.of(turn.rules)
        self.size = len(figures)
        self.lever = Lever(self._owned, turn.rules.integer("fit.terms", "near") / 100)

    def swap_in(self, units: Sequence[Draft]) -> list[Draft]:
        """Each enemy without a mini becomes the nearest model of its class that has one."""
        rules, force, left = self._turn.rules, list(units), self._stock.copy()
        lacking = []
        for place, draft in enumerate(force):
            mini = self._mini_for.get(draft.model.name, "")
            if left[mini] > 0:
                left[mini] -= 1
            else:
                lacking.append(place)
        for place in lacking:
            draft, weight = force[place], weight_class(rules, force[place].model)
            alike = [d for d in self._owned(force, place) if weight_class(rules, d.model) is weight]
            force[place] = min(alike, key=lambda d: abs(d.strength - draft.strength), default=draft)
        return force

    def _owned(self, force: Sequence[Draft], place: int) -> Iterator[Draft]:
        draft, others = force[place], (d for n, d in enumerate(force) if n != place)
        in_use = Counter(self._mini_for.get(other.model.name, "") for other in others)
        suits = suiting(self._turn.rules, self._scenario, draft.rolled)
        for mini in self._stock - in_use:
            for design in self._designs[mini]:
                if can_be_fielded(self._turn, design, draft.rolled) and suits(design):
                    yield draft.with_model(self._game, design)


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
