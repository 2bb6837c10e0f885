"""The command line's names and hints, as they read on a page."""

import re
import shlex
from collections.abc import Iterator

from flask import g, url_for
from markupsafe import Markup

from kitgen.model.arguments import Positional
from kitgen.model.campaign import CampaignState
from kitgen.model.names import slug

_OFFER = r"\boffer-\d{4}-\d\d(?:-\w+)+"
_HINT = re.compile(
    r"'(?:kitgen (?P<command>[a-z][^']*)|(?P<bare>[a-z]+ [a-z-]+))'"
    r'|(?P<reason>--reason "why")'
    r"|(?<![\w-])--(?P<flag>[a-z][a-z-]*)(?: (?P<row>[A-Z]+\d+)=(?P<value>\w+))?"
    rf"|(?P<offer>{_OFFER})"
)
_ID_IN_BRACKETS = re.compile(r" \((?P<id>[a-z0-9]+(?:-[a-z0-9]+)*)\)")
_RULE_ID = re.compile(r" \([a-z]+\.(?!(?:yaml|csv|xlsx|json|pdf|mul|xml|txt|md)\))[a-z][a-z-]+\)")
# Help that is true only of typing.
_ON_A_PAGE = {
    ", by its id, or a civilian vehicle by its name": "",
    "Sell at MARKET: open, auction, black or civilian.": "Sell a unit at one of the markets.",
    " --salvage and --ejected replace their lists; give 'none' to empty one.": "",
    " --dry-run previews.": "",
    ", as in --result defeat or --damage A2=light": "",
    "Drop --salvage.": "Untick --salvage.",
}
_CAPITALS = {
    "dmy": "day first",
    "mdy": "month first",
    "id": "ID",
    "xp": "XP",
    "bv": "BV",
    "toe": "TO&E",
    "mech": "’Mech",
    "gm": "GM",
}
_FLAGS = {"dry-run": "Preview", "for": "Audience", "from": "File", "roll": "Your dice"}
_PAGES = {
    "status": "home.home",
    "undo": "home.home",
    "redo": "home.home",
    "pack": "sections.everything",
    "log": "books.log",
    "table": "tables.tables",
    "forecast": "offers.offers",
}
_OTHER_ORDERS = ("company.add", "import.roster", "import.ledger", "import.force", "import.shelf")
_TITLES = {
    "advance": "Advance",
    "battle.add": "Add a battle",
    "battle.cache": "Star League cache",
    "battle.drop": "Hot drop",
    "battle.patrol": "Win by patrol",
    "battle.pick": "Pick units",
    "battle.refit": "Refit a battle",
    "battle.reroll": "Reroll a condition",
    "battle.report": "Enter a result",
    "battle.resolve": "Settle by dice",
    "company.show": "Rating and costs",
    "contract.add": "Write an offer",
    "contract.close": "End a contract",
    "contract.event": "Cause an event",
    "contract.past": "Enter past contracts",
    "contract.list": "Offers and contracts",
    "contract.standing": "Standing with employers",
    "ledger.add": "Enter income or a cost",
    "loan.add": "Enter an old loan",
    "loan.take": "Borrow",
    "loan.list": "Loans",
    "battle.list": "Battles",
    "lance.list": "Lances",
    "market.list": "Units for sale",
    "market.parts": "Parts",
    "market.stock": "Enter owned parts",
    "person.recruits": "Recruits",
    "person.list": "Roster",
    "person.set": "Edit the record",
    "unit.set": "Edit the unit",
    "ship.add": "Enter an owned ship",
    "ship.list": "Ships",
    "unit.list": "Units",
}


def heading(name: str) -> str:
    words = " ".join(_CAPITALS.get(word, word) for word in re.split(r"[-_. ]", name))
    return words[:1].upper() + words[1:]


def verb(command: str) -> str:
    """An action or listing, among others of its group."""
    return _TITLES.get(command) or heading(command.partition(".")[2] or command)


def command_title(command: str) -> str:
    group, _, name = command.partition(".")
    if name in ("", "list", "show"):
        return _TITLES.get(command) or heading(group)
    return _TITLES.get(command) or f"{heading(group)}: {heading(name).lower()}"


def plainly(text: str) -> Markup:
    """A message with its commands as links, and its flags by the names of their fields."""
    for typed, shown in _ON_A_PAGE.items():
        text = text.replace(typed, shown)
    return Markup().join(_pieces(without_ids(text)))


