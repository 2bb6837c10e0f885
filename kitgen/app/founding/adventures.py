"""The adventures that ship with kitgen. Each is a house folder, which a new campaign copies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import find, title
from kitgen.resources import DATA
from kitgen.storage.atomic import refusing_disk_errors

EXAMPLE = "salt-road"
_SHIPPED = DATA / "adventures"


def _files_of(typed: str) -> dict[Path, bytes]:
    names = {each.name: [title(each.name)] for each in _SHIPPED.iterdir() if each.is_dir()}
    try:
        source = _SHIPPED / find(typed, names, "adventure")
    except KitgenError as error:
        raise KitgenError(Problem(p.cause, p.fix, ("adventure",)) for p in error.problems) from None
    return {p.relative_to(source): p.read_bytes() for p in sorted(source.rglob("*")) if p.is_file()}


@contextmanager
def adventure_in(house: Path, typed: str | None, *, to_keep: bool) -> Iterator[None]:
    """Its files are there for the block, and stay only if that succeeds. None is overwritten."""
    files = {house / name: data for name, data in _files_of(typed).items()} if typed else {}
    made: list[Path] = []
    is_done = False
    try:
        with refusing_disk_errors(house):
            for path, data in files.items():
                if path.exists() and path.read_bytes() != data:
                    raise KitgenError(
                        f"The adventure has a file {path.name}, and {path} is another.",
                        "Move that one away, or use an empty folder.",
                    )
                made += [place for place in (*reversed(path.parents), path) if not place.exists()]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        yield
        is_done = to_keep
    finally:
        for place in [] if is_done else reversed(made):
            with suppress(OSError):
                place.rmdir() if place.is_dir() else place.unlink()
