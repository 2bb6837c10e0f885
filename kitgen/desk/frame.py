"""What surrounds every page of the GM's: the masthead, the tabs, the last outcome and Undo."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, g, render_template, request, url_for

from kitgen.app.for_desk.overview import last_entry, livery
from kitgen.app.play.undoing import next_redo
from kitgen.desk import remedies, wording
from kitgen.desk.aftermath import Aftermath, aftermath_of
from kitgen.desk.state import company, desk, opened
from kitgen.model.errors import KitgenError
from kitgen.model.names import title as titled

pages = Blueprint("frame", __name__)
pages.add_app_template_filter(remedies.worded)
pages.add_app_template_filter(remedies.worded_as_stored)
pages.add_app_template_filter(wording.roll_name)
pages.add_app_template_filter(wording.heading)
pages.add_app_template_filter(wording.command_title)

_PLAY = {
    "Home": "home.home",
    "Offers": "offers.offers",
    "Month": "books.month",
    "Battles": "sections.battles",
    "TO&E": "sections.toe",
    "People": "sections.people",
    "Markets": "sections.markets",
    "Repairs": "sections.repairs",
    "Money": "books.money",
}
_REFERENCE = {
    "Papers": "papers.papers",
    "Tables": "tables.tables",
    "Log": "books.log",
    "All orders": "sections.everything",
}
# The page on which each of the usual command groups is at home. A pack's own gets a tab.
HOMES = {
    "contract": "offers.offers",
    "battle": "sections.battles",
    "unit": "sections.toe",
    "lance": "sections.toe",
    "company": "sections.toe",
    "person": "sections.people",
    "market": "sections.markets",
    "ship": "sections.markets",
    "loan": "books.money",
    "ledger": "books.money",
}


@pages.app_url_defaults
def keep_the_company(endpoint: str, values: dict[str, Any]) -> None:
    acting = g.get("acting") or request.args.get("as")
    if acting and endpoint != "static" and not endpoint.startswith("players."):
        values.setdefault("as", acting)


def home_of(group: str) -> str:
    return url_for(HOMES[group]) if group in HOMES else url_for("sections.group", name=group)


def page(template: str, title: str, **context: Any) -> str:
    running = desk()
    notice, running.notice = running.notice, None
    before, running.before = running.before, None
    around: dict[str, Any] = {
        "title": title,
        "notice": notice,
        "aftermath": Aftermath(),
        "token": running.token,
        "is_in_demo": running.is_in_demo,
        "has_campaign": running.watch.has_campaign,
        "seen": "",
        "frame": livery(None, None),
        "campaign": None,
        "company": None,
        "tabs": [],
        "last": None,
    }
    # The page that reports a broken file has to be drawn too.
    with suppress(KitgenError):
        around["seen"] = running.watch.digest()
        if running.watch.has_campaign:
            around |= {"seen": opened().digest, "campaign": opened().campaign, "company": company()}
            around |= {"tabs": _tabs(), "last": last_entry(opened())}
            around["frame"] = livery(opened(), company())
            around["aftermath"] = aftermath_of(before)
    around["redo"] = next_redo(running.watch.path, opened() if around["campaign"] else None)
    return render_template(f"desk/{template}.html", **around | context)


def _tabs() -> list[tuple[str, str]]:
    playbook = opened().session.playbook
    groups = dict.fromkeys(key.partition(".")[0] for key in (*playbook.actions, *playbook.listings))
    return [
        *((name, url_for(endpoint)) for name, endpoint in _PLAY.items()),
        *((titled(group), home_of(group)) for group in groups if group not in HOMES),
        *((name, url_for(endpoint)) for name, endpoint in _REFERENCE.items()),
    ]
