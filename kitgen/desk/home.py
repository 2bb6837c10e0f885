"""Where we stopped, and what to do next."""

from flask import Blueprint

from kitgen.app.for_desk.overview import cash_trend, news_for
from kitgen.app.queries.summary import summary_of
from kitgen.desk.charts import trend_chart
from kitgen.desk.founding import beginnings
from kitgen.desk.frame import page, tab_link
from kitgen.desk.listings import Link
from kitgen.desk.remedies import address_of
from kitgen.desk.state import company, desk, opened, pack_parts
from kitgen.desk.wording import heading, link
from kitgen.model.campaign import Prompt
from kitgen.model.contract import Stage
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Command

pages = Blueprint("home", __name__)

_LINES_OF_NEWS = 10
_ANY_COMPANY = "COMPANY"


@pages.get("/")
def home() -> str:
    if not desk().watch.has_campaign:
        return page("welcome", "The GM’s desk", beginnings=beginnings())
    now, own = opened(), company()
    campaign = now.campaign
    prompts = sorted(campaign.prompts.items(), key=lambda item: item[1].optional)
    lines = now.keep(("summary", own.id), lambda: summary_of(now.path, campaign, own, now.session))
    contract = campaign.running_contract(own)
    working = {
        name: link("sections.listing", name=where, subject=contract and contract.id)
        if where in now.session.playbook.listings
        else tab_link(where)
        for name, where in pack_parts().workings.items()
    }
    return page(
        "home",
        "Where we stopped",
        questions=[(prompt, _answers(key, prompt)) for key, prompt in prompts],
        can_advance=all(prompt.optional for _, prompt in prompts),
        lines=[(name, text, working.get(name)) for name, text in lines if name not in _ELSEWHERE],
        offers=len(list(campaign.contracts_of(own, Stage.OFFER))),
        chart=trend_chart(cash_trend(now, own)),
        news=news_for(now, GM, _LINES_OF_NEWS),
    )


_ELSEWHERE = ("Cash", "Offer")


def _answers(key: str, prompt: Prompt) -> list[Link]:
    """The first is the obvious one."""
    companies = opened().campaign.companies
    whose = prompt.company if len(companies) > 1 and prompt.company in companies else None
    commands = prompt.commands or {"Answer": Command(prompt.action)}
    if prompt.action == "battle.report":
        commands = {
            "Enter the result": Command("battle.report", key),
            "Players’ briefing": Command("print", "briefing", key, audience=whose or PLAYERS),
            "GM’s sheet": Command("print", "briefing", key, audience=GM),
            "Settle it by dice": Command("battle.resolve", key),
            "Field and forces": Command("battle.show", key),
            "Larger, smaller, harder or easier": Command("battle.refit", key),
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
                links.append(Link(f"{text}: {name}" if name else text, address))
    return links


def _address(target: Command | str, whose: str | None) -> str:
    if isinstance(target, Command):
        return address_of(target, whose) or ""
    return tab_link(target, **{"as": whose})


def _every_company() -> dict[str | None, str]:
    """With its name, if there are several."""
    companies = opened().campaign.companies
    return {key: each.name * (len(companies) > 1) for key, each in companies.items()}
