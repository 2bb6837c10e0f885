"""`kitgen import force`: the units and pilots of a MegaMek list join the company."""

from pathlib import Path
from typing import Any

from kitgen.app.importing.arrivals import unit_from, usual_crew
from kitgen.app.megamek_names import terms
from kitgen.app.megamek_names.abilities import abilities_for
from kitgen.app.megamek_names.ships import ship_from, ship_kind
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session
from kitgen.engine.turn import Turn
from kitgen.importers.entity import Entity, Pilot
from kitgen.importers.unit_list import UnitList, read_unit_list
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import ShipKind
from kitgen.model.messages import Command, Message
from kitgen.model.names import new_id
from kitgen.model.people import FATAL_HITS, LARGEST_CREW, Person
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.roster.crews import crew_for
from kitgen.packs.base.roster.enlisting import fill_in_skills, lance_named
from kitgen.packs.base.roster.personnel import appoint_commander
from kitgen.packs.base.roster.ships import warn_of_ship
from kitgen.packs.base.system import CampaignSystem


def import_force(
    path: Path, source: Path, handling: Handling, *, company: str | None = None
) -> Outcome:
    force = read_unit_list(source)

    def play(_: Session, turn: Turn) -> dict[str, Any]:
        _enlist(turn, turn.campaign.find_company(company), force)
        return {"file": source.name}

    return change(path, "import.force", handling, play)


def _enlist(turn: Turn, company: Company, force: UnitList) -> None:
    turn.warnings += force.warnings
    wanted = [entity for entity in force.units if entity.section in ("", "survivors")]
    if others := len(force.units) - len(wanted):
        turn.warn(f"Only a battle record’s survivors join. Left out: {counted(others, 'unit')}.")
    if on_foot := len(force.entities) - len(force.units):
        turn.warn(f"Left out: {counted(on_foot, 'ejected pilot')}, listed as units on foot.")
    known = {terms.unit_id(company, key) for key in company.units}
    known |= {terms.ship_id(company, key) for key in company.holdings.ships}
    if present := [entity.name for entity in wanted if entity.id in known]:
        turn.warn(f"Already in the company, and left as they are: {listed(present)}.")
    if len(present) == len(wanted):
        raise KitgenError(
            f"{force.path.name} has no unit that is new to the company.",
            Message(
                "To enter the damage from a battle, use {}.", Command("battle.report", source=True)
            ),
        )
    joined = [_join(turn, company, entity) for entity in wanted if entity.id not in known]
    if adopt := Game.of(turn.rules).adopt:
        adopt(turn, company)
    elif guessed := sorted({unit.name for unit in joined if unit and unit.estimated}):
        turn.warn(
            Message(
                "Battle value and price are estimated for {}. {unit.set} takes the true figures.",
                listed(guessed),
            )
        )
    if company.commander is None:
        appoint_commander(turn, company)
    turn.report(f"Added {counted(len(joined), 'unit')}. No cash has moved.", company)


def _join(turn: Turn, company: Company, entity: Entity) -> Unit | None:
    if not turn.rules.catalogue.get(entity.name) and (kind := ship_kind(turn.rules, entity)):
        _join_fleet(turn, company, entity, kind)
        return None
    arrival = unit_from(turn.rules, entity)
    unit, key = arrival.unit, new_id(entity.name, company.units)
    company.units[key] = unit
    if arrival.is_weight_guessed:
        turn.warn(
            Message(
                "kitgen does not know the {}, and guesses {} tons. Correct it with {}.",
                unit.name,
                unit.tons,
                Command("unit.set", key, tons="N"),
            )
        )
    unit.lance = lance_named(company, entity.force) if entity.force else None
    line = [f"{key}: {unit.name}"]
    if unit.state is not Damage.UNDAMAGED:
        unit.damaged = turn.today
        line.append(unit.state)
    if entity.pilot and entity.pilot.hits == FATAL_HITS:
        turn.warn(f"The pilot of {key} is dead, and is left out.")
    elif entity.pilot:
        unit.pilot = _pilot(turn, company, entity, entity.pilot, unit)
        person = company.people[unit.pilot]
        person.rank = person.rank or int(entity.is_commander)
        line.append(f"{person.name} {skills_text(person.skills)}")
        line += [f"{person.crew} in all"] if person.crew > 1 else []
        line += [counted(person.hits, "hit")] if person.hits else []
    turn.report(f"{', '.join(line)}.", company)
    return unit


def _join_fleet(turn: Turn, company: Company, entity: Entity, kind: ShipKind) -> None:
    ship, guesses = ship_from(turn.rules, entity, kind, entity.tons)
    if entity.pilot and entity.pilot.size and entity.pilot.size > 1:
        ship.crew, guesses = entity.pilot.size, [guess for guess in guesses if guess != "crew"]
    key = new_id(ship.name, company.holdings.ships)
    company.holdings.ships[key] = ship
    turn.report(f"{key}: {ship.name}, a {kind} of {ship.tons:,} tons.", company)
    warn_of_ship(turn, key, ship, guesses)


def _pilot(turn: Turn, company: Company, entity: Entity, pilot: Pilot, unit: Unit) -> str:
    """Someone on the roster who has the pilot's id takes the new seat."""
    for key, person in company.people.items():
        if pilot.id and person.role.fights and terms.person_id(company, key) == pilot.id:
            if old := company.unit_of(key):
                old.pilot = None
            return key
    person = Person(
        name=pilot.name or "Unnamed",
        callsign=pilot.callsign or None,
        role=crew_for(unit),
        gunnery=pilot.gunnery,
        piloting=pilot.piloting,
        hits=pilot.hits,
        crew=min(unit.suits or pilot.size or usual_crew(turn.rules, entity, unit), LARGEST_CREW),
        abilities=abilities_for(turn.rules, pilot.advantages),
        edge=pilot.edge,
        external_id=pilot.id or None,
        crewmates={mate.id or mate.name: mate.name for mate in pilot.mates if mate.name},
        notes=f"Implants: {listed(pilot.implants)}.".replace("_", " ") if pilot.implants else "",
    )
    if None in (pilot.gunnery, pilot.piloting):
        turn.warn(f"{person.name} lacks a skill in the file, and is given a Regular’s.")
    fill_in_skills(turn.rules, person)
    CampaignSystem.of(turn.rules).welcome(turn.rules, company, person, unit, founder=False)
    key = new_id(person.name, company.people)
    if person.crew > 1 and not (pilot.size or entity.suits):
        person.notes = f"The number in this crew is an estimate. {person.notes}".strip()
        turn.warn(
            Message(
                "The file does not say how many serve in the {}, so {} is an estimate. "
                "Correct it with {}.",
                unit.name,
                person.crew,
                Command("person.set", key, crew="N"),
            )
        )
    company.people[key] = person
    return key
