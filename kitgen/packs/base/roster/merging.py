"""Applying a roster's edits to a company that already exists, and listing what they changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.holdings import Ship
from kitgen.model.names import new_id
from kitgen.model.people import Person, Role
from kitgen.model.roster import Roster, RosterEdit, RosterShip, RosterUnit
from kitgen.model.units import Machine, Unit
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.crews import fill_in_crews
from kitgen.packs.base.roster.enlisting import (
    enlist_ship,
    fill_in_skills,
    lance_named,
    unit_from,
    warn_of_guesses,
)
from kitgen.packs.base.roster.personnel import appoint_commander, take_command
from kitgen.packs.base.roster.ships import ship_by_class
from kitgen.packs.base.roster.skills import emptiest_function
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.ship_classes import class_id

_UNIT_FIELDS = (*(field for field in RosterUnit.model_fields if field != "pv"), "pilot", "lance")
_PERSON_FIELDS = tuple(name for name in Person.model_fields if name not in ("ext", "healing_since"))


def merge_roster(turn: Turn, company: Company, edits: Sequence[RosterEdit], roster: Roster) -> None:
    """Those whom the company has take the cells that are set. Others join, and nobody leaves."""
    before = company.model_copy(deep=True)
    pilots = [_person(turn, company, edit) for edit in edits]
    problems: list[Problem] = []
    for edit, pilot in zip(edits, pilots, strict=True):
        try:
            _unit(turn, company, edit, pilot)
        except KitgenError as error:
            problems += [replace(p, file=roster.file, line=edit.row.line) for p in error.problems]
    refuse_if_any(problems)

    joined = [key for key in company.people if key not in before.people]
    fill_in_crews(turn, company, joined)
    for key in joined:
        CampaignSystem.of(turn.rules).welcome(
            turn.rules, company, company.people[key], company.unit_of(key), founder=True
        )
    for edit, pilot in zip(edits, pilots, strict=True):
        if pilot and edit.row.is_commander and pilot != company.commander:
            take_command(turn, company, pilot)
    if company.commander is None:
        appoint_commander(turn, company)
    if company.leader and not company.leader.is_officer and before.commander == company.commander:
        raise KitgenError(f"{company.leader.name} commands.", "Name another commander in the file.")
    changes, ships = [*_changes(before, company)], _new_ships(turn, company, roster.ships)
    for line in changes if changes or ships else ["The company already matches the roster."]:
        turn.report(line, company)
    for ship in ships:
        enlist_ship(turn, company, ship)


def _new_ships(turn: Turn, company: Company, listed: Sequence[RosterShip]) -> list[RosterShip]:
    """Each of the company's ships accounts for one row, and the named rows choose first."""
    free, new = dict(company.holdings.ships), []
    for typed in sorted(listed, key=lambda typed: not typed.name):
        usual, _ = ship_by_class(turn.rules, typed.design, typed.kind, typed.tons)
        likeness = {key: _likeness(ship, typed, usual) for key, ship in free.items()}
        if any(likeness.values()):
            del free[max(likeness, key=likeness.__getitem__)]
        else:
            new.append(typed)
    return new


def _likeness(ship: Ship, typed: RosterShip, usual: Ship) -> int:
    """A ship goes by its own name, by its class, or by the one and then the other."""
    names = [class_id(part.partition("(")[0]) for part in ship.name.split(", ")]
    if typed.name:
        return 2 if class_id(typed.name) == names[0] else int(names[0] == class_id(typed.design))
    return int(class_id(typed.design) in names or ship.tons == usual.tons)


def _person(turn: Turn, company: Company, edit: RosterEdit) -> str | None:
    row, people = edit.row, company.people
    if row.person is None:
        return None
    key = edit.person or new_id(row.person.name, people)
    person = people.setdefault(key, row.person)
    if edit.person:
        for field in row.person.model_fields_set - {"name", "rank"}:
            setattr(person, field, getattr(row.person, field))
        person.name = row.person.name if edit.is_renamed else person.name
        person.rank = 0 if "officer" in edit.cleared else person.rank
        person.healing_since = person.healing_since if person.hits else None
    if company.leader and key != company.commander:  # whom nobody may equal
        wanted = min(row.person.rank, max(company.leader.rank - 1, 1))
        person.rank = max(person.rank, wanted) if edit.person else wanted
    if not edit.person or row.person.model_fields_set & {
        "role",
        "skill",
        *Game.of(turn.rules).skills,
    }:
        fill_in_skills(turn.rules, person)
    if row.age is not None or "age" in edit.cleared:
        person.born = None if row.age is None else turn.today.year - row.age
    if person.role is Role.ADMIN:
        person.function = person.function or emptiest_function(company)
    return key


