"""The command line. Each command's module is imported only when that command is used."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from kitgen.model.errors import KitgenError
from kitgen.resources import VERSION

_COMMANDS = {
    "demo": "campaign:demo_command",
    "new": "founding:new_command",
    "serve": "serve:serve_command",
    "status": "status:status_command",
    "advance": "campaign:advance_command",
    "print": "printing:print_command",
    "import": "importing:import_group",
    "export": "exporting:export_group",
    "table": "tables:table_group",
    "roll": "tables:roll_command",
    "forecast": "forecast:forecast_command",
    "fit": "founding:fit_command",
    "theme": "theme:theme_command",
    "pack": "packs:pack_group",
    "log": "log:log_command",
    "check": "campaign:check_command",
    "schema": "campaign:schema_command",
    "restore": "campaign:restore_command",
    "undo": "campaign:undo_command",
    "redo": "campaign:redo_command",
}
# The packs in force fill these with their actions and listings, and may add more.
_GROUPS = {
    "contract": "Offers and contracts.",
    "battle": "Battles and their results.",
    "person": "The company's people.",
    "unit": "The company's 'Mechs and vehicles.",
    "lance": "Lances and their roles.",
    "market": "Units and parts, to buy and to sell.",
    "ship": "DropShips and JumpShips.",
    "loan": "Borrowing and repaying.",
    "company": "The company's rating, costs and travel.",
    "ledger": "The company's money.",
}


class OrderedGroup(click.Group):
    """Lists its commands as they were added, and suggests one for a slip."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            from kitgen.model.names import suggest

            nearest = suggest(cmd_name, self.list_commands(ctx))
            ctx.fail(f"There is no command '{cmd_name}'. {nearest}")
        return self.commands[cmd_name]


class _Kitgen(OrderedGroup):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = list(_COMMANDS)
        split = names.index("print")
        return [*names[:split], *_groups(ctx), *names[split:]]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS:
            module, _, name = _COMMANDS[cmd_name].partition(":")
            command: click.Command = getattr(import_module(f"{__package__}.{module}"), name)
            return command
        from kitgen.app.pack_commands import packs_offering
        from kitgen.cli.groups import group_of

        if help := _groups(ctx).get(cmd_name):
            return group_of(_folder(ctx), cmd_name, help)
        if packs := packs_offering(cmd_name):
            cause = f"The command '{cmd_name}' belongs to the pack {' or '.join(packs)}."
            raise KitgenError(cause, f"Switch it on with 'kitgen pack on {packs[0]}'.")
        return super().get_command(ctx, cmd_name)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().main(*args, **kwargs)
        except OSError as error:  # standard output, or a library's temporary file
            with suppress(OSError):
                click.echo(
                    f"kitgen could not finish: {error}.\n"
                    "  Check that the disk has room. 'kitgen log' shows if a change was saved.",
                    err=True,
                )
            # Python would try the unwritten output again as it exits.
            with suppress(OSError):
                sys.stdout.close()
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KitgenError as refusal:
            click.echo(str(refusal), err=True)
            ctx.exit(1)


def _folder(ctx: click.Context) -> Path:
    return ctx.params.get("folder") or Path()


def _groups(ctx: click.Context) -> dict[str, str]:
    from kitgen.app.pack_commands import groups_in_force

    return _GROUPS | groups_in_force(_folder(ctx))


@click.group(cls=_Kitgen, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "folder",
    type=click.Path(path_type=Path),
    default=Path(),
    metavar="DIR",
    is_eager=True,  # so that --help lists the commands of the campaign's packs
    help="The campaign's folder, if it is not the current one.",
)
@click.version_option(VERSION)
@click.pass_context
def commands(ctx: click.Context, folder: Path) -> None:
    """Run a tabletop BattleTech mercenary campaign, and print its paperwork."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console cannot show every name
    ctx.obj = folder


def main() -> None:
    # A command makes many small objects and few cycles, so collecting as usual only costs time.
    gc.set_threshold(200_000)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # spares a search of every package
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, a write that a full disk cuts short would raise no error.
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), sys.stdout.encoding)
    try:
        commands(prog_name="kitgen")
    finally:
        gc.freeze()  # spares the last sweep as Python exits
