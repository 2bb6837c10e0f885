"""The steps, actions and listings that every campaign has. `calendar` has the optional steps."""

from kitgen.engine.turn import Action
from kitgen.packs.base import battle_play as battles
from kitgen.packs.base import listings
from kitgen.packs.base.money import cash, loans
from kitgen.packs.base.roster import lances, person_commands, ships, training, unit_commands
from kitgen.packs.base.workshop import approvals, equipping, jobs, stores
from kitgen.views.listing import Listing

STEPS = battles.STEPS

ACTIONS = [
    Action("ledger.add", cash.AddEntry, cash.add_entry),
    Action("lance.add", lances.AddLance, lances.add_lance),
    Action("lance.remove", lances.RemoveLance, lances.remove_lance),
    Action("market.stock", stores.StockPart, stores.stock_part),
    Action("market.use", stores.UsePart, stores.use_part),
    Action("person.train", training.Train, training.train),
    Action("person.promote", person_commands.Promote, person_commands.promote),
    Action("person.add", person_commands.AddPerson, person_commands.add_person),
    Action("person.set", person_commands.SetPerson, person_commands.set_person),
    Action("person.dismiss", person_commands.Dismiss, person_commands.dismiss),
    Action("person.remove", person_commands.RemovePerson, person_commands.remove_person),
    Action("ship.add", ships.AddShip, ships.add_ship),
    Action("ship.sell", ships.SellShip, ships.sell_ship),
    Action("unit.add", unit_commands.AddUnit, unit_commands.add_unit),
    Action("unit.set", unit_commands.SetUnit, unit_commands.set_unit),
    Action("unit.assign", unit_commands.AssignUnit, unit_commands.assign_unit),
    Action(
        "unit.approve",
        approvals.Approve,
        approvals.approve_repairs,
        approvals.leave_to_the_caretaker,
    ),
    Action("unit.repair", jobs.RepairUnit, jobs.repair_unit),
    Action("unit.sell", unit_commands.SellUnit, unit_commands.sell_unit),
    Action("unit.add-platoon", equipping.AddPlatoon, equipping.add_platoon),
    Action("unit.equip", equipping.Equip, equipping.equip),
    Action("unit.mount", equipping.Mount, equipping.mount),
    *battles.ACTIONS,
]

LISTINGS = [
    Listing("company.show", listings.show_company),
    Listing("lance.list", listings.list_lances),
    Listing("person.list", listings.list_people),
    Listing("person.show", listings.show_person, "PERSON"),
    Listing("ship.list", listings.list_ships),
    Listing("unit.list", listings.list_units),
    Listing("unit.show", listings.show_unit, "UNIT"),
    *battles.LISTINGS,
]

# For a system that has `calendar.LOAN_WARNING` and `calendar.LOANS`.
LOAN_ACTIONS = [
    Action("loan.take", loans.TakeLoan, loans.take_loan),
    Action("loan.add", loans.AddLoan, loans.add_loan),
    Action(loans.REPAY, loans.Repay, loans.repay, loans.meet_instalment),
]
LOAN_LISTINGS = [Listing("loan.list", listings.list_loans)]

REPLAYED = [
    *("repairs-finish", "repairs", "unit.repair", "market.use", "healing"),
    *("costly-repairs", "unit.approve", "payroll", "debt", "unit.sell"),
]
