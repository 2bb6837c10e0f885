"""The steps that fit battles to a real table."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.battles import pace
from kitgen.packs.base.battles import mapsheets
from kitgen.packs.base.fitting import fitting, refitting, shelf
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("shelf-swaps", Phase.FORCES_ROLLED, shelf.swap_for_owned),
    Step("opfor-limit", Phase.FORCES_ROLLED, fitting.fit_new_battle),
    Step("refit", Phase.FORCES_CHANGED, refitting.follow_forces),
    Step("pack-minis", Phase.FORCES_ROLLED, shelf.pack_minis),
    Step("repack-minis", Phase.SHELF_CHANGED, shelf.repack),
    Step("battle-cap", Phase.BATTLE_OPENED, pace.settle_over_cap),
    Step("battle-choice", Phase.WEEK_START, pace.offer_the_choice),
]

ACTIONS: list[Action] = [
    Action("battle.refit", refitting.Refit, refitting.refit_battle),
    Action(pace.CHOOSE, pace.Choose, pace.choose_battles, policy=pace.keep_the_plan),
    Action("maps.own", mapsheets.Own, mapsheets.own_maps, needs_company=False),
]

LISTINGS: list[Listing] = [
    Listing("battle.plan", pace.list_coming),
    Listing("maps.list", mapsheets.list_maps),
]
