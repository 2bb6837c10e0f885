"""A group's own roster: one person a row, with the unit that they pilot."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from copy import copy
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from kitgen.importers.roster import words
from kitgen.importers.roster.columns import SKILL_PAIR, has_one_skill, shape, suspect_columns
from kitgen.importers.roster.layout import Member, joined, members
from kitgen.importers.roster.meaning import Cells, Interpreter
from kitgen.importers.roster.ships import ShipRows
from kitgen.importers.sheet import DASHES, IGNORE, Sheet, read_sheet, whole_number
from kitgen.importers.spellings import Amounts, UnclearError, cause_and_fix
from kitgen.model.messages import Argument, Message
from kitgen.model.names import slug
from kitgen.model.people import Person, Role
from kitgen.model.roster import Roster, RosterRow, RosterUnit
from kitgen.model.sheet_reading import SheetReading
from kitgen.model.units import Lance
from kitgen.model.validation import shown, validation_problems
from kitgen.model.wording import counted, listed
from kitgen.rules.rulebook import Rules

_UNIT_FIGURES = tuple(name for name in RosterUnit.model_fields if name != "name")
_WHOLE_NUMBERS = (
    "gunnery", "piloting", "xp", "hits", "leadership", "tactics", "strategy", "negotiation",
    "age", "crew", "tons", "bv", "pv", "walk", "jump", "ammo", "kills", "edge",
)  # fmt: skip


def read_roster(
    path: Path, rules: Rules, reading: SheetReading, known: Container[str] = ()
) -> Roster:
    """`known` holds the slug of each person's and unit's name that the company has already."""
    roster = shape(rules)
    sheet = read_sheet(path, roster, reading)
    sheet.require("name", "surname")
    suspect_columns(sheet, roster, rules.catalogue)
    if not sheet.having("name", "surname") or reading.unanswered():
        sheet.refuse_if_faulty()

    interpreter = Interpreter(sheet, rules, known)
    prices = Amounts(sheet.cells("price"), None, separator=sheet.separator)
    rows: list[RosterRow] = []
    commanders: list[int] = []
    techs: dict[str, tuple[int, str]] = {}
    fleet = ShipRows(sheet, rules)
    listed_members, ships = members(sheet, rules.catalogue, fleet), fleet.ships()
    for member in joined(listed_members, sheet):
        if (cells := interpreter.cells(member)) is None:
            continue
        _read_figures(cells, member.row.line, sheet, prices)
        commanders += [member.row.line] if cells.get("is_commander") else []
        if row := _row(cells, member, sheet):
            rows += [row, *(row.model_copy(deep=True) for _ in range(1, cells.get("copies", 1)))]
            if not words.is_nobody(tech := cells.get("technician", "")):
                techs.setdefault(slug(tech), (row.line, tech))
            reading.take(
                row.line,
                "; ".join([_described(row, has_one_skill(rules)), *cells.get("without", [])]),
            )
            reading.rows[row.line].is_partly_left_out = "without" in cells
            rows += _spare_beside(member, interpreter, sheet)
    rows += [*_unlisted_techs(techs, rows, sheet)]
    for line in commanders[1:]:
        cause = f"This is a second commander, after the one on line {commanders[0]}."
        sheet.object_to(line, cause, "Keep one, and write 'yes' under officer for the other.")
    if not (rows or (ships and known)) and not sheet.problems and not reading.unanswered():
        sheet.refuse(None, "The roster has nobody on it.", "Add a row for each person.")
    sheet.refuse_if_faulty()
    reading.totals += _totals(rows)
    if ships:
        titles = "; ".join(ship.title for ship in ships)
        reading.totals.append(f"It has {counted(len(ships), 'ship')}: {titles}.")
    return Roster(sheet.file, rows, sheet.warnings, interpreter.gone, ships)


def _spare_beside(member: Member, interpreter: Interpreter, sheet: Sheet) -> list[RosterRow]:
    """A pilot's second unit, read as if it had a row of its own."""
    row = member.row
    for column, name in row.all("spare"):
        if name in DASHES or words.is_nobody(name):
            continue
        unit = copy(column)
        unit.meaning = "unit"
        spare = replace(member, row=replace(row, cells={unit: name}, table=[unit]), lance="")
        if (cells := interpreter.cells(spare)) and (found := _row(cells, spare, sheet)):
            sheet.reading.rows[row.line].taken_as += f"; {_described(found)}"
            return [found]
    return []


