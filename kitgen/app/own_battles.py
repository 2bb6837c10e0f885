"""Checking the files that a GM's battles are written in, and the maps that they name."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from kitgen.app.insignia import picture_problem
from kitgen.app.session import Session
from kitgen.model.arguments import Arguments, Picture, marked
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Location, Problem
from kitgen.model.form_fields import COMPANY
from kitgen.model.validation import validation_problems
from kitgen.rules.adventure import Link
from kitgen.rules.villains import WrittenVillain
from kitgen.storage.pack_files import HOUSE, list_files
from kitgen.storage.yaml_file import YamlFile

if TYPE_CHECKING:
    from kitgen.packs.base.battles.writing import Writing

RecordT = TypeVar("RecordT", bound=BaseModel)


def map_problems(house: Path, arguments: Arguments) -> Iterator[Problem]:
    for field in marked(type(arguments), Picture):
        name = getattr(arguments, field)
        if name and name.lower() != "none":
            yield from _unreadable(house, name, (field,))


def missing_maps(house: Path, session: Session) -> Iterator[Problem]:
    """Of the battles still to be fought, each at its place in campaign.yaml."""
    assert session.campaign
    for key, battle in session.campaign.battles.items():
        if battle.script and battle.script.map and not battle.result:
            yield from _unreadable(house, battle.script.map, ("battles", key, "script", "map"))


def battle_file_problems(house: Path, session: Session) -> Iterator[Problem]:
    """Of the files in `house/battles/`."""
    from kitgen.packs.base.battles.writing import mistakes_in, unclear_names

    assert session.campaign
    companies = list(session.campaign.companies.values())
    for file, written, problems in battles_written(house, session):
        if written:
            problems += [*mistakes_in(session.rules, written), *map_problems(house, written)]
            problems += unclear_names(session.rules, companies[0], written)
            problems += _lance_problems(companies, getattr(written, "lance", None))
        yield from file.with_own_problems(problems)


def battles_written(
    house: Path, session: Session
) -> Iterator[tuple[YamlFile, "Writing | None", list[Problem]]]:
    """Each file, as much of it as can be read, and what is wrong with the rest."""
    from kitgen.packs.base.battles.writing import Writing
    from kitgen.packs.base.house.rewriting import Edit

    models = (action.arguments for action in session.playbook.actions.values())
    model = next((m for m in models if issubclass(m, Writing) and m is not Edit), Edit)
    for file in list_files(HOUSE, house, HOUSE).battles:
        # Its cue is judged with the adventure's links.
        keys = {
            k: v for k, v in file.entries.items() if k.lower() not in (COMPANY, *Link.model_fields)
        }
        yield file.yaml, *sound_part(model, keys)


def sound_part(
    model: type[RecordT], keys: Mapping[str, Any]
) -> tuple[RecordT | None, list[Problem]]:
    """Without the keys that are refused, so that a misspelt one hides no mistake in another."""
    data, first = deepcopy(dict(keys)), list[Problem]()
    while True:
        try:
            return model.model_validate(data), first
        except ValidationError as error:
            problems = validation_problems(error, model)
        first = first or problems
        if not sum(_leave_out(data, problem.at) for problem in problems):
            return None, first


def _leave_out(data: Any, at: Location) -> bool:
    """The innermost key on the way to this place. Rows stay, since their places give the lines."""
    if not at:
        return False
    if isinstance(data, list) and isinstance(at[0], int) and at[0] < len(data):
        return _leave_out(data[at[0]], at[1:])
    if isinstance(data, dict) and at[0] in data:
        if not _leave_out(data[at[0]], at[1:]):
            del data[at[0]]
        return True
    return False


def _lance_problems(companies: list[Company], typed: str | None) -> list[Problem]:
    problems: list[Problem] = []
    for company in companies if typed else ():
        try:
            company.find_lance(typed or "")
        except KitgenError as error:
            problems = [Problem(p.cause, p.fix, ("lance",)) for p in error.problems]
        else:
            return []
    return problems


def villain_file_problems(house: Path, session: Session) -> Iterator[Problem]:
    """Those in `house/villains/` that only the unit list and the game can show."""
    from kitgen.packs.base.villains.casting import mistakes_in

    for file in list_files(HOUSE, house, HOUSE).villains:
        if villain := sound_part(WrittenVillain, file.entries)[0]:
            yield from file.yaml.locate(mistakes_in(session.rules, villain))


def _unreadable(house: Path, name: str, at: Location) -> Iterator[Problem]:
    if problem := picture_problem(house, name):
        yield Problem(problem.cause, problem.fix, at)