def without_ids(text: str) -> str:
    """A line without the ids of rules, or those that stand beside names so as to be typed."""

    def unless_repeated(found: re.Match[str]) -> str:
        name, key = f"-{slug(found.string[: found.start()])}", found["id"]
        is_repeated = name.endswith((f"-{key}", "-" + re.sub(r"-\d+$", "", key)))
        return "" if is_repeated else found[0]

    text = _RULE_ID.sub("", re.sub(f"{_OFFER}: ", "", text))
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


def _pieces(text: str) -> Iterator[str]:
    place = 0
    for hint in _HINT.finditer(text):
        yield text[place : hint.start()]
        place = hint.end()
        yield _reworded(hint) or hint[0]
    yield text[place:]


def _reworded(hint: re.Match[str]) -> str | None:
    if hint["reason"]:
        return "a reason under “Dice and rulings”"
    if hint["row"]:
        return f"{hint['row']} marked “{heading(hint['value'])}”"
    if flag := hint["flag"]:
        return f"“{_FLAGS.get(flag) or heading(flag)}”"
    if "opened" not in g:
        return None
    session, anchor = g.opened.session, Markup('<a href="{}">{}</a>')
    if offer := hint["offer"]:
        contract = g.opened.campaign.contracts.get(offer)
        return contract.title if contract else None
    words = hint["command"] or hint["bare"]
    key = ".".join(words.split()[:2]).partition(".--")[0]
    if hint["bare"] and key not in (*session.playbook.actions, *session.playbook.listings):
        return None
    address = address_of(words)
    return anchor.format(address, command_title(key)) if address else None


def address_of(command: str, company: str | None = None) -> str | None:
    """The page that does what these words after `kitgen` would, with its form filled in."""
    try:
        words = shlex.split(command)
    except ValueError:
        return None
    if "opened" not in g or not words:
        return None
    bare, flags = _split(words)
    playbook, key = g.opened.session.playbook, ".".join(bare[:2])
    given = {name: value for name, value in flags.items() if not _is_placeholder(value)}
    subjects = [word if not _is_placeholder(word) else None for word in bare[2:]]
    whose = given.get("company") or company
    values: dict[str, object] = {"as": whose} if whose else {}
    if key in playbook.actions:
        fields = playbook.actions[key].arguments.model_fields
        places = [
            n for n, f in fields.items() if any(isinstance(m, Positional) for m in f.metadata)
        ]
        values |= dict(zip(places, subjects, strict=False))
        values |= {name: value for name, value in given.items() if name in fields}
        return link("ordering.order", _id=key, **values)
    if key in playbook.listings:
        return link("sections.listing", name=key, subject=subjects[:1], **values)
    if bare[:1] == ["print"] and bare[1:2]:
        if _is_placeholder(bare[1]) or None in subjects or flags.keys() - given.keys():
            return link("papers.papers", **values)
        if given.get("for") in g.opened.campaign.companies:
            values["as"] = given["for"]
        values |= {"subject": subjects[:1], "for": given.get("for"), "month": given.get("month")}
        document = playbook.documents.get(bare[1])
        format = "html" if document and "html" in document.formats else "pdf"
        return link("papers.paper", name=bare[1], format=format, **values)
    if key in ("pack.on", "pack.off") and subjects and subjects[0]:
        return link("ordering.switch", name=subjects[0], state=bare[1], **values)
    if words[0] == "advance":
        values |= {name: given.get(name) for name in ("days", "months", "auto")}
        return link("ordering.order", _id="advance", **values)
    if key in _OTHER_ORDERS:
        return link("ordering.order", _id=key, **values)
    return link(_PAGES[words[0]], **values) if words[0] in _PAGES else None


def _is_placeholder(word: str) -> bool:
    """As in `mission post TITLE`. A tag, such as M1, has a digit."""
    return re.fullmatch(r"[A-Z]+(=[A-Z]+)?", word) is not None


def link(endpoint: str, /, **values: object) -> str:
    """`url_for`, for values whose names are not known beforehand."""
    return url_for(endpoint, **values)  # type: ignore[arg-type]


def _split(words: list[str]) -> tuple[list[str], dict[str, str]]:
    bare: list[str] = []
    flags: dict[str, str] = {}
    flag = ""
    for word in words:
        if word.startswith("--"):
            flag = word[2:].replace("-", "_")
            flags[flag] = "yes"
        elif flag:
            flags[flag], flag = word, ""
        else:
            bare.append(word)
    return bare, flags
