"""The form of any order, and the changes that need no form."""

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
from kitgen.desk.founding import BEGINNINGS, beginnings
from kitgen.desk.frame import home_of, page
from kitgen.desk.orders import Order, find_order, switching
from kitgen.desk.sending import Attempt, foreseen, send
from kitgen.desk.state import desk, opened
from kitgen.desk.wording import link

pages = Blueprint("ordering", __name__)


@pages.route("/do/<_id>", methods=["GET", "POST"])
def order(_id: str) -> ResponseReturnValue:
    is_beginning, is_sent = _id in BEGINNINGS, request.method == "POST"
    if is_beginning and not is_sent and desk().watch.has_campaign:
        return redirect(url_for("home.home"))
    asked = beginnings()[_id] if is_beginning else find_order(_id)
    values = Values(request.form) if is_sent else in_boxes(asked.fields, Values(request.args))
    if is_sent and is_beginning and not values.get("seed"):
        values["seed"] = secrets.token_hex(8)  # so that what is previewed is what is saved
    read = dropped(_id) if asked.upload and asked.upload.fills_form else None
    if isinstance(read, Filling):
        asked = find_order(_id)  # for the file's company
        about = {each.name: values.get(each.name) for each in asked.fields if each.is_leading}
        values = in_boxes(asked.fields, as_values(about | read.arguments))

    is_action = not is_beginning and _id in opened().session.playbook.actions
    filled_in, is_whole = set(values), isinstance(read, Filling) and read.is_whole
    if edit := edit_of(asked, values, is_whole=is_whole) if is_action else None:
        asked, values = edit.order, edit.values
        filled_in.discard(edit.subject.name if edit.subject else "")

    if isinstance(read, Filling):
        attempt = filled_from(asked, read, values)
    elif read:
        attempt = Attempt(values, read, status=422)
    elif is_sent:
        attempt = send(asked, values, is_preview="_preview" in request.form)
    else:
        attempt = foreseen(asked, values) if is_action and filled_in else Attempt(values)
    if attempt.is_saved:
        return redirect(_after(_id), 303)
    context = {"order": asked, "attempt": attempt, "subject": edit and edit.subject}
    return page("order", asked.title, **context), attempt.status


def _after(key: str) -> str:
    if key in BEGINNINGS or key not in opened().session.playbook.actions:
        return url_for("home.home")
    return home_of(key)


@pages.post("/undo")
def take_back() -> ResponseReturnValue:
    path = desk().watch.path
    asked = Order("undo", "Undo", "", [], lambda typed, handling, _: undo(path, handling))
    whose = (
        None if request.form.get("last") == "company.add" else request.args.get("as")
    )  # it may be about to go
    return _at_once(asked, link("home.home", **{"as": whose}))


@pages.post("/redo")
def bring_back() -> ResponseReturnValue:
    path = desk().watch.path
    asked = Order("redo", "Redo", "", [], lambda typed, handling, _: redo(path, handling))
    return _at_once(asked, url_for("home.home"))


@pages.route("/pack/<name>/<any(on, off):state>", methods=["GET", "POST"])
def switch(name: str, state: str) -> ResponseReturnValue:
    """It opens previewed, since a switch can close offers and markets."""
    asked = switching(name, on=state == "on")
    if request.method == "POST":
        attempt = send(asked, Values(request.form), is_preview="_preview" in request.form)
    else:
        attempt = send(asked, Values({"_seen": opened().digest}), is_preview=True)
        attempt = replace(attempt, is_unasked=True, status=200)
    if attempt.is_saved:
        return redirect(url_for("sections.everything"), 303)
    return page("order", asked.title, order=asked, attempt=attempt), attempt.status


@pages.post("/leave-demo")
def leave_demo() -> ResponseReturnValue:
    if not desk().is_in_demo:
        abort(404)
    desk().watch, desk().last_sent = Watch(desk().home), None
    return redirect("/", 303)


def _at_once(asked: Order, then: str) -> ResponseReturnValue:
    attempt = send(asked, Values(request.form), is_preview=False)
    if attempt.is_saved:
        return redirect(then, 303)
    return page("trouble", "Nothing was done", problems=attempt.problems), attempt.status
