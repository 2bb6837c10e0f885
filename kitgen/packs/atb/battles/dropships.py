"""`dropship.use` and `dropship.drop`, and the support DropShip of `repair.location`."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Drop, DropMethod, Method, Part, Zone
from kitgen.model.company import Company
from kitgen.model.units import Machine, UnitKind
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles.sides import NOMINAL_TONS, Side
from kitgen.packs.atb.company.fleet import support_dropship
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.base.battles.accounts import remark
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
