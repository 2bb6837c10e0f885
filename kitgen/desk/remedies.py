"""A message's remedies as they read on a page: a command as a link, and a field by its label."""

from flask import g, request, url_for
from markupsafe import Markup

from kitgen.desk.forms import label_of
from kitgen.desk.state import pack_parts
from kitgen.desk.whose import FOR
from kitgen.desk.wording import command_title, has_title, heading, link, name_of, without_ids
from kitgen.model.arguments import Positional
from kitgen.model.messages import (
    Argument,
    Command,
    Drop,
    Fields,
    Message,
    Part,
    is_placeholder,
    parts_of,
)
from kitgen.model.wording import listed

# The fields that every form has, which stand apart from a command's own.
_COMMON_FIELDS = {
    "reason": "a reason under “Dice and rulings”",
    "dry_run": "“Preview”",
    "source": "“File”",
    "help": "This form",
}
# Commands that have a page, but no form.
_PAGES = {
    "status": "home.home",
    "export": "papers.papers",
    "export.force": "papers.papers",
    "export.ledger": "papers.papers",
    "export.roster": "papers.papers",
    **dict.fromkeys(("pack.list", "pack.on", "pack.off"), "sections.everything"),
    "import.megamek": "megamek.folder",
    "log": "books.log",
    "table.list": "tables.tables",
    "forecast": "offers.offers",
}
# These begin a campaign, which the desk offers only in a folder that has none.
_BEGINNINGS = ("new", "demo", "restore", "import.mekhq")
_OTHER_FORMS = (
    "advance", "fit", "options", "theme", "company.add",
    "import.roster", "import.ledger", "import.force", "import.shelf", "import.table",
    "import.figures",
)  # fmt: skip


def worded(text: str) -> Markup:
    return Markup().join(map(_worded, parts_of(text)))


def worded_as_stored(text: str) -> Markup:
    """A report line or a question."""
    return worded(text if isinstance(text, Message) else Message.stored(text))


def unlinked(text: str) -> str:
    """For a tooltip."""
    return worded(text).striptags()


def _worded(part: Part) -> str:
    if isinstance(part.on_page, Command):
        return f"“{command_title(part.on_page.id)}”"
    if part.on_page is not None:
        return part.on_page
    match part.remedy:
        case Command() as command if command == Command(_command_in_hand(), help=True):
            return "the boxes below"
        case Command() as command:
            return _suggested(command) or part.text
        case Argument() as argument:
            return _label(argument)
        case Drop(names):
            return f"Clear {listed(_label(Argument(name)) for name in names)}."
        case Fields():
            return "in this form"
    return without_ids(part.text)


def _suggested(command: Command) -> str | None:
    """None, for quoted words that only look like a command."""
    key = ".".join((command.id, *command.subjects[: command.id == "print"]))
    title = "Keep this file" if "keep_file" in command.fields else command_title(key)
    if address := address_of(command):
        return Markup('<a href="{}">{}</a>').format(address, title)
    if key in _BEGINNINGS:
        return f"“{title}”, on a desk that is started in an empty folder"
    return f"“{title}”" if has_title(key) else None


def _command_in_hand() -> str:
    return str((request.view_args or {}).get("_id"))


def _label(argument: Argument) -> str:
    name, value = argument.name, argument.value
    if name in _COMMON_FIELDS:
        return _COMMON_FIELDS[name]
    label = label_of(_command_in_hand(), name) if "opened" in g else heading(name)
    if not value or is_placeholder(value):
        return f"“{label}”"
    row, _, answer = value.rpartition("=")
    return f"{row} marked “{heading(answer)}”" if row else f"“{label}: {name_of(answer) or answer}”"


def address_of(command: Command, company: str | None = None) -> str | None:
    """The page that does what this command would, with its form filled in."""
    if request.blueprint == "players":  # who get no way to the GM's pages
        return None
    if command.id in ("undo", "redo"):  # which mend a campaign that cannot be opened
        way = "keep" if "keep_file" in command.fields else command.id
        return url_for("errors.go_back", way=way)
    if command.id == "check":
        return url_for("errors.check_files")
    if "opened" not in g:
        return None
    playbook, key = g.opened.session.playbook, command.id
    given = {k: value or "yes" for k, value in command.fields.items() if not is_placeholder(value)}
    subjects = [None if is_placeholder(word) else word for word in command.subjects]
    whose = given.get("company") or company
    values: dict[str, object] = {"as": whose} if whose else {}
    if key in playbook.actions:
        values = {FOR: whose or g.get("form_for")}  # and whoever is acting goes on acting
        fields = playbook.actions[key].arguments.model_fields
        places = [name for name, field in fields.items() if Positional() in field.metadata]
        values |= dict(zip(places, subjects, strict=False))
        values |= {name: value for name, value in given.items() if name in fields}
        return link("commands.form_page", _id=key, **values)
    if key in playbook.listings:
        return link("sections.listing", name=key, subject=subjects[:1], **values)
    if key == "print":
        if not subjects or None in subjects or command.fields.keys() - given.keys():
            return link("papers.papers", **values)
        name, audience = subjects[0], given.get("audience")
        if audience in g.opened.campaign.companies:
            values["as"] = audience
        values |= {"subject": subjects[1:2], "for": audience, "month": given.get("month")}
        document = playbook.documents.get(name)
        format = "html" if document and "html" in document.formats else "pdf"
        return link("papers.paper", name=name, format=format, **values)
    if key in ("pack.on", "pack.off") and subjects and subjects[0]:
        return link("commands.switch", name=subjects[0], state=key.partition(".")[2], **values)
    if key in _OTHER_FORMS:
        values |= {name: given.get(name) for name in ("days", "months", "auto")}
        return link("commands.form_page", _id=key, **values)
    if tab := next((tab for tab in pack_parts().tabs if key in tab.groups), None):
        return link("sections.tab", name=tab.id, **values)
    return link(_PAGES[key], **values) if key in _PAGES else None
