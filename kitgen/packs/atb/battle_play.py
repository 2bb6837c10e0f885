"""The steps, commands and listings that Against the Bot adds to base's battles."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.packs.atb.battles import adding, aftermath, caches, dropships, mustering, pace, tactics
from kitgen.packs.atb.field import bonuses, operations, patrols, prisoners
from kitgen.packs.base.battles.reporting import Refuse
from kitgen.views.listing import Listing

_AFTERMATH = Phase.BATTLE_REPORTED

STEPS: list[Step[Turn]] = [
    Step("battle-choice", Phase.WEEK_START, pace.offer_the_choice),
    Step("guards", Phase.FORCES_ROLLED, operations.post_guards, before="shelf-swaps"),
    Step("patrol-victory", Phase.BATTLE_OPENED, patrols.offer_patrol_victory),
    Step("battle-cap", Phase.BATTLE_OPENED, pace.settle_over_cap),
    #
    Step("battle-score", _AFTERMATH, aftermath.score_battle, before="platoon-losses"),
    Step("rescue", _AFTERMATH, operations.search_and_rescue, before="compensation"),
    Step("repair-bay-lost", _AFTERMATH, aftermath.abandon_the_workshop, before="deaths"),
    Step("prisoners", _AFTERMATH, prisoners.take_prisoners, before="deaths"),
    Step("dropships", _AFTERMATH, dropships.settle_dropships, before="deaths"),
    Step("bonuses", _AFTERMATH, bonuses.roll_bonuses, before="deaths"),
    Step("cache", _AFTERMATH, caches.win_cache, before="deaths"),
    Step("base-attack", _AFTERMATH, aftermath.settle_base_attack, before="repair-bills"),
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
    Action("battle.refuse", Refuse, aftermath.refuse_battle, replaces=True),
    Action("battle.reroll", tactics.Reroll, tactics.reroll_condition),
    Action("battle.reinforce", tactics.Reinforce, tactics.reinforce),
    Action(pace.CHOOSE, pace.Choose, pace.choose_battles, policy=pace.keep_the_plan),
]

LISTINGS = [Listing("battle.plan", pace.list_coming)]
