"""A noble house, laid over Against the Bot.

A region's garrison is a lance, its battles belong to a standing duty, and a crusade is a contract
that a part of the company serves. So AtB sets up, reports, amends and prints every battle.
"""

from collections.abc import Callable

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.atb.events import monthly
from kitgen.packs.atb.points import (
    Battles,
    Contracts,
    Equipment,
    Founders,
    Lances,
    Offers,
    Personnel,
)
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.points import Fighting, Roster, Upkeep
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.nobles import (
    aftermath,
    attacks,
    crusade,
    defence,
    duty,
    knighting,
    land_commands,
    limits,
    listings,
    regions,
    relief,
    services,
    state,
    steward,
    switching,
)
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.slots import nothing

STEPS: list[Step[Turn]] = [
    Step("landhold", Phase.FOUNDED, switching.start, before="first-rating"),
    # After the crusaders' retention roll, which needs to know who went.
    Step("homecoming", Phase.DAY_START, crusade.head_home),
    Step("retention-clock-kept", Phase.DAY_START, services.restore_the_clock),
    #
    Step("urban-growth", Phase.YEAR_START, land_commands.grow_towns),
    Step("enemy", Phase.YEAR_START, duty.open_year),
    #
    Step("taxes", Phase.MONTH_START, land_commands.collect_taxes, before="payroll"),
    Step("crusade", Phase.MONTH_START, steward.call_crusade, unattended_only=True),
    Step("monthly-recruits", Phase.MONTH_START, services.recruit_monthly),
    Step("monthly-events", Phase.MONTH_START, monthly.roll_events),
    Step("region-battles", Phase.MONTH_START, attacks.roll_battles),
    Step("knights-owed", Phase.MONTH_START, knighting.ask_for_mechs),
    Step("fallen", Phase.MONTH_START, regions.mourn),
    #
    Step("garrisons", Phase.DAY, limits.muster_when_due, before="battles"),
    Step("militia", Phase.FORCES_ROLLED, defence.raise_militia, before="shelf-swaps"),
    Step("land", Phase.BATTLE_REPORTED, aftermath.count_the_land, before="keepsake"),
    Step("land-lost", Phase.BATTLE_REPORTED, aftermath.take_stock),
    Step("land-back", Phase.BATTLE_REWOUND, aftermath.give_the_land_back),
    Step("crusade-award", Phase.CONTRACT_ENDED, crusade.reward, before="admin-xp"),
    #
    Step("hospital", Phase.MONTH_END, land_commands.treat_injuries),
    Step("training-grounds", Phase.MONTH_END, land_commands.drill),
]

ACTIONS = [
    Action("landhold.build", land_commands.Works, land_commands.build),
    Action("landhold.scrap", land_commands.Works, land_commands.scrap),
    Action("landhold.garrison", land_commands.Garrison, land_commands.garrison),
    Action("landhold.recall", land_commands.Recall, land_commands.recall),
    Action("landhold.reinforce", relief.Reinforce, relief.reinforce),
    Action("landhold.slot", land_commands.Slot, land_commands.place_slot),
    Action("landhold.base", land_commands.InRegion, land_commands.move_base),
    Action("landhold.enemy", land_commands.NameEnemy, land_commands.name_enemy),
    Action("landhold.rename", land_commands.Rename, land_commands.rename),
    Action(regions.ADD, land_commands.AddRegion, land_commands.add_region, regions.stay_fallen),
    Action("landhold.remove", land_commands.InRegion, land_commands.remove_region),
    Action("household.knight", knighting.Grant, knighting.knight),
    Action(knighting.GRANT, knighting.Grant, knighting.grant, steward.remount),
    Action("household.squire", knighting.Who, knighting.squire),
    Action("household.kin", knighting.Kin, knighting.set_kin),
    Action("crusade.start", crusade.Start, crusade.start),
]

_MOVED = ("recruits", "events")  # to where `nobles.sequence` has them
_GUARDED = (
    "unit.assign",
    "unit.sell",
    "unit.trade",
    "lance.add",
    "lance.role",
    "lance.remove",
    "person.hire",
    "person.add",
    "person.train",
    "person.promote",
    "person.settle",
)

AROUND: dict[str, Callable[..., None]] = {
    **dict.fromkeys(_MOVED, nothing),
    **dict.fromkeys(_GUARDED, limits.guarded),
    **dict.fromkeys(("travel", "contract-start", "rotation"), crusade.abroad),
    **dict.fromkeys(("contract.add", "contract.sign"), crusade.refuse_contracts),
    **dict.fromkeys(("battle.pick", "battle.add"), defence.keep_to_their_front),
    "contract.close": crusade.by_the_detachment,
    "company.travel": crusade.refuse_travel,
    "market.sell": services.sell_lawfully,
    "battle.reinforce": relief.reinforce_by_lance,
    "battle.amend": aftermath.amend,
    "battle-score": aftermath.score,
    "casualties": aftermath.casualties,
    "base-attack": aftermath.base_attack,
    "closing-retention": services.call_crusaders,
    "loan-warning": services.warn_of_default,
    "caretaker": steward.take_care,
    "manning": steward.keep_up_strength,
}


FILLS = [
    Founders(headcount=switching.headcount, outfit=switching.outfit_founders),
    # A house serves only its liege.
    Offers(other_work=lambda *_: True, dead_ends=(lambda *_: True,)),
    Contracts(
        event=attacks.happen, settle=crusade.keep_the_duty, verdict_amended=crusade.reward_after_all
    ),
    Battles(enemy_bonus=defence.enemy_bonus, keeps_cache=aftermath.keeps_cache),
    Lances(
        serving=defence.serving,
        arranging=crusade.arranging,
        reseating=crusade.all_but_knights,
        eligible=lambda _, company, battle: defence.force_for(company, battle),
        always_ready=defence.is_garrison,
    ),
    Personnel(
        recruits_bring_mechs=False,
        is_wanted=steward.is_useful,
        exemption=services.exemption,
        own_units=services.own_units,
    ),
    Equipment(why_closed=services.why_closed),
    CampaignSystem(rating=services.rating),
    BattleRules(set_up=defence.set_up, prepare_unattended=relief.call_all),
    services.BANK,
    Roster(
        ranked_name=services.styled,
        officer_limit=services.officer_limit,
        succession=services.succeed,
    ),
    Upkeep(
        outlook=(land_commands.expect_taxes,),
        workshop=services.workshop,
        place_for=services.place_for,
        work_starts=services.take_place,
    ),
    Fighting(
        terrain=defence.terrain,
        commander=defence.commander,
        arrivals=relief.delay_latecomers,
        is_fought_anyway=defence.is_defended,
        orders=defence.add_orders,
    ),
]

PACK = Pack(
    id=state.PACK,
    steps=STEPS,
    actions=ACTIONS,
    documents=ListIn("kitgen.packs.nobles.views", "DOCUMENTS"),
    not_in_kit=["offers"],
    listings=listings.LISTINGS,
    fills=FILLS,
    around=AROUND,
    replayed=["taxes", "training-grounds"],
    start=switching.start,
    stop=switching.stop,
    summary=listings.summary,
    state={Company: state.House, Person: state.Station, Unit: state.Tenure, Battle: state.Defence},
)
