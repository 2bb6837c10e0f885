"""Fitting a battle to the miniatures that the group owns."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.campaign import CampaignState
from kitgen.model.names import slug
from kitgen.model.units import Machine, Technology, UnitKind, Weight
from kitgen.packs.base.battles.forces import own_force
from kitgen.packs.base.fitting.seats import is_fitting
from kitgen.packs.base.game import Game
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.catalogue import Design
from kitgen.rules.rulebook import Rules

COUNTER = "A counter"
_STEP_DOWN = (Technology.ADVANCED, Technology.INTRODUCTORY)


@dataclass(frozen=True)
class Figure:
    """One miniature."""

    name: str
    kind: UnitKind
    weight: Weight | None
    variants: list[Design]

    def shows(self, machine: Machine) -> bool:
        if self.variants:
            return any(design.name == machine.name for design in self.variants)
        return f"{slug(machine.name)}-".startswith(f"{slug(self.name)}-")


def swap_for_owned(turn: Turn, battle: Battle) -> None:
    """Trade each enemy that the group lacks for one of its class that they have."""
    if battle.hand_picked or not (turn.campaign.shelf and turn.rules.is_on("shelf-swaps")):
        return
    if is_fitting(turn.rules):  # which makes its own swaps, among the units that it keeps
        return
    free, worth = spare_figures(turn, battle), Game.of(turn.rules).strength
    for unit in _take_likenesses(free, battle.enemies.values()):
        swaps = [
            (figure, design)
            for figure in free
            for design in figure.variants
            if _can_replace(turn, design, unit)
        ]
        if swaps:
            figure, design = min(swaps, key=lambda swap: abs(worth(swap[1]) - worth(unit)))
            free.remove(figure)
            turn.report(f"To fit the shelf, {unit.tag} is a {design.name} and not a {unit.name}.")
            for field, value in design.specification().items():
                setattr(unit, field, value)


def pack_minis(turn: Turn, battle: Battle) -> None:
    if not turn.campaign.shelf:
        return
    free = _after_own_units(turn, battle)
    # Friends choose first, so that the players' briefing cannot betray a hidden enemy.
    for side in (battle.friends, battle.enemies):
        for unit in _take_likenesses(free, side.values()):
            unit.mini = _take_stand_in(turn.rules, free, unit)


def repack(turn: Turn, campaign: CampaignState) -> None:
    """A waiting battle keeps its models, since its briefing may be printed already."""
    for battle in campaign.battles.values():
        if battle.is_waiting:
            pack_minis(turn, battle)


def spare_figures(turn: Turn, battle: Battle) -> list[Figure]:
    """What `pack_minis` will have left for the enemy."""
    free = _after_own_units(turn, battle)
    for unit in _take_likenesses(free, battle.friends.values()):
        _take_stand_in(turn.rules, free, unit)
    return free


def _figures(turn: Turn) -> list[Figure]:
    figures = []
    for mini in turn.campaign.shelf:
        variants = turn.rules.catalogue.variants(mini.name)
        kind = mini.kind or (variants[0].kind if variants else UnitKind.MECH)
        weight = mini.weight or (weight_class(turn.rules, variants[0]) if variants else None)
        figures += [Figure(mini.name, kind, weight, variants)] * mini.count
    return figures


def _after_own_units(turn: Turn, battle: Battle) -> list[Figure]:
    company, free = turn.campaign.companies[battle.company], _figures(turn)
    for key in own_force(turn.rules, company, battle):
        unit = company.units[key]
        theirs = (
            f for f in free if (slug(f.name) == slug(unit.mini) if unit.mini else f.shows(unit))
        )
        if figure := next(theirs, None):
            free.remove(figure)
    return free


def _take_likenesses(free: list[Figure], units: Iterable[Combatant]) -> list[Combatant]:
    """Give units their own models' minis. Returns those left without."""
    lacking = []
    for unit in units:
        if figure := next((figure for figure in free if figure.shows(unit)), None):
            free.remove(figure)
            unit.mini = figure.name
        else:
            lacking.append(unit)
    return lacking


def _take_stand_in(rules: Rules, free: list[Figure], unit: Combatant) -> str:
    wanted = weight_class(rules, unit).step
    alike = [figure for figure in free if _family(figure.kind) is _family(unit.kind)]
    if not alike:
        return COUNTER
    figure = min(alike, key=lambda f: abs(f.weight.step - wanted) if f.weight else 0.5)
    free.remove(figure)
    return figure.name


def _family(kind: UnitKind) -> UnitKind:
    shared = {UnitKind.VTOL: UnitKind.VEHICLE, UnitKind.BATTLE_ARMOR: UnitKind.INFANTRY}
    return shared.get(kind, kind)


def can_be_fielded(turn: Turn, design: Design, unit: Combatant) -> bool:
    """In place of this unit. A Star League machine may be the prize."""
    return (
        unit.part is Part.OPFOR
        and not (unit.lostech or unit.keeps_model)
        and design.kind is unit.kind
        and design.year <= turn.today.year
        and (design.tech is unit.tech or (unit.tech, design.tech) == _STEP_DOWN)
    )


def _can_replace(turn: Turn, design: Design, unit: Combatant) -> bool:
    """A late entry may hang on speed."""
    move = Game.of(turn.rules).move
    return (
        can_be_fielded(turn, design, unit)
        and weight_class(turn.rules, design) is weight_class(turn.rules, unit)
        and (unit.turn <= 1 or (move(design), bool(design.jump)) == (move(unit), bool(unit.jump)))
    )
