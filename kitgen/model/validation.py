"""What pydantic finds wrong with a record, in a GM's words."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from kitgen.model.errors import Location, Problem
from kitgen.model.names import suggest
from kitgen.model.wording import listed

_LONGEST_SHOWN = 60
_WHOLE_NUMBER = "a whole number", "Write it in digits alone, as in 12."
_NUMBER = "a number", "Write it in digits, as in 12 or 0.75."
_KEYS = "a set of keys and values", "Write each as 'key: value' on an indented line below it."
_LIST = "a list", "Write it in square brackets, as in [one, two]."
# By the first word of pydantic's name for the error.
_EXPECTED = {
    "int": _WHOLE_NUMBER,
    "decimal": _NUMBER,
    "float": _NUMBER,
    "finite": _NUMBER,
    "bool": ("yes or no", "Write yes or no."),
    "string": ("plain text", "Give one value. Put it in quotes if it has brackets or a colon."),
    "dict": _KEYS,
    "model": _KEYS,
    "list": _LIST,
    "tuple": _LIST,
    "set": _LIST,
}
_BOUNDS = {
    "ge": ("low", "{:,} or more"),
    "gt": ("low", "more than {:,}"),
    "le": ("high", "{:,} or less"),
    "lt": ("high", "less than {:,}"),
}


def validation_problems(
    error: ValidationError, model: type[BaseModel], under: Location = ()
) -> list[Problem]:
    """Each error from validating `model`, whose data stands at `under` in its file."""
    details = error.errors()
    misspelt = {
        (*detail["loc"][:-1], meant)
        for detail in details
        if detail["type"] == "extra_forbidden"
        and (meant := _meant(str(detail["loc"][-1]), _keys_at(model, detail["loc"][:-1])))
    }
    problems: dict[tuple[str | int, ...], Problem] = {}
    for detail in details:
        # A misspelt key is one mistake, though it also leaves the right one missing.
        if not (detail["type"] == "missing" and detail["loc"] in misspelt):
            at, kind = _follow(model, detail["loc"])
            place = (*under, *at)
            problem = Problem(*_wording(detail, place, kind, _keys_at(model, at[:-1])), at=place)
            problems.setdefault((*at, detail["loc"][-1:] == ("[key]",)), problem)
    return list(problems.values())


def is_misspelt(key: str, typed: Iterable[str], model: type[BaseModel]) -> bool:
    """Whether one of the keys typed in a record is a slip for `key`."""
    known = _fields(model)
    return any(_meant(other, list(known)) == key for other in typed if other not in known)


def shown(value: object) -> str:
    """A typed value, short enough to quote in a message."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of keys"
    text = " ".join(str(value).split())
    return f"'{text[:_LONGEST_SHOWN]}{'…' if len(text) > _LONGEST_SHOWN else ''}'"


def _wording(
    detail: Mapping[str, Any], at: Location, kind: Any, known: list[str]
) -> tuple[str, str]:
    error, typed, context = detail["type"], detail["input"], detail.get("ctx", {})
    name = _name(at)
    if error == "extra_forbidden":
        meant = _meant(str(at[-1]), known)
        fix = f"Remove it, or check its indent. The keys here are {listed(known)}."
        return f"There is no key {name} here.", f"Did you mean '{meant}'?" if meant else fix
    if error == "missing":
        owner = f" from {_name(at[:-1])}" if at[:-1] else ""
        return f"{name} is missing{owner}.", "Add it."
    if typed is None or typed == "":
        return f"There is no value for {name}.", "Give it one."
    if error == "value_error":
        # Our own validators say the cause, and then the fix in a last sentence.
        cause, stop, fix = str(context["error"]).rpartition(". ")
        return (f"{cause}.", fix) if stop else (fix, "")
    if isinstance(kind, type) and issubclass(kind, Enum):
        return f"{shown(typed)} is not a choice for {name}.", suggest(str(typed), _choices(kind))
    if error == "too_long":
        most = context["max_length"]
        return f"There are too many entries for {name}.", f"Keep to {most:,}."
    for bound, (side, allowed) in _BOUNDS.items():
        if bound in context:
            fix = f"Make it {allowed.format(context[bound])}."
            return f"{shown(typed)} is too {side} for {name}.", fix
    if expected := _EXPECTED.get(error.partition("_")[0]):
        return f"Expected {expected[0]} for {name}, and found {shown(typed)}.", expected[1]
    return f"{shown(typed)} is not allowed for {name}.", f"{detail['msg']}."


def _choices(kind: type[Enum]) -> list[str]:
    return [str(member.value) for member in kind]


def _name(at: Location) -> str:
    if not at:
        return "the file"
    return f"item {at[-1] + 1} of {_name(at[:-1])}" if isinstance(at[-1], int) else shown(at[-1])


def _meant(typed: str, known: list[str]) -> str | None:
    return next(iter(get_close_matches(typed.lower(), known, n=1, cutoff=0.7)), None)


def _keys_at(model: type[BaseModel], at: Location) -> list[str]:
    return list(_fields(_follow(model, at)[1]))


@cache
def _fields(kind: Any) -> dict[str, Any]:
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return {}
    fields = kind.model_fields.items()
    return {field.alias or name: field.annotation for name, field in fields if not field.exclude}


def _follow(model: type[BaseModel], steps: Location) -> tuple[Location, Any]:
    """The steps that lead into the data, without those that pydantic adds, and the type there."""
    kind: Any = model
    for depth, step in enumerate(steps):
        if step == "[key]" or get_origin(kind) in (Union, UnionType):
            return steps[:depth], None
        if fields := _fields(kind):
            kind = bare_type(fields.get(str(step)))
        else:
            kind = bare_type(get_args(kind)[-1]) if get_args(kind) else None
    return steps, kind


def bare_type(kind: Any) -> Any:
    """A type without its constraints and its `| None`."""
    if get_origin(kind) is Annotated:
        return bare_type(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        first, *others = (choice for choice in get_args(kind) if choice is not NoneType)
        return kind if others else bare_type(first)
    return kind
