"""A file or a link only fills a form in. What the form then shows is what is saved."""

from collections.abc import Sequence
from dataclasses import replace

from flask import g, request

from kitgen.app.for_desk.form_filling import Filling, read_filling
from kitgen.app.insignia import add_picture
from kitgen.desk.fields import Field, Values
from kitgen.desk.forms import Form
from kitgen.desk.state import company, desk, opened
from kitgen.desk.submission import ORIGIN, Submission, by_name, preview
from kitgen.desk.whose import turn_to
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.form_fields import IN_ROW, in_row

_BESIDE_THE_FIELDS = ("_roll:", "_reason", "_seen")


def dropped(action: str, battle: str | None = None) -> Filling | list[Problem] | None:
    """The file that came with the form, or why it cannot be read. The form turns to its company."""
    if not (file := request.files.get("_file")):
        return None
    uploads = desk().uploads
    source = uploads.get(uploads.hold(file))
    assert source
    try:
        filling = read_filling(opened().path, action, source, company().id, battle)
    except KitgenError as refusal:
        return [by_name(problem, source) for problem in refusal.problems]
    turn_to(filling.company)
    return filling


def keep_pictures(fields: Sequence[Field], values: Values) -> list[Problem]:
    """Each that came with the form goes to `house/`, where it outlasts a preview or a refusal."""
    if "is_from_an_earlier_desk" in g:
        return []
    for each in fields:
        if each.is_picture and (file := request.files.get(f"_picture:{each.name}")):
            try:
                values[each.name] = add_picture(
                    opened().path / "house", file.filename or "", file.read()
                )
            except KitgenError as refusal:
                return [replace(problem, at=(each.name,)) for problem in refusal.problems]
    return []


def filled_from(form: Form, filling: Filling, values: Values) -> Submission:
    """The form with these in place of all that it held, previewed and never saved."""
    values.update({k: v for k, v in request.form.items() if k.startswith(_BESIDE_THE_FIELDS)})
    if filling.origin:
        values[ORIGIN] = filling.origin.model_dump_json()
    submission = preview(form, values)
    if filling.problems:
        problems = filling.problems + submission.problems
        submission = replace(submission, problems=problems, preview=None, prospect=None, status=422)
    return replace(submission, filling=filling)


def in_boxes(fields: Sequence[Field], given: Values) -> Values:
    """Values as typed for a command, in the spelling and the shape that each box sends."""
    values = Values()
    for each in fields:
        texts = given.getlist(each.name)
        keys = (key.partition(IN_ROW) for key in given)
        rows = {r: given[in_row(n, r)] for n, _, r in keys if n == each.name and r}
        if each.widget == "grid":
            for row, text in rows.items():
                cell = in_row(each.name, each.spelt(row))
                # Two spellings of one row both stay, for the action to refuse.
                is_taken = cell in values or (each.spelt(row) != row and cell in given)
                values[in_row(each.name, row) if is_taken else cell] = each.cell_spelt(text)
            # With no row to go in, it becomes a row that the action asks about.
            values.update({in_row(each.name, text): "?" for text in texts if text})
        elif each.widget == "rows":
            cells = rows | {f"word-{n}.{each.columns[0].name}": t for n, t in enumerate(texts)}
            values.update({in_row(each.name, cell): text for cell, text in cells.items()})
        elif each.widget == "ticks":
            spelt = list(map(each.spelt, [*texts, *rows]))
            ticked = spelt if each.is_counted else dict.fromkeys(spelt)
            values.update([(each.name, text) for text in ticked])
        elif texts or rows:
            lines = [*texts, *(f"{row}={text}" for row, text in rows.items())]
            is_one_line = each.widget in ("text", "choice", "tick")
            values[each.name] = each.spelt(", ".join(lines)) if is_one_line else "\n".join(lines)
    return values
