"""The steps, actions and listings of any battle, from fitting it to amending its result."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.packs.base.amending import battles as amending
from kitgen.packs.base.battles import aftermath, listings, mapsheets, reporting, resolving, salvage
from kitgen.packs.base.fitting import fitting, refitting, shelf
from kitgen.packs.base.workshop import approvals
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("shelf-swaps", Phase.FORCES_ROLLED, shelf.swap_for_owned),
    Step("opfor-limit", Phase.FORCES_ROLLED, fitting.fit_new_battle),
    Step("pack-minis", Phase.FORCES_ROLLED, shelf.pack_minis),
    Step("refit", Phase.FORCES_CHANGED, refitting.follow_forces),
    Step("repack-minis", Phase.SHELF_CHANGED, shelf.repack),
    #
    Step("note-before", Phase.BATTLE_REPORTED, amending.note_before, for_the_record=True),
    Step("platoon-losses", Phase.BATTLE_REPORTED, aftermath.reform_platoons),
    # While the roster still holds each unit as it went in.
    Step("compensation", Phase.BATTLE_REPORTED, aftermath.compensate),
    Step("casualties", Phase.BATTLE_REPORTED, aftermath.count_the_cost),
    Step("salvage", Phase.BATTLE_REPORTED, salvage.share_salvage),
    Step("deaths", Phase.BATTLE_REPORTED, aftermath.bury_the_dead),
    Step("rearm", Phase.BATTLE_REPORTED, aftermath.rearm),
    Step("repair-bills", Phase.BATTLE_REPORTED, approvals.ask_after_battle),
    Step("keepsake", Phase.BATTLE_REPORTED, amending.keep_what_changed, for_the_record=True),
]

ACTIONS = [
    Action(
        reporting.REPORT,
        reporting.Report,
        reporting.report_battle,
        policy=resolving.resolve_by_default,
    ),
    Action("battle.resolve", resolving.Resolve, resolving.resolve_battle),
    Action("battle.refuse", reporting.Refuse, reporting.refuse_battle),
    Action("battle.refit", refitting.Refit, refitting.refit_battle),
    Action("battle.amend", amending.Amend, amending.amend_battle),
    Action("maps.own", mapsheets.Own, mapsheets.own_maps, needs_company=False),
]

LISTINGS = [
    Listing("battle.list", listings.list_battles),
    Listing("battle.show", listings.show_battle, subject="BATTLE"),
    Listing("maps.list", mapsheets.list_maps),
]
