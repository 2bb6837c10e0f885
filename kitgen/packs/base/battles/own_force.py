"""The company's own units in a battle. They follow the roster until the result is entered."""

from collections.abc import Iterable

from kitgen.model.battle import Battle, Combatant, DropMethod, Part, Zone
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit, UnitKind
from kitgen.packs.atb.battles.sides import entry_turn, in_good_time
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import is_carried
from kitgen.packs.base.roster.skills import field_skills, ranked_name
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules


def starters(rules: Rules, company: Company, battle: Battle) -> dict[str, Unit]:
    """The lance, or the units picked in its place, as far as they are fit to fight."""
    if not battle.picked:
        return _fit(rules, company, battle.lance)
    by_lance = (key for key in company.unit_tags(loose=True) if key in battle.picked)
    return _fit_among(rules, company, by_lance)


@adjustable
def battle_commander(rules: Rules, company: Company, battle: Battle) -> Person | None:
    """The highest-ranking officer among those who start the battle."""
    pilots = [company.pilot_of(unit) for unit in starters(rules, company, battle).values()]
    officers = [pilot for pilot in pilots if pilot and pilot.is_officer]
    return max(officers, key=lambda officer: officer.rank, default=None)


@adjustable
def own_force(rules: Rules, company: Company, battle: Battle) -> dict[str, Combatant]:
    tags, field = company.unit_tags(loose=True), battle.field
    force: dict[str, Combatant] = {}

    def enters(unit: Unit, *, in_lance: bool = False) -> int:
        zone = field.own_zone if field else Zone.CENTRE
        return entry_turn(rules, battle, unit, in_lance=in_lance, zone=zone, is_enemy=False)

    def send(key: str, unit: Unit, turn: int, *, is_late: bool = False) -> None:
        pilot, lance = company.pilot_of(unit), company.lances.get(unit.lance or "")
        assert pilot
        gunnery, piloting = field_skills(pilot)
        zone = Zone.CENTRE
        if field:
            zone = field.own_reinforcements if is_late else field.own_zone
        going_in = {
            "tag": tags[key],
            "part": Part.OWN,
            "group": lance.title if lance else "Unassigned",
            "gunnery": gunnery,
            "piloting": piloting,
            "zone": zone,
            "turn": turn,
            "reinforcement": is_late,
            "player_runs": True,
            "pilot": unit.pilot,
            "pilot_name": ranked_name(rules, pilot),
            "abilities": pilot.abilities,
            **unit.damage(),
            "hits": pilot.hits,
        }
        force.setdefault(key, Combatant.model_validate(unit.specification() | going_in))

    first = starters(rules, company, battle)
    in_hold = (
        cargo(battle, first)
        if battle.drop and drop_method(battle, first) is DropMethod.LAND
        else []
    )
    for key, unit in first.items():
        # A platoon comes on with its transport.
        mover = company.spoils.carriers[key] if is_carried(rules, company, key) else key
        unloaded = cargo_turn(rules) if mover in in_hold else 1
        send(key, unit, max(unloaded, enters(company.units[mover], in_lance=True)))
    for key, unit in _fit_among(rules, company, battle.also).items():
        send(key, unit, enters(unit))
    for late in battle.reinforcing:
        earliest = reinforcement_turn(rules, company, battle, late)
        for key, unit in _fit(rules, company, late).items():
            send(key, unit, max(earliest, enters(unit)), is_late=True)
    benched = battle.fit.benched if battle.fit else ()
    return {key: unit for key, unit in force.items() if key not in benched}


def cargo(battle: Battle, units: dict[str, Unit]) -> list[str]:
    """`dropship.drop`: the 'Mechs and vehicles for which the ship has no bay."""
    assert battle.drop
    mechs = [key for key, unit in units.items() if unit.kind is UnitKind.MECH]
    vehicles = [k for k, unit in units.items() if unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL)]
    return mechs[battle.drop.mech_bays :] + vehicles[battle.drop.vehicle_bays :]


def cargo_turn(rules: Rules) -> int:
    return in_good_time(rules, rules.integer("dropship.drop", "cargo-turn"))


def can_hot_drop(battle: Battle, units: dict[str, Unit]) -> bool:
    """Fighters fly in by themselves."""
    kinds = {unit.kind for unit in units.values()}
    return kinds <= {UnitKind.MECH, UnitKind.FIGHTER} and not cargo(battle, units)


def drop_method(battle: Battle, units: dict[str, Unit]) -> DropMethod:
    assert battle.drop
    return battle.drop.method or (
        DropMethod.HOT if can_hot_drop(battle, units) else DropMethod.LAND
    )


def reinforcement_turn(rules: Rules, company: Company, battle: Battle, lance: str) -> int:
    """`reinforce.player`: the whole lance moves at the pace of its slowest unit."""
    units = _fit(rules, company, lance)
    riders = [key for key in units if is_carried(rules, company, key)]
    slowest = min((unit.walk for key, unit in units.items() if key not in riders), default=0)
    commander = battle_commander(rules, company, battle)
    sooner = commander.strategy if commander else 0
    turn = rules.integer("battle.entry-turn", "reinforcement") - slowest - sooner
    return in_good_time(rules, max(1, turn))


def _fit(rules: Rules, company: Company, lance: str) -> dict[str, Unit]:
    return _fit_among(rules, company, company.units_in(lance))


def _fit_among(rules: Rules, company: Company, keys: Iterable[str]) -> dict[str, Unit]:
    """A unit may have been sold since it was named."""
    units = {key: company.units[key] for key in keys if key in company.units}
    return {key: unit for key, unit in units.items() if is_fit(rules, company, unit)}
