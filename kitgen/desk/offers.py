"""Offers side by side, with their forecasts, for a system that has a tab `offers`."""

from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.play.forecast import USUAL_RUNS, kept_forecasts
from kitgen.desk.charts import profit_bars
from kitgen.desk.forecasting import Forecasting
from kitgen.desk.frame import page
from kitgen.desk.listings import links_for
from kitgen.desk.sections import find_tab, section
from kitgen.desk.state import company, desk, opened, pack_parts, picker
from kitgen.model.contract import Stage
from kitgen.model.forecast import ASSUMPTIONS

pages = Blueprint("offers", __name__)


@pages.get("/offers")
def offers() -> str:
    groups, listing = find_tab("offers").groups, pack_parts().pages["contract"]
    campaign, running = opened().campaign, desk().forecasting
    is_forecasting = bool(running and running.is_alive())
    on_table = list(campaign.contracts_of(company(), Stage.OFFER))
    facts: dict[str, Any] = {o.id: picker().listing(listing, o.id) for o in on_table}
    forecasts = {key: f for key, f in kept_forecasts(opened().session).items() if key in facts}
    if not is_forecasting:
        desk().forecasting = None
    in_hand = [c for c in campaign.contracts_of(company()) if c.stage is not Stage.OFFER]
    return page(
        "offers",
        "Offers and contracts",
        offers=on_table,
        in_hand=in_hand,
        facts=facts,
        buttons={offer.id: links_for(groups[0], offer.id) for offer in on_table},
        forecasts=forecasts,
        bars=profit_bars(forecasts),
        assumptions=ASSUMPTIONS,
        usual_runs=USUAL_RUNS,
        chosen_runs=running.runs if running else USUAL_RUNS,
        forecasting=running if is_forecasting else None,
        problems=running.problems if running else [],
        **section(*groups, without=[f"{groups[0]}.list"]),
    )


@pages.post("/forecast")
def start_forecast() -> ResponseReturnValue:
    running = desk().forecasting
    if running and running.is_alive():
        running.is_stopping = "stop" in request.form
    elif "stop" not in request.form:
        on_table = [offer.id for offer in opened().campaign.contracts_of(company(), Stage.OFFER)]
        asked, runs = request.form.getlist("offer"), request.form.get("runs", USUAL_RUNS, int)
        running = desk().forecasting = Forecasting(
            opened().path, company().id, asked or on_table, runs
        )
        running.start()
    return redirect(url_for("offers.offers", _anchor="forecast"), 303)


@pages.get("/forecast")
def forecast_progress() -> dict[str, int | bool]:
    running = desk().forecasting
    return {"running": bool(running and running.is_alive()), "done": running.done if running else 0}
