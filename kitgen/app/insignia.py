"""A company's insignia and the GM's pictures, from `house/` and from nowhere else."""

from contextlib import suppress
from functools import lru_cache
from os.path import lexists
from pathlib import Path, PureWindowsPath

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import new_id, portable, suggest
from kitgen.storage.atomic import refusing_disk_errors, write_atomically
from kitgen.storage.pictures import ACROSS_A_PAGE, MOST_BYTES, as_png, decoded, on_white
from kitgen.user_files import read_head

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_COPY_IT = "Copy it there, and give its name as in map.png. kitgen takes no picture from elsewhere."
_SIZES = {
    "insignia": (640, 720),  # sharp at the size of the booklet's cover
    "picture": ACROSS_A_PAGE,
}


def read_insignia(house: Path, name: str) -> bytes:
    if path := _inside(house, name):
        return _read(path, name, "insignia")
    raise KitgenError(
        f"The insignia '{name}' is not a file in {house}.",
        "Copy the picture there, or change the company's insignia line in campaign.yaml.",
    )


def read_illustration(house: Path, name: str, beside: str = "") -> bytes:
    """It is looked for in the folder `beside`, and then at the top of `house/`."""
    typed = name.replace("\\", "/")
    if path := _inside(house, f"./{beside}/{typed}") or _inside(house, typed):
        return _read(path, name, "picture")
    raise KitgenError(f"The picture '{name}' is not a file in house/.", _COPY_IT)


def add_picture(house: Path, name: str, data: bytes) -> str:
    """Returns its name in `house/`. It never takes the place of another picture."""
    given = PureWindowsPath(name)
    _printable(data, given.name, "picture")
    suffix = given.suffix.lower() if given.suffix.lower() in PICTURES else PICTURES[0]
    taken: set[str] = set()
    with refusing_disk_errors(house):
        while lexists(path := house / portable((free := new_id(given.stem, taken)) + suffix)):
            if path.is_file() and read_head(path, len(data) + 1) == data:
                return path.name
            taken.add(free)
        write_atomically(path, data)
    return path.name


def _inside(house: Path, name: str) -> Path | None:
    # Judged by its spelling first, since Windows goes to the network to resolve //host/share.
    if PureWindowsPath(name).anchor:
        return None
    with suppress(OSError, ValueError, RuntimeError):
        path = _in_any_case(house, name).resolve()
        if path.is_relative_to(house.resolve()) and path.is_file():
            return path
    return None


def _in_any_case(house: Path, name: str) -> Path:
    """A folder that was written on Windows, where case does not count, works everywhere."""
    path = house / name
    if path.exists() or not path.parent.resolve().is_relative_to(house.resolve()):
        return path
    wanted = path.name.casefold()
    return next(
        (each for each in sorted(path.parent.iterdir()) if each.name.casefold() == wanted), path
    )


def picture_problem(house: Path, name: str, beside: str = "") -> Problem | None:
    """For the GM alone, since it names the pictures that there are."""
    try:
        read_illustration(house, name, beside)
    except KitgenError as error:
        problem = error.problems[0]
        there = [
            path.name
            for folder in dict.fromkeys((house / beside, house))
            for path in sorted(folder.glob("*"))
            if path.suffix.lower() in PICTURES
        ]
        if problem.fix == _COPY_IT and there:
            return Problem(problem.cause, f"{_COPY_IT} {suggest(name, there)}")
        return problem
    return None


def _read(path: Path, name: str, what: str) -> bytes:
    return _printable(read_head(path, MOST_BYTES + 1), name, what)


@lru_cache(maxsize=8)
def _printable(data: bytes, name: str, what: str) -> bytes:
    picture, _ = decoded(data, f"The {what} '{name}'", _SIZES[what])
    return as_png(on_white(picture))
