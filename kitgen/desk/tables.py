"""The tables, with their odds and a roll that is not saved."""

from fnmatch import fnmatchcase
from fractions import Fraction
from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from kitgen.app.arguments import validated
from kitgen.app.for_desk.choices import Option
from kitgen.app.queries.tables import list_tables, roll_table, show_table
from kitgen.desk.fields import Field, Values, read_form
from kitgen.desk.frame import page
from kitgen.desk.state import opened, pack_parts
from kitgen.desk.submission import Submission
from kitgen.desk.wording import heading, link
from kitgen.model.arguments import Arguments
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Points
from kitgen.model.names import slug
from kitgen.model.wording import signed

pages = Blueprint("tables", __name__)

_GROUPS = {
    "auto": "Battles settled by dice",
    "faction": "Factions",
    "fit": "Fitting a battle to the table",
    "heal": "Healing",
    "opfor": "Enemy forces",
    "rat": "Random units",
}


class _Throw(Arguments):
    own_dice: Points | None = None
    own_modifier: Points = 0


_THROW = [
    Field("own_dice", label="Your dice", help="Leave it empty for kitgen to roll."),
    Field("own_modifier", label="Other modifier"),
]


@pages.app_template_filter()
def percent(chance: str) -> str:
    return f"{float(Fraction(chance)):.1%}"


@pages.app_template_filter()
def span(text: str) -> str:
    low, dots, high = text.partition("..")
    if not dots or not (low or high):
        return "Any" if dots else text
    return f"{low}–{high}" if low and high else f"{low} or more" if low else f"{high} or less"


@pages.app_template_filter()
def table_words(text: str, table: str) -> str:
    """A table names other tables, and the rows of its own, by their ids."""
    tables = opened().session.rules.tables

    def named(word: str) -> str:
        if word in tables:
            return tables[word].spec.title
        is_id = "-" in word and word[0].isalpha() and word == slug(word)
        return tables[table].label(word) if is_id else word

    return ", ".join(map(named, str(text).split(", ")))


@pages.get("/tables")
def tables() -> str:
    sought = request.args.get("find", "").strip()
    groups: dict[str, list[dict[str, Any]]] = {}
    for each in opened().keep("tables", lambda: list_tables(opened().session)):
        if sought.casefold() in f"{each['id']} {each['title']}".casefold() and _is_used(each):
            group = each["id"].partition(".")[0]
            groups.setdefault(_GROUPS.get(group) or heading(group), []).append(each)
    # The factions' and the units' tables are many and alike, and would bury the rules.
    order = sorted(groups, key=lambda name: (name in (_GROUPS["faction"], _GROUPS["rat"]), name))
    return page("tables", "Tables", groups={name: groups[name] for name in order}, sought=sought)


def _is_used(table: dict[str, Any]) -> bool:
    unused = pack_parts().unused_tables
    return table["house"] or not any(fnmatchcase(table["id"], each) for each in unused)


@pages.get("/tables/<name>")
def table(name: str) -> ResponseReturnValue:
    session = opened().session
    if name not in session.rules.tables:
        abort(404)
    whole = shown = show_table(session, name, {})
    fields, submission, rolled = _fields(name, whole), Submission(Values(request.args)), None
    given: dict[str, Any] = {}
    try:
        given = read_form(fields, submission.values)
        throw = validated(_Throw, read_form(_THROW, submission.values))
        if given or throw.own_modifier:
            shown = show_table(session, name, given, throw.own_modifier)
        if "_roll" in request.args:
            rolled = roll_table(session, name, given, throw.own_dice, throw.own_modifier)
    except KitgenError as refusal:
        submission.problems, submission.status = list(refusal.problems), 422
    columns: dict[str | None, list[dict[str, Any]]] = {}
    for row in shown["rows"]:
        columns.setdefault(row["column"], []).append(row)
    context = {"table": shown, "columns": columns, "submission": submission, "rolled": rolled}
    fields += _THROW if shown["dice"] else []
    context |= {"exports": _exports(whole, given), "key_name": session.rules.tables[name].label}
    return page("table", shown["title"], fields=fields, **context), submission.status


def _exports(table: dict[str, Any], facts: dict[str, Any]) -> dict[str, str]:
    """Other programs take one column, so they get nothing until it is chosen."""
    copy = {"To edit as a house rule": link("papers.copy_of_table", table=table["id"])}
    if not table["dice"] or table["by"] not in (None, "year", *facts):
        return copy
    return copy | {
        text: link("papers.export_roll_table", **facts | {"table": table["id"], "format": format})
        for format, text in (("foundry", "For Foundry VTT"), ("megamek", "For MegaMek"))
    }


def _fields(name: str, table: dict[str, Any]) -> list[Field]:
    fields = []
    if by := table["by"]:
        keys = [column.key for column in opened().session.rules.tables[name].columns]
        if all(key[:1].isalpha() for key in keys):
            fields.append(Field(by, "choice", options=[Option(k, heading(k)) for k in keys]))
        else:
            fields.append(Field(by, help=f"The columns are {', '.join(map(span, keys))}."))
    for each in (each for each in table["modifiers"] if each["id"] != by):
        if values := each.get("values"):
            options = [Option(key, heading(key), signed(value)) for key, value in values.items()]
            fields.append(Field(each["id"], "choice", options=options, label=each["label"]))
        else:
            per = f"every {each['per']}" if "per" in each else "each"
            worth = f"{signed(each.get('value') or 0)} for {per}. Give how many."
            fields.append(Field(each["id"], help=worth, label=each["label"]))
    return fields
