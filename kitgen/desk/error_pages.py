"""Pages for what went wrong, and the ways back. None of them needs the campaign to be readable."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, SecurityError

from kitgen.app.audit import check
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.undoing import preview_redo, preview_undo, redo, undo
from kitgen.desk.commands import at_once
from kitgen.desk.forms import Form
from kitgen.desk.frame import page
from kitgen.desk.state import desk
from kitgen.desk.uploads import LARGEST_MEGABYTES
from kitgen.model.errors import KitgenError

pages = Blueprint("errors", __name__)

_EXPLAINED = {
    403: "This form was not drawn by the desk that is running, so nothing was done. "
    "Go back, reload the page and send it again.",
    404: "The desk has no such page.",
    405: "This address only takes a form.",
    413: f"That is too large, so nothing was done. The desk takes up to {LARGEST_MEGABYTES} MB.",
    500: "kitgen has met a fault of its own. A change is saved whole or not at all, so the "
    "campaign is safe. The details are in the window where the desk was started.",
}


@pages.app_errorhandler(HTTPException)
def refuse_request(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, SecurityError):
        return "The desk answers only at 127.0.0.1.", 400, {"Content-Type": "text/plain"}
    code = error.code or 500
    return _bare(error.name, _EXPLAINED.get(code, "The desk cannot read that request.")), code


@pages.app_errorhandler(KitgenError)
def show_problems(refusal: KitgenError) -> ResponseReturnValue:
    if request.blueprint == "players":  # a message may quote a secret
        return _bare("Not just now", "This cannot be shown. The GM’s desk says why."), 422
    if not desk().watch.has_campaign:
        return redirect(url_for("home.home"))
    return page("problems", "That cannot be shown", problems=refusal.problems), 422


@pages.app_errorhandler(OSError)
def show_disk_error(error: OSError) -> ResponseReturnValue:
    text = f"A file cannot be written or read ({error.strerror}). Check that the disk has room."
    return _bare("Nothing was done", text), 507


@pages.route("/back/<any(undo, redo, keep):way>", methods=["GET", "POST"])
def go_back(way: str) -> ResponseReturnValue:
    """Where a message's suggestion to undo or redo leads. It says first what would happen."""
    path, keep_file = desk().watch.path, way == "keep"
    title = "Keep this file" if keep_file else way.capitalize()

    def run(typed: object, handling: Handling, file: object) -> Outcome:
        return redo(path, handling) if way == "redo" else undo(path, handling, keep_file=keep_file)

    if request.method == "GET":
        what = preview_redo(path) if way == "redo" else preview_undo(path, keep_file=keep_file)
        return page("go_back", title, what=what)
    return at_once(Form(way, title, "", [], run), "/")  # the company that was acting may have gone


@pages.get("/check")
def check_files() -> str:
    return page("checked", "Check the campaign’s files", lines=check(desk().watch.path).lines)


def _bare(title: str, text: str) -> str:
    is_for_players = request.path.startswith("/players")
    return render_template("desk/bare.html", title=title, text=text, is_for_players=is_for_players)
