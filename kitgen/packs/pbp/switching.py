"""Founding a company under the pack, and switching it in a running campaign."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.packs.atb.materiel.markets import stock_markets
from kitgen.packs.pbp.bookkeeping import is_serving, open_books
from kitgen.packs.pbp.buying import close_markets
from kitgen.packs.pbp.characters import members, roll_ratings
from kitgen.packs.pbp.freelancers import pool_of, roll_freelancers
from kitgen.packs.pbp.guests import recall_guests
from kitgen.packs.pbp.state import PACK
from kitgen.packs.pbp.unit_points import open_mission


def found(turn: Turn, company: Company) -> None:
    if turn.rules.is_on("rolled-characters"):
        for key, person in members(company).items():
            roll_ratings(turn, f"{company.id}.{key}", person)
        if not pool_of(turn):
            roll_freelancers(turn, company)
    open_books(turn, company)


def start(turn: Turn, company: Company) -> None:
    close_markets(company)
    for battle in turn.campaign.battles_of(company):
        if battle.is_waiting:
            open_mission(turn, battle)
    if PACK not in company.ext and not is_serving(turn.campaign, company):
        open_books(turn, company)


def stop(turn: Turn, company: Company) -> None:
    recall_guests(turn, company)
    offers = company.holdings.market
    stock_markets(turn, company)
    company.holdings.market |= offers
