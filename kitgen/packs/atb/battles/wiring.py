"""The steps, commands and listings for setting up battles."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.battles import adding, caches, dropships, mustering, tactics
from kitgen.packs.base.battles import listings, reporting, resolving
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("dropships", Phase.BATTLE_REPORTED, dropships.settle_dropships, before="bonuses"),
    Step("cache", Phase.BATTLE_REPORTED, caches.win_cache, before="deaths"),
    # A claim that was passed by, before its contract can end or its battle be filed away.
    Step("cache-claims", Phase.DAY_START, caches.hand_over_by_default, before="contract-end"),
    Step("last-cache-claims", Phase.MONTH_END, caches.hand_over_by_default),
]

ACTIONS: list[Action] = [
    Action("battle.add", adding.AddBattle, adding.add_battle),
    Action("battle.pick", mustering.Pick, mustering.pick_force),
    Action("battle.drop", mustering.ChooseDrop, mustering.choose_drop),
    Action(
        caches.CACHE, caches.AnswerClaim, caches.answer_claim, policy=caches.hand_over_by_default
    ),
    Action("battle.reroll", tactics.Reroll, tactics.reroll_condition),
    Action("battle.reinforce", tactics.Reinforce, tactics.reinforce),
    Action(
        reporting.REPORT,
        reporting.Report,
        reporting.report_battle,
        policy=resolving.resolve_by_default,
    ),
    Action("battle.resolve", resolving.Resolve, resolving.resolve_battle),
    Action("battle.refuse", reporting.Refuse, reporting.refuse_battle),
]

LISTINGS: list[Listing] = [*listings.LISTINGS]
