"""Platoons, and the bonuses and offers that wait for a choice."""

from kitgen.model.messages import Command
from kitgen.model.units import UnitKind
from kitgen.packs.atb.field.bonuses import cash_value
from kitgen.packs.atb.field.lostech import describe_bid
from kitgen.packs.atb.field.operations import hindrance
from kitgen.packs.base.roster.crews import movement_of, weapon_of
from kitgen.packs.base.roster.lances import is_carried
from kitgen.views.listing import Rows
from kitgen.views.request import Request


def list_platoons(request: Request) -> Rows:
    """Each platoon's equipment, and its lance or operation."""
    rules, company = request.rules, request.find_company()
    spoils = company.spoils
    return [
        {
            "id": key,
            "soldiers": soldiers.crew if (soldiers := company.pilot_of(unit)) else 0,
            "movement": movement_of(rules, unit),
            "weapon": weapon_of(rules, unit),
            "lance": unit.lance,
            "rides_in": spoils.carriers[key] if is_carried(rules, company, key) else None,
            "operation": spoils.operations.get(key),
            "problem": (key in spoils.operations and hindrance(rules, company, key)) or None,
        }
        for key, unit in company.units.items()
        if unit.kind is UnitKind.INFANTRY
    ]


def list_prizes(request: Request) -> Rows:
    """Bonuses to claim, and buyers' offers for lostech."""
    company = request.find_company()
    prizes = [
        {
            "offer": prize.unit.name if prize.unit else "A recruit",
            "or_cash": cash_value(request.rules, prize.unit) if prize.unit else None,
            "until": prize.until,
            "command": Command("company.claim", key),
        }
        for key, prize in company.spoils.prizes.items()
    ]
    bids = [
        {
            "offer": describe_bid(bid),
            "or_cash": None,
            "until": bid.until,
            "command": Command("unit.trade", key),
        }
        for key, bid in company.spoils.bids.items()
        if key in company.units
    ]
    return [*prizes, *bids]
