"""An enemy as it might be fielded, and the ways in which it can be changed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.units import Machine, Technology, UnitKind, Weight
from kitgen.packs.base.battles.odds import unit_strength
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.fitting.levers import Lever
from kitgen.packs.base.fitting.shelf import can_be_fielded, spare_figures
from kitgen.packs.base.game import Game, Skills
from kitgen.packs.base.universe.assignment_tables import GENERAL, VEHICLES, models_of
from kitgen.packs.base.universe.machines import weight_class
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
        return self.rolled.part is Part.OPFOR and not self.rolled.lostech


def _suiting(rules: Rules, scenario: Scenario, rolled: Combatant) -> Callable[[Design], bool]:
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
        return (d for d in self._rolled if id(d.rolled) not in fielded and d.duty == duty)

    def _other_models(self, classes: int, force: Sequence[Draft], place: int) -> Iterator[Draft]:
        """From the unit's own table, within so many weight classes of the one rolled.

        A model is repeated only when nothing else will do.
        """
        draft = force[place]
        if draft.can_be_swapped:
            rolled = weight_class(self._turn.rules, draft.rolled).step
            taken = {other.model.name for other in force} if classes < _ANY_CLASS else ()
            suits = _suiting(self._turn.rules, self._scenario, draft.rolled)
            for step, design in self._table_of(draft.rolled):
                if abs(step - rolled) <= classes and design.name not in taken and suits(design):
                    yield draft.with_model(self._game, design)

    def _table_of(self, unit: Combatant) -> Sequence[tuple[int, Design]]:
        """With no better technology than the dice gave the enemy."""
        family = unit.family or (self._usual_family if unit.kind is UnitKind.MECH else VEHICLES)
        return _by_class(self._turn.rules, family, self._turn.today.year, unit.kind, self._techs)

    def _other_skills(self, most: int, force: Sequence[Draft], place: int) -> Iterator[Draft]:
        rules, game, draft = self._turn.rules, self._game, force[place]
        unskilled = draft.strength / float(game.skill_factor(rules, draft.skills(game)))
        for shift in range(-most, most + 1):
            other = draft._replace(skill_shift=shift)
            skills = other.skills(game)
            if min(skills) >= 0 and max(skills) <= game.worst_skill:
                factor = float(game.skill_factor(rules, skills))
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
        suits = _suiting(self._turn.rules, self._scenario, draft.rolled)
        for mini in self._stock - in_use:
            for design in self._designs[mini]:
                if can_be_fielded(self._turn, design, draft.rolled) and suits(design):
                    yield draft.with_model(self._game, design)
