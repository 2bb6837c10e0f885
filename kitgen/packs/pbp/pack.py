"""Play by Post's steps and commands, and what it changes in Against the Bot."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.atb.points import Battles, Contracts, Lances, Personnel
from kitgen.packs.base.amending.replay import Amendments
from kitgen.packs.base.battles import reporting, resolving
from kitgen.packs.base.points import Fighting, Roster
from kitgen.packs.pack import ListIn, Pack
from kitgen.packs.pbp import (
    amending,
    artillery,
    bookkeeping,
    buying,
    characters,
    collateral,
    freelancers,
    guests,
    listings,
    perks,
    policies,
    posts,
    salvage,
    state,
    switching,
    unit_points,
)

STEPS = [
    Step("characters", Phase.FOUNDED, switching.found, before="first-rating"),
    Step("mission", Phase.FORCES_ROLLED, unit_points.open_mission),
    Step("mission-help", Phase.BATTLE_OPENED, policies.prepare_mission, unattended_only=True),
    Step("unit-points", Phase.BATTLE_REPORTED, unit_points.award_points, before="salvage"),
    Step("support-lost", Phase.BATTLE_REPORTED, unit_points.charge_for_losses, before="salvage"),
    Step("familiarity", Phase.BATTLE_REPORTED, perks.grow_familiar, before="deaths"),
    Step("guests-leave", Phase.BATTLE_REPORTED, guests.send_home, before="deaths"),
    Step("salvage-call", Phase.BATTLE_REPORTED, salvage.call_for_salvage),
    Step("guests-back", Phase.BATTLE_REWOUND, amending.call_guests_back),
    Step("bookkeeping", Phase.CONTRACT_ENDED, bookkeeping.open_after, before="open-offers"),
    Step("dividends", Phase.MONTH_END, perks.bank_dividends),
]

ACTIONS = [
    Action("person.add", characters.AddCharacter, characters.add_character, replaces=True),
    Action("person.set", characters.SetCharacter, characters.set_character, replaces=True),
    Action("person.promote", posts.Promote, posts.promote, replaces=True),
    Action("person.appoint", posts.Appoint, posts.appoint),
    Action("person.check", characters.MakeCheck, characters.check),
    Action("person.pay", perks.Pay, perks.pay),
    Action("company.award", unit_points.Award, unit_points.award),
    Action("market.buy", buying.Buy, buying.buy, replaces=True),
    Action("market.order", buying.Order, buying.order_stock, replaces=True),
    Action(
        reporting.REPORT,
        unit_points.MissionReport,
        unit_points.report_mission,
        policy=resolving.resolve_by_default,
        replaces=True,
    ),
    Action("battle.amend", amending.AmendMission, amending.amend_mission, replaces=True),
    Action("bookkeeping.open", bookkeeping.Nothing, bookkeeping.open_books),
    Action(bookkeeping.CLOSE, bookkeeping.Nothing, bookkeeping.close_books, policies.keep_books),
    Action(
        "freelancer.add", freelancers.AddFreelancer, freelancers.add_freelancer, needs_company=False
    ),
    Action(
        "freelancer.set", freelancers.SetFreelancer, freelancers.set_freelancer, needs_company=False
    ),
    Action(
        "freelancer.remove",
        freelancers.OneFreelancer,
        freelancers.remove_freelancer,
        needs_company=False,
    ),
    Action("freelancer.join", freelancers.OneFreelancer, freelancers.join),
    Action("freelancer.release", freelancers.Release, freelancers.release),
    Action("mission.draft", guests.Draft, guests.draft),
    Action("mission.lend", guests.Lend, guests.lend),
    Action("mission.support", unit_points.CallSupport, unit_points.call_support),
    Action("mission.guns", artillery.SetGuns, artillery.set_guns),
    Action("mission.spot", artillery.Spot, artillery.spot),
    Action("mission.plot", artillery.Plot, artillery.plot),
    Action("mission.clear-plan", artillery.ClearPlan, artillery.clear_plan),
    Action("salvage.roll", salvage.RollForWreck, salvage.roll_for_wreck),
    Action("salvage.part", salvage.RollForPart, salvage.roll_for_part),
    Action("salvage.claim", salvage.ClaimWreck, salvage.claim_wreck),
    Action(
        salvage.AUTO, policies.AutoSalvage, policies.salvage_the_best, policies.salvage_by_default
    ),
    Action("perk.develop", perks.Develop, perks.develop),
    Action("perk.heirloom", perks.Heirloom, perks.mark_heirloom),
    Action("perk.flaw", perks.Flaw, perks.add_flaw),
]

PACK = Pack(
    id=state.PACK,
    steps=STEPS,
    drops=["first-markets"],
    actions=ACTIONS,
    listings=listings.LISTINGS,
    documents=ListIn("kitgen.packs.pbp.views", "DOCUMENTS"),
    fills=[
        Contracts(started=bookkeeping.close_on_start),
        Battles(initiative=posts.initiative_in, cancelled=guests.send_home),
        Lances(stand_ins=posts.by_nco_rank),
        Personnel(commissions_are_free=False),  # a rank is earned by `pbp.promotion`
        collateral.BANK,
        Roster(
            ranked_name=posts.with_nco_rank,
            highest_rank=posts.first_rank,
            officer_limit=lambda company, _: len(characters.members(company)),
            take_command=posts.take_command,
            succession=posts.succeed,
        ),
        Fighting(commander=posts.by_post, orders=posts.heirloom_tactics),
        Amendments(facts=(amending.purse_facts,)),
    ],
    around={
        "markets": buying.no_markets,
        "payroll": perks.bank_salaries,
        "salvage": salvage.hold_back,
        "market.stock": buying.cap_entries,
        "unit.add": buying.cap_bought_transports,
        **dict.fromkeys(("unit.sell", "market.sell", "person.dismiss"), guests.spare_guests),
    },
    start=switching.start,
    stop=switching.stop,
    summary=listings.summary,
    state={
        CampaignState: state.Pool,
        Company: state.Outfit,
        Person: state.Character,
        Unit: state.Ride,
        Battle: state.Mission,
    },
)