def _unit(turn: Turn, company: Company, edit: RosterEdit, pilot: str | None) -> None:
    row, former = edit.row, company.unit_of(pilot) if pilot else None
    if former and "unit" in edit.cleared:
        former.pilot, former = None, None
    is_seated = row.unit and edit.is_seated
    if pilot and (is_seated or former) and not (person := company.people[pilot]).role.fights:
        raise KitgenError(
            f"{person.name} has the role {person.role}, and cannot pilot a unit.",
            "Change the role, or take the unit from them first.",
        )
    unit = former
    if row.unit and edit.unit:
        unit = company.units[edit.unit]
        _update_unit(turn, unit, row.unit, edit)
    elif row.unit:
        unit = unit_from(turn.rules, row.unit)
        warn_of_guesses(turn, unit)
        company.units[new_id(unit.name, company.units)] = unit
    if unit and is_seated:
        if former:
            former.pilot = None
        unit.pilot = pilot
    if unit and (row.lance or "lance" in edit.cleared):
        unit.lance = lance_named(company, row.lance) if row.lance else None


def _update_unit(turn: Turn, unit: Unit, typed: RosterUnit, edit: RosterEdit) -> None:
    given = typed.model_fields_set - {"name", "pv"}
    emptied = given & edit.cleared & Machine.model_fields.keys()
    if edit.is_remodelled or emptied:  # the list knows those figures, or they are estimated again
        is_listed = turn.rules.catalogue.get(typed.name)
        weighed = typed.model_copy(
            update={"tons": typed.tons or (None if is_listed else unit.tons)}
        )
        model = unit_from(turn.rules, weighed)
        for field in Machine.model_fields if edit.is_remodelled else emptied:
            setattr(unit, field, getattr(model, field))
        unit.estimated = [f for f in model.estimated if f in {*unit.estimated, *emptied}]
        warn_of_guesses(turn, unit)
    if "state" in given:
        unit.set_state(typed.state)
    for field in given - emptied:
        setattr(unit, field, getattr(typed, field))
    unit.estimated = [figure for figure in unit.estimated if figure not in given - emptied]


def _changes(before: Company, company: Company) -> Iterator[str]:
    for key, person in company.people.items():
        if was := before.people.get(key):
            pairs = {
                field: (getattr(was, field), getattr(person, field)) for field in _PERSON_FIELDS
            }
            yield from _differences(was.name, pairs)
        else:
            yield f"{person.name} joins, with the role {person.role.label}."
    for key, unit in company.units.items():
        now = _figures(company, unit)
        if old := before.units.get(key):
            then = _figures(before, old)
            if old.pilot == unit.pilot:  # who may have been renamed
                then["pilot"] = now["pilot"]
            yield from _differences(old.name, {field: (then[field], now[field]) for field in now})
        else:
            use = f"for {now['pilot']}" if unit.pilot else "as a spare"
            yield f"{unit.name} is added, {use}."


def _figures(company: Company, unit: Unit) -> dict[str, object]:
    pilot, lance = company.pilot_of(unit), company.lances.get(unit.lance or "")
    named = {"pilot": pilot and pilot.name, "lance": lance and lance.title}
    return {field: getattr(unit, field) for field in _UNIT_FIELDS} | named


def _differences(name: str, pairs: dict[str, tuple[object, object]]) -> Iterator[str]:
    for field, (was, now) in pairs.items():
        if was != now and field == "notes":  # which are the GM's own
            yield f"{name}: the notes change."
        elif was != now:
            yield f"{name}: {field.replace('_', ' ')} was {_worded(was)}, and is {_worded(now)}."


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(value) if isinstance(value, list) else value
    return "none" if text in (None, "") else str(text)
