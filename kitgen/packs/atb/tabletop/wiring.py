"""The steps that fit battles to a real table."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.tabletop import limits, shelf
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("shelf-swaps", Phase.FORCES_ROLLED, shelf.swap_for_owned),
    Step("opfor-limit", Phase.FORCES_ROLLED, limits.trim_opfor),
    Step("pack-minis", Phase.FORCES_ROLLED, shelf.pack_minis),
    Step("repack-minis", Phase.SHELF_CHANGED, shelf.repack),
    Step("battle-cap", Phase.BATTLE_OPENED, limits.settle_over_cap),
]

ACTIONS: list[Action] = []

LISTINGS: list[Listing] = []
