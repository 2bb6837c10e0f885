"""Ids as they read on a page: of commands, fields, rolls and records."""

import re
from datetime import date
from string import digits

from flask import g, url_for

from kitgen.app.for_desk.choices import desk_parts
from kitgen.app.for_desk.naming import record_names, titles_of_every_pack
from kitgen.model.dates import long_date
from kitgen.model.names import slug

_ID = re.compile(
    r" \((?P<beside>[a-z0-9]+(?:[-.][a-z0-9]+)*)\)"
    r"|(?<![\w/\\.-])(?P<alone>[a-z][a-z0-9]*(?:[-.][a-z0-9]+)+)(?![\w/\\-])(?P<colon>: )?"
)
_DATED = re.compile(r"([a-z]+)-\d{4}-\d\d")  # the ids of offers and battles, which kitgen makes up
_FILE_TYPES = ("yaml", "csv", "xlsx", "json", "pdf", "mul", "xml", "txt", "md")
# Of the commands that belong to no pack.
_TITLES = {
    "advance": "Advance",
    "check": "Check the campaign’s files",
    "company.add": "Add a company",
    "demo": "Open the demo",
    "export": "Exports",
    "export.force": "Export a force",
    "export.ledger": "Export the ledger",
    "export.roster": "Export the roster",
    "fit": "Fit your table",
    "import.figures": "Import units’ figures",
    "import.force": "Import a force",
    "import.ledger": "Import a ledger",
    "import.megamek": "MegaMek’s units and star map",
    "import.mekhq": "Import a MekHQ save",
    "import.roster": "Import a roster",
    "import.shelf": "Import your minis",
    "import.table": "Import roll tables",
    "log": "Log",
    "new": "Found a company",
    "options": "Optional rules",
    "pack.list": "Rule packs",
    "pack.off": "Switch a rule pack off",
    "pack.on": "Switch a rule pack on",
    "print": "Papers",
    "print.tonight": "Tonight’s papers",
    "redo": "Redo",
    "restore": "Restore an archive",
    "status": "Home",
    "table.list": "Tables",
    "theme": "Choose a theme",
    "undo": "Undo",
}
_CAPITALS = {
    "dmy": "day first",
    "mdy": "month first",
    "id": "ID",
    "xp": "XP",
    "bv": "BV",
    "pv": "PV",
    "sp": "SP",
    "tmm": "TMM",
    "toe": "TO&E",
    "mech": "’Mech",
    "gm": "GM",
    "tsm": "TSM",
    "vp": "VP",
    "afv": "AFV",
}


def heading(name: str) -> str:
    words = " ".join(_CAPITALS.get(word, word) for word in re.split(r"[-_. ]", name))
    return words[:1].upper() + words[1:]


def _is_open() -> bool:
    return bool(g) and "opened" in g


def _titles(command: str) -> tuple[str, str] | None:
    """In full, and as short as a row's button can have it."""
    found = desk_parts(g.opened).titles.get(command) if _is_open() else None
    found = found or _TITLES.get(command) or titles_of_every_pack().get(command)
    return (found, found) if isinstance(found, str) else found


def has_title(command: str) -> bool:
    return command.startswith("print.") or _titles(command) is not None


def verb(command: str) -> str:
    """On the row of the record that it is for."""
    found = _titles(command)
    return found[1] if found else heading(command.partition(".")[2] or command)


def paper_title(document: str) -> str:
    found = _titles(f"print.{document}")
    return found[0] if found else heading(document)


def group_title(group: str) -> str:
    return desk_parts(g.opened).groups.get(group) or heading(group)


def command_title(command: str) -> str:
    group, _, name = command.partition(".")
    if group == "print" and name:
        return paper_title(name)
    if found := _titles(command):
        return found[0]
    return heading(group) if name in ("", "list", "show") else heading(f"{name} {group}")


def name_of(key: str) -> str | None:
    """The name of the record with this id."""
    return record_names(g.opened).get(key) if _is_open() else None


def without_ids(text: str) -> str:
    """The journal keeps a line in the terminal's words, so its ids have to be looked up here."""
    return _ID.sub(lambda found: _beside(found) if found["beside"] else _alone(found), text)


def _beside(found: re.Match[str]) -> str:
    """Nothing, for the id of a rule, or one that follows a name so as to be typed."""
    key, name = found["beside"], f"-{slug(found.string[: found.start()])}"
    if "." in key:
        is_id = key[0].isalpha() and not key.endswith(_FILE_TYPES)
    else:
        is_repeated = name.endswith((f"-{key}", "-" + key.rstrip(digits).removesuffix("-")))
        is_id = is_repeated or bool(_DATED.match(key) or ("-" in key and name_of(key)))
    return "" if is_id else found[0]


def _alone(found: re.Match[str]) -> str:
    key, colon, dated = found["alone"], found["colon"] or "", _DATED.match(found["alone"])
    if "." in key:
        table = g.opened.session.rules.tables.get(key) if _is_open() else None
        return f"“{table.spec.title}”{colon}" if table else found[0]
    name = name_of(key)
    if colon and (found.string.startswith(name, found.end()) if name else dated):
        return ""
    name = name or (dated and f"the {dated[1]}")  # it has gone, or is only previewed
    if not name:
        return found[0]
    return (name if found.start() else name[0].upper() + name[1:]) + colon


def roll_name(key: str) -> tuple[str, str]:
    """A roll's table, and its day and subject, from its key `date/rule/subject`."""
    day, rule, subject = [*key.partition("#")[0].split("/", 2), "", ""][:3]
    if not subject or not re.fullmatch(r"\d{4}-\d\d-\d\d", day):
        return key, ""
    table = g.opened.session.rules.tables.get(rule) if _is_open() else None
    parts, companies = subject.split("."), g.opened.campaign.companies if _is_open() else {}
    if len(parts) > 1 and len(companies) == 1 and parts[0] in companies:
        del parts[0]
    about = ", ".join(map(_subject_of_roll, parts))
    return table.spec.title if table else heading(rule), f"{_day(day)}: {about}"


def _subject_of_roll(part: str) -> str:
    if part[:4].isdecimal() and part.count("-") == 2:
        return _day(part)
    if dated := _DATED.search(part):
        before, key = part[: dated.start()], part[dated.start() :]
        name = name_of(key) or f"{'an' if dated[1][0] in 'aeiou' else 'a'} {dated[1]}"
        return heading(before) + name if before else name[0].upper() + name[1:]
    return name_of(part) or heading(part)


def _day(text: str) -> str:
    try:
        return long_date(date.fromisoformat(text))
    except ValueError:
        return text


def roll_result(result: str) -> str:
    """A table's result is an id, unless it is a name already."""
    return name_of(result) or heading(result) if result == slug(result) else result


def link(endpoint: str, /, **values: object) -> str:
    """`url_for`, for values whose names are not known beforehand."""
    return url_for(endpoint, **values)  # type: ignore[arg-type]
