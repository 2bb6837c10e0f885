"""Every document, to preview or download, and the exports for other programs."""

from datetime import timedelta
from functools import partial
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, abort, make_response, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.exporting.force import export_force
from kitgen.app.exporting.ledger import export_ledger
from kitgen.app.exporting.sheet_formats import as_saved
from kitgen.app.exporting.tables import export_table
from kitgen.app.for_desk.choices import Option
from kitgen.app.for_desk.downloads import (
    Download,
    battles_to_export,
    download,
    download_beside_play,
    is_long,
    papers_for,
)
from kitgen.app.for_desk.overview import months_of
from kitgen.app.importing.roster import export_roster
from kitgen.app.outcome import Outcome
from kitgen.app.printing.documents import SETS, TONIGHT
from kitgen.app.queries.tables import house_copy
from kitgen.desk.frame import page
from kitgen.desk.prints import Asked, Print
from kitgen.desk.state import company, desk, opened
from kitgen.desk.wording import paper_title
from kitgen.model.dates import first_day, month_name
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.names import slug
from kitgen.model.theme import THEMES

pages = Blueprint("papers", __name__)
_ENGINES = {"auto": "Automatic", "plutoprint": "PlutoPrint", "weasyprint": "WeasyPrint"}
_SHEETS = {"a4": "A4", "letter": "US Letter"}
_TABLE_ENDINGS = {"foundry": "json", "megamek": "txt"}


def _audiences() -> dict[str, str]:
    """The first is the usual one."""
    if len(opened().campaign.companies) == 1:
        return {PLAYERS: "The players", GM: "The GM"}
    return {company().id: company().name, PLAYERS: "Every company", GM: "The GM"}


def _audience() -> str:
    return request.args.get("for") or next(iter(_audiences()))


def _paper() -> str:
    return request.args.get("paper") or request.cookies.get("paper") or "a4"


def _engine() -> str:
    """`auto` leaves the choice to kitgen."""
    return request.args.get("engine") or request.cookies.get("engine") or "auto"


@pages.get("/papers")
def papers() -> Response:
    audience, months = _audience(), reversed(months_of(opened()))
    drawn = page(
        "papers",
        "Papers",
        audience=audience,
        audiences=_audiences(),
        papers=papers_for(opened(), audience, company().id),
        prints=[each for each in desk().prints if each.asked.folder == opened().path],
        months=[Option(month, month_name(first_day(month))) for month in months],
        battles=battles_to_export(opened(), company()),
        sheet=_paper(),
        sheets=_SHEETS,
        engine=_engine(),
        engines=_ENGINES,
        themes=THEMES,
    )
    response = make_response(drawn)
    for name, choices in (("paper", _SHEETS), ("engine", _ENGINES)):
        if (choice := request.args.get(name, "")) in choices:
            response.set_cookie(name, choice, max_age=timedelta(days=365), samesite="Strict")
    return response


@pages.get("/papers/<name>.<format>")
def paper(name: str, format: str) -> ResponseReturnValue:
    made = printed(name, format, _audience(), company().id)
    if isinstance(made, Print):
        return redirect(url_for("papers.progress", ticket=made.ticket), 303)
    return _with_warnings(made)


def printed(name: str, format: str, audience: str, whose: str | None) -> Download | Print:
    """A long one is only begun, if it was a browser that asked and can show how it goes."""
    given, is_blank = request.args, "blank" in request.args
    is_for_players = request.blueprint == "players"
    subject = None if is_blank else given.get("subject") or None
    choices: dict[str, Any] = {
        "audience": audience,
        "company": whose,
        "format": format,
        "paper": _paper(),
        "month": None if is_blank else given.get("month") or None,
        "blank": is_blank,
        "fold": "fold" in given,
        "engine": None if _engine() == "auto" else _engine(),
        "theme": given.get("theme") or None,
        "forecast": "forecast" in given,
        # A player's own download must not count as handed out by the GM.
        "leave_nothing_out": name == TONIGHT and ("all" in given or is_for_players),
    }
    now = opened()
    # "Save link as" and other programs want the file itself, and wait for it.
    if not (is_long(name, choices) and "text/html" in request.accept_mimetypes.values()):
        return download(now, name, subject, **choices)
    asked = Asked(
        _title(name, format, audience),
        "papers" if name in SETS else "",
        request.full_path,
        now.path,
        (now.digest, now.rule_files, choices),
        audience if is_for_players else None,
    )
    work = partial(download_beside_play, now.path, name, subject, choices)
    return desk().prints.start(asked, work)


