"""Checking what was typed for a command, or written in a file for it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from kitgen.importers.form import FilledForm, read_forms
from kitgen.model.arguments import Arguments, FromFile
from kitgen.model.campaign import CampaignState, ClosedMonth, History
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, refuse_file, refuse_if_any
from kitgen.model.form_fields import COMPANY
from kitgen.model.messages import IN_FIELDS, Command, Message
from kitgen.model.validation import validation_problems
from kitgen.storage.yaml_file import YamlFile, parse_yaml
from kitgen.user_files import read_within

MOST_MEGABYTES = 1  # of YAML

ArgumentsT = TypeVar("ArgumentsT", bound=Arguments)
ArgumentsFile = YamlFile | FilledForm


def read_arguments_file(
    path: Path,
    campaign: CampaignState,
    model: type[Arguments],
    typed: Mapping[str, object],
    history: History | None,
) -> ArgumentsFile:
    if path.suffix.lower() == ".pdf":
        return _form_meant(read_forms(path), campaign, model, typed, history)
    if path.suffix.lower() not in (".yaml", ".yml", ".json", ".txt", ""):
        raise KitgenError(
            f"{path.name} is not a YAML file or a PDF form, nor a MegaMek .mul.",
            Message("Fill in the PDF form, write the answers as YAML, or give them {}.", IN_FIELDS),
        )
    fix = "Give a file that holds only this command's answers."
    file = parse_yaml(read_within(path, MOST_MEGABYTES, fix), str(path))
    refuse_if_any(file.problems)
    if not isinstance(file.data, dict):
        cause, fix = "The file holds no keys.", "Write one to a line, as in 'result: victory'."
        refuse_file(file.name, cause, fix, line=1)
    return file


def _form_meant(
    forms: list[FilledForm],
    campaign: CampaignState,
    model: type[Arguments],
    typed: Mapping[str, object],
    history: History | None,
) -> FilledForm:
    """Of several in one PDF: this command's, for what it names, filled in and not yet entered."""

    def is_admitted(form: FilledForm) -> bool:
        try:
            # On a copy, since to admit an order form uses it up.
            check_origin(form, campaign.model_copy(deep=True), model, history)
        except KitgenError:
            return False
        return True

    for is_meant in (
        lambda form: form.document == getattr(model, "document", None),
        lambda form: all(typed.get(what) in (None, key) for what, key in form.printed_for.items()),
        lambda form: form.is_filled_in,
        is_admitted,
    ):
        forms = list(filter(is_meant, forms if forms[1:] else ())) or forms
    first, *others = forms
    if others and issubclass(model, FromFile) and model.implied_by_form(first.questions):
        names = (" ".join(form.printed_for.values()) for form in forms)
        refuse_file(first.name, "This PDF holds several forms.", f"Name one: {', '.join(names)}.")
    return first


def check_origin(
    file: ArgumentsFile | None,
    campaign: CampaignState,
    model: type[Arguments],
    history: History | None,
) -> None:
    """Refuse a form that was not printed for this command and this campaign as it stands."""
    if not isinstance(file, FilledForm):
        return
    try:
        if not (issubclass(model, FromFile) and model.document):
            raise KitgenError(
                "This command reads no form.", Message("Give the answers {}.", IN_FIELDS)
            )
        if file.document != model.document:
            raise KitgenError(
                Message(
                    "This was made by {}, for another command.", Command("print", file.document)
                ),
                Message("{} makes the form for this one.", Command("print", model.document)),
            )
        if file.seal:
            model.admit_form(campaign, file.printed_for, file.seal, closed_months(history))
    except KitgenError as error:
        raise KitgenError(replace(p, file=file.name) for p in error.problems) from None


def closed_months(history: History | None) -> Iterator[ClosedMonth]:
    if history:
        yield from map(history.month, reversed(history.months()))


def acting_company(
    campaign: CampaignState, typed: str | None, file: ArgumentsFile | None, *, needed: bool
) -> Company:
    """The one named by the flag or in the file. The first will do where none is `needed`."""
    entries = file.data.items() if file else ()
    written = next((value for key, value in entries if key.lower() == COMPANY), None)
    if not (file and written):
        return campaign.find_company(typed or (None if needed else next(iter(campaign.companies))))
    try:
        author = campaign.find_company(str(written))
    except KitgenError as error:
        raise KitgenError(replace(p, file=file.name) for p in error.problems) from None
    if typed and campaign.find_company(typed) is not author:
        cause = f"The file is from {author.name}, and the command names '{typed}'."
        refuse_file(file.name, cause, Message("Leave out {company}."))
    return author


def validated(
    model: type[ArgumentsT], typed: Mapping[str, object], file: ArgumentsFile | None = None
) -> ArgumentsT:
    """What was typed wins over the file. None means not given."""
    if isinstance(file, FilledForm):
        file.check_named(typed)
    data = (
        {key: value for key, value in file.data.items() if key.lower() != COMPANY} if file else {}
    )
    if isinstance(file, FilledForm) and issubclass(model, FromFile):
        data |= model.implied_by_form(file.questions)
    for name, value in typed.items():
        if isinstance(value, dict) and isinstance(data.get(name), dict):
            data[name] = {**data[name], **value}
        elif value is not None:
            data[name] = value
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise KitgenError(validation_problems(error, model)) from None


@contextmanager
def locating_in(file: ArgumentsFile | None) -> Iterator[None]:
    """Give file and line to the problems with what the file holds."""
    try:
        yield
    except KitgenError as error:
        if file is None:
            raise
        if isinstance(file, FilledForm):
            raise KitgenError(map(file.locate, error.problems)) from None
        # Two steps are enough, since a record in a list may be written as one word.
        problems = [
            file.locate([p])[0] if p.at[:2] in file.lines else replace(p, at=())
            for p in error.problems
        ]
        raise KitgenError(problems) from None
