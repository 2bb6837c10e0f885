"""The summary: the next decision, the next game night, and what needs attention."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask import Blueprint

from kitgen.app.for_desk.concerns import concerns_of, units_ready
from kitgen.app.for_desk.overview import cash_trend, news_for
from kitgen.app.founding.adventures import EXAMPLE
from kitgen.app.queries.summary import summary_of
from kitgen.desk.beginnings import beginnings
from kitgen.desk.charts import trend_chart
from kitgen.desk.frame import BACK, page, tab_link
from kitgen.desk.listings import Link
from kitgen.desk.remedies import address_of
from kitgen.desk.state import company, desk, opened, pack_parts, picker
from kitgen.desk.wording import command_title, heading, link
from kitgen.model.battle import Battle
from kitgen.model.campaign import Prompt
from kitgen.model.contract import Stage
from kitgen.model.dates import long_date
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Command
from kitgen.model.wording import counted

pages = Blueprint("home", __name__)

_LINES_OF_NEWS, _MOST_ALIKE = 5, 2
_ANY_COMPANY = "COMPANY"
_ELSEWHERE = ("Cash", "Offer", "Lances", "Damaged", "Wounded")  # in the masthead, or on a tab


class Step(NamedTuple):
    text: str
    links: list[Link]
    is_done: bool


class Decision(NamedTuple):
    company: str
    question: str
    answers: list[Link]  # the first is the obvious one
    steps: Sequence[Step] = ()  # in place of those


@pages.get("/")
def home() -> str:
    if not desk().watch.has_campaign:
        ways = {"beginnings": beginnings(), "example": EXAMPLE, "folder": desk().home.absolute()}
        return page("welcome", "The GM’s desk", **ways)
    now, own = opened(), company()
    campaign, tabs = now.campaign, {tab.id: tab.title for tab in pack_parts().tabs}
    concerns = now.keep(("concerns", own.id), lambda: concerns_of(now, own))
    return page(
        "home",
        "Where we stopped",
        decisions=list(_decisions()),
        can_advance=all(prompt.optional for prompt in campaign.prompts.values()),
        waiting=[(each, _papers_of(each)) for each in campaign.battles.values() if each.is_waiting],
        prospect=_prospect(),
        concerns=[(text, Link(tabs[tab], tab_link(tab))) for text, tab in concerns],
        standing=list(_standing()),
        chart=trend_chart(cash_trend(now, own)),
        news=news_for(now, GM, _LINES_OF_NEWS),
    )


def _decisions() -> Iterator[Decision]:
    campaign, own = opened().campaign, company()
    for key, prompt in sorted(campaign.prompts.items(), key=lambda item: item[1].optional):
        yield _guided(key, prompt) or Decision(
            prompt.company, prompt.question, _answers(key, prompt)
        )
    # Offers that the calendar does not stop for, or that it has passed by.
    offers = list(campaign.contracts_of(own, Stage.OFFER))
    tab = next((tab for tab in pack_parts().tabs if tab.id == "offers"), None)
    if offers and tab and not (campaign.prompts or campaign.running_contract(own)):
        question = f"The company has no work, and {counted(len(offers), 'offer')} on the table."
        yield Decision(own.id, question, [Link("Read and sign", tab_link(tab.id))])


def _guided(key: str, prompt: Prompt) -> Decision | None:
    if (guide := pack_parts().guides.get(prompt.action)) is None:
        return None
    question, tasks = guide(picker().request(), key)
    steps = [
        Step(text, [Link(name, _address(each, None)) for name, each in buttons.items()], is_done)
        for text, buttons, is_done in tasks
    ]
    return Decision(prompt.company, question, [], steps)


def _and_back(address: str) -> str:
    """A form that Home leads to returns there."""
    if not address.startswith("/do/"):
        return address
    return f"{address}{'&' if '?' in address else '?'}{BACK}=yes"


def _papers_of(battle: Battle) -> list[Link]:
    whose = battle.company if len(opened().campaign.companies) > 1 else None
    commands = {
        **{command_title(key): Command(key, battle.id) for key in pack_parts().before_battle},
        "Players’ briefing": Command("print", "briefing", battle.id, audience=whose or PLAYERS),
        "GM’s sheet": Command("print", "briefing", battle.id, audience=GM),
        "Field and forces": Command("battle.show", battle.id),
    }
    if battle.script or battle.hand_picked:
        commands["Edit the battle"] = Command("battle.edit", battle.id)
    if not battle.hand_picked:
        commands["Larger, smaller, harder or easier"] = Command("battle.refit", battle.id)
    addresses = {text: address_of(command, whose) for text, command in commands.items()}
    for text, audience in (("Briefing as PDF", whose or PLAYERS), ("GM’s sheet as PDF", GM)):
        paper = {"subject": battle.id, "for": audience, "as": whose}
        if addresses["GM’s sheet"]:
            addresses[text] = link("papers.paper", name="briefing", format="pdf", **paper)
    return [Link(text, address) for text, address in addresses.items() if address]


def _prospect() -> str:
    """When there will be something to play, while no battle waits."""
    campaign, own = opened().campaign, company()
    if booked := [each.date for each in campaign.battles_of(own) if not each.is_revealed]:
        return f"A battle is booked for {long_date(min(booked))}. Advance to reach it."
    if game := next(filter(None, (say(picker().request()) for say in pack_parts().next_games)), ""):
        return game
    contract = campaign.running_contract(own)
    if contract and contract.stage is Stage.SIGNED:
        begins = long_date(contract.term[0])
        return f"The contract begins on {begins}. Advance, and kitgen stops at its first battle."
    if contract:
        return "No battle is waiting. Advance, and kitgen stops at the next one."
    return "No battle is waiting. Battles come once the company has work."


def _standing() -> Iterator[tuple[str, list[str], str | None]]:
    """The lines of `status`, with one row to a heading and a link to its working."""
    now, own = opened(), company()
    campaign = now.campaign
    lines = now.keep(("summary", own.id), lambda: summary_of(now.path, campaign, own, now.session))
    alike: dict[str, list[str]] = {}
    for name, text in lines:
        if name not in _ELSEWHERE:
            alike.setdefault(name, []).append(text)
    alike["Ready"] = [units_ready(now, own)]
    contract = campaign.running_contract(own)
    for name, texts in alike.items():
        if len(texts) > _MOST_ALIKE + 1:
            texts = [*texts[:_MOST_ALIKE], f"and {len(texts) - _MOST_ALIKE} more"]
        where = pack_parts().workings.get(name)
        if where in now.session.playbook.listings:
            yield (
                name,
                texts,
                link("sections.listing", name=where, subject=contract and contract.id),
            )
        else:
            yield name, texts, tab_link(where) if where else None


def _answers(key: str, prompt: Prompt) -> list[Link]:
    companies = opened().campaign.companies
    whose = prompt.company if len(companies) > 1 and prompt.company in companies else None
    commands = prompt.commands or {"Answer": Command(prompt.action)}
    if prompt.action == "battle.report":
        commands = {
            "Enter the result": Command("battle.report", key),
            "Settle it by dice": Command("battle.resolve", key),
        } | prompt.commands
    elif buttons := pack_parts().answers.get(prompt.action):
        is_own = prompt.answers and any(isinstance(each, Command) for each in buttons.values())
        if not is_own:  # a prompt's own commands stand in place of the usual ones, but not of a tab
            return [Link(text, _address(target, whose)) for text, target in buttons.items()]
    links = []
    for purpose, command in commands.items():
        text = heading(purpose[0]) + purpose[1:]
        open_fields = [name for name, value in command.fields.items() if value == _ANY_COMPANY]
        for each, name in (_every_company() if open_fields else {whose: ""}).items():
            if address := address_of(command.given(**dict.fromkeys(open_fields, each)), each):
                links.append(Link(f"{text}: {name}" if name else text, _and_back(address)))
    return links


def _address(target: Command | str, whose: str | None) -> str:
    if isinstance(target, Command):
        return _and_back(address_of(target, whose) or "")
    return tab_link(target, **{"as": whose})


def _every_company() -> dict[str | None, str]:
    """With its name, if there are several."""
    companies = opened().campaign.companies
    return {key: each.name * (len(companies) > 1) for key, each in companies.items()}
