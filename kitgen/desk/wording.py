"""Ids as they read on a page: of commands, fields, rolls and records."""

import re

from flask import g, url_for

from kitgen.app.for_desk.choices import desk_parts
from kitgen.model.campaign import CampaignState
from kitgen.model.names import slug

_OFFER = r"\boffer-\d{4}-\d\d(?:-\w+)+"
_ID_IN_BRACKETS = re.compile(r" \((?P<id>[a-z0-9]+(?:-[a-z0-9]+)*)\)")
_RULE_ID = re.compile(r" \([a-z]+\.(?!(?:yaml|csv|xlsx|json|pdf|mul|xml|txt|md)\))[a-z][a-z-]+\)")
_CAPITALS = {
    "dmy": "day first",
    "mdy": "month first",
    "id": "ID",
    "xp": "XP",
    "bv": "BV",
    "pv": "PV",
    "tmm": "TMM",
    "toe": "TO&E",
    "mech": "’Mech",
    "gm": "GM",
    "tsm": "TSM",
}


def heading(name: str) -> str:
    words = " ".join(_CAPITALS.get(word, word) for word in re.split(r"[-_. ]", name))
    return words[:1].upper() + words[1:]


def _title(command: str) -> str | None:
    return desk_parts(g.opened).titles.get(command) if g and "opened" in g else None


def verb(command: str) -> str:
    """An action or listing, among others of its group."""
    return _title(command) or heading(command.partition(".")[2] or command)


def paper_title(document: str) -> str:
    return _title(f"print.{document}") or heading(document)


def command_title(command: str) -> str:
    group, _, name = command.partition(".")
    if name in ("", "list", "show"):
        return _title(command) or heading(group)
    return _title(command) or f"{heading(group)}: {heading(name).lower()}"


def without_ids(text: str) -> str:
    """A line without the ids of rules, or those that stand beside names so as to be typed."""

    def unless_repeated(found: re.Match[str]) -> str:
        name, key = f"-{slug(found.string[: found.start()])}", found["id"]
        is_repeated = name.endswith((f"-{key}", "-" + re.sub(r"-\d+$", "", key)))
        return "" if is_repeated else found[0]

    def title_of_offer(found: re.Match[str]) -> str:
        offer = g.opened.campaign.contracts.get(found[0]) if g and "opened" in g else None
        return offer.title if offer else found[0]

    text = re.sub(_OFFER, title_of_offer, _RULE_ID.sub("", re.sub(f"{_OFFER}: ", "", text)))
    return _ID_IN_BRACKETS.sub(unless_repeated, text)


def roll_name(key: str) -> tuple[str, str]:
    """A roll's table, and its day and subject, from its key `date/rule/subject`."""
    day, rule, subject = [*key.partition("#")[0].split("/", 2), "", ""][:3]
    if "opened" not in g or not subject or not re.fullmatch(r"\d{4}-\d\d-\d\d", day):
        return key, ""
    campaign, tables = g.opened.campaign, g.opened.session.rules.tables
    names = g.opened.keep("names", lambda: _names_in(campaign))
    parts = subject.split(".")
    if len(parts) > 1 and len(campaign.companies) == 1 and parts[0] in campaign.companies:
        del parts[0]
    about = ", ".join(names.get(part) or heading(part) for part in parts)
    title = tables[rule].spec.title if rule in tables else heading(rule)
    return title, f"{day}: {about}"


def _names_in(campaign: CampaignState) -> dict[str, str]:
    names = {key: contract.title for key, contract in campaign.contracts.items()}
    names |= {key: battle.name or battle.summary for key, battle in campaign.battles.items()}
    for company in campaign.companies.values():
        names |= {key: each.name for key, each in (company.people | company.units).items()}
        names[company.id] = company.name
    return names


def link(endpoint: str, /, **values: object) -> str:
    """`url_for`, for values whose names are not known beforehand."""
    return url_for(endpoint, **values)  # type: ignore[arg-type]
