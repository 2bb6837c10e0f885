"""Drawing a force to a number of points, for a track with no opposing command."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.contract import Quality
from kitgen.model.units import Machine, UnitKind, Weight
from kitgen.packs.base.battles.forces import (
    add_unit,
    level_of_enemy,
    middle_class,
    own_force,
    sight,
)
from kitgen.packs.base.battles.resolving import strength
from kitgen.packs.base.fitting.levers import Fitter, Lever, Numbers
from kitgen.packs.base.fitting.shelf import spare_figures
from kitgen.packs.base.game import Game, Skills
from kitgen.packs.base.universe.machines import models_of, roll_model, specify, weight_class
from kitgen.packs.chaos.forces import Limits, limits_at, points_of
from kitgen.packs.chaos.state import track_of
from kitgen.rules.rulebook import Rules, per_rules

GROUP = "Enemy force"


class Draft(NamedTuple):
    model: Machine
    figure: int | None = None  # the miniature on the shelf that shows it


def roll_force(turn: Turn, subject: str, family: str, units: int) -> list[Machine]:
    subjects = (f"{subject}.{number}" for number in range(1, units + 1))
    return [
        roll_model(turn, each, family, turn.roll("chaos.enemy", each).row.choice(Weight), Quality.C)
        for each in subjects
    ]


@per_rules
def _stock(rules: Rules, family: str, year: int) -> tuple[Draft, ...]:
    return tuple(Draft(specify(rules, each.name)) for each in models_of(rules, family, year))


def cut_to_size(
    turn: Turn,
    rolled: Sequence[Machine],
    family: str,
    wanted: int,
    limits: Limits,
    usual: int,
    shelf: Sequence[Sequence[Machine]] = (),
) -> list[Machine]:
    """Near `wanted` and within the limits, with about `usual` units. It rolls no dice."""
    rules, worth = turn.rules, Game.of(turn.rules).strength
    near = rules.integer("fit.terms", "near") / 100
    aim = max(1.0, min(wanted, limits.points / (1 + near)))
    fitter = Fitter[Draft](lambda draft: worth(draft.model), aim, near)
    owned = [Draft(model, figure) for figure, models in enumerate(shelf) for model in models]

    def from_shelf(force: Sequence[Draft], place: int) -> Iterator[Draft]:
        taken = {draft.figure for at, draft in enumerate(force) if at != place}
        return (draft for draft in owned if draft.figure not in taken)

    def from_stock(force: Sequence[Draft], _: int) -> Iterator[Draft]:
        fielded = {draft.model.name for draft in force}
        stock = _stock(rules, family, turn.today.year)
        return (draft for draft in stock if draft.model.name not in fielded)

    queue = list(map(Draft, rolled))
    for place, (model, _) in enumerate(queue):
        queue[place] = min(
            from_shelf(queue, place),
            key=lambda draft: abs(worth(draft.model) - worth(model)),
            default=queue[place],
        )
    # Stand-ins make a better game than an unfair enemy does.
    beyond = rules.integer("fit.terms", "fair") / 100 if owned else near
    levers = [Lever(from_shelf, near), Lever(from_stock, beyond)]
    force = fitter.choose(queue, Numbers(1, min(usual, limits.units), limits.units), levers)
    while points_of(rules, (draft.model for draft in force)) > limits.points:
        force = fitter.tune(force, [Lever(from_stock, 0)])
        if not force[1:] or limits.allow(rules, (draft.model for draft in force)):
            break
        force.remove(min(force, key=fitter.strength))
    return [draft.model for draft in force]


def fit_enemy(turn: Turn, battle: Battle) -> bool:
    """To the company's force as it stands, unless that is unchanged. Says whether it changed."""
    rules, track = turn.rules, track_of(battle)
    own = own_force(rules, turn.campaign.companies[battle.company], battle)
    secret, limits = track.secret, limits_at(rules, track.scale)
    wanted, is_matched = limits.points, rules.is_on("opfor-limit") and bool(own)
    if is_matched:
        wanted = strength(rules, own.values()) * int(rules.option("opfor-share")) // 100
    wanted = int(wanted * (1 + rules.integer("fit.terms", "harder") / 100) ** secret.harder)
    if secret.harder > 0:  # the GM has asked for more than the Scale allows
        limits = limits._replace(points=max(limits.points, wanted))
    room = max(1, (int(rules.option("mini-limit")) or len(own) + limits.units) - len(own))
    limits = limits._replace(units=secret.units or min(limits.units, room))
    usual = secret.units or len(own)
    villains = [unit for unit in battle.enemies.values() if unit.villain]
    fitted_to = " ".join([f"{wanted} {usual} {limits.units}", *(u.pilot_name for u in villains)])
    if fitted_to == secret.fitted_to or (battle.enemies and not own):
        return False
    secret.fitted_to, before = fitted_to, battle.enemies
    rolled = [specify(rules, name) for name in secret.rolled if rules.catalogue.get(name)]
    rolled = (rolled * limits.units)[: limits.units] or list(before.values())
    left = limits._replace(  # the rest are fitted around any villain
        points=limits.points - points_of(rules, villains), units=limits.units - len(villains)
    )
    aim, force = wanted - strength(rules, villains), []
    if min(left.units, left.points, aim) > 0 or not villains:
        others, shelf = max(1, usual - len(villains)), _shelf(turn, battle)
        force = cut_to_size(turn, rolled[: left.units], secret.family, aim, left, others, shelf)
    field_enemy(turn, battle, force, villains)
    if is_matched:
        _match_skills(rules, list(battle.enemies.values()), wanted)
    if _roll_call(rules, battle.enemies) != _roll_call(rules, before):
        return True
    battle.enemies = before  # with their miniatures
    return False


