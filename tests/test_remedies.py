"""Below the shells, a remedy is data: it names real commands and fields, and spells out none."""

import ast
import re
from collections import defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path

import click
import pytest

import kitgen
from kitgen.app.settings.packs import optional_packs
from kitgen.cli import commands
from kitgen.model.arguments import Arguments
from kitgen.model.messages import Argument, Command, Message, remedies_in

PACKAGE = Path(kitgen.__file__).parent
SHELLS = ("cli", "api.py", "__main__.py", "starter.py")
# The first spells remedies for the terminal. The others hold a CSS variable and fc-match's flag.
EXEMPT = ("model/messages.py", "render/pluto/layout.py", "render/system_fonts.py")


@cache
def sources():
    paths = {path.relative_to(PACKAGE): path for path in sorted(PACKAGE.rglob("*.py"))}
    return {
        name.as_posix(): list(ast.walk(ast.parse(path.read_text("utf-8"))))
        for name, path in paths.items()
        if name.parts[0] not in SHELLS and name.as_posix() not in EXEMPT
    }


@pytest.fixture(scope="module")
def terminal(tmp_path_factory):
    """Each command of any pack, with its flags and the most subjects that it takes."""
    flags, subjects = defaultdict(set), defaultdict(int)

    def add(key, command, context):
        options = [each for each in command.params if isinstance(each, click.Option)]
        flags[key] |= {"--help", *(flag for each in options for flag in each.opts)}
        subjects[key] = max(subjects[key], len(command.params) - len(options))
        if isinstance(command, click.Group):
            for name in command.list_commands(context):
                add(f"{key}.{name}".strip("."), command.get_command(context, name), context)

    for pack in ("atb", *optional_packs()):
        root = click.Context(commands)
        root.params["folder"] = folder = tmp_path_factory.mktemp(pack)
        (folder / "campaign.yaml").write_text(f"packs: [{pack}]")
        add("", commands, root)
    return dict(flags), dict(subjects)


def literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def remedies_at(node):
    """Those that this call or docstring names. What is not a literal stands as `X`."""
    if isinstance(node, ast.FunctionDef):
        text = ast.get_docstring(node) or ""
        slots = re.findall(r"(?<!`)\{[a-z][a-z._-]*\}", text)
        return remedies_in(Message("".join(slots)))
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args):
        return []
    first, *rest = map(literal, node.args)
    match node.func.id:
        case _ if first is None:
            return []
        case "Message":
            assert first.count("{}") == len(rest), first
            return remedies_in(Message(first, *"X" * len(rest)))
        case "Command":
            return [Command(first, *"X" * len(rest), **{k.arg: "X" for k in node.keywords})]
        case "Argument":
            return [Argument(first)]
        case "drop":
            return [Argument(name) for name in (first, *rest)]
    return []


def test_every_remedy_names_a_real_command_and_real_fields(terminal):
    flags, subjects = terminal
    any_flag = set().union(*flags.values())

    def is_real(remedy):
        if isinstance(remedy, Argument):
            return str(Argument(remedy.name)) in any_flag
        return (
            remedy.id in flags
            and len(remedy.subjects) <= subjects[remedy.id]
            and {str(Argument(name)) for name in remedy.fields} <= flags[remedy.id]
        )

    found = [
        (f"{name}:{node.lineno}", remedy)
        for name, nodes in sources().items()
        for node in nodes
        for remedy in remedies_at(node)
    ]
    assert len(found) > 400
    assert [f"{place} {remedy}" for place, remedy in found if not is_real(remedy)] == []
    for wrong in (Command("unit.fly"), Command("unit.set", fee=1), Command("undo", "X")):
        assert not is_real(wrong)


def test_a_pack_names_only_fields_of_the_commands_in_that_module():
    common, wrong = {"help", "reason", "source", "company"}, []
    for name, nodes in sources().items():
        named = {r.name for node in nodes for r in remedies_at(node) if isinstance(r, Argument)}
        if name.startswith("packs/") and named:
            module = import_module("kitgen." + name.removesuffix(".py").replace("/", "."))
            classes = (each for each in vars(module).values() if isinstance(each, type))
            fields = {f for c in classes if issubclass(c, Arguments) for f in c.model_fields}
            wrong += [f"{name} {field}" for field in named - fields - common if fields]
    assert wrong == []


STYLING = ("model/theme.py", "storage/theme_file.py", "render/")  # where `--ink` is a CSS variable


def test_no_code_below_the_terminal_writes_its_words(terminal):
    ids = [key.replace(".", " ") for key in terminal[0] if key]
    pairs = "|".join(key for key in ids if " " in key)
    words = re.compile(
        rf"(?<![\w-])--(?:[a-z]|$)|\bas flags\b|'kitgen |'(?:{pairs})'"
        rf"|(?:^|[(:] ?)kitgen (?:{'|'.join(key for key in ids if key != 'campaign')})\b"
    )
    found = [
        f"{name}:{node.lineno} {text}"
        for name, nodes in sources().items()
        for node in nodes
        # What a docstring has in backticks is for a programmer.
        if (text := literal(node)) and words.search(re.sub(r"`[^`]*`", "", text))
        if name != "importers/sheet.py" or text != "--"  # a dash in a cell
        if not (name.startswith(STYLING) and "--" in text) and text != "--accent"
    ]
    assert found == []


def test_no_template_is_made_from_other_text():
    """Then what a user typed could be read as a slot."""
    found = [
        f"{name}:{node.lineno}"
        for name, nodes in sources().items()
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"
        if not isinstance(node.args[0], ast.Constant | ast.Name)
    ]
    assert found == []
