"""Any listing as facts and tables, with names for ids and links to what can be done."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from kitgen.app.for_desk.choices import Facts, Rows
from kitgen.desk.forms import action_fields
from kitgen.desk.remedies import address_of, unlinked
from kitgen.desk.state import opened, pack_parts, picker
from kitgen.desk.vetting import can_succeed
from kitgen.desk.whose import FOR
from kitgen.desk.wording import command_title, heading, link, name_of, verb
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.messages import Command, Message, help_of, parts_of
from kitgen.model.names import slug
from kitgen.model.names import title as titled
from kitgen.model.wording import true_minus

_MOST_BUTTONS = 3  # on a row, if its own page or the head of the tab holds the rest
_YEARS = ("year", "not_until")  # figures that take no comma
_NAMING = ("name", "unit", "part", "gives", "item", "mission")  # columns that make the id needless
# Columns of rules' words that the terminal gives as they are typed, such as `tank-crew`.
_RULES_WORDS = (
    "employer",
    "enemy",
    "category",
    "class",
    "grade",
    "kind",
    "quality",
    "stage",
    "plan",
)


class Link(NamedTuple):
    text: str
    address: str
    help: str = ""


class Cell(NamedTuple):
    text: str
    is_figure: bool = False
    address: str | None = None


@dataclass(frozen=True)
class Table:
    title: str
    heads: list[Cell]
    rows: list[tuple[list[Cell], list[Link]]]

    @property
    def has_buttons(self) -> bool:
        return any(buttons for _, buttons in self.rows)


@dataclass(frozen=True)
class Shown:
    title: str
    help: str
    facts: list[tuple[str, Cell]] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    problems: Sequence[Problem] = ()
    nothing: str = ""  # said in place of all those
    button: Link | None = None


def command_groups() -> list[str]:
    playbook = opened().session.playbook
    keys = (*playbook.actions, *playbook.listings)
    return list(dict.fromkeys(key.partition(".")[0] for key in keys))


def in_groups(commands: Iterable[str], *groups: str) -> list[str]:
    return [key for key in commands if key.partition(".")[0] in groups]


def action_links(group: str) -> list[Link]:
    return [_action_link(key) for key in in_groups(opened().session.playbook.actions, group)]


def _action_link(key: str) -> Link:
    help = help_of(opened().session.playbook.actions[key].run)
    return Link(command_title(key), link("commands.form_page", _id=key), help)


def possible_actions(keys: Iterable[str]) -> list[Link]:
    return [_action_link(key) for key in keys if _is_possible(key, {})]


def _is_possible(action: str, given: Mapping[str, str]) -> bool:
    if any(f.required and f.widget == "choice" and not f.options for f in action_fields(action)):
        return False
    subject = editing.subject if (editing := picker().editing(action)) else None
    if any(f.name == subject and f.is_picked and not f.options for f in action_fields(action)):
        return False  # there is no record to correct
    others = picker().pick_list(f"{action} {FOR}")  # whom its form will ask for
    if others and others.depends_on in given:
        others = picker().pick_list(f"{action} {FOR}", subject=given[others.depends_on])
    return bool(others and others.options) or can_succeed(action, given)


def links_for(group: str, *ids: str) -> list[Link]:
    return _as_links(_actions_for(group, *ids))


def _as_links(actions: Mapping[str, Mapping[str, str]]) -> list[Link]:
    return [
        Link(verb(key), link("commands.form_page", _id=key, **given))
        for key, given in actions.items()
        if _is_possible(key, given)
    ]


def _actions_for(group: str, *ids: str, choice: Facts | None = None) -> dict[str, dict[str, str]]:
    """The group's actions whose first pick-lists hold these ids, filled in with them.

    `choice` is a row that shares its id with others. Its cells fill in the fields of their names.
    """
    actions = {}
    for key in in_groups(opened().session.playbook.actions, group):
        # A second id that only fills an optional field is not what the action is about.
        first, rest = action_fields(key)[:1], action_fields(key)[1:]
        fields = zip(first + [f for f in rest if f.is_leading or f.required], ids, strict=False)
        given = {each.name: value for each, value in fields if each.offers(value)}
        if len(given) == len(ids) and not (ids[1:] and key in pack_parts().not_on_rows):
            cells = {each.name: choice.get(each.name) for each in rest} if choice else {}
            given |= {name: str(cell) for name, cell in cells.items() if cell is not None}
            actions[key] = given
    return actions


def show(listing: str, subject: str | None = None) -> Shown:
    title = command_title(listing)
    help = help_of(opened().session.playbook.listings[listing].view)
    try:
        data = picker().listing(listing, subject)
    except KitgenError as refusal:
        if subject is None and (subjects := picker().subjects(listing)) and subjects.options:
            return Shown(title, help, nothing="Choose one, and press Show.")
        if subject is None and listing in pack_parts().when_empty:
            return _empty(listing, title, help)
        return Shown(title, help, problems=refusal.problems)
    if not (any(data.values()) if isinstance(data, Mapping) else data):
        return _empty(listing, title, help)
    if not isinstance(data, Mapping):
        return Shown(title, help, tables=[_table(listing, subject, "", data)])
    lists = {name: rows for name, rows in data.items() if isinstance(rows, list)}
    return Shown(
        title,
        help,
        facts=[
            (heading(name), _cell(name, value))
            for name, value in data.items()
            if name not in (*lists, "id") and value not in (None, "")
        ],
        tables=[
            _table(listing, subject, heading(name), rows) for name, rows in lists.items() if rows
        ],
    )


def _empty(listing: str, title: str, help: str) -> Shown:
    sentence, command = pack_parts().when_empty.get(listing, ("There are none.", None))
    address = address_of(command) if command else None
    if not (command and address):
        return Shown(title, help, nothing=sentence)
    is_barred = command.id in opened().session.playbook.actions and not _is_possible(command.id, {})
    button = None if is_barred else Link(command_title(command.id), address)
    return Shown(title, help, nothing=sentence, button=button)


def _table(listing: str, subject: str | None, title: str, rows: Rows) -> Table:
    parts = pack_parts()
    if listing in parts.rows:
        rows = parts.rows[listing](picker().request(), rows)
    columns = [name for name in rows[0] if any(row.get(name) not in (None, "") for row in rows)]
    if (
        columns[:1] == ["id"]
        and set(columns[1:3]) & set(_NAMING)
        and listing not in parts.named_by_id
    ):
        columns.remove("id")
    columns = [name for name in columns if name != "command"]
    ids = Counter(row.get("id") for row in rows)
    lines = [_row(listing, subject, row, columns, is_choice=ids[row.get("id")] > 1) for row in rows]
    heads = [
        Cell("Name" if name == "id" else heading(name), any(c[place].is_figure for c, _ in lines))
        for place, name in enumerate(columns)
    ]
    return Table(title, heads, lines)


def _row(
    listing: str, subject: str | None, row: Facts, columns: list[str], *, is_choice: bool
) -> tuple[list[Cell], list[Link]]:
    group, key = listing.partition(".")[0], str(row.get("id") or "")
    cells = [_cell(name, row.get(name)) for name in columns]
    choice, actions = row if is_choice else None, {}
    if key:
        actions = _actions_for(group, subject, key, choice=choice) if subject else {}
        actions = actions or _actions_for(group, key, choice=choice)
    name, address = _page_of(group, key)
    if "id" in columns and not isinstance(row["id"], Message):
        cells[columns.index("id")] = Cell(name or _name_in_actions(group, key))
    if address:
        # The name leads to the record, and so does each amount, whose working is there.
        cells = [
            cell._replace(address=address) if not place or isinstance(row.get(n), Decimal) else cell
            for place, (n, cell) in enumerate(zip(columns, cells, strict=True))
        ]
    at_hand = {each: given for each, given in actions.items() if each in pack_parts().at_hand}
    is_crowded = len(actions) > _MOST_BUTTONS and (address or at_hand)
    buttons = _as_links(at_hand if is_crowded else actions)
    if isinstance(command := row.get("command"), Command) and (target := address_of(command)):
        buttons.append(Link(verb(command.id), target))
    return cells, buttons


def _page_of(group: str, key: str) -> tuple[str, str | None]:
    for listing in in_groups(opened().session.playbook.listings, group) if key else ():
        subjects = picker().subjects(listing)
        if subjects and key in subjects.options:
            return subjects.options[key].name, link("sections.listing", name=listing, subject=key)
    return "", None


def _name_in_actions(group: str, key: str) -> str:
    actions = in_groups(opened().session.playbook.actions, group)
    options = (o for action in actions for f in action_fields(action)[:1] for o in f.options)
    return next((each.name for each in options if each.value == key), name_of(key) or titled(key))


def _cell(name: str, value: object) -> Cell:
    if isinstance(value, Message):
        commands = (part.remedy for part in parts_of(value) if isinstance(part.remedy, Command))
        return Cell(unlinked(value), address=next(map(address_of, commands), None))
    if isinstance(value, bool) or value in ("yes", "no"):
        return Cell("Yes" if value in (True, "yes") else "No")
    if isinstance(value, Decimal | int):
        figure = opened().session.rules.currency.figure
        text = figure(value) if isinstance(value, Decimal) else f"{value:,}"
        text = str(value) if name in _YEARS and isinstance(value, int) else text
        return Cell(true_minus(text), is_figure=True)
    if isinstance(value, date):
        return Cell(long_date(value))
    if isinstance(value, Enum):
        return Cell(getattr(value, "label", str(value.value)))
    if isinstance(value, Mapping):
        return Cell(
            ", ".join(f"{heading(key)} {_cell(key, part).text}" for key, part in value.items())
        )
    if name in ("person", "pilot", "tech", "unit", "lance", "mission", "company", "offer"):
        known = picker().pick_list(name)
        if known and value in known.options:
            return Cell(known.options[str(value)].name)
    if name != "id" and isinstance(value, str) and value in opened().campaign.companies:
        return Cell(opened().campaign.companies[value].name)
    if name in _RULES_WORDS and value and slug(str(value)) == value:
        return Cell(titled(str(value)))
    return Cell("" if value is None else str(value))
