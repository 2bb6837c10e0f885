"""`kitgen pack`."""

import textwrap
from pathlib import Path
from typing import Any

import click

from kitgen.app.settings.packs import list_packs, switch_pack
from kitgen.cli.changing import handling_options, pairs, show_outcome, take_handling
from kitgen.cli.display import json_option, show
from kitgen.model.wording import listed


@click.group("pack")
def pack_group() -> None:
    """Other rule sets that a campaign can play with."""


@pack_group.command("list")
@json_option
@click.pass_obj
def list_command(folder: Path, as_json: bool) -> None:
    """What each pack is, and what it combines with."""
    packs = list_packs(folder)
    if as_json:
        show(packs, as_json=True)
        return
    for pack in packs:
        click.echo(f"{pack['id']}: {pack['title']}{' (on)' if pack['on'] else ''}")
        text = f"{pack['summary']} Combines with {listed(pack['combines_with']) or 'no other'}."
        click.echo(textwrap.indent(textwrap.fill(text, 76), "  ") + "\n")
    click.echo("Try one with 'kitgen demo --pack ID', or add it with 'kitgen pack on ID'.")


@pack_group.command("on", params=handling_options())
@click.argument("pack", metavar="ID")
@click.option("--option", multiple=True, metavar="NAME=VALUE", help="One of its own; repeatable.")
@click.pass_obj
def on_command(folder: Path, /, pack: str, option: tuple[str, ...], **values: Any) -> None:
    """Play by this pack from today. --dry-run shows what that would close."""
    handling, options = take_handling(values), pairs(option, "--option", "NAME=VALUE")
    outcome = switch_pack(folder, pack, handling, on=True, options=options)
    show_outcome(folder, outcome, dry_run=handling.dry_run)


@pack_group.command("off", params=handling_options())
@click.argument("pack", metavar="ID")
@click.pass_obj
def off_command(folder: Path, /, pack: str, **values: Any) -> None:
    """Stop playing by this pack. Its records are kept for when it is on again."""
    handling = take_handling(values)
    show_outcome(folder, switch_pack(folder, pack, handling, on=False), dry_run=handling.dry_run)
