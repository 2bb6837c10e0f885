"""`kitgen print`."""

from pathlib import Path

import click

from kitgen.cli.display import company_option
from kitgen.cli.progress import progress

_FORMATS = ("pdf", "html", "md", "bbcode")


@click.command("print")
@click.argument("document")
@click.argument("subject", metavar="[ID]", required=False)
@click.option(
    "--for",
    "audience",
    default="players",
    show_default=True,
    metavar="players|gm|COMPANY",
    help="Whose copy. Only the GM's holds secrets.",
)
@company_option
@click.option(
    "--format",
    "kind",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help="PDF, unless --out ends in another. Only forum handouts come as md or bbcode.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option("--month", metavar="3025-03", help="Print it as that month's books have it.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="A file or a folder. A set comes as one file if this ends in .pdf.",
)
@click.option("--all", "everything", is_flag=True, help="Leave no paper out of tonight's one PDF.")
@click.option("--blank", is_flag=True, help="An empty form, to fill in by hand.")
@click.option("--fold", is_flag=True, help="The booklet at half size, to fold and staple.")
@click.option(
    "--engine",
    type=click.Choice(["plutoprint", "weasyprint"], case_sensitive=False),
    help="The typesetter. WeasyPrint is slower, and tags every paper for screen readers.",
)
@click.option("--theme", metavar="NAME", help="This once: standard, heraldic or ink-saver.")
@click.option("--no-forecast", is_flag=True, help="Print the offers without playing them first.")
@click.option("--pack", "packs", metavar="ID", multiple=True, help="Add a rule set. Repeatable.")
@click.pass_obj
def print_command(
    folder: Path,
    document: str,
    subject: str | None,
    audience: str,
    company: str | None,
    kind: str | None,
    paper: str,
    month: str | None,
    out: Path | None,
    everything: bool,
    blank: bool,
    fold: bool,
    engine: str | None,
    theme: str | None,
    no_forecast: bool,
    packs: tuple[str, ...],
) -> None:
    """Print a document, or a set of them, as PDF or HTML.

    \b
    DOCUMENT is one of:
      Sets       tonight (for the next game night), kit (everything)
      Rules      booklet (ID is a chapter, or players, appendices or everything),
                 reference, tables (your own alone; ID is its title)
      Contracts  offers, dossier, statement
      Battles    briefing, enemy-orders, form, report, slip
      Company    month, toe, cards, repairs
      Records    ledger, yearbook, archive

    A rule pack may add more. ID names the contract or battle, and the current one is the default.
    A set comes with an index.html, and printing it again redoes only what has changed.
    'print tonight --for gm --out tonight.pdf' gives only the pages that the evening needs.
    """
    from kitgen.app.printing.documents import print_document
    from kitgen.app.session import open_session

    session = open_session(folder, packs=packs, required=False)
    with progress("Printing") as on_progress:
        printed = print_document(
            session,
            document,
            subject,
            audience=audience,
            company=company,
            format=kind or _format_of(out),
            paper=paper,
            month=month,
            out=out,
            blank=blank,
            fold=fold,
            engine=engine,
            theme=theme,
            leave_nothing_out=everything,
            on_progress=on_progress,
            parallel=True,
            forecast=not (no_forecast or packs),  # a forecast is by the campaign's own rules
        )
    for warning in printed.warnings:
        click.echo(f"Warning: {warning}", err=True)
    for path in printed.paths:
        click.echo(path)
    for note in printed.notes:
        click.echo(note, err=True)
    if printed.unchanged:
        click.echo(
            f"Up to date already: {printed.unchanged} of {len(printed.paths)} files.", err=True
        )


def _format_of(path: Path | None) -> str:
    ending = path.suffix.lower().removeprefix(".") if path else ""
    return ending if ending in _FORMATS else "html" if ending == "htm" else "pdf"
