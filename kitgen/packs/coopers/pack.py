"""Coopers World's steps and actions."""

from typing import Any

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.money import ZERO
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.base import calendar as shared
from kitgen.packs.base.play import LOAN_ACTIONS, LOAN_LISTINGS
from kitgen.packs.base.points import Roster
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.coopers import (
    amending,
    applications,
    bids,
    booklet,
    calendar,
    founding,
    listings,
    missions,
    muster,
    orders,
    reputation,
    selling,
    state,
    suppliers,
    tallies,
    troops,
    unattended,
    vehicles,
)
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.formulas import Formulas

OLD_NEWS = Step("old-news", Phase.MONTH_START, calendar.clear_the_boards, once=True)

STEPS: list[Step[Turn]] = [
    shared.PARTS_ARRIVE,
    shared.REPAIRS_FINISH,
    shared.HEALING,
    shared.HIRE_ENDS,
    Step("opening", Phase.DAY_START, founding.open_the_campaign),
    Step("workshop-jobs", Phase.DAY_START, vehicles.finish_jobs),
    Step("supplier-replies", Phase.DAY_START, suppliers.answer_orders),
    OLD_NEWS,
    shared.XP_SPENDING,
    shared.PAYROLL,
    shared.LOAN_WARNING,
    shared.LOANS,
    Step("news", Phase.MONTH_START, calendar.call_for_news, once=True),
    shared.SHIP_HIRE,
    Step("commanders", Phase.WEEK_START, unattended.manage, unattended_only=True),
    shared.REPAIRS,
    shared.COSTLY_REPAIRS,
    shared.DEBT,
    Step("sealed-bids", Phase.DAY, bids.call_for_bids, once=True),
    Step("applicants", Phase.DAY, muster.call_for_choices, once=True),
    Step("missions", Phase.DAY, muster.muster_all, once=True),
    Step("adverts", Phase.MONTH_END, selling.answer_adverts, once=True),
    Step("wear", Phase.MONTH_END, vehicles.check_wear),
    Step("term", Phase.MONTH_END, calendar.end_the_contract, once=True),
]


def _umpires(action: str, arguments: type[Arguments], run: Any, policy: Any = None) -> Action:
    return Action(action, arguments, run, policy, needs_company=False)


ACTIONS = [
    _umpires(founding.ARRIVE, Arguments, founding.arrive, unattended.depart),
    _umpires("mission.post", missions.Post, missions.post),
    _umpires(calendar.DRAW, bids.Draw, missions.draw, unattended.post_the_news),
    _umpires("mission.cancel", missions.Named, missions.cancel),
    _umpires("mission.muster", missions.Named, muster.muster),
    _umpires("wire.add", bids.AddHireling, bids.add),
    _umpires("wire.draw", bids.Draw, bids.draw),
    _umpires(bids.RESOLVE, Arguments, bids.resolve, unattended.open_bids),
    _umpires("supplier.set", suppliers.SetSupplier, suppliers.set_supplier),
    _umpires("supplier.stock", suppliers.Stock, suppliers.stock),
    _umpires("supplier.delist", suppliers.Delist, suppliers.delist),
    Action("orders.enter", orders.Orders, orders.enter),
    Action("mission.apply", applications.Apply, applications.apply),
    Action("mission.commit", applications.Commit, applications.commit),
    Action("mission.withdraw", missions.Named, applications.withdraw),
    Action(muster.NEGOTIATE, missions.Named, applications.negotiate, unattended.let_mission),
    Action("mission.terms", applications.Terms, applications.write_terms),
    Action("mission.accept", missions.Named, applications.accept, unattended.take_offer),
    Action(muster.REPORT, tallies.Report, tallies.report, unattended.settle_mission),
    Action("mission.amend", amending.Amend, amending.amend),
    Action("mission.resolve", unattended.Resolve, unattended.resolve),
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
    *LOAN_ACTIONS,
]


PACK = Pack(
    id=state.ID,
    steps=STEPS,
    actions=ACTIONS,
    listings=[*listings.LISTINGS, *LOAN_LISTINGS],
    documents=ListIn("kitgen.packs.coopers.views", "DOCUMENTS"),
    formulas=Formulas(figures={"coopers": booklet.figures, "wolves": booklet.example}),
    fills=[
        selling.BANK,
        CampaignSystem(
            found=founding.found,
            suggested_cash=lambda _: ZERO,  # its own budgets, even on top of another system
            founding_settings=frozenset(),
            founding_note=founding.NOTE,
            rolls_battles=False,
            salary=troops.salary,
            running_costs=troops.running_costs,
        ),
        Roster(
            grounded=(vehicles.is_grounded,),
            unfinished_work=vehicles.unfinished_work,
            pilots_are_played=False,
            job_title=troops.job_title,
        ),
    ],
    around={"unit.assign": troops.assign},
    alongside={"atb": "kitgen.packs.coopers.with_atb"},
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
