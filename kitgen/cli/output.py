"""Where an export goes, and in which format."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from kitgen.model.errors import KitgenError

if TYPE_CHECKING:
    from kitgen.app.session import Session

CommandT = TypeVar("CommandT", bound=Callable[..., Any])

out_option = click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Instead of standard output."
)


def format_option(*formats: str) -> Callable[[CommandT], CommandT]:
    return click.option(
        "--format",
        "kind",
        type=click.Choice(formats, case_sensitive=False),
        help=f"Default: as --out ends, or else {formats[0]}.",
    )


def format_of(out: Path | None, by_suffix: Mapping[str, str], default: str) -> str:
    return by_suffix.get(out.suffix.lower(), default) if out else default


def deliver(
    session: "Session",
    data: bytes,
    kind: str,
    out: Path | None,
    *,
    is_secret: bool = False,
    company: str = "",
) -> None:
    from kitgen.app.printing.documents import write_export

    if out:
        # Without the mark, Excel reads a CSV file in the machine's old code page.
        needs_mark = kind == "csv" and not data.isascii()
        marked = "\ufeff".encode() + data if needs_mark else data
        for warning in write_export(session, out, marked, is_secret=is_secret, company=company):
            click.echo(f"Warning: {warning}", err=True)
        click.echo(out)
    elif kind == "xlsx" and sys.stdout.isatty():
        raise KitgenError("A workbook cannot be shown in a terminal.", "Add --out FILE.xlsx.")
    else:
        click.echo(data, nl=False)
