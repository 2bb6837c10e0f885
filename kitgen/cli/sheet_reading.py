"""Showing how a spreadsheet was read, and the flags that correct the reading."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from kitgen.app.outcome import Handling, Outcome
from kitgen.cli.changing import show_outcome, take_handling
from kitgen.model.errors import KitgenError
from kitgen.model.sheet_reading import Correction, SheetReading

# Each flag's value, as its choices or its shape, and its help.
_FLAGS: dict[str, tuple[str | list[str], str]] = {
    "sheet": ("NAME", "The worksheet to read, or all, in a workbook with several."),
    "headings": ("LINE", "The line that holds the headings, or none."),
    "column": ("HEADING=MEANING", "What a column holds, or ignore; repeatable."),
    "row": ("LINE=ANSWER", "What to do with a row, such as 7=skip; repeatable."),
    "word": ("WORD=MEANING", "What a word in the sheet means; repeatable."),
    "lances": (["down", "as-typed"], "Whether a lance’s name holds for the rows below it."),
    "conflicts": (["campaign", "sheet"], "Which wins, where play has changed a figure."),
    "dates": (["dmy", "mdy", "none"], "Whether 01/02/3025 has the day or the month first."),
    "decimal": (["point", "comma"], "What marks the decimals, if the file does not show it."),
    "times": (["1", "1000", "1000000"], "For a sheet kept in thousands or millions."),
    "signs": (["as-read", "reversed"], "Whether income and expenses are the right way round."),
    "opening": (["replace", "skip", "post"], "What the opening balance does to the treasury."),
    "repeats": (["skip", "post"], "What to do with rows that the ledger has already."),
}
_COMMON = ("sheet", "headings", "column", "row")
_MOST_LISTED = 40
_WIDTH = 100


def reading_options(*more: str) -> list[click.Parameter]:
    options: list[click.Parameter] = []
    for flag in (*_COMMON, *more):
        shape, help = _FLAGS[flag]
        value: dict[str, Any] = (
            {"type": click.Choice(shape, case_sensitive=False)}
            if isinstance(shape, list)
            else {"metavar": shape, "multiple": "=" in shape}
        )
        options.append(click.Option([f"--{flag}", f"read_{flag}"], help=help, **value))
    return options


def run_import(folder: Path, values: dict[str, Any], run: Callable[[Handling], Outcome]) -> None:
    """Takes its own flags out of `values`. The reading comes first, even before a refusal."""
    reading = SheetReading(list(_take_corrections(values)))
    handling = replace(take_handling(values), reading=reading)
    try:
        outcome = run(handling)
    except KitgenError:
        for line in _described(reading, every_row=False):
            click.echo(line, err=True)
        raise
    for line in _described(reading, every_row=handling.dry_run):
        click.echo(line)
    show_outcome(folder, outcome, dry_run=handling.dry_run)


def _take_corrections(values: dict[str, Any]) -> Iterator[Correction]:
    for flag in _FLAGS:
        typed = values.pop(f"read_{flag}", None)
        if isinstance(typed, str):
            yield Correction(flag, "", typed)
        for pair in typed if isinstance(typed, tuple) else ():
            subject, _, answer = (part.strip() for part in pair.rpartition("="))
            if not (subject and answer):
                shape = f"write '{pair}' as {_FLAGS[flag][0]}."
                raise click.BadParameter(shape, param_hint=f"--{flag}")
            yield Correction(flag, subject, answer)


def _described(reading: SheetReading, *, every_row: bool) -> Iterator[str]:
    if not reading.asked("column"):
        return
    yield f"How kitgen reads {reading.file}:"
    settled = [each for each in reading.settings if each.is_noteworthy]
    words = [w for w in reading.asked("word") if w.subject.lower() != w.wording.lower()]
    for title, questions in (("Columns", reading.asked("column")), ("Words", words)):
        if questions:
            # Lines break between the columns, and never inside one.
            each_once = dict.fromkeys(f"{q.label} = {q.wording}" for q in questions)
            said = "; ".join(each.replace(" ", "\0") for each in each_once)
            text = fill(
                f"  {title}: {said}.", _WIDTH, subsequent_indent="    ", break_on_hyphens=False
            )
            yield text.replace("\0", " ")
    yield from (f"  {each.label}: {each.wording}." for each in settled)
    rows = [row for row in reading.rows.values() if row.is_noteworthy or every_row]
    for row in rows if every_row else rows[:_MOST_LISTED]:
        fate = f"is left out: {row.taken_as}" if row.is_left_out else f"gives {row.taken_as}"
        yield f"  Line {row.line} ({row.text}) {fate}."
    if not every_row and (more := len(rows[_MOST_LISTED:])):
        yield f"  So are {more:,} more. --dry-run lists every row."
    yield from (f"  {total}" for total in reading.totals)
    yield ""
