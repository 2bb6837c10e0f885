"""The company, or a side of a battle, as a MegaMek unit list."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from kitgen.app.megamek_names import terms
from kitgen.app.megamek_names.abilities import option_for, options_for
from kitgen.app.megamek_names.ships import ship_entity
from kitgen.app.session import Session
from kitgen.importers.entity import Entity, Pilot
from kitgen.importers.unit_list import write_unit_list
from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Ship
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Message
from kitgen.model.names import find, slug
from kitgen.model.people import Person
from kitgen.model.record_sheet import CARD, Marked
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.model.wording import listed
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.game import CLASSIC
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Request

OWN, ALLIES, ENEMY = "own", "allies", "enemy"
_SIDES = {OWN: ["company", "players", "friendly"], ALLIES: [], ENEMY: ["opfor", "enemies"]}
_MOVEMENT = {
    UnitKind.MECH: "biped",
    UnitKind.FIGHTER: "aerodyne",
    UnitKind.INFANTRY: "leg",
    UnitKind.BATTLE_ARMOR: "leg",
}


def battle_force_files(session: Session, battle_id: str, audience: str) -> dict[str, bytes]:
    """Each side that the audience may see, by file name. The GM's own end in `-gm.mul`."""
    company, battle = _battle(_request(session, audience, None, battle_id))
    stem = slug(battle.id)
    return {
        f"{stem}-{side}{'' if side == OWN else '-gm'}.mul": write_unit_list(entities)
        for side in (_SIDES if audience == GM else [OWN])
        if (entities := _side(session.rules, company, battle, side))
    }


def export_force(
    session: Session,
    battle_id: str | None = None,
    *,
    side: str | None = None,
    audience: str | None = None,
    company: str | None = None,
    warn: Callable[[str], object] = lambda _: None,
) -> bytes:
    """With neither a battle nor a side, the whole company. To name a side is to ask as the GM."""
    request = _request(session, audience or GM, company, battle_id)
    if battle_id is None and side is None:
        whole = request.find_company()
        _warn_of_unmarked(whole.units.values(), warn)
        return _written(session.rules, whole, list(_company(session.rules, whole)), warn)
    usual = ENEMY if audience and request.audience == GM else OWN
    side = find(side or usual, _SIDES, "side")
    if side != OWN and request.audience != GM:
        raise KitgenError(
            f"The {side} list is for the GM alone.",
            Message("Drop {audience}, or give {audience=gm}."),
        )
    actor, battle = _battle(request)
    if not (entities := _side(session.rules, actor, battle, side)):
        raise KitgenError(
            f"The {side} list of {battle.id} is empty.", Message("Choose another {side}.")
        )
    _warn_of_unmarked(_units_on(battle, side).values(), warn)
    return _written(session.rules, actor, entities, warn)


def _warn_of_unmarked(units: Iterable[Unit | Combatant], warn: Callable[[str], object]) -> None:
    """Damage that was entered by hand has no points or slots for MegaMek to mark."""
    names = [
        f"{unit.name} ({unit.detail})" if unit.detail else unit.name
        for unit in units
        if (unit.state.step > unit.marked_state.step and not unit.suits_lost) or unit.detail
    ]
    if names:
        warn(f"Mark the old damage on the record sheets of {listed(dict.fromkeys(names))}.")


def _written(
    rules: Rules, company: Company, entities: list[Entity], warn: Callable[[str], object]
) -> bytes:
    """Whatever the list cannot carry into MegaMek is named."""
    ids = {entity.pilot.id for entity in entities if entity.pilot}
    people = [p for key, p in company.people.items() if terms.person_id(company, key) in ids]
    from_megamek = {unit.external_id for unit in company.units.values()}
    named = (e for e in entities if e.movement != "leg" or e.kind is UnitKind.BATTLE_ARMOR)
    machines = [e for e in named if e.tons and e.id not in from_megamek]
    lacking = {
        "MegaMek leaves out a unit that it has no file for. Check that it has": [
            entity.name for entity in machines if not rules.catalogue.get(entity.name)
        ],
        "Left out, since MegaMek lacks the ability or needs its weapon named in brackets:": [
            f"{a} ({person.name})"
            for person in people
            for a in person.abilities
            if not option_for(a)
        ],
    }
    for what, names in lacking.items():
        if names:
            warn(f"{what} {listed(dict.fromkeys(names))}.")
    return write_unit_list(entities)