def _unlisted_techs(
    techs: dict[str, tuple[int, str]], rows: list[RosterRow], sheet: Sheet
) -> Iterator[RosterRow]:
    """Those who are named beside a unit, and have no row of their own."""
    names = [set(slug(row.person.name).split("-")) for row in rows if row.person]
    for key, (line, name) in techs.items():
        if not any(set(key.split("-")) <= known for known in names):
            try:
                person = Person(name=name, role=Role.TECH)
            except ValidationError:
                sheet.object_to(line, f"{shown(name)} is not a tech's name.", "Type one.")
                continue
            sheet.reading.rows[line].taken_as += f"; {name}, {Role.TECH.label}"
            yield RosterRow(line=line, person=person)


def _read_figures(cells: Cells, line: int, sheet: Sheet, prices: Amounts) -> None:
    if "price" in cells:
        try:
            cells["price"] = prices.read(cells.pop("price"))
        except ValueError as error:
            cause = str(error) if isinstance(error, UnclearError) else cause_and_fix(error)[0]
            sheet.object_to(line, cause, "Write the price as 1500000 or 1500000.50.")
    if "abilities" in cells:
        cells["abilities"] = [a for a in re.split(r"[,;\n]", cells["abilities"]) if a.strip()]
    _split_skills(cells, line, sheet)
    for column in _WHOLE_NUMBERS:
        if column in cells:
            cells[column] = whole_number(cells[column])


def _row(cells: Cells, member: Member, sheet: Sheet) -> RosterRow | None:
    line, dropped = member.row.line, cells.get("dropped", ())
    person = {column: cell for column, cell in cells.items() if column in Person.model_fields}
    unit = {column: cell for column, cell in cells.items() if column in _UNIT_FIGURES}
    typed = {c.meaning: member.row.cells.get(c, "") for c in member.row.table}
    typed.pop(IGNORE, None)
    fields = {"line": line, "lance": cells.get("lance"), "age": cells.get("age")}
    if "name" in cells:
        if not slug(cells["name"]):
            cause = f"{shown(cells['name'])} is not a name."
            sheet.object_to(line, cause, "Type one, or remove the row.")
        fields["person"] = {"role": cells.get("likely_role"), **person}
        fields["is_commander"] = cells["is_commander"]
    elif "unit" not in cells:
        if not member.question.is_open:
            cause = "The row has neither a name nor a unit."
            sheet.object_to(
                line,
                cause,
                Message("Add one, or leave it out with {}.", Argument("row", f"{line}=skip")),
            )
        return None
    elif (unread := [key for key in person if key != "notes"]) and "name" not in dropped:
        sheet.warn(line, f"With no name, this is a spare unit. Its {listed(unread)} went unread.")
    given = [key for key, cell in unit.items() if cell not in ("0", 0)]
    if "unit" in cells:
        fields["unit"] = {"name": cells["unit"], **unit}
    elif given and "unit" not in dropped and not typed.get("exported"):
        cause = f"The row gives {listed(given)}, and no unit."
        sheet.object_to(line, cause, "Name the unit, or empty those cells.")

    try:
        row = RosterRow.model_validate(fields)
    except ValidationError as error:
        for problem in validation_problems(error, RosterRow):
            sheet.object_to(line, problem.cause, problem.fix)
        return None
    row.typed = typed
    if row.person and "role" not in cells:
        row.person.model_fields_set.discard("role")  # somebody already hired keeps their own
    if row.person and row.unit and not row.person.role.fights:
        cause = f"{row.person.name} has the role {row.person.role}, and cannot pilot a unit."
        sheet.object_to(
            line,
            cause,
            Message(
                "Change the role, or take them with no unit by {}.",
                Argument("row", f"{line}=unit-gone"),
            ),
        )
    return row


