"""`kitgen import shelf`."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.importing.shelf import import_shelf
from kitgen.cli.changing import handling_options
from kitgen.cli.sheet_reading import reading_options, run_import


@click.command("shelf", params=[*reading_options(), *handling_options()])
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def import_command(folder: Path, /, file: Path, **values: Any) -> None:
    """The minis that the group owns, one to a row. It replaces any earlier list."""
    run_import(folder, values, lambda how: import_shelf(folder, file, how))