def _request(session: Session, audience: str, company: str | None, battle: str | None) -> Request:
    companies = session.campaign.companies if session.campaign else {}
    audiences = {PLAYERS: [], GM: [], **{key: [c.name] for key, c in companies.items()}}
    reader = find(audience, audiences, "audience")
    return Request(session.rules, session.campaign, session.history, reader, company, battle)


def _battle(request: Request) -> tuple[Company, Battle]:
    found = request.find_battle()
    return found.company, mustered(request.rules, found.company, found.record)


def _units_on(battle: Battle, side: str) -> Mapping[str, Combatant]:
    """The players' side holds only the units that their briefing lists by model."""
    own = battle.friends_of(Part.OWN, Part.ATTACHED)
    allies = {key: unit for key, unit in battle.friends.items() if key not in own}
    return {OWN: own, ALLIES: allies, ENEMY: battle.enemies}[side]


def _side(rules: Rules, company: Company, battle: Battle, side: str) -> list[Entity]:
    units = _units_on(battle, side)
    return [_combatant(rules, company, battle, key, unit) for key, unit in units.items()]


def _combatant(rules: Rules, company: Company, battle: Battle, key: str, unit: Combatant) -> Entity:
    pilot = Pilot(unit.pilot_name or unit.tag, advantages=options_for(unit.abilities))
    if unit.pilot and (person := company.people.get(unit.pilot)):
        pilot = _pilot(company, unit.pilot, person)
    is_ship = unit.kind is UnitKind.DROPSHIP
    ships = (ship for ship in company.holdings.ships.values() if ship.name == unit.name)
    return replace(
        ship_entity(rules, next(ships, Ship(name=unit.name))) if is_ship else _machine(rules, unit),
        id=terms.combatant_id(company, battle, key),
        pilot=replace(
            pilot,
            gunnery=unit.gunnery,
            piloting=_piloting(unit.gunnery, unit.piloting),
            hits=unit.hits,
        ),
        is_commander=bool(
            battle.orders and unit.pilot and unit.pilot_name == battle.orders.commander
        ),
        force=unit.group,
        turn=unit.turn if unit.turn > 1 else 0,
        state=unit.state,
        marks=_marks(unit),
    )


def _company(rules: Rules, company: Company) -> Iterator[Entity]:
    for key, unit in company.units.items():
        person, lance = company.pilot_of(unit), company.lances.get(unit.lance or "")
        yield replace(
            _machine(rules, unit),
            id=terms.unit_id(company, key),
            pilot=_pilot(company, unit.pilot or "", person) if person else None,
            is_commander=person is not None and person is company.leader,
            force=lance.name if lance else "",
            state=unit.state,
            marks=_marks(unit),
        )
    for key, ship in company.holdings.ships.items():
        yield replace(ship_entity(rules, ship), id=terms.ship_id(company, key))


def _piloting(gunnery: int, piloting: int | None = None) -> int:
    """MegaMek needs two skills, also from a game that has one."""
    return min(gunnery + 1, CLASSIC.worst_skill) if piloting is None else piloting


def _marks(unit: Unit | Combatant) -> tuple[str, ...]:
    if unit.suits:  # the last of its troopers stand for those who are lost
        lost = range(unit.suits - unit.suits_lost + 1, unit.suits + 1)
        return tuple(f"{n} {mark}" for n in lost for mark in ("destroyed", "front 0", "internal 0"))
    sheet = Marked.read(unit.marks) if unit.marks and unit.state.step else None
    return sheet.marks if sheet and sheet.body != CARD else ()


def _machine(rules: Rules, machine: Machine) -> Entity:
    chassis, model = terms.chassis_and_model(rules, machine.name)
    movement = _MOVEMENT.get(machine.kind, machine.motive or "")
    usual = "vtol" if machine.kind is UnitKind.VTOL else "tracked"
    return Entity(chassis, model, movement or usual, tons=machine.tons)


def _pilot(company: Company, key: str, person: Person) -> Pilot:
    game = CLASSIC if person.skills[1:] else replace(CLASSIC, skills=CLASSIC.skills[:1])
    gunnery, *piloting = game.field_skills(person)
    return Pilot(
        name=person.name,
        callsign=person.callsign or "",
        gunnery=gunnery,
        piloting=_piloting(gunnery, *piloting),
        hits=person.hits,
        size=person.crew,
        id=terms.person_id(company, key),
        advantages=options_for(person.abilities),
        edge=person.edge,
    )
