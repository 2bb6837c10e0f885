"""The form of any command, those that correct a record, and the changes that need no form."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.for_desk.choices import Editing, Option
from kitgen.app.for_desk.form_filling import Filling
from kitgen.app.play.undoing import redo, undo
from kitgen.app.watching import Watch
from kitgen.desk.fields import Field, Values, as_posted, as_values, read_form
from kitgen.desk.filling import dropped, filled_from, in_boxes, keep_pictures
from kitgen.desk.forms import Form, find_form, label_of, switching
from kitgen.desk.frame import BACK, home_of, page
from kitgen.desk.state import desk, opened, picker
from kitgen.desk.submission import Submission, answer, glance_at, submit
from kitgen.desk.vetting import can_succeed, vetted
from kitgen.desk.whose import FOR, begin_for, shared_values, turn_back
from kitgen.desk.wording import link
from kitgen.model.errors import KitgenError, Problem, refuse_if_any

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
    fields = [each for each in form.fields if each.name not in editing.needless]
    form = replace(form, fields=fields, help=editing.help or form.help)
    subject = next((each for each in form.fields if each.name == editing.subject), None)
    values, named = given.copy(), None
    if subject:
        only = subject.options[0].value if len(subject.options) == 1 else ""
        named = values[subject.name] = given.get(subject.name, "").strip() or only
        if not named:
            return Edit(replace(form, fields=[]), values, subject)
    boxes = [each for each in form.fields if each is not subject]
    today = in_boxes(boxes, as_values(editing.values(picker().request(named))))
    if editing.limits:
        form = replace(form, help=f"{form.help} {editing.limits(picker().request(named))}")
    drawn = today if is_whole else _drawn(given)
    for each in boxes:
        if drawn is None:
            is_touched = bool(each.keys_in(given))
        else:
            is_touched = _entries(each, given) != _entries(each, drawn)
        if not is_touched:
            for key in each.keys_in(values):
                del values[key]
            for key in each.keys_in(today):
                values.setlist(key, today.getlist(key))
    values[_DRAWN] = json.dumps(list(today.items(multi=True)))

    def changes(typed: dict[str, Any]) -> dict[str, Any]:
        return _changes(editing, boxes, read_form(boxes, today), typed)

    return Edit(form.sending(changes), values, subject)


def _drawn(given: Values) -> Values | None:
    with suppress(ValueError, TypeError):
        return Values([(str(key), str(text)) for key, text in json.loads(given.get(_DRAWN, ""))])
    return None


def _entries(each: Field, values: Values) -> set[tuple[str, str]]:
    texts = ((key, text) for key in each.keys_in(values) for text in values.getlist(key))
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


pages = Blueprint("commands", __name__)


pages.add_app_template_global(can_succeed)


@pages.app_template_global()
def pilots_for(unit: str, pilots: Iterable[Option]) -> list[Option]:
    """For the TO&E, which has too many lists to try out each choice."""
    untrained = picker().pick_list("unit.assign untrained", subject=unit)
    apart = untrained.options if untrained else {}
    return [each._replace(needs_ruling=each.value in apart) for each in pilots]


@pages.route("/do/<_id>", methods=["GET", "POST"])
def form_page(_id: str) -> ResponseReturnValue:
    is_sent = request.method == "POST"
    companies = begin_for(find_form(_id))
    form = find_form(_id)
    values = as_posted(request.form) if is_sent else in_boxes(form.fields, Values(request.args))
    read = dropped(_id) if form.upload and form.upload.fills_form else None
    if isinstance(read, Filling):
        form = find_form(_id)  # for the file's company
        about = {each.name: values.get(each.name) for each in form.fields if each.is_leading}
        values = in_boxes(form.fields, as_values(about | read.arguments))

    if unreadable := keep_pictures(form.fields, values):
        read = unreadable
    elif request.files:
        form = find_form(_id)  # whose lists now hold those pictures

    is_action = _id in opened().session.playbook.actions
    filled_in, is_whole = set(values), isinstance(read, Filling) and read.is_whole
    if edit := edit_of(form, values, is_whole=is_whole) if is_action else None:
        form, values = edit.form, edit.values
        filled_in.discard(edit.subject.name if edit.subject else "")

    if isinstance(read, Filling):
        submission = filled_from(form, read, values)
    elif read:
        submission = Submission(values, read, status=422)
    else:
        submission = answer(form, values) if is_sent else Submission(values)
    if submission.is_saved:
        turn_back()
        return redirect(_after(_id), 303)
    if is_action:
        form = vetted(form, values, is_edit=bool(edit))
        is_blank = not filled_in and (edit or not _is_settled_by_picking(form))
        if not (is_sent or is_blank):
            submission = glance_at(form, values)
    context = {"form": form, "submission": submission, "subject": edit and edit.subject}
    context["shared"] = shared_values(_id)
    context |= {"whose": turn_back(), "companies": companies, "for_label": label_of(_id, FOR)}
    return page("form", form.title, **context), submission.status


def _is_settled_by_picking(form: Form) -> bool:
    """Rather than written, so that it has something to show as soon as it opens."""
    return not any(
        each.widget in ("rows", "grid") or each.name == "briefing" for each in form.fields
    )


def _after(key: str) -> str:
    if BACK in request.args or key not in opened().session.playbook.actions:
        return url_for("home.home")
    return home_of(key)


@pages.post("/undo")
def undo_last() -> ResponseReturnValue:
    path = desk().watch.path
    form = Form("undo", "Undo", "", [], lambda typed, handling, _: undo(path, handling))
    whose = (
        None if request.form.get("last") == "company.add" else request.args.get("as")
    )  # it may be about to go
    return at_once(form, link("home.home", **{"as": whose}))


@pages.post("/redo")
def redo_last() -> ResponseReturnValue:
    path = desk().watch.path
    form = Form("redo", "Redo", "", [], lambda typed, handling, _: redo(path, handling))
    return at_once(form, url_for("home.home"))


@pages.route("/pack/<name>/<any(on, off):state>", methods=["GET", "POST"])
def switch(name: str, state: str) -> ResponseReturnValue:
    """It opens previewed, since a switch can close offers and markets."""
    form = switching(name, on=state == "on")
    if request.method == "POST":
        submission = submit(form, Values(request.form), is_preview="_preview" in request.form)
    else:
        submission = submit(form, Values({"_seen": opened().digest}), is_preview=True)
        submission = replace(submission, is_unasked=True, status=200)
    if submission.is_saved:
        return redirect(url_for("sections.everything"), 303)
    return page("form", form.title, form=form, submission=submission), submission.status


@pages.post("/leave-demo")
def leave_demo() -> ResponseReturnValue:
    if not desk().is_in_demo:
        abort(404)
    desk().watch, desk().last_sent = Watch(desk().home), None
    return redirect("/", 303)


def at_once(form: Form, then: str) -> ResponseReturnValue:
    submission = submit(form, Values(request.form), is_preview=False)
    if submission.is_saved:
        return redirect(then, 303)
    return page("problems", "Nothing was done", problems=submission.problems), submission.status
