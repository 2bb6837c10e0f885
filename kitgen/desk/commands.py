"""The form of any command, and the changes that need no form."""

import secrets
from dataclasses import replace

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.for_desk.form_filling import Filling
from kitgen.app.play.undoing import redo, undo
from kitgen.app.watching import Watch
from kitgen.desk.editing import edit_of
from kitgen.desk.fields import Values, as_values
from kitgen.desk.filling import dropped, filled_from, in_boxes
from kitgen.desk.forms import Form, find_form, switching
from kitgen.desk.founding import BEGINNINGS, beginnings
from kitgen.desk.frame import home_of, page
from kitgen.desk.state import desk, opened
from kitgen.desk.submission import Submission, preview_of_link, submit
from kitgen.desk.wording import link

pages = Blueprint("commands", __name__)


@pages.route("/do/<_id>", methods=["GET", "POST"])
def form_page(_id: str) -> ResponseReturnValue:
    is_beginning, is_sent = _id in BEGINNINGS, request.method == "POST"
    if is_beginning and not is_sent and desk().watch.has_campaign:
        return redirect(url_for("home.home"))
    form = beginnings()[_id] if is_beginning else find_form(_id)
    values = Values(request.form) if is_sent else in_boxes(form.fields, Values(request.args))
    if is_sent and is_beginning and not values.get("seed"):
        values["seed"] = secrets.token_hex(8)  # so that what is previewed is what is saved
    read = dropped(_id) if form.upload and form.upload.fills_form else None
    if isinstance(read, Filling):
        form = find_form(_id)  # for the file's company
        about = {each.name: values.get(each.name) for each in form.fields if each.is_leading}
        values = in_boxes(form.fields, as_values(about | read.arguments))

    is_action = not is_beginning and _id in opened().session.playbook.actions
    filled_in, is_whole = set(values), isinstance(read, Filling) and read.is_whole
    if edit := edit_of(form, values, is_whole=is_whole) if is_action else None:
        form, values = edit.form, edit.values
        filled_in.discard(edit.subject.name if edit.subject else "")

    if isinstance(read, Filling):
        submission = filled_from(form, read, values)
    elif read:
        submission = Submission(values, read, status=422)
    elif is_sent:
        submission = submit(form, values, is_preview="_preview" in request.form)
    else:
        submission = (
            preview_of_link(form, values) if is_action and filled_in else Submission(values)
        )
    if submission.is_saved:
        return redirect(_after(_id), 303)
    context = {"form": form, "submission": submission, "subject": edit and edit.subject}
    return page("form", form.title, **context), submission.status


def _after(key: str) -> str:
    if key in BEGINNINGS or key not in opened().session.playbook.actions:
        return url_for("home.home")
    return home_of(key)


@pages.post("/undo")
def undo_last() -> ResponseReturnValue:
    path = desk().watch.path
    form = Form("undo", "Undo", "", [], lambda typed, handling, _: undo(path, handling))
    whose = (
        None if request.form.get("last") == "company.add" else request.args.get("as")
    )  # it may be about to go
    return _at_once(form, link("home.home", **{"as": whose}))


@pages.post("/redo")
def redo_last() -> ResponseReturnValue:
    path = desk().watch.path
    form = Form("redo", "Redo", "", [], lambda typed, handling, _: redo(path, handling))
    return _at_once(form, url_for("home.home"))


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


def _at_once(form: Form, then: str) -> ResponseReturnValue:
    submission = submit(form, Values(request.form), is_preview=False)
    if submission.is_saved:
        return redirect(then, 303)
    return page("problems", "Nothing was done", problems=submission.problems), submission.status
