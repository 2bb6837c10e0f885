"""Coopers World's steps and actions, and what it switches off in Against the Bot."""

from collections.abc import Callable
from typing import Any

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.atb.materiel import parts
from kitgen.packs.atb.people import leaving, salaries
from kitgen.packs.base.money import costs
from kitgen.packs.base.roster import fitness, protection, skills, unit_commands
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.coopers import (
    amending,
    applications,
    bids,
    calendar,
    catalogues,
    founding,
    listings,
    missions,
    muster,
    negotiation,
    off_table,
    orders,
    reputation,
    selling,
    state,
    suppliers,
    tallies,
    troops,
    unattended,
    vehicles,
    wire,
)
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.adjusting import adjust
from kitgen.rules.formulas import Assessment

STEPS: list[Step[Turn]] = [
    Step("opening", Phase.DAY_START, founding.open_the_campaign),
    Step("workshop-jobs", Phase.DAY_START, vehicles.finish_jobs),
    Step("supplier-replies", Phase.DAY_START, suppliers.answer_orders),
    Step("old-news", Phase.MONTH_START, calendar.clear_the_boards, before="rating", once=True),
    Step("news", Phase.MONTH_START, calendar.call_for_news, once=True),
    Step("commanders", Phase.WEEK_START, unattended.manage, unattended_only=True),
    Step("sealed-bids", Phase.DAY, bids.call_for_bids, once=True),
    Step("applicants", Phase.DAY, muster.call_for_choices, once=True),
    Step("missions", Phase.DAY, muster.muster_all, once=True),
    Step("adverts", Phase.MONTH_END, selling.answer_adverts, once=True),
    Step("wear", Phase.MONTH_END, vehicles.check_wear),
    Step("term", Phase.MONTH_END, calendar.end_the_contract, once=True),
]
# A contract that was running, or that the umpire writes, still has its battles and its pay.
DROPS = [
    *("first-offers", "offers", "open-offers", "find-work", "subcontract", "events", "morale"),
    *("emergency", "follow-up", "repeat-offer", "retainer"),
    *("monthly-xp", "training", "admin-xp"),
    *("retention", "closing-retention", "retention-call", "yearly-retention", "fatigue"),
    *("dependents", "recruits", "manning", "first-markets", "markets", "caretaker"),
]


def _umpires(action: str, arguments: type[Arguments], run: Any, policy: Any = None) -> Action:
    return Action(action, arguments, run, policy, needs_company=False)


ACTIONS = [
    _umpires(founding.ARRIVE, Arguments, founding.arrive, unattended.depart),
    _umpires("mission.post", missions.Post, missions.post),
    _umpires(calendar.DRAW, wire.Draw, missions.draw, unattended.post_the_news),
    _umpires("mission.cancel", missions.Named, missions.cancel),
    _umpires("mission.muster", missions.Named, muster.muster),
    _umpires("wire.add", wire.AddHireling, wire.add),
    _umpires("wire.draw", wire.Draw, wire.draw),
    _umpires(bids.RESOLVE, Arguments, bids.resolve, unattended.open_bids),
    _umpires("supplier.set", catalogues.SetSupplier, catalogues.set_supplier),
    _umpires("supplier.stock", catalogues.Stock, catalogues.stock),
    _umpires("supplier.delist", catalogues.Delist, catalogues.delist),
    Action("orders.enter", orders.Orders, orders.enter),
    Action("mission.apply", applications.Apply, applications.apply),
    Action("mission.commit", applications.Commit, applications.commit),
    Action("mission.withdraw", missions.Named, applications.withdraw),
    Action(muster.NEGOTIATE, missions.Named, negotiation.negotiate, unattended.let_mission),
    Action("mission.terms", negotiation.Terms, negotiation.write_terms),
    Action("mission.accept", missions.Named, negotiation.accept, unattended.take_offer),
    Action(muster.REPORT, tallies.Report, tallies.report, unattended.settle_mission),
    Action("mission.amend", amending.Amend, amending.amend),
    Action("mission.resolve", off_table.Resolve, off_table.resolve),
    Action("reputation.clear", reputation.Clear, reputation.clear),
    Action("reputation.set", reputation.SetReputation, reputation.set_reputation),
    Action("wire.bid", bids.PlaceBid, bids.bid),
    Action("wire.rebid", bids.PlaceBid, bids.rebid),
    Action("troop.hire", troops.Hire, troops.hire),
    Action("troop.reassign", troops.Reassign, troops.reassign),
    Action("troop.amalgamate", troops.Amalgamate, troops.amalgamate),
    Action(founding.OPEN, suppliers.Order, suppliers.order, unattended.shop_on_arrival),
    Action("workshop.modify", vehicles.Modify, vehicles.modify),
    Action("workshop.overhaul", vehicles.Overhaul, vehicles.overhaul),
    Action("unit.sell", selling.Sell, selling.sell, replaces=True),
]


def _barred(cause: str, instead: str) -> Callable[..., None]:
    def run(usual: Callable[..., None], turn: Turn, company: Company, order: Arguments) -> None:
        turn.forbid(company, cause, Message("See {}.", Command(instead, help=True)))
        usual(turn, company, order)

    return run


_NO_MARKET = _barred("Equipment comes only from suppliers (coopers.suppliers).", "supplier.order")

PACK = Pack(
    id=state.ID,
    steps=STEPS,
    drops=DROPS,
    actions=ACTIONS,
    listings=listings.LISTINGS,
    documents=ListIn("kitgen.packs.coopers.views", "DOCUMENTS"),
    fills=[
        selling.BANK,
        CampaignSystem(found=founding.found, rating=lambda *_: Assessment(founding.LETTER, [])),
    ],
    adjustments=[
        adjust(costs.running_costs, troops.running_costs),
        adjust(salaries.salary_parts, troops.salary_parts),
        adjust(skills.job_title, troops.job_title),
        adjust(parts.can_be_sought, lambda *_: False),
        adjust(protection.may_be_played, lambda _, __, company, key: key == company.commander),
        adjust(fitness.can_deploy, vehicles.can_deploy),
        adjust(unit_commands.unfinished_work, vehicles.unfinished_work),
        adjust(leaving.check_assignment, lambda *_: None),  # it is a retention roll
    ],
    around={
        "unit.assign": troops.assign,
        "person.dismiss": troops.dismiss,
        "person.recruit": _barred(
            "Troops come by the wire or the market (coopers.wire).", "troop.hire"
        ),
        "market.buy": _NO_MARKET,
        "market.order": _NO_MARKET,
        "market.sell": _barred("There is no market to sell on (coopers.selling).", "unit.sell"),
        "unit.refit": _barred(
            "A company cannot modify its own vehicles (coopers.modifications).", "workshop.modify"
        ),
    },
    replayed=["wear"],
    start=founding.start,
    summary=listings.summary,
    state={
        CampaignState: state.World,
        Company: state.Standing,
        Person: state.Troop,
        Unit: state.Vehicle,
    },
)
