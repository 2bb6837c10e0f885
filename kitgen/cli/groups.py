"""Command groups made from the packs' actions and listings: `contract.sign` is `contract sign`."""

from pathlib import Path
from typing import Any

import click

from kitgen.app.play.changes import act
from kitgen.app.queries.lookups import Terms, ledger_lines, look_up, quote
from kitgen.app.session import Playbook, playbook_in_force
from kitgen.cli.changing import handling_options, show_outcome, take_handling
from kitgen.cli.display import company_option, json_option, show
from kitgen.cli.founding import add_company_command
from kitgen.cli.parameters import arguments_from, parameters_for, require_flags
from kitgen.model.arguments import FromFile
from kitgen.model.messages import help_of


def _action_command(playbook: Playbook, action_id: str) -> click.Command:
    action = playbook.actions[action_id]
    parameters = parameters_for(action.arguments, relaxed=issubclass(action.arguments, FromFile))
    if issubclass(action.arguments, FromFile):
        from_help = action.arguments.file_help
        path = click.Path(path_type=Path)
        parameters.append(
            click.Option(["--from", "source"], type=path, metavar="FILE", help=from_help)
        )

    @click.pass_obj
    def run(
        folder: Path, /, company: str | None, source: Path | None = None, **values: Any
    ) -> None:
        handling = take_handling(values)
        arguments = arguments_from(action.arguments, values)
        if source is None:
            require_flags(action.arguments, arguments)
        outcome = act(folder, action_id, arguments, handling, company=company, source=source)
        show_outcome(folder, outcome, dry_run=handling.dry_run)

    name = action_id.partition(".")[2]
    command = click.Command(name, callback=run, params=parameters, help=help_of(action.run))
    company_option(command).params += handling_options()
    return command


def _listing_command(playbook: Playbook, listing_id: str) -> click.Command:
    listing = playbook.listings[listing_id]

    @click.pass_obj
    def run(
        folder: Path, /, company: str | None, as_json: bool, subject: str | None = None
    ) -> None:
        show(
            look_up(folder, listing_id, subject, company), as_json=as_json, money=playbook.currency
        )

    parameters: list[click.Parameter] = []
    if listing.subject:
        parameters.append(
            click.Argument(["subject"], required=False, metavar=f"[{listing.subject}]")
        )
    name = listing_id.partition(".")[2]
    command = click.Command(name, callback=run, params=parameters, help=help_of(listing.view))
    return json_option(company_option(command))


def group_of(folder: Path, name: str, help: str) -> click.Group:
    """The commands that the campaign's packs offer under this name."""
    playbook, prefix = playbook_in_force(folder), f"{name}."
    own = {"contract": [quote_command], "company": [add_company_command], "ledger": [lines_command]}
    commands = [
        *(_listing_command(playbook, key) for key in playbook.listings if key.startswith(prefix)),
        *(_action_command(playbook, key) for key in playbook.actions if key.startswith(prefix)),
        *own.get(name, []),
    ]
    return click.Group(name, commands, help=help)


@click.command("list")
@click.option("--month", metavar="MONTH", help="Such as 3025-03. Default: the latest.")
@company_option
@json_option
@click.pass_obj
def lines_command(folder: Path, /, month: str | None, company: str | None, as_json: bool) -> None:
    """A month's entries, with the running balance."""
    money = playbook_in_force(folder).currency
    show(ledger_lines(folder, month, company), as_json=as_json, money=money)


@click.command("quote", params=parameters_for(Terms))
@click.option("--pack", "packs", metavar="ID", multiple=True, help="Add a rule set; repeatable.")
@json_option
@click.pass_obj
def quote_command(folder: Path, /, packs: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Work out pay from typed terms. It needs no campaign."""
    show(quote(folder, packs, arguments_from(Terms, values)), as_json=as_json)
