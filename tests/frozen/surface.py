"""All that programs may rely on. `python -m tests.frozen.surface` pins what is new.

It never unpins anything: what a release offered must stay.
"""

import inspect
import json
import re
from collections import defaultdict
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import kitgen
from kitgen.app.queries.schemas import schema_text
from kitgen.app.session import open_session
from kitgen.cli import commands
from kitgen.cli.changing import handling_options
from kitgen.packs.base.papers.booklet.placeholders import EXAMPLES
from tests.cli.running import Shell
from tests.frozen.thawing import FROZEN, facts_in, thaw

PINNED = Path(__file__).with_name("surface.json")
HANDLING = {flag for option in handling_options() for flag in option.opts}
RESULT_ID = re.compile(r"[a-z][a-z0-9-]*")
QUESTIONS = {
    "status": "",
    "log": "",
    "pack list": "",
    "table list": "",
    "table show": "contract.employer",
    "roll": "contract.employer",
    "contract quote": "--base 100 --mission relief-duty --employer federated-suns --jumps 1",
}


def python_names():
    yield "python kitgen", kitgen.__all__
    yield "python Outcome", [f.name for f in fields(kitgen.Outcome) if not f.name.startswith("_")]
    for name, method in inspect.getmembers(kitgen.Campaign, inspect.isroutine):
        if not name.startswith("_"):
            parameters = inspect.signature(method).parameters.values()
            yield f"python Campaign.{name}", map(python_parameter, enumerate(parameters))


def python_parameter(numbered):
    place, parameter = numbered
    bare = parameter.replace(annotation=parameter.empty)
    return str(bare) if bare.kind in (bare.KEYWORD_ONLY, bare.VAR_KEYWORD) else f"{place}: {bare}"


def commands_in(command, context, name=""):
    words = {word for parameter in command.params for word in spellings(command, parameter)}
    yield (
        f"command {name}".strip(),
        words - HANDLING | {"shared flags"} if words > HANDLING else words,
    )
    for member in command.list_commands(context) if isinstance(command, click.Group) else ():
        found = command.get_command(context, member)
        yield from commands_in(found, click.Context(found, context), f"{name} {member}".strip())


def spellings(command, parameter):
    names = [*parameter.opts, *parameter.secondary_opts]
    if isinstance(parameter, click.Argument):
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        names = [f"argument {arguments.index(parameter) + 1}"]
    yield from names
    yield from (f"{names[0]}={choice}" for choice in getattr(parameter.type, "choices", ()))


def json_keys(shell, name, words=""):
    answer = shell.json(f"{name} {words}")
    paths = (at for at, _ in facts_in(answer))
    # Below these, the keys are a campaign's own ids and a table's own words.
    spelt = (".".join(key for key in at if isinstance(key, str)) for at in paths)
    return f"json {name}", {
        re.sub(r"(companies|modifiers|values)\.[^.]+", r"\1.*", s) for s in spelt
    }


def rules_of(shell):
    session = open_session(shell.folder)
    playbook, rules = session.playbook, session.rules
    yield "packs", session.campaign.packs
    yield "steps", (step.id for step in playbook.steps)
    yield "documents", playbook.documents
    yield "options", rules.option_specs
    for key, action in playbook.actions.items():
        yield f"python do {key}", action.arguments.model_fields
    tables = [table for table in map(rules.table, rules.tables) if not table.is_house]
    yield "tables", (table.id for table in tables)
    for table in tables:
        # A corrected number is no break, so only the results that are names are pinned.
        results = {row.result for column in table.columns for row in column.rows}
        if names := set(filter(RESULT_ID.fullmatch, results)):
            yield f"results {table.id}", names
    root = click.Context(commands)
    root.params["folder"] = shell.folder
    yield from commands_in(commands, root)
    for key, listing in playbook.listings.items():
        if not listing.subject:
            yield json_keys(shell, key.replace(".", " "), "--company wolves")


def exchanges(shell):
    yield "shared flags", HANDLING
    yield "placeholders", EXAMPLES
    yield (
        "table schema",
        (
            at[-2]
            for at, _ in facts_in(json.loads(schema_text("table")))
            if at[-3:-2] == ("properties",)
        ),
    )
    for name, words in QUESTIONS.items():
        yield json_keys(shell, name, words)
    for sheet in ("ledger", "roster"):
        headings = shell(f"export {sheet} --format csv").stdout.lstrip("\ufeff").splitlines()[0]
        yield f"export {sheet}", headings.split(",")


def forecast(scratch):
    Shell(scratch)("new unsigned --seed 1")
    yield json_keys(Shell(scratch / "unsigned"), "forecast", "offer-3025-01-1 --runs 20 --cores 1")


def offered(scratch):
    newest = {frozen.stem: frozen for frozen in FROZEN}
    shells = {name: thaw(frozen, scratch / name) for name, frozen in newest.items()}
    found = defaultdict(set)
    general = python_names(), exchanges(shells["atb"]), forecast(scratch)
    for part in (*general, *map(rules_of, shells.values())):
        for name, members in part:
            found[name].update(members)
    return found


def pinned():
    return {name: set(members) for name, members in json.loads(PINNED.read_bytes()).items()}


def missing(wanted, present):
    gaps = {name: members - present.get(name, set()) for name, members in wanted.items()}
    return {name: gap for name, gap in gaps.items() if gap or name not in present}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        surface = offered(Path(folder))
    for name, members in pinned().items():
        surface[name] |= members
    lines = (f"{json.dumps(name)}: {json.dumps(sorted(surface[name]))}" for name in sorted(surface))
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
