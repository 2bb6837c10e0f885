"""From an action's model of its arguments to Click's parameters, and back."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from enum import Enum
from typing import Any, get_origin

import click
from pydantic.fields import FieldInfo

from kitgen.cli.changing import pairs
from kitgen.model.arguments import Arguments, NoFlag, Positional, Shown, marked
from kitgen.model.errors import Problem, refuse_if_any
from kitgen.model.messages import Argument
from kitgen.model.validation import bare_type

_METAVARS = {int: "N", Decimal: "AMOUNT", date: "DATE"}
_PAIR, _TAG = r"[^=]+=[^=]*", r"[A-Za-z]{1,3}\d+"


def parameters_for(model: type[Arguments], *, relaxed: bool = False) -> list[click.Parameter]:
    """Values stay text, so that the model words every mistake. `relaxed` requires nothing."""
    return [
        _parameter(name, field, field.is_required() and not relaxed)
        for name, field in _flags_of(model).items()
    ]


def _flags_of(model: type[Arguments]) -> dict[str, FieldInfo]:
    without = marked(model, NoFlag)
    return {name: field for name, field in model.model_fields.items() if name not in without}


def arguments_from(model: type[Arguments], values: Mapping[str, Any]) -> dict[str, object]:
    arguments: dict[str, object] = {}
    for name, field in _flags_of(model).items():
        value = values[name]
        if get_origin(field.annotation) is dict:
            may_be_blank = "clear" in model.model_fields  # as in an amendment
            typed = _apart(value, _PAIR)
            value = pairs(typed, _flag(name), _metavar(field), may_be_blank=may_be_blank) or None
        elif get_origin(field.annotation) is list:
            value = _apart(value, _TAG) or None
        arguments[name] = value
    return arguments


def _apart(typed: Iterable[str], shape: str) -> list[str]:
    """`A1=light,A2=heavy` and `E1,E2` are two values each. `1,500` and `Voss, Mara` are one."""
    values = []
    for text in typed:
        parts = [part.strip() for part in text.split(",")]
        values += parts if all(re.fullmatch(shape, part) for part in parts) else [text]
    return values


def require_flags(model: type[Arguments], arguments: Mapping[str, object]) -> None:
    """For a command whose flags are relaxed, when no file stands in for them."""
    refuse_if_any(
        Problem(
            f"{_flag(name)} is missing.", f"Add {_flag(name)} {_metavar(field)}, or --from FILE."
        )
        for name, field in model.model_fields.items()
        if field.is_required() and arguments[name] is None and not _is_positional(field)
    )


def _is_positional(field: FieldInfo) -> bool:
    return any(isinstance(mark, Positional) for mark in field.metadata)


def _parameter(name: str, field: FieldInfo, required: bool) -> click.Parameter:
    if _is_positional(field):
        return click.Argument([name], required=required)
    flag, text = _flag(name), field.description or ""
    if field.annotation is bool:
        return click.Option([flag], is_flag=True, help=text)
    if bare_type(field.annotation) is bool:
        return click.Option([f"{flag}/--no-{flag[2:]}"], default=None, help=text)
    if not field.is_required() and field.default_factory is None and field.default:
        text = f"{text} Default: {field.default}.".strip()
    is_repeated = get_origin(field.annotation) in (dict, list)
    if get_origin(field.annotation) is list and "repeatable" not in text:
        first, _, rest = f"{text} ".partition(". ")
        text = f"{first}; repeatable. {rest}".strip() if first.strip() else "Repeatable."
    return click.Option(
        [flag], required=required, multiple=is_repeated, metavar=_metavar(field), help=text
    )


def _flag(name: str) -> str:
    return str(Argument(name))


def _metavar(field: FieldInfo) -> str:
    if shown := next((mark for mark in field.metadata if isinstance(mark, Shown)), None):
        return shown.metavar
    kind = bare_type(field.annotation)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return "|".join(member.value for member in kind)
    return _METAVARS.get(kind, "TEXT")
