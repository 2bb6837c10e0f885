"""`kitgen import roster` and `kitgen export roster`."""

from pathlib import Path
from typing import Any

from kitgen.app.exporting.sheet_formats import as_sheet
from kitgen.app.importing.roster_matching import RosterMatcher
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session
from kitgen.engine.turn import Turn
from kitgen.importers.roster import read_roster
from kitgen.importers.roster.stamp import COLUMNS, write_stamp
from kitgen.model.company import Company
from kitgen.model.names import slug
from kitgen.model.units import Unit
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.merging import merge_roster
from kitgen.views.attachment import Cell

Cells = dict[str, Cell]
_ONE_SKILL = {"gunnery": "skill", "skill": "level"}  # headings, in a game that has one
_CLASSIC_ONLY = ("piloting", "bv", "walk", "jump")


def import_roster(
    path: Path, source: Path, handling: Handling, *, company: str | None = None
) -> Outcome:
    def play(session: Session, turn: Turn) -> dict[str, Any]:
        owner = turn.campaign.find_company(company)
        known = {slug(person.name) for person in owner.people.values()}
        known |= {slug(unit.name) for unit in owner.units.values()}
        roster = read_roster(source, session.rules, handling.reading, known)
        turn.warnings += roster.warnings
        today = _records(owner, turn.today.year)
        edits = RosterMatcher(turn, owner, roster, handling.reading, today).edits()
        merge_roster(turn, owner, edits, roster)
        return {"file": source.name}

    return change(path, "import.roster", handling, play)


def export_roster(
    session: Session, format: str = "csv", *, company: str | None = None, with_notes: bool = False
) -> bytes:
    """The notes are the GM's, and the group's spreadsheet is often everyone's."""
    campaign = session.campaign
    assert campaign
    owner = campaign.find_company(company)
    people, units = _records(owner, campaign.clock.date.year)
    seats = {unit.pilot: key for key, unit in owner.units.items()}
    pairs = [(key, seats.get(key, "")) for key in people]
    pairs += [("", key) for key, unit in owner.units.items() if not unit.pilot]
    headings = {column: column for column in COLUMNS}
    if len(Game.of(session.rules).skills) == 1:
        headings = {c: _ONE_SKILL.get(c, c) for c in COLUMNS if c not in _CLASSIC_ONLY}
    rows = []
    for person, unit in pairs:
        cells = dict.fromkeys(COLUMNS, _cell(None)) | people.get(person, {}) | units.get(unit, {})
        cells |= {} if with_notes else {"notes": _cell(None)}
        rows.append([*(cells[column] for column in headings), write_stamp(person, unit, cells)])
    return as_sheet(format, "Roster", (*headings.values(), "exported"), rows)


def _records(company: Company, year: int) -> tuple[dict[str, Cells], dict[str, Cells]]:
    """The cells of each person and of each unit, by id."""
    people = {}
    for key, person in company.people.items():
        office = "commander" if key == company.commander else "yes" if person.is_officer else ""
        people[key] = _cells(dict(person) | {"officer": office, "age": person.age_in(year)})
    return people, {key: _cells(_unit_record(company, unit)) for key, unit in company.units.items()}


def _cells(record: dict[str, Any]) -> Cells:
    return {column: _cell(record[column]) for column in COLUMNS if column in record}


def _unit_record(company: Company, unit: Unit) -> dict[str, Any]:
    # A guess is left out, or it would read back as a known figure.
    figures = {k: v for k, v in unit if k not in ("name", "notes", *unit.estimated)}
    return figures | {"unit": unit.name, "lance": unit.lance and company.lances[unit.lance].name}


def _cell(value: Any) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return "; ".join(value)
    return "" if value is None else str(value) if isinstance(value, str) else value
