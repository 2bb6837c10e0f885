"""Who goes into a waiting battle, and how they get there: on foot or by DropShip."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, BattleKind, Drop, DropMethod, Method, Part, Zone
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.units import Machine, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles.sides import NOMINAL_TONS, Side, can_hot_drop, cargo, cargo_turn
from kitgen.packs.atb.battles.special_forces import best_units, fill_places, is_armed_for
from kitgen.packs.atb.company.travel import support_dropship
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.points import Lances
from kitgen.packs.base.battles.accounts import remark
from kitgen.packs.base.battles.forces import starters
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.reporting import Which, find_waiting
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.fitting import seats
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.ships import lose_ship

_LENT = "Leopard"
_DROPPING, _SUPPORT = "DropShip", "Support DropShip"


def roll_dropships(allies: Side, company: Company, zone: Zone) -> int:
    """Put the company's ships in a standard battle. Returns how many lances the enemy gains."""
    turn, battle, ships = allies.turn, allies.battle, company.holdings.dropships
    rules, support = turn.rules, support_dropship(company)
    side = "att" if battle.attacking else "def"
    row = rules.is_on("dropships") and rules.column("dropship.use").get(f"{battle.scenario}-{side}")
    free = [key for key in ships if key != support]
    can_drop = free or not allies.contract.own_account  # an employer lends one
    if row and can_drop and _throw(turn, "dropship.use", battle) <= row.integer():
        if free:
            key = max(free, key=lambda key: (ships[key].mech_bays, ships[key].vehicle_bays))
            ship = ships[key]
            battle.drop = Drop(ship=key, mech_bays=ship.mech_bays, vehicle_bays=ship.vehicle_bays)
        else:
            battle.drop = Drop(mech_bays=rules.integer("dropship.drop", "lent-bays"))
        _add_ship(allies, _DROPPING, ship.name if free else _LENT, zone)
    if support and not battle.attacking:
        on_the_map = rules.integer("dropship.drop", "support-on")
        if _throw(turn, "dropship.support", battle) <= on_the_map:
            battle.support_ship = support
            _add_ship(allies, _SUPPORT, ships[support].name, zone)
    if not battle.drop and not battle.support_ship:
        return 0
    dice = rules.row("dropship.drop", "extra-lances").text()
    return max(0, turn.throw("dropship.lances", battle.id, dice))


def settle_dropships(turn: Turn, battle: Battle) -> None:
    result, drop = battle.result, battle.drop
    assert result
    company = turn.campaign.companies[battle.company]
    for key, ship in battle.friends_of(Part.DROPSHIP).items():
        is_wrecked = key in result.unit_results and result.unit_results[key].state.is_out
        is_support = ship.group == _SUPPORT
        if not (is_wrecked or (not result.victory and (is_support or _is_captured(turn, battle)))):
            continue
        remark(turn, battle, f"The {ship.name} was {'destroyed' if is_wrecked else 'captured'}.")
        if own := battle.support_ship if is_support else drop and drop.ship:
            lose_ship(turn, company, own)
        else:
            times = turn.rules.integer("dropship.drop", "lent-breaches")
            contract, label = turn.campaign.contracts[battle.contract], f"Breach: {ship.name} lost"
            line = add_score(turn, contract, "breach", label, times=times, battle=battle.id)
            result.score_lines.append(Modifier(label=line.label, value=line.points))
            turn.report(f"That is {times} minor breaches. The score is {contract.score}.", company)


def _is_captured(turn: Turn, battle: Battle) -> bool:
    assert battle.result
    has_landed = battle.drop is not None and battle.drop.method is DropMethod.LAND
    if not has_landed or battle.result.method is Method.REFUSED:
        return False
    captured_on = turn.rules.integer("dropship.drop", "captured-on")
    return _throw(turn, "dropship.capture", battle) <= captured_on


def _throw(turn: Turn, rule: str, battle: Battle) -> int:
    return turn.throw(rule, battle.id, turn.rules.row("dropship.drop", "dice").text())


def _add_ship(allies: Side, group: str, name: str, zone: Zone) -> None:
    model = Machine(name=name, kind=UnitKind.DROPSHIP, tons=NOMINAL_TONS)
    ship = allies.add(Part.DROPSHIP, group, zone, model)
    ship.turn, ship.player_runs = 1, True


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
    places, scenario = seats.places(rules, battle), Scenario.of(rules, battle)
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
