"""From an action's model of its arguments to the fields of a form, and back."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum
from operator import attrgetter
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from werkzeug.datastructures import MultiDict

from kitgen.app.for_desk.choices import Box, Layout, Option, Picker, PickList
from kitgen.desk import rows
from kitgen.desk.wording import heading
from kitgen.model.arguments import Arguments, NoBox, Positional, Shown, marked
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.form_fields import IN_ROW, in_row
from kitgen.model.messages import Argument
from kitgen.model.names import slug
from kitgen.model.validation import bare_type

Values = MultiDict[str, str]
# `ticks` and `lines` make a list; `grid` and `pairs` make a mapping. The second of each is typed.
# `rows` makes a list of records.
Widget = Literal["text", "prose", "choice", "tick", "ticks", "lines", "grid", "pairs", "rows"]

YES_OR_NO = (Option("yes", "Yes"), Option("no", "No"))
_EXAMPLE = re.compile(r"Such as [^.]*\.")  # needless beside a pick-list
_MARKDOWN = re.compile(r", in Markdown|^In Markdown\.")
_COUNT = re.compile(r"(\d{1,2}) ?[x×]? +(.+)", re.I)
_LEFT, _RIGHT = "_left:", "_right:"
_PROSE = ("notes", "briefing")
_YES_OR_NO_TOO = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}
_WORDS = ("none", "all")  # which a field takes besides its ids, if its help quotes them


@dataclass(frozen=True)
class Field:
    name: str
    widget: Widget = "text"
    help: str = ""
    required: bool = False
    is_leading: bool = False  # it says what the action is about
    options: Sequence[Option] = ()  # for `text`, only suggestions
    cell_options: Sequence[Option] = ()  # for a grid's values
    hint: str = ""  # shown while it is empty
    label: str = ""
    synonyms: Mapping[str, str] = field(default_factory=dict)  # for the options, or the cells
    columns: Sequence[rows.Column] = ()
    row_lists: Mapping[str, PickList] = field(default_factory=dict)  # a grid's cells, if lists
    is_counted: bool = False  # each of its ticks is a quantity
    depends_on: str = ""  # the field whose value narrows its options
    lists_records: bool = False  # its options come from the campaign or its rules, not a type
    refused: Sequence[Option] = ()  # left out of the options, since they cannot succeed
    why_none: Problem | None = None
    sends_lines: bool = False  # its pairs go as a list of `a=b`, and the second half is optional
    is_picture: bool = False  # it names one in `house/`, and takes a file to put there
    fold: str = ""  # the title under which it is folded away

    @property
    def title(self) -> str:
        return self.label or heading(self.name)

    @property
    def is_picked(self) -> bool:
        return self.widget in ("choice", "ticks")

    def offers(self, value: str) -> bool:
        return self.is_picked and any(o.value == value for o in self.options)

    def options_beside_blank(self, chosen: str) -> list[Option]:
        """Without the one that leaving the box empty stands for, which would be listed twice."""
        return [
            o for o in self.options if self.required or o.label != self.hint or o.value == chosen
        ]

    def keys_in(self, values: Values) -> list[str]:
        return [key for key in values if key.partition(IN_ROW)[0] == self.name]

    def is_filled_in(self, values: Values) -> bool:
        return any(text.strip() for key in self.keys_in(values) for text in values.getlist(key))

    def pairs_in(self, values: Values) -> list[tuple[str, str]]:
        lines = filter(str.strip, values.get(self.name, "").splitlines())
        parts = (line.rpartition("=") if "=" in line else (line, "", "") for line in lines)
        return [(key.strip(), value.strip()) for key, _, value in parts] + [("", "")] * 3

    def listed_in(self, values: Values, row: str) -> list[str]:
        """What one cell of a grid holds, where that is a list."""
        texts = values.getlist(in_row(self.name, row))
        names = (name.strip() for text in texts for name in re.split(r"[,;\n]", text))
        known = list(self.row_lists[row].options.values())
        if self.row_lists[row].is_counted:
            return [_counted(name, known) for name in names if name]
        return [_spelt(name, known, {}) for name in names if name]

    def spelt(self, typed: str) -> str:
        """As the box sends it. What is none of its options stays as it is."""
        if self.widget == "tick":
            return "" if _spelt(typed, YES_OR_NO, _YES_OR_NO_TOO) in ("", "no") else "yes"
        return typed if self.widget == "text" else _spelt(typed, self.options, self.synonyms)

    def cell_spelt(self, typed: str) -> str:
        return _spelt(typed, self.cell_options, self.synonyms)

    def rows_in(self, values: Values) -> list[dict[str, str]]:
        return rows.with_spares(rows.filled_rows(self.columns, _cells(self, values)))

    def showing(self, values: Values) -> "Field":
        """With an option for anything that it holds, so that nothing is sent or dropped unseen."""
        if self.widget == "rows":
            known = {column.name: column for column in self.columns}
            strays = {
                k: rows.Column(k, heading(k))
                for row in self.rows_in(values)
                for k in row
                if k not in known
            }
            return replace(self, columns=list((known | strays).values()))
        if self.widget not in ("choice", "ticks", "grid"):
            return self
        held, cells = values.getlist(self.name), _cells(self, values)
        return replace(
            self,
            options=self.options
            if self.is_counted
            else _with(self.options, cells if self.widget == "grid" else held, self.refused),
            cell_options=self.cell_options and _with(self.cell_options, cells.values()),
        )


def _with(
    options: Sequence[Option], held: Iterable[str], refused: Sequence[Option] = ()
) -> list[Option]:
    known, named = {"", *(option.value for option in options)}, {o.value: o for o in refused}
    strays = (text for text in dict.fromkeys(held) if text not in known)
    return [*options, *(named.get(text) or Option(text, text) for text in strays)]


def _spelt(typed: str, options: Sequence[Option], synonyms: Mapping[str, str]) -> str:
    wanted = slug(typed).replace("-", "")
    wanted = synonyms.get(wanted, wanted).replace("-", "")
    if not wanted or any(option.value == typed for option in options):
        return typed
    for part in (attrgetter("value"), attrgetter("name")):
        meant = [each.value for each in options if slug(part(each)).replace("-", "") == wanted]
        if len(meant) == 1:
            return meant[0]
    return typed


def _counted(typed: str, options: Sequence[Option]) -> str:
    """`2 x Wasp` as its box sends it, if only one option begins so."""
    found = _COUNT.fullmatch(typed)
    count, name = (int(found[1]), found[2]) if found else (1, typed)
    name = _spelt(name, options, {})
    meant = [each.value for each in options if f"{slug(each.name)}-".startswith(f"{slug(name)}-")]
    if name not in meant and len(meant) != 1:
        return typed
    name = name if name in meant else meant[0]
    return name if count == 1 else f"{count} x {name}"


def fields_of(command: str, model: type[Arguments], picker: Picker | None) -> list[Field]:
    boxes = (pair for pair in model.model_fields.items() if pair[0] not in marked(model, NoBox))
    fields = sorted(
        (_field(command, name, info, picker) for name, info in boxes),
        key=lambda each: (not each.is_leading, not each.required, each.name != "role"),
    )
    if picker is None:
        return fields
    fields = [_worded(each, picker.box(command, each.name)) for each in fields]
    return _laid_out(fields, layout) if (layout := picker.layout(command)) else fields


def _worded(each: Field, box: Box) -> Field:
    help = each.help if box.help is None else box.help
    if each.widget == "prose" and "Markdown" in each.help:
        help = f"{_MARKDOWN.sub('', help).strip()} Type *italics* or **bold** with stars."
    each = replace(each, label=box.label, help=help, hint=box.blank or each.hint)
    if not box.halves:
        return each
    return replace(
        each, widget="pairs", hint="=".join(box.halves), sends_lines=each.widget == "lines"
    )


def _laid_out(fields: Sequence[Field], layout: Layout) -> list[Field]:
    folds = {name: title for title, names in layout.folds.items() for name in names}
    order, titles = [*layout.first, *folds], ["", *layout.folds]
    placed = [
        each
        if each.required or each.name in layout.first
        else replace(each, fold=folds.get(each.name, titles[-1]))
        for each in fields
        if each.name not in layout.unused
    ]

    def place(each: Field) -> tuple[int, int]:
        unnamed = -1 if each.required else len(order)
        return titles.index(each.fold), order.index(each.name) if each.name in order else unnamed

    return sorted(placed, key=place)


def _field(command: str, name: str, info: FieldInfo, picker: Picker | None) -> Field:
    kind = bare_type(info.annotation)
    shape, parts = get_origin(kind), [bare_type(part) for part in get_args(kind)]
    item = parts[0] if shape in (list, dict) else kind
    shown = next((mark.metavar for mark in info.metadata if isinstance(mark, Shown)), "")
    help = info.description or ""
    if shape is list and rows.is_record(item):
        return Field(name, "rows", help, columns=list(_columns(name, item, picker)))
    word = shown.partition("=")[0].lower()
    offered = fixed = _fixed(item, word)
    if offered is None and picker:
        narrowest = [name, word] if word == "person" else [word, name]  # a pilot is a person
        offered = picker.pick_list(f"{command} {name}", *(narrowest if item is str else ()))
    elif picker and shape is dict:  # a pack may price its rows, or leave some out
        offered = picker.pick_list(f"{command} {name}") or fixed
    options = list(offered.options.values()) if offered else []
    is_closed = offered is not None and not offered.is_open
    if is_closed and item is str:
        options += [Option(word, heading(word)) for word in _WORDS if f"'{word}'" in help]

    widget: Widget = "choice" if is_closed else "text"
    if shape is dict:
        widget = "grid" if is_closed else "pairs"
    elif shape is list:
        widget = "ticks" if is_closed else "lines"
    elif info.annotation is bool and not info.default:
        widget = "tick"
    elif name in _PROSE or "Markdown" in help:
        widget = "prose"
    cells = _fixed(parts[1], "") if shape is dict else None
    row_lists = {}
    if picker and widget == "grid":
        lists = {
            o.value: picker.pick_list(f"{command} {name} cell", subject=o.value) for o in options
        }
        row_lists = {row: each for row, each in lists.items() if each}
    return Field(
        name=name,
        widget=widget,
        help=_EXAMPLE.sub("", help) if is_closed and _EXAMPLE.search(help) else help,
        required=info.is_required(),
        is_leading=any(isinstance(mark, Positional) for mark in info.metadata),
        options=options,
        cell_options=list(cells.options.values()) if cells else (),
        hint=shown if widget == "pairs" else _hint(info, kind, picker),
        synonyms=_synonyms(parts[1] if cells else item),
        row_lists=row_lists,
        is_counted=bool(offered and offered.is_counted),
        depends_on=offered.depends_on if offered else "",
        lists_records=offered is not fixed,
    )


def _columns(
    field: str, model: type[BaseModel], picker: Picker | None, under: str = ""
) -> Iterator[rows.Column]:
    """A record inside the record has a column for each field, and one deeper only for its name."""
    for name, info in model.model_fields.items():
        kind, key = bare_type(info.annotation), f"{field} {under}{name}"
        if rows.is_record(kind) and not under:
            yield from _columns(field, kind, picker, f"{name}.")
            continue
        box = picker.box(field, f"{under}{name}") if picker else Box()
        offered = _fixed(kind, "") or (picker.pick_list(key) if picker else None)
        yield rows.Column(
            under + name + ".name" * rows.is_record(kind),
            box.label or heading(name),
            box.blank or (str(info.examples[0]) if info.examples else ""),
            list(offered.options.values()) if offered else (),
            is_closed=bool(offered and not offered.is_open),
        )


def _synonyms(kind: Any) -> Mapping[str, str]:
    return _YES_OR_NO_TOO if kind is bool else getattr(kind, "synonyms", dict)()


def _fixed(kind: Any, shown: str) -> PickList | None:
    if kind is bool:
        options = list(YES_OR_NO)
    elif isinstance(kind, type) and issubclass(kind, Enum) and "|" not in shown:
        options = [Option(str(m.value), getattr(m, "label", heading(str(m.value)))) for m in kind]
    elif get_origin(kind) is Literal or "|" in shown:
        words = map(str, get_args(kind) or shown.split("|"))
        options = [Option(word, heading(word)) for word in words]
    else:
        return None
    return PickList({option.value: option for option in options})


def _hint(info: FieldInfo, kind: Any, picker: Picker | None) -> str:
    default = None if info.is_required() else info.default
    if info.default_factory or not default:
        today = picker.opened.campaign.clock.date if picker else "3025-12-31"
        return f"Such as {today}" if kind is date else ""
    return "Yes" if default is True else str(getattr(default, "label", default))


def boxes_named(problem: Problem) -> set[str]:
    """Those at fault, or that would mend it."""
    names = {each.name for each in problem.remedies if isinstance(each, Argument)}
    return names | {str(name) for name in problem.at[:1]}


def read_form(fields: Sequence[Field], values: Values) -> dict[str, Any]:
    """Values stay text, so that the model words every mistake. What is blank is left out."""
    typed = {each.name: _read(each, values) for each in fields}
    return {name: value for name, value in typed.items() if value}


def _read(each: Field, values: Values) -> object:
    text = values.get(each.name, "").replace("\r\n", "\n").strip()
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if each.widget == "ticks":
        return [text for text in values.getlist(each.name) if text]
    if each.widget == "lines":
        return lines
    if each.sends_lines:
        return [line.removesuffix("=") for line in lines]
    if each.widget == "pairs":
        return dict(_pairs(each, lines))
    if each.widget == "grid":
        return _cells(each, values)
    if each.widget == "rows":
        return rows.records_in(each.name, each.columns, _cells(each, values))
    return text


def _cells(each: Field, values: Values) -> dict[str, str]:
    texts = ((key, ", ".join(filter(None, sent)).strip()) for key, sent in values.lists())
    cells = ((*key.partition(IN_ROW), text) for key, text in texts)
    return {row: value for name, _, row, value in cells if name == each.name and row and value}


def _pairs(each: Field, lines: list[str]) -> Iterator[tuple[str, str]]:
    for line in lines:
        key, _, value = (part.strip() for part in line.rpartition("="))
        if not (key and value):
            cause, fix = (
                f"'{key or value}' is only half of its row.",
                "Fill in both boxes, or neither.",
            )
            raise KitgenError([Problem(cause, fix, (each.name,))])
        yield key, value


def as_posted(form: Values) -> Values:
    """With each field of pairs, which is sent as two columns of boxes, as one pair to a line."""
    values = Values(form)
    for name in [key.removeprefix(_LEFT) for key in form if key.startswith(_LEFT)]:
        pairs = zip(values.poplist(_LEFT + name), values.poplist(_RIGHT + name), strict=False)
        values[name] = "\n".join(
            f"{left}={right}" for left, right in pairs if (left + right).strip()
        )
    return values


def as_values(arguments: Mapping[str, Any]) -> Values:
    """What a form would hold to send these, with its mappings as grids."""
    values = Values()
    for name, given in arguments.items():
        if isinstance(given, Mapping):
            values.update({in_row(name, row): _text(value) for row, value in given.items()})
        elif isinstance(given, list) and any(isinstance(value, Mapping) for value in given):
            values.update({in_row(name, cell): text for cell, text in rows.as_cells(given).items()})
        elif isinstance(given, list):
            values.update([(name, str(value)) for value in given])
        elif given is not None:
            values[name] = _text(given)
    return values


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "" if value is None else str(value)
