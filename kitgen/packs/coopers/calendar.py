"""`coopers.sequence`: what the turn of a month clears away and calls for."""

from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import add_months
from kitgen.model.effects import Trigger
from kitgen.model.messages import Command
from kitgen.model.wording import listed
from kitgen.packs.base.house.triggers import fire
from kitgen.packs.coopers.state import publish, standing_of, world_of

DRAW = "mission.draw"


def clear_the_boards(turn: Turn, campaign: CampaignState) -> None:
    """Closed months keep it all. News and letters stay a month longer, for the next papers."""
    world, today = world_of(campaign), turn.today
    world.missions = {
        k: m for k, m in world.missions.items() if not (m.over and (m.amended or m.day) < today)
    }
    world.wire = {key: troop for key, troop in world.wire.items() if troop.closes >= today}
    world.news = [note for note in world.news if note.date >= add_months(today, -1)]
    for standing in map(standing_of, campaign.companies.values()):
        standing.bids = {key: bid for key, bid in standing.bids.items() if key in world.wire}
        standing.letters = [n for n in standing.letters if n.date >= add_months(today, -1)]


def call_for_news(turn: Turn, _: CampaignState) -> None:
    answers = {
        "Post a mission": Command("mission.post", "TITLE", value="CR"),
        "Or roll some": Command("mission.draw"),
        "List troops for hire": Command("wire.add", "CATEGORY"),
        "Or roll those": Command("wire.draw"),
        "Print the news": Command("print", "news"),
    }
    question = "It is time to post the month’s missions and troops."
    turn.ask("news", None, DRAW, question, optional=True, answers=answers)


def league(companies: list[Company]) -> list[Company]:
    return sorted(companies, key=lambda c: (-standing_of(c).honour, standing_of(c).notoriety))


def end_the_contract(turn: Turn, campaign: CampaignState) -> None:
    if world_of(campaign).ends == turn.today + timedelta(days=1):
        order = league(list(campaign.companies.values()))
        places = listed(f"{each.name} ({standing_of(each).honour})" for each in order)
        publish(turn, f"The contract has run its term. By Honour: {places}. Play may go on.")
        for company in order:
            fire(Trigger.CONTRACT_END, turn, company)
