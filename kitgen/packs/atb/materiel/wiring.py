"""The steps, commands and listings for units, ships and money."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.company import caretaker, defaulting, rating, travel
from kitgen.packs.atb.company.listings import list_lances, show_company
from kitgen.packs.atb.materiel import listings, parts, refits, ships, stock, trade
from kitgen.packs.base import listings as company_listings
from kitgen.packs.base.money import loans
from kitgen.packs.base.roster import unit_commands
from kitgen.packs.base.roster.ships import (
    AddShip,
    SellShip,
    TakeShip,
    add_ship,
    pay_for_hired_ships,
    return_hired_ships,
    sell_ship,
)
from kitgen.packs.base.workshop import approvals, jobs, stores
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("first-markets", Phase.FOUNDED, stock.stock_markets, before="first-offers"),
    Step("hire-ends", Phase.DAY_START, return_hired_ships, before="travel"),
    Step("parts-arrive", Phase.DAY_START, stores.deliver_parts, before="repairs-finish"),
    Step("markets", Phase.MONTH_START, stock.stock_markets, before="morale"),
    # The calendar stops between these two, so that a company that is short can sell.
    Step("loan-warning", Phase.MONTH_START, loans.warn_of_default, before="retention-call"),
    Step("loans", Phase.MONTH_START, loans.collect_instalments, before="retention-call"),
    Step("ship-hire", Phase.WEEK_START, pay_for_hired_ships),
]

ACTIONS: list[Action] = [
    Action("unit.add", unit_commands.AddUnit, unit_commands.add_unit),
    Action("unit.set", unit_commands.SetUnit, unit_commands.set_unit),
    Action("unit.assign", unit_commands.AssignUnit, unit_commands.assign_unit),
    Action(
        approvals.APPROVE,
        approvals.Approve,
        approvals.approve_repairs,
        policy=approvals.leave_to_the_caretaker,
    ),
    Action("unit.repair", jobs.RepairUnit, jobs.repair_unit),
    Action("unit.refit", refits.RefitUnit, refits.refit_unit),
    Action("unit.sell", unit_commands.SellUnit, unit_commands.sell_unit),
    Action("market.buy", trade.Buy, trade.buy),
    Action("market.sell", trade.Sell, trade.sell),
    Action("market.order", parts.OrderPart, parts.order_part),
    Action("market.stock", stores.StockPart, stores.stock_part),
    Action("market.use", stores.UsePart, stores.use_part),
    Action("ship.search", ships.Search, ships.search),
    Action("ship.buy", ships.BuyShip, ships.buy_ship),
    Action("ship.hire", TakeShip, ships.hire_ship),
    Action("ship.add", AddShip, add_ship),
    Action("ship.sell", SellShip, sell_ship),
    Action("ship.support", ships.Support, ships.set_support),
    Action("loan.take", loans.TakeLoan, loans.take_loan),
    Action("loan.add", loans.AddLoan, loans.add_loan),
    Action(loans.REPAY, loans.Repay, loans.repay, caretaker.meet_instalment),
    Action("company.adjust", rating.Adjust, rating.adjust),
    Action("company.pardon", defaulting.Pardon, defaulting.pardon),
    Action("company.travel", travel.Travel, travel.travel),
]

LISTINGS: list[Listing] = [
    *company_listings.LISTINGS,
    Listing("lance.list", list_lances),
    Listing("company.show", show_company),
    *listings.LISTINGS,
]
