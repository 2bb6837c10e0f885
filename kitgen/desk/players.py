"""The view to turn towards the table. It is given only what its audience may see."""

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.for_desk.downloads import papers_for
from kitgen.app.for_desk.overview import cash_trend, is_rated, livery, news_for
from kitgen.app.for_desk.players_view import cards_for, dates_for, standing_for
from kitgen.desk.charts import trend_chart
from kitgen.desk.papers import as_file, file_of, find_print, printed
from kitgen.desk.prints import Print
from kitgen.desk.state import opened
from kitgen.model.company import Company
from kitgen.model.journal import PLAYERS

pages = Blueprint("players", __name__, url_prefix="/players")

_LINES_OF_NEWS = 14


def _company_of(audience: str) -> Company | None:
    companies = opened().campaign.companies
    if audience == PLAYERS:
        return next(iter(companies.values())) if len(companies) == 1 else None
    return companies.get(audience) or abort(404)


@pages.get("/", defaults={"audience": PLAYERS})
@pages.get("/<audience>/")
def table(audience: str) -> ResponseReturnValue:
    """An open view asks for this every few seconds."""
    own = _company_of(audience)
    response = make_response(opened().keep(("players", audience), lambda: _drawn(audience, own)))
    # Of the page alone. The campaign's digest would tell that a rival had made a secret move.
    response.add_etag()
    return response.make_conditional(request)


def _drawn(audience: str, own: Company | None) -> str:
    now, standing = opened(), {}
    if own:
        standing["Place"] = f"Bound for {own.journey.to.world}" if own.journey else own.place.world
        if is_rated(now):
            standing["Rating"] = own.rating.value
        standing |= standing_for(now, audience)
    papers = papers_for(now, audience, own.id if own else None)
    return render_template(
        "desk/players.html",
        title=own.name if own else "The campaign",
        frame=livery(now, own),
        audience=audience,
        today=now.campaign.clock.date,
        cash=now.campaign.cash(own) if own else None,
        cards=cards_for(now, audience),
        dates=dates_for(now, own) if own else [],
        chart=trend_chart(cash_trend(now, own)) if own else None,
        standing=standing,
        news=news_for(now, audience, _LINES_OF_NEWS),
        papers=[paper for paper in papers if paper.is_ready],
    )


@pages.get("/<audience>/<name>.<format>")
def paper(audience: str, name: str, format: str) -> ResponseReturnValue:
    own = _company_of(audience)
    made = printed(name, format, audience, own.id if own else None)
    if isinstance(made, Print):
        return redirect(url_for("players.progress", audience=audience, ticket=made.ticket), 303)
    return as_file(made)


@pages.get("/<audience>/prints/<ticket>")
def progress(audience: str, ticket: str) -> str:
    found, frame = find_print(ticket, audience), livery(opened(), _company_of(audience))
    context = {"title": found.asked.title, "frame": frame, "audience": audience}
    return render_template("desk/players_print.html", job=found, **context)


@pages.get("/<audience>/prints/<ticket>/progress")
def progress_so_far(audience: str, ticket: str) -> dict[str, int]:
    return find_print(ticket, audience).errand.state


@pages.get("/<audience>/prints/<ticket>/file")
def file(audience: str, ticket: str) -> ResponseReturnValue:
    return file_of(find_print(ticket, audience))
