"""Commands that say who goes into a waiting battle, and how they get there."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, BattleKind, DropMethod, Part
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.battles.arrivals import can_hot_drop, cargo, cargo_turn
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.battles.task_force import best_units, fill_places, is_armed_for
from kitgen.packs.atb.points import Lances
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.own_force import starters
from kitgen.packs.base.battles.reporting import Which, find_waiting
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.fitting import limits
from kitgen.packs.base.roster.fitness import is_fit


class Pick(Arguments):
    battle: Which = None
    unit: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="A unit that goes. Default: the best that are fit."
    )


def pick_force(turn: Turn, company: Company, arguments: Pick) -> None:
    """Pick the units for a big battle. The employer fills the empty places."""
    rules, battle = turn.rules, find_waiting(turn, company, arguments.battle)
    if battle.kind is not BattleKind.BIG or battle.field is None:
        raise KitgenError(f"{battle.name} is not a big battle, so its force is not picked.")
    picked = list(dict.fromkeys(map(company.find_unit, arguments.unit)))
    force = picked or best_units(rules, company, battle)
    for check in Lances.of(rules).check_force:
        check(turn, company, battle, force)
    places, scenario = limits.places(rules, battle), Scenario.of(rules, battle)
    if len(picked) > places:
        turn.forbid(company, f"That is {len(picked)} units, for {places} places (big.force).")
    for key in picked:
        unit = company.units[key]
        if not is_fit(rules, company, unit):
            raise KitgenError(f"{key} is not fit to fight.", "It needs repairs or a fit pilot.")
        is_armed = is_armed_for(scenario, unit)
        if is_armed is None:
            turn.warn(f"Check that each unit has one of: {scenario.text('weapons')}.")
        elif not is_armed:
            turn.forbid(
                company, f"{key} has none of: {scenario.text('weapons')} (big.{battle.scenario})."
            )
    battle.picked = force
    allies = Side.allies(turn, battle, turn.campaign.contracts[battle.contract])
    fill_places(allies, battle.field.own_zone)
    lent = counted(len(battle.friends_of(Part.ATTACHED)), "attached ’Mech")
    turn.report(f"The force is {listed([*battle.picked, lent])}.", company)
    check_weather(turn, battle)


class ChooseDrop(Arguments):
    battle: Which = None
    method: DropMethod


def choose_drop(turn: Turn, company: Company, arguments: ChooseDrop) -> None:
    """Say whether a lance that comes by DropShip makes a hot drop, or lands."""
    battle = find_waiting(turn, company, arguments.battle)
    if battle.drop is None:
        raise KitgenError(f"{battle.lance_name} does not come to {battle.name} by DropShip.")
    units = starters(turn.rules, company, battle)
    if arguments.method is DropMethod.HOT and not can_hot_drop(battle, units):
        turn.forbid(
            company,
            "A hot drop needs every unit to be a ’Mech with a bay. The ship has "
            f"{counted(battle.drop.mech_bays, 'bay')} for {len(units)} units (dropship.drop).",
            Message("Give {method=land}."),
        )
    battle.drop.method = arguments.method
    if arguments.method is DropMethod.HOT:
        turn.report(f"{battle.lance_name} makes a hot drop.", company)
        return
    turn.report(f"The DropShip lands with {battle.lance_name}.", company)
    if late := cargo(battle, units):
        unloaded = cargo_turn(turn.rules)
        turn.report(f"Carried as cargo until turn {unloaded}: {listed(late)}.", company)


def pick_again(turn: Turn, company: Company, battle: Battle) -> None:
    """When fitting has changed the number of places."""
    assert battle.field
    battle.picked = best_units(turn.rules, company, battle)
    allies = Side.allies(turn, battle, turn.campaign.contracts[battle.contract])
    fill_places(allies, battle.field.own_zone)


def advice(battle: Battle) -> Iterator[str]:
    if battle.kind is BattleKind.BIG:
        yield Message("The best units go, unless {battle.pick} names others.")
    if battle.drop:
        yield Message("It comes by DropShip, and {battle.drop} says how.")
