"""From records to YAML that a GM can read and edit."""

import re
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from functools import cache, lru_cache
from pathlib import PurePath
from typing import Any

import yaml
from pydantic import BaseModel

from kitgen.storage.yaml_file import BLANKS

_FIRST = ("format", "revision", "name", "month", "seed", "packs", "options", "clock", "prompts")
_LAST = "ext"
_SHORT = 70  # characters of content that are easier to read on one line
_NO_WRAPPING = 2**30
_NESTED = frozenset([dict, list])
# Characters that an editor hides or changes, and so are safer written as escapes.
_UNSEEN = re.compile("[\t\r\x85\xa0\u2028\u2029\ufeff]")


def as_data(value: object) -> Any:
    """A value as reading gives it back: text, lists and mappings. Defaults are left out."""
    if type(value) is int or (type(value) is str and value.isascii()):
        return str(value)  # as most are
    match value:
        case list() | tuple():
            return [as_data(item) for item in value]
        case Enum():
            return str(value.value)
        case None:
            return None
        case str():
            return value.encode(errors="replace").decode()  # a shell can pass half a character
        case bool():
            return "true" if value else "false"
        case Decimal():
            whole, point, cents = f"{value:f}".partition(".")
            return whole + point + cents[:2] + cents[2:].rstrip("0")  # 1000.000 is still money
        case BaseModel():
            held = vars(value)
            fields = _fields(type(value))
            return {key: as_data(held[name]) for name, key, usual in fields if held[name] != usual}
        case set() | frozenset():
            return sorted(as_data(item) for item in value)
        case Mapping():
            return {as_data(key): as_data(item) for key, item in value.items()}
        case PurePath():
            return as_data(value.name)  # the folder says nothing on another machine
        case _:
            return str(value)


@cache
def _fields(model: type[BaseModel]) -> list[tuple[str, str, object]]:
    """Each field's name, key and default, in the order that they are written."""
    fields = {name: field for name, field in model.model_fields.items() if not field.exclude}
    order = [*(name for name in _FIRST if name in fields), *fields]
    names = sorted(dict.fromkeys(order), key=lambda name: name == _LAST)
    return [
        (name, fields[name].alias or name, fields[name].get_default(call_default_factory=True))
        for name in names
    ]


def in_order_of(typed: Any, standard: Any, data: Any) -> Any:
    """`data` with its keys arranged as in `typed`, wherever that departs from `standard`.

    `standard` is how we would have written `typed`.
    """
    if not (isinstance(typed, dict) and isinstance(standard, dict) and isinstance(data, dict)):
        if all(isinstance(side, list) for side in (typed, standard, data)):
            kept = zip(typed, standard, data, strict=False)
            start = [in_order_of(old, same, new) if same == new else new for old, same, new in kept]
            return start + data[len(start) :]
        return data
    keys = list(data)
    if [key for key in typed if key in standard] != [key for key in standard if key in typed]:
        moved = (key for key in typed if key in data)
        keys = [next(moved) if key in typed else key for key in data]
    return {key: in_order_of(typed.get(key), standard.get(key), data[key]) for key in keys}


def to_yaml(data: Mapping[str, Any]) -> str:
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(events, data, on_one_line=False)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    text: str = yaml.emit(events, Dumper=yaml.CBaseDumper, allow_unicode=True, width=_NO_WRAPPING)
    return text


def _add_events(events: list[yaml.Event], value: Any, *, on_one_line: bool) -> None:
    if isinstance(value, dict):
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=on_one_line))
        for key, item in value.items():
            events.append(_scalar(key))
            if isinstance(item, str):
                events.append(_scalar(item))
            else:
                _add_events(events, item, on_one_line=on_one_line or _is_short(item))
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list):
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=on_one_line))
        for item in value:
            _add_events(events, item, on_one_line=on_one_line or _is_leaf(item))
        events.append(yaml.SequenceEndEvent())
    else:
        events.append(_scalar(value))


@lru_cache(maxsize=4096)
def _scalar(text: str | None) -> yaml.ScalarEvent:
    if text is None:
        return yaml.ScalarEvent(None, None, (True, True), "~")
    style = None
    if text in BLANKS or _UNSEEN.search(text) or text != text.strip():
        style = '"'
    elif "\n" in text:
        style = "|"
    elif "'" in text and re.search(r"^\W|[:#,]", text):
        style = '"'  # single quotes would double the apostrophe
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)


def _parts(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value


def _is_flat(value: Any) -> bool:
    return _NESTED.isdisjoint(map(type, _parts(value)))


def _is_leaf(value: Any) -> bool:
    """A ledger entry, a roll or the like."""
    if type(value) not in _NESTED:
        return False
    return all(_is_flat(part) for part in _parts(value) if type(part) in _NESTED)


def _is_short(value: Any) -> bool:
    """People, units and whatever else has a name keep a line for each key, for editing."""
    if type(value) not in _NESTED or not _is_flat(value):
        return False
    words = [*value, *(value.values() if isinstance(value, dict) else ())]
    is_named = isinstance(value, dict) and "name" in value
    return not is_named and sum(len(word or "") + 2 for word in words) <= _SHORT
