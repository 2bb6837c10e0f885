"""The steps, actions and listings that every campaign has. `calendar` has the optional steps."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.packs.base import listings
from kitgen.packs.base.amending import battles as amending
from kitgen.packs.base.battles import (
    aftermath,
    mapsheets,
    objectives,
    reporting,
    resolving,
    salvage,
)
from kitgen.packs.base.battles import listings as battle_listings
from kitgen.packs.base.fitting import fitting, refitting, shelf
from kitgen.packs.base.house import adventure, handouts, rewriting, triggers
from kitgen.packs.base.money import cash, loans
from kitgen.packs.base.roster import lances, person_commands, ships, squads, training, unit_commands
from kitgen.packs.base.universe import new_year
from kitgen.packs.base.villains import aftermath as reckoning
from kitgen.packs.base.villains import casting, fielding
from kitgen.packs.base.villains import commands as villains
from kitgen.packs.base.workshop import approvals, equipping, stores
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("first-era", Phase.FOUNDED, new_year.note_first_year),
    Step("era", Phase.YEAR_START, new_year.begin_year, once=True),
    #
    Step("enemy-commander", Phase.CONTRACT_SIGNED, casting.appoint_commander),
    Step("villains-come", Phase.FORCES_ROLLED, fielding.bring_villains),
    Step("shelf-swaps", Phase.FORCES_ROLLED, shelf.swap_for_owned),
    Step("opfor-limit", Phase.FORCES_ROLLED, fitting.fit_new_battle),
    Step("pack-minis", Phase.FORCES_ROLLED, shelf.pack_minis),
    Step("enemy-commanders", Phase.FORCES_CHANGED, casting.appoint_commanders),
    Step("villains-change", Phase.FORCES_CHANGED, fielding.follow_villains),
    Step("refit", Phase.FORCES_CHANGED, refitting.follow_forces),
    Step("repack-minis", Phase.SHELF_CHANGED, shelf.repack),
    #
    Step("note-before", Phase.BATTLE_REPORTED, amending.note_before, for_the_record=True),
    Step("platoon-losses", Phase.BATTLE_REPORTED, aftermath.reform_platoons),
    # While the roster still holds each unit as it went in.
    Step("compensation", Phase.BATTLE_REPORTED, aftermath.compensate),
    Step("casualties", Phase.BATTLE_REPORTED, aftermath.count_the_cost),
    Step("salvage", Phase.BATTLE_REPORTED, salvage.share_salvage),
    Step("villains", Phase.BATTLE_REPORTED, reckoning.remember_villains),
    Step("villains-back", Phase.BATTLE_REWOUND, reckoning.forget_meetings),
    Step("deaths", Phase.BATTLE_REPORTED, aftermath.bury_the_dead),
    Step("rearm", Phase.BATTLE_REPORTED, aftermath.rearm),
    Step("objectives", Phase.BATTLE_REPORTED, objectives.reward_objectives),
    triggers.AFTER_BATTLE,
    adventure.AFTER_BATTLE,
    Step("repair-bills", Phase.BATTLE_REPORTED, approvals.ask_after_battle),
    Step("keepsake", Phase.BATTLE_REPORTED, amending.keep_what_changed, for_the_record=True),
    *triggers.STEPS,
    *adventure.STEPS,
]

ACTIONS = [
    Action("ledger.add", cash.AddEntry, cash.add_entry),
    Action("adventure.start", adventure.Start, adventure.start_episode),
    Action("handout.release", handouts.ReleaseHandout, handouts.release_handout),
    Action("lance.add", lances.AddLance, lances.add_lance),
    Action("lance.remove", lances.RemoveLance, lances.remove_lance),
    Action("lance.rename", lances.RenameLance, lances.rename_lance),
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
    Action("unit.repair", approvals.RepairUnit, approvals.repair_unit),
    Action("unit.sell", unit_commands.SellUnit, unit_commands.sell_unit),
    Action("unit.add-platoon", equipping.AddPlatoon, equipping.add_platoon),
    Action("unit.add-squad", squads.AddSquad, squads.add_squad),
    Action("unit.equip", equipping.Equip, equipping.equip),
    Action("unit.mount", equipping.Mount, equipping.mount),
    # Battles.
    Action(
        reporting.REPORT,
        reporting.Report,
        reporting.report_battle,
        policy=resolving.resolve_by_default,
    ),
    Action("battle.resolve", resolving.Resolve, resolving.resolve_battle),
    Action("battle.refuse", reporting.Refuse, reporting.refuse_battle),
    Action("battle.refit", refitting.Refit, refitting.refit_battle),
    Action("battle.edit", rewriting.Edit, rewriting.edit_battle),
    Action("battle.amend", amending.Amend, amending.amend_battle),
    *villains.ACTIONS,
    Action("maps.own", mapsheets.Own, mapsheets.own_maps, needs_company=False),
]

LISTINGS = [
    Listing("company.show", listings.show_company),
    Listing("adventure.list", adventure.list_episodes),
    Listing("handout.list", handouts.list_handouts),
    Listing("lance.list", listings.list_lances),
    Listing("person.list", listings.list_people),
    Listing("person.show", listings.show_person, "PERSON"),
    Listing("ship.list", listings.list_ships),
    Listing("unit.list", listings.list_units),
    Listing("unit.show", listings.show_unit, "UNIT"),
    # Battles.
    Listing("battle.list", battle_listings.list_battles),
    Listing("battle.show", battle_listings.show_battle, subject="BATTLE"),
    *villains.LISTINGS,
    Listing("maps.list", mapsheets.list_maps),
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