def _title(name: str, format: str, audience: str) -> str:
    kit = "The players’ site" if format == "html" else "The whole kit"
    title = {TONIGHT: "Tonight’s packet", "kit": kit}.get(name) or paper_title(name)
    companies = opened().campaign.companies
    if audience in companies:
        return f"{title}, for {companies[audience].name}"
    return f"{title}, for the GM" if audience == GM else title


def find_print(ticket: str, players: str | None = None) -> Print:
    return desk().prints.find(ticket, players) or abort(404)


def file_of(found: Print) -> Response:
    return as_file(found.errand.result or abort(404))


@pages.get("/prints/<ticket>")
def progress(ticket: str) -> ResponseReturnValue:
    if not (found := desk().prints.find(ticket, None)):  # the desk has been restarted
        return redirect(url_for("papers.papers"))
    return page("print", found.asked.title, job=found)


@pages.get("/prints/<ticket>/progress")
def progress_so_far(ticket: str) -> dict[str, int]:
    return find_print(ticket).errand.state


@pages.get("/prints/<ticket>/file")
def file(ticket: str) -> Response:
    return file_of(find_print(ticket))


@pages.post("/prints/<ticket>/stop")
def stop(ticket: str) -> ResponseReturnValue:
    find_print(ticket).errand.stop()
    return redirect(url_for("papers.progress", ticket=ticket), 303)


def as_file(made: Download) -> Response:
    is_page = made.name.endswith(".html")
    return send_file(BytesIO(made.data), download_name=made.name, as_attachment=not is_page)


def _with_warnings(made: Download) -> Response:
    """A download has no page, so they wait for the next one."""
    if made.warnings:
        desk().notice = Outcome("", [], [], [], made.warnings)
    return as_file(made)


@pages.get("/export/<name>.<format>")
def export(name: str, format: str) -> Response:
    session, whose = opened().session, company().id
    month, battle, side = (request.args.get(key) or None for key in ("month", "battle", "side"))
    warnings: list[str] = []
    if name == "ledger":
        data = export_ledger(session, format, month=month, company=whose)
        stem = f"{whose} ledger {month or ''}"
    elif name == "roster":
        data = export_roster(session, format, company=whose, with_notes=_audience() == GM)
        stem = f"{whose} roster"
    elif (name, format) == ("force", "mul"):
        reader = _audience() if side else None
        data = export_force(
            session, battle, side=side, audience=reader, company=whose, warn=warnings.append
        )
        is_secret = side not in (None, "own")
        stem = f"{battle or whose} {side or 'force'} {GM * is_secret}"
    else:
        abort(404)
    return _with_warnings(Download(f"{slug(stem)}.{format}", as_saved(data, format), warnings))


@pages.get("/export/tables/<table>/<any(foundry, megamek):format>")
def export_roll_table(table: str, format: str) -> Response:
    facts = {name: text for name, text in request.args.items() if text and name != "as"}
    made = export_table(opened().session, table, format, facts)
    name = f"{slug(table)}.{_TABLE_ENDINGS[format]}"
    return _with_warnings(Download(name, made.data, made.warnings))


@pages.get("/export/tables/<table>/yaml")
def copy_of_table(table: str) -> Response:
    copy = house_copy(opened().session, table)
    return as_file(Download(f"{slug(table)}.yaml", copy.encode(), []))
