"""Checking the files that a GM's battles are written in, and the maps that they name."""

from collections.abc import Iterator
from pathlib import Path

from kitgen.app.arguments import validated
from kitgen.app.insignia import read_illustration
from kitgen.app.session import Session
from kitgen.model.arguments import Arguments, Picture, marked
from kitgen.model.errors import KitgenError, Location, Problem
from kitgen.rules.villains import WrittenVillain
from kitgen.storage.pack_files import HOUSE, list_files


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
    from kitgen.packs.base.battles.writing import Writing, mistakes_in
    from kitgen.packs.base.house.rewriting import Edit

    models = (action.arguments for action in session.playbook.actions.values())
    model = next((m for m in models if issubclass(m, Writing) and m is not Edit), Edit)
    for written_in in list_files(HOUSE, house, HOUSE).battles:
        try:
            file = written_in.yaml
        except KitgenError as error:
            yield from error.problems
            continue
        try:
            written = (
                validated(model, {}, file) if isinstance(file.data, dict) else file.validated(model)
            )
            problems = [*mistakes_in(session.rules, written), *map_problems(house, written)]
        except KitgenError as error:
            problems = list(error.problems)
        yield from file.with_own_problems(problems)


def villain_file_problems(house: Path, session: Session) -> Iterator[Problem]:
    """Those in `house/villains/` that only the unit list and the game can show."""
    from kitgen.packs.base.villains.casting import mistakes_in

    for file in list_files(HOUSE, house, HOUSE).villains:
        yield from file.yaml.locate(mistakes_in(session.rules, file.yaml.validated(WrittenVillain)))


def _unreadable(house: Path, name: str, at: Location) -> Iterator[Problem]:
    try:
        read_illustration(house, name)
    except KitgenError as error:
        yield from (Problem(problem.cause, problem.fix, at) for problem in error.problems)
