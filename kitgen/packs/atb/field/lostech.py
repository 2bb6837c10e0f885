"""`lostech.check`: Star League machines draw thieves and collectors."""

from datetime import timedelta
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Force, Quality
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import Level
from kitgen.model.spoils import Bid
from kitgen.model.units import UnitKind
from kitgen.model.wording import cbills, listed
from kitgen.packs.atb.battles.schedule import schedule_special
from kitgen.packs.atb.company.lances import deployed, serving
from kitgen.packs.base.roster.crews import can_crew
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.fitness import can_deploy
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.base.universe.machines import VEHICLES, roll_model, weight_class

TRADE = "unit.trade"
_MERCENARY = "periphery"
_REST_OF_WEEK = timedelta(days=6)


def check_lostech(turn: Turn, company: Company) -> None:
    company.spoils.bids.clear()
    if not any(unit.lostech for unit in company.units.values()):
        return
    if turn.today.year > turn.rules.integer("lostech.era", "last-year"):
        return
    for contract in (serving(turn.campaign, company), turn.campaign.standing_duty(company)):
        if contract:
            _risk_notice(turn, company, contract)


def _risk_notice(turn: Turn, company: Company, contract: Contract) -> None:
    for lance in deployed(turn.rules, company, contract):
        for key in (key for key, unit in lance.units.items() if unit.lostech):
            if turn.roll("lostech.risk", f"{company.id}.{key}").result == "noticed":
                _draw_notice(turn, company, contract, key)


def _draw_notice(turn: Turn, company: Company, contract: Contract, key: str) -> None:
    unit, subject = company.units[key], f"{company.id}.{key}"
    event = turn.roll("lostech.check", subject).row
    until = turn.today + _REST_OF_WEEK
    match event.result:
        case "ambush":
            subject += ".lostech"
            day = turn.today + timedelta(days=turn.roll("battle.day", subject).total - 1)
            thieves = Force(
                skill=event.choice(Level, "skill"), quality=event.choice(Quality, "quality")
            )
            schedule_special(
                turn, company, contract, subject, day, mission="ambush", unit=key, enemy=thieves
            )
        case "cash":
            _offer(turn, company, key, Bid(cash=unit.price * event.number("times"), until=until))
        case "swap":
            family = _MERCENARY if unit.kind is UnitKind.MECH else VEHICLES
            weight, quality = weight_class(turn.rules, unit), event.choice(Quality, "quality")
            units = [
                roll_model(turn, f"{subject}.offer-{number}", family, weight, quality)
                for number in range(1, event.integer("times") + 1)
            ]
            _offer(turn, company, key, Bid(units=units, until=until))


def describe_bid(bid: Bid) -> str:
    return listed(machine.name for machine in bid.units) or f"{cbills(bid.cash)} C-bills"


def _offer(turn: Turn, company: Company, key: str, bid: Bid) -> None:
    company.spoils.bids[key] = bid
    offer = f"A mysterious buyer offers {describe_bid(bid)} for the {company.units[key].name}."
    turn.report(offer, company)
    question = f"{offer} The offer stands until Sunday."
    answers = {"Accept": Command("unit.trade", key)}
    turn.ask(_prompt_id(company, key), company, TRADE, question, optional=True, answers=answers)


def _prompt_id(company: Company, key: str) -> str:
    return f"buyer-{company.id}-{key}"


class Trade(Arguments):
    unit: Annotated[str, Positional()]


def trade(turn: Turn, company: Company, arguments: Trade) -> None:
    """Accept a mysterious buyer's offer for a Star League unit."""
    key = company.find_unit(arguments.unit)
    bid = company.spoils.bids.get(key)
    if bid is None or bid.until < turn.today:
        raise KitgenError(
            f"No buyer has an offer open for the {company.units[key].name} (lostech.check).",
            Message(
                "An offer lapses at the end of its week. {company.prizes} lists the open ones."
            ),
        )
    del company.spoils.bids[key]
    turn.campaign.prompts.pop(_prompt_id(company, key), None)
    received = [company.units[receive_unit(turn, company, machine)] for machine in bid.units]
    sold = company.units.pop(key)
    turn.post(company, bid.cash, "sales", f"Sold {sold.name} to a mysterious buyer")
    turn.report(f"The {sold.name} goes to the buyer, for {describe_bid(bid)}.", company)
    report_forfeit(turn, company, sold)
    pilot = company.pilot_of(sold)
    if pilot and (seats := [unit for unit in received if can_crew(pilot, unit)]):
        best = max(seats, key=lambda unit: unit.bv)
        best.pilot, best.lance = sold.pilot, sold.lance
        turn.report(f"{pilot.name} takes the {best.name}.", company)


def trade_by_default(turn: Turn, company: Company, _: str) -> None:
    """Take two for one, and take cash when there is a spare machine or a debt."""
    for key, bid in list(company.spoils.bids.items()):
        if key not in company.units or bid.until < turn.today:
            continue
        kind = company.units[key].kind
        spares = (u for u in company.units.values() if u.kind is kind and not u.pilot)
        has_spare = any(can_deploy(turn.rules, unit) for unit in spares)
        if bid.units or has_spare or turn.campaign.cash(company) < 0:
            trade(turn, company, Trade(unit=key))
