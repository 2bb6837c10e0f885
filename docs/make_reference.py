"""Remake the pages that come from the code. Run it as `python docs/make_reference.py`."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from kitgen.app.queries.schemas import schema_text
from kitgen.app.settings.packs import optional_packs, other_games
from kitgen.cli import commands
from kitgen.cli.changing import handling_options
from kitgen.rules.manifest import OptionSpec
from kitgen.storage.pack_data import manifest_of

DOCS = Path(__file__).parent
COMMON = {parameter.name for parameter in handling_options()} | {"company", "as_json"}
REMADE = "<!-- `python docs/make_reference.py` makes this page. -->"


def cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def leaves(command: click.Command, context: click.Context) -> Iterator[click.Context]:
    if not isinstance(command, click.Group):
        yield context
        return
    for name in command.list_commands(context):
        member = command.get_command(context, name)
        yield from leaves(member, click.Context(member, parent=context, info_name=name))


def sections(*packs: str) -> dict[str, str]:
    """Each command's section, by its name, in a campaign with these packs."""
    with TemporaryDirectory() as folder:
        Path(folder, "campaign.yaml").write_text(f"packs: [{', '.join(packs)}]\n")
        root = click.Context(commands, info_name="kitgen")
        root.params["folder"] = Path(folder)
        return {name_of(leaf): section(leaf) for leaf in leaves(commands, root)}


def name_of(context: click.Context) -> str:
    return f"{name_of(context.parent)} {context.info_name}".strip() if context.parent else ""


def section(context: click.Context) -> str:
    command = context.command
    usage = " ".join([name_of(context), *command.collect_usage_pieces(context)[1:]])
    own = (p for p in command.params if isinstance(p, click.Option) and p.name not in COMMON)
    flags = filter(None, (parameter.get_help_record(context) for parameter in own))
    rows = [f"| `{cell(flag)}` | {cell(text)} |" for flag, text in flags]
    table = "\n".join(["| Flag | |", "| --- | --- |", *rows]) if rows else ""
    text = " ".join((command.help or "").replace("\b", "").split())
    return "\n\n".join(filter(None, [f"### `{usage}`", text, table]))


def reference() -> str:
    usual = sections("atb")
    parts = [
        "# Every command",
        "Look here for the flags of any command. [Using the terminal](commands.md) explains those "
        "that most commands share: `--company`, `--json`, `--dry-run`, `--roll`, `--dice` and "
        "`--reason`.",
        REMADE,
        "## In every campaign",
        *usual.values(),
    ]
    for pack in (*optional_packs(), *other_games()):
        changed = [text for name, text in sections("atb", pack).items() if text != usual.get(name)]
        kind = "game" if manifest_of(pack).game else "pack"
        parts += [f"## With the {kind} `{pack}`", *changed] if changed else []
    return "\n\n".join(parts) + "\n"


def default_of(spec: OptionSpec) -> str:
    return f"`{spec.default}`" + (f" (as printed: `{spec.as_written}`)" if spec.as_written else "")


def options() -> str:
    parts = [
        "# Options",
        "An *option* is a rule that you can switch on or off, or a figure that you can set. To "
        "change one, open **Settings and index** › **Optional rules** on the desk. At the "
        "terminal, give `kitgen new --option NAME=VALUE`, or later edit `options` in "
        "`campaign.yaml`.",
        "A *fixed* option can be set only when you found a company or switch its pack on, with "
        "`--option` at the terminal. Where a default [departs from the printed rules]"
        "(rules.md#where-the-defaults-depart-from-the-printed-rules), the table gives both.",
        REMADE,
    ]
    for manifest in map(manifest_of, ("base", "atb", *optional_packs(), *other_games())):
        rows = [
            f"| `{name}` | {default_of(spec)} | {spec.allowed} | {cell(spec.help)}"
            f"{' It is fixed.' if spec.fixed else ''} |"
            for name, spec in manifest.options.items()
        ]
        head = ["| Option | Default | Values | Meaning |", "| --- | --- | --- | --- |"]
        parts += [f"## {manifest.title}", "\n".join(head + rows)] if rows else []
    return "\n\n".join(parts) + "\n"


def pages() -> dict[Path, str]:
    return {
        DOCS / "reference.md": reference(),
        DOCS / "options.md": options(),
        DOCS / "schemas" / "campaign.json": schema_text("campaign"),
        DOCS / "schemas" / "table.json": schema_text("table"),
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
