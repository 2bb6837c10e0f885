"""Which rows of a roster are people and units, and what the rows around them say of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import product

from kitgen.importers.roster import words
from kitgen.importers.roster.ships import SHIP, ShipRows
from kitgen.importers.sheet import AS_YOU_SAID, DASHES, IGNORE, Row, Sheet, is_merged
from kitgen.importers.spellings import figure
from kitgen.model.names import slug
from kitgen.model.people import Role
from kitgen.model.sheet_reading import KEEP, SKIP, Question
from kitgen.model.validation import shown
from kitgen.model.wording import plain
from kitgen.rules.catalogue import Catalogue

ROLES = {role.value: role.label for role in Role}
_ROW = {
    KEEP: "take it as read",
    SKIP: "leave it out",
    **ROLES,
    words.SPARE: "a unit with no pilot",
    SHIP: "a DropShip or JumpShip",
    words.LANCE: "the heading of a lance",
    words.GONE: "has left; the unit stays",
    words.UNIT_GONE: "serves, with no unit",
}
_LANCES = {
    "down": "names hold for rows below",
    "as-typed": "empty cells have no lance",
}
_SUMMED = ("tons", "bv", "price")
_LARGEST_LANCE = 6


@dataclass(eq=False)
class Member:
    """A row that lists a person, a unit or both."""

    row: Row
    question: Question
    section: str | None  # what the last heading says
    lance: str
    is_first: bool  # after a heading or an empty row


def members(sheet: Sheet, catalogue: Catalogue, ships: ShipRows) -> list[Member]:
    found: list[Member] = []
    section: str | None = None
    lance, table, is_first, totals = "", None, True, []
    is_wide = sum(len(_said(row)) > 1 for row in sheet.rows) * 2 >= len(sheet.rows)
    is_double_spaced = all(row.is_after_gap for row in sheet.rows[1:])
    gaps: Question | None = None
    for row in sheet.rows:
        if row.captions:
            title = next(filter(words.section, row.captions), "")
            section, is_first = words.section(title), True
            lance = _lance_name(title) if section == words.LANCE else ""
        elif table not in (None, row.table) and not is_first:
            section, lance, is_first = None, "", True
        table, said = row.table, _said(row)
        question = sheet.reading.ask_of_row(row.line, _ROW, KEEP)
        label = said[0] if said else ""
        if question.given == SKIP:
            sheet.reading.leave_out(row.line, AS_YOU_SAID)
        elif not said:
            sheet.reading.leave_out(row.line, "nothing in a column that is read")
        elif len(row.cells) == 1 and words.footnote(label) and not question.given:
            question.guess = SKIP
            sheet.reading.leave_out(row.line, "a footnote")
        elif _is_total(row, said) and not question.given:
            question.guess = SKIP
            totals.append((row, question))
        elif _is_a_note(row, said) and not question.given:
            question.guess = SKIP
            sheet.reading.leave_out(row.line, "only a note")
        elif kind := _heading(row, question, said, catalogue, is_wide=is_wide):
            section, is_first = kind, True
            lance = _lance_name(label) if kind == words.LANCE else ""
            question.guess = words.LANCE if kind == words.LANCE else SKIP
            sheet.reading.leave_out(row.line, "the heading of a lance" if lance else "a heading")
        elif not ships.take(row, question, section):
            if lance and row.is_after_gap and not is_first and not is_double_spaced:
                gaps = gaps or sheet.reading.ask("lances", "Lances", _LANCES)
                gaps.insist(row.line, f"An empty row lies between this one and {lance}.")
                lance = lance if gaps.answer == "down" else ""
            is_first = is_first or row.is_after_gap
            found.append(Member(row, question, section, row.get("lance") or lance, is_first))
            is_first = False
    _check_totals(sheet, totals, ships.found)
    _fill_lances_down(sheet, found)
    return found


def _said(row: Row) -> list[str]:
    cells = (c for column, c in row.cells.items() if column.meaning != IGNORE and c not in DASHES)
    alone = list(row.cells.values()) if len(row.cells) == 1 else []
    return list(cells) or [cell for cell in alone if words.section(cell) or words.is_total(cell)]


def _is_total(row: Row, said: list[str]) -> bool:
    if row.get("exported"):
        return False
    labels = [cell for column, cell in row.cells.items() if column.meaning != "notes"]
    is_unnamed = not row.all("name", "surname", "unit", "variant") and row.all(*_SUMMED)
    return any(map(words.is_total, labels[:2])) or bool(is_unnamed and all(map(figure, said)))


def _is_a_note(row: Row, said: list[str]) -> bool:
    """Unless it may be a heading, or may say that somebody has gone."""
    is_telling = any(words.section(cell) or words.sign_of_leaving(cell) for cell in said)
    return len(said) == len(row.all("notes")) and not is_telling


def _heading(
    row: Row, question: Question, said: list[str], catalogue: Catalogue, *, is_wide: bool
) -> str | None:
    """A heading may have its lance's tons or BV beside it, or a note."""
    if question.given or not said or words.footnote(said[0]):
        return words.LANCE if question.given == words.LANCE else None
    beside = [cell for _, cell in row.all(*_SUMMED)]
    if said[1:] and words.section(said[0]):
        beside += [cell for _, cell in row.all("notes")]
    if [cell for cell in said if cell not in beside] != said[:1]:
        return None
    if catalogue.variants(said[0]) and not row.get("lance"):
        return None
    if kind := words.section(said[0]):
        return kind
    if row.get("lance"):
        return words.LANCE
    if is_wide and figure(said[0]) is None and not row.all("name", "surname", "unit", "variant"):
        question.insist(
            row.line, f"{shown(said[0])} stands alone, and may be a heading.", words.LANCE, SKIP
        )
        return words.TITLE
    return None


