"""Everything that a form can do: each pack's actions, and the commands that stand beside them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from flask import abort
from pydantic import Field as About

from kitgen.app.arguments import validated
from kitgen.app.for_desk.choices import Option
from kitgen.app.for_desk.prospects import Prospect, prospect_of
from kitgen.app.for_desk.rehearsal import rehearse
from kitgen.app.founding.choices import questions_under
from kitgen.app.founding.new import add_company, own_options
from kitgen.app.importing.figures import import_figures, plays_with_cards
from kitgen.app.importing.force import import_force
from kitgen.app.importing.ledger import import_ledger
from kitgen.app.importing.roster import import_roster
from kitgen.app.importing.shelf import import_shelf
from kitgen.app.importing.tables import TableImport, import_tables
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import act, advance
from kitgen.app.settings.options import TableSize, describe_table, fit_campaign, set_options
from kitgen.app.settings.packs import OptionSpec, open_options, optional_packs, switch_pack
from kitgen.app.settings.theme import ThemeChoice, set_theme
from kitgen.desk.fields import Field, fields_of
from kitgen.desk.newcomer import as_newcomer, newcomer_fields, option_field
from kitgen.desk.state import company, opened, pack_parts, picker
from kitgen.desk.wording import command_title, heading
from kitgen.model.arguments import Arguments, FromFile, Picture, marked
from kitgen.model.messages import help_of

Run = Callable[[dict[str, Any], Handling, Any], Outcome]  # the last: an upload's path, or an Origin

_OPTION = re.compile(r"\b[a-z]+(?:-[a-z]+)+\b")  # as one option’s help names another
SHEETS = ".csv,.tsv,.txt,.xlsx"


@dataclass(frozen=True)
class Upload:
    label: str
    accept: str
    required: bool = True
    help: str = ""
    sample: str = ""  # among the static files
    fills_form: bool = False  # it is read into the boxes, and the command never sees it
    leads: bool = True  # it stands above the boxes


ROSTER = Upload(
    "Roster",
    SHEETS,
    required=False,
    help="A spreadsheet, as .xlsx or .csv, with one person to a row. Only “name” is needed.",
    sample="roster.csv",
)
_FILLED_FORM = Upload(
    "Filled-in form",
    ".pdf,.mul,.xml,.yaml,.yml",
    required=False,
    help="Such as the PDF that was filled in. It takes the place of what is typed here.",
    fills_form=True,
)
_WRITTEN = replace(
    _FILLED_FORM,
    label="Or fill this in from a file",
    help="Only if you have already written all this in a text file, as the manual shows.",
    leads=False,
)
# The last button says the deed, where that is a plain word.
_DEEDS = ("sign", "buy", "sell", "hire", "dismiss", "decline", "negotiate", "refuse", "repay")


@dataclass(frozen=True)
class Form:
    id: str
    title: str
    help: str
    fields: Sequence[Field]
    run: Run
    upload: Upload | None = None
    button: str = "Save"
    has_preview: bool = True
    is_for_a_company: bool = False
    # An action's price and odds. A form that has none is previewed with its dice.
    foresee: Callable[[dict[str, Any], Handling], Prospect] | None = None

    def sending(self, sent: Callable[[dict[str, Any]], dict[str, Any]]) -> "Form":
        """With what its boxes hold changed on the way to the command."""
        run, foresee = self.run, self.foresee
        return replace(
            self,
            run=lambda typed, handling, file: run(sent(typed), handling, file),
            foresee=(lambda typed, handling: foresee(sent(typed), handling)) if foresee else None,
        )


class _Advance(Arguments):
    days: int | None = About(default=None, description="Run this many, past any month’s close.")
    months: int | None = About(default=None, description="Or this many.")
    auto: bool = About(default=False, description="Decide everything, and settle battles by dice.")


class _Tables(Arguments):
    worksheet: str | None = About(default=None, description="In a workbook that has several.")
    id: str | None = About(default=None, description="Default: from its title.")
    title: str | None = About(default=None, description="Default: its own, or the file’s name.")
    formula: str | None = About(default=None, description="The dice, if the file lacks them.")
    replace: bool = About(default=False, description="Take the place of a table with that id.")


def find_form(key: str) -> Form:
    if key in opened().session.playbook.actions:
        return _action(key)
    return next((form for form in campaign_forms() if form.id == key), None) or abort(404)


def action_fields(key: str) -> list[Field]:
    model = opened().session.playbook.actions[key].arguments
    return opened().keep(("fields", company().id, key), lambda: fields_of(key, model, picker()))


def _with_pictures(fields: Sequence[Field], names: Sequence[str]) -> list[Field]:
    """Never kept, since a picture may be put in the folder at any time."""
    found = picker().pictures() if names else []
    options = [Option(name, name) for name in found]
    return [
        replace(each, widget="choice", options=options, is_picture=True)
        if each.name in names
        else each
        for each in fields
    ]


def _action(key: str) -> Form:
    action, path, actor = opened().session.playbook.actions[key], opened().path, company().id
    deed = key.partition(".")[2]
    reads_files = issubclass(action.arguments, FromFile)
    has_paper = bool(getattr(action.arguments, "document", ""))
    now, has_odds = opened(), picker().trial(key).has_odds

    def foresee(typed: dict[str, Any], handling: Handling) -> Prospect:
        return prospect_of(partial(rehearse, now, actor, key, typed), handling, has_odds=has_odds)

    return Form(
        key,
        command_title(key),
        help_of(action.run),
        _with_pictures(action_fields(key), marked(action.arguments, Picture)),
        lambda typed, handling, at: act(path, key, typed, handling, company=actor, origin=at),
        (_FILLED_FORM if has_paper else _WRITTEN) if reads_files else None,
        button=picker().box(key, "button").label or (heading(deed) if deed in _DEEDS else "Save"),
        is_for_a_company=action.needs_company,
        foresee=foresee,
    )


def label_of(command: str, name: str) -> str:
    return picker().box(command, name).label or heading(name)


def campaign_forms() -> list[Form]:
    path, actor = opened().path, company().id

    def fields(key: str, model: type[Arguments]) -> list[Field]:
        return fields_of(key, model, picker())

    def add_tables(typed: dict[str, Any], handling: Handling, file: Path) -> Outcome:
        done = import_tables(path, TableImport([file], **dict(validated(_Tables, typed))), handling)
        assert isinstance(done, Outcome)
        return done

    rules = opened().session.rules
    questions = replace(questions_under(rules), options=own_options(rules))
    has_cards = plays_with_cards(opened().session.rules)
    forms = [
        Form(
            "advance",
            command_title("advance"),
            "Run the calendar to the next battle, decision or month’s close.",
            fields("advance", _Advance),
            lambda typed, handling, _: advance(path, handling, **dict(validated(_Advance, typed))),
            button="Advance",
        ),
        Form(
            "fit",
            command_title("fit"),
            f"{describe_table(opened().session.rules)} Give only what has changed.",
            [
                f
                for f in fields("fit", TableSize)
                if f.name != ("mapsheets" if has_cards else "inches")
            ],
            lambda typed, handling, _: fit_campaign(path, typed, handling),
        ),
        _optional_rules(),
        Form(
            "theme",
            command_title("theme"),
            "The look of the papers from now on.",
            fields("theme", ThemeChoice),
            lambda typed, handling, _: set_theme(path, typed, handling),
            has_preview=False,
        ),
        Form(
            "company.add",
            command_title("company.add"),
            "Found a further company in this campaign.",
            newcomer_fields(questions, picker()),
            lambda typed, how, file: add_company(path, as_newcomer(questions, typed), file, how),
            replace(ROSTER, leads=False),
        ),
        Form(
            "import.roster",
            command_title("import.roster"),
            "Bring people and units up to date from a spreadsheet.",
            [],
            lambda _, handling, file: import_roster(path, file, handling, company=actor),
            replace(ROSTER, required=True),
            is_for_a_company=True,
        ),
        Form(
            "import.ledger",
            command_title("import.ledger"),
            "Post the rows of a spreadsheet with a date, a description and an amount.",
            [],
            lambda _, handling, file: import_ledger(path, file, handling, company=actor),
            Upload("Ledger", SHEETS),
            is_for_a_company=True,
        ),
        Form(
            "import.force",
            command_title("import.force"),
            "Add the units and pilots of a MegaMek unit list.",
            [],
            lambda _, handling, file: import_force(path, file, handling, company=actor),
            Upload("Unit list", ".mul,.xml"),
            is_for_a_company=True,
        ),
        Form(
            "import.shelf",
            command_title("import.shelf"),
            "Fit enemy forces to the miniatures that the group owns.",
            [],
            lambda _, handling, file: import_shelf(path, file, handling),
            Upload("List of minis", SHEETS),
        ),
        Form(
            "import.table",
            command_title("import.table"),
            "From Foundry VTT, MegaMek, Markdown or a spreadsheet, into the house rules.",
            fields("import.table", _Tables),
            add_tables,
            Upload("Tables", f"{SHEETS},.json,.md"),
        ),
    ]
    figures = Form(
        "import.figures",
        command_title("import.figures"),
        "Cards for more units, from a spreadsheet, MekBay, Jeff’s tools or the Master Unit List.",
        [],
        lambda _, handling, file: import_figures(path, file, handling),
        Upload("List of units", f"{SHEETS},.json"),
    )
    return [*forms, figures] if has_cards else forms


def switching(pack: str, *, on: bool) -> Form:
    path, campaign, manifest = opened().path, opened().campaign, optional_packs().get(pack)
    if manifest is None:
        abort(404)
    kept = "Its records are kept for when it is on again."
    return Form(
        "pack",
        f"Switch {'on' if on else 'off'} {manifest.title}",
        manifest.summary if on else kept,
        _option_fields(open_options(campaign, pack)) if on else [],
        lambda typed, handling, _: switch_pack(path, pack, handling, on=on, options=typed),
        button=f"Switch {'on' if on else 'off'}",
    )


def _optional_rules() -> Form:
    path, specs = opened().path, opened().session.rules.option_specs
    fields = [f for f in _option_fields(specs) if f.name not in pack_parts().unused_options]

    def settled(each: Field) -> Field:
        """It offers nothing but what it is."""
        help = f"{each.help} It is {each.hint}, and can no longer be changed."
        return replace(each, widget="choice", options=(), help=help)

    return Form(
        "options",
        command_title("options"),
        "A change applies from now on.",
        [settled(each) if specs[each.name].fixed else each for each in fields],
        lambda typed, handling, _: set_options(path, typed, handling),
    )


def _option_fields(specs: Mapping[str, OptionSpec]) -> list[Field]:
    fields = []
    for name, spec in specs.items():
        now = spec.read(opened().campaign.options.get(name, "")) or spec.default
        each = option_field(name, spec, now)
        help = _OPTION.sub(lambda found: _by_label(found[0], specs), spec.help)
        fields.append(replace(each, help=help))
    return fields


def _by_label(word: str, specs: Mapping[str, OptionSpec]) -> str:
    is_choice = any(word in spec.choices for spec in specs.values())
    return f"“{heading(word)}”" if word in specs or is_choice else word
