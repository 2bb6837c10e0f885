"""Choosing the MegaMek folder. Only a form with the desk's token is shown any folder's contents."""

from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.for_desk.errand import Errand
from kitgen.app.for_desk.folder_picker import likely_folders, look_in, places
from kitgen.app.importing.megamek_folder import forget_megamek, import_megamek, last_import
from kitgen.app.outcome import Handling
from kitgen.app.session import lacks_megamek
from kitgen.desk.frame import page
from kitgen.desk.state import desk, opened
from kitgen.model.errors import KitgenError, Problem

pages = Blueprint("megamek", __name__, url_prefix="/megamek")


def _page(**context: Any) -> str:
    running, problems = desk(), tuple[Problem, ...]()
    if (errand := running.indexing) and not errand.is_running:
        errand.close()  # so that the campaign is read only once it can change no more
        running.indexing, running.notice, problems = None, errand.result, errand.problems
    now = opened()
    assert now.session.folder
    usual = {
        "errand": running.indexing,
        "problems": problems,
        "imported": last_import(now.path, now.history) if now.campaign.megamek else None,
        "is_lost": lacks_megamek(now.session.folder, now.campaign),
        "folder": None,
    }
    return page("megamek", "MegaMek’s data", **usual | context)


@pages.get("")
def folder() -> str:
    return _page()


@pages.post("/look")
def look() -> ResponseReturnValue:
    typed, refused = request.form.get("at", ""), {}
    try:
        found = look_in(typed)
    except KitgenError as refusal:
        found, refused = look_in(""), {"problems": refusal.problems}
    likely = [] if typed else likely_folders(desk().home)
    drawn = _page(folder=found, places=places(desk().home), likely=likely, **refused)
    return drawn, 422 if refused else 200


@pages.post("/import")
def start() -> ResponseReturnValue:
    running, source = desk(), request.form.get("source") or abort(400)
    if not (running.indexing and running.indexing.is_running):
        if running.indexing:
            running.indexing.close()
        running.indexing = Errand(partial(import_megamek, opened().path, Path(source), Handling()))
    return redirect(url_for("megamek.folder"), 303)


@pages.get("/progress")
def progress_so_far() -> dict[str, int]:
    return (desk().indexing or abort(404)).state


@pages.post("/stop")
def stop() -> ResponseReturnValue:
    if errand := desk().indexing:
        errand.stop()
    return redirect(url_for("megamek.folder"), 303)


@pages.post("/forget")
def forget() -> ResponseReturnValue:
    try:
        desk().notice = forget_megamek(opened().path, Handling(seen=request.form.get("_seen", "")))
    except KitgenError as refusal:
        return _page(problems=refusal.problems), 422
    return redirect(url_for("megamek.folder"), 303)