def _lance_name(heading: str) -> str:
    return re.sub(r"\s*\(.*\)", "", heading).strip(" -–—=*:[]#") or heading


def _check_totals(sheet: Sheet, totals: list[tuple[Row, Question]], ships: Container[int]) -> None:
    """A total covers the rows since an earlier total or heading, or all, with or without ships."""
    lines = {row.line for row, _ in totals}
    sums: dict[str, set[Decimal]] = {meaning: set() for meaning in _SUMMED}
    for meaning, left_out in product(_SUMMED if totals else (), ((), ships)):
        whole, run, part = Decimal(0), Decimal(0), Decimal(0)
        for row in sheet.rows:
            if row.line in lines or sheet.reading.rows[row.line].is_left_out:
                sums[meaning] |= {whole, run, part}
                run, part = Decimal(0) if row.line in lines else run, Decimal(0)
            elif row.line not in left_out and not is_merged(cell := row.get(meaning)):
                amount = figure(cell.rstrip("tons ")) or 0
                whole, run, part = whole + amount, run + amount, part + amount
        sums[meaning] |= {whole, run, part}
    for row, question in totals:
        sheet.reading.leave_out(row.line, "a total")
        is_average = re.search(r"\b(average|avg)\b", sheet.reading.rows[row.line].text.lower())
        for column, cell in row.all(*_SUMMED) if not is_average else ():
            if (stated := figure(cell.rstrip("tons "))) and stated not in sums[column.meaning]:
                doubt = f"The rows as read do not add up to this total of {plain(stated)}."
                question.insist(row.line, doubt)


def _fill_lances_down(sheet: Sheet, found: list[Member]) -> None:
    """Many rosters name each lance once, beside the first of its pilots."""
    seated = [member for member in found if member.row.all("unit", "variant")]
    named = Counter(slug(member.row.get("lance")) for member in seated)
    if not sheet.cells("lance") or not named.pop("", 0) or sheet.having("exported"):
        return
    filled: dict[Member, str] = {}
    lance = ""
    for member in found:
        lance = member.row.get("lance") or ("" if member.is_first else lance)
        if lance and not member.lance:
            filled[member] = lance
    sizes = Counter(lance for member, lance in filled.items() if member.row.all("unit", "variant"))
    is_habit = set(named.values()) == {1} and bool(sizes)
    question = sheet.reading.ask("lances", "Lances", _LANCES, "down" if is_habit else "as-typed")
    question.is_remarkable = True
    if is_habit and (max(sizes.values()) >= _LARGEST_LANCE or not seated[0].lance):
        question.insist(None, "Each lance is named once, and the rows below it may belong to it.")
    for member, lance in filled.items() if question.answer == "down" else ():
        member.lance = lance


_UNIT = ("unit", "variant")


def joined(members: list[Member], sheet: Sheet) -> list[Member]:
    """A unit's row is folded into its pilot's, so that neither is counted twice."""
    if len({id(member.row.table) for member in members}) <= 1:
        return members
    hangar: defaultdict[str, list[Member]] = defaultdict(list)
    for member in members:
        for key in _keys(member):
            hangar[key].append(member)
    taken: set[Member] = set()
    for person in filter(_name, members):
        wanted = [f"pilot {_name(person)}", _unit(person)]
        found = (each for key in wanted for each in hangar.get(key, ()) if each not in taken)
        unit = next((each for each in found if _fits(person, each)), None)
        if unit and person not in taken:
            taken.add(unit)
            _fold(unit, person)
            sheet.reading.leave_out(unit.row.line, f"it is the unit of line {person.row.line}")
    return [member for member in members if member not in taken]


def _name(member: Member) -> str:
    name = " ".join(cell for _, cell in member.row.all("name", "surname"))
    return "" if words.is_nobody(name) else slug(name)


def _unit(member: Member) -> str:
    return slug(" ".join(cell for _, cell in member.row.all(*_UNIT)))


def _keys(member: Member) -> list[str]:
    """What another table may call this row's unit."""
    if not _unit(member):
        return []
    if name := _name(member):
        return [f"pilot {name}"]
    cells = (slug(cell) for _, cell in member.row.all(*_UNIT, IGNORE))
    return [*filter(None, dict.fromkeys([_unit(member), *cells]))]


def _fits(person: Member, unit: Member) -> bool:
    """Under the same headings, a second Wasp is a spare and not the first one again."""
    meanings = [{column.meaning for column in each.row.table} for each in (person, unit)]
    is_same = not _name(unit) or _unit(person) in ("", _unit(unit))
    return meanings[0] != meanings[1] and is_same and unit.section != words.SPARE


def _fold(unit: Member, person: Member) -> None:
    own = {c: cell for c, cell in person.row.cells.items() if c.meaning not in _UNIT}
    more = {c: cell for c, cell in unit.row.cells.items() if c.meaning not in ("name", "surname")}
    table = [*person.row.table, *unit.row.table]
    person.row = replace(person.row, cells=more | own, table=table)
    person.lance = person.lance or unit.lance
