"""What surrounds every page of the GM's: the masthead, the tabs, the last outcome and Undo."""

from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any
from urllib.parse import quote, urlencode

from flask import Blueprint, g, render_template, request, url_for

from kitgen.app.for_desk.choices import DeskParts
from kitgen.app.for_desk.overview import is_rated, last_entry, livery
from kitgen.app.play.undoing import next_redo
from kitgen.app.watching import Opened
from kitgen.desk import remedies, wording
from kitgen.desk.listings import Link, command_groups
from kitgen.desk.state import company, desk, opened, pack_parts
from kitgen.desk.wording import link
from kitgen.model.campaign import CampaignState
from kitgen.model.dates import first_day, month_name, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.money import ZERO


@dataclass(frozen=True)
class LastChange:
    cash: Decimal = ZERO
    papers: list[Link] = field(default_factory=list)


def change_since(before: Opened | None) -> LastChange:
    if before is None or company().id not in before.campaign.companies:
        return LastChange()
    then, now = before.campaign, opened().campaign
    if now.revision != then.revision + 1:  # an undo, or a terminal has changed it further
        return LastChange()
    moved = now.cash(company()) - then.cash(then.companies[company().id])
    return LastChange(moved, [*_reports(then, now), *_ledger(then, now)])


def _reports(then: CampaignState, now: CampaignState) -> list[Link]:
    return [
        Link(
            f"Report of {battle.name or battle.summary}",
            link("papers.paper", name="report", format="html", subject=battle.id),
        )
        for battle in now.battles_of(company())
        if battle.result and battle.id in then.battles and not then.battles[battle.id].result
    ]


def _ledger(then: CampaignState, now: CampaignState) -> list[Link]:
    if month_of(then.clock.date) == month_of(now.clock.date):
        return []
    return [
        Link(
            f"Ledger of {month_name(first_day(month))}, as PDF",
            link("papers.paper", name="ledger", format="pdf", month=month),
        )
        for month in opened().history.months()[-1:]
    ]


pages = Blueprint("frame", __name__)
pages.add_app_template_filter(remedies.worded)
pages.add_app_template_filter(remedies.worded_as_stored)
pages.add_app_template_filter(remedies.unlinked)
pages.add_app_template_filter(wording.roll_name)
pages.add_app_template_filter(wording.roll_result)
pages.add_app_template_filter(wording.heading)
pages.add_app_template_filter(wording.paper_title)
pages.add_app_template_filter(wording.command_title)

BACK = "_home"  # in the address of a form that returns to Home
_REFERENCE = {
    "Tables": "tables.tables",
    "Log": "books.log",
    "Settings and index": "sections.everything",
}
_FOR_ANY_COMPANY = ("month", "find", "before")  # what an address may say that is no company's own


@pages.app_url_defaults
def keep_the_company(endpoint: str, values: dict[str, Any]) -> None:
    acting = request.args.get("as")
    if acting and endpoint != "static" and not endpoint.startswith("players."):
        values.setdefault("as", acting)


@pages.app_url_defaults
def keep_the_way_back(endpoint: str, values: dict[str, Any]) -> None:
    """A form that Home's steps opened returns there, however often it is drawn first."""
    is_this_form = endpoint == request.endpoint and values.get("_id") == (
        request.view_args or {}
    ).get("_id")
    if is_this_form and BACK in request.args:
        values.setdefault(BACK, request.args[BACK])


@pages.app_template_global()
def in_coins(amount: Decimal) -> dict[str, str]:
    """In each other money that the rules give their prices in."""
    coins = pack_parts().coins if g.get("opened") else {}
    return {name: convert(opened().session.rules, amount) for name, convert in coins.items()}


def tab_link(tab: str, **values: object) -> str:
    return wording.link("sections.tab", name=tab, **values) if tab else url_for("home.home")


def home_of(command: str) -> str:
    """The page that a command, or a whole group, belongs to."""
    parts, group = pack_parts(), command.partition(".")[0]
    tab = parts.homes.get(command, next((t.id for t in parts.tabs if group in t.groups), None))
    return url_for("sections.group", name=group) if tab is None else tab_link(tab)


def page(template: str, title: str, **context: Any) -> str:
    running = desk()
    notice, running.notice = running.notice, None
    before, running.before = running.before, None
    around: dict[str, Any] = {
        "title": title,
        "notice": notice,
        "last_change": LastChange(),
        "token": running.token,
        "is_in_demo": running.is_in_demo,
        "has_campaign": running.watch.has_campaign,
        "seen": "",
        "frame": livery(None, None),
        "campaign": None,
        "company": None,
        "tabs": [],
        "asides": [],
        "switches": {},
        "last": None,
        "is_rated": False,
        "pack_parts": DeskParts(),
    }
    # The page that reports a broken file has to be drawn too.
    with suppress(KitgenError):
        around["seen"] = running.watch.digest()
        if running.watch.has_campaign:
            around |= {"seen": opened().digest, "campaign": opened().campaign, "company": company()}
            around |= {"tabs": _tabs(), "asides": _asides(), "last": last_entry(opened())}
            around["switches"] = {key: _switched_to(key) for key in opened().campaign.companies}
            around |= {"pack_parts": pack_parts(), "is_rated": is_rated(opened())}
            around["frame"] = livery(opened(), company())
            around["last_change"] = change_since(before)
    around["redo"] = next_redo(running.watch.path, opened() if around["campaign"] else None)
    name = around["pack_parts"].templates.get(template, f"desk/{template}.html")
    return render_template(name, **around | context)


def _tabs() -> list[tuple[str, str]]:
    groups, tabs = command_groups(), pack_parts().tabs
    claimed = {group for tab in tabs for group in tab.groups}
    return [
        ("Home", url_for("home.home")),
        *((tab.title, tab_link(tab.id)) for tab in tabs if not tab.is_aside),
        *((wording.group_title(group), home_of(group)) for group in groups if group not in claimed),
        ("Papers", url_for("papers.papers")),
    ]


def _asides() -> list[tuple[str, str]]:
    """A game may have taken away all that a tab holds."""
    groups = set(command_groups())
    tabs = (tab for tab in pack_parts().tabs if tab.is_aside and set(tab.groups) & groups)
    return [
        *((tab.title, tab_link(tab.id)) for tab in tabs),
        *((name, url_for(endpoint)) for name, endpoint in _REFERENCE.items()),
    ]


def _switched_to(key: str) -> str:
    """This page for another company. One company's record gives way to the tab that it is on."""
    if not request.url_rule or "GET" not in (request.url_rule.methods or ()):
        return link("home.home", **{"as": key})
    path = request.path
    if request.endpoint == "sections.listing" and request.args.get("subject"):
        path = home_of((request.view_args or {})["name"]).partition("?")[0]
    kept = {name: value for name, value in request.args.items() if name in _FOR_ANY_COMPANY}
    return f"{quote(path)}?{urlencode(kept | {'as': key})}"
