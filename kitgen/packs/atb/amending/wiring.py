"""The steps and the command of amending, and what an amendment replays."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.base.amending import battles
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step(
        "note-before",
        Phase.BATTLE_REPORTED,
        battles.note_before,
        before="battle-score",
        for_the_record=True,
    ),
    Step("keepsake", Phase.BATTLE_REPORTED, battles.keep_what_changed, for_the_record=True),
]

ACTIONS = [Action("battle.amend", battles.Amend, battles.amend_battle)]

LISTINGS: list[Listing] = []

REPLAYED = [
    *("repairs-finish", "repairs", "unit.repair", "market.use", "healing"),
    *("costly-repairs", "unit.approve"),
    *("payroll", "debt", "monthly-xp", "training"),
    *("unit.sell", "market.sell"),
    *("recruits-lapse", "person.hire", "person.decline", "claims", "person.settle"),
    *("unclaimed-bonuses", "company.claim"),
    *("cache-claims", "last-cache-claims", "battle.cache"),
]