def _roll_call(rules: Rules, units: Mapping[str, Combatant]) -> list[tuple[str, Skills]]:
    return [(unit.name, Game.of(rules).skills_of(unit)) for unit in units.values()]


def _match_skills(rules: Rules, enemies: Sequence[Combatant], wanted: int) -> None:
    """The Scale caps the enemy's points, so only better crews can match the company's veterans."""
    game, enough = Game.of(rules), wanted * (100 - rules.integer("fit.terms", "fair")) / 100
    for _ in range(rules.integer("fit.terms", "skill-steps")):
        for name in game.skills:
            for unit in (each for each in enemies if not each.villain):
                if strength(rules, enemies) >= enough:
                    return
                setattr(unit, name, max(0, getattr(unit, name) - 1))


def _shelf(turn: Turn, battle: Battle) -> list[list[Machine]]:
    """For each miniature that is left over, the models of the day that it can show."""
    if not (turn.campaign.shelf and turn.rules.is_on("shelf-swaps")):
        return []
    return [
        [specify(turn.rules, each.name) for each in figure.variants if each.year <= turn.today.year]
        for figure in spare_figures(turn, battle)
        if figure.kind in (UnitKind.MECH, UnitKind.VEHICLE)
    ]


def field_enemy(
    turn: Turn, battle: Battle, force: Sequence[Machine], villains: Sequence[Combatant]
) -> None:
    assert battle.field
    rules, level = turn.rules, level_of_enemy(turn.campaign.contract_of(battle))
    battle.enemies, battle.contacts, zone = {}, [], battle.field.enemy_zone
    for number, villain in enumerate(villains, start=1):
        battle.enemies[f"e{number}"] = villain.model_copy(update={"tag": f"E{number}"})
    for each in force:
        add_unit(rules, battle, each, level, is_enemy=True, part=Part.OPFOR, group=GROUP, zone=zone)
    classes = [weight_class(rules, unit) for unit in battle.enemies.values()]
    sight(battle, GROUP, middle_class(classes))
