"""Reading the files of `house/villains/`."""

from collections.abc import Iterable

from kitgen.model.errors import KitgenError, Problem, refuse_file
from kitgen.model.names import new_id
from kitgen.rules.villains import WrittenVillain
from kitgen.storage.pack_files import PackFile


def read_villains(files: Iterable[PackFile]) -> tuple[dict[str, WrittenVillain], list[Problem]]:
    villains: dict[str, WrittenVillain] = {}
    written_in: dict[str, PackFile] = {}
    problems: list[Problem] = []
    for file in files:
        try:
            if not (file.entries or file.yaml.problems):
                fix = "Write one to a line, as in 'name: Mordecai Vane'."
                refuse_file(file.name, "The file holds no keys.", fix, line=1)
            villain = file.yaml.validated(WrittenVillain)
        except KitgenError as error:
            problems += error.problems
            continue
        key = new_id(villain.name, ())
        if (first := written_in.setdefault(key, file)) is not file:
            cause = f"{villain.name} is also in {first.name}."
            problems += file.yaml.locate([Problem(cause, "Rename one of them.", ("name",))])
        villains[key] = villain
    return villains, problems
