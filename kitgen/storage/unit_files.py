"""The files in `units/`: designs, and Alpha Strike's figures in those named for that game."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from kitgen.model.alpha_strike import AlphaStrike
from kitgen.model.errors import Problem, refuse_if_any
from kitgen.model.fields import Record
from kitgen.model.names import slug
from kitgen.model.validation import validation_problems
from kitgen.rules.catalogue import Cards, Catalogue, Design, OnDemand, Unread
from kitgen.storage.pack_files import PackFile, PackFiles

RecordT = TypeVar("RecordT", bound=Record)

ALPHA_STRIKE = "alpha-strike"

# A shipped file has one unit to a line, so that a line can be found without parsing the rest.
_LINE = re.compile(r'(?m)^"?([^#\n].*?)"?: (\{.*\})$')
_CHASSIS = re.compile(r"chassis: ([^,}]+)")
_ALIASES = re.compile(r"aliases: \[(.*)\]")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def catalogue_of(packs: Sequence[PackFiles], *, with_cards: bool) -> Catalogue:
    """A later pack's entry of the same name takes the place of an earlier one's."""
    files = tuple(file for pack in packs for file in pack.units)
    is_shipped = not any(file.is_house for file in files)
    return (_shipped_catalogue if is_shipped else _catalogue)(files, with_cards)


def _catalogue(files: tuple[PackFile, ...], with_cards: bool) -> Catalogue:
    shipped = (d for file in files if not (file.is_house or _has_cards(file)) for d in _skim(file))
    own = read_designs(file for file in files if file.is_house)
    cards = Cards(lambda: [_cards(file) for file in files if _has_cards(file)], with_cards)
    return Catalogue([*shipped, *own], cards)


_shipped_catalogue = cache(_catalogue)


def read_designs(files: Iterable[PackFile]) -> list[Design]:
    return list(_read([file for file in files if not _has_cards(file)], Design).values())


def read_cards(files: Iterable[PackFile]) -> dict[str, AlphaStrike]:
    return _read(filter(_has_cards, files), AlphaStrike)


def _has_cards(file: PackFile) -> bool:
    return slug(file.path.stem).replace("-", "").startswith(ALPHA_STRIKE.replace("-", ""))


def _lines(file: PackFile) -> dict[str, str]:
    return dict(_LINE.findall(file.path.read_text(encoding="utf-8")))


def _skim(file: PackFile) -> Iterator[Unread]:
    for name, line in _lines(file).items():
        aliases = [a.strip('"') for found in _ALIASES.findall(line) for a in found.split(", ")]
        read = partial(_shipped, Design, name, line)
        yield Unread(name, _CHASSIS.findall(line)[0], aliases, read)


def _cards(file: PackFile) -> Mapping[str, AlphaStrike]:
    if file.is_house:
        return read_cards([file])
    lines = _lines(file)
    return OnDemand(lines, lambda name: _shipped(AlphaStrike, name, lines[name]))


@cache
def _shipped(model: type[RecordT], name: str, line: str) -> RecordT:
    return _record(model, name, yaml.load(line, _Loader))


def _record(model: type[RecordT], name: str, fields: Any) -> RecordT:
    is_named = "name" in model.model_fields and isinstance(fields, dict)
    return model.model_validate({**fields, "name": name} if is_named else fields)


def _read(files: Iterable[PackFile], model: type[RecordT]) -> dict[str, RecordT]:
    """One pack's entries, or a refusal with all that is wrong in them."""
    records, problems = {}, []
    written_in: dict[str, PackFile] = {}
    for file in files:
        found = []
        for name, fields in file.entries.items():
            if (first := written_in.setdefault(name, file)) is not file:
                cause = f"{name} is also in {first.name}:{first.line_of(name)}."
                found.append(Problem(cause, "Remove or rename one of them.", (name,)))
            try:
                records[name] = _record(model, name, fields)
            except ValidationError as error:
                found += validation_problems(error, model, (name,))
        problems += file.with_own_problems(found)
    refuse_if_any(problems)
    return records
