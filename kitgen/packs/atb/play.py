"""Against the Bot's steps, in the order of `cycle.calendar`, and its actions and listings."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.packs.atb.battles import adding, aftermath, mustering, pace, schedule, tactics
from kitgen.packs.atb.company import caretaker, deployment, experience, rating, travel
from kitgen.packs.atb.company import listings as company_listings
from kitgen.packs.atb.contracts import (
    clauses,
    entering,
    morale,
    offers,
    score,
    sequels,
    serving,
    signing,
)
from kitgen.packs.atb.contracts import listings as contracts_listings
from kitgen.packs.atb.events import monthly
from kitgen.packs.atb.field import bonuses, lostech, operations, prisoners
from kitgen.packs.atb.field import listings as field_listings
from kitgen.packs.atb.materiel import listings as materiel_listings
from kitgen.packs.atb.materiel import markets, parts, refits, ships
from kitgen.packs.atb.people import cures, hiring, leaving, payouts, recruits, retention
from kitgen.packs.atb.people import listings as people_listings
from kitgen.packs.base import calendar
from kitgen.packs.base.battles.reporting import Refuse
from kitgen.packs.base.play import LOAN_ACTIONS, LOAN_LISTINGS
from kitgen.packs.base.roster import person_commands
from kitgen.packs.base.roster import ships as roster_ships
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("first-rating", Phase.FOUNDED, rating.update_rating),
    Step("first-markets", Phase.FOUNDED, markets.stock_markets),
    Step("first-offers", Phase.FOUNDED, offers.make_first_offers),
    Step("retention-clock", Phase.FOUNDED, retention.start_the_clock),
    #
    # Whoever is ready on a date is ready for that date's battle.
    calendar.PARTS_ARRIVE,
    calendar.REPAIRS_FINISH,
    calendar.HEALING,
    Step("offers-lapse", Phase.DAY_START, offers.withdraw_lapsed_offers),
    Step("contract-end", Phase.DAY_START, serving.end_contracts),
    Step("bonds-cut", Phase.DAY_START, prisoners.free_by_default),
    Step("retention", Phase.DAY_START, retention.roll_if_called),
    calendar.HIRE_ENDS,
    Step("travel", Phase.DAY_START, travel.travel_on),
    Step("contract-start", Phase.DAY_START, serving.start_contracts),
    Step("recruits-lapse", Phase.DAY_START, hiring.withdraw_lapsed_recruits),
    #
    Step("fallen-employers", Phase.YEAR_START, sequels.forget_fallen_employers),
    Step("dependents", Phase.YEAR_START, recruits.roll_dependents),
    #
    Step("effects-expire", Phase.MONTH_START, score.expire_effects),
    Step("cures-lapse", Phase.MONTH_START, cures.forget_treatments),
    Step("rating", Phase.MONTH_START, rating.update_rating),
    Step("markets", Phase.MONTH_START, markets.stock_markets),
    Step("morale", Phase.MONTH_START, morale.check_morale),
    Step("events", Phase.MONTH_START, monthly.roll_events),
    Step("fatigue", Phase.MONTH_START, retention.tire),
    Step("monthly-xp", Phase.MONTH_START, experience.roll_monthly_xp),
    calendar.XP_SPENDING,
    Step("contract-pay", Phase.MONTH_START, serving.pay_instalments),
    calendar.PAYROLL,
    Step("subcontract", Phase.MONTH_START, offers.roll_subcontract),
    # The calendar stops between these two, so that a company that is short can sell.
    calendar.LOAN_WARNING,
    calendar.LOANS,
    # Calling a round stops the calendar, so rolling it is a step of its own.
    Step("retention-call", Phase.MONTH_START, retention.call_yearly_round),
    Step("yearly-retention", Phase.MONTH_START, retention.roll_if_called),
    # Last, so that players choose with the month's bills behind them.
    Step("offers", Phase.MONTH_START, offers.make_monthly_offers),
    #
    Step("caretaker", Phase.WEEK_START, caretaker.take_care, unattended_only=True),
    Step("find-work", Phase.WEEK_START, signing.sign_the_best, unattended_only=True),
    Step("rotation", Phase.WEEK_START, deployment.rotate_units, unattended_only=True),
    Step("muster", Phase.WEEK_START, deployment.call_muster),
    Step("post-platoons", Phase.WEEK_START, operations.post_platoons, unattended_only=True),
    Step("breaches", Phase.WEEK_START, deployment.count_breaches),
    Step("training", Phase.WEEK_START, deployment.train),
    Step("battle-rolls", Phase.WEEK_START, schedule.roll_battles),
    Step("operations", Phase.WEEK_START, operations.run_operations),
    Step("lostech", Phase.WEEK_START, lostech.check_lostech),
    Step("recruits", Phase.WEEK_START, hiring.recruit_weekly),
    Step("manning", Phase.WEEK_START, hiring.keep_up_strength, unattended_only=True),
    calendar.SHIP_HIRE,
    #
    Step("claims", Phase.DAY, payouts.settle_claims),
    Step("unclaimed-bonuses", Phase.DAY, bonuses.settle_prizes),
    calendar.BATTLES,
    calendar.REPAIRS,
    calendar.COSTLY_REPAIRS,
    calendar.DEBT,
    #
    Step("emergency", Phase.CONTRACT_ENDED, sequels.roll_extension),
    Step("follow-up", Phase.CONTRACT_ENDED, sequels.roll_follow_up),
    Step("repeat-offer", Phase.CONTRACT_ENDED, sequels.roll_corporate_repeat),
    Step("retainer", Phase.CONTRACT_ENDED, sequels.review_after),
    Step("admin-xp", Phase.CONTRACT_ENDED, experience.reward_contract_end),
    Step("closing-rating", Phase.CONTRACT_ENDED, rating.update_rating_after),
    Step("bondsmen", Phase.CONTRACT_ENDED, prisoners.count_contract),
    Step("closing-retention", Phase.CONTRACT_ENDED, retention.call_round_after),
    Step("open-offers", Phase.CONTRACT_ENDED, offers.ask_to_sign_after),
    # Battles.
    Step("battle-choice", Phase.WEEK_START, pace.offer_the_choice),
    Step("guards", Phase.FORCES_ROLLED, operations.post_guards, before="shelf-swaps"),
    Step("patrol-victory", Phase.BATTLE_OPENED, operations.offer_patrol_victory),
    Step("battle-cap", Phase.BATTLE_OPENED, pace.settle_over_cap),
    #
    Step("battle-score", Phase.BATTLE_REPORTED, aftermath.score_battle, before="platoon-losses"),
    Step("rescue", Phase.BATTLE_REPORTED, operations.search_and_rescue, before="compensation"),
    Step("repair-bay-lost", Phase.BATTLE_REPORTED, aftermath.abandon_the_workshop, before="deaths"),
    Step("prisoners", Phase.BATTLE_REPORTED, prisoners.take_prisoners, before="deaths"),
    Step("dropships", Phase.BATTLE_REPORTED, mustering.settle_dropships, before="deaths"),
    Step("bonuses", Phase.BATTLE_REPORTED, bonuses.roll_bonuses, before="deaths"),
    Step("cache", Phase.BATTLE_REPORTED, aftermath.win_cache, before="deaths"),
    Step("base-attack", Phase.BATTLE_REPORTED, aftermath.settle_base_attack, before="repair-bills"),
    # A claim that was passed by, before its contract can end or its battle be filed away.
    Step("cache-claims", Phase.DAY_START, aftermath.hand_over_by_default, before="contract-end"),
    Step("last-cache-claims", Phase.MONTH_END, aftermath.hand_over_by_default),
]

ACTIONS = [
    Action("battle.patrol", operations.Patrol, operations.win_by_patrol, operations.win_by_default),
    Action("company.adjust", rating.Adjust, rating.adjust),
    Action("company.pardon", rating.Pardon, rating.pardon),
    Action("company.travel", travel.Travel, travel.travel),
    Action("company.claim", bonuses.Claim, bonuses.claim),
    Action("contract.negotiate", clauses.Negotiate, clauses.negotiate),
    Action("contract.sign", signing.Sign, signing.sign, signing.sign_the_best),
    Action("contract.decline", offers.Decline, offers.decline),
    Action(
        "contract.retainer",
        sequels.Retain,
        sequels.answer_retainer,
        sequels.answer_by_default,
    ),
    Action("contract.add", entering.Add, entering.add),
    Action("contract.past", entering.Past, entering.add_past),
    Action("contract.adjust", entering.Adjust, entering.adjust),
    Action("contract.event", monthly.Stir, monthly.stir),
    Action("contract.close", serving.Close, serving.close),
    Action("lance.add", deployment.AddLance, deployment.add_lance, replaces=True),
    Action("lance.role", deployment.SetRole, deployment.set_role),
    Action(
        "lance.arrange",
        deployment.Arrange,
        deployment.arrange_lances,
        deployment.arrange_by_default,
    ),
    Action("market.buy", markets.Buy, markets.buy),
    Action("market.sell", markets.Sell, markets.sell),
    Action("market.order", parts.OrderPart, parts.order_part),
    Action("person.recruit", hiring.Search, hiring.recruit_paid),
    Action("person.hire", hiring.Hire, hiring.hire, hiring.keep_up_strength),
    Action("person.decline", hiring.Decline, hiring.decline),
    Action("person.reassign", retention.Reassign, retention.reassign),
    Action("person.retain", retention.Retain, retention.retain, retention.retain_prudently),
    Action("person.settle", payouts.Settle, payouts.settle, payouts.settle_claims),
    Action("person.dismiss", person_commands.Dismiss, leaving.dismiss, replaces=True),
    Action("person.seek-cure", cures.Patient, cures.seek_cure),
    Action("person.treat", cures.Patient, cures.treat),
    Action("person.free", prisoners.Free, prisoners.free, prisoners.free_by_default),
    Action("ship.search", ships.Search, ships.search),
    Action("ship.buy", ships.BuyShip, ships.buy_ship),
    Action("ship.hire", roster_ships.TakeShip, ships.hire_ship),
    Action("ship.support", ships.Support, ships.set_support),
    Action("unit.refit", refits.RefitUnit, refits.refit_unit),
    Action("unit.support", operations.Support, operations.support),
    Action("unit.trade", lostech.Trade, lostech.trade, lostech.trade_by_default),
    *LOAN_ACTIONS,
    # Battles.
    Action("battle.add", adding.AddBattle, adding.add_battle),
    Action("battle.pick", mustering.Pick, mustering.pick_force),
    Action("battle.drop", mustering.ChooseDrop, mustering.choose_drop),
    Action(
        aftermath.CACHE,
        aftermath.AnswerClaim,
        aftermath.answer_claim,
        policy=aftermath.hand_over_by_default,
    ),
    Action("battle.refuse", Refuse, aftermath.refuse_battle, replaces=True),
    Action("battle.reroll", tactics.Reroll, tactics.reroll_condition),
    Action("battle.reinforce", tactics.Reinforce, tactics.reinforce),
    Action(pace.CHOOSE, pace.Choose, pace.choose_battles, policy=pace.keep_the_plan),
]

LISTINGS = [
    Listing("company.show", company_listings.show_company, replaces=True),
    Listing("company.prizes", field_listings.list_prizes),
    Listing("contract.list", contracts_listings.list_contracts),
    Listing("contract.show", contracts_listings.show_contract, "CONTRACT"),
    Listing("contract.standing", contracts_listings.show_standing),
    Listing("lance.list", company_listings.list_lances, replaces=True),
    Listing("market.list", materiel_listings.list_market, "MARKET"),
    Listing("market.show", materiel_listings.show_listing, "LISTING"),
    Listing("market.parts", materiel_listings.list_parts),
    Listing("person.show", people_listings.show_person, "PERSON", replaces=True),
    Listing("person.recruits", people_listings.list_recruits, "RECRUIT"),
    Listing("person.retention", people_listings.show_retention),
    Listing("person.claims", people_listings.list_claims),
    Listing("ship.list", materiel_listings.list_ships, replaces=True),
    Listing("unit.platoons", field_listings.list_platoons),
    *LOAN_LISTINGS,
    # Battles.
    Listing("battle.plan", pace.list_coming),
]

REPLAYED = [
    *("monthly-xp", "training", "market.sell"),
    *("recruits-lapse", "person.hire", "person.decline", "claims", "person.settle"),
    *("unclaimed-bonuses", "company.claim"),
    *("cache-claims", "last-cache-claims", "battle.cache"),
]
