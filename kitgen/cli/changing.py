"""What every command that changes the campaign shares: its dice flags and its closing words."""

import re
import sys
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

import click

from kitgen.app.outcome import Handling, Outcome
from kitgen.cli.display import describe_roll, show_next
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError


def handling_options() -> list[click.Parameter]:
    return [
        click.Option(
            ["--dry-run"], is_flag=True, help="Show the result and its rolls; save nothing."
        ),
        click.Option(
            ["--roll", "rolls"],
            multiple=True,
            metavar="KEY=N",
            help="What your own dice showed for a roll; repeatable.",
        ),
        click.Option(["--dice"], is_flag=True, help="Ask for every roll."),
        click.Option(
            ["--reason"],
            metavar="TEXT",
            help="Why you overrule a rule or a roll. For the GM alone.",
        ),
    ]


def pairs(
    typed: Iterable[str], flag: str, shape: str, *, may_be_blank: bool = False
) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in typed:
        key, _, value = (part.strip() for part in pair.rpartition("="))
        if not (key and (value or may_be_blank)):
            hint = " --dry-run lists the keys, and --dice asks for each roll." * (flag == "--roll")
            raise click.BadParameter(f"write '{pair}' as {shape}.{hint}", param_hint=flag)
        if found.setdefault(key, value) != value:
            raise KitgenError(f"{flag} gives {key} twice, differently.", "Keep one of them.")
    return found


def take_handling(values: dict[str, Any]) -> Handling:
    """Remove the dice flags from a command's values."""
    wants_dice = values.pop("dice")
    if wants_dice and not sys.stdin.isatty():
        raise KitgenError(
            "--dice asks questions, and there is no terminal to ask on.",
            "List the rolls with --dry-run, then give yours with --roll KEY=N.",
        )
    rolls: dict[str, int | str] = {
        key: int(value) if re.fullmatch(r"[-+]?\d{1,9}", value) else value
        for key, value in pairs(values.pop("rolls"), "--roll", "KEY=N").items()
    }
    reason = " ".join((values.pop("reason") or "").split())
    return Handling(rolls, reason, values.pop("dry_run"), _DiceQuestions() if wants_dice else None)


class _DiceQuestions:
    def __init__(self) -> None:
        self._is_asking = True
        click.echo("Type each total, Enter to let kitgen roll it, or 'rest' for all.", err=True)

    def __call__(self, request: Any) -> int | None:
        subject = request.key.split("/", 2)[2]
        while self._is_asking:
            question = f"{request.title} ({subject}), {request.dice}"
            typed = click.prompt(question, default="", show_default=False, err=True).strip()
            self._is_asking = typed.lower() != "rest"
            if not typed or not self._is_asking:
                break
            if typed.isdecimal() and request.lowest <= int(typed[:9]) <= request.highest:
                return int(typed)
            click.echo(f"{request.dice} shows {request.lowest} to {request.highest}.", err=True)
        return None


def show_outcome(folder: Path, outcome: Outcome, *, dry_run: bool = False) -> None:
    for line in outcome.report:
        click.echo(line)
    for warning in outcome.warnings:
        click.echo(f"Warning: {warning}", err=True)
    if dry_run:
        for roll in outcome.rolls:
            click.echo(f"  {roll['key']}  {describe_roll(roll)}")
    if outcome.date:  # as it has in a campaign
        click.echo(f"\nIt is {long_date(date.fromisoformat(outcome.date))}.")
    for prompt in outcome.prompts:
        click.echo(prompt["question"])
    if dry_run:
        click.echo("Nothing was saved. Type the same command without --dry-run to keep this.")
    else:
        show_next(folder, outcome._next)
