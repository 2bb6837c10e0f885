"""The view to turn towards the table. It is given only what its audience may see."""

from flask import Blueprint, Response, abort, render_template

from kitgen.app.for_desk.downloads import papers_for
from kitgen.app.for_desk.overview import cash_trend, is_rated, livery, news_for
from kitgen.desk.charts import trend_chart
from kitgen.desk.papers import as_file, printed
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
def table(audience: str) -> str:
    own, campaign = _company_of(audience), opened().campaign
    standing = {}
    if own:
        contract = campaign.running_contract(own)
        waiting = [battle for battle in campaign.battles_of(own) if battle.is_waiting]
        if is_rated(opened()):
            standing["Rating"] = own.rating.value
        standing |= {
            "Place": f"Bound for {own.journey.to.world}" if own.journey else own.place.world,
            "Contract": f"{contract.title} for {contract.employer.name}" if contract else "None",
            "Battle": "; ".join(f"{battle.name}, {battle.lance_name}" for battle in waiting),
        }
    papers = papers_for(opened(), audience, own.id if own else None)
    return render_template(
        "desk/players.html",
        title=own.name if own else "The campaign",
        frame=livery(opened(), own),
        audience=audience,
        today=campaign.clock.date,
        cash=campaign.cash(own) if own else None,
        chart=trend_chart(cash_trend(opened(), own)) if own else None,
        standing={name: text for name, text in standing.items() if text},
        news=news_for(opened(), audience, _LINES_OF_NEWS),
        papers=[paper for paper in papers if paper.is_ready],
    )


@pages.get("/<audience>/<name>.<format>")
def paper(audience: str, name: str, format: str) -> Response:
    own = _company_of(audience)
    return as_file(printed(name, format, audience, own.id if own else None))
