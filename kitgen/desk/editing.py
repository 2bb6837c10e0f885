"""Forms that correct a record. They open with today's values, and send what the GM changed."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from kitgen.app.for_desk.choices import Editing
from kitgen.app.outcome import Handling, Outcome
from kitgen.desk.fields import Field, Values, as_values, read_form
from kitgen.desk.filling import in_boxes
from kitgen.desk.forms import Form
from kitgen.desk.state import picker
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.form_fields import IN_ROW

_DRAWN = "_was"  # the record as it stood when the form was drawn


@dataclass(frozen=True)
class Edit:
    form: Form  # with no fields, until a record is chosen
    values: Values
    subject: Field | None


def as_edit(form: Form, editing: Editing, given: Values, *, is_whole: bool) -> Edit:
    """A box that the GM left alone follows the record, even if that has changed meanwhile.

    What `is_whole` leaves none alone: it is a printed form, whose empty boxes are answers too.
    """
    form = replace(form, fields=[f for f in form.fields if f.name not in editing.needless])
    subject = next((each for each in form.fields if each.name == editing.subject), None)
    values, named = given.copy(), None
    if subject:
        only = subject.options[0].value if len(subject.options) == 1 else ""
        named = values[subject.name] = given.get(subject.name, "").strip() or only
        if not named:
            return Edit(replace(form, fields=[]), values, subject)
    boxes = [each for each in form.fields if each is not subject]
    today = in_boxes(boxes, as_values(editing.values(picker().request(named))))
    drawn = today if is_whole else _drawn(given)
    for each in boxes:
        if drawn is None:
            is_touched = bool(_keys(each, given))
        else:
            is_touched = _entries(each, given) != _entries(each, drawn)
        if not is_touched:
            for key in _keys(each, values):
                del values[key]
            for key in _keys(each, today):
                values.setlist(key, today.getlist(key))
    values[_DRAWN] = json.dumps(list(today.items(multi=True)))

    def run(typed: dict[str, Any], handling: Handling, file: Any) -> Outcome:
        return form.run(_changes(editing, boxes, read_form(boxes, today), typed), handling, file)

    return Edit(replace(form, run=run), values, subject)


def _drawn(given: Values) -> Values | None:
    with suppress(ValueError, TypeError):
        return Values([(str(key), str(text)) for key, text in json.loads(given.get(_DRAWN, ""))])
    return None


def _keys(each: Field, values: Values) -> list[str]:
    return [key for key in values if key.partition(IN_ROW)[0] == each.name]


def _entries(each: Field, values: Values) -> set[tuple[str, str]]:
    texts = ((key, text) for key in _keys(each, values) for text in values.getlist(key))
    return {(key, "\n".join(text.strip().splitlines())) for key, text in texts if text.strip()}


def _changes(
    editing: Editing, boxes: list[Field], before: dict[str, Any], typed: dict[str, Any]
) -> dict[str, Any]:
    changes = {k: v for k, v in typed.items() if v != before.get(k) or k in editing.always}
    problems = []
    for each in (each for each in boxes if each.name in before):
        was, now = before[each.name], typed.get(each.name)
        if away := editing.unticked.get(each.name):
            changes[each.name] = [tick for tick in now or () if tick not in was]
            changes[away] = changes.get(away, []) + [t for t in was if t not in (now or ())]
        elif isinstance(was, dict):
            blank = editing.emptied.get(each.name, {}).get(each.name)
            rows = dict.fromkeys(was, blank) | (now or {})
            changes[each.name] = {row: cell for row, cell in rows.items() if cell != was.get(row)}
        elif now is None and each.name in editing.emptied:
            for name, value in editing.emptied[each.name].items():
                changes[name] = changes.get(name, []) + value if type(value) is list else value
        elif now is None and each.name not in editing.always:
            fix = f"Give another, or put back {was}."
            problems.append(Problem(f"{each.title} cannot be empty.", fix, (each.name,)))
    refuse_if_any(problems)
    return changes


def edit_of(form: Form, given: Values, *, is_whole: bool = False) -> Edit | None:
    if (editing := picker().editing(form.id)) is None:
        return None
    try:
        return as_edit(form, editing, given, is_whole=is_whole)
    except KitgenError:  # there is no such record, as the action says when it is tried
        return None