def _split_skills(cells: Cells, line: int, sheet: Sheet) -> None:
    """`4/5` is Gunnery and Piloting, in whichever column for skills it stands."""
    for column in ("piloting/gunnery", "skills", "skill", "gunnery", "piloting"):
        typed = _undated(cells.get(column, ""), line, sheet)
        if pair := SKILL_PAIR.fullmatch(typed):
            del cells[column]
            numbers = pair.groups()[:: -1 if column == "piloting/gunnery" else 1]
            for skill, number in zip(("gunnery", "piloting"), numbers, strict=True):
                cells.setdefault(skill, number)
                if whole_number(cells[skill]) != whole_number(number):
                    cause = f"The row gives both {shown(typed)} and {skill} {shown(cells[skill])}."
                    sheet.object_to(line, cause, "Keep one of them.")
        elif re.fullmatch(r"\d+[-/ ][^\W\d]{3}|[^\W\d]{3}[-/ ]\d+|\d+([-/.])\d+\1\d+", typed):
            cause = f"{shown(cells.pop(column))} under {column} looks like a date."
            fix = "A spreadsheet turns 4/5 into one. Give gunnery and piloting a column each."
            sheet.object_to(line, cause, fix)
    for column in ("skills", "piloting/gunnery"):
        if column in cells and cells.setdefault("skill", cells[column]) != cells[column]:
            cause = f"{shown(cells[column])} is not a pair of skills."
            sheet.object_to(line, cause, "Write gunnery and piloting as 4/5.")


def _undated(typed: str, line: int, sheet: Sheet) -> str:
    """A spreadsheet turns 4/5 into a date, by the order of day and month where it runs."""
    if not (found := re.fullmatch(r"\d{4}-0([1-8])-0([1-8])", typed)):
        return typed
    pairs = [f"{found[1]}/{found[2]}", f"{found[2]}/{found[1]}"]
    question = sheet.word(typed, {pair: pair for pair in pairs}, pairs[0])
    if pairs[0] != pairs[1]:
        question.insist(line, f"{shown(typed)} looks like a date that was typed as two skills.")
    return question.answer or typed


def _described(row: RosterRow, one_skill: bool = False) -> str:
    parts = []
    if person := row.person:
        office = "commander" if row.is_commander else "officer" if person.is_officer else ""
        skills = f"{person.gunnery}/{person.piloting}".replace("None", "?").replace("?/?", "")
        skills = f"Skill {person.gunnery}" if skills and one_skill else skills
        parts = [person.name, person.role.label, office, skills]
    if row.unit:
        parts.append(row.unit.name if row.person else f"{row.unit.name} with no pilot")
        parts.append(Lance(name=row.lance).title if row.lance else "")
    return ", ".join(filter(None, parts))


def _totals(rows: list[RosterRow]) -> list[str]:
    roles = Counter(row.person.role for row in rows if row.person)
    units = [row for row in rows if row.unit]
    titles = {slug(row.lance): Lance(name=row.lance).title for row in units[::-1] if row.lance}
    lances = Counter(titles[slug(row.lance)] if row.lance else "no lance" for row in units)
    by_role = ", ".join(f"{role.label} {roles[role]}" for role in Role if roles[role])
    by_lance = ", ".join(f"{count} in {title}" for title, count in lances.items())
    spare = sum(not row.person for row in units)
    return [
        f"The sheet has {counted(roles.total(), 'person', 'people')}"
        + (f": {by_role}." if roles else "."),
        f"It has {counted(len(units), 'unit')}"
        + (f", {spare} with no pilot" if spare else "")
        + (f": {by_lance}." if units else "."),
    ]
