"""The forms that take a spreadsheet. Each shows how it was read, to correct before saving."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.desk.fields import Values
from kitgen.desk.forms import Form, find_form
from kitgen.desk.frame import page
from kitgen.desk.submission import Submission, submit
from kitgen.desk.whose import begin_for, turn_back
from kitgen.model.errors import Code, Problem
from kitgen.model.messages import Argument
from kitgen.model.sheet_reading import Correction, RowReading, SheetReading

pages = Blueprint("sheet_import", __name__)

_PICK = "_read:"  # then the flag and the subject
_MOST_ROWS = 300


@pages.app_template_filter()
def sentence(wording: str) -> str:
    return wording[:1].upper() + wording[1:]


def sheet_form(key: str) -> ResponseReturnValue:
    companies = begin_for(find_form(key))
    form = find_form(key)
    values = Values(request.form if request.method == "POST" else request.args)
    submission, sheet = submit_sheet(form, values)
    sheet |= {"whose": turn_back(), "companies": companies}
    if submission.is_saved:
        return redirect(url_for("home.home"), 303)
    html = page("sheet_import", form.title, form=form, submission=submission, **sheet)
    return html, submission.status


def submit_sheet(form: Form, values: Values) -> tuple[Submission, dict[str, Any]]:
    """The form as it is to be drawn, and what the template needs to show the sheet's reading."""
    is_sent = request.method == "POST"
    submission, reading = _submit(form, values) if is_sent else (Submission(values), SheetReading())
    shown = _digest(submission.values, reading) if submission.preview else ""
    return submission, {"reading": reading, "rows": _rows_to_show(reading), "shown": shown}


for _key in ("company.add", "import.roster", "import.ledger", "import.shelf", "import.figures"):
    pages.add_url_rule(
        f"/do/{_key}", view_func=sheet_form, defaults={"key": _key}, methods=["GET", "POST"]
    )


def _submit(form: Form, values: Values) -> tuple[Submission, SheetReading]:
    is_new_file = bool(request.files.get("_file"))
    # A pick may be about a question that another pick has since done away with.
    reading = SheetReading([] if is_new_file else list(_picks(values)), is_strict=False)
    # Nothing is saved from a reading that the GM has not had in front of them.
    is_unseen = is_new_file or (
        "_held" in values and values.get("_shown") != _digest(values, reading)
    )
    as_read = replace(
        form, run=lambda typed, how, file: form.run(typed, replace(how, reading=reading), file)
    )
    submission = submit(as_read, values, is_preview=is_unseen or "_preview" in values)
    submission.problems = list(map(_for_a_page, submission.problems))
    return submission, reading


def _for_a_page(problem: Problem) -> Problem:
    """Whatever a flag can say of a sheet, one of the lists can."""
    if problem.code is Code.UNCLEAR:
        return replace(problem, fix="Choose below.")
    if problem.file and any(isinstance(each, Argument) for each in problem.remedies):
        return replace(problem, fix="Mend the sheet, or correct the reading below.")
    return problem


def _picks(values: Values) -> Iterator[Correction]:
    """Those about one worksheet's cells say nothing of another's."""
    is_same_sheet = values.get(f"{_PICK}sheet:", "") == values.get("_worksheet", "")
    for name, answer in values.items(multi=True):
        flag, _, subject = name.removeprefix(_PICK).partition(":")
        if name.startswith(_PICK) and answer and (is_same_sheet or flag == "sheet"):
            yield Correction(flag, subject, answer)


def _digest(values: Values, reading: SheetReading) -> str:
    given = reading.given() if reading.file else reading.corrections
    return sha256(repr((values.get("_held"), sorted(set(given)))).encode()).hexdigest()


def _rows_to_show(reading: SheetReading) -> list[RowReading]:
    """Of a long sheet, those that need a look come first. A pick that was made is never dropped."""

    def is_picked(row: RowReading) -> bool:
        return any(question.given for question in row.questions)

    rest = sorted(
        (row for row in reading.rows.values() if not is_picked(row)),
        key=lambda row: (not any(each.is_open for each in row.questions), not row.is_noteworthy),
    )
    chosen = [*filter(is_picked, reading.rows.values()), *rest[:_MOST_ROWS]]
    return sorted(chosen, key=lambda row: row.line)
