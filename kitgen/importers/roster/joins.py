"""People in one table and their units in another, paired by a name or a number."""

from collections import defaultdict
from dataclasses import replace

from kitgen.importers.roster import words
from kitgen.importers.roster.layout import Member
from kitgen.importers.sheet import IGNORE, Sheet
from kitgen.model.names import slug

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
