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
from kitgen.packs.atb.battles import opfor, setup, tactics, task_force
from kitgen.packs.atb.company import arranging, defaulting, travel
from kitgen.packs.atb.company import founding as atb_founding
from kitgen.packs.atb.company.lances import deployed, muster
from kitgen.packs.atb.contracts import amending
from kitgen.packs.atb.events import monthly
from kitgen.packs.atb.materiel import refits, stock
from kitgen.packs.atb.people import joining, manning, payouts, risks
from kitgen.packs.base.battles import battlefield, opening, orders, own_force
from kitgen.packs.base.money import costs
from kitgen.packs.base.roster import personnel, skills
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.workshop import repairs, workshop
from kitgen.packs.nobles import (
    aftermath,
    attacks,
    crusade,
    defence,
    duty,
    estate,
    founding,
    knighting,
    land_commands,
    listings,
    lords,
    order,
    regions,
    relief,
    services,
    state,
    steward,
    switching,
    workshops,
)
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.adjusting import adjust

STEPS: list[Step[Turn]] = [
    Step("landhold", Phase.FOUNDED, switching.start, before="first-rating"),
    # After the crusaders' retention roll, which needs to know who went.
    Step("homecoming", Phase.DAY_START, crusade.head_home),
    Step("retention-clock-kept", Phase.DAY_START, services.restore_the_clock),
    #
    Step("urban-growth", Phase.YEAR_START, estate.grow_towns),
    Step("enemy", Phase.YEAR_START, duty.open_year),
    #
    Step("taxes", Phase.MONTH_START, estate.collect_taxes, before="payroll"),
    Step("crusade", Phase.MONTH_START, steward.call_crusade, unattended_only=True),
    Step("monthly-recruits", Phase.MONTH_START, services.recruit_monthly),
    Step("monthly-events", Phase.MONTH_START, monthly.roll_events),
    Step("region-battles", Phase.MONTH_START, attacks.roll_battles),
    Step("knights-owed", Phase.MONTH_START, knighting.ask_for_mechs),
    Step("fallen", Phase.MONTH_START, regions.mourn),
    #
    Step("garrisons", Phase.DAY, order.muster_when_due, before="battles"),
    Step("militia", Phase.FORCES_ROLLED, defence.raise_militia, before="shelf-swaps"),
    Step("land", Phase.BATTLE_REPORTED, aftermath.count_the_land, before="keepsake"),
    Step("land-lost", Phase.BATTLE_REPORTED, aftermath.take_stock),
    Step("land-back", Phase.BATTLE_REWOUND, aftermath.give_the_land_back),
    Step("crusade-award", Phase.CONTRACT_ENDED, crusade.reward, before="admin-xp"),
    #
    Step("hospital", Phase.MONTH_END, estate.treat_injuries),
    Step("training-grounds", Phase.MONTH_END, estate.drill),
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

_OFFERS = (
    "first-offers",
    "offers",
    "open-offers",
    "find-work",
    "subcontract",
    "emergency",
    "follow-up",
    "repeat-offer",
    "retainer",
)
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
    **dict.fromkeys((*_OFFERS, *_MOVED), crusade.skip),
    **dict.fromkeys(_GUARDED, order.guarded),
    **dict.fromkeys(("travel", "contract-start", "rotation"), crusade.abroad),
    **dict.fromkeys(("contract.add", "contract.sign"), crusade.refuse_contracts),
    **dict.fromkeys(("battle.pick", "battle.add"), defence.keep_to_their_front),
    "contract.close": crusade.close,
    "company.travel": crusade.refuse_travel,
    "market.sell": services.sell_lawfully,
    "battle.reinforce": relief.reinforce_by_lance,
    "battle.amend": aftermath.amend,
    "battle-score": aftermath.score,
    "casualties": aftermath.casualties,
    "repair-bay-lost": aftermath.repair_bay,
    "cache": aftermath.cache,
    "base-attack": aftermath.base_attack,
    "closing-retention": services.call_crusaders,
    "loan-warning": services.warn_of_default,
    "caretaker": steward.take_care,
    "manning": steward.keep_up_strength,
}

ADJUSTMENTS = [
    adjust(atb_founding.headcount, founding.headcount),
    adjust(atb_founding.outfit_founders, founding.outfit_founders),
    adjust(amending.follow_new_verdict, crusade.reward_after_all),
    adjust(costs.outlook, estate.outlook),
    adjust(travel.fares_to_come, crusade.fares_to_come),
    adjust(skills.ranked_name, lords.styled),
    adjust(skills.officer_limit, lords.officer_limit),
    adjust(personnel.appoint_commander, lords.succeed),
    adjust(payouts.pay_off, lords.part_with),
    adjust(monthly.happen, attacks.happen),
    adjust(setup.set_up, defence.set_up),
    adjust(opening.nobody_can_fight, defence.is_undefended),
    adjust(battlefield.roll_terrain, defence.terrain),
    adjust(opfor.lance_roll_bonus, defence.lance_roll_bonus),
    adjust(own_force.battle_commander, defence.commander),
    adjust(orders.mustered, defence.with_home_orders),
    adjust(task_force.best_units, defence.best_units),
    adjust(muster, defence.garrison_muster),
    adjust(deployed, defence.deployed),
    adjust(own_force.own_force, relief.with_latecomers),
    adjust(tactics.call_all_reinforcements, relief.call_all),
    adjust(arranging.arrange, crusade.arrange_abroad),
    adjust(arranging.assign_roles, crusade.arrange_abroad),
    adjust(arranging.seat_pilots, crusade.seat_all_but_knights),
    adjust(stock.why_closed, services.why_closed),
    adjust(joining.roll_recruit, services.recruit_on_foot),
    adjust(risks.exemption, services.exemption),
    adjust(defaulting.default_on, services.foreclose),
    adjust(workshop.workshop_of, workshops.workshop),
    adjust(workshop.workshop_for_unit, workshops.place_for),
    adjust(repairs.start_repair, workshops.take_place),
    adjust(repairs.start_refit, workshops.take_place),
    adjust(refits.is_in_the_field, workshops.is_in_the_field),
    adjust(manning.is_useful, steward.is_useful),
]

PACK = Pack(
    id=state.PACK,
    steps=STEPS,
    actions=ACTIONS,
    documents=ListIn("kitgen.packs.nobles.views", "DOCUMENTS"),
    listings=listings.LISTINGS,
    fills=[CampaignSystem(rating=services.rating)],
    adjustments=ADJUSTMENTS,
    around=AROUND,
    replayed=["taxes", "training-grounds"],
    start=switching.start,
    stop=switching.stop,
    summary=listings.summary,
    state={Company: state.House, Person: state.Station, Unit: state.Tenure, Battle: state.Defence},
)
