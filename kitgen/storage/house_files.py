"""Files that a command writes into `house/`, the ones that they replace, and the theme's."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from kitgen.storage.atomic import refusing_disk_errors, staged, write_atomically
from kitgen.storage.layout import Layout

THEME = "theme.css"


def has_theme(house: Path) -> bool:
    return house.is_dir() and any(path.name.lower() == THEME for path in house.iterdir())


def theme_files(house: Path) -> dict[str, bytes]:
    """The group's own styles, and the fonts and pictures that they use, by their names."""
    if not has_theme(house):
        return {}
    from kitgen.storage.theme_file import read_theme  # most campaigns never need a CSS parser

    return read_theme(house).files


def backups(layout: Layout, names: Iterable[str], revision: int) -> dict[Path, bytes]:
    """What to keep, so that an undo of that revision can put these files back as they are now."""
    there = [path for name in names if (path := layout.house / name).exists()]
    return {layout.replaced(revision) / path.name: path.read_bytes() for path in there}


def former_files(layout: Layout, names: Iterable[str], revision: int) -> dict[str, bytes | None]:
    """As they were before that revision. None is for a file that was not there."""
    kept = (layout.replaced(revision) / Path(name).name for name in names)
    return {path.name: path.read_bytes() if path.exists() else None for path in kept}


def write_without_a_campaign(root: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Returns where the files that they replace are kept."""
    layout, kept = Layout(root), []
    with refusing_disk_errors(root), ExitStack() as stack:
        for name, content in files.items():
            if (path := layout.house / name).exists():
                kept.append(layout.aside(layout.name(path)))
                write_atomically(kept[-1], path.read_bytes())
            stack.enter_context(staged(path, content))
    return kept
