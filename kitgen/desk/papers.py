"""Every document, to preview or download, and the exports for other programs."""

from datetime import timedelta
from io import BytesIO

from flask import Blueprint, Response, abort, make_response, request, send_file

from kitgen.app.exporting.force import export_force
from kitgen.app.exporting.ledger import export_ledger
from kitgen.app.for_desk.downloads import Download, download, papers_for
from kitgen.app.importing.roster import export_roster
from kitgen.app.outcome import Outcome
from kitgen.app.printing.documents import TONIGHT
from kitgen.desk.frame import page
from kitgen.desk.state import company, desk, opened
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.theme import THEMES

pages = Blueprint("papers", __name__)
_ENGINES = {"auto": "Automatic", "plutoprint": "PlutoPrint", "weasyprint": "WeasyPrint"}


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
    audience = _audience()
    listed = papers_for(opened(), audience, company().id)
    context = {"audience": audience, "audiences": _audiences(), "papers": listed, "sheet": _paper()}
    response = make_response(
        page("papers", "Papers", **context, engine=_engine(), engines=_ENGINES, themes=THEMES)
    )
    for name, choices in (("paper", ("a4", "letter")), ("engine", _ENGINES)):
        if (choice := request.args.get(name, "")) in choices:
            response.set_cookie(name, choice, max_age=timedelta(days=365), samesite="Strict")
    return response


@pages.get("/papers/<name>.<format>")
def paper(name: str, format: str) -> Response:
    made = printed(name, format, _audience(), company().id)
    if made.warnings:
        desk().notice = Outcome("", [], [], [], made.warnings)
    return as_file(made)


def printed(name: str, format: str, audience: str, whose: str | None) -> Download:
    asked, is_blank = request.args, "blank" in request.args
    return download(
        opened(),
        name,
        None if is_blank else asked.get("subject") or None,
        audience=audience,
        company=whose,
        format=format,
        paper=_paper(),
        month=None if is_blank else asked.get("month") or None,
        blank=is_blank,
        fold="fold" in asked,
        engine=None if _engine() == "auto" else _engine(),
        theme=asked.get("theme") or None,
        # A player's own download must not count as handed out by the GM.
        leave_nothing_out=name == TONIGHT and ("all" in asked or request.blueprint == "players"),
    )


def as_file(made: Download) -> Response:
    is_page = made.name.endswith(".html")
    return send_file(BytesIO(made.data), download_name=made.name, as_attachment=not is_page)


@pages.get("/export/<name>.<format>")
def export(name: str, format: str) -> Response:
    session, whose = opened().session, company().id
    warnings: list[str] = []
    if name == "ledger":
        data = export_ledger(session, format, company=whose)
    elif name == "roster":
        data = export_roster(session, format, company=whose, with_notes=_audience() == GM)
    elif (name, format) == ("force", "mul"):
        data = export_force(session, company=whose, warn=warnings.append)
    else:
        abort(404)
    return as_file(Download(f"{whose}-{name}.{format}", data, warnings))
