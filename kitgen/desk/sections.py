"""The pages that are made of listings and the commands that go with them."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, request

from kitgen.app.for_desk.choices import Tab
from kitgen.app.for_desk.naming import episode_title
from kitgen.app.house_audit import idle_in_house, mistakes_in_house
from kitgen.app.house_doubts import doubts_in_house
from kitgen.app.settings.packs import list_packs
from kitgen.desk.forms import campaign_forms
from kitgen.desk.frame import page
from kitgen.desk.listings import (
    Link,
    action_links,
    command_groups,
    in_groups,
    links_for,
    possible_actions,
    show,
)
from kitgen.desk.state import company, opened, pack_parts, picker
from kitgen.desk.wording import command_title, group_title, link
from kitgen.model.messages import help_of
from kitgen.model.units import Damage

pages = Blueprint("sections", __name__)


def find_tab(name: str) -> Tab:
    return next((tab for tab in pack_parts().tabs if tab.id == name), None) or abort(404)


def section(*groups: str, without: Sequence[str] = ()) -> dict[str, Any]:
    """The commands of these command groups, and those of their listings that need no subject."""
    playbook, homes = opened().session.playbook, pack_parts().homes
    listings = playbook.listings
    tab = next((each for each in pack_parts().tabs if each.groups == groups), Tab("", ""))
    guests = [key for key, home in homes.items() if tab.id and home == tab.id]
    # A list that takes a subject only narrows itself; `show` has nothing to show without one.
    whole = [
        key
        for group in groups
        for key in sorted(in_groups(listings, group), key=lambda key: not key.endswith(".list"))
        if key not in homes and not (listings[key].subject and key.endswith(".show"))
    ]
    keys = dict.fromkeys([*tab.listings, *whole, *guests])
    commands: dict[str, list[Link]] = {}
    for key in dict.fromkeys(
        [*(k for g in groups for k in in_groups(playbook.actions, g)), *guests]
    ):
        if key in playbook.actions:
            title = group_title(key.partition(".")[0])
            commands.setdefault(title, []).extend(possible_actions([key]))
    return {
        "commands": commands,
        "listings": [show(key) for key in keys if key in listings and key not in without],
    }


@pages.get("/<name>")
def tab(name: str) -> str:
    found = find_tab(name)
    return page("section", found.title, **section(*found.groups))


@pages.get("/group/<name>")
def group(name: str) -> str:
    playbook = opened().session.playbook
    if not in_groups([*playbook.actions, *playbook.listings], name):
        abort(404)
    return page("section", group_title(name), **section(name))


@pages.get("/toe")
def toe() -> str:
    pilots = picker().pick_list("pilot")
    return page(
        "toe",
        "Organisation and equipment",
        units=_by_id("unit.list"),
        musters=_by_id("lance.list"),
        pilots=pilots.options.values() if pilots else (),
        **section(*find_tab("toe").groups, without=("unit.list", "lance.list", "company.show")),
    )


@pages.get("/story")
def story() -> str:
    """A GM who writes files and has no terminal learns here what is wrong with them."""
    now = opened()
    house, rules = now.path / "house", now.session.rules
    return page(
        "story",
        "Story",
        house=house.absolute(),
        mistakes=now.keep("house mistakes", lambda: list(mistakes_in_house(now.session, house))),
        doubts=now.keep("house doubts", lambda: list(doubts_in_house(now.session, house))),
        idle=list(idle_in_house(rules, now.campaign, house)),
        acting=[_acting(key) for key in rules.triggered_tables],
        **section(*find_tab("story").groups),
    )


def _acting(key: str) -> dict[str, object]:
    spec = opened().session.rules.table(key).spec
    return {"id": key, "spec": spec, "during": spec.during and episode_title(opened(), spec.during)}


@pages.get("/repairs")
def repairs() -> str:
    jobs = {
        key: unit
        for key, unit in company().units.items()
        if unit.state is not Damage.UNDAMAGED or unit.refit
    }
    at_home = [key for key, home in pack_parts().homes.items() if home == "repairs"]
    return page(
        "repairs",
        "Repairs",
        jobs=jobs,
        facts={key: picker().listing("unit.show", key) for key in jobs},
        listings=[show(key) for key in at_home if key in opened().session.playbook.listings],
    )


def _by_id(listing: str) -> dict[str, Any]:
    rows: Any = picker().listing(listing)
    return {row["id"]: row for row in rows}


@pages.get("/list/<name>")
def listing(name: str) -> str:
    if name not in opened().session.playbook.listings:
        abort(404)
    subject, subjects = request.args.get("subject") or None, picker().subjects(name)
    shown = show(name, subject)
    chosen = subjects.options.get(subject or "") if subjects else None
    return page(
        "listing",
        chosen.name if chosen else shown.title,
        shown=shown,
        word=opened().session.playbook.listings[name].subject,
        subject=subject,
        subjects=subjects,
        buttons=links_for(name.partition(".")[0], subject) if subject else [],
    )


@pages.get("/orders")
def everything() -> str:
    playbook = opened().session.playbook
    groups = command_groups()

    def looks(group: str) -> list[Link]:
        return [
            Link(
                command_title(key),
                link("sections.listing", name=key),
                help_of(playbook.listings[key].view),
            )
            for key in in_groups(playbook.listings, group)
        ]

    own = [
        Link(each.title, link("commands.form_page", _id=each.id), each.help)
        for each in campaign_forms()
    ]
    checking = "Look for mistakes in what you have edited, and audit the ledger."
    own.append(Link(command_title("check"), link("errors.check_files"), checking))
    imports = [each for each in own if "/import." in each.address]
    megamek = "Use the units and worlds of a copy of MegaMek on this computer."
    imports.append(Link(command_title("import.megamek"), link("megamek.folder"), megamek))
    return page(
        "commands",
        "Settings and index",
        settings={
            "The campaign": [each for each in own if each not in imports],
            "Bring in a file": imports,
        },
        groups={group_title(each): looks(each) + action_links(each) for each in sorted(groups)},
        packs=list_packs(opened().path),
    )
